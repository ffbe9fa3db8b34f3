#pragma once

#include "gpu/session/requests.h"

namespace lw {

/// Where the input has whole numbers that the depth which was asked for cannot hold.
QStringList warningsOfClamping(const Job& job);

} // namespace lw
