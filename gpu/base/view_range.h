#pragma once

#include "gpu/base/host_image.h"

#include <algorithm>
#include <array>

namespace lw {

/// Two values as `read` gives them.
struct Levels {
    double black = 0;
    double white = 1;

    double span() const { return white - black; }
    Levels joined(const Levels& other) const
    {
        return {std::min(black, other.black), std::max(white, other.white)};
    }
    bool operator==(const Levels&) const = default;
};

/// How values become the colours on the screen. It never changes a pixel.
struct ViewRange {
    /// Automatic is Full, unless the picture would then show black or white.
    enum class Mode { Automatic, Full, Fitted, Manual };
    enum class Channel { All, Red, Green, Blue, Alpha, Luma };
    /// Automatic is None, or Diverging for signed data that has been fitted.
    enum class Map { Automatic, None, Ramp, Heat, Diverging, Labels };

    Mode mode = Mode::Automatic;
    /// Given for Manual. A frame's answer has them in every mode.
    Levels levels;
    /// Above 1, midtones are brighter.
    double gamma = 1;
    Channel channel = Channel::All;
    Map map = Map::Automatic;
    /// As in HostImage::part().
    int band = 0;

    /// The image's own colours are on the screen, so its profile applies.
    bool keepsColors() const { return channel == Channel::All && map <= Map::None; }
    /// Of a frame's answer.
    bool isPlain() const { return mode == Mode::Full && gamma == 1 && keepsColors(); }
    bool operator==(const ViewRange&) const = default;
};

/// As 0xRRGGBB, evenly spaced from black's value to white's.
using ColorStops = std::array<quint32, 5>;

constexpr ColorStops stopsOf(ViewRange::Map map)
{
    switch (map) {
    case ViewRange::Map::Ramp:
        return {0x1c0e48, 0x30549c, 0x1f9e94, 0x84d04c, 0xfff4a0};
    case ViewRange::Map::Heat:
        return {0x000000, 0x5c1468, 0xc83c38, 0xf89c14, 0xffffd8};
    case ViewRange::Map::Diverging:
        return {0x143c8c, 0x6ca4d8, 0xf4f4f4, 0xe88c68, 0x9c1420};
    default:
        return {0x000000, 0x404040, 0x808080, 0xc0c0c0, 0xffffff};
    }
}

/// The file's number for a value of 1.
constexpr double unitOf(Depth depth)
{
    return depth == Depth::UInt8 ? 255 : depth == Depth::UInt16 ? 65535 : 1;
}

} // namespace lw
