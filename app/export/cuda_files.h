#pragma once

#include "app/export/kernel_files.h"

// Sources for nvcc. Each ends in a Program called `program`, which lists its kernels for the host.
namespace lw {

/// From OpenCL C. What comes before the first of `ownFiles` goes into the prelude.
KernelFiles translatedFiles(const QString& id, const QString& program, const Preprocessed& source,
                            const QStringList& ownFiles);

/// From CUDA C++. `symbols` are those of nativeProgram().
KernelFiles cudaSourceFiles(const QString& id, const QString& program, const Preprocessed& source,
                            const QStringList& symbols);

} // namespace lw
