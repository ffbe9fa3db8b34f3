#include "app/files/file_words.h"
#include "app/files/source_file.h"
#include "app/files/video/video_clip.h"
#include "app/files/video/video_process.h"
#include "gpu/base/file_name.h"
#include "gpu/base/translation.h"

#include <QFile>

#include <mutex>

namespace lw {
namespace {

class VideoReader : public ClipReader {
public:
    VideoReader(const QString& path, FileProgress& progress) : source_(path), file_(asPath(path))
    {
        if (!file_.open(QIODevice::ReadOnly))
            throw Error(file_.errorString());
        start(progress);
    }

    const ClipInfo& info() const override { return info_; }

    LoadedImage frame(int index, FileProgress* progress, const LoadOptions& options) override
    {
        checkFrameIndex(source_.path(), info_, index);
        const std::lock_guard turn(mutex_);
        FileProgress unwatched;
        try {
            return read(index, progress ? *progress : unwatched, options);
        } catch (const Error& error) {
            throw cannotReadFrame(source_.path(), index, error.message());
        }
    }

private:
    void start(FileProgress& progress)
    {
        auto process = std::make_unique<VideoProcess>(file_.handle(), -1);
        const auto source = process->ask<SourceVideo>(DescribeInput{installedLanguage()}, progress);
        auto frames = process->ask<FrameTimes>(ListFrames(), progress);
        if (!process_) {
            info_ = {source.demuxer == "apng" ? ClipInfo::Kind::Animation : ClipInfo::Kind::Video,
                     frames.tick, std::move(frames.times), true, frames.plays};
            losses_ = frames.warnings;
        }
        process_ = std::move(process);
    }

    LoadedImage read(int index, FileProgress& progress, const LoadOptions& options)
    {
        progress.throwIfCancelled();
        // A crash costs only the frame that caused it.
        if (process_->hasEnded())
            start(progress);
        const auto decoded = process_->ask<DecodedFrame>(DecodeFrame{index, options.mayUseNvdec}, progress);

        HostImage image = {.format = decoded.format, .yuv = decoded.yuv};
        image.pixels = !image.yuv.isUsed()   ? options.allocate(image.format.byteCount())
                       : options.takesPlanes ? options.allocate(image.yuv.byteCount(image.format.size))
                                             : roomForPlanes(image.yuv.byteCount(image.format.size));
        // Not to be cancelled, since the memory may get another use as soon as this returns.
        FileProgress unwatched;
        process_->ask<Done>(CopyFrame{image.pixels}, unwatched);

        QStringList warnings = losses_;
        if (decoded.isPatched)
            warnings << Tr::tr("Frame %1 is damaged, and the decoder has patched it.").arg(index);
        if (decoded.earlierDamage >= 0)
            warnings << Tr::tr("Frame %1 is damaged, and frame %2 builds on it.")
                            .arg(decoded.earlierDamage)
                            .arg(index);
        LoadedImage loaded{options.takesPlanes ? image : withPixels(image), std::make_shared<ImageMetadata>(),
                           warnings};
        ImageMetadata& metadata = source_.sign(loaded);
        metadata.otherFrames = info_.frameCount() - 1;
        if (decoded.isPatched || !losses_.isEmpty())
            metadata.unkeptPixels << Tr::tr("its damaged frames");
        progress.setFraction(1);
        return loaded;
    }

    std::shared_ptr<SharedMemory> roomForPlanes(size_t size)
    {
        planes_ = planes_ && planes_->bytes().size() >= size ? planes_->reused() : SharedMemory::create(size);
        return planes_;
    }

    SourceFile source_;
    QFile file_;
    std::mutex mutex_;
    std::unique_ptr<VideoProcess> process_;
    ClipInfo info_;
    QStringList losses_;
    std::shared_ptr<SharedMemory> planes_;
};

} // namespace

std::unique_ptr<ClipReader> openVideo(const QString& path, FileProgress& progress)
{
    try {
        return std::make_unique<VideoReader>(path, progress);
    } catch (const Error& error) {
        throw cannotRead(path, error.message());
    }
}

} // namespace lw
