#include "app/files/write/row_packer.h"

#include <cstring>

namespace lw {
namespace {

template <typename Sample>
bool isGrayPixel(const Sample* pixel)
{
    const auto same = [](Sample a, Sample b) { return a == b || (std::isnan(a) && std::isnan(b)); };
    return same(pixel[0], pixel[1]) && same(pixel[0], pixel[2]);
}

} // namespace

RowPacker::RowPacker(const HostImage& image, const ImageFormat& packed,
                     const std::array<float, 3>& background, std::optional<double> noData)
    : image_(image), packed_(packed),
      conversion_(isCounted(image.format.depth) ? packed.encoding : image.format.encoding, packed.encoding),
      background_{background[0], background[1], background[2], 1},
      showsBackground_(!noData && packed.hasAlpha != image.format.hasAlpha),
      // A counted type is exchanged only for one of the same width that holds all its numbers.
      isCopy_(!showsBackground_ && (isCounted(packed.depth) || (packed.depth == image.format.depth &&
                                                                packed.encoding == image.format.encoding)))
{
    if (showsBackground_ && !areAlike({}, packed.encoding))
        ColorConversion({}, packed.encoding).apply({&background_, 1});
    if (noData) {
        noDataSample_ = withSampleType(packed.depth, [&]<typename Sample>(Sample) {
            return double(nearestSample<Sample>(*noData * unitSample<Sample>));
        });
    }
}

void RowPacker::pack(int y, void* target) const
{
    withSampleType(packed_.depth, [&]<typename Sample>(Sample) {
        auto* row = static_cast<Sample*>(target);
        const size_t step = channels();
        std::vector<Sample> room;
        for (int band = 1; band <= packed_.furtherBands; ++band) {
            const Sample* source = samplesOf(image_.part(band), y, room);
            const size_t lane = step - 1 - packed_.furtherBands + band;
            for (int x = 0; x < packed_.size.width(); ++x)
                row[x * step + lane] = source[x];
        }
        const Sample* picture = samplesOf(image_, y, room);
        packPicture(picture, row);
        if (noDataSample_)
            markNoData(picture, row);
    });
}

template <typename Sample>
const Sample* RowPacker::samplesOf(const HostImage& part, int y, std::vector<Sample>& room) const
{
    if (isCopy_)
        return rowOf<Sample>(part, y).data();
    std::vector<Rgba> row(packed_.size.width());
    readPixels(part, y, row);
    if (isCounted(part.format.depth))
        scaleColors(row, 1.0 / unitSample<Sample>);
    conversion_.apply(row);
    if (showsBackground_ && part.format.hasAlpha)
        layOverBackground(row);
    room.resize(row.size() * part.format.channels);
    storePixels(row, packed_.depth, part.format.channels, room.data());
    return room.data();
}

template <typename Sample>
void RowPacker::packPicture(const Sample* source, Sample* target) const
{
    const int colorStep = image_.format.channels == 1 ? 0 : 1;
    const int step = channels();
    int x = 0;
    // The commonest case. A pixel is moved as one word, whose alpha the next pixel overwrites.
    if (step == 3 && colorStep == 1 && !packed_.isGray) {
        for (const int last = packed_.size.width() - 1; x < last; ++x, source += 4, target += 3)
            std::memcpy(target, source, 4 * sizeof(Sample));
    }
    for (; x < packed_.size.width(); ++x, source += image_.format.channels, target += step) {
        if (!packed_.isGray) {
            for (int lane = 0; lane < 3; ++lane)
                target[lane] = source[lane * colorStep];
        } else if (colorStep == 0 || isGrayPixel(source)) {
            *target = *source;
        } else {
            *target = nearestSample<Sample>(0.2126 * source[0] + 0.7152 * source[1] + 0.0722 * source[2]);
        }
        if (packed_.hasAlpha)
            target[colors()] = source[3];
    }
}

/// A measured pixel that would be stored as the marker gets the next value, so that it leaves no hole.
template <typename Sample>
void RowPacker::markNoData(const Sample* picture, Sample* target) const
{
    const auto marker = Sample(noDataSample_.value_or(0));
    const int inward = marker > 0 ? -1 : 1;
    const auto next =
        Sample(std::is_floating_point_v<Sample> ? std::nextafter(float(marker), inward * INFINITY)
                                                : double(marker) + inward);
    const int step = channels();
    for (int x = 0; x < packed_.size.width(); ++x, picture += image_.format.channels, target += step) {
        if (image_.format.hasAlpha && picture[3] < 0.5 * fullScale<Sample>)
            std::fill_n(target, step, marker);
        else if (std::count(target, target + step, marker) == step)
            std::fill_n(target, step, next);
    }
}

void RowPacker::layOverBackground(std::span<Rgba> row) const
{
    const bool isClamped = packed_.depth != Depth::Float32;
    for (Rgba& pixel : row) {
        const float alpha = std::min(pixel[3], 1.F);
        for (int lane = 0; lane < 3; ++lane) {
            const float color = isClamped ? std::clamp(pixel[lane], 0.F, 1.F) : pixel[lane];
            pixel[lane] = alpha > 0 ? color * alpha + background_[lane] * (1 - alpha) : background_[lane];
        }
    }
}

bool hasOnlyGrays(const HostImage& image, const FileProgress& progress)
{
    return withSampleType(image.format.depth, [&]<typename Sample>(Sample) {
        for (int y = 0; y < image.format.size.height() && image.format.channels > 1; ++y) {
            progress.throwIfCancelled();
            const std::span<Sample> row = rowOf<Sample>(image, y);
            for (size_t at = 0; at < row.size(); at += 4) {
                if (!isGrayPixel(&row[at]))
                    return false;
            }
        }
        return true;
    });
}

std::pair<double, double> sampleRangeOf(const HostImage& image, const FileProgress& progress)
{
    return withSampleType(image.format.depth, [&]<typename Sample>(Sample) {
        Sample least = 0;
        Sample greatest = 0;
        for (int index = 0; index <= image.format.furtherBands; ++index) {
            const HostImage part = image.part(index);
            const size_t step = part.format.channels;
            for (int y = 0; y < part.format.size.height(); ++y) {
                progress.throwIfCancelled();
                const std::span<Sample> row = rowOf<Sample>(part, y);
                for (size_t at = 0; at < row.size(); at += step) {
                    if (part.format.hasAlpha && row[at + 3] <= 0)
                        continue;
                    for (const Sample sample : row.subspan(at, std::min<size_t>(step, 3))) {
                        least = std::min(least, sample);
                        greatest = std::max(greatest, sample);
                    }
                }
            }
        }
        return std::pair<double, double>(least, greatest);
    });
}

} // namespace lw
