#pragma once

#include "gpu/kernel/call.h"
#include "gpu/kernel/pixel/pixel_variant.h"

namespace lw {

/// A pass that may run in a call.
struct PassInCall {
    const Pass* pass = nullptr;
    Formula runs;
    /// Whether its pixels are the result, when it runs.
    Formula isFinal;
    /// Of its pixels, when they are not.
    Storage stores;
    /// The index of its entry in the variant.
    Formula entry;
};

/// Which passes of a pixel filter run in one call, and the program that has them.
struct PixelPasses {
    /// Requires that a pass makes pixels, and that none reads another that does not run.
    PixelPasses(const Call& call, PlanBuilder& plan);

    std::vector<PassInCall> passes;
    PixelVariant variant;
    Formula isLinear;
};

} // namespace lw
