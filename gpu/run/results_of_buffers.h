#pragma once

#include "gpu/plan/lens.h"
#include "gpu/plan/plan.h"
#include "gpu/run/buffer_pool.h"

// What the host reads out of the device's memory, other than whole pictures. Each waits for the device.
namespace lw {

Number firstNumberIn(Device& device, const Buffer& buffer, Scalar scalar);

/// As `read` would give it, but exact. The pixel must be in the image's window.
std::array<double, 4> readPixel(Device& device, const DeviceImage& image, QPoint pixel);
std::array<double, 4> valuesOfPixel(const ImageFormat& format, std::span<const std::byte> bytes);

/// Writes a CSV file, which has only its heading where there is no buffer. Throws an Error.
void writeRows(Device& device, const op::WriteRows::Table& table, const Buffer* buffer, Number rows,
               const QString& path);

/// Moves what a watched program has noted into `seen`.
void collectVisits(Device& device, Buffer& notes, const QString& pass, QPoint firstItem, Examination& seen);

} // namespace lw
