#pragma once

#include "gpu/kernel/step.h"

#include <functional>

namespace lw {

class Document;

/// Reads and sets the values of whichever step of a document is selected. Each change can be undone, and
/// none does anything without a step.
class SelectedStep {
public:
    explicit SelectedStep(Document& document) : document_(document) {}

    /// As they are at the playhead.
    Values values() const;
    /// In pixels for a point or a length, also where that is out of range.
    Numbers numbersOf(const QString& name) const;
    /// The nearest value that the parameter takes.
    QString valueOf(const QString& name, Numbers numbers) const;

    void setValue(const QString& name, const QString& given, const HostImage& pixels = {});
    /// Numbers that change together.
    void setValues(Values given);
    /// Gives a picture or the mask the result of an earlier row, or `Feeds::source`, or else what that
    /// row has left in one of its arguments.
    void setLink(const QString& key, int row, const QString& argument = {});
    /// Nothing for whichever step comes before.
    void setInput(std::optional<int> row, const QString& argument = {});
    void setOpacity(double opacity);
    /// Throws like renameStep().
    void setName(const QString& name);
    /// At the playhead: sets one with the present value, or takes away the one that is there.
    void toggleKeyframe(const QString& name);
    void resetValue(const QString& name);
    void setBindings(const QString& kernel, const QStringList& bindings);
    /// Has the binding worked out afresh, in place of the one that came with a file.
    void dropKeptBinding();

private:
    /// What is stored for a value that is set at the playhead.
    QString storedValue(const QString& name, const QString& value) const;
    void tellOfRecording();
    void changeStep(const std::function<void(Step&)>& edit, const QString& gesture = {});
    /// The same for a value that the user has set, under that key if there is only one.
    void adjust(const QString& key, const std::function<void(Step&)>& edit, const QString& gesture);

    Document& document_;
};

} // namespace lw
