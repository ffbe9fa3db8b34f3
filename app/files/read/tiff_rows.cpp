#include "app/files/read/tiff_rows.h"

#include "app/files/read/tiff_samples.h"
#include "gpu/base/samples.h"

#include <vector>

namespace lw {
namespace {

/// Gives a page's rows as doubles, which hold exactly every sample that Lampwork does.
class TiffRows {
public:
    explicit TiffRows(std::shared_ptr<const TiffPage> page)
        : page_(std::move(page)), samples_(*page_),
          size_(checkedImageSize(page_->field<quint32>(TIFFTAG_IMAGEWIDTH),
                                 page_->field<quint32>(TIFFTAG_IMAGELENGTH))),
          colors_(samples_.colors()), bits_(samples_.bits)
    {
        if (samples_.isPalette())
            readPalette();
        measureBlocks();
        format_ = formatOfSamples();
        if (samples_.isLong())
            format_ = narrowestFormat();
    }

    QSize size() const { return size_; }
    int bands() const { return colors_ + samples_.count - samples_.colors(); }
    int colors() const { return colors_; }
    VipsBandFormat format() const { return format_; }

    /// In the range of format().
    void read(int y, double* target)
    {
        const int top = y - y % blockHeight_;
        if (top != bandTop_ && !(samples_.isPlainYCbCr ? readYCbCrBand(top) : readBand(top)))
            throw failureSaying(page_->complaint());
        bandTop_ = top;
        const double white = vips_band_format_isfloat(format_) ? 1 : vips_image_get_format_max(format_);
        const double scale = samples_.isCounted() ? samples_.maximum() : white;
        const int alpha = alphaBand();
        for (int x = 0; x < size_.width(); ++x, target += bands()) {
            readPixel(x, y - top, target);
            for (int band = 0; band < bands(); ++band) {
                // Maps mark pixels without data by the least double, which libvips would make infinite.
                if (samples_.isFloat())
                    target[band] = nearestSample<float>(target[band]);
                else if (band != alpha || white > 1)
                    target[band] = std::nearbyint(target[band] * (band == alpha ? white : scale));
            }
        }
    }

private:
    int alphaBand() const { return samples_.bandsAfterAlpha ? bands() - 1 - *samples_.bandsAfterAlpha : -1; }

    VipsBandFormat formatOfSamples() const
    {
        if (samples_.isFloat() || samples_.isLong())
            return bits_ == 64 ? VIPS_FORMAT_DOUBLE : VIPS_FORMAT_FLOAT;
        return wholeFormatFor(bits_, samples_.isSigned());
    }

    /// Of the types that keep their numbers, by a first pass through the file.
    VipsBandFormat narrowestFormat()
    {
        double least = 0;
        double greatest = 0;
        std::vector<double> row(size_t(size_.width()) * bands());
        for (int y = 0; y < size_.height(); ++y) {
            read(y, row.data());
            least = std::min(least, std::ranges::min(row));
            greatest = std::max(greatest, std::ranges::max(row));
        }
        for (const int bits : {8, 16, 32}) {
            if (std::max(-least, greatest + 1) <= std::exp2(bits - 1))
                return wholeFormatFor(bits, true);
        }
        return least == 0 && greatest < std::exp2(32) ? VIPS_FORMAT_UINT : VIPS_FORMAT_FLOAT;
    }

    void readPalette()
    {
        const quint16* maps[3] = {};
        if (!TIFFGetField(page_->handle(), TIFFTAG_COLORMAP, &maps[0], &maps[1], &maps[2]))
            throw damagedFile(Tr::tr("its palette is missing"));
        const int entries = 1 << samples_.bits;
        const bool isGray = std::equal(maps[0], maps[0] + entries, maps[1]) &&
                            std::equal(maps[0], maps[0] + entries, maps[2]);
        colors_ = isGray ? 1 : 3;
        for (int entry = 0; entry < entries; ++entry) {
            for (int lane = 0; lane < colors_; ++lane)
                palette_.push_back(maps[lane][entry]);
        }
        // Writers put 8-bit colours into these 16 bits in three ways.
        const auto allAre = [&](auto test) { return std::all_of(palette_.begin(), palette_.end(), test); };
        const double white = allAre([](double value) { return value < 256; })             ? 255
                             : allAre([](double value) { return int(value) % 256 == 0; }) ? 255 * 256
                                                                                          : 65535;
        bits_ = white < 65535 || allAre([](double value) { return int(value) % 257 == 0; }) ? 8 : 16;
        for (double& value : palette_)
            value /= white;
    }

