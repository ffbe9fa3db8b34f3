#include "app/python/host_runner.h"

#include "gpu/graph/sizes.h"

namespace lw {

HostImage HostRunner::imageOf(const ForeignArray& array)
{
    const ImageFormat format = array.layout.format();
    HostImage image{format, shelf_.take(format.bytesWithBands())};
    copyArray(array.first, array.layout, image.bytes().data(), ArrayLayout::of(format));
    return image;
}

void HostRunner::post(const Job& job, const QRect& area, bool isOneOfMany)
{
    size_t bytes = bytesForResult(job);
    if (!area.isNull())
        bytes = bytes / pixelCount(resultSizeIfAny(job.stack, job.image.format.size).expandedTo({1, 1})) *
                pixelCount(area.size());
    posted_.push_back({.target = shelf_.take(bytes), .isOneOfMany = isOneOfMany, .area = area});
    worker_.post(job, posted_.back());
}

void HostRunner::abandon()
{
    if (!posted_.empty())
        worker_.abandon();
    posted_.clear();
}

ExportedImage HostRunner::collect(const Interruption& interruption, double timeoutSeconds)
{
    const ExportRequest request = posted_.at(0);
    posted_.pop_front();
    const ExportResult result = worker_.collect(&interruption, timeoutSeconds);
    if (!result.isDone())
        return {result};
    return {result,
            HostImage{.format = result.format, .pixels = request.target, .held = request.area}.stored()};
}

} // namespace lw
