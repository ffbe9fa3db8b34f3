#include "gpu/color/conversion.h"

#include "gpu/color/lcms.h"
#include "gpu/color/profiles.h"

namespace lw {
namespace {

/// An encoding as a curve of ours, where a profile cannot stand for it, and a profile for the rest. The
/// profile is empty for linear sRGB.
struct ConversionEnd {
    std::optional<ToneCurve> curve;
    QByteArray profile;
};

/// A grey profile's curve serves each channel, since a filter may colour the image.
ConversionEnd conversionEndOf(const ColorEncoding& encoding)
{
    const std::optional<Cicp> cicp = cicpOf(encoding.profile);
    if (!encoding.profile.isEmpty() && !isGrayProfile(encoding.profile) && !(cicp && cicp->isHdr()))
        return {{}, encoding.profile};
    return {encoding.isLinear() ? std::nullopt : std::optional(ToneCurve(encoding)),
            encodingOf(primariesOf(encoding).value_or(Primaries()), ToneCurve::ofGamma(1)).profile};
}

} // namespace

ColorConversion::ColorConversion(const ColorEncoding& from, const ColorEncoding& to)
{
    if (from == to)
        return;
    const ConversionEnd source = conversionEndOf(from);
    const ConversionEnd target = conversionEndOf(to);
    before_ = source.curve;
    after_ = target.curve;
    if (source.profile == target.profile)
        return;
    const auto open = [](const ConversionEnd& end) {
        return lcms::open(end.profile.isEmpty() ? profileOf(ColorEncoding::linear(), false) : end.profile);
    };
    const auto transformTo = [&](const ConversionEnd& end) {
        return lcms::Transform(cmsCreateTransformTHR(
            lcms::context(), open(source).get(), TYPE_RGBA_FLT, open(end).get(), TYPE_RGBA_FLT,
            INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_BLACKPOINTCOMPENSATION));
    };
    transform_ = transformTo(target);
    // A scanner's profile leads only one way.
    if (!transform_) {
        transform_ = transformTo({});
        after_ = ToneCurve(to);
    }
}

void ColorConversion::apply(std::span<Rgba> pixels) const
{
    const auto follow = [&](const std::optional<ToneCurve>& curve, float (ToneCurve::*way)(float) const) {
        for (Rgba& pixel : curve ? pixels : std::span<Rgba>()) {
            for (int lane = 0; lane < 3; ++lane)
                pixel[lane] = (*curve.*way)(pixel[lane]);
        }
    };
    follow(before_, &ToneCurve::toLinear);
    if (transform_)
        cmsDoTransform(transform_.get(), pixels.data(), pixels.data(), pixels.size());
    follow(after_, &ToneCurve::fromLinear);
}

bool areAlike(const ColorEncoding& one, const ColorEncoding& other)
{
    if (one == other)
        return true;
    constexpr std::array steps = {0.F, 0.04F, 0.2F, 0.5F, 0.8F, 1.F};
    std::vector<Rgba> before;
    for (const float red : steps) {
        for (const float green : steps) {
            for (const float blue : steps)
                before.push_back({red, green, blue, 1});
        }
    }
    std::vector<Rgba> after = before;
    ColorConversion(one, other).apply(after);
    const auto isClose = [](float a, float b) { return std::abs(a - b) < 2.5F / 255; };
    return one.curve == other.curve && std::ranges::equal(before, after, [&](const Rgba& a, const Rgba& b) {
               return std::ranges::equal(a, b, isClose);
           });
}

HostImage converted(const HostImage& image, const ColorEncoding& encoding, Depth depth)
{
    ImageFormat format = image.format;
    format.encoding = encoding;
    format.depth = depth;
    const bool isData = isCounted(image.format.depth) || isCounted(depth);
    if (isData && depth == image.format.depth)
        return {format, image.pixels, image.offset};
    const ColorConversion conversion(isData ? encoding : image.format.encoding, encoding);
    return copyAs(image, format, [&](std::span<Rgba> row) { conversion.apply(row); });
}

} // namespace lw
