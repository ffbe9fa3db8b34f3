#pragma once

#include "app/project/stored_step.h"
#include "gpu/library/preset_words.h"

namespace lw {

/// One row of a document's stack.
struct StackEntry {
    /// What keeps a step of a project from running. Its `step` is then only an outline, and `stored` is
    /// saved as it is but for the links.
    enum class Obstacle { None, Missing, Unread };

    /// Its values may include some that the kernel's present text has no use for.
    Step step;
    bool isOn = true;
    /// The next filter that is chosen takes its place.
    bool isPreview = false;
    /// Stays the same through edits, moves and undoing.
    int id = 0;

    Obstacle obstacle = Obstacle::None;
    QString problem;
    StoredStep stored;

    /// Its name in its file's pipeline, if it came from that. followPipelines() keeps the other two: the
    /// whole file as it is now, and as it was when it last had no errors.
    QString part;
    KernelPtr pipeline;
    KernelPtr followedPipeline;

    /// These three follow from the rest, by settleStack(). While the kernel has errors, the parameters are
    /// those of its last good text.
    KernelPtr filter;
    std::vector<Parameter> parameters;
    QSize inputSize;

    /// The user has set one of its values since it was chosen.
    bool isAdjusted = false;

    bool runs() const { return isOn && obstacle == Obstacle::None; }
    bool uses(const QString& path) const { return obstacle == Obstacle::None && step.source.path == path; }
    QString name() const { return filter ? shownName(*filter) : nameOfStored(stored); }
    /// A kernel that was stored before there were questions asks them once it is edited.
    void setText(const QString& text);
    /// A value that an edit has made unsuitable is set aside, and comes back when the edit is undone.
    Step stepToRun() const;
    /// Invalid where it cannot run.
    QSize resultSize() const;
    StoredStep toStored() const;
    /// Whether saving would give the same for both.
    bool isSameWorkAs(const StackEntry& other) const;
};

using StackEntries = std::vector<StackEntry>;

/// Parses the kernels that have changed, and works out the size that each step is given.
void settleStack(StackEntries& entries, QSize imageSize);

/// A path has one text, so steps that bring another for it get a name of their own. The first `settled`
/// keep theirs.
void separateKernelTexts(StackEntries& entries, size_t settled = 0);

/// Reads its kernel and its further images, which may take long. It adds to `warnings` what it must do
/// without, and without those it throws: a UsageError for a name or a value, and an Error for a file.
StackEntry entryOfStored(const StoredStep& stored, QStringList* warnings = nullptr);

/// As `-p` would, over those that it has. Throws as entryOfStored() does.
void setValues(StackEntry& entry, const Values& values);

/// For a step that is not to run, so that nothing is read.
StackEntry unreadEntry(const StoredStep& stored);

} // namespace lw
