#pragma once

#include "gpu/kernel/native/image_geometry.h"

namespace lw {

/// Gives an input the further rows and columns that its windows run on into, where each window starts at its
/// work-item's place and nothing holds it back. The layouts must be bound.
void bindApron(int image, Binding& binding, KernelProbe& probe, Geometry& geometry);

/// The terms that give `growth`, which is what a length gains as the parameter rises from 1. `name` is how an
/// expression spells the parameter. Nothing where it cannot be followed.
std::optional<QString> growthWith(const Argument& parameter, const QString& name,
                                  const std::function<double(double)>& growth);

} // namespace lw
