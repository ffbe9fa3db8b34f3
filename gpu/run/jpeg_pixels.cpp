#include "gpu/run/jpeg_pixels.h"

#include "gpu/plan/windows.h"

namespace lw {
namespace {

enum class JpegKernel { FromJpeg, ToRgb };

void launchJpegKernel(Dispatcher& dispatcher, JpegKernel kernel, QSize size,
                      std::vector<KernelArgument> arguments)
{
    const QSize group(32, 8);
    const QSize groups(divideRoundingUp(size.width(), group.width()),
                       divideRoundingUp(size.height(), group.height()));
    dispatcher.launchOwn(dispatcher.load(ownProgram("jpeg.cl", {"lw_from_jpeg", "lw_to_rgb"})), int(kernel),
                         {groups, group, std::move(arguments)}, pixelCount(size));
}

} // namespace

std::optional<DeviceImage> decodedOnDevice(Dispatcher& dispatcher, const HostImage& image,
                                           const QRect& window)
{
    DecodedJpegs::Picture* picture = dispatcher.rig.jpegs.find(image);
    if (!picture)
        return std::nullopt;
    DeviceImage target = dispatcher.rig.pool.takeImage(image.format, window);
    launchJpegKernel(dispatcher, JpegKernel::FromJpeg, window.size(),
                     {picture->planes.get(), byValue(qint32(picture->layout.rowBytes())),
                      byValue(qint32(picture->layout.planeBytes())), sizeArgument(image.jpeg.chromaStep),
                      byValue<qint32>(image.jpeg.orientation), target.buffer.get(),
                      sizeArgument(image.format.size), windowArgument(window)});
    picture->lastUse = dispatcher.rig.device.mark();
    return target;
}

void packRgb(Dispatcher& dispatcher, const DeviceImage& part, Buffer& whole)
{
    launchJpegKernel(
        dispatcher, JpegKernel::ToRgb, part.window.size(),
        {part.buffer.get(), windowArgument(part.window), &whole, byValue<qint32>(part.format.size.width())});
}

} // namespace lw
