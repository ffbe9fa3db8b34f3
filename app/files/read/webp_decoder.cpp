#include "app/files/read/decoders.h"

#include <QtEndian>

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

} // namespace

const Decoder webpDecoder = {
    .recognizes = [](const InputFile& input) { return input.vipsLoader.contains("Webp"); },
    .open = openWebp,
    .openFrames = [](const InputFile& input) { return openVipsAnimation(input, openWebp(input)); }};

} // namespace lw
