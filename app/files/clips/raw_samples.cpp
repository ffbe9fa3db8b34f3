#include "app/files/clips/raw_samples.h"

#include "app/files/video/video_colors.h"
#include "gpu/base/samples.h"

#include <QMap>
#include <QtEndian>

namespace lw {
namespace {

/// The samples of one kind in a frame, counted in samples.
struct RawLane {
    char sample = 0;
    QSize size;
    size_t first = 0;
    size_t step = 1;
    size_t rowStep = 0;
};

struct RawLanes {
    RawLanes(const QByteArray& order, QSize size, QSize chromaStep)
    {
        const QSize chroma = YuvFormat{.chromaStep = chromaStep}.chromaSize(size);
        for (const QByteArray& plane : order.split(' ')) {
            const QSize groups = plane.contains('u') || plane.contains('v') ? chroma : size;
            const size_t rowStep = size_t(groups.width()) * plane.size();
            for (qsizetype at = 0; at < plane.size(); ++at) {
                const char sample = plane[at];
                const auto repeats = int(plane.count(sample));
                if (plane.indexOf(sample) == at)
                    all.push_back({sample,
                                   {groups.width() * repeats, groups.height()},
                                   total + at,
                                   size_t(plane.size() / repeats),
                                   rowStep});
            }
            total += rowStep * groups.height();
        }
    }

    /// Grey stands for each colour. Null where there is none.
    const RawLane* sourceOf(char sample) const
    {
        const bool isColor = QByteArrayView("rgb").contains(sample);
        const auto found = std::ranges::find_if(all, [&](const RawLane& each) {
            return each.sample == sample || (isColor && each.sample == 'l');
        });
        return found == all.end() ? nullptr : &*found;
    }

