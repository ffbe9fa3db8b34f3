#pragma once

#include "gpu/run/dispatcher.h"
#include "gpu/session/outcome.h"

namespace lw {

/// Turns what `work` throws into the outcome's status, and gives the outcome the messages.
void recordRefusal(Outcome& outcome, Messages& messages, const std::function<void()>& work);

} // namespace lw
