#pragma once

#include "gpu/device/device_info.h"

// Each prints a table, and throws an Error where a result is wrong.
namespace lw {

/// Presets at 8K beside NPP and a device copy.
void benchFilters(const DeviceInfo& device);
/// Streams of frames and of tiles beside the bus's own rate.
void benchOverlap(const DeviceInfo& device);
/// Dragging and rebuilding in a real viewport.
void benchWindow(const DeviceInfo& device);

} // namespace lw
