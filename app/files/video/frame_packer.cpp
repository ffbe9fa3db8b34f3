#include "app/files/video/frame_packer.h"

#include "app/files/write/row_packer.h"

namespace lw {
namespace {

/// The three pixels that make a sample of chroma, and the quarters that each has.
struct ChromaShares {
    ChromaShares(int sample, int step, bool isOnFirst, int length)
        : pixels{std::max(sample * step - 1, 0), sample * step, std::min(sample * step + 1, length - 1)},
          quarters(step == 1   ? std::array{0, 4, 0}
                   : isOnFirst ? std::array{1, 2, 1}
                               : std::array{0, 2, 2})
    {
    }

    std::array<int, 3> pixels;
    std::array<int, 3> quarters;
};

template <typename Sample, typename Code>
void packPlanes(const RowPacker& rows, const YuvFormat& yuv, std::byte* target, const FileProgress& progress)
{
    const QSize size = rows.packed().size;
    const int channels = rows.channels();
    const int largest = (1 << yuv.bits) - 1;
    const YuvMatrix matrix = matrixFromRgb(yuv, fullScale<Sample>);
    const std::array planes = planesAt(target, size, yuv);
    const auto store = [&](int plane, int x, int y, const std::array<int, 3>& color) {
        const auto& row = matrix.rows[plane];
        const qint64 sum = row[0] * color[0] + row[1] * color[1] + row[2] * color[2] + row[3];
        reinterpret_cast<Code*>(planes[plane].row(y))[x] =
            Code(std::clamp<qint64>(sum >> YuvMatrix::shift, 0, largest));
    };

    // Row y lies at y % 3, and gives its luma and alpha as it is packed.
    std::array<std::vector<Sample>, 3> recent;
    recent.fill(std::vector<Sample>(size_t(size.width()) * channels));
    const auto packRow = [&](int y) {
        constexpr int gain = YuvMatrix::gain;
        rows.pack(y, recent[y % 3].data());
        const Sample* pixel = recent[y % 3].data();
        for (int x = 0; x < size.width(); ++x, pixel += channels) {
            store(0, x, y, {gain * pixel[0], gain * pixel[1], gain * pixel[2]});
            if (channels == 4) {
                reinterpret_cast<Code*>(planes[3].row(y))[x] =
                    Code((pixel[3] * largest + fullScale<Sample> / 2) / fullScale<Sample>);
            }
        }
    };

    std::vector<int> sums(recent[0].size());
    for (int y = 0, packed = 0; y < planes[1].size.height(); ++y) {
        progress.throwIfCancelled();
        const ChromaShares down(y, yuv.chromaStep.height(), yuv.isChromaTop, size.height());
        while (packed <= down.pixels[2])
            packRow(packed++);
        std::ranges::fill(sums, 0);
        for (int tap = 0; tap < 3; ++tap) {
            std::ranges::transform(
                sums, recent[down.pixels[tap] % 3], sums.begin(),
                [share = down.quarters[tap]](int sum, Sample each) { return sum + share * each; });
        }
        for (int x = 0; x < planes[1].size.width(); ++x) {
            const ChromaShares across(x, yuv.chromaStep.width(), yuv.isChromaLeft, size.width());
            std::array<int, 3> color = {};
            for (int tap = 0; tap < 3; ++tap) {
                for (int lane = 0; lane < 3; ++lane)
                    color[lane] += across.quarters[tap] * sums[across.pixels[tap] * channels + lane];
            }
            store(1, x, y, color);
            store(2, x, y, color);
        }
    }
}

} // namespace

size_t packedFrameSize(const StoredVideo& stored)
{
    const ImageFormat& format = stored.format;
    if (!stored.yuv.isUsed())
        return format.bytesPerBand() * (format.isGray ? 1 : format.hasAlpha ? 4 : 3);
    return stored.turn.of(stored.yuv).byteCount(format.size) +
           (format.hasAlpha ? pixelCount(format.size) * stored.yuv.bytesPerSample() : 0);
}

void packFrame(const HostImage& image, const StoredVideo& stored, const std::array<float, 3>& background,
               std::span<std::byte> target, const FileProgress& progress)
{
    const YuvFormat yuv = stored.turn.of(stored.yuv);
    if (yuv.isUsed() && image.yuv == yuv && !stored.format.hasAlpha &&
        image.format.encoding == stored.format.encoding) {
        std::ranges::copy(image.planes().bytes(), target.begin());
        return;
    }
    const RowPacker rows(withPixels(image), stored.format, background, std::nullopt);
    if (!yuv.isUsed()) {
        for (int y = 0; y < stored.format.size.height(); ++y) {
            progress.throwIfCancelled();
            rows.pack(y, &target[y * rows.rowBytes()]);
        }
    } else if (stored.format.depth == Depth::UInt16) {
        packPlanes<quint16, quint16>(rows, yuv, target.data(), progress);
    } else if (yuv.bits > 8) {
        packPlanes<quint8, quint16>(rows, yuv, target.data(), progress);
    } else {
        packPlanes<quint8, quint8>(rows, yuv, target.data(), progress);
    }
}

} // namespace lw
