// BMP is read here because Qt 6.4 fills in a short file without complaint, leaves white at 248 in 16 bits,
// ignores the profile, and holds a second copy of the image.
#include "app/files/bmp_format.h"
#include "app/files/decoders.h"
#include "app/files/samples.h"

#include <QRgb>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

namespace lw {
namespace {

class BmpDecoder {
public:
    BmpDecoder(QFile& file, FileProgress& progress)
        : file_(file), progress_(progress), header_(file.peek(bmp::fileHeaderSize + bmp::fullHeaderSize)),
          headerSize_(field<quint32>(bmp::HeaderSize))
    {
        const bool isOs2 = headerSize_ == bmp::os2HeaderSize;
        const qint64 height = isOs2 ? field<quint16>(20) : field<qint32>(bmp::Height);
        size_ = checkedImageSize(isOs2 ? field<quint16>(bmp::Width) : field<qint32>(bmp::Width),
                                 std::abs(height));
        isTopDown_ = height < 0;
        bits_ = int(field<quint16>(isOs2 ? 24 : bmp::BitsPerPixel));
        method_ = optionalField(bmp::Compression);
        if (!isKnownVariant()) {
            throw Error(Tr::tr("this variant of the format cannot be decoded (%1 bits, compression %2)")
                            .arg(bits_)
                            .arg(method_));
        }
        if (bits_ <= 8)
            readPalette(isOs2 ? 3 : 4);
        else
            readMasks();
    }

    LoadedImage decode()
    {
        const bool hasRuns = method_ == bmp::Runs8 || method_ == bmp::Runs4;
        // The whole file is known to be there before any memory is taken for it.
        if (hasRuns)
            readRuns({});
        else if (field<quint32>(bmp::PixelsAt) + bmp::rowBytes(size_.width(), bits_) * size_.height() >
                 file_.size())
            throw endsBeforeLastPixel();

        const bool isDeep =
            std::any_of(masks_.begin(), masks_.end(), [](quint32 mask) { return std::popcount(mask) > 8; });
        const HostImage image = allocateDecodedImage(
            {.size = size_,
             .depth = isDeep ? Depth::UInt16 : Depth::UInt8,
             .hasAlpha = masks_[3] != 0,
             .isGray = bits_ <= 8 && std::all_of(palette_.begin(), palette_.end(), qIsGray)});
        if (hasRuns)
            readRuns(image);
        else if (isDeep)
            readRows<quint16>(image);
        else
            readRows<quint8>(image);
        return {image, std::make_shared<ImageMetadata>(readMetadata())};
    }

private:
    template <typename Field>
    qint64 field(int offset) const
    {
        if (offset + qsizetype(sizeof(Field)) > header_.size())
            throw damagedFile(Tr::tr("it ends inside its header"));
        return qFromLittleEndian<Field>(header_.data() + offset);
    }

    /// 0 where this version of the header ends before it.
    qint64 optionalField(int offset) const
    {
        return offset + 4 <= bmp::fileHeaderSize + headerSize_ ? field<quint32>(offset) : 0;
    }

    bool isMasked() const { return method_ == bmp::Masked || method_ == bmp::MaskedWithAlpha; }

    bool isKnownVariant() const
    {
        if (method_ == bmp::Plain)
            return bits_ == 24 || (bits_ <= 32 && std::has_single_bit(unsigned(bits_)));
        return isMasked() ? bits_ == 16 || bits_ == 32
                          : (method_ == bmp::Runs8 && bits_ == 8) || (method_ == bmp::Runs4 && bits_ == 4);
    }

    /// Entries that the file lacks are black.
    void readPalette(int entryBytes)
    {
        const qint64 start = bmp::fileHeaderSize + headerSize_;
        const qint64 stated = optionalField(bmp::PaletteSize);
        const qint64 room = std::max<qint64>(field<quint32>(bmp::PixelsAt) - start, 0) / entryBytes;
        file_.seek(start);
        const QByteArray bytes =
            file_.read(std::min({stated > 0 ? stated : 256, qint64(1) << bits_, room}) * entryBytes);
        for (qsizetype at = 0; at + entryBytes <= bytes.size(); at += entryBytes)
            palette_[at / entryBytes] = qRgb(bytes[at + 2], bytes[at + 1], bytes[at]);
    }

    void readMasks()
    {
        masks_ = bits_ == 16 ? std::array<quint32, 4>{0x7c00, 0x3e0, 0x1f}
                             : std::array<quint32, 4>{0xff0000, 0xff00, 0xff};
        for (int lane = 0; lane < 3 && isMasked(); ++lane)
            masks_[lane] = field<quint32>(bmp::Masks + 4 * lane);
        const int alphaField = bmp::Masks + 12;
        const quint32 alpha =
            method_ == bmp::MaskedWithAlpha ? field<quint32>(alphaField) : optionalField(alphaField);
        // Without a mask the fourth byte is padding, and usually zero.
        if (isMasked() || (bits_ == 32 && alpha == 0xff000000))
            masks_[3] = bits_ == 16 ? alpha & 0xffff : alpha;
    }

    ImageMetadata readMetadata()
    {
        ImageMetadata metadata{.pixelsPerMillimetre = QSizeF(double(optionalField(bmp::PixelsPerMetreX)),
                                                             double(optionalField(bmp::PixelsPerMetreY))) /
                                                      1000};
        if (optionalField(bmp::ColorSpace) == bmp::embeddedProfile) {
            const qint64 start = bmp::fileHeaderSize + optionalField(bmp::ProfileAt);
            if (start + optionalField(bmp::ProfileSize) > file_.size())
                throw damagedFile(Tr::tr("it ends inside its colour profile"));
            file_.seek(start);
            metadata.iccProfile = file_.read(optionalField(bmp::ProfileSize));
        }
        return metadata;
    }

