#pragma once

#include "gpu/language/diagnostic.h"
#include "widgets/editor/highlighter.h"

#include <QColor>
#include <QImage>
#include <QPalette>

namespace lw {

/// Readable on the palette's base colour, be that light or dark.
QColor codeColor(CodeStyle style, const QPalette& palette);
QColor severityColor(Severity severity);

/// The palette's base colour with a share of `tint` in it.
QColor tintedBase(const QPalette& palette, const QColor& tint, float share);

/// The severities differ in shape as well as in colour.
QImage severityBadge(Severity severity, int pixels);

} // namespace lw
