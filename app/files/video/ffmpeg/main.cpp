// lampwork-video reads or writes one video for its parent, until its socket closes.
#include "app/files/video/ffmpeg/complaints.h"
#include "app/files/video/ffmpeg/frame_reader.h"
#include "app/files/video/ffmpeg/frame_writer.h"
#include "gpu/base/translation.h"

#include <clocale>
#include <csignal>
#include <deque>
#include <poll.h>

namespace lw {
namespace {

bool hasNoRequest()
{
    pollfd socket = {helperSocket, POLLIN, 0};
    return poll(&socket, 1, 0) <= 0;
}

void speak(const QString& language)
{
    if (language != installedLanguage())
        installTranslations(language);
}

class VideoServer {
public:
    void serve(const VideoRequest& request)
    {
        const VideoAnswer answer = answerOrCause(request);
        sendValue(helperSocket, answer);
        try {
            if (std::holds_alternative<CopyFrame>(request) && std::holds_alternative<Done>(answer))
                reader_->readAhead();
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): it comes again if that frame is asked for.
        }
    }

private:
    VideoAnswer answerOrCause(const VideoRequest& request)
    {
        av::takeLastComplaint();
        try {
            return std::visit([&](const auto& each) -> VideoAnswer { return answerTo(each); }, request);
        } catch (const BrokenConnection&) {
            throw;
        } catch (const std::exception& error) {
            return QString::fromUtf8(error.what());
        }
    }

    static Survey answerTo(AskSurvey) { return {av_version_info(), writableCodecs(), Nvdec::isInstalled()}; }

    SourceVideo answerTo(const DescribeInput& request)
    {
        speak(request.language);
        reader_ = std::make_unique<FrameReader>();
        return reader_->source();
    }

    FrameTimes answerTo(ListFrames)
    {
        double reported = 0;
        return reader_->listFrames([&](double fraction) {
            if (std::abs(fraction - reported) >= 0.02)
                sendValue<VideoAnswer>(helperSocket, reported = fraction);
        });
    }

    DecodedFrame answerTo(DecodeFrame request) { return reader_->decode(request, hasNoRequest); }

    Done answerTo(const CopyFrame& request)
    {
        keepMapped(*request.target);
        request.target->expectWrites();
        reader_->copyTo(request.target->bytes());
        return {};
    }

    QStringList answerTo(const StartOutput& request)
    {
        speak(request.language);
        const std::unique_ptr<FrameReader> reader = std::move(reader_);
        writer_ = request.copied.isAny
                      ? std::make_unique<FrameWriter>(request, &reader->source(), &reader->firstFrame())
                      : std::make_unique<FrameWriter>(request, nullptr, nullptr);
        return writer_->takeLosses();
    }

    Done answerTo(const EncodeFrame& request)
    {
        keepMapped(*request.source);
        writer_->add(request.source->bytes());
        return {};
    }

    QStringList answerTo(FinishOutput)
    {
        writer_->finish();
        return writer_->takeLosses();
    }

    /// Pages that have been reused will come again.
    void keepMapped(const SharedMemory& memory)
    {
        constexpr size_t mostMappings = 16;
        if (memory.id() == memory.firstId() || std::ranges::count(mappings_, memory.mapping()) > 0)
            return;
        mappings_.push_back(memory.mapping());
        if (mappings_.size() > mostMappings)
            mappings_.pop_front();
    }

    std::unique_ptr<FrameReader> reader_;
    std::unique_ptr<FrameWriter> writer_;
    std::deque<std::shared_ptr<const void>> mappings_;
};

} // namespace
} // namespace lw

int main(int argc, char** argv)
{
    lw::serveParent();
    // A limit on the size of files is then an error like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    const QCoreApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    lw::av::listenForComplaints();
    lw::VideoServer server;
    try {
        for (;;)
            server.serve(lw::receiveValue<lw::VideoRequest>(lw::helperSocket));
    } catch (const lw::BrokenConnection&) {
        _exit(0);
    }
}
