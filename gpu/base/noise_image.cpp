#include "gpu/base/noise_image.h"

#include "gpu/base/samples.h"

#include <QRandomGenerator>

namespace lw {

HostImage noiseOfFormat(const ImageFormat& format, quint32 seed)
{
    const size_t count = (format.bytesWithBands() + 3) / 4;
    HostImage image = {format, SharedMemory::create(4 * count)};
    const std::span words(reinterpret_cast<quint32*>(image.bytes().data()), count);
    QRandomGenerator(seed).fillRange(words.data(), qsizetype(count));
    if (format.depth == Depth::Float32)
        std::ranges::transform(words, image.samples<float>().data(),
                               [](quint32 word) { return float(word >> 8) * 0x1p-24F; });
    if (format.channels == 1 || (format.hasAlpha && !format.isGray))
        return image;
    withSampleType(format.depth, [&]<typename Sample>(Sample) {
        for (auto& pixel : image.samples<std::array<Sample, 4>>()) {
            if (format.isGray)
                pixel[1] = pixel[2] = pixel[0];
            if (!format.hasAlpha)
                pixel[3] = fullScale<Sample>;
        }
    });
    return image;
}

} // namespace lw
