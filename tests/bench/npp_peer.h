#pragma once

#include "gpu/base/host_image.h"

#include <QString>

namespace lw {

struct PeerResult {
    double milliseconds = 0;
    HostImage image;
};

/// NPP's fastest form of `gaussian`, `box`, `median`, `dilate` or `bilateral` at that sigma or radius, on
/// RGBA8 that is on the device already. Needs the device's CUDA context current. Throws an Error where NPP is
/// not installed.
PeerResult runNpp(const QString& preset, int amount, const HostImage& image, int deviceIndex, int runs);

} // namespace lw