    /// A band is the blocks that lie side by side, in every plane. A block is a tile, a strip or a row.
    void measureBlocks()
    {
        TIFF* tiff = page_->handle();
        hasBarePlanes_ = samples_.isPlanar && !samples_.isTiled && !samples_.isPlainYCbCr &&
                         page_->field<quint16>(TIFFTAG_COMPRESSION) == COMPRESSION_NONE &&
                         page_->field<quint16>(TIFFTAG_FILLORDER) == FILLORDER_MSB2LSB;
        const bool needsStrips = (samples_.isPlanar && !hasBarePlanes_) || samples_.isPlainYCbCr;
        const quint32 height =
            page_->field<quint32>(samples_.isTiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP);
        blockHeight_ =
            samples_.isTiled || needsStrips ? int(std::clamp<quint32>(height, 1, size_.height())) : 1;
        const bool hasTiles = samples_.isTiled && !samples_.isPlainYCbCr;
        blockWidth_ = hasTiles ? page_->field<quint32>(TIFFTAG_TILEWIDTH) : size_.width();
        rowBytes_ = samples_.isPlainYCbCr ? 4 * blockWidth_
                    : hasTiles            ? TIFFTileRowSize64(tiff)
                                          : TIFFScanlineSize64(tiff);
        if (blockWidth_ == 0 || rowBytes_ == 0)
            throw damagedFile(page_->complaint());
        blocksAcross_ = (size_.width() + blockWidth_ - 1) / blockWidth_;
        planes_ = samples_.isPlanar && !samples_.isPlainYCbCr ? samples_.count : 1;
        // Left as it is, so that a header that claims too much touches no memory.
        const double bytes = double(rowBytes_) * blockHeight_ * double(blocksAcross_) * planes_;
        if (bytes < 4e9)
            band_.reset(new (std::nothrow) uchar[size_t(bytes)]);
        if (!band_)
            throw Error(Tr::tr("its strips or tiles are too large to decode"));
    }

    uchar* block(int plane, size_t column) const
    {
        return band_.get() + (plane * blocksAcross_ + column) * rowBytes_ * blockHeight_;
    }

    bool readBand(int top)
    {
        TIFF* tiff = page_->handle();
        if (!samples_.isTiled && !samples_.isPlanar)
            return TIFFReadScanline(tiff, block(0, 0), top) >= 0;
        if (hasBarePlanes_)
            return readBareRow(top);
        const auto bytes = tmsize_t(rowBytes_ * std::min(blockHeight_, size_.height() - top));
        for (int plane = 0; plane < planes_; ++plane) {
            for (size_t column = 0; column < blocksAcross_; ++column) {
                uchar* target = block(plane, column);
                const tmsize_t done =
                    samples_.isTiled
                        ? TIFFReadEncodedTile(
                              tiff, TIFFComputeTile(tiff, column * blockWidth_, top, 0, plane), target, bytes)
                        : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, top, plane), target, bytes);
                if (done != bytes)
                    return false;
            }
        }
        return true;
    }

    /// Such a plane is often one strip, all of which libtiff would hold.
    bool readBareRow(int y)
    {
        TIFF* tiff = page_->handle();
        const size_t skipped = y % std::max(page_->field<quint32>(TIFFTAG_ROWSPERSTRIP), 1U) * rowBytes_;
        const size_t swapped = TIFFIsByteSwapped(tiff) != 0 && samples_.bits % 8 == 0 ? samples_.bits / 8 : 1;
        for (int plane = 0; plane < planes_; ++plane) {
            const quint32 strip = TIFFComputeStrip(tiff, y, plane);
            uchar* row = block(plane, 0);
            if (skipped + rowBytes_ > TIFFGetStrileByteCount(tiff, strip) ||
                page_->window().readAt(TIFFGetStrileOffset(tiff, strip) + skipped, row, qint64(rowBytes_)) !=
                    qint64(rowBytes_))
                throw endsBeforeLastPixel();
            for (size_t at = 0; swapped > 1 && at < rowBytes_; at += swapped)
                std::reverse(row + at, row + at + swapped);
        }
        return true;
    }

    bool readYCbCrBand(int top)
    {
        TIFFRGBAImage converter = {};
        char problem[1024] = {};
        if (!TIFFRGBAImageBegin(&converter, page_->handle(), 1, problem))
            return false;
        converter.req_orientation = converter.orientation;
        converter.row_offset = top;
        const int isRead = TIFFRGBAImageGet(&converter, reinterpret_cast<quint32*>(band_.get()),
                                            size_.width(), std::min(blockHeight_, size_.height() - top));
        TIFFRGBAImageEnd(&converter);
        return isRead != 0;
    }

    double sample(int x, int row, int index) const
    {
        const uchar* bytes = block(planes_ > 1 ? index : 0, x / blockWidth_) + row * rowBytes_;
        if (samples_.isPlainYCbCr)
            return qFromUnaligned<quint32>(bytes + 4 * x) >> 8 * std::min(index, 3) & 255;
        return samples_.read(bytes, planes_ > 1 ? x % blockWidth_ : x % blockWidth_ * samples_.count + index);
    }

