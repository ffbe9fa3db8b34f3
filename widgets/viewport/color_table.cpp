#include "widgets/viewport/color_table.h"

#include <algorithm>
#include <cmath>
#include <lcms2.h>
#include <memory>

namespace lw {
namespace {

using LcmsProfile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;

float withoutSrgbCurve(float value)
{
    return value <= 0.04045f ? value / 12.92f : std::pow((value + 0.055f) / 1.055f, 2.4f);
}

float withSrgbCurve(float value)
{
    return value <= 0.0031308f ? value * 12.92f : 1.055f * std::pow(value, 1 / 2.4f) - 0.055f;
}

LcmsProfile linearSrgbProfile(cmsContext context)
{
    const cmsCIExyY white = {0.3127, 0.3290, 1};
    const cmsCIExyYTRIPLE primaries = {{0.64, 0.33, 1}, {0.30, 0.60, 1}, {0.15, 0.06, 1}};
    cmsToneCurve* straight = cmsBuildGamma(context, 1);
    cmsToneCurve* const curves[] = {straight, straight, straight};
    LcmsProfile profile(cmsCreateRGBProfileTHR(context, &white, &primaries, curves), cmsCloseProfile);
    cmsFreeToneCurve(straight);
    return profile;
}

std::vector<float> colorCube()
{
    constexpr int side = ColorTable::side;
    std::vector<float> colors;
    for (int index = 0; index < side * side * side; ++index) {
        for (const int step : {index % side, index / side % side, index / side / side})
            colors.push_back(float(step) / (side - 1));
    }
    return colors;
}

/// Empty where the profile is of no use.
std::vector<float> linearSrgbOf(const std::vector<float>& colors, const QByteArray& iccProfile)
{
    // libvips takes the errors of lcms' global context for its own.
    const std::unique_ptr<std::remove_pointer_t<cmsContext>, decltype(&cmsDeleteContext)> context(
        cmsCreateContext(nullptr, nullptr), cmsDeleteContext);
    const LcmsProfile source(cmsOpenProfileFromMemTHR(context.get(), iccProfile.data(), iccProfile.size()),
                             cmsCloseProfile);
    if (!source)
        return {};
    const bool isGray = cmsGetColorSpace(source.get()) == cmsSigGrayData;
    const std::unique_ptr<void, decltype(&cmsDeleteTransform)> transform(
        cmsCreateTransformTHR(context.get(), source.get(), isGray ? TYPE_GRAY_FLT : TYPE_RGB_FLT,
                              linearSrgbProfile(context.get()).get(), TYPE_RGB_FLT,
                              INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_BLACKPOINTCOMPENSATION),
        cmsDeleteTransform);
    if (!transform)
        return {};

    const size_t count = isGray ? colors.size() : colors.size() / 3;
    std::vector<float> results(3 * count);
    cmsDoTransform(transform.get(), colors.data(), results.data(), count);
    // A filter may colour a grey image, so each channel goes through the grey curve.
    for (size_t at = 0; at < count && isGray; ++at)
        results[at] = results[3 * at + 1];
    results.resize(colors.size());
    return results;
}

} // namespace

void ColorTable::applyTo(QImage& frame) const
{
    constexpr int step = 255 / (side - 1);
    for (qsizetype at = 0; at < frame.sizeInBytes() && !colors.empty(); at += 4) {
        uchar* pixel = frame.bits() + at;
        std::array<double, 3> mixed = {};
        for (int corner = 0; corner < 8; ++corner) {
            double weight = 1;
            int index = 0;
            for (int channel = 2; channel >= 0; --channel) {
                const int node = std::min(pixel[channel] / step, side - 2) + (corner >> channel & 1);
                weight *= 1 - std::abs(double(pixel[channel]) / step - node);
                index = index * side + node;
            }
            for (int channel = 0; channel < 3; ++channel)
                mixed[channel] += weight * colors[3 * index + channel];
        }
        for (int channel = 0; channel < 3; ++channel) {
            const double light = mixed[channel] > 0 ? std::min(mixed[channel], 1.0) : 0;
            pixel[channel] = uchar(std::lround(255 * withSrgbCurve(float(light))));
        }
    }
}

ColorTable colorTableFor(const QByteArray& iccProfile, bool isLinearImage)
{
    if (iccProfile.isEmpty())
        return {};
    const std::vector<float> cube = colorCube();
    std::vector<float> samples = cube;
    if (isLinearImage)
        std::transform(cube.begin(), cube.end(), samples.begin(), withoutSrgbCurve);
    const std::vector<float> colors = linearSrgbOf(samples, iccProfile);
    if (colors.empty() ||
        !std::all_of(colors.begin(), colors.end(), [](float each) { return std::isfinite(each); }))
        return {.isUnusable = true};

    // The many sRGB profiles differ by a little in their primaries.
    const auto isUnchanged = [](float before, float after) {
        return std::abs(withSrgbCurve(std::clamp(after, 0.f, 1.f)) - before) < 2.5f / 255;
    };
    return std::equal(cube.begin(), cube.end(), colors.begin(), isUnchanged) ? ColorTable()
                                                                             : ColorTable{colors};
}

} // namespace lw
