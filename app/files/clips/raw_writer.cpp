#include "app/files/clips/raw_samples.h"
#include "app/files/clips/writers.h"
#include "app/files/descriptor_io.h"
#include "app/files/file_words.h"
#include "app/files/video/frame_packer.h"
#include "app/files/write/output_file.h"

namespace lw {
namespace {

RawLayout layoutThatHolds(const HostImage& image, const FileProgress& progress)
{
    const ImageFormat& format = image.format;
    const bool isGray =
        (format.isGray || format.channels == 1) && !format.hasAlpha && hasOnlyGrays(image, progress);
    const QStringList names = format.depth == Depth::UInt8 ? QStringList{"gray", "rgb24", "rgba"}
                              : format.depth == Depth::UInt16
                                  ? QStringList{"gray16le", "rgb48le", "rgba64le"}
                                  : QStringList{"grayf32le", "rgbf32le", "rgbaf32le"};
    return {names[isGray ? 0 : format.hasAlpha ? 2 : 1]};
}

/// Packs frames in the size and layout that the first one settles.
class RawPacker {
public:
    RawPacker(QString path, SaveOptions options) : path_(std::move(path)), options_(std::move(options)) {}

    /// Without a layout where the image's pixels decide.
    RawFormat formatFor(QSize size, const ImageMetadata* source) const
    {
        RawLayout layout = options_.layout.isUsed() ? options_.layout : rawLayoutFor(path_, source);
        if (source && layout.isYuv()) {
            layout.matrix = layout.matrix.isEmpty() ? source->raw.layout.matrix : layout.matrix;
            layout.range = layout.range.isEmpty() ? source->raw.layout.range : layout.range;
        }
        return RawFormat{size, layout}.settled();
    }

    /// The bytes last until the next frame.
    std::span<const std::byte> pack(const HostImage& image, const ImageMetadata& metadata,
                                    QStringList& warnings, const FileProgress& progress)
    {
        const bool isFirst = !frame_;
        if (isFirst)
            start(image, metadata, warnings, progress);
        if (image.format.size != format_.size)
            throw differsFromFirstFrame(image.format.size, format_.size);
        if (isOriginalOf(path_, metadata)) {
            refuseToLoseUnkept(metadata, options_.metadata);
            if (metadata.raw.layout != format_.layout)
                refuseToLose({Tr::tr("its layout")});
        }
        StoredVideo stored;
        stored.yuv = planesOf(format_);
        stored.format = storableFormat(output_, stored.yuv.isUsed() ? image : withPixels(image), options_,
                                       warnings, progress);
        if (isFirst) {
            reportLosses(fitImage(output_, image, stored.format, metadata, options_).lost, false, warnings);
            warnOfBits(stored.format.depth, metadata.raw, warnings);
        }
        packFrame(image, stored, options_.background, packed_->bytes(), progress);
        packRawFrame(format_, packed_->bytes().data(), stored.format.hasAlpha, frame_->bytes().data());
        return frame_->bytes();
    }

private:
    void start(const HostImage& image, const ImageMetadata& metadata, QStringList& warnings,
               const FileProgress& progress)
    {
        format_ = formatFor(image.format.size, &metadata);
        const bool isSurprise =
            !format_.isUsed() || (metadata.raw.isUsed() && metadata.raw.size != format_.size);
        if (!format_.isUsed())
            format_.layout = layoutThatHolds(image, progress);
        if (isSurprise)
            warnings << Tr::tr("Its frames are %1, which the file itself does not say.").arg(format_.text());
        const RawSamples samples = RawSamples::named(format_.layout.name);
        output_ = {.name = format_.layout.name,
                   .shallowest = samples.has('y') ? Depth::UInt8 : samples.depth(),
                   .deepest = samples.depth(),
                   .colors = samples.has('l') ? OutputFormat::Colors::Gray : OutputFormat::Colors::Rgb,
                   .colorTag = OutputFormat::ColorTag::Untold,
                   .holdsAlpha = samples.has('a')};
        packed_ = SharedMemory::create(samples.frameBytes(format_.size));
        frame_ = SharedMemory::create(samples.frameBytes(format_.size));
    }

