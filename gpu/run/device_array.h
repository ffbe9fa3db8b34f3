#pragma once

#include "gpu/base/array_layout.h"
#include "gpu/run/dispatcher.h"

namespace lw {

/// Another program's image in the device's memory.
struct DeviceArray {
    /// It spans the layout's extent.
    std::shared_ptr<Buffer> buffer;
    ArrayLayout layout;
    /// It starts where a vector of 16 bytes may.
    bool isAligned = true;

    /// Whether kernels can take it as it is, as an image of that format.
    bool servesAs(const ImageFormat& format) const;
};

/// Part `part` of the array, as HostImage::part() numbers them. It is the same memory where that will do.
DeviceImage imageOfArray(Dispatcher& dispatcher, const DeviceArray& array, const ImageFormat& format,
                         int part);
/// Does nothing where the image lies there already.
void storeInArray(Dispatcher& dispatcher, const DeviceImage& image, const DeviceArray& array, int part);
/// Waits for the device, unless nothing is sought.
Riches richesFoundIn(Dispatcher& dispatcher, const DeviceImage& image, Riches sought);

} // namespace lw
