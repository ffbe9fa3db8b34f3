#include "app/files/read/decoders.h"

#include <QImageReader>
#include <QtEndian>

namespace lw {
namespace {

/// libvips shows as much of a short GIF as there is, and passes over its extensions.
class GifBlocks {
public:
    /// Throws for a file that is cut.
    explicit GifBlocks(QFile& file) : file_(file)
    {
        file.seek(10);
        file.skip(2 + paletteBytes(nextByte()));
        int kind = nextByte();
        for (; kind == '!' || kind == ','; kind = nextByte()) {
            if (kind == ',') {
                file.skip(8);
                file.skip(paletteBytes(nextByte()) + 1);
            } else {
                readExtension(nextByte());
            }
            for (int length = nextByte(); length != 0; length = nextByte()) {
                if (length < 0)
                    throw delays.empty() ? endsBeforeLastPixel() : endsWithinFrame(int(delays.size()));
                file.skip(length);
            }
            if (kind == ',')
                delays.push_back(std::exchange(nextDelay_, 0));
        }
        if (kind == ';')
            trailer = file.read(64 << 20);
    }

    bool areTooManyForVips() const { return delays.size() > 4096; }

    /// In milliseconds.
    std::vector<qint64> delays;
    int plays = 1;
    QStringList unkept;
    QByteArray trailer;

private:
    static int paletteBytes(int flags) { return flags & 0x80 ? 6 << (flags & 7) : 0; }

    int nextByte()
    {
        char byte = 0;
        return file_.getChar(&byte) ? int(quint8(byte)) : -1;
    }

    void readExtension(int label)
    {
        constexpr int control = 0xf9;
        constexpr int application = 0xff;
        const QByteArray start = file_.peek(16).leftJustified(16, 0);
        const QString name = QString::fromLatin1(start.mid(1, 8));
        if (label == control) {
            nextDelay_ = 10 * qFromLittleEndian<quint16>(start.data() + 2);
        } else if (label != application) {
            unkept << Tr::tr("its comments");
        } else if (name == "NETSCAPE" || name == "ANIMEXTS") {
            const int repeats = qFromLittleEndian<quint16>(start.data() + 14);
            plays = repeats == 0 ? 0 : repeats + 1;
        } else {
            unkept << Tr::tr("an unknown block, %1").arg(name);
        }
    }

    QFile& file_;
    int nextDelay_ = 0;
};

Picture asGif(Picture picture, const GifBlocks& blocks)
{
    picture.pagesAreFrames = true;
    picture.metadata.format = "GIF";
    picture.metadata.unkeptMetadata = blocks.unkept;
    noteTrailer(picture, blocks.trailer);
    return picture;
}

/// libvips gives frames as one tall image, and builds each on those before it as its rows are fetched.
class GifFrames : public Frames {
public:
    GifFrames(const InputFile& input, const GifBlocks& blocks)
        : input_(input), first_(asGif(openWithVips(input), blocks))
    {
        std::vector<qint64> delays = blocks.delays;
        delays.resize(std::exchange(first_.pages, 1));
        info = animationOf(delays, {1, 1000}, blocks.plays);
    }

    Picture read(int index) override
    {
        const int height = first_.pixels.height();
        if (index < next_ || index >= end_) {
            const int count = std::min(info.frameCount() - index, (VIPS_MAX_COORD - 1) / height);
            tall_ = openWithVips(input_, vips::VImage::option()->set("page", index)->set("n", count)).pixels;
            start_ = index;
            end_ = index + count;
        }
        next_ = index + 1;
        Picture picture = first_;
        picture.pixels = tall_.crop(0, (index - start_) * height, tall_.width(), height);
        return picture;
    }

private:
    const InputFile& input_;
    Picture first_;
    vips::VImage tall_;
    /// The frames of the tall image, and the first of them that has not been passed.
    int start_ = 0;
    int end_ = 0;
    int next_ = 0;
};

/// Qt takes any number of frames.
class LongGif : public Frames {
public:
    LongGif(QFile& file, const GifBlocks& blocks) : file_(file), blocks_(blocks)
    {
        info = animationOf(blocks.delays, {1, 1000}, blocks.plays);
    }

    Picture read(int index) override
    {
        if (index < next_) {
            file_.seek(0);
            reader_.emplace(&file_, "gif");
            next_ = 0;
        }
        QImage image;
        for (; next_ <= index; ++next_) {
            if (!reader_->read(&image))
                throw damagedFile(reader_->errorString());
        }
        // Transparent pixels keep no colour, as with libvips.
        if (image.hasAlphaChannel())
            image.convertTo(QImage::Format_ARGB32_Premultiplied);
        return asGif(pictureOfQImages(image.size(), image, [image](int y) { return std::pair(image, y); }),
                     blocks_);
    }

private:
    QFile& file_;
    GifBlocks blocks_;
    std::optional<QImageReader> reader_;
    int next_ = INT_MAX;
};

Picture openGif(const InputFile& input)
{
    const GifBlocks blocks(input.file);
    if (!blocks.areTooManyForVips())
        return asGif(openWithVips(input), blocks);
    Picture first = LongGif(input.file, blocks).read(0);
    first.pages = int(blocks.delays.size());
    return first;
}

std::unique_ptr<Frames> openGifFrames(const InputFile& input)
{
    const GifBlocks blocks(input.file);
    if (blocks.areTooManyForVips())
        return std::make_unique<LongGif>(input.file, blocks);
    return std::make_unique<GifFrames>(input, blocks);
}

} // namespace

const Decoder gifDecoder = {
    .recognizes = [](const InputFile& input) { return input.vipsLoader.contains("gif"); },
    .open = openGif,
    .openFrames = openGifFrames};

} // namespace lw