    void warnOfBits(Depth depth, const RawFormat& source, QStringList& warnings) const
    {
        const int bits = RawSamples::named(format_.layout.name).bits;
        const int ownBits = source.isUsed()         ? RawSamples::named(source.layout.name).bits
                            : depth == Depth::UInt8 ? 8
                                                    : 16;
        if (bits > 8 && bits < std::min(ownBits, 16))
            warnings << Tr::tr("Samples were reduced to %1 bits.").arg(bits);
    }

    QString path_;
    SaveOptions options_;
    RawFormat format_;
    OutputFormat output_;
    /// In Lampwork's order of samples, and in the file's.
    std::shared_ptr<SharedMemory> packed_;
    std::shared_ptr<SharedMemory> frame_;
};

class RawWriter : public FramesWriter {
public:
    RawWriter(const QString& target, const ClipPlan& wanted, std::unique_ptr<StrictSaveFile> file)
        : FramesWriter(target, wanted), packer_(target, wanted.options), file_(std::move(file))
    {
        if (file_ && !file_->open(QIODevice::WriteOnly))
            throw Error(file_->errorString());
        warnOfAxes();
    }

    YuvFormat planesFor(const ImageFormat& format, const ImageMetadata* metadata) const override
    {
        const YuvFormat yuv = planesOf(packer_.formatFor(format.size, metadata));
        const bool fits = !format.hasAlpha && format.channels == 4 && format.furtherBands == 0 &&
                          format.depth == (yuv.bits > 8 ? Depth::UInt16 : Depth::UInt8);
        return fits ? yuv : YuvFormat();
    }

    bool hasLostReader() const override { return hasLostReader_; }

private:
    QStringList write(int, const HostImage& image, ImageMetadata metadata, FileProgress& progress) override
    {
        if (isOriginalOf(path(), metadata)) {
            refuseToLeaveFramesOut();
            if (const int leftOut = metadata.otherFrames + 1 - plan().info.frameCount(); leftOut > 0)
                refuseToLose({furtherPagesInWords(leftOut)});
            refuseToLose(file_->lostAttributes());
        }
        QStringList warnings;
        if (!writeFully(file_ ? file_->handle() : plan().options.descriptor,
                        packer_.pack(image, metadata, warnings, progress)))
            hasLostReader_ = true;
        return warnings;
    }

    QStringList commit(FileProgress&) override
    {
        if (file_ && !file_->commit())
            throw Error(file_->errorString());
        return {};
    }

    RawPacker packer_;
    /// Null where the options have a descriptor.
    std::unique_ptr<StrictSaveFile> file_;
    std::atomic<bool> hasLostReader_ = false;
};

} // namespace

std::unique_ptr<ClipWriter> openRawWriter(const QString& path, const ClipPlan& plan)
{
    return std::make_unique<RawWriter>(
        path, plan, plan.options.descriptor < 0 ? std::make_unique<StrictSaveFile>(path) : nullptr);
}

QStringList encodeRawFile(StrictSaveFile& file, const HostImage& image, const ImageMetadata& metadata,
                          const SaveOptions& options, const FileProgress& progress)
{
    checkWritable(file.fileName());
    if (!file.open(QIODevice::WriteOnly))
        throw Error(file.errorString());
    if (isOriginalOf(file.fileName(), metadata)) {
        refuseToLose(metadata.otherFrames > 0 ? QStringList(furtherPagesInWords(metadata.otherFrames))
                                              : QStringList());
        refuseToLose(file.lostAttributes());
    }
    QStringList warnings;
    writeFully(file.handle(), RawPacker(file.fileName(), options).pack(image, metadata, warnings, progress));
    if (!file.commit())
        throw Error(file.errorString());
    return warnings;
}

} // namespace lw