    std::vector<RawLane> all;
    size_t total = 0;
};

/// What the source lacks is `missing`. A row that is longer than the source's repeats its last sample.
template <typename Sample>
void moveLanes(const RawLanes& from, const std::byte* source, const RawLanes& to, std::byte* target,
               Sample missing, const auto& convert)
{
    // All lanes of a row together, while it is in the cache.
    for (int y = 0; y < to.all.front().size.height(); ++y) {
        for (const RawLane& lane : to.all) {
            if (y >= lane.size.height())
                continue;
            const RawLane* own = from.sourceOf(lane.sample);
            const size_t width = lane.size.width();
            const size_t given = own ? std::min<size_t>(width, own->size.width()) : 0;
            const size_t step = lane.step;
            const size_t ownStep = own ? own->step : 0;
            Sample* out = reinterpret_cast<Sample*>(target) + lane.first + y * lane.rowStep;
            const Sample* in =
                own ? reinterpret_cast<const Sample*>(source) + own->first + y * own->rowStep : nullptr;
            if (step == 1 && ownStep == 1) {
                std::transform(in, in + given, out, convert);
            } else {
                for (size_t x = 0; x < given; ++x)
                    out[x * step] = convert(in[x * ownStep]);
            }
            for (size_t x = given; x < width; ++x)
                out[x * step] = own ? out[(given - 1) * step] : missing;
        }
    }
}

/// Between this machine's order and the frame's, either way.
template <typename Sample>
Sample inOrder(Sample sample, bool isBigEndian)
{
    return isBigEndian ? qToBigEndian(sample) : qToLittleEndian(sample);
}

quint16 rescaled(quint32 code, quint32 largest, quint32 newLargest)
{
    return quint16((code * newLargest + largest / 2) / largest);
}

} // namespace

const std::vector<RawSamples>& RawSamples::all()
{
    constexpr QSize quarter(2, 2);
    constexpr QSize half(2, 1);
    constexpr QSize full(1, 1);
    // clang-format off
    static const std::vector<RawSamples> layouts = {
        {"gray", "l"}, {"gray10le", "l", 10}, {"gray12le", "l", 12}, {"gray14le", "l", 14}, {"gray16le", "l", 16},
        {"grayf32le", "l", 32}, {"ya8", "la"}, {"ya16le", "la", 16},
        {"rgb24", "rgb"}, {"bgr24", "bgr"}, {"rgba", "rgba"}, {"bgra", "bgra"}, {"argb", "argb"}, {"abgr", "abgr"},
        {"rgb0", "rgb0"}, {"bgr0", "bgr0"},
        {"rgb48le", "rgb", 16}, {"bgr48le", "bgr", 16}, {"rgba64le", "rgba", 16}, {"bgra64le", "bgra", 16},
        {"rgbf32le", "rgb", 32}, {"rgbaf32le", "rgba", 32},
        {"gbrp", "g b r"}, {"gbrap", "g b r a"}, {"gbrp10le", "g b r", 10}, {"gbrp12le", "g b r", 12},
        {"gbrp16le", "g b r", 16}, {"gbrpf32le", "g b r", 32}, {"gbrapf32le", "g b r a", 32},
        {"nv12", "y uv", 8, quarter}, {"nv21", "y vu", 8, quarter}, {"nv16", "y uv", 8, half}, {"nv24", "y uv", 8, full},
        {"p010le", "y uv", 10, quarter, true}, {"p016le", "y uv", 16, quarter},
        {"yuv420p", "y u v", 8, quarter}, {"yuv422p", "y u v", 8, half}, {"yuv444p", "y u v", 8, full},
        {"yuv420p10le", "y u v", 10, quarter}, {"yuv422p10le", "y u v", 10, half}, {"yuv444p10le", "y u v", 10, full},
        {"yuv420p12le", "y u v", 12, quarter}, {"yuv422p12le", "y u v", 12, half}, {"yuv444p12le", "y u v", 12, full},
        {"yuv420p16le", "y u v", 16, quarter}, {"yuv422p16le", "y u v", 16, half}, {"yuv444p16le", "y u v", 16, full},
        {"yuyv422", "yuyv", 8, half}, {"uyvy422", "uyvy", 8, half}};
    // clang-format on
    return layouts;
}

RawSamples RawSamples::named(const QString& name)
{
    const bool isBig = name.endsWith("be");
    const QString listed = isBig ? name.chopped(2) + "le" : name;
    const auto found =
        std::ranges::find_if(all(), [&](const RawSamples& each) { return listed == each.name; });
    RawSamples samples = found == all().end() ? RawSamples() : *found;
    samples.isBigEndian = isBig;
    return samples;
}

size_t RawSamples::frameBytes(QSize size) const
{
    return RawLanes(order, size, chromaStep).total * bytesPerSample(depth());
}

YuvFormat planesOf(const RawFormat& format)
{
    static const QMap<QString, int> matrixNumbers = {{"bt601", 6}, {"bt709", 1}, {"bt2020", 9}};
    const RawSamples samples = RawSamples::named(format.layout.name);
    if (!samples.has('y'))
        return {};
    const RawLayout layout = format.settled().layout;
    const YuvFormat yuv{
        .bits = samples.bits, .chromaStep = samples.chromaStep, .isFullRange = layout.range == "full"};
    return withMatrix(yuv, matrixNumbers[layout.matrix]).value_or(yuv);
}

ImageFormat imageFormatOf(const RawFormat& format)
{
    const RawSamples samples = RawSamples::named(format.layout.name);
    return {.size = format.size,
            .depth = samples.depth(),
            .hasAlpha = samples.has('a'),
            .isGray = samples.has('l'),
            .encoding = samples.depth() == Depth::Float32 ? ColorEncoding::linear() : ColorEncoding(),
            .channels = samples.has('l') && !samples.has('a') ? 1 : 4};
}

bool unpackRawFrame(const RawFormat& format, const std::byte* frame, const HostImage& image)
{
    const RawSamples samples = RawSamples::named(format.layout.name);
    const bool isYuv = samples.has('y');
    const RawLanes from(samples.order, format.size, samples.chromaStep);
    const RawLanes to(isYuv                        ? "y u v"
                      : image.format.channels == 1 ? "l"
                                                   : "rgba",
                      format.size, samples.chromaStep);
    const auto move = [&](auto opaque, const auto& convert) {
        moveLanes(from, frame, to, image.pixels->bytes().data(), opaque, convert);
    };
    const bool isBig = samples.isBigEndian;
    if (samples.bits == 8) {
        move(fullScale<quint8>, std::identity());
    } else if (samples.bits == 32) {
        move(std::bit_cast<quint32>(1.F), [=](quint32 bits) { return inOrder(bits, isBig); });
    } else {
        const auto largest = quint16((1 << samples.bits) - 1);
        const int shift = samples.isHigh ? 16 - samples.bits : 0;
        const bool stretches = !isYuv && samples.bits < 16;
        quint16 greatest = 0;
        move(fullScale<quint16>, [=, &greatest](quint16 stored) {
            const auto code = quint16(inOrder(stored, isBig) >> shift);
            greatest = std::max(greatest, code);
            return stretches ? rescaled(std::min(code, largest), largest, 0xffff) : std::min(code, largest);
        });
        return greatest <= largest;
    }
    return true;
}

void packRawFrame(const RawFormat& format, const std::byte* packed, bool hasAlpha, std::byte* frame)
{
    const RawSamples samples = RawSamples::named(format.layout.name);
    const bool isYuv = samples.has('y');
    const QByteArray colors = isYuv ? "y u v" : samples.has('l') ? "l" : "rgb";
    const RawLanes from(hasAlpha ? colors + 'a' : colors, format.size, samples.chromaStep);
    const RawLanes to(samples.order, format.size, samples.chromaStep);
    const auto move = [&](auto opaque, const auto& convert) {
        moveLanes(from, packed, to, frame, convert(opaque), convert);
    };
    const bool isBig = samples.isBigEndian;
    if (samples.bits == 8) {
        move(fullScale<quint8>, [](quint8 code) { return code; });
    } else if (samples.bits == 32) {
        move(std::bit_cast<quint32>(1.F), [=](quint32 bits) { return inOrder(bits, isBig); });
    } else {
        const quint32 largest = (1 << samples.bits) - 1;
        const int shift = samples.isHigh ? 16 - samples.bits : 0;
        const bool shrinks = !isYuv && samples.bits < 16;
        move(fullScale<quint16>, [=](quint16 code) {
            return inOrder(shrinks ? rescaled(code, 0xffff, largest) : quint16(code << shift), isBig);
        });
    }
}

} // namespace lw
