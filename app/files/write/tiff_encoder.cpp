#include "app/files/tags.h"
#include "app/files/write/tiff_pages.h"

#include <tiffio.h>
#include <unistd.h>

namespace lw {

class TiffWriter {
public:
    TiffWriter(QFileDevice& file, const QByteArray& mode) : file_(file)
    {
        const TIFFErrorHandlerExtR keepFirst = [](TIFF*, void* self, const char*, const char* format,
                                                  va_list arguments) {
            if (self)
                static_cast<TiffWriter*>(self)->fail(QString::vasprintf(format, arguments));
            return 1;
        };
        TIFFOpenOptions* options = TIFFOpenOptionsAlloc();
        TIFFOpenOptionsSetErrorHandlerExtR(options, keepFirst, this);
        TIFFOpenOptionsSetWarningHandlerExtR(options, keepFirst, nullptr);
        tiff_.reset(TIFFClientOpenExt(
            "", mode.data(), this, read, write, seek, [](thandle_t) { return 0; },
            [](thandle_t self) { return toff_t(static_cast<TiffWriter*>(self)->file_.size()); }, nullptr,
            nullptr, options));
        TIFFOpenOptionsFree(options);
        check(tiff_ != nullptr);
    }
    Q_DISABLE_COPY_MOVE(TiffWriter)

    TIFF* handle() const { return tiff_.get(); }

    void check(bool isDone) const
    {
        if (!isDone || !failure_.isEmpty())
            throw Error(failure_);
    }

    /// Of any tag but those with a fixed number of values other than text.
    void set(const TiffTag& tag)
    {
        if (tag.value.isEmpty())
            return;
        const auto type = TIFFDataType(tag.type);
        if (!TIFFFindField(handle(), tag.id, TIFF_ANY)) {
            const TIFFFieldInfo field = {tag.id, TIFF_VARIABLE2,       TIFF_VARIABLE2, type, FIELD_CUSTOM, 1,
                                         1,      const_cast<char*>("")};
            TIFFMergeFieldInfo(handle(), &field, 1);
        }
        check(TIFFFieldPassCount(TIFFFindField(handle(), tag.id, TIFF_ANY)) != 0
                  ? TIFFSetField(handle(), tag.id, quint32(tag.value.size() / TIFFDataWidth(type)),
                                 tag.value.data())
                  : TIFFSetField(handle(), tag.id, tag.value.data()));
    }

private:
    void fail(const QString& cause)
    {
        if (failure_.isEmpty())
            failure_ = cause;
    }

    /// libtiff looks into a page's directory to link the next one to it.
    static tmsize_t read(thandle_t self, void* data, tmsize_t size)
    {
        QFileDevice& file = static_cast<TiffWriter*>(self)->file_;
        const tmsize_t count = pread(file.handle(), data, size, file.pos());
        return count >= 0 && file.seek(file.pos() + count) ? count : -1;
    }

    static tmsize_t write(thandle_t self, void* data, tmsize_t size)
    {
        auto& writer = *static_cast<TiffWriter*>(self);
        const qint64 written = writer.file_.write(static_cast<const char*>(data), size);
        if (written != size)
            writer.fail(writer.file_.errorString());
        return written;
    }

    static toff_t seek(thandle_t self, toff_t offset, int whence)
    {
        QFileDevice& file = static_cast<TiffWriter*>(self)->file_;
        const qint64 place = (whence == SEEK_END   ? file.size()
                              : whence == SEEK_CUR ? file.pos()
                                                   : 0) +
                             qint64(offset);
        return file.seek(place) ? place : -1;
    }

    QFileDevice& file_;
    QString failure_;
    std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFCleanup};
};

namespace {

int bandsBeforeAlphaOf(const EncoderJob& job)
{
    const ImageFormat& format = job.rows.packed();
    return format.hasAlpha ? std::min(job.metadata.bandsBeforeAlpha, format.furtherBands) : 0;
}

void describeTiffBands(TIFF* tiff, const EncoderJob& job)
{
    const ImageFormat& format = job.rows.packed();
    // A profile for RGB needs a file that says RGB.
    const bool isRgb = !format.isGray && !(job.metadata.hasUnnamedColors && job.profile.isEmpty());
    const int colors = isRgb ? 3 : 1;
    std::vector<quint16> extras(job.rows.channels() - colors, EXTRASAMPLE_UNSPECIFIED);
    if (format.hasAlpha)
        extras[job.rows.colors() - colors + bandsBeforeAlphaOf(job)] = EXTRASAMPLE_UNASSALPHA;
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, job.rows.channels());
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, isRgb ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK);
    if (!extras.empty())
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, int(extras.size()), extras.data());
}

/// Back among the further bands, where the file had it.
void moveAlpha(QByteArray& row, const EncoderJob& job)
{
    const qsizetype bytes = bytesPerSample(job.rows.packed().depth);
    const qsizetype passed = bandsBeforeAlphaOf(job) * bytes;
    for (qsizetype at = job.rows.colors() * bytes; passed > 0 && at < row.size();
         at += job.rows.channels() * bytes)
        std::rotate(row.data() + at, row.data() + at + bytes, row.data() + at + bytes + passed);
}

