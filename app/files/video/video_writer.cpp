#include "app/files/file_words.h"
#include "app/files/video/frame_packer.h"
#include "app/files/video/video_clip.h"
#include "app/files/video/video_formats.h"
#include "app/files/video/video_process.h"
#include "app/files/write/frames_writer.h"
#include "app/files/write/output_file.h"
#include "app/files/write/output_formats.h"
#include "gpu/base/file_name.h"
#include "gpu/base/strict_save_file.h"
#include "gpu/base/translation.h"
#include "gpu/color/profiles.h"

#include <QFileInfo>

namespace lw {
namespace {

bool startsLikePng(QFile& file)
{
    return file.peek(4) == "\x89PNG";
}

class VideoWriter : public FramesWriter {
public:
    VideoWriter(const QString& target, const ClipPlan& wanted)
        : FramesWriter(target, wanted), options_(wanted.options), container_(videoContainerFor(target)),
          file_(asPath(target)),
          isOriginal_(
              isOriginalOf(asPath(target), {.source = QFileInfo(asPath(wanted.source)).canonicalFilePath()}))
    {
        checkWritable(asPath(target));
        if (isOriginal_ && options_.metadata == KeptMetadata::Usual)
            options_.metadata = KeptMetadata::All;
        if (!file_.open(QIODevice::WriteOnly))
            throw Error(file_.errorString());
        openSource();
        codec_ = videoCodecFor(container_, options_.codec, source());
        if (isOriginal_)
            checkOriginal();
        warnOfAxes();
        if (source_)
            lose(source_->unkept + (keepsMetadata() ? source_->unkeptMetadata : QStringList()));
    }

    YuvFormat planesFor(const ImageFormat& format, const ImageMetadata*) const override
    {
        const StoredVideo stored = stored_ ? *stored_ : storedVideoFor(container_, codec_, format, source());
        const bool fits = stored.yuv.isUsed() && !format.hasAlpha && !stored.format.hasAlpha &&
                          format.channels == 4 && format.furtherBands == 0 && keepsColors(stored, format) &&
                          format.depth == (stored.yuv.bits > 8 ? Depth::UInt16 : Depth::UInt8);
        return fits ? stored.turn.of(stored.yuv) : YuvFormat();
    }

private:
    QStringList write(int, const HostImage& image, ImageMetadata metadata, FileProgress& progress) override
    {
        if (!isOriginal_ && isOriginalOf(path(), metadata))
            throw Error(
                Tr::tr("it is a still, which a clip does not replace. Save the result as a new file"));
        // Or old frames would get the new file's sound.
        if (source_ && metadata.sourceModified.isValid() && metadata.sourceModified != sourceModified_)
            throw Error(Tr::tr("its source '%1' has changed since it was opened").arg(plan().source));
        if (!stored_)
            start(image.format, progress);
        encode(*stored_, image, metadata, progress); // NOLINT(bugprone-unchecked-optional-access)
        return std::exchange(warnings_, {});
    }

    QStringList commit(FileProgress& progress) override
    {
        awaitFrames(0, progress);
        // The encoder has kept the last ones back until now.
        failedFrame_ = sent_ - 1;
        lose(process_->ask<QStringList>(FinishOutput(), progress));
        failedFrame_.reset();
        progress.throwIfCancelled();
        if (!file_.commit())
            throw Error(file_.errorString());
        reportLosses(lost_, isOriginal_, warnings_);
        return warnings_;
    }

    std::optional<int> failedFrame() const override { return failedFrame_; }

    const SourceVideo* source() const { return source_ ? &*source_ : nullptr; }
    bool keepsMetadata() const { return options_.metadata != KeptMetadata::None; }

    void openSource()
    {
        QFile file(asPath(plan().source));
        const bool isOpen = QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly);
        if (!isOpen && !plan().source.isEmpty() && plan().info.kind == ClipInfo::Kind::Video)
            throw Error(Tr::tr("its source '%1' can no longer be read").arg(plan().source));
        const bool isKnown =
            isOpen && (looksLikeVideo(plan().source) ||
                       (plan().info.kind == ClipInfo::Kind::Animation && startsLikePng(file)));
        sourceModified_ = QFileInfo(file).lastModified();
        process_ = std::make_unique<VideoProcess>(isKnown ? file.handle() : -1, file_.handle());
        if (FileProgress unwatched; isKnown)
            source_ = process_->ask<SourceVideo>(DescribeInput{installedLanguage()}, unwatched);
    }

    void checkOriginal()
    {
        if (!source_ || source_->demuxer != container_.demuxer)
            throw Error(Tr::tr("it is not in the format that its name says, and its own cannot be written"));
        refuseToLeaveFramesOut();
        if (codec_ != source_->codec && options_.codec.isEmpty())
            lose({Tr::tr("its codec (%1)").arg(codecTitle(source_->codec))});
        lose(file_.lostAttributes());
    }

    void lose(const QStringList& things)
    {
        if (isOriginal_)
            refuseToLose(things);
        lost_ += things;
        lost_.removeDuplicates();
    }

