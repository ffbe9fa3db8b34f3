#include "app/files/file_words.h"
#include "app/files/video/frame_packer.h"
#include "app/files/video/video_clip.h"
#include "app/files/video/video_formats.h"
#include "app/files/video/video_process.h"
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

class VideoWriter : public ClipWriter {
public:
    VideoWriter(const QString& path, const ClipPlan& plan)
        : path_(path), plan_(plan), container_(videoContainerFor(path)), file_(asPath(path))
    {
        const QFileInfo target(asPath(path));
        checkWritable(target.filePath());
        isOriginal_ = target.exists() &&
                      target.canonicalFilePath() == QFileInfo(asPath(plan.source)).canonicalFilePath();
        if (isOriginal_ && plan_.options.metadata == KeptMetadata::Usual)
            plan_.options.metadata = KeptMetadata::All;
        if (!file_.open(QIODevice::WriteOnly))
            throw Error(file_.errorString());
        openSource();
        codec_ = videoCodecFor(container_, plan.options.codec, source());
        if (isOriginal_)
            checkOriginal();
        if (plan.info.axes.size() > 1)
            lose({Tr::tr("its axes (only TIFF holds them)")});
        if (source_)
            lose(source_->unkept + (keepsMetadata() ? source_->unkeptMetadata : QStringList()));
    }

    YuvFormat planesFor(const ImageFormat& format) const override
    {
        const StoredVideo stored = stored_ ? *stored_ : storedVideoFor(container_, codec_, format, source());
        const bool fits = stored.yuv.isUsed() && !format.hasAlpha && !stored.format.hasAlpha &&
                          format.channels == 4 && format.furtherBands == 0 && keepsColors(stored, format) &&
                          format.depth == (stored.yuv.bits > 8 ? Depth::UInt16 : Depth::UInt8);
        return fits ? stored.turn.of(stored.yuv) : YuvFormat();
    }

    void add(const HostImage& image, const ImageMetadata* metadata, FileProgress& progress) override
    {
        try {
            progress.throwIfCancelled();
            if (added_ == plan_.info.frameCount())
                throw Error(Tr::tr("its frames are 0 to %1").arg(added_ - 1));
            if (!stored_)
                start(image.format, progress);
            encode(*stored_, image, metadata, progress); // NOLINT(bugprone-unchecked-optional-access)
        } catch (const Error& error) {
            hasFailed_ = true;
            throw cannotWriteFrame(path_, failedFrame_.value_or(added_), error.message());
        }
    }

    QStringList finish(FileProgress& progress) override
    {
        try {
            if (hasFailed_ || added_ < plan_.info.frameCount())
                throw Error(Tr::tr("the frame is missing"));
            awaitFrames(0, progress);
            lose(process_->ask<QStringList>(FinishOutput(), progress));
            progress.throwIfCancelled();
            if (!file_.commit())
                throw Error(file_.errorString());
        } catch (const Error& error) {
            hasFailed_ = true;
            throw cannotWriteFrame(
                path_, failedFrame_.value_or(std::min(added_, plan_.info.frameCount() - 1)), error.message());
        }
        progress.setFraction(1);
        reportLosses(lost_, isOriginal_, warnings_);
        for (QString& warning : warnings_)
            warning = warningAbout(path_, warning);
        return warnings_;
    }

private:
    const SourceVideo* source() const { return source_ ? &*source_ : nullptr; }
    bool keepsMetadata() const { return plan_.options.metadata != KeptMetadata::None; }

    void openSource()
    {
        QFile file(asPath(plan_.source));
        const bool isOpen = QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly);
        if (!isOpen && !plan_.source.isEmpty() && plan_.info.kind == ClipInfo::Kind::Video)
            throw Error(Tr::tr("its source '%1' can no longer be read").arg(plan_.source));
        const bool isKnown =
            isOpen && (looksLikeVideo(plan_.source) ||
                       (plan_.info.kind == ClipInfo::Kind::Animation && startsLikePng(file)));
        process_ = std::make_unique<VideoProcess>(isKnown ? file.handle() : -1, file_.handle());
        if (FileProgress unwatched; isKnown)
            source_ = process_->ask<SourceVideo>(DescribeInput{installedLanguage()}, unwatched);
    }

    void checkOriginal()
    {
        if (!source_ || source_->demuxer != container_.demuxer)
            throw Error(Tr::tr("it is not in the format that its name says, and its own cannot be written"));
        if (plan_.leavesFramesOut || plan_.firstSourceFrame > 0)
            lose({Tr::tr("the frames that were left out")});
        if (codec_ != source_->codec && plan_.options.codec.isEmpty())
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
        const ClipInfo& info = plan_.info;
        const bool isOfVideo = source_ && source_->demuxer != "apng";
        const Carried carried = {.isAny = source_.has_value(),
                                 .hasSameTimes = isOfVideo && info.hasOwnTimes && info.tick == source_->tick,
                                 .cutsStart = plan_.firstSourceFrame > 0,
                                 .cutsEnd = plan_.leavesFramesOut,
                                 .metadata = plan_.options.metadata};
        const bool needsProfile = codec_ == "apng" && stored.format.encoding != ColorEncoding();
        lose(process_->ask<QStringList>(
            StartOutput{installedLanguage(),
                        container_.muxer,
                        stored,
                        needsProfile ? profileOf(stored.format.encoding, stored.format.isGray) : QByteArray(),
                        plan_.options.quality,
                        plan_.options.compression,
                        {info.tick, info.times, info.plays},
                        carried},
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

    void encode(const StoredVideo& stored, const HostImage& image, const ImageMetadata* metadata,
                FileProgress& progress)
    {
        checkSameSize(image.format.size, stored.format.size);
        // Some warnings tell a number that differs from frame to frame.
        if (image.format != warnedFormat_)
            warnOfSamples(stored, image, progress);
        if (metadata && isOriginal_)
            lose(metadata->unkeptPixels);
        if (metadata && keepsMetadata() && !(metadata->exif + metadata->xmp + metadata->iptc).isEmpty())
            lose({Tr::tr("its metadata")});
        awaitFrames(int(slots_.size()) - 1, progress);
        std::shared_ptr<SharedMemory>& slot = slots_[added_ % slots_.size()];
        slot = slot->reused();
        packFrame(image, stored, plan_.options.background, slot->bytes(), progress);
        process_->send(EncodeFrame{slot});
        ++added_;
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
            format.isGray ? withPixels(image) : image, plan_.options, warnings, progress);
        if (!warnings.isEmpty())
            warnedFormat_ = image.format;
        warnings_ += warnings;
        warnings_.removeDuplicates();
    }

    /// Until no more than so many are being encoded.
    void awaitFrames(int most, FileProgress& progress)
    {
        while (process_->unanswered() > most) {
            failedFrame_ = added_ - process_->unanswered();
            process_->nextAnswer(progress);
            failedFrame_.reset();
        }
    }

    QString path_;
    ClipPlan plan_;
    const VideoContainer& container_;
    StrictSaveFile file_;
    bool isOriginal_ = false;
    std::unique_ptr<VideoProcess> process_;
    std::optional<SourceVideo> source_;
    QString codec_;
    std::optional<StoredVideo> stored_;
    /// The caller fills one while the others are encoded.
    std::array<std::shared_ptr<SharedMemory>, 3> slots_;
    int added_ = 0;
    std::optional<int> failedFrame_;
    bool hasFailed_ = false;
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
