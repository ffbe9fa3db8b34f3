#include "gpu/base/samples.h"

#include <vector>

namespace lw {

void readPixels(const HostImage& image, int y, std::span<Rgba> row)
{
    withSampleType(image.format.depth, [&]<typename Sample>(Sample) {
        const Sample* source = rowOf<Sample>(image, y).data();
        const auto color = [](Sample sample) { return float(sample) / float(unitSample<Sample>); };
        for (Rgba& pixel : row) {
            if (image.format.channels == 1)
                pixel = {color(*source), color(*source), color(*source), 1};
            else
                pixel = {color(source[0]), color(source[1]), color(source[2]),
                         float(source[3]) / float(fullScale<Sample>)};
            source += image.format.channels;
        }
    });
}

void storePixels(std::span<const Rgba> row, Depth depth, int channels, void* target)
{
    withSampleType(depth, [&]<typename Sample>(Sample) {
        auto* next = static_cast<Sample*>(target);
        for (const Rgba& pixel : row) {
            for (int lane = 0; lane < channels; ++lane)
                *next++ = nearestSample<Sample>(double(pixel[lane]) *
                                                (lane < 3 ? unitSample<Sample> : fullScale<Sample>));
        }
    });
}

HostImage copyAs(const HostImage& image, const ImageFormat& format,
                 const std::function<void(std::span<Rgba>)>& change)
{
    HostImage copy = HostImage::allocate(format);
    std::vector<Rgba> row(format.size.width());
    for (int index = 0; index <= format.furtherBands; ++index) {
        const HostImage source = image.part(index);
        const HostImage target = copy.part(index);
        const size_t rowBytes = row.size() * target.format.bytesPerPixel();
        for (int y = 0; y < format.size.height(); ++y) {
            readPixels(source, y, row);
            if (change)
                change(row);
            storePixels(row, format.depth, target.format.channels, &target.bytes()[y * rowBytes]);
            copy.pixels->noteUse(rowBytes);
        }
    }
    return copy;
}

void scaleColors(std::span<Rgba> pixels, double factor)
{
    for (Rgba& pixel : pixels) {
        for (int lane = 0; lane < 3; ++lane)
            pixel[lane] = float(pixel[lane] * factor);
    }
}

} // namespace lw
