#include "app/files/read/decoders.h"

namespace lw {
namespace {

/// libvips shows as much of a short GIF as there is, and passes over its extensions. Gives the names of those
/// that say more than how it is played.
QStringList checkGifBlocks(QFile& file)
{
    const auto nextByte = [&] {
        char byte = 0;
        return file.getChar(&byte) ? int(quint8(byte)) : -1;
    };
    const auto paletteBytes = [](int flags) { return flags & 0x80 ? 6 << (flags & 7) : 0; };
    constexpr int controlLabel = 0xf9;
    constexpr int applicationLabel = 0xff;
    QStringList extensions;
    file.seek(10);
    file.skip(2 + paletteBytes(nextByte()));
    for (int frame = 0, kind = nextByte(); kind == '!' || kind == ','; kind = nextByte()) {
        if (kind == ',') {
            file.skip(8);
            file.skip(paletteBytes(nextByte()) + 1);
        } else if (const int label = nextByte(); label == applicationLabel) {
            if (const QString name = QString::fromLatin1(file.peek(9).mid(1));
                name != "NETSCAPE" && name != "ANIMEXTS")
                extensions << Tr::tr("an unknown block, %1").arg(name);
        } else if (label != controlLabel) {
            extensions << Tr::tr("its comments");
        }
        for (int length = nextByte(); length != 0; length = nextByte()) {
            if (length < 0)
                throw frame == 0 ? endsBeforeLastPixel() : endsWithinFrame(frame);
            file.skip(length);
        }
        frame += kind == ',' ? 1 : 0;
    }
    return extensions;
}

Picture openGif(const InputFile& input)
{
    const QStringList extensions = checkGifBlocks(input.file);
    Picture picture = openWithVips(input);
    picture.pagesAreFrames = true;
    picture.metadata.format = "GIF";
    picture.metadata.unkeptMetadata = extensions;
    return picture;
}

} // namespace

const Decoder gifDecoder = {
    .recognizes = [](const InputFile& input) { return input.vipsLoader.contains("gif"); },
    .open = openGif,
    .openFrames = [](const InputFile& input) { return openVipsAnimation(input, openGif(input)); }};

} // namespace lw
