// Images in the host's memory.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace filters {

struct Size {
    int width = 1;
    int height = 1;
};

enum class Depth { UInt8, UInt16, Float32 };

/// Pixels are always RGBA with straight alpha, top row first, with no gap between rows.
struct Format {
    Size size;
    Depth depth = Depth::UInt8;
    /// Without it the alpha samples are all at their maximum.
    bool hasAlpha = false;
    /// The values are linear light rather than sRGB.
    bool isLinear = false;

    int bytesPerSample() const { return 1 << int(depth); }
    std::size_t byteCount() const { return std::size_t(size.width) * size.height * 4 * bytesPerSample(); }
};

struct HostImage {
    Format format;
    std::vector<unsigned char> bytes;
};

/// Reads binary PGM, PPM and PAM of 8 or 16 bits, and PFM. Throws std::runtime_error.
HostImage readImage(const std::string& path);
/// The same, where the caller knows better than the file's type whether it holds linear light.
HostImage readImage(const std::string& path, bool isLinear);
/// Writes .pam or .ppm for integers, and .pfm for floats. Only .pam and .pfm keep alpha.
void writeImage(const std::string& path, const HostImage& image);

/// A table of numbers, row by row, as a kernel reads it: each in all four channels of a float pixel.
HostImage matrix(Size size, const std::vector<float>& numbers);

} // namespace filters
