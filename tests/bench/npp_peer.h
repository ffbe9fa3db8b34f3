#pragma once

#include "gpu/base/host_image.h"

namespace lw {

struct PeerResult {
    double milliseconds = 0;
    HostImage image;
};

/// NPP's faster form of the blur, rows and then columns, on RGBA8 that is on the device already. Needs
/// the device's CUDA context current. Throws an Error where NPP is not installed.
PeerResult nppGaussian(const HostImage& image, double sigma, int deviceIndex, int runs);

} // namespace lw
