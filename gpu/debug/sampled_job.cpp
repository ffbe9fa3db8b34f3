#include "gpu/debug/sampled_job.h"

#include <cstring>

namespace lw {
namespace {

/// Both hold whole pixels of the same length.
void samplePixels(std::span<const std::byte> source, QSize own, std::span<std::byte> sampled, QSize size)
{
    const auto spread = [](int index, int count, int over) {
        return size_t(qint64(index) * (over - 1) / std::max(count - 1, 1));
    };
    const size_t bytes = source.size() / pixelCount(own);
    std::byte* target = sampled.data();
    for (int y = 0; y < size.height(); ++y) {
        const size_t row = spread(y, size.height(), own.height()) * size_t(own.width());
        for (int x = 0; x < size.width(); ++x, target += bytes)
            std::memcpy(target, &source[(row + spread(x, size.width(), own.width())) * bytes], bytes);
    }
}

/// Memory with as much for each pixel is taken for an image. Any other is a table, which stays.
std::shared_ptr<SharedMemory> sampledState(const std::shared_ptr<SharedMemory>& state, QSize own, QSize size)
{
    const size_t bytes = state->bytes().size();
    if (size == own || bytes % pixelCount(own) != 0)
        return state;
    std::shared_ptr<SharedMemory> sampled = SharedMemory::create(bytes / pixelCount(own) * pixelCount(size));
    samplePixels(state->bytes(), own, sampled->bytes(), size);
    return sampled;
}

} // namespace

HostImage sampledImage(const HostImage& image, QSize size)
{
    const QSize own = image.format.size;
    if (size == own)
        return image;
    ImageFormat format = image.format;
    format.size = size;
    HostImage sampled = HostImage::allocate(format);
    for (int index = 0; index <= format.furtherBands; ++index)
        samplePixels(image.part(index).bytes(), own, sampled.part(index).bytes(), size);
    return sampled;
}

Job sampledJob(Job job, QSize size)
{
    const QSize own = job.image.format.size;
    for (Step& step : job.stack) {
        for (HostImage& further : step.images) {
            if (further.format.size == own)
                further = sampledImage(further, size);
        }
        for (std::shared_ptr<SharedMemory>& part : step.state)
            part = sampledState(part, own, size);
    }
    job.image = sampledImage(job.image, size);
    return job;
}

} // namespace lw
