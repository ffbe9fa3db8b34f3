#pragma once

#include "gpu/run/dispatcher.h"

// The way of pixels from and to a device's JPEG codec.
namespace lw {

/// That window of the image, or nothing where it must come from the host's pixels.
std::optional<DeviceImage> decodedOnDevice(Dispatcher& dispatcher, const HostImage& image,
                                           const QRect& window);

/// Puts a part of an RGBA8 image into the packed RGB of the whole.
void packRgb(Dispatcher& dispatcher, const DeviceImage& part, Buffer& whole);

} // namespace lw
