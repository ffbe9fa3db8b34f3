#pragma once

#include <QSize>

#include <array>

namespace lw {

/// How a video stores a frame: a plane of luma, then one of blue and one of red chroma, with no gaps. Samples
/// of over 8 bits lie in the low bits of two bytes.
struct YuvFormat {
    /// From 8 to 16; 0 where there are no such planes.
    int bits = 0;
    /// The pixels to each sample of chroma, 1 or 2 each way.
    QSize chromaStep{2, 2};
    /// Where that is 2: a sample lies on the first of its pixels, and not between them.
    bool isChromaLeft = true;
    bool isChromaTop = false;
    bool isFullRange = false;
    /// The shares of red and blue in luma.
    double red = 0.2126;
    double blue = 0.0722;

    bool isUsed() const { return bits > 0; }
    size_t bytesPerSample() const { return bits > 8 ? 2 : 1; }
    QSize chromaSize(QSize size) const
    {
        return {(size.width() + chromaStep.width() - 1) / chromaStep.width(),
                (size.height() + chromaStep.height() - 1) / chromaStep.height()};
    }
    size_t byteCount(QSize size) const
    {
        const QSize chroma = chromaSize(size);
        return bytesPerSample() * (size_t(size.width()) * size_t(size.height()) +
                                   2 * size_t(chroma.width()) * size_t(chroma.height()));
    }

    bool operator==(const YuvFormat&) const = default;
};

/// Three rows, each with three factors and an addend, all times 2 to the `shift`. Whole numbers give the same
/// bits on the host and on every device.
struct YuvMatrix {
    static constexpr int shift = 28;
    /// Chroma is interpolated in quarters each way, so a row takes values that are this many times as large.
    static constexpr int gain = 16;

    std::array<std::array<qint64, 4>, 3> rows = {};
};

/// `white` is the code of that in RGB.
YuvMatrix matrixToRgb(const YuvFormat& yuv, int white);
YuvMatrix matrixFromRgb(const YuvFormat& yuv, int white);

struct HostImage;

/// The image itself, unless it has planes in place of pixels.
HostImage withPixels(const HostImage& image);

} // namespace lw
