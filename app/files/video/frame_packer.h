#pragma once

#include "app/files/video/video_messages.h"

namespace lw {

size_t packedFrameSize(const StoredVideo& stored);

/// Brings any image of the right size into the form that StoredVideo describes. `background` is in sRGB.
void packFrame(const HostImage& image, const StoredVideo& stored, const std::array<float, 3>& background,
               std::span<std::byte> target, const FileProgress& progress);

} // namespace lw
