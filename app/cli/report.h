#pragma once

#include "app/cli/stack_options.h"
#include "gpu/profile/pass_account.h"
#include "gpu/session/requests.h"

#include <QJsonArray>
#include <QJsonObject>

namespace lw {

/// What `--report` and `--trace` write, summed over the jobs of one command.
class Report {
public:
    /// Throws an Error where the file could not be written or is an input, before any work is done for it.
    Report(const Options& options, const LoadedStack& stack);

    void addBuild(const Outcome& outcome);
    void addRun(const RunOutcome& run, const QString& input = {});
    void add(const ExportResult& result, const QString& input);
    void add(const StreamResult& result);
    /// For the passes of the one run that was added.
    void setAccounts(const StackAccounts& accounts) { accounts_ = accounts; }
    void set(const QString& key, const QJsonValue& value) { extras_[key] = value; }
    /// Does nothing without a path. Throws an Error.
    void write() const;

private:
    void addTimeline(size_t index, const Timeline& timeline);
    void writeReport() const;

    QString path_;
    QString tracePath_;
    std::vector<Timeline> timelines_;
    QStringList names_;
    DeviceInfo device_;
    int compiled_ = 0;
    int tiles_ = 0;
    quint64 deviceBytes_ = 0;
    double buildMilliseconds_ = 0;
    std::vector<StepReport> steps_;
    StackAccounts accounts_;
    /// For each step, the outputs of each image.
    std::vector<QJsonArray> images_;
    std::vector<QJsonObject> tunings_;
    QJsonObject extras_;
};

} // namespace lw
