#pragma once

#include <QStringList>

namespace lw {

/// What is wrong with a .ts file, a line each, given a copy of it that lupdate has brought up to date.
QStringList catalogueFaults(const QString& path, const QString& updatedCopy);

} // namespace lw
