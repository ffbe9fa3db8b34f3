#pragma once

#include "app/files/image_file.h"
#include "app/files/write/row_packer.h"

#include <QFileDevice>

// Each encoder is given only what its format can hold. Errors give the cause alone, and saveImage()
// adds the file's name.
namespace lw {

struct EncoderJob {
    const RowPacker& rows;
    ImageMetadata metadata;
    /// Empty where readers assume the right colours without one.
    QByteArray profile;
    QFileDevice& file;
    SaveOptions options;
    FileProgress& progress;

    void write(QByteArrayView bytes) const
    {
        if (file.write(bytes.data(), bytes.size()) != bytes.size())
            throw Error(file.errorString());
    }

    /// `use` may change the row.
    void forEachRow(const std::function<void(int y, QByteArray& row)>& use, bool fromBottom = false) const
    {
        const int height = rows.packed().size.height();
        QByteArray row(qsizetype(rows.rowBytes()), 0);
        for (int done = 0; done < height; ++done) {
            const int y = fromBottom ? height - 1 - done : done;
            progress.reachRow(done, height);
            rows.pack(y, row.data());
            use(y, row);
        }
    }
};

constexpr int usualJpegQuality = 95;

void encodePng(const EncoderJob& job);
void encodeJpeg(const EncoderJob& job);
void encodeTiff(const EncoderJob& job);
void encodeWebp(const EncoderJob& job);
/// A whole file, without metadata.
QByteArray compressedWebp(const EncoderJob& job);
void encodeExr(const EncoderJob& job);
void encodeBmp(const EncoderJob& job);
/// PGM, PPM or PFM, as the rows' channels and depth call for.
void encodeNetpbm(const EncoderJob& job);
void encodePbm(const EncoderJob& job);
void encodeNpy(const EncoderJob& job);

/// Plain TIFF ends at 4 GiB, and LZW makes noise half as large again.
inline bool needsBigTiff(const RowPacker& rows, int pages = 1)
{
    return double(rows.rowBytes()) * rows.packed().size.height() * pages > 2.5e9;
}

/// The ratio of the two resolutions, for where their unit is not known. Empty without them.
inline QSize pixelShapeOf(const Placement& placement)
{
    const QSizeF resolution = placement.resolution;
    if (resolution.isEmpty() || resolution.width() == resolution.height())
        return resolution.isEmpty() ? QSize() : QSize(1, 1);
    return resolution.scaled(10000, 10000, Qt::KeepAspectRatio).toSize();
}

/// The blocks of Photoshop's that were kept, and the IPTC as one more.
QByteArray photoshopResourcesOf(const ImageMetadata& metadata);

} // namespace lw
