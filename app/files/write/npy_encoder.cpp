#include "app/files/write/frame_encoders.h"
#include "gpu/base/samples.h"

#include <QFloat16>

#include <unistd.h>

namespace lw {
namespace {

NpyType npyTypeOfDepth(Depth depth)
{
    return withSampleType(depth, []<typename Sample>(Sample) {
        return NpyType{std::is_floating_point_v<Sample> ? 'f'
                       : std::is_signed_v<Sample>       ? 'i'
                                                        : 'u',
                       int(sizeof(Sample))};
    });
}

template <typename From>
std::span<const From> numbersIn(const QByteArray& bytes)
{
    return {reinterpret_cast<const From*>(bytes.constData()), size_t(bytes.size()) / sizeof(From)};
}

template <typename From, typename To>
QByteArray castNumbers(const QByteArray& bytes)
{
    QByteArray cast(qsizetype(bytes.size() / sizeof(From) * sizeof(To)), Qt::Uninitialized);
    std::ranges::transform(numbersIn<From>(bytes), reinterpret_cast<To*>(cast.data()),
                           [](From number) { return To(number); });
    return cast;
}

/// Between this machine's order and the type's, either way.
void orderBytes(QByteArray& numbers, const NpyType& type)
{
    if (type.isBigEndian == (Q_BYTE_ORDER == Q_BIG_ENDIAN))
        return;
    for (char* each = numbers.data(); each != numbers.constEnd(); each += type.bytes)
        std::reverse(each, each + type.bytes);
}

/// An array in the type that its source had. Whether booleans or half floats hold the result is known only
/// after its last frame, so those are first written in the image's own type.
class NpyArray {
public:
    /// No `frames` for a still.
    NpyArray(const EncoderJob& first, std::optional<int> frames)
        : file_(first.file), depth_(first.rows.packed().depth), header_{npyTypeOfDepth(depth_)}
    {
        const ArrayNotes& source = first.metadata.array;
        if (source.type.kind != 0 && source.depth == depth_) {
            header_.type.isBigEndian = source.type.isBigEndian;
            (source.type.kind == 'b' || source.type.is('f', 2) ? narrow_ : header_.type) = source.type;
        }
        const QSize size = first.rows.packed().size;
        if (frames || source.hasFrameAxis)
            header_.shape = {frames.value_or(1)};
        header_.shape.insert(header_.shape.end(), {size.height(), size.width()});
        if (frames || source.hasChannelAxis || first.rows.channels() > 1)
            header_.shape.push_back(first.rows.channels());
        first.write(encodedNpyHeader(header_));
    }

    void add(const EncoderJob& job)
    {
        job.forEachRow([&](int, QByteArray& row) {
            if (narrow_.kind != 0 && !fitsNarrowType(row))
                narrow_ = {};
            QByteArray wide = header_.type.bytes == 8 ? widened(row) : QByteArray();
            QByteArray& numbers = wide.isEmpty() ? row : wide;
            orderBytes(numbers, header_.type);
            job.write(numbers);
        });
    }

    void finish()
    {
        if (narrow_.kind != 0)
            rewriteNarrow();
    }

private:
    QByteArray widened(const QByteArray& row) const
    {
        return depth_ == Depth::Float32 ? castNumbers<float, double>(row)
               : depth_ == Depth::Int32 ? castNumbers<qint32, qint64>(row)
                                        : castNumbers<quint32, qint64>(row);
    }

    bool fitsNarrowType(const QByteArray& row) const
    {
        constexpr float largestHalf = 65504;
        if (narrow_.kind == 'b')
            return std::ranges::all_of(numbersIn<quint8>(row),
                                       [](quint8 code) { return code == 0 || code == 255; });
        return std::ranges::none_of(numbersIn<float>(row), [](float number) {
            return std::isfinite(number) && std::abs(number) > largestHalf;
        });
    }

    void rewriteNarrow()
    {
        constexpr qint64 piece = 1 << 20;
        const auto require = [&](bool holds) {
            if (!holds)
                throw Error(qt_error_string(errno));
        };
        const qint64 end = file_.pos();
        const NpyType wide = std::exchange(header_.type, narrow_);
        require(file_.seek(0) && file_.write(encodedNpyHeader(header_)) > 0);
        for (qint64 at = file_.pos(); at < end; at += piece) {
            QByteArray numbers(std::min(piece, end - at), Qt::Uninitialized);
            require(pread(file_.handle(), numbers.data(), numbers.size(), at) == numbers.size());
            orderBytes(numbers, wide);
            numbers = narrow_.kind == 'b' ? castNumbers<quint8, bool>(numbers)
                                          : castNumbers<float, qfloat16>(numbers);
            orderBytes(numbers, narrow_);
            require(file_.write(numbers) == numbers.size());
        }
        require(ftruncate(file_.handle(), file_.pos()) == 0);
    }

    QFileDevice& file_;
    Depth depth_;
    NpyHeader header_;
    /// The source's, as long as all numbers fit it.
    NpyType narrow_;
};

class NpyStackEncoder : public FrameEncoder {
public:
    explicit NpyStackEncoder(int frames) : frames_(frames) {}

    OutputFormat format() const override
    {
        OutputFormat format = outputFormatOf(encodeNpy);
        if (array_ && !first_.isGray)
            format.colors = OutputFormat::Colors::Rgb;
        return format;
    }

    void match(HostImage& image, ImageFormat& stored) override
    {
        if (array_ && (!matchFirstFrame(image, stored, first_) || stored.hasAlpha != first_.hasAlpha))
            throw Error(Tr::tr("its depth, colours or bands are not the first frame's, as an array needs. A "
                               "numbered sequence takes any"));
    }

    void add(const EncoderJob& job, int, QStringList&) override
    {
        if (!array_) {
            array_ = std::make_unique<NpyArray>(job, frames_);
            first_ = job.rows.packed();
        }
        array_->add(job);
    }

    QStringList finish() override
    {
        array_->finish();
        return {};
    }

private:
    int frames_;
    std::unique_ptr<NpyArray> array_;
    ImageFormat first_;
};

} // namespace

void encodeNpy(const EncoderJob& job)
{
    NpyArray array(job, std::nullopt);
    array.add(job);
    array.finish();
}

std::unique_ptr<FrameEncoder> npyStackEncoder(QFileDevice&, const ClipPlan& plan)
{
    return std::make_unique<NpyStackEncoder>(plan.info.frameCount());
}

} // namespace lw
