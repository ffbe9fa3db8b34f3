#include "app/files/video/turn.h"

#include <algorithm>
#include <cstring>

namespace lw {
namespace {

template <int pixelSize>
void copyTurnedPixels(const Plane& source, const Plane& target, Turn turn)
{
    const int width = target.size.width();
    const int height = target.size.height();
    const ptrdiff_t across = turn.transposes ? source.stride : pixelSize;
    const ptrdiff_t down = turn.transposes ? pixelSize : source.stride;
    // In strips, so that the rows that a transposition reads stay in the cache.
    constexpr int strip = 64;
    for (int left = 0; left < width; left += strip) {
        for (int y = 0; y < height; ++y) {
            const std::byte* line = source.first + (turn.flipsY ? height - 1 - y : y) * down;
            std::byte* row = target.row(y);
            for (int x = left; x < std::min(left + strip, width); ++x)
                std::memcpy(row + x * pixelSize, line + (turn.flipsX ? width - 1 - x : x) * across,
                            pixelSize);
        }
    }
}

} // namespace

YuvFormat Turn::of(YuvFormat yuv) const
{
    yuv.chromaStep = of(yuv.chromaStep);
    if (transposes)
        std::swap(yuv.isChromaLeft, yuv.isChromaTop);
    yuv.isChromaLeft = yuv.isChromaLeft && !flipsX;
    yuv.isChromaTop = yuv.isChromaTop && !flipsY;
    return yuv;
}

void copyTurned(const Plane& source, const Plane& target, Turn turn)
{
    if (turn == Turn()) {
        for (int y = 0; y < target.size.height(); ++y)
            std::memcpy(target.row(y), source.row(y), size_t(target.size.width()) * target.pixelSize);
        return;
    }
    const auto copy = target.pixelSize == 1   ? copyTurnedPixels<1>
                      : target.pixelSize == 2 ? copyTurnedPixels<2>
                      : target.pixelSize == 4 ? copyTurnedPixels<4>
                                              : copyTurnedPixels<8>;
    copy(source, target, turn);
}

std::array<Plane, 4> planesAt(std::byte* first, QSize size, const YuvFormat& yuv)
{
    std::array<Plane, 4> planes;
    for (size_t index = 0; index < planes.size(); ++index) {
        planes[index] = {first, index == 1 || index == 2 ? yuv.chromaSize(size) : size,
                         int(yuv.bytesPerSample())};
        if (index + 1 < planes.size())
            first = planes[index].row(planes[index].size.height());
    }
    return planes;
}

} // namespace lw
