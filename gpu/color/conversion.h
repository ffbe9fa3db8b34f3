#pragma once

#include "gpu/base/samples.h"
#include "gpu/color/tone_curve.h"

namespace lw {

/// Gives the same colours in another encoding, relative to its white. Nothing is clipped that the profiles
/// do not clip.
class ColorConversion {
public:
    ColorConversion(const ColorEncoding& from, const ColorEncoding& to);

    /// Alpha stays as it is.
    void apply(std::span<Rgba> pixels) const;

private:
    std::optional<ToneCurve> before_;
    std::shared_ptr<void> transform_;
    std::optional<ToneCurve> after_;
};

/// Whether two encodings differ by no more than the many sRGB profiles do.
bool areAlike(const ColorEncoding& one, const ColorEncoding& other);

/// The image, with all its bands, in another encoding and depth. Counted samples are data, so no colours are
/// converted from or to them.
HostImage converted(const HostImage& image, const ColorEncoding& encoding, Depth depth);

} // namespace lw
