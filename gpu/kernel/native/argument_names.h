#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/language/names.h"

namespace lw {

/// Input or Output, for a name such as `src` or `d_out`.
std::optional<Role> directionNamedBy(const QString& name);
/// Whether it is a name for weights or a look-up table, and one for intermediate results.
bool namesTable(const QString& name);
bool namesPalette(const QString& name);
bool namesScratch(const QString& name);
/// Whether it is a name for the length of anything, such as `filterWidth`.
bool namesLength(const QString& name);

/// What the name of a number says of an image.
struct MeasureName {
    enum class Kind { None, Width, Height, Size, Count, Channels, Pitch, Offset };

    Kind kind = Kind::None;
    /// Which of the images it mentions, if any.
    QString image;
    /// It is spelt out, as in `width` but not `w`.
    bool isExplicit = false;
};

/// `imageWidth` and `src_cols` are widths, but `filterWidth` is none.
MeasureName measureNamedBy(const QString& name, const QStringList& images);

} // namespace lw
