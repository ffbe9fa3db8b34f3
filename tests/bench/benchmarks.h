#pragma once

#include "gpu/base/host_image.h"
#include "gpu/device/device_info.h"

// Each prints a table, and throws an Error where a result is wrong.
namespace lw {

/// What filters run on: a device for each backend, and the size of their images. Results are also checked on
/// `photo`.
struct BenchSetting {
    std::vector<DeviceInfo> devices;
    QSize size;
    HostImage photo;
};

/// Presets beside the other GPU libraries and a device copy, stacks, and untuned filters.
void benchFilters(const BenchSetting& setting, const QString& chartPath);
/// Point filters, wide radii, deep and grey images, and every preset at its defaults.
void benchPresets(const BenchSetting& setting);
/// Presets on a CPU, from memory to memory.
void benchBesideVips(const DeviceInfo& device, const HostImage& photo);
/// Streams of frames and of tiles beside the bus's own rate.
void benchOverlap(const DeviceInfo& device);
/// Dragging and rebuilding in a real viewport.
void benchWindow(const DeviceInfo& device);
/// A clip from file to file beside FFmpeg, and playing in the window.
void benchVideo(const DeviceInfo& device, bool hasDisplay);

} // namespace lw
