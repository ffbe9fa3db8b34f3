#include "gpu/engine/native_image.h"

namespace lw {
namespace {

PixelLayout layoutFor(const Argument& argument, const StepRun& run)
{
    PixelLayout layout = argument.layout;
    const bool hasEightBits = run.fileDepth == Depth::UInt8;
    if (layout.followsImage && layout.sample == Scalar::Float) {
        constexpr Scalar samples[] = {Scalar::UChar, Scalar::UShort, Scalar::Float};
        const Depth depth =
            argument.isWritten() ? run.outputFormat.depth : run.imageFor(argument).format.depth;
        return PixelLayout::of(layout.order, run.filter->inLinearLight ? Scalar::Float : samples[int(depth)]);
    }
    if (layout.followsImage && layout.sample == Scalar::UInt)
        return PixelLayout::of(layout.order, hasEightBits ? Scalar::UChar : Scalar::UShort);
    if (layout.white == 0)
        layout.white = hasEightBits ? 255 : 65535;
    return layout;
}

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

} // namespace

NativeImage::NativeImage(Workspace& workspace, const StepRun& run, const Argument& argument, QSize size)
    : workspace_(workspace), run_(run), argument_(argument), layout_(layoutFor(argument, run)),
      innerSize_(size), size_(size)
{
    if (argument.border) {
        constexpr double widestBorder = 4096;
        const int extra = int(std::clamp(run.variables.evaluate(*argument.border), 0.0, widestBorder));
        const int extraRows = argument.hasBorderRows ? extra : 0;
        size_ += QSize(extra, extraRows);
        origin_ = {extra / 2, extraRows / 2};
    }
    const QSize padding = size - run.imageFor(argument).format.size;
    origin_ += QSize(argument.mirrored.testFlag(Qt::Horizontal) ? padding.width() : 0,
                     argument.mirrored.testFlag(Qt::Vertical) ? padding.height() : 0);
    if (argument.type().isPointerOrArray()) {
        // Many kernels read their neighbours without asking whether there are any.
        constexpr int rows = 64;
        constexpr size_t sparePages = 8;
        marginRows_ = rows;
        marginBytes_ = (rows * rowBytes() / BufferPart::alignment + sparePages) * BufferPart::alignment;
    } else {
        texture_ = workspace.device.createTexture(textureFormatFor(argument, layout_, size));
    }
    buffer_ = workspace.pool.take(byteCount() + 2 * marginBytes_);
}

void NativeImage::load(int channel)
{
    Device& device = workspace_.device;
    if (argument_.role == Role::Output || argument_.role == Role::Scratch) {
        device.fill(*buffer_, 0, buffer_->size, 0);
    } else {
        if (marginBytes_ > 0) {
            device.fill(*buffer_, 0, marginBytes_, 0);
            device.fill(*buffer_, buffer_->size - marginBytes_, marginBytes_, 0);
        }
        const DeviceImage& image = run_.imageFor(argument_);
        Workspace::launchOver(repacker(), 0, size_ + QSize(0, 2 * marginRows_),
                              {image.buffer.get(), byValue(image.format.size),
                               byValue(qint32(image.format.depth)), hasCurve(), buffer_.get(),
                               byValue<quint64>(marginBytes_), shape(), byValue<qint32>(marginRows_),
                               byValue(origin_), form(channel, true), byValue(float(layout_.white))});
    }
    if (texture_)
        texture_->copyFrom(*buffer_);
}

void NativeImage::store(int channel, const DeviceImage& base, const DeviceImage& target)
{
    if (texture_)
        texture_->copyTo(*buffer_);
    Workspace::launchOver(repacker(), 1, target.format.size,
                          {buffer_.get(), byValue<quint64>(marginBytes_), shape(),
                           form(channel, target.format.hasAlpha), byValue(float(layout_.white)), hasCurve(),
                           base.buffer.get(), byValue(qint32(base.format.depth)), target.buffer.get(),
                           byValue(target.format.size), byValue(qint32(target.format.depth))});
}

KernelArgument NativeImage::kernelArgument() const
{
    return texture_ ? KernelArgument(texture_.get()) : BufferPart{buffer_.get(), marginBytes_};
}

size_t NativeImage::rowBytes() const
{
    const int pixelBytes = layout_.isPlanar ? scalarSize(layout_.sample) : layout_.bytesPerPixel();
    return size_t(divideRoundingUp(qint64(size_.width()) * pixelBytes, argument_.rowAlignment)) *
           size_t(argument_.rowAlignment);
}

size_t NativeImage::byteCount() const
{
    return rowBytes() * size_t(size_.height()) * size_t(layout_.isPlanar ? layout_.channels() : 1);
}

/// This and form() are as repack.cl describes them.
KernelArgument NativeImage::shape() const
{
    return byValue(std::array<qint32, 4>{size_.width(), size_.height(),
                                         qint32(rowBytes() / scalarSize(layout_.sample)), 0});
}

KernelArgument NativeImage::form(int channel, bool takesAlpha) const
{
    qint32 meanings = 0;
    for (int index = 0; index < layout_.channels(); ++index) {
        const QChar letter = layout_.order[index] == 'a' && !takesAlpha ? QChar('x') : layout_.order[index];
        meanings |= (letter == 'p' ? channel : int(QStringView(u"rgbayx").indexOf(letter))) << (8 * index);
    }
    return byValue(
        std::array<qint32, 4>{qint32(layout_.sample), layout_.channels(), meanings, layout_.isPlanar});
}

KernelArgument NativeImage::hasCurve() const
{
    return byValue<qint32>(run_.filter->inLinearLight && !run_.imageFor(argument_).format.isLinear);
}

Program& NativeImage::repacker() const
{
    return workspace_.ownProgram("repack.cl", {"lw_pack", "lw_unpack"});
}

} // namespace lw