    template <typename Sample>
    void store(const std::vector<Sample>& row, const HostImage& image, int y) const
    {
        progress_.reachRow(y, size_.height());
        storeRow(row.data(), image, isTopDown_ ? y : size_.height() - 1 - y);
    }

    template <typename Sample>
    void putIndexed(std::vector<Sample>& row, const HostImage& image, qint64 x, int index) const
    {
        const QRgb color = palette_[index];
        if (image.format.isGray) {
            row[x] = qRed(color);
        } else {
            row[3 * x] = qRed(color);
            row[3 * x + 1] = qGreen(color);
            row[3 * x + 2] = qBlue(color);
        }
    }

    template <typename Sample>
    Sample* putMasked(Sample* target, const uchar* bytes) const
    {
        quint32 pixel = 0;
        for (int at = 0; at < bits_ / 8; ++at)
            pixel |= quint32(bytes[at]) << 8 * at;
        for (int lane = 0; lane < (masks_[3] != 0 ? 4 : 3); ++lane) {
            const int shift = std::countr_zero(masks_[lane]) % 32;
            const quint64 maximum = std::max(masks_[lane] >> shift, 1U);
            const quint64 value = (pixel & masks_[lane]) >> shift;
            *target++ = Sample(
                maximum == fullScale<Sample> ? value : (value * fullScale<Sample> + maximum / 2) / maximum);
        }
        return target;
    }

    template <typename Sample>
    void readRows(const HostImage& image)
    {
        file_.seek(field<quint32>(bmp::PixelsAt));
        std::vector<Sample> row(4 * size_t(size_.width()));
        for (int y = 0; y < size_.height(); ++y) {
            const QByteArray stored = readBytes(bmp::rowBytes(size_.width(), bits_));
            const auto* bytes = reinterpret_cast<const uchar*>(stored.data());
            Sample* target = row.data();
            for (qint64 x = 0, bit = 0; x < size_.width(); ++x, bit += bits_) {
                if (bits_ <= 8)
                    putIndexed(row, image, x, bytes[bit / 8] >> (8 - bits_ - bit % 8) & ((1 << bits_) - 1));
                else
                    target = putMasked(target, bytes + bit / 8);
            }
            store(row, image, y);
        }
    }

    QByteArray readBytes(qint64 count)
    {
        QByteArray bytes = file_.read(count);
        if (bytes.size() != count)
            throw endsBeforeLastPixel();
        return bytes;
    }

    /// With a null image it only checks them. Pixels that the runs skip get the palette's first colour.
    void readRuns(const HostImage& image)
    {
        enum Escape { EndOfRow, EndOfImage, Jump };
        file_.seek(field<quint32>(bmp::PixelsAt));
        std::vector<quint8> indices(size_.width());
        std::vector<quint8> row(3 * indices.size());
        qint64 x = 0;
        int y = 0;
        double written = 0;
        const auto finishRows = [&](int count) {
            for (; count > 0 && y < size_.height(); --count, ++y) {
                if (image.isNull())
                    continue;
                for (int at = 0; at < size_.width(); ++at)
                    putIndexed(row, image, at, std::exchange(indices[at], 0));
                store(row, image, y);
            }
        };
        const auto put = [&](int count, const QByteArray& bytes) {
            written += count;
            for (int at = 0; at < count && x < size_.width(); ++at, ++x) {
                const auto byte = quint8(bytes[at * bits_ / 8 % bytes.size()]);
                indices[x] = bits_ == 8 ? byte : at % 2 == 0 ? byte >> 4 : byte & 15;
            }
        };
        while (y < size_.height()) {
            progress_.throwIfCancelled();
            const QByteArray code = readBytes(2);
            const auto operand = quint8(code[1]);
            if (code[0] != 0) {
                put(quint8(code[0]), code.right(1));
            } else if (operand == Jump) {
                const QByteArray distance = readBytes(2);
                x += quint8(distance[0]);
                finishRows(quint8(distance[1]));
            } else if (operand == EndOfRow || operand == EndOfImage) {
                x = 0;
                finishRows(operand == EndOfRow ? 1 : size_.height());
            } else {
                put(operand, readBytes((operand * bits_ + 15) / 16 * 2));
            }
        }
        // Skipping is allowed, but a huge image that is nearly all skipped has a wrong header.
        if (isLargeImage(size_) && written < double(pixelCount(size_)) / 16)
            throw endsBeforeLastPixel();
    }

    QFile& file_;
    FileProgress& progress_;
    QByteArray header_;
    qint64 headerSize_;
    QSize size_;
    bool isTopDown_ = false;
    int bits_ = 0;
    qint64 method_ = bmp::Plain;
    std::array<QRgb, 256> palette_ = {};
    std::array<quint32, 4> masks_ = {};
};

} // namespace

std::optional<LoadedImage> decodeBmp(QFile& file, FileProgress& progress)
{
    // The high bytes of the header's length tell a bitmap from text that starts with these letters.
    const QByteArray start = file.peek(18);
    if (!start.startsWith("BM") || start.mid(15) != QByteArray(3, 0))
        return std::nullopt;
    return BmpDecoder(file, progress).decode();
}

} // namespace lw
