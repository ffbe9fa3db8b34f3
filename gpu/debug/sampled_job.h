#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/session/requests.h"

#include <cstring>

namespace lw {

/// Evenly spread pixels of the image, among them its four corners and some of each edge.
inline HostImage sampledImage(const HostImage& image, QSize size)
{
    const QSize own = image.format.size;
    if (size == own)
        return image;
    ImageFormat format = image.format;
    format.size = size;
    HostImage sampled = HostImage::allocate(format);
    const auto spread = [](int index, int count, int over) {
        return size_t(qint64(index) * (over - 1) / std::max(count - 1, 1));
    };
    for (int index = 0; index <= format.furtherBands; ++index) {
        const HostImage part = image.part(index);
        const auto bytes = size_t(part.format.bytesPerPixel());
        std::byte* target = sampled.part(index).bytes().data();
        for (int y = 0; y < size.height(); ++y) {
            const size_t row = spread(y, size.height(), own.height()) * size_t(own.width());
            for (int x = 0; x < size.width(); ++x, target += bytes)
                std::memcpy(target, &part.bytes()[(row + spread(x, size.width(), own.width())) * bytes],
                            bytes);
        }
    }
    return sampled;
}

/// The job on an image of that size. Further images that had the input's size follow it.
inline Job sampledJob(Job job, QSize size)
{
    for (Step& step : job.stack) {
        for (HostImage& further : step.images) {
            if (further.format.size == job.image.format.size)
                further = sampledImage(further, size);
        }
    }
    job.image = sampledImage(job.image, size);
    return job;
}

/// A kernel may have the size written into its code.
inline bool needsItsOwnSize(const Kernel& kernel)
{
    return !kernel.traits.fixedSize.isNull();
}

} // namespace lw
