#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/kernel/variables.h"

namespace lw {

/// Contents by path within the project.
using ExportedFiles = QMap<QString, QByteArray>;

/// One filter of a stack that is being written out as source code.
struct ExportStep {
    Step step;
    KernelPtr filter;
    /// As at the time of the export.
    Variables variables;
    Backend backend = Backend::OpenCl;
    /// Unique in the project, as `lens_blur` and as `LensBlur`.
    QString id;
    QString title;
    Depth fileDepth = Depth::UInt8;
    Depth input = Depth::UInt8;
    Depth output = Depth::UInt8;
    /// Its curve is the one that `@space linear` undoes.
    ColorEncoding encoding;

    QString programName() const { return id + "_program"; }
};

/// As the exported code names a depth, in C++ and in its messages.
inline QString depthEnumerator(Depth depth)
{
    return QStringList{"UInt8", "UInt16", "Float32"}[int(depth)];
}

inline QString depthWords(Depth depth)
{
    return QStringList{"8-bit", "16-bit", "float"}[int(depth)];
}

/// Fit for a comment of one line, which a backslash could carry on to the next.
inline QString asCommentText(const QString& text)
{
    return text.simplified().replace('\\', '/');
}

} // namespace lw