    /// With 1 for white.
    void readPixel(int x, int row, double* pixel) const
    {
        const double maximum = samples_.maximum();
        const int fromPalette = samples_.isPalette() ? 1 : 0;
        if (fromPalette)
            std::copy_n(&palette_[size_t(sample(x, row, 0)) * colors_], colors_, pixel);
        for (int index = fromPalette; index < samples_.count; ++index)
            pixel[index + fromPalette * (colors_ - 1)] = sample(x, row, index) / maximum;
        const double alpha = samples_.isPremultiplied ? pixel[alphaBand()] : 0;
        for (int lane = 0; lane < colors_ && alpha > 0; ++lane)
            pixel[lane] /= alpha;
        if (samples_.photometric == PHOTOMETRIC_MINISWHITE && !samples_.isCounted())
            pixel[0] = 1 - pixel[0];
    }

    std::shared_ptr<const TiffPage> page_;
    TiffSamples samples_;
    QSize size_;
    /// Both as they are after the palette.
    int colors_;
    int bits_;
    std::vector<double> palette_;
    VipsBandFormat format_ = VIPS_FORMAT_NOTSET;

    bool hasBarePlanes_ = false;
    size_t blockWidth_ = 0;
    int blockHeight_ = 0;
    size_t rowBytes_ = 0;
    size_t blocksAcross_ = 0;
    int planes_ = 1;
    std::unique_ptr<uchar[]> band_;
    int bandTop_ = -1;
};

void noteWhatTiffLoses(Picture& picture, const TiffSamples& samples)
{
    QStringList& unkept = picture.metadata.unkeptPixels;
    const QString longType = samples.isSigned() ? "int64" : "uint64";
    // The numbers are often classes, and the palette only shows them.
    if (samples.isPalette())
        unkept << Tr::tr("the numbers of its palette's colours");
    else if (samples.isLong() && picture.pixels.format() == VIPS_FORMAT_FLOAT)
        picture.noteSamplesMadeFloat(longType);
    else if (samples.isLong())
        unkept << Tr::tr("samples of type '%1'").arg(longType);
    else if (!samples.isCounted() && samples.bits > 1 && samples.bits % 8 != 0)
        picture.noteStretchedSamples(quint64(samples.maximum()));
    if (samples.isCounted() && samples.photometric == PHOTOMETRIC_MINISWHITE)
        unkept << Tr::tr("its showing of zero as white");
}

} // namespace

Picture openTiffPixels(const InputFile& input, const std::shared_ptr<const TiffPage>& page)
{
    const TiffSamples samples(*page);
    if (const auto method = page->field<quint16>(TIFFTAG_COMPRESSION); TIFFIsCODECConfigured(method) == 0)
        throw unsupportedVariant(Tr::tr("compression %1").arg(method));
    if (page->isSparse())
        throw unsupportedVariant(Tr::tr("a sparse file, with empty tiles"));
    Picture picture;
    if (samples.isReadable() && samples.isUnusual()) {
        const auto rows = std::make_shared<TiffRows>(page);
        picture.pixels =
            imageOfRows(rows->size(), rows->bands(), VIPS_FORMAT_DOUBLE, [rows](int y, void* row) {
                rows->read(y, static_cast<double*>(row));
            }).cast(rows->format());
        if (samples.isPalette())
            picture.colors = rows->colors();
        if (rows->colors() == 4)
            picture.pixels =
                picture.pixels.copy(vips::VImage::option()->set("interpretation", VIPS_INTERPRETATION_CMYK));
    } else if (samples.bits > 32 || samples.type > SAMPLEFORMAT_VOID) {
        throw unsupportedVariant(Tr::tr("%1-bit samples of format %2").arg(samples.bits).arg(samples.type));
    } else {
        picture = openWithVips("tiffload_source", input,
                               vips::VImage::option()->set("source", page->window().asSource()));
    }
    noteWhatTiffLoses(picture, samples);
    picture.alphaBand.reset();
    if (samples.bandsAfterAlpha)
        picture.alphaBand = std::max(picture.pixels.bands() - 1 - *samples.bandsAfterAlpha, 0);
    // GDAL marks colours of more than 8 bits as grey bands.
    const int beforeAlpha = picture.alphaBand.value_or(picture.pixels.bands());
    if (!picture.colors)
        picture.colors = beforeAlpha == 3 || (beforeAlpha > 3 && !samples.isGray()) ? 3 : 1;
    picture.metadata.hasUnnamedColors = samples.isGray() && picture.colors == 3;
    return picture;
}

} // namespace lw
