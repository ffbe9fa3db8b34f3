#include "gpu/engine/native_image.h"

#include "gpu/debug/checked_device.h"

#include <numeric>

namespace lw {
namespace {

TextureFormat textureFormatFor(const Argument& argument, const PixelLayout& layout, QSize size)
{
    using Use = TextureFormat::Use;
    using Values = TextureFormat::Values;
    const Type::Kind kind = argument.type().kind;
    const int bytes = scalarSize(layout.sample);
    return {.size = size,
            .depth = bytes == 1   ? Depth::UInt8
                     : bytes == 2 ? Depth::UInt16
                                  : Depth::Float32,
            .channels = layout.channels(),
            .use = kind == Type::Kind::Image2d         ? Use::OpenClImage
                   : kind == Type::Kind::SurfaceObject ? Use::CudaSurface
                   : argument.isLinearTexture          ? Use::CudaLinearTexture
                                                       : Use::CudaTexture,
            .values = isFloating(argument.layout.sample)      ? Values::Normalized
                      : argument.layout.sample == Scalar::Int ? Values::Signed
                                                              : Values::Unsigned,
            .sampler = argument.sampler};
}

KernelArgument pointArgument(QPoint point)
{
    return byValue(std::array<qint32, 2>{point.x(), point.y()});
}

} // namespace

NativeImage::NativeImage(Workspace& workspace, const StepRun& run, const NativeShape& shape,
                         const std::optional<NativePart>& part)
    : workspace_(workspace), run_(run), shape_(shape), area_(part ? part->area : QRect({}, shape.storedSize))
{
    size_t size = byteCount();
    if (!shape.isBuffer()) {
        createTexture();
    } else if (part) {
        // Whole elements, and every alignment that the pixels have in the whole image.
        const qint64 element = shape.argument.type().element->sizeIn(run.kernel->language);
        const qint64 unit = std::lcm<qint64>(256, std::max<qint64>(element, 1));
        const qint64 first = qint64(area_.top()) * qint64(shape.rowBytes());
        offset_ = size_t((first % unit + unit) % unit + divideRoundingUp(bandGuardBytes, int(unit)) * unit);
        shift_ = first - qint64(offset_);
        size = shape.byteCount({area_.width(), part->mostRows}) + 2 * size_t(bandGuardBytes + unit);
    } else if (!isChecked(workspace.device)) {
        constexpr size_t sparePages = 8;
        marginRows_ = spareRows;
        offset_ = (spareRows * shape.rowBytes() / BufferPart::alignment + sparePages) * BufferPart::alignment;
        size += 2 * offset_;
    }
    buffer_ = workspace.pool.take(size);
}

void NativeImage::createTexture()
{
    try {
        texture_ = workspace_.device.createTexture(textureFormatFor(argument(), shape_.layout, area_.size()));
    } catch (const DeviceError& error) {
        throw OutOfDeviceMemory(error.message());
    }
}

void NativeImage::load(int channel, quint8 outputStart)
{
    Device& device = workspace_.device;
    if (argument().role == Role::Output || argument().role == Role::Scratch) {
        device.fill(*buffer_, 0, buffer_->size, argument().role == Role::Output ? outputStart : 0);
    } else {
        // Also in a band, the edge is repeated only as far as in the whole image.
        const QRect packed = area_ & QRect({}, shape_.storedSize).adjusted(0, -spareRows, 0, spareRows);
        const size_t start = offset_ + size_t(packed.top() - area_.top()) * shape_.rowBytes();
        if (const size_t end = start + shape_.byteCount(packed.size()); start > 0) {
            device.fill(*buffer_, 0, start, 0);
            device.fill(*buffer_, end, buffer_->size - end, 0);
        }
        const DeviceImage& image = run_.imageFor(argument());
        workspace_.launcher.launchOver(
            repacker(), 0, packed.size() + QSize(0, 2 * marginRows_),
            {image.buffer.get(), byValue(image.window.size()), byValue(qint32(image.format.depth)),
             hasCurve(), buffer_.get(), byValue<quint64>(start), extent(packed.size()),
             byValue<qint32>(marginRows_),
             pointArgument(shape_.origin + image.window.topLeft() - packed.topLeft()), form(channel, true),
             byValue(float(shape_.layout.white))});
    }
    if (texture_)
        texture_->copyFrom(*buffer_);
}

void NativeImage::store(int channel, const DeviceImage& base, const DeviceImage& target)
{
    if (texture_)
        texture_->copyTo(*buffer_);
    const QPoint inBase = target.window.topLeft() - base.window.topLeft();
    workspace_.launcher.launchOver(
        repacker(), 1, target.window.size(),
        {buffer_.get(), byValue<quint64>(offset_), extent(area_.size()),
         pointArgument(target.window.topLeft() - area_.topLeft()), form(channel, target.format.hasAlpha),
         byValue(float(shape_.layout.white)), hasCurve(), base.buffer.get(),
         byValue(std::array<qint32, 4>{inBase.x(), inBase.y(), base.window.width(), 0}),
         byValue(qint32(base.format.depth)), target.buffer.get(), byValue(target.window.size()),
         byValue(qint32(target.format.depth))});
}

KernelArgument NativeImage::kernelArgument() const
{
    if (texture_)
        return texture_.get();
    return marginRows_ > 0 ? KernelArgument(BufferPart{buffer_.get(), offset_}) : buffer_.get();
}

KernelArgument NativeImage::placeArgument() const
{
    if (!texture_)
        return byValue(shift_);
    return byValue(
        std::array<qint32, 4>{area_.left(), area_.top(), shape_.size.width(), shape_.size.height()});
}

/// This and form() are as repack.cl describes them.
KernelArgument NativeImage::extent(QSize size) const
{
    const size_t samplesPerRow = shape_.rowBytes(size.width()) / scalarSize(shape_.layout.sample);
    return byValue(std::array<qint32, 4>{size.width(), size.height(), qint32(samplesPerRow), 0});
}

KernelArgument NativeImage::form(int channel, bool takesAlpha) const
{
    const PixelLayout& layout = shape_.layout;
    qint32 meanings = 0;
    for (int index = 0; index < layout.channels(); ++index) {
        const QChar letter = layout.order[index] == 'a' && !takesAlpha ? QChar('x') : layout.order[index];
        meanings |= (letter == 'p' ? channel : int(QStringView(u"rgbayx").indexOf(letter))) << (8 * index);
    }
    return byValue(
        std::array<qint32, 4>{qint32(layout.sample), layout.channels(), meanings, layout.isPlanar});
}

KernelArgument NativeImage::hasCurve() const
{
    return byValue<qint32>(run_.kernel->inLinearLight &&
                           !run_.imageFor(argument()).format.encoding.isLinear());
}

PlacedProgram NativeImage::repacker() const
{
    return workspace_.ownProgram("repack.cl", {"lw_pack", "lw_unpack"},
                                 run_.kernel->inLinearLight ? run_.input.format.encoding : ColorEncoding());
}

} // namespace lw
