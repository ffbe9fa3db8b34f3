#include "app/files/video/ffmpeg/nvdec.h"

#include <QLibrary>

extern "C" {
#include <libavutil/hwcontext.h>
}

namespace lw {
namespace {

bool isDeep(const AVFrame& frame)
{
    return frame.format == AV_PIX_FMT_YUV420P10;
}

bool suits(const SourceVideo& video, const AVFrame& first)
{
    // The CPU decodes smaller frames in less time than they take to fetch.
    constexpr int fewestPixels = 1'000'000;
    return QStringList{"h264", "h265", "vp9"}.contains(video.codec) &&
           QList<int>{AV_PIX_FMT_YUV420P, AV_PIX_FMT_YUVJ420P, AV_PIX_FMT_YUV420P10}.contains(first.format) &&
           first.width % 2 == 0 && first.height % 2 == 0 && first.width * first.height >= fewestPixels;
}

template <typename Sample, int shift, int step>
void copyPlane(const AVFrame& paired, int index, AVFrame& planes)
{
    const int from = std::min(index, 1);
    const int width = planes.width / step;
    for (ptrdiff_t y = 0; y < planes.height / step; ++y) {
        const auto* line = reinterpret_cast<const Sample*>(paired.data[from] + y * paired.linesize[from]);
        auto* row = reinterpret_cast<Sample*>(planes.data[index] + y * planes.linesize[index]);
        for (int x = 0; x < width; ++x)
            row[x] = line[step * x + index / 2] >> shift;
    }
}

template <typename Sample, int shift>
void copyPlanes(const AVFrame& paired, AVFrame& planes)
{
    copyPlane<Sample, shift, 1>(paired, 0, planes);
    copyPlane<Sample, shift, 2>(paired, 1, planes);
    copyPlane<Sample, shift, 2>(paired, 2, planes);
}

} // namespace

bool Nvdec::isInstalled()
{
    return qgetenv("LAMPWORK_NVDEC") != "off" &&
           av_hwdevice_find_type_by_name("cuda") != AV_HWDEVICE_TYPE_NONE && QLibrary("nvcuvid", 1).load();
}

std::unique_ptr<Nvdec> Nvdec::startFor(const SourceVideo& video, const AVFrame& first)
{
    AVBufferRef* device = nullptr;
    if (!suits(video, first) || !isInstalled() ||
        av_hwdevice_ctx_create(&device, AV_HWDEVICE_TYPE_CUDA, nullptr, nullptr, 0) < 0)
        return nullptr;
    return std::make_unique<Nvdec>(av::own(device), first);
}

Nvdec::Nvdec(av::Owned<AVBufferRef> device, const AVFrame& first)
    : device_(std::move(device)),
      paired_(av::frameOf(isDeep(first) ? AV_PIX_FMT_P010 : AV_PIX_FMT_NV12, {first.width, first.height})),
      planes_(av::frameOf(AVPixelFormat(first.format), {first.width, first.height}))
{
}

void Nvdec::attachTo(AVCodecContext& decoder) const
{
    decoder.hw_device_ctx = av::own(av_buffer_ref(device_.get())).release();
    // Enough to keep the card busy. Each takes one of its 32 surfaces.
    decoder.thread_count = 3;
}

bool Nvdec::download(AVFrame& frame)
{
    if (frame.data[0] == planes_->data[0])
        return true;
    if (frame.format != AV_PIX_FMT_CUDA || frame.width != planes_->width || frame.height != planes_->height ||
        frame.crop_left + frame.crop_top > 0 ||
        reinterpret_cast<const AVHWFramesContext*>(frame.hw_frames_ctx->data)->sw_format != paired_->format ||
        av_hwframe_transfer_data(paired_.get(), &frame, 0) < 0)
        return false;
    (isDeep(*planes_) ? copyPlanes<quint16, 6> : copyPlanes<quint8, 0>)(*paired_, *planes_);
    const av::Owned<AVFrame> fetched = av::own(av_frame_clone(planes_.get()));
    av::check(av_frame_copy_props(fetched.get(), &frame));
    av_frame_unref(&frame);
    av_frame_move_ref(&frame, fetched.get());
    return true;
}

} // namespace lw