void describeTiffPixels(TIFF* tiff, const EncoderJob& job, bool isOfImageJ)
{
    const ImageFormat& format = job.rows.packed();
    const bool isFloat = format.depth == Depth::Float32;
    const bool isSigned = isCounted(format.depth) && format.depth != Depth::UInt32;
    // Floats are noise to LZW.
    const int level = job.options.compression.value_or(isFloat ? 0 : 3);
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, format.size.width());
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, format.size.height());
    describeTiffBands(tiff, job);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8 * bytesPerSample(format.depth));
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT,
                 isFloat    ? SAMPLEFORMAT_IEEEFP
                 : isSigned ? SAMPLEFORMAT_INT
                            : SAMPLEFORMAT_UINT);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP,
                 quint32(std::clamp<size_t>((1 << 20) / job.rows.rowBytes(), 1, 128)));
    // ImageJ takes the pages of an uncompressed stack to lie back to back, without directories between them.
    const int none = isOfImageJ ? COMPRESSION_PACKBITS : COMPRESSION_NONE;
    TIFFSetField(tiff, TIFFTAG_COMPRESSION,
                 level == 0   ? none
                 : level <= 5 ? COMPRESSION_LZW
                              : COMPRESSION_ADOBE_DEFLATE);
    if (level > 0 && !(isOfImageJ && isFloat))
        TIFFSetField(tiff, TIFFTAG_PREDICTOR, PREDICTOR_HORIZONTAL);
}

void describeTiffPlacement(TiffWriter& writer, const Placement& placement, bool isInImageJStack)
{
    for (const TiffTag& tag : placement.geoTags)
        writer.set(tag);
    if (!placement.imageJ.isEmpty() && !isInImageJStack)
        writer.set({TIFFTAG_IMAGEDESCRIPTION, TIFF_ASCII, placement.imageJ.join('\n') + '\n'});
    // ImageJ's description names its own unit.
    const double unit = placement.unitInMillimetres;
    const bool keepsUnit = !placement.imageJ.isEmpty() || unit == 0 || unit == 10;
    const QSizeF resolution = keepsUnit ? placement.resolution : placement.pixelsPerMillimetre() * 25.4;
    const bool isKnown = !resolution.isEmpty();
    TIFFSetField(writer.handle(), TIFFTAG_XRESOLUTION, isKnown ? resolution.width() : 1.0);
    TIFFSetField(writer.handle(), TIFFTAG_YRESOLUTION, isKnown ? resolution.height() : 1.0);
    TIFFSetField(writer.handle(), TIFFTAG_RESOLUTIONUNIT,
                 !isKnown                     ? RESUNIT_NONE
                 : !keepsUnit || unit == 25.4 ? RESUNIT_INCH
                 : unit == 10                 ? RESUNIT_CENTIMETER
                                              : RESUNIT_NONE);
}

/// EXIF is itself a TIFF structure. Put right behind the header, all its offsets hold, a maker note's too,
/// and the page's directory need only point into it.
void addExif(TiffWriter& writer, const EncoderJob& job, bool isFirstPage)
{
    Tags tags;
    tags.readExif(job.metadata.exif);
    constexpr qsizetype headerBytes = 8;
    for (const Exiv2::Exifdatum& tag : tags.exif) {
        if (tag.groupName() == "Image" && isDescriptiveTag(tag.tag()))
            writer.set({tag.tag(), quint16(tag.typeId()), bytesOf(tag)});
    }
    const auto photo = quint64(tags.number("Exif.Image.ExifTag"));
    const auto gps = quint64(tags.number("Exif.Image.GPSTag"));
    if (!isFirstPage || TIFFIsBigTIFF(writer.handle()) != 0 || (photo == 0 && gps == 0))
        return;
    job.write(job.metadata.exif.mid(headerBytes));
    if (photo > 0)
        TIFFSetField(writer.handle(), TIFFTAG_EXIFIFD, photo);
    if (gps > 0)
        TIFFSetField(writer.handle(), TIFFTAG_GPSIFD, gps);
}

} // namespace

TiffPages::TiffPages(const EncoderJob& first, bool isBig)
{
    Tags tags;
    tags.readExif(first.metadata.exif);
    writer_ = std::make_unique<TiffWriter>(first.file, isBig                                ? "w8"
                                                       : tags.byteOrder == Exiv2::bigEndian ? "wb"
                                                                                            : "wl");
}

TiffPages::~TiffPages() = default;

bool TiffPages::isBigEndian() const
{
    return TIFFIsBigEndian(writer_->handle()) != 0;
}

void TiffPages::add(const EncoderJob& job, const PlaceInStack& place)
{
    const ImageMetadata& metadata = job.metadata;
    TiffWriter& writer = *writer_;
    describeTiffPixels(writer.handle(), job, place.isOfImageJ);
    addExif(writer, job, count_ == 0);
    describeTiffPlacement(writer, metadata.placement, place.isOfImageJ);
    for (const TiffTag& tag : place.tags)
        writer.set(tag);
    if (place.pageCount > 0)
        TIFFSetField(writer.handle(), TIFFTAG_PAGENUMBER, count_, place.pageCount);
    writer.set({TIFFTAG_ICCPROFILE, TIFF_UNDEFINED, job.profile});
    writer.set({TIFFTAG_XMLPACKET, TIFF_BYTE, metadata.xmp});
    writer.set({TIFFTAG_RICHTIFFIPTC, TIFF_UNDEFINED, metadata.iptc});
    if (!metadata.blocks.empty())
        writer.set({TIFFTAG_PHOTOSHOP, TIFF_BYTE, photoshopResourcesOf(metadata)});
    job.forEachRow([&](int y, QByteArray& row) {
        moveAlpha(row, job);
        writer.check(TIFFWriteScanline(writer.handle(), row.data(), y, 0) == 1);
    });
    writer.check(TIFFWriteDirectory(writer.handle()) == 1);
    ++count_;
}

void encodeTiff(const EncoderJob& job)
{
    TiffPages(job, needsBigTiff(job.rows)).add(job);
}

} // namespace lw
