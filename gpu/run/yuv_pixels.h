#pragma once

#include "gpu/run/dispatcher.h"

// A video's frames cross the bus as planes, which are under half the size of pixels.
namespace lw {

/// `planes` are those of `image`, on the device.
DeviceImage pixelsOfPlanes(Dispatcher& dispatcher, const DeviceImage& planes, const HostImage& image,
                           const QRect& window);

/// Whether planes can stand for an image of that format.
bool fitsPlanes(const ImageFormat& format);
/// Of a whole image, as `target.planes()` is to hold them.
DeviceImage planesOfPixels(Dispatcher& dispatcher, const DeviceImage& pixels, const HostImage& target);

} // namespace lw
