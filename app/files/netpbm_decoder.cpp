// PNM and PFM are read here because libvips 8.14 turns PFM upside down and ignores PNM's maximum value.
#include "app/files/decoders.h"
#include "app/files/samples.h"

#include <QtEndian>

#include <cmath>
#include <vector>

namespace lw {
namespace {

bool isNetpbmSpace(char letter)
{
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

class NetpbmDecoder {
public:
    /// `kind` is the letter after the P.
    NetpbmDecoder(QFile& file, char kind)
        : file_(file), isText_(kind >= '1' && kind <= '3'), isBitmap_(kind == '1' || kind == '4'),
          isFloat_(kind == 'f' || kind == 'F'), isPam_(kind == '7'),
          channels_(kind == '3' || kind == '6' || kind == 'F' ? 3 : 1)
    {
    }

    HostImage decode(FileProgress& progress)
    {
        const ImageFormat format = readHeader();
        const qint64 rowSamples = qint64(format.size.width()) * channels_;
        // In text, one letter a sample is the least.
        rowBytes_ = isText_     ? rowSamples
                    : isBitmap_ ? (rowSamples + 7) / 8
                                : rowSamples * bytesPerSample(format.depth);
        if (file_.bytesAvailable() < rowBytes_ * format.size.height())
            throw endsBeforeLastPixel();

        const HostImage image = allocateDecodedImage(format);
        withSampleType(format.depth, [&]<typename Sample>(Sample) {
            std::vector<Sample> row(rowSamples);
            const int height = format.size.height();
            for (int y = 0; y < height; ++y) {
                progress.reachRow(y, height);
                readRow(row);
                storeRow(row.data(), image, isFloat_ ? height - 1 - y : y);
            }
        });
        return image;
    }

private:
    /// PAM names its fields, and may have alpha.
    QSize readPamFields()
    {
        qint64 width = 0;
        qint64 height = 0;
        qint64 depth = 0;
        bool isCmyk = false;
        for (QByteArray word = readWord(); word != "ENDHDR"; word = readWord()) {
            if (word == "WIDTH")
                width = readNumber();
            else if (word == "HEIGHT")
                height = readNumber();
            else if (word == "DEPTH")
                depth = readNumber();
            else if (word == "MAXVAL")
                maximum_ = readNumber();
            isCmyk |= word.startsWith("CMYK");
        }
        if (depth < 1 || depth > 4 || isCmyk)
            throw Error(
                Tr::tr("this variant of the format cannot be decoded (its channels are not grey or RGB)"));
        channels_ = int(depth);
        return checkedImageSize(width, height);
    }

    QSize readSize()
    {
        const qint64 width = readNumber();
        return checkedImageSize(width, readNumber());
    }

    ImageFormat readHeader()
    {
        file_.seek(2);
        const QSize size = isPam_ ? readPamFields() : readSize();
        if (isFloat_) {
            const double scale = readWord().toDouble();
            if (scale == 0 || !std::isfinite(scale))
                throw damagedFile(Tr::tr("its scale is not a number other than zero"));
            isLittleEndian_ = scale < 0;
        } else if (!isBitmap_ && !isPam_) {
            maximum_ = readNumber();
        }
        if (maximum_ < 1 || maximum_ > 65535)
            throw damagedFile(Tr::tr("its maximum value is %1").arg(maximum_));
        const Depth wholeDepth = maximum_ > 255 ? Depth::UInt16 : Depth::UInt8;
        return {.size = size,
                .depth = isFloat_ ? Depth::Float32 : wholeDepth,
                .hasAlpha = channels_ % 2 == 0,
                .isGray = channels_ < 3,
                .isLinear = isFloat_};
    }

    /// A comment reads as the end of its line, and the end of the file as 0.
    char readLetter()
    {
        char letter = 0;
        if (file_.getChar(&letter) && letter == '#') {
            while (file_.getChar(&letter) && letter != '\n' && letter != '\r') {
            }
            return '\n';
        }
        return letter;
    }

    char readVisibleLetter()
    {
        char letter = readLetter();
        while (isNetpbmSpace(letter))
            letter = readLetter();
        if (letter == 0)
            throw endsBeforeLastPixel();
        return letter;
    }

    /// Also takes the one space that follows, after which a binary file's pixels start.
    QByteArray readWord()
    {
        constexpr int longestWord = 64;
        QByteArray word;
        for (char letter = readVisibleLetter();
             letter != 0 && !isNetpbmSpace(letter) && word.size() < longestWord; letter = readLetter())
            word += letter;
        return word;
    }

    qint64 readNumber()
    {
        bool ok = false;
        const qint64 number = readWord().toLongLong(&ok);
        if (!ok || number < 0)
            throw damagedFile(Tr::tr("a number was expected before byte %1").arg(file_.pos()));
        return number;
    }

    QByteArray readRowBytes()
    {
        QByteArray bytes = file_.read(rowBytes_);
        if (bytes.size() != rowBytes_)
            throw endsBeforeLastPixel();
        return bytes;
    }

    void readRow(std::vector<float>& row)
    {
        const QByteArray bytes = readRowBytes();
        if (isLittleEndian_)
            qFromLittleEndian<quint32>(bytes.data(), qsizetype(row.size()), row.data());
        else
            qFromBigEndian<quint32>(bytes.data(), qsizetype(row.size()), row.data());
    }

    template <typename Sample>
    void readRow(std::vector<Sample>& row)
    {
        if (isText_) {
            // The digits of a bitmap need no spaces between them, and its 1 is black.
            for (Sample& sample : row)
                sample = isBitmap_ ? readVisibleLetter() == '0' : Sample(std::min(readNumber(), maximum_));
        } else if (const QByteArray bytes = readRowBytes(); isBitmap_) {
            for (size_t x = 0; x < row.size(); ++x)
                row[x] = (bytes[qsizetype(x / 8)] & (0x80 >> x % 8)) == 0;
        } else {
            qFromBigEndian<Sample>(bytes.data(), qsizetype(row.size()), row.data());
        }
        if (maximum_ == fullScale<Sample>)
            return;
        for (Sample& sample : row)
            sample =
                Sample((std::min<qint64>(sample, maximum_) * fullScale<Sample> + maximum_ / 2) / maximum_);
    }

    QFile& file_;
    bool isText_;
    bool isBitmap_;
    bool isFloat_;
    bool isPam_;
    int channels_;
    bool isLittleEndian_ = false;
    qint64 maximum_ = 1;
    qint64 rowBytes_ = 0;
};

} // namespace

std::optional<LoadedImage> decodeNetpbm(QFile& file, FileProgress& progress)
{
    const QByteArray magic = file.peek(3);
    if (magic.size() < 3 || magic[0] != 'P' || !QByteArray("1234567fF").contains(magic[1]) ||
        !(isNetpbmSpace(magic[2]) || magic[2] == '#'))
        return std::nullopt;
    return LoadedImage{NetpbmDecoder(file, magic[1]).decode(progress), std::make_shared<ImageMetadata>()};
}

} // namespace lw
