#pragma once

#include "app/files/read/tiff_page.h"
#include "app/files/stack_axes.h"

namespace lw {

struct Picture;

/// What ImageJ, OME or tifffile say of a whole file, in the description of its first page.
class TiffDescription {
public:
    explicit TiffDescription(const TiffPage& first);

    bool isOfImageJ() const { return text_.startsWith("ImageJ="); }
    /// 0 unless ImageJ states it.
    int statedPages() const { return isOfImageJ() ? imageJValue(text_, "images").toInt() : 0; }
    /// Each for a file that turned out to have so many pages.
    StackAxes axes(int pages) const;
    StackNotes notes(int pages) const;
    void applyTo(Picture& picture, const TiffPage& page, int index, int pages) const;

private:
    bool fits(int pages) const { return axes_ && pageCountOf(*axes_) == pages; }

    QByteArray text_;
    StackNotes notes_;
    std::optional<StackAxes> axes_;
    /// In pixels to the centimetre.
    QSizeF omeResolution_;
};

} // namespace lw
