#include "gpu/run/device_array.h"

#include "gpu/base/samples.h"
#include "gpu/plan/windows.h"

namespace lw {
namespace {

enum class ArrayKernel { Copy, FindRiches };

void launchArrayKernel(Dispatcher& dispatcher, ArrayKernel kernel, const ArrayLayout& layout,
                       std::vector<KernelArgument> arguments)
{
    const int bytes = bytesPerSample(layout.depth);
    const QString define = QString("LW_SAMPLE=") + (bytes == 1 ? "uchar" : bytes == 2 ? "ushort" : "uint");
    const QSize group(32, 4);
    const QSize groups(divideRoundingUp(layout.size.width(), group.width()),
                       divideRoundingUp(layout.size.height(), group.height()));
    dispatcher.launchOwn(
        dispatcher.load(ownProgram("arrays.cl", {"lw_copy_array", "lw_find_riches"}, {}, {}, {define})),
        int(kernel), {groups, group, std::move(arguments)}, pixelCount(layout.size));
}

KernelArgument opaqueArgument(Depth depth)
{
    return byValue(depth == Depth::Float32 ? std::bit_cast<quint32>(1.0F) : quint32(fullScaleOf(depth)));
}

/// Some samples of a buffer.
struct Samples {
    explicit Samples(const DeviceImage& image)
        : buffer(image.buffer.get()), layout(ArrayLayout::of(image.format))
    {
    }

    Samples(const DeviceArray& array, int part)
        : buffer(array.buffer.get()), layout(array.layout.hasBands() ? array.layout.band() : array.layout),
          first(part * layout.strides[2] - array.layout.extent().first / bytesPerSample(layout.depth))
    {
    }

    KernelArgument place() const
    {
        return byValue(std::array{layout.strides[0], layout.strides[1], layout.strides[2], first});
    }

    const Buffer* buffer;
    ArrayLayout layout;
    qint64 first = 0;
};

void copySamples(Dispatcher& dispatcher, const Samples& from, const Samples& to)
{
    launchArrayKernel(dispatcher, ArrayKernel::Copy, to.layout,
                      {from.buffer, from.place(), to.buffer, to.place(), sizeArgument(to.layout.size),
                       byValue(to.layout.channels),
                       byValue(channelSources(from.layout.channels, to.layout.channels)),
                       opaqueArgument(to.layout.depth)});
}

} // namespace

bool DeviceArray::servesAs(const ImageFormat& format) const
{
    // Kernels read and write whole vectors, which the pool leaves room for.
    return isAligned && format.byteCount() % 16 == 0 && layout.channels == format.channels &&
           layout.isPacked();
}

DeviceImage imageOfArray(Dispatcher& dispatcher, const DeviceArray& array, const ImageFormat& format,
                         int part)
{
    if (array.servesAs(format))
        return {format, array.buffer, {{}, format.size}};
    DeviceImage image = dispatcher.rig.pool.takeImage(format);
    copySamples(dispatcher, {array, part}, Samples(image));
    return image;
}

void storeInArray(Dispatcher& dispatcher, const DeviceImage& image, const DeviceArray& array, int part)
{
    if (image.buffer != array.buffer)
        copySamples(dispatcher, Samples(image), {array, part});
}

Riches richesFoundIn(Dispatcher& dispatcher, const DeviceImage& image, Riches sought)
{
    if (!sought.any())
        return {};
    Rig& rig = dispatcher.rig;
    std::array<qint32, 2> found = {};
    const std::shared_ptr<Buffer> flags = rig.pool.take(sizeof found);
    rig.device.fill(*flags, 0, sizeof found, 0);
    launchArrayKernel(dispatcher, ArrayKernel::FindRiches, ArrayLayout::of(image.format),
                      {image.buffer.get(), sizeArgument(image.format.size),
                       opaqueArgument(image.format.depth), flags.get()});
    rig.device.read(*flags, 0, std::as_writable_bytes(std::span(found)));
    return {sought.colour && found[0] != 0, sought.transparency && found[1] != 0};
}

} // namespace lw
