#include "app/files/write/save_image.h"

#include "app/files/clip.h"
#include "app/files/file_words.h"
#include "app/files/write/output_file.h"

#include <QFileInfo>

namespace lw {
namespace {

/// An original keeps its format, whatever its suffix says.
const OutputFormat& formatOfOriginal(ImageMetadata metadata, KeptMetadata kept)
{
    if (metadata.otherFrames > 0)
        metadata.unkeptPixels.prepend(furtherPagesInWords(metadata.otherFrames));
    refuseToLoseUnkept(metadata, kept);
    const auto format = std::ranges::find(outputFormats(), metadata.format, &OutputFormat::name);
    if (format == outputFormats().end())
        throw Error(Tr::tr("it is not in the format that its name says, and its own cannot be written"));
    return *format;
}

QStringList saveAsClip(const QString& path, const HostImage& image, const ImageMetadata* metadata,
                       SaveOptions options, FileProgress& progress)
{
    options.namesOneFile = true;
    const std::unique_ptr<ClipWriter> writer = openClipWriter(path, {.info = ClipInfo(), .options = options});
    writer->add(image, metadata, progress);
    return writer->finish(progress);
}

} // namespace

QStringList encodeFile(StrictSaveFile& file, const HostImage& image, ImageMetadata metadata,
                       SaveOptions options, FileProgress& progress)
{
    const QString path = file.fileName();
    checkWritable(path);
    const OutputFormat* format = &outputFormatFor(path);
    const bool isOriginal = isOriginalOf(path, metadata);
    if (isOriginal)
        metadata = presentMetadata(metadata);
    giveUpStackNotes(metadata);
    if (isOriginal) {
        format = &formatOfOriginal(metadata, options.metadata);
        if (options.metadata == KeptMetadata::Usual)
            options.metadata = KeptMetadata::All;
    }
    if (image.jpeg.isAlone && format->encode != encodeJpeg)
        throw Error(Tr::tr("another program has changed its format meanwhile"));
    QStringList warnings;
    const ImageFormat stored = storableFormat(*format, image, options, warnings, progress);
    if (isOriginal && stored.depth < image.format.depth)
        refuseToLose({Tr::tr("its depth")});
    const FittedImage fitted = fitImage(*format, image, stored, metadata, options);
    reportLosses(fitted.lost, isOriginal, warnings);

    if (!file.open(QIODevice::WriteOnly))
        throw Error(file.errorString());
    if (isOriginal)
        refuseToLose(file.lostAttributes());
    format->encode(
        {fitted.rows, fitted.metadata, profileFor(*format, fitted.rows.packed()), file, options, progress});
    progress.throwIfCancelled();
    if (!file.commit())
        throw Error(file.errorString());
    progress.setFraction(1);
    return warnings;
}

QStringList saveImage(const QString& path, const HostImage& image, const ImageMetadata* metadata,
                      const SaveOptions& options, FileProgress* progress)
{
    FileProgress unwatched;
    if (hasRawSuffix(path))
        return saveAsClip(path, image, metadata, options, progress ? *progress : unwatched);
    try {
        StrictSaveFile file(path);
        QStringList warnings = encodeFile(file, image, metadata ? *metadata : ImageMetadata(), options,
                                          progress ? *progress : unwatched);
        for (QString& warning : warnings)
            warning = warningAbout(path, warning);
        return warnings;
    } catch (const std::exception& error) {
        throw cannotWrite(path, QString::fromUtf8(error.what()));
    }
}

int jpegQualityFor(const QString& path, const ImageMetadata* metadata, const SaveOptions& options)
{
    const OutputFormat& jpeg = outputFormatOf(encodeJpeg);
    const bool isJpeg = metadata && isOriginalOf(path, *metadata)
                            ? metadata->format == jpeg.name
                            : jpeg.suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
    return isJpeg ? options.quality.value_or(usualJpegQuality) : 0;
}

QStringList writableSuffixes()
{
    QStringList suffixes;
    for (const OutputFormat& format : outputFormats())
        suffixes += format.suffixes;
    return suffixes;
}

} // namespace lw
