// Chooses the reader for a source.
#include "app/files/clips/readers.h"
#include "app/files/file_words.h"
#include "app/files/video/video_clip.h"

namespace lw {
namespace {

/// Decodes nothing until it is asked, and then as the caller wants it.
class StillReader : public ClipReader {
public:
    explicit StillReader(QString path) : path_(std::move(path)) {}

    const ClipInfo& info() const override { return info_; }

    LoadedImage frame(int index, FileProgress* progress, const LoadOptions& options) override
    {
        checkFrameIndex(path_, info_, index);
        return loadImage(path_, progress, options);
    }

private:
    QString path_;
    ClipInfo info_;
};

void warnOfFrames(LoadedImage& first, const QString& path, int count, bool areReadable = true)
{
    if (count <= 1)
        return;
    first.warnings << warningAbout(path, firstPageWarning(count));
    first.hasMoreFrames = areReadable;
    first.framesWarning = areReadable ? first.warnings.back() : QString();
}

void refuseWithoutRawFormat(const QString& path)
{
    if (needsRawFormat(path))
        throw cannotRead(
            path, Tr::tr("it is not an image in any known format. As the input, raw frames take their size "
                         "and layout from an option such as --raw 1920x1080:nv12"));
}

} // namespace

bool namesClip(const QString& path)
{
    return namesSequence(path) || looksLikeVideo(path);
}

std::unique_ptr<ClipReader> openClip(const QString& path, FileProgress* watched, const RawFormat& raw)
{
    FileProgress unwatched;
    FileProgress& progress = watched ? *watched : unwatched;
    if (const std::optional<SequenceName> name = SequenceName::of(path))
        return openSequence(path, *name, raw);
    if (raw.appliesTo(path))
        return openRawFile(path, raw);
    if (looksLikeVideo(path))
        return openVideo(path, progress);
    refuseWithoutRawFormat(path);
    OpenedFile file = openPictureFile(path, progress);
    if (file.isAnimatedPng && hasVideoSupport())
        return openVideo(path, progress);
    return file.frames ? std::move(file.frames) : std::make_unique<StillReader>(path);
}

LoadedImage loadImage(const QString& path, FileProgress* progress, const LoadOptions& options)
{
    if (options.raw.appliesTo(path) || namesClip(path)) {
        const std::shared_ptr<ClipReader> clip = openClip(path, progress, options.raw);
        LoadedImage first = clip->frame(0, progress, options);
        warnOfFrames(first, path, clip->info().frameCount());
        if (first.hasMoreFrames && clip->info().kind == ClipInfo::Kind::Video)
            first.offer = std::make_shared<OfferedReader>(OfferedReader{clip});
        return first;
    }
    refuseWithoutRawFormat(path);
    FileProgress unwatched;
    LoadedImage first = readFirstPicture(path, progress ? *progress : unwatched, options);
    if (const int others = first.metadata->otherFrames; others > 0)
        warnOfFrames(first, path, others + 1, first.metadata->format != "PNG" || hasVideoSupport());
    return first;
}

bool holdsImage(const QString& path)
{
    return looksLikeVideo(path) || !filesOfSequence(path).isEmpty() || isPictureFile(path);
}

QStringList readableSuffixes()
{
    QStringList suffixes =
        QString("apng arw avif bmp cr2 cr3 dng exr fits gif hdr heic heif hif j2k jfif jp2 jpe "
                "jpeg jpg jxl nef npy nrw orf pam pbm pef pfm pgm png pnm ppm raf rw2 srw svg tif "
                "tiff webp")
            .split(' ') +
        readableVideoSuffixes();
    suffixes.sort();
    return suffixes;
}

} // namespace lw
