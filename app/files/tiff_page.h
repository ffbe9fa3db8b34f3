#pragma once

#include <QString>

#include <memory>
#include <tiffio.h>

namespace lw {

/// The first page of a TIFF file, opened with libtiff.
class TiffPage {
public:
    /// Throws an Error for a damaged file.
    explicit TiffPage(const QByteArray& path);
    Q_DISABLE_COPY_MOVE(TiffPage)

    TIFF* handle() const { return tiff_.get(); }
    /// The first error that libtiff met.
    const QString& complaint() const { return complaint_; }

    /// For a tag with a single value.
    template <typename Value>
    Value field(quint32 tag, Value otherwise = 0) const
    {
        TIFFGetFieldDefaulted(handle(), tag, &otherwise);
        return otherwise;
    }

    /// Whether all of its strips or tiles lie inside a file of this length.
    bool liesWithin(quint64 fileSize) const;

private:
    QString complaint_;
    std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
};

} // namespace lw
