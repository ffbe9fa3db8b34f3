#pragma once

#include <QStringList>

namespace lw::cuda {

/// The folders that may hold a CUDA toolkit or a part of one, the preferred ones first.
QStringList toolkitRoots();

/// The files of those whose names start with `stem`, and then the names to try on the system's library path.
QStringList toolkitLibraries(const QString& stem, const QStringList& versions);

} // namespace lw::cuda
