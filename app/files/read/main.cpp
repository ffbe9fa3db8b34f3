// lampwork-decoder reads image files for its parent, one after another, until its socket closes.
#include "app/files/decoder_messages.h"
#include "app/files/read/decode_file.h"
#include "gpu/base/translation.h"

#include <QImageReader>

#include <clocale>
#include <csignal>
#include <malloc.h>
#include <poll.h>
#include <thread>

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
            sendValue<DecoderNews>(decoderSocket, format);
            return HostImage{format, receiveValue<std::shared_ptr<SharedMemory>>(decoderSocket)};
        },
        [&](double fraction) {
            if (std::abs(fraction - reported) >= 0.02)
                sendValue<DecoderNews>(decoderSocket, reported = fraction);
        },
        request.jpegForm,
        [](const PlainJpeg& jpeg, int orientation) {
            sendValue<DecoderNews>(decoderSocket, JpegForDevice{jpeg.bytes, jpeg.chromaStep, orientation});
        }};
    try {
        const LoadedImage loaded = decodeImageFile(request.path, sink);
        return DecodedFile{loaded.image.format.hasAlpha, *loaded.metadata, loaded.warnings};
    } catch (const Error& error) {
        return error.message();
    }
}

/// Also in the middle of a library's long or endless work.
void endWithParent()
{
    pollfd socket = {decoderSocket, POLLRDHUP, 0};
    while (poll(&socket, 1, -1) < 0) {
    }
    _exit(0);
}

} // namespace
} // namespace lw

int main(int argc, char** argv)
{
    // Ctrl+C is for the parent to answer.
    std::signal(SIGINT, SIG_IGN);
    const QCoreApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    if (VIPS_INIT("lampwork") != 0)
        return 1;
    // The cache goes by a file's name, and so would serve its old content.
    vips_cache_set_max(0);
    // Qt's own limit is 256 MB.
    QImageReader::setAllocationLimit(0);
    std::thread(lw::endWithParent).detach();
    try {
        for (;;) {
            std::visit([](const auto& request) { lw::sendValue(lw::decoderSocket, lw::answerTo(request)); },
                       lw::receiveValue<lw::DecoderRequest>(lw::decoderSocket));
            malloc_trim(0);
        }
    } catch (const lw::BrokenConnection&) {
        _exit(0);
    }
}
