#pragma once

#include "gpu/kernel/native/sample_use.h"

namespace lw {

/// Finds the white of each image with wide samples. Throws SourceError where it has to ask.
void matchScales(SampleUse& use);

} // namespace lw
