#pragma once

#include "gpu/language/emitter.h"

#include <QMap>

namespace lw {

struct CompilerMessages {
    Diagnostics diagnostics;
    /// The whole log, naming the author's files and quoting the author's lines.
    QString log;
};

/// Reads the logs of clang, PoCL, NVIDIA's OpenCL and NVRTC. `texts` holds the author's files by name.
CompilerMessages readCompilerLog(const QString& log, const EmittedSource& source,
                                 const QMap<QString, QString>& texts);

} // namespace lw
