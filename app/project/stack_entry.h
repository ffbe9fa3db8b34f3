#pragma once

#include "app/project/stored_step.h"
#include "gpu/library/preset_words.h"

namespace lw {

/// One row of a document's stack.
struct StackEntry {
    /// What keeps a step of a project from running. It then has nothing but `stored`, which is saved as it
    /// is.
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

    /// These three follow from the rest, by settleStack(). While the kernel has errors, the parameters are
    /// those of its last good text.
    KernelPtr filter;
    std::vector<Parameter> parameters;
    QSize inputSize;

    bool runs() const { return isOn && obstacle == Obstacle::None; }
    bool uses(const QString& path) const { return obstacle == Obstacle::None && step.source.path == path; }
    QString name() const { return filter ? shownName(*filter) : nameOfStored(stored); }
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

/// A path has one text, so steps that bring another for it get a name of their own.
void separateKernelTexts(StackEntries& entries);

/// Reads its kernel and its further images, and adds to `warnings` what it must do without. May take long.
StackEntry entryOfStored(const StoredStep& stored, bool mayRun, QStringList& warnings);

} // namespace lw
