#pragma once

#include "gpu/base/pixel_mapping.h"
#include "gpu/kernel/kernel.h"
#include "gpu/kernel/variables.h"

namespace lw {

/// Of a filter that has a `@from`.
PixelMapping mappingOf(const Kernel& kernel, Variables variables);

/// It ends before a step that cannot run, of which the engine tells the cause.
Movement movementOf(std::span<const Step> stack, QSize input);

} // namespace lw
