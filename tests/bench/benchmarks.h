#pragma once

#include "gpu/base/host_image.h"
#include "gpu/device/device_info.h"

// Each prints a table, and throws an Error where a result is wrong.
namespace lw {

/// Presets at 8K on one GPU, beside NPP, OpenCV, CuPy and a device copy. Results are also checked on `photo`.
void benchFilters(const DeviceInfo& cuda, const DeviceInfo& openCl, const HostImage& photo,
                  const QString& chartPath);
/// Presets on a CPU, from memory to memory.
void benchBesideVips(const DeviceInfo& device, const HostImage& photo);
/// Streams of frames and of tiles beside the bus's own rate.
void benchOverlap(const DeviceInfo& device);
/// Dragging and rebuilding in a real viewport.
void benchWindow(const DeviceInfo& device);

} // namespace lw