    void start(const ImageFormat& first, FileProgress& progress)
    {
        const StoredVideo stored = storedVideoFor(container_, codec_, first, source());
        checkVideoSize(stored);
        if (isOriginal_ && source_)
            refuseToChangeSamples(*source_, stored, first);
        const int ownBits = source_ && source_->yuv.isUsed() ? source_->yuv.bits : 16;
        if (stored.format.depth == Depth::UInt16 && stored.yuv.isUsed() && stored.yuv.bits < ownBits)
            warnings_ << Tr::tr("Samples were reduced to %1 bits.").arg(stored.yuv.bits);
        const ClipInfo& info = plan().info;
        const bool isOfVideo = source_ && source_->demuxer != "apng";
        const Copied copied = {.isAny = source_.has_value(),
                               .hasSameTimes = isOfVideo && info.hasOwnTimes && info.tick == source_->tick,
                               .cutsStart = plan().firstSourceFrame > 0,
                               .cutsEnd = plan().leavesFramesOut,
                               .metadata = options_.metadata};
        const bool needsProfile = codec_ == "apng" && stored.format.encoding != ColorEncoding();
        lose(process_->ask<QStringList>(
            StartOutput{installedLanguage(),
                        container_.muxer,
                        stored,
                        needsProfile ? profileOf(stored.format.encoding, stored.format.isGray) : QByteArray(),
                        options_.quality,
                        options_.compression,
                        {info.tick, info.times, info.plays},
                        copied},
            progress));
        for (std::shared_ptr<SharedMemory>& slot : slots_)
            slot = SharedMemory::create(packedFrameSize(stored));
        stored_ = stored;
    }

    void refuseToChangeSamples(const SourceVideo& source, const StoredVideo& stored, const ImageFormat& first)
    {
        if (stored.yuv.isUsed() && stored.yuv.bits < source.yuv.bits)
            lose({Tr::tr("its depth")});
        if (!keepsColors(stored, first))
            lose({Tr::tr("its colour profile")});
        if (first.hasAlpha && !stored.format.hasAlpha)
            lose({Tr::tr("its alpha")});
        const QSize step = source.yuv.isUsed() ? source.yuv.chromaStep : QSize(1, 1);
        if (stored.yuv.isUsed() && !source.format.isGray &&
            pixelCount(stored.yuv.chromaStep) > pixelCount(step))
            lose({Tr::tr("its full chroma")});
    }

    void encode(const StoredVideo& stored, const HostImage& image, const ImageMetadata& metadata,
                FileProgress& progress)
    {
        checkSameSize(image.format.size, stored.format.size);
        // Some warnings tell a number that differs from frame to frame.
        if (image.format != warnedFormat_)
            warnOfSamples(stored, image, progress);
        if (isOriginal_)
            lose(metadata.unkeptPixels);
        if (keepsMetadata() && !(metadata.exif + metadata.xmp + metadata.iptc).isEmpty())
            lose({Tr::tr("its metadata")});
        awaitFrames(int(slots_.size()) - 1, progress);
        std::shared_ptr<SharedMemory>& slot = slots_[sent_ % slots_.size()];
        slot = slot->reused();
        packFrame(image, stored, options_.background, slot->bytes(), progress);
        process_->send(EncodeFrame{slot});
        ++sent_;
    }

    void warnOfSamples(const StoredVideo& stored, const HostImage& image, const FileProgress& progress)
    {
        const ImageFormat& format = stored.format;
        const bool isSameColors = keepsColors(stored, image.format);
        QStringList warnings;
        storableFormat(
            {.name = codecTitle(codec_),
             .shallowest = format.depth,
             .deepest = format.depth,
             .colors = format.isGray ? OutputFormat::Colors::Gray : OutputFormat::Colors::Rgb,
             .colorTag = isSameColors ? OutputFormat::ColorTag::Profile : OutputFormat::ColorTag::None,
             .holdsAlpha = format.hasAlpha},
            format.isGray ? withPixels(image) : image, options_, warnings, progress);
        if (!warnings.isEmpty())
            warnedFormat_ = image.format;
        warnings_ += warnings;
    }

    /// Until no more than so many are being encoded.
    void awaitFrames(int most, FileProgress& progress)
    {
        while (process_->unanswered() > most) {
            failedFrame_ = sent_ - process_->unanswered();
            process_->nextAnswer(progress);
            failedFrame_.reset();
        }
    }

    SaveOptions options_;
    const VideoContainer& container_;
    StrictSaveFile file_;
    bool isOriginal_ = false;
    std::unique_ptr<VideoProcess> process_;
    std::optional<SourceVideo> source_;
    QDateTime sourceModified_;
    QString codec_;
    std::optional<StoredVideo> stored_;
    /// The caller fills one while the others are encoded.
    std::array<std::shared_ptr<SharedMemory>, 3> slots_;
    int sent_ = 0;
    std::optional<int> failedFrame_;
    ImageFormat warnedFormat_;
    QStringList warnings_;
    QStringList lost_;
};

} // namespace

std::unique_ptr<ClipWriter> openVideoWriter(const QString& path, const ClipPlan& plan)
{
    try {
        return std::make_unique<VideoWriter>(path, plan);
    } catch (const Error& error) {
        throw cannotWrite(path, error.message());
    }
}

} // namespace lw
