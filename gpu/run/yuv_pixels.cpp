#include "gpu/run/yuv_pixels.h"

#include "gpu/base/samples.h"
#include "gpu/plan/windows.h"

namespace lw {
namespace {

enum class YuvKernel { FromYuv, ToYuv };

/// Both kernels take the same arguments, but for the last.
void launchYuvKernel(Dispatcher& dispatcher, YuvKernel kernel, const DeviceImage& planes,
                     const DeviceImage& pixels, const YuvFormat& yuv, const KernelArgument& last)
{
    const bool isFrom = kernel == YuvKernel::FromYuv;
    const QSize size = pixels.format.size;
    const auto white = int(fullScaleOf(pixels.format.depth));
    const auto& [first, second, third] = (isFrom ? matrixToRgb(yuv, white) : matrixFromRgb(yuv, white)).rows;
    const QString code = pixels.format.depth == Depth::UInt8 ? "uchar" : "ushort";
    const QStringList defines = {yuv.bits > 8 ? "LW_PLANE=ushort" : "LW_PLANE=uchar", "LW_CODE=" + code,
                                 "LW_CODES=" + code + '4', "LW_SHIFT=" + QString::number(YuvMatrix::shift),
                                 QString("LW_CHROMA=%1,%2,%3,%4")
                                     .arg(yuv.chromaStep.width())
                                     .arg(yuv.chromaStep.height())
                                     .arg(int(yuv.isChromaLeft))
                                     .arg(int(yuv.isChromaTop))};
    const QSize items = isFrom ? pixels.window.size() : yuv.chromaSize(size);
    const QSize group(32, 4);
    const QSize groups(divideRoundingUp(items.width(), group.width()),
                       divideRoundingUp(items.height(), group.height()));
    dispatcher.launchOwn(
        dispatcher.load(ownProgram("yuv.cl", {"lw_from_yuv", "lw_to_yuv"}, {}, {}, defines)), int(kernel),
        {groups,
         group,
         {planes.buffer.get(), pixels.buffer.get(), sizeArgument(size), byValue(first), byValue(second),
          byValue(third), byValue(isFrom ? white : (1 << yuv.bits) - 1), last}},
        pixelCount(items));
}

} // namespace

DeviceImage pixelsOfPlanes(Dispatcher& dispatcher, const DeviceImage& planes, const HostImage& image,
                           const QRect& window)
{
    DeviceImage pixels = dispatcher.rig.pool.takeImage(image.format, window);
    launchYuvKernel(dispatcher, YuvKernel::FromYuv, planes, pixels, image.yuv, windowArgument(window));
    return pixels;
}

bool fitsPlanes(const ImageFormat& format)
{
    // The kernels count samples in an int.
    constexpr size_t mostPixels = 1 << 29;
    return format.depth <= Depth::UInt16 && !format.hasAlpha && format.furtherBands == 0 &&
           pixelCount(format.size) <= mostPixels;
}

DeviceImage planesOfPixels(Dispatcher& dispatcher, const DeviceImage& pixels, const HostImage& target)
{
    DeviceImage planes = dispatcher.rig.pool.takeImage(target.planes().format);
    launchYuvKernel(dispatcher, YuvKernel::ToYuv, planes, pixels, target.yuv,
                    byValue(pixels.format.channels));
    return planes;
}

} // namespace lw
