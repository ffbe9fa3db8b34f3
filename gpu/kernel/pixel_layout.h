#pragma once

#include "gpu/language/scalar.h"

#include <optional>

namespace lw {

/// How a native kernel's buffer or texture stores one pixel.
struct PixelLayout {
    /// A letter for each sample: r, g, b, a, x for padding, y for luma, or p for one plane, which is
    /// each colour channel in turn.
    QString order = "rgba";
    Scalar sample = Scalar::UChar;
    /// The sample value of full intensity; 0 for the image's own code values.
    double white = 255;
    /// For an `image2d_t`, which takes any depth: the engine picks the sample type nearest the image's.
    /// `sample` then tells how it is read: as Float, UInt or Int.
    bool followsImage = false;
    /// The channels are whole planes, one after the other.
    bool isPlanar = false;
    /// A plane of luma, and then Cb and Cr for each 2x2 pixels: by turns, or in a plane each. The last two
    /// have Cr first. `order` and bytesPerPixel() are those of the luma.
    enum class Chroma { None, Nv12, I420, Nv21, Yv12 } chroma = Chroma::None;
    /// Luma runs from 16 to 235, and chroma to 240.
    bool isLimited = false;
    /// `white` is a guess of what floats run to, which does not hold for a file of floats.
    bool hasGuessedWhite = false;

    int channels() const { return int(order.size()); }
    int bytesPerPixel() const { return channels() * scalarSize(sample); }
    bool isPlane() const { return order.startsWith('p'); }
    bool hasChroma() const { return chroma != Chroma::None; }
    /// As `@format` spells it: `bgr8`, `gray32f`, `rgb8-planar`, `nv12-limited`.
    QString id() const;

    /// With the sample type's usual range: all of an 8 or 16-bit integer, 0 to 1 for a float.
    static PixelLayout of(const QString& order, Scalar sample);
    static std::optional<PixelLayout> fromId(const QString& id);

    bool operator==(const PixelLayout&) const = default;
};

} // namespace lw
