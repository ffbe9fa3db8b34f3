#include "app/files/row_packer.h"

#include "app/files/samples.h"

#include <cmath>

namespace lw {
namespace {

float srgbFromLinear(float value)
{
    return value <= 0.0031308f ? value * 12.92f : 1.055f * std::pow(value, 1 / 2.4f) - 0.055f;
}

float linearFromSrgb(float value)
{
    return value <= 0.04045f ? value / 12.92f : std::pow((value + 0.055f) / 1.055f, 2.4f);
}

template <typename To, typename From>
To convertedSample(From sample)
{
    if constexpr (std::is_same_v<To, From>) {
        return sample;
    } else if constexpr (std::is_floating_point_v<To>) {
        return To(sample) / fullScale<From>;
    } else {
        // Written so that NaN becomes zero.
        const double unit = sample > 0 ? std::min(double(sample) / fullScale<From>, 1.0) : 0.0;
        return To(std::lround(unit * fullScale<To>));
    }
}

template <typename Sample>
bool isGrayPixel(const Sample* pixel)
{
    const auto same = [](Sample a, Sample b) { return a == b || (std::isnan(a) && std::isnan(b)); };
    return same(pixel[0], pixel[1]) && same(pixel[0], pixel[2]);
}

template <typename From, typename To>
void packPixels(const RowPacker& packer, const From* source, int count, To* target)
{
    const ImageFormat packed = packer.packed;
    const bool changesCurve = packed.isLinear != packer.image.format.isLinear;
    const auto curve = packed.isLinear ? linearFromSrgb : srgbFromLinear;
    const auto color = [&](auto sample) {
        return changesCurve ? convertedSample<To>(curve(convertedSample<float>(sample)))
                            : convertedSample<To>(sample);
    };
    for (int x = 0; x < count; ++x, source += 4) {
        if (!packed.isGray) {
            for (int lane = 0; lane < 3; ++lane)
                *target++ = color(source[lane]);
        } else if (isGrayPixel(source)) {
            *target++ = color(source[0]);
        } else {
            *target++ =
                color((0.2126f * source[0] + 0.7152f * source[1] + 0.0722f * source[2]) / fullScale<From>);
        }
        if (packed.hasAlpha)
            *target++ = convertedSample<To>(source[3]);
    }
}

} // namespace

void RowPacker::pack(int x, int y, int count, void* target) const
{
    const size_t first = (size_t(y) * size_t(packed.size.width()) + size_t(x)) * 4;
    withSampleType(image.format.depth, [&]<typename From>(From) {
        withSampleType(packed.depth, [&]<typename To>(To) {
            packPixels(*this, image.samples<From>().data() + first, count, static_cast<To*>(target));
        });
    });
    image.pixels->noteUse(size_t(count) * size_t(image.format.bytesPerPixel()));
}

bool hasOnlyGrays(const HostImage& image, const FileProgress& progress)
{
    return withSampleType(image.format.depth, [&]<typename Sample>(Sample) {
        const std::span<Sample> samples = image.samples<Sample>();
        const size_t row = 4 * size_t(image.format.size.width());
        for (size_t first = 0; first < samples.size(); first += row) {
            progress.throwIfCancelled();
            for (size_t at = first; at < first + row; at += 4) {
                if (!isGrayPixel(&samples[at]))
                    return false;
            }
            image.pixels->noteUse(row * sizeof(Sample));
        }
        return true;
    });
}

} // namespace lw
