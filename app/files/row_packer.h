#pragma once

#include "app/files/file_progress.h"
#include "gpu/base/host_image.h"

namespace lw {

/// Gives an image's pixels in the depth and with the channels that a file is to have.
struct RowPacker {
    HostImage image;
    /// `image.format`, less what the file cannot hold. Samples pass through the sRGB curve where the two
    /// differ in `isLinear`.
    ImageFormat packed;

    int channels() const { return (packed.isGray ? 1 : 3) + (packed.hasAlpha ? 1 : 0); }
    size_t rowBytes() const
    {
        return size_t(packed.size.width()) * channels() * bytesPerSample(packed.depth);
    }

    /// Writes `count` pixels of row `y`, from column `x` on.
    void pack(int x, int y, int count, void* target) const;
    void packRow(int y, void* target) const { pack(0, y, packed.size.width(), target); }
};

/// Whether R, G and B are equal in every pixel.
bool hasOnlyGrays(const HostImage& image, const FileProgress& progress);

} // namespace lw
