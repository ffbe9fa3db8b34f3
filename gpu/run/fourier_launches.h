#pragma once

#include "gpu/run/dispatcher.h"

namespace lw {

/// Queues the transform that op::Transform describes. Planes of one number need none, and give no timing.
std::optional<PassTiming> launchTransform(Dispatcher& dispatcher, Buffer& buffer, QSize size, int planes);

} // namespace lw
