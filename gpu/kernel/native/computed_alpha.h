#pragma once

#include "gpu/kernel/native/sample_use.h"

namespace lw {

/// Whether the result's alpha is worked out for its own sake: from the colours, the place or a parameter. One
/// that is constant, copied, or merely treated like the colours is not.
bool computesAlpha(SampleUse& use);

} // namespace lw
