#pragma once

#include "app/export/exported_files.h"
#include "gpu/graph/graph.h"
#include "gpu/kernel/call.h"

namespace lw {

/// The structs in which an exported program keeps the parameters of each step.
class HostParameters {
public:
    /// Further images and large tables go into `files`.
    HostParameters(const Graph& graph, const Stack& stack, ExportedFiles& files);

    /// Gives the call's parameters members, and has its formulas use those.
    void open(Call& call);
    /// As in PlanSurroundings.
    QString memberOf(int node, const QString& parameter) const { return members_.value({node, parameter}); }

    /// One for each step, and then `StackParameters`.
    QString declarations() const;
    /// These two are of all steps.
    QStringList ids() const;
    QStringList names() const;

private:
    struct Struct {
        ExportNames::Name name;
        KernelPtr kernel;
        QString text;
        /// By the name that the step has for it.
        QMap<QString, QString> members;
    };

    /// Its code. A composite's parameter gets one member, however many parts take it.
    QString addMember(const Node& node, const QString& outerName, const QString& type, const QString& comment,
                      const std::function<QString(const QString& file)>& initializer);
    const Parameter& asTheStepHasIt(const Node& node, const Parameter& own, const QString& outerName) const;
    void openPicture(Call& call, const Parameter& parameter, const QString& outerName);
    void openNumbers(Call& call, const Parameter& parameter, const QString& outerName);

    const Graph& graph_;
    ExportedFiles& files_;
    std::vector<Struct> structs_;
    QMap<std::pair<int, QString>, QString> members_;
};

} // namespace lw
