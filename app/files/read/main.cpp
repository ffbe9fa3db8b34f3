// lampwork-decoder reads image files for its parent, one after another, until its socket closes.
#include "app/files/decoder_messages.h"
#include "app/files/read/decode_file.h"
#include "gpu/base/translation.h"

#include <QImageReader>

#include <clocale>
#include <malloc.h>

namespace lw {
namespace {

bool answerTo(const RecognizeRequest& request)
{
    return isOfKnownFormat(request.path);
}

DecoderNews answerTo(const DecodeRequest& request)
{
    if (request.language != installedLanguage())
        installTranslations(request.language);
    double reported = 0;
    const PixelSink sink = {
        [](const ImageFormat& format) {
            sendValue<DecoderNews>(helperSocket, format);
            return HostImage{format, receiveValue<std::shared_ptr<SharedMemory>>(helperSocket)};
        },
        [&](double fraction) {
            if (std::abs(fraction - reported) >= 0.02)
                sendValue<DecoderNews>(helperSocket, reported = fraction);
        },
        request.jpegForm,
        [](const PlainJpeg& jpeg, int orientation) {
            sendValue<DecoderNews>(helperSocket, JpegForDevice{jpeg.bytes, jpeg.chromaStep, orientation});
        }};
    try {
        const LoadedImage loaded = decodeImageFile(request.path, sink);
        return DecodedFile{loaded.image.format.hasAlpha, *loaded.metadata, loaded.warnings};
    } catch (const Error& error) {
        return error.message();
    }
}

} // namespace
} // namespace lw

int main(int argc, char** argv)
{
    lw::serveParent();
    const QCoreApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    if (VIPS_INIT("lampwork") != 0)
        return 1;
    // The cache goes by a file's name, and so would serve its old content.
    vips_cache_set_max(0);
    // Qt's own limit is 256 MB.
    QImageReader::setAllocationLimit(0);
    try {
        for (;;) {
            std::visit([](const auto& request) { lw::sendValue(lw::helperSocket, lw::answerTo(request)); },
                       lw::receiveValue<lw::DecoderRequest>(lw::helperSocket));
            malloc_trim(0);
        }
    } catch (const lw::BrokenConnection&) {
        _exit(0);
    }
}
