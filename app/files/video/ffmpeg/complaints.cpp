#include "app/files/video/ffmpeg/complaints.h"

#include "app/files/video/ffmpeg/libav.h"

#include <mutex>
#include <set>

namespace lw::av {
namespace {

std::mutex complaintsMutex;
QString lastComplaint;
std::atomic<bool> hasContainerComplaint = false;
std::set<qint64> patchedFrames;
/// Each of a decoder's threads works on a frame of its own.
thread_local qint64 frameAtWork = AV_NOPTS_VALUE;

/// Decoders also report errors in sound files, as after a seek, and with threads a frame's own flags get
/// lost.
bool tellsOfPatch(const char* format)
{
    return std::ranges::any_of(
        std::array{"concealing", "slice CRC mismatch", "Error parsing NAL unit", "outside the valid range"},
        [&](const char* words) { return std::strstr(format, words) != nullptr; });
}

void hear(void* speaker, int level, const char* format, va_list arguments)
{
    if (level > AV_LOG_INFO)
        return;
    const std::lock_guard lock(complaintsMutex);
    if (tellsOfPatch(format))
        patchedFrames.insert(frameAtWork);
    if (level > AV_LOG_ERROR)
        return;
    if (speaker && *static_cast<const AVClass**>(speaker) == avformat_get_class())
        hasContainerComplaint = true;
    std::array<char, 256> text = {};
    std::vsnprintf(text.data(), text.size(), format, arguments);
    lastComplaint = QString::fromUtf8(text.data()).simplified();
}

} // namespace

void listenForComplaints()
{
    av_log_set_callback(hear);
}

QString takeLastComplaint()
{
    const std::lock_guard lock(complaintsMutex);
    return std::exchange(lastComplaint, {});
}

bool takeContainerComplaint()
{
    return hasContainerComplaint.exchange(false);
}

void watchForPatches(AVCodecContext& decoder)
{
    decoder.get_buffer2 = [](AVCodecContext* context, AVFrame* frame, int flags) {
        frameAtWork = frame->pts;
        return avcodec_default_get_buffer2(context, frame, flags);
    };
#if LIBAVCODEC_VERSION_MAJOR < 60
    QT_IGNORE_DEPRECATIONS(decoder.thread_safe_callbacks = 1;)
#endif
}

bool wasPatched(qint64 pts)
{
    const std::lock_guard lock(complaintsMutex);
    return patchedFrames.contains(pts);
}

} // namespace lw::av
