#include "app/files/read/decode_file.h"

#include <QRegularExpression>

namespace lw {
namespace {

/// A library's first complaint, on one line and without the name of the operation.
QString complaintIn(const std::exception& error, const InputFile& input)
{
    static const QRegularExpression origin(
        R"(^(\S+: )+(libMagick error: )?|^.*"\. |\.? `.*' @ .*| `.*': .* @ .*|\.$)");
    const QString complaint = QString::fromUtf8(error.what()).section('\n', 0, 0).trimmed().remove(origin);
    // libvips appends every error to one buffer for the whole process.
    vips_error_clear();
    return QString(complaint).replace(input.path, input.file.fileName());
}

InputFile opened(QFile& file)
{
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    if (file.size() == 0)
        throw Error(Tr::tr("the file is empty"));
    const QByteArray path = "/proc/self/fd/" + QByteArray::number(file.handle());
    InputFile input{file, path, file.peek(256)};
    // To tell a TIFF from a microscope's slide, libvips would read and hold all its directories.
    if (!tiffDecoder.recognizes(input))
        input.vipsLoader = vips_foreign_find_load(path.data());
    vips_error_clear();
    return input;
}

/// Null for a file of no known format.
const Decoder* decoderFor(const InputFile& input)
{
    // Most cameras' files look like TIFF, and LibRaw knows some by their length alone, so its turn comes
    // after the formats with a signature of their own.
    for (const Decoder* decoder :
         {&jpegDecoder, &pngDecoder, &webpDecoder, &gifDecoder, &netpbmDecoder, &pfmDecoder, &npyDecoder,
          &bmpDecoder, &exrDecoder, &avifFileDecoder, &heifDecoder, &jpegXlDecoder, &jpeg2000Decoder,
          &rawDecoder, &tiffDecoder, &vipsDecoder, &qtDecoder}) {
        const bool isRecognized = decoder->recognizes(input);
        input.file.seek(0);
        if (isRecognized)
            return decoder;
    }
    return nullptr;
}

const Decoder& knownDecoderFor(const InputFile& input)
{
    const Decoder* decoder = decoderFor(input);
    if (!decoder)
        throw Error(Tr::tr("it is not an image in any known format"));
    return *decoder;
}

LoadedImage decodeWith(const std::function<Picture()>& open, bool streams, const InputFile& input,
                       const PixelSink& sink)
{
    // Few pictures compress this well. Where the header is wrong, the data runs out early in a trial, before
    // memory or disk is taken for the pixels.
    constexpr qint64 suspectPixelsPerByte = 64;
    Picture picture = open();
    const QSize size = checkedImageSize(picture.pixels.width(), picture.pixels.height());
    const int bands = picture.pixels.bands();
    const qint64 rowWeight = qint64(size.width()) * ((bands + 3) / 4);
    const qint64 plausibleRows = suspectPixelsPerByte * input.file.size() / rowWeight;
    if (isLargeImage(size, bands) && size.height() > plausibleRows && streams) {
        forEachRow(picture.pixels, int(plausibleRows / 4 + 1), [](int, const void*) {});
        picture = open();
    }
    return conformed(std::move(picture), sink);
}

/// Turns a library's exceptions into Errors. Gives a warning where it took a second attempt.
QStringList attempt(InputFile& input, const std::function<void()>& work)
{
    // Only failing on every warning catches all damage, but many a sound JPEG causes one of these.
    static const QRegularExpression quirk("extraneous bytes before marker|unknown JFIF revision|Invalid SOS");
    input.forgivesWarnings = false;
    for (QStringList flaws;; input.forgivesWarnings = true) {
        try {
            work();
            return flaws;
        } catch (const Error&) {
            throw;
        } catch (const std::bad_alloc&) {
            throw Error(qt_error_string(ENOMEM));
        } catch (const std::exception& error) {
            const QString complaint = complaintIn(error, input);
            if (input.forgivesWarnings || !complaint.contains(quirk))
                throw failureSaying(complaint);
            flaws << Tr::tr("The file was read despite a flaw (%1).").arg(complaint);
        }
    }
}

LoadedImage decodePicture(const std::function<Picture()>& open, bool streams, InputFile& input,
                          const PixelSink& sink)
{
    LoadedImage loaded;
    const QStringList flaws = attempt(input, [&] { loaded = decodeWith(open, streams, input, sink); });
    loaded.warnings += flaws;
    return loaded;
}

} // namespace

LoadedImage decodeImageFile(const QString& path, const PixelSink& sink)
{
    QFile file(path);
    InputFile input = opened(file);
    input.wantsPlainJpeg = sink.jpegForm != JpegForm::Pixels;
    const Decoder& decoder = knownDecoderFor(input);
    return decodePicture([&] { return decoder.open(input); }, decoder.streams, input, sink);
}

FileOfFrames::FileOfFrames(const QString& path) : file_(path), input_(lw::opened(file_))
{
    const Decoder& decoder = knownDecoderFor(input_);
    isAnimatedPng_ = &decoder == &pngDecoder && isAnimatedPng(input_);
    streams_ = decoder.streams;
    if (decoder.openFrames)
        attempt(input_, [&] { frames_ = decoder.openFrames(input_); });
    if (frames_ && frames_->info.frameCount() < 2)
        frames_.reset();
}

OpenedFrames FileOfFrames::opened() const
{
    return frames_ ? OpenedFrames{frames_->info, frames_->stack}
                   : OpenedFrames{.info = ClipInfo(), .isAnimatedPng = isAnimatedPng_};
}

LoadedImage FileOfFrames::decode(int index, const PixelSink& sink)
{
    return decodePicture([&] { return frames_->read(index); }, streams_, input_, sink);
}

bool isOfKnownFormat(const QString& path)
{
    try {
        QFile file(path);
        return decoderFor(opened(file)) != nullptr;
    } catch (const Error&) {
        return true;
    }
}

} // namespace lw
