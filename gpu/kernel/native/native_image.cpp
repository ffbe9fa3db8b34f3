#include "gpu/kernel/native/native_image.h"

#include <numeric>

namespace lw {
namespace {

TextureFormat textureFormatFor(const Argument& argument, const PixelLayout& layout)
{
    using Use = TextureFormat::Use;
    using Values = TextureFormat::Values;
    const Type::Kind kind = argument.type().kind;
    const int bytes = scalarSize(layout.sample);
    return {.depth = bytes == 1   ? Depth::UInt8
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

Scalars byteOffset(const Formula& bytes)
{
    return {Scalar::ULong, {bytes}};
}

} // namespace

Formula NativeImage::spareBytesOf(const NativeShape& shape)
{
    constexpr int sparePages = 8;
    return (dividedDown(spareRows * shape.rowBytes(), BufferPart::alignment) + sparePages) *
           BufferPart::alignment;
}

NativeImage::NativeImage(const Call& call, PlanBuilder& plan, const NativeShape& shape,
                         const std::optional<NativePart>& part, const NativeImage* shared)
    : call_(call), plan_(plan), shape_(shape), area_(part ? Region(part->area) : Region(shape.storedSize)),
      isPart_(part.has_value()), right_(part ? part->right : area_.value())
{
    const QString& name = argument().name();
    Formula size = byteCount();
    if (!shape.isBuffer()) {
        texture_ = plan.newTexture({.format = textureFormatFor(argument(), shape.layout),
                                    .size = area_.size,
                                    .name = name,
                                    .at = argument().variable.at});
    } else if (part) {
        // Before a band, for the accesses that miss it.
        constexpr int guardBytes = 1024;
        // Whole elements, and every alignment that the pixels have in the whole image.
        const qint64 element = argument().type().element->sizeIn(call.kernel->language);
        const qint64 unit = std::lcm<qint64>(256, std::max<qint64>(element, 1));
        const qint64 first = part->area.top() * shape.rowBytes().whole();
        offset_ = (first % unit + unit) % unit + divideRoundingUp(guardBytes, int(unit)) * unit;
        shift_ = first - offset_.whole();
        size = shape.byteCount({part->area.width(), part->mostRows}) + guardBytes + 2 * unit;
    } else if (!call.platform.isChecked) {
        marginRows_ = spareRows;
        offset_ = spareBytesOf(shape).called(name + "Spare");
        size = size + 2 * offset_;
    }
    buffer_ = shared ? shared->buffer_ : plan.newBuffer(name, size);
}

bool NativeImage::liesLike(const Call& call, const NativeShape& other) const
{
    const auto isPlain = [](const NativeShape& each) {
        return each.isBuffer() && !each.argument.border && !each.argument.mirrored;
    };
    return isPlain(shape_) && isPlain(other) && shape_.storedSize.value() == other.storedSize.value() &&
           shape_.rowBytes().value() == other.rowBytes().value() &&
           argument().rowAlignment == other.argument.rowAlignment &&
           nativeLaunchOf(*call_.kernel).padding == nativeLaunchOf(*call.kernel).padding;
}

void NativeImage::take(const NativeImage& source) const
{
    const bool isShared = source.buffer_ == buffer_;
    if (isShared && (marginRows_ == 0 || !argument().isRead))
        return;
    const auto placeOf = [](const NativeImage& image) {
        const Extent& size = image.shape_.storedSize;
        return Scalars{Scalar::Long, {size.width, size.height, image.shape_.rowBytes(), image.offset_}};
    };
    const PixelLayout& layout = shape_.layout;
    if (source.texture_ >= 0)
        plan_.add(op::CopyTexture{source.texture_, source.buffer_, false});
    if (!isShared && offset_.mayHold())
        plan_.add(op::Fill{buffer_});
    const Extent rows(shape_.storedSize.width, (isShared ? 0 : shape_.storedSize.height) + 2 * marginRows_);
    plan_.launchOver(ownProgram("restride.cl", {"lw_restride"}), 0, rows,
                     {BufferOperand{source.buffer_}, placeOf(source), BufferOperand{buffer_}, placeOf(*this),
                      ints(Extent(shape_.origin.width - source.shape_.origin.width,
                                  shape_.origin.height - source.shape_.origin.height)),
                      oneInt(layout.isPlanar ? scalarSize(layout.sample) : layout.bytesPerPixel()),
                      oneInt(layout.isPlanar ? layout.channels() : 1), oneInt(marginRows_),
                      oneInt(isShared)});
    if (texture_ >= 0)
        plan_.add(op::CopyTexture{texture_, buffer_, true});
}

void NativeImage::requireSizeOfResult() const
{
    if (argument().role == Role::Scratch) {
        plan_.require(areEqual(call_.input.size, call_.result.size), argument().variable.at,
                      Tr::tr("It is not known whether '%1' has the size of the input or of the result. To "
                             "use it, run the kernel again with '--bind %1=output'.")
                          .arg(argument().name()));
    }
}

void NativeImage::load(int channel, quint8 outputStart) const
{
    if (argument().role == Role::Output || argument().role == Role::Scratch) {
        plan_.add(op::Fill{buffer_, argument().role == Role::Output ? outputStart : quint8(0)});
    } else {
        // Also in a band, the edge is repeated only as far as in the whole image.
        const QRect repeated = QRect({}, shape_.storedSize.value()).adjusted(0, -spareRows, 0, spareRows);
        const Region packed = isPart_ ? Region(area_.value() & repeated) : area_;
        const Formula start = isPart_ ? offset_ + (packed.top - area_.top) * shape_.rowBytes() : offset_;
        if (start.mayHold()) {
            plan_.add(op::Fill{buffer_, 0, 0, start});
            plan_.add(op::Fill{buffer_, 0, start + shape_.byteCount(packed.size)});
        }
        const PlannedImage& image = call_.imageFor(argument());
        const Region window = image.window();
        plan_.launchOver(repacker(), 0, packed.size + Extent(0, 2 * marginRows_),
                         {BufferOperand{image.slot}, ints(window.size), oneInt(image.storage.code()),
                          hasCurve(), BufferOperand{buffer_}, byteOffset(start), extent(packed.size),
                          oneInt(marginRows_),
                          ints(shape_.origin + Extent(window.left - packed.left, window.top - packed.top)),
                          form(channel, 1), oneFloat(shape_.layout.white), holdsCounts()});
    }
    if (texture_ >= 0)
        plan_.add(op::CopyTexture{texture_, buffer_, true});
}

void NativeImage::store(int channel, const PlannedImage& base, const PlannedImage& target) const
{
    if (texture_ >= 0)
        plan_.add(op::CopyTexture{texture_, buffer_, false});
    const Region window = target.window();
    const Region inBase = base.window();
    std::vector<Operand> operands = {
        BufferOperand{buffer_},
        byteOffset(offset_),
        extent(area_.size),
        ints(Extent(window.left - area_.left, window.top - area_.top)),
        form(channel, target.hasAlpha),
        oneFloat(shape_.layout.white),
        holdsCounts(),
        hasCurve(),
        BufferOperand{base.slot},
        ints({window.left - inBase.left, window.top - inBase.top,
              either(areEqual(base.size, target.size), inBase.size.width, 0), 0}),
        oneInt(base.storage.code()),
        BufferOperand{target.slot},
        ints(window.size),
        oneInt(target.storage.code())};
    if (takesNotes())
        operands.insert(operands.end(), {VerdictOperand(), oneInt(call_.node)});
    plan_.launchOver(repacker(), 1, window.size, std::move(operands));
}

Operand NativeImage::operand() const
{
    if (texture_ >= 0)
        return TextureOperand{texture_};
    return memory();
}

Scalars NativeImage::partOperand(bool isChanged) const
{
    const QRect lines = isChanged ? area_.value() : right_;
    return {Scalar::Long,
            {lines.left(), lines.right() + 1, lines.top(), lines.bottom() + 1, area_.left, area_.top,
             shape_.size.width, shape_.size.height, shift_, isPart_ ? shape_.rowBytes() : 0,
             shape_.origin.height, isChanged}};
}

/// This and form() are as repack.cl describes them.
Scalars NativeImage::extent(const Extent& size) const
{
    return ints({size.width, size.height,
                 dividedDown(shape_.rowBytes(size.width), scalarSize(shape_.layout.sample)), 0});
}

Scalars NativeImage::form(int channel, const Formula& takesAlpha) const
{
    const PixelLayout& layout = shape_.layout;
    const auto meaningsOf = [&](const QString& order) {
        qint32 meanings = 0;
        for (int index = 0; index < std::min<qsizetype>(order.size(), 4); ++index)
            meanings |= (order[index] == 'p' ? channel : int(QStringView(u"rgbayx").indexOf(order[index])))
                        << (8 * index);
        return meanings;
    };
    // Elsewhere a `char` stands for a byte.
    const bool isSigned = call_.fileDepth == Depth::Int8 && layout.sample == Scalar::UChar &&
                          shape_.isBuffer() && argument().type().innermost().scalar == Scalar::Char;
    return ints(
        {int(isSigned ? Scalar::Char : layout.sample), std::min(layout.channels(), 4),
         either(takesAlpha, meaningsOf(layout.order), meaningsOf(QString(layout.order).replace('a', 'x'))),
         int(layout.isPlanar) | int(layout.isLimited) << 1 | int(layout.chroma) << 2});
}

Scalars NativeImage::hasCurve() const
{
    return oneInt(call_.kernel->inLinearLight && !call_.imageFor(argument()).encoding.isLinear());
}

Scalars NativeImage::holdsCounts() const
{
    const Storage storage = call_.imageFor(argument()).storage;
    return oneInt(isCounted(storage.depth) || (isCounted(call_.fileDepth) && storage.bits() == 32));
}

std::vector<Storage> NativeImage::storages() const
{
    std::vector<Storage> all = {
        call_.input.storage, call_.base.storage, call_.result.storage, {call_.fileDepth}};
    for (const PlannedImage& image : call_.images)
        all.push_back(image.storage);
    return all;
}

bool NativeImage::takesNotes() const
{
    return call_.mustStayGrey || call_.result.storage.channels == 1 || call_.result.storage.exceedsFloats();
}

PlannedProgram NativeImage::repacker() const
{
    QStringList defines;
    if (takesNotes())
        defines << "LW_NOTES";
    if (call_.mustStayGrey)
        defines << "LW_MUST_STAY_GREY";
    return ownProgram("repack.cl", {"lw_pack", "lw_unpack"}, storages(),
                      call_.kernel->inLinearLight ? call_.input.encoding : ColorEncoding(), defines);
}

void passOnBase(const Call& call, const PlannedImage& result, PlanBuilder& plan)
{
    const PlannedImage& base = call.base;
    plan.require(areEqual(base.size, result.size), call.kernel->passes.front().function.at,
                 Tr::tr("%1 makes no image, and there is none of its size to show.").arg(call.title));
    // A layout without samples leaves every channel to the base.
    plan.launchOver(ownProgram("repack.cl", {"lw_pack", "lw_unpack"}, {base.storage, result.storage}), 1,
                    result.size,
                    {BufferOperand{base.slot}, byteOffset(0), ints({0, 0, 0, 0}), ints({0, 0}),
                     ints({0, 0, 0, 0}), oneFloat(1), oneInt(0), oneInt(0), BufferOperand{base.slot},
                     ints({0, 0, base.size.width, 0}), oneInt(base.storage.code()),
                     BufferOperand{result.slot}, ints(result.size), oneInt(result.storage.code())});
}

} // namespace lw
