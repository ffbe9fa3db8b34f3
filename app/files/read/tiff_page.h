#pragma once

#include "app/files/image_metadata.h"
#include "app/files/read/tiff_window.h"

#include <memory>
#include <optional>
#include <tiffio.h>

namespace lw {

/// The first directory that a window shows, opened with libtiff.
class TiffPage {
public:
    /// Throws an Error for a damaged file.
    explicit TiffPage(const TiffWindow& window);
    Q_DISABLE_COPY_MOVE(TiffPage)

    TIFF* handle() const { return tiff_.get(); }
    const TiffWindow& window() const { return window_; }
    /// The first error that libtiff met.
    const QString& complaint() const { return complaint_; }

    /// For a tag with a single value.
    template <typename Value>
    Value field(quint32 tag, Value otherwise = 0) const
    {
        TIFFGetFieldDefaulted(handle(), tag, &otherwise);
        return otherwise;
    }

    /// The tags that are not libtiff's own business, which tag() gives. Fractions come as floats or doubles.
    std::vector<quint16> otherTagIds() const;
    std::optional<TiffTag> tag(quint16 id) const;

    bool isReduced() const { return (field<quint32>(TIFFTAG_SUBFILETYPE) & FILETYPE_REDUCEDIMAGE) != 0; }
    bool hasSubdirectories() const;
    bool isSparse() const;
    /// Whether it is a sensor's data, or only the preview of that.
    bool isOfCamera() const;
    /// Whether all of its strips or tiles lie inside a file of this length.
    bool liesWithin(quint64 fileSize) const;
    /// Whether its pixels are one run of uncompressed bytes.
    bool isBare() const;

private:
    quint32 blockCount() const
    {
        return TIFFIsTiled(handle()) ? TIFFNumberOfTiles(handle()) : TIFFNumberOfStrips(handle());
    }

    TiffWindow window_;
    QString complaint_;
    std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
};

/// Where a file's pages are, without its reduced copies.
struct TiffDirectories {
    /// Throws an Error where the first is damaged.
    explicit TiffDirectories(const TiffWindow& file);

    /// Never empty.
    std::vector<quint64> offsets;
    /// Why the one after them cannot be read; empty where the file has no more.
    QString complaint;
};

} // namespace lw
