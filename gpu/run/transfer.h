#pragma once

#include "gpu/run/buffer_pool.h"

// Moves windows of images, as gpu/plan/windows.h describes them. Packed, a window has no gap between its
// rows.
namespace lw {

/// Whether its memory has all of that window, as the others here require.
bool holdsWindow(const HostImage& image, const QRect& window);

/// The window's place in the image's own memory; empty unless it lies there packed already.
std::span<std::byte> packedInPlace(const HostImage& image, const QRect& window);
/// Both use several threads, since one copies more slowly than a GPU's bus.
void gather(const HostImage& image, const QRect& window, std::span<std::byte> packed);
void scatter(std::span<const std::byte> packed, const HostImage& image, const QRect& area);

/// Copies a picture to the device, and waits for that.
DeviceImage uploadNow(Device& device, BufferPool& pool, const HostImage& image);

} // namespace lw
