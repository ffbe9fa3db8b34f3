#include "app/files/read/decoders.h"
#include "gpu/base/samples.h"

#include <QFloat16>

#include <cstring>
#include <numeric>

namespace lw {
namespace {

/// Calls `function` with a zero of the type that the file has.
template <typename Function>
void withNpyType(const NpyType& type, const Function& function)
{
    const auto choose = [&](auto... zeros) {
        ((sizeof zeros == size_t(type.bytes) ? function(zeros) : void()), ...);
    };
    if (type.kind == 'f')
        choose(qfloat16(0.F), float(), double());
    else if (type.kind == 'i')
        choose(qint8(), qint16(), qint32(), qint64()); // NOLINT(bugprone-branch-clone): other types.
    else
        choose(quint8(), quint16(), quint32(), quint64());
}

/// A mapped array as (N, H, W, C).
class NpyNumbers {
public:
    explicit NpyNumbers(QFile& file) : header_(readNpyHeader(file))
    {
        measure();
        const qint64 start = file.pos();
        const double wanted =
            std::accumulate(lengths_.begin(), lengths_.end(), double(type().bytes), std::multiplies());
        if (const qint64 present = file.size() - start; wanted > double(present)) {
            throw damagedFile(
                Tr::tr("its shape %1 needs %2 bytes, and it has %3")
                    .arg(header_.shapeText(), QString::number(wanted, 'f', 0), QString::number(present)));
        }
        qint64 stride = type().bytes;
        for (const int axis : header_.isFortran ? std::array{0, 1, 2, 3} : std::array{3, 2, 1, 0})
            strides_[axis] = std::exchange(stride, stride * lengths_[axis]);
        first_ = file.map(start, file.size() - start);
        if (!first_)
            throw Error(file.errorString());
        trailer_ = QByteArrayView(first_ + stride, file.size() - start - stride);
    }

    const NpyHeader& header() const { return header_; }
    const NpyType& type() const { return header_.type; }
    int frames() const { return int(lengths_[0]); }
    QSize size() const { return {int(lengths_[2]), int(lengths_[1])}; }
    int channels() const { return int(lengths_[3]); }
    QByteArrayView trailer() const { return trailer_; }

    /// Null unless the row lies in the file as it does in memory.
    const uchar* plainRow(int frame, int y) const
    {
        return header_.isFortran || isSwapped() ? nullptr : first_ + frame * strides_[0] + y * strides_[1];
    }

    /// Gives each as a double.
    void forEachInRow(int frame, int y, const auto& use, int firstChannel = 0) const
    {
        withNpyType(type(), [&]<typename Number>(Number) {
            const uchar* pixel = first_ + frame * strides_[0] + y * strides_[1];
            for (qint64 x = 0; x < lengths_[2]; ++x, pixel += strides_[2]) {
                for (qint64 channel = firstChannel; channel < lengths_[3]; ++channel) {
                    std::array<uchar, sizeof(Number)> bytes = {};
                    std::memcpy(bytes.data(), pixel + channel * strides_[3], bytes.size());
                    if (isSwapped())
                        std::ranges::reverse(bytes);
                    use(double(std::bit_cast<Number>(bytes)));
                }
            }
        });
    }

    void forEachInFrame(int frame, const auto& use, int firstChannel = 0) const
    {
        for (int y = 0; y < size().height(); ++y)
            forEachInRow(frame, y, use, firstChannel);
    }

    /// The least and the greatest of its numbers and zero.
    std::pair<double, double> rangeOf(int frame, int firstChannel = 0) const
    {
        double least = 0;
        double greatest = 0;
        const auto note = [&](double number) {
            least = std::min(least, number);
            greatest = std::max(greatest, number);
        };
        forEachInFrame(frame, note, firstChannel);
        return {least, greatest};
    }

private:
    bool isSwapped() const { return type().isBigEndian != (Q_BYTE_ORDER == Q_BIG_ENDIAN); }

