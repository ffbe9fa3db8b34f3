#include "app/files/read/decoders.h"

#include <QtEndian>

#include <webp/demux.h>

namespace lw {
namespace {

/// Gives `use` each chunk's name and length, with the file at its content. Returns where the last one ends.
qint64 forEachWebpChunk(const InputFile& input, const std::function<void(const QByteArray&, qint64)>& use)
{
    QFile& file = input.file;
    const qint64 end = 8 + qint64(qFromLittleEndian<quint32>(input.start.data() + 4));
    for (qint64 at = 12; at + 8 <= std::min(end, file.size()) && file.seek(at);) {
        const QByteArray name = file.read(4);
        const qint64 length = std::min<qint64>(qFromLittleEndian<quint32>(file.read(4).data()), file.size());
        use(name, length);
        at += 8 + length + length % 2;
    }
    return end;
}

/// libwebp only says that it cannot parse such a file.
void refuseCutAnimation(const InputFile& input)
{
    int whole = 0;
    bool isAnimated = false;
    const qint64 end = forEachWebpChunk(input, [&](const QByteArray& name, qint64 length) {
        isAnimated |= name == "ANIM";
        whole += name == "ANMF" && length <= input.file.bytesAvailable() ? 1 : 0;
    });
    if (isAnimated && end > input.file.size())
        throw endsWithinFrame(whole);
}

Picture openWebp(const InputFile& input)
{
    const QByteArrayList pictureChunks = {"VP8 ", "VP8L", "VP8X", "ALPH", "ANIM", "ANMF", "ICCP"};
    refuseCutAnimation(input);
    Picture picture = openWithVips(input);
    picture.pagesAreFrames = true;
    picture.metadata.format = "WebP";
    picture.metadata.placement = {};
    QFile& file = input.file;
    const qint64 end = forEachWebpChunk(input, [&](const QByteArray& name, qint64 length) {
        if (name == "EXIF")
            picture.readTagsOfBlocks(file.read(length), {});
        else if (name == "XMP ")
            picture.readTagsOfBlocks({}, file.read(length));
        else if (!pictureChunks.contains(name))
            keepUnknownBlock(picture, {name, file.read(length)}, QString::fromLatin1(name));
    });
    if (file.seek(end))
        noteTrailer(picture, file.readAll());
    return picture;
}

/// libvips 8.14 never frees the frames that it has passed.
class WebpFrames : public Frames {
public:
    WebpFrames(QFile& file, Picture first) : first_(std::move(first))
    {
        const WebPData bytes = {file.map(0, file.size()), size_t(file.size())};
        if (!bytes.bytes)
            throw Error(file.errorString());
        decoder_.reset(WebPAnimDecoderNew(&bytes, nullptr));
        if (!decoder_)
            throw damagedFile({});
        const WebPDemuxer* chunks = WebPAnimDecoderGetDemuxer(decoder_.get());
        std::vector<qint64> delays;
        WebPIterator frame = {};
        for (int isThere = WebPDemuxGetFrame(chunks, 1, &frame); isThere != 0;
             isThere = WebPDemuxNextFrame(&frame))
            delays.push_back(frame.duration);
        WebPDemuxReleaseIterator(&frame);
        info = animationOf(delays, {1, 1000}, int(WebPDemuxGetI(chunks, WEBP_FF_LOOP_COUNT)));
        first_.pages = 1;
    }

    Picture read(int index) override
    {
        if (index + 1 < next_) {
            WebPAnimDecoderReset(decoder_.get());
            next_ = 0;
        }
        for (int end = 0; next_ <= index; ++next_) {
            if (WebPAnimDecoderGetNext(decoder_.get(), &canvas_, &end) == 0)
                throw damagedFile({});
        }
        const QSize size(first_.pixels.width(), first_.pixels.height());
        Picture picture = first_;
        picture.pixels = imageOfMemory(size, 4, VIPS_FORMAT_UCHAR, canvas_, 4 * size_t(size.width()), nullptr)
                             .extract_band(0, vips::VImage::option()->set("n", first_.pixels.bands()));
        return picture;
    }

private:
    Picture first_;
    std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder_{nullptr, WebPAnimDecoderDelete};
    /// The decoder's own, which holds the frame before the next.
    quint8* canvas_ = nullptr;
    int next_ = 0;
};

std::unique_ptr<Frames> openWebpFrames(const InputFile& input)
{
    const Picture first = openWebp(input);
    return first.pages > 1 ? std::make_unique<WebpFrames>(input.file, first) : nullptr;
}

} // namespace

const Decoder webpDecoder = {
    .recognizes = [](const InputFile& input) { return input.vipsLoader.contains("Webp"); },
    .open = openWebp,
    .openFrames = openWebpFrames};

} // namespace lw
