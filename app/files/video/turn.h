#pragma once

#include "gpu/base/yuv.h"

#include <cstddef>

namespace lw {

/// Quarter turns and mirrorings: a picture is transposed, and then flipped.
struct Turn {
    bool transposes = false;
    bool flipsX = false;
    bool flipsY = false;

    Turn inverse() const { return transposes ? Turn{true, flipsY, flipsX} : *this; }
    QSize of(QSize size) const { return transposes ? size.transposed() : size; }
    /// Chroma that comes to lie on the last of its pixels counts as lying between them.
    YuvFormat of(YuvFormat yuv) const;

    bool operator==(const Turn&) const = default;
};

struct Plane {
    std::byte* first = nullptr;
    QSize size;
    /// In bytes: 1, 2, 4 or 8.
    int pixelSize = 1;
    ptrdiff_t stride = ptrdiff_t(size.width()) * pixelSize;

    std::byte* row(int y) const { return first + y * stride; }
};

void copyTurned(const Plane& source, const Plane& target, Turn turn);

/// Luma, blue chroma, red chroma, and where a plane of alpha would follow them.
std::array<Plane, 4> planesAt(std::byte* first, QSize size, const YuvFormat& yuv);

} // namespace lw
