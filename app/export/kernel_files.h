#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/plan/program_text.h"

namespace lw {

/// One program of an export.
struct KernelFiles {
    /// May be empty.
    QString prelude;
    QString kernels;
    /// The author's text is in there as it was written, macros and all.
    bool isVerbatim = false;
};

/// `id` names the files, and `variable` the host's Program. `author` is the kernel that it was made of, if it
/// was made of just one.
KernelFiles kernelFilesOf(const ProgramText& text, const Kernel* author, Backend backend, const QString& id,
                          const QString& variable);

} // namespace lw
