// lampwork-decoder reads image files for its parent, one after another, until its socket closes.
#include "app/files/decoder_messages.h"
#include "app/files/read/decode_file.h"
#include "gpu/base/translation.h"

#include <QImageReader>

#include <clocale>
#include <malloc.h>

namespace lw {
namespace {

void speak(const QString& language)
{
    if (language != installedLanguage())
        installTranslations(language);
}

DecoderNews decodeForParent(JpegForm jpegForm, const std::function<LoadedImage(const PixelSink&)>& decode)
{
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
        jpegForm,
        [](const PlainJpeg& jpeg, int orientation) {
            sendValue<DecoderNews>(helperSocket, JpegForDevice{jpeg.bytes, jpeg.chromaStep, orientation});
        }};
    try {
        const LoadedImage loaded = decode(sink);
        return DecodedFile{loaded.image.format.hasAlpha, *loaded.metadata, loaded.warnings};
    } catch (const Error& error) {
        return error.message();
    }
}

class Answers {
public:
    static bool to(const RecognizeRequest& request) { return isOfKnownFormat(request.path); }

    static DecoderNews to(const DecodeRequest& request)
    {
        speak(request.language);
        return decodeForParent(request.jpegForm,
                               [&](const PixelSink& sink) { return decodeImageFile(request.path, sink); });
    }

    DecoderNews to(const OpenFramesRequest& request)
    {
        speak(request.language);
        try {
            file_ = std::make_unique<FileOfFrames>(request.path);
        } catch (const Error& error) {
            return error.message();
        }
        OpenedFrames opened = file_->opened();
        if (opened.info.frameCount() == 1)
            file_.reset();
        return opened;
    }

    DecoderNews to(const DecodeFrameRequest& request)
    {
        return decodeForParent(JpegForm::Pixels,
                               [&](const PixelSink& sink) { return file_->decode(request.index, sink); });
    }

    bool to(const CloseFramesRequest&) { return std::exchange(file_, nullptr) != nullptr; }

private:
    std::unique_ptr<FileOfFrames> file_;
};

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
    lw::Answers answers;
    try {
        for (;;) {
            std::visit([&](const auto& request) { lw::sendValue(lw::helperSocket, answers.to(request)); },
                       lw::receiveValue<lw::DecoderRequest>(lw::helperSocket));
            malloc_trim(0);
        }
    } catch (const lw::BrokenConnection&) {
        _exit(0);
    }
}
