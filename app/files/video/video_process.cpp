#include "app/files/video/video_process.h"

#include "app/files/video/video_clip.h"

#include <QFile>

#include <sys/wait.h>

namespace lw {
namespace {

Error ffmpegIsMissing(const QString& cause)
{
    return Error(Tr::tr("video and animated PNG need FFmpeg, and %1. Install libavformat-dev, libavcodec-dev "
                        "and libswscale-dev, and build Lampwork again")
                     .arg(cause));
}

} // namespace

VideoProcess::VideoProcess(int input, int output)
{
    QFile nothing("/dev/null");
    if (!nothing.open(QIODevice::ReadOnly))
        throw Error(nothing.errorString());
    try {
        process_ = std::make_unique<HelperProcess>(
            "lampwork-video",
            std::vector{input < 0 ? nothing.handle() : input, output < 0 ? nothing.handle() : output});
    } catch (const Error& error) {
        throw ffmpegIsMissing(error.message());
    }
}

void VideoProcess::send(const VideoRequest& request)
{
    try {
        sendValue(process_->socket(), request);
        ++unanswered_;
    } catch (const BrokenConnection&) {
        throw ended();
    }
}

VideoAnswer VideoProcess::nextAnswer(FileProgress& progress)
{
    VideoAnswer answer = receive(progress);
    if (const auto* cause = std::get_if<QString>(&answer))
        throw Error(*cause);
    return answer;
}

VideoAnswer VideoProcess::receive(FileProgress& progress)
{
    try {
        for (;;) {
            process_->awaitMessage(progress);
            auto answer = receiveValue<VideoAnswer>(process_->socket());
            if (const auto* fraction = std::get_if<double>(&answer)) {
                progress.setFraction(*fraction);
            } else {
                --unanswered_;
                return answer;
            }
        }
    } catch (const BrokenConnection&) {
        throw ended();
    }
}

Error VideoProcess::ended()
{
    constexpr int loaderFailure = 127;
    hasEnded_ = true;
    const int status = process_->end();
    if (WIFSIGNALED(status))
        return Error(Tr::tr("FFmpeg crashed (%1)").arg(strsignal(WTERMSIG(status))));
    if (WEXITSTATUS(status) == loaderFailure)
        return ffmpegIsMissing(Tr::tr("its libraries could not be loaded"));
    return Error(Tr::tr("FFmpeg ended with status %1").arg(WEXITSTATUS(status)));
}

VideoSupport surveyVideoSupport()
{
    try {
        FileProgress unwatched;
        const auto survey = VideoProcess(-1, -1).ask<Survey>(AskSurvey(), unwatched);
        return {{}, survey.version, survey.codecs, survey.hasNvdec};
    } catch (const Error& error) {
        return {error.message()};
    }
}

bool hasVideoSupport()
{
    static const bool works = surveyVideoSupport().problem.isEmpty();
    return works;
}

} // namespace lw
