#pragma once

#include "app/files/clip.h"

// How a TIFF's description orders its pages. An axis of one step is left out.
namespace lw {

using StackAxes = std::vector<ClipInfo::Axis>;

/// Empty where no line has that name.
QByteArray imageJValue(const QByteArray& description, const QByteArray& name);
StackAxes imageJAxes(const QByteArray& description);
/// Nothing unless it tells of one image, whose planes are this file's pages in their order.
std::optional<StackAxes> omeAxes(const QByteArray& xml);

/// 1 for an axis that is not among them.
int lengthOf(const StackAxes& axes, char name);
bool hasNamedAxes(const StackAxes& axes);
qint64 pageCountOf(const StackAxes& axes);

} // namespace lw
