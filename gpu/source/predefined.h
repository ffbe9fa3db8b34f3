#pragma once

#include "gpu/source/token.h"

#include <QStringList>

namespace lw {

/// NAME or NAME=VALUE, as after -D.
QStringList predefinedMacros(Language language);

/// Whether a header comes with the toolkit, its samples, OpenCV or the C library, and not with a kernel.
bool isWellKnownHeader(const QString& name);

} // namespace lw
