#pragma once

#include "gpu/base/strict_save_file.h"
#include "gpu/kernel/step.h"

#include <QTemporaryDir>

namespace lw {

/// Joins the CSV files of a clip's frames into one for each step, with the frame in its first column. All
/// calls throw an Error that names the file.
class FrameTables {
public:
    /// For the steps that have a `csvPath`.
    explicit FrameTables(const Stack& stack);

    /// Has the steps write this frame's rows aside.
    void redirect(Stack& stack, int frame) const;
    void takeRowsOf(int frame);
    void dropRowsOf(int frame) const;
    /// Until then, no file is replaced.
    void finish();

private:
    QString pathAside(size_t step, int frame) const;

    std::optional<QTemporaryDir> folder_;
    std::map<size_t, StrictSaveFile> files_;
};

} // namespace lw