    void measure()
    {
        constexpr qint64 mostFrames = 10'000'000;
        const std::vector<qint64>& shape = header_.shape;
        if (shape.size() < 2 || shape.size() > 4)
            throw Error(
                Tr::tr("the array has the shape %1, and an image has (H, W), (H, W, C) or (N, H, W, C)")
                    .arg(header_.shapeText()));
        if (std::ranges::count(shape, 0) > 0)
            throw Error(Tr::tr("the array is empty, with the shape %1").arg(header_.shapeText()));
        std::ranges::copy(shape, lengths_.begin() + (shape.size() == 4 ? 0 : 1));
        checkedImageSize(lengths_[2], lengths_[1]);
        checkBandCount(lengths_[3]);
        if (lengths_[0] > mostFrames)
            throw Error(Tr::tr("it has %1 frames, and the limit is %2").arg(lengths_[0]).arg(mostFrames));
    }

    NpyHeader header_;
    std::array<qint64, 4> lengths_ = {1, 1, 1, 1};
    /// In bytes.
    std::array<qint64, 4> strides_ = {};
    const uchar* first_ = nullptr;
    QByteArrayView trailer_;
};

/// Not the narrowest type, since 64 bits are only NumPy's default, and a filter's results need room.
Depth depthOfLongNumbers(const NpyNumbers& numbers)
{
    double least = 0;
    double greatest = 0;
    for (int frame = 0; frame < numbers.frames(); ++frame) {
        const auto [low, high] = numbers.rangeOf(frame);
        least = std::min(least, low);
        greatest = std::max(greatest, high);
    }
    if (numbers.type().kind == 'i' && least >= INT32_MIN && greatest <= INT32_MAX)
        return Depth::Int32;
    return least == 0 && greatest <= UINT32_MAX ? Depth::UInt32 : Depth::Float32;
}

Depth depthOfNumbers(const NpyNumbers& numbers)
{
    const NpyType& type = numbers.type();
    if (type.kind == 'f')
        return Depth::Float32;
    if (type.bytes == 8)
        return depthOfLongNumbers(numbers);
    return (type.kind == 'i' ? std::array{Depth::Int8, Depth::Int16, Depth::Int32}
                             : std::array{Depth::UInt8, Depth::UInt16, Depth::UInt32})[type.bytes / 2];
}

/// Storing a result would clamp it.
bool hasNegativeAlpha(const NpyNumbers& numbers)
{
    if (numbers.type().kind != 'i' || (numbers.channels() != 2 && numbers.channels() != 4))
        return false;
    for (int frame = 0; frame < numbers.frames(); ++frame) {
        if (numbers.rangeOf(frame, numbers.channels() - 1).first < 0)
            return true;
    }
    return false;
}

class NpyFrames : public Frames {
public:
    explicit NpyFrames(const InputFile& input) : numbers_(input.file)
    {
        info = {.kind = ClipInfo::Kind::Stack, .axes = {{'I', numbers_.frames()}}};
        info.times.resize(size_t(numbers_.frames()) + 1);
        std::iota(info.times.begin(), info.times.end(), 0);
    }

    Picture read(int index) override
    {
        if (!depth_) {
            depth_ = depthOfNumbers(numbers_);
            hasNegativeAlpha_ = hasNegativeAlpha(numbers_);
        }
        const Depth depth = *depth_;
        const int channels = numbers_.channels();
        const size_t axes = numbers_.header().shape.size();
        Picture picture{.pixels = pixelsOf(index, depth), .colors = channels == 3 || channels == 4 ? 3 : 1};
        takeAlpha(picture, index);
        picture.metadata.format = "NumPy";
        picture.metadata.array = {numbers_.type(), depth, axes > 2, axes == 4 && numbers_.frames() == 1};
        if (numbers_.type().bytes == 8 && depth == Depth::Float32)
            noteRounding(picture, index);
        warnOfShape(picture);
        noteTrailer(picture, numbers_.trailer());
        if (numbers_.trailer().startsWith(npySignature))
            picture.warnings << Tr::tr("The file has further pictures. The first was used.");
        return picture;
    }

private:
    vips::VImage pixelsOf(int frame, Depth depth) const
    {
        return withSampleType(depth, [&]<typename Sample>(Sample) {
            const VipsBandFormat format = std::is_floating_point_v<Sample>
                                              ? VIPS_FORMAT_FLOAT
                                              : wholeFormatFor(8 * sizeof(Sample), std::is_signed_v<Sample>);
            return imageOfRows(numbers_.size(), numbers_.channels(), format,
                               [frame, numbers = numbers_](int y, void* row) {
                                   readRow(numbers, frame, y, static_cast<Sample*>(row));
                               });
        });
    }

