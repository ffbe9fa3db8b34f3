#pragma once

#include "gpu/kernel/call.h"

namespace lw {

const FrontEnd& pixelFrontEnd();

} // namespace lw