    template <typename Sample>
    static void readRow(const NpyNumbers& numbers, int frame, int y, Sample* target)
    {
        const uchar* plain = numbers.plainRow(frame, y);
        if (numbers.type().kind == 'b')
            numbers.forEachInRow(frame, y,
                                 [&](double truth) { *target++ = truth != 0 ? fullScale<Sample> : 0; });
        else if (plain && size_t(numbers.type().bytes) == sizeof(Sample))
            std::memcpy(target, plain, sizeof(Sample) * numbers.size().width() * numbers.channels());
        else
            numbers.forEachInRow(frame, y, [&](double number) { *target++ = nearestSample<Sample>(number); });
    }

    /// Vectors and depths also come in two or four channels, and most filters weigh colours by alpha.
    void takeAlpha(Picture& picture, int frame) const
    {
        if (hasNegativeAlpha_) {
            picture.warnings << Tr::tr(
                "Its last channel has negative numbers, and so is a further band and not alpha.");
            return;
        }
        picture.takeLastBandAsAlpha();
        if (!picture.alphaBand || numbers_.type().kind != 'f')
            return;
        // Sharpening takes a true alpha a little beyond its range.
        constexpr double leeway = 0.5;
        if (const auto [least, greatest] = numbers_.rangeOf(frame, *picture.alphaBand);
            least < -leeway || greatest > 1 + leeway)
            picture.warnings << Tr::tr(
                "Its last channel is taken as alpha, though its numbers lie outside 0..1.");
    }

    void noteRounding(Picture& picture, int frame) const
    {
        if (numbers_.type().kind != 'f') {
            picture.metadata.array.type = {};
            return picture.noteSamplesMadeFloat(numbers_.type().kind == 'i' ? "int64" : "uint64");
        }
        bool isExact = true;
        numbers_.forEachInFrame(frame, [&](double number) {
            isExact &= nearestSample<float>(number) == number || std::isnan(number);
        });
        if (!isExact)
            picture.noteSamplesMadeFloat("float64");
    }

    /// PyTorch puts the channels first, and microscopists the slices.
    void warnOfShape(Picture& picture) const
    {
        const QSize size = numbers_.size();
        if (numbers_.channels() > 4 && 2 * size.height() <= std::min(size.width(), numbers_.channels()))
            picture.warnings << Tr::tr("The shape %1 was read with %2 bands, since channels come last. Grey "
                                       "frames have the shape (N, H, W, 1).")
                                    .arg(numbers_.header().shapeText())
                                    .arg(numbers_.channels());
    }

    NpyNumbers numbers_;
    /// Finding these may take a pass through the file.
    std::optional<Depth> depth_;
    bool hasNegativeAlpha_ = false;
};

bool isNpz(const InputFile& input)
{
    return input.start.startsWith("PK\3\4") && input.start.contains(".npy");
}

std::unique_ptr<Frames> openNpyFrames(const InputFile& input)
{
    if (isNpz(input))
        throw Error(Tr::tr("it is an archive of arrays. Unzip it, or save one array with numpy.save()"));
    input.file.seek(0);
    return std::make_unique<NpyFrames>(input);
}

Picture openNpy(const InputFile& input)
{
    const std::unique_ptr<Frames> frames = openNpyFrames(input);
    Picture picture = frames->read(0);
    picture.pages = frames->info.frameCount();
    picture.pagesAreFrames = true;
    return picture;
}

} // namespace

const Decoder npyDecoder = {
    [](const InputFile& input) { return input.start.startsWith(npySignature) || isNpz(input); }, openNpy,
    false, openNpyFrames};

} // namespace lw
