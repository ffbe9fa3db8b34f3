#include "app/files/write/output_formats.h"
#include "app/files/write/saved_metadata.h"
#include "gpu/base/error.h"
#include "gpu/base/strict_save_file.h"

#include <QFileInfo>

#include <unistd.h>

namespace lw {
namespace {

const OutputFormat& outputFormatFor(const QFileInfo& file)
{
    for (const OutputFormat& format : outputFormats()) {
        if (format.suffixes.contains(file.suffix(), Qt::CaseInsensitive))
            return format;
    }
    const QString known = writableSuffixes().join(", ");
    throw Error(
        file.suffix().isEmpty()
            ? Tr::tr("it has no suffix to name the format. Use one of %1").arg(known)
            : Tr::tr("'%1' is not a format that can be written. Use one of %2").arg(file.suffix(), known));
}

const OutputFormat& checkedOutputFormat(const QString& path)
{
    const QFileInfo file(path);
    if (file.isDir())
        throw Error(Tr::tr("it is a folder"));
    const OutputFormat& format = outputFormatFor(file);
    if (file.exists() && !file.isFile())
        throw Error(Tr::tr("it is not an ordinary file"));
    if (file.exists() && !file.isWritable())
        throw Error(Tr::tr("the file is read-only"));

    // The new file starts beside the one that it replaces, which a link may put elsewhere.
    const QString folder = QFileInfo(file.isSymLink() ? file.symLinkTarget() : path).path();
    if (access(QFile::encodeName(folder + "/.").data(), W_OK | X_OK) != 0) {
        const int code = errno;
        throw Error(code == ENOENT
                        ? Tr::tr("the folder '%1' does not exist").arg(folder)
                        : Tr::tr("the folder '%1' is not writable (%2)").arg(folder, qt_error_string(code)));
    }
    return format;
}

void refuseToLose(const QStringList& things)
{
    if (!things.isEmpty())
        throw Error(
            Tr::tr("replacing it would lose %1. Save the result as a new file").arg(things.join(", ")));
}

/// What an original holds now, which another program may have changed since it was read. Its placement
/// stays that of the pixels that were read.
ImageMetadata presentMetadata(const ImageMetadata& read)
{
    if (QFileInfo(read.source).lastModified() == read.sourceModified || !holdsImage(read.source))
        return read;
    ImageMetadata present = *loadImage(read.source).metadata;
    present.placement = read.placement;
    present.noData = read.noData;
    present.movement = read.movement;
    return present;
}

/// An original keeps its format, whatever its suffix says.
const OutputFormat& formatOfOriginal(const ImageMetadata& metadata, KeptMetadata kept)
{
    refuseToLose(metadata.unkeptPixels +
                 (kept == KeptMetadata::None ? QStringList() : metadata.unkeptMetadata));
    const auto format = std::ranges::find(outputFormats(), metadata.format, &OutputFormat::name);
    if (format == outputFormats().end())
        throw Error(Tr::tr("it is not in the format that its name says, and its own cannot be written"));
    return *format;
}

bool isOriginalOf(const QString& path, const ImageMetadata& metadata)
{
    return !metadata.source.isEmpty() && QFileInfo(path).canonicalFilePath() == metadata.source;
}

QStringList encodeFile(const QString& path, const HostImage& image, ImageMetadata metadata,
                       SaveOptions options, FileProgress& progress)
{
    const OutputFormat* format = &checkedOutputFormat(path);
    const bool isOriginal = isOriginalOf(path, metadata);
    if (isOriginal) {
        metadata = presentMetadata(metadata);
        format = &formatOfOriginal(metadata, options.metadata);
        if (options.metadata == KeptMetadata::Usual)
            options.metadata = KeptMetadata::All;
    }
    if (image.jpeg.isAlone && format->encode != encodeJpeg)
        throw Error(Tr::tr("another program has changed its format meanwhile"));
    QStringList warnings;
    ImageFormat stored = storableFormat(*format, image, options, warnings, progress);
    if (isOriginal && stored.depth < image.format.depth)
        refuseToLose({Tr::tr("its depth")});
    const bool marksNoData =
        metadata.noData && format->holdsPosition && options.metadata != KeptMetadata::None;
    stored.hasAlpha = stored.hasAlpha && !marksNoData;
    const RowPacker rows(image, stored, options.background, marksNoData ? metadata.noData : std::nullopt);
    QStringList lost;
    metadata = savedMetadata(metadata, *format, rows, options.metadata, lost);
    if (isOriginal)
        refuseToLose(lost);
    if (!lost.isEmpty())
        warnings << Tr::tr("The file was saved without %1.").arg(lost.join(", "));

    StrictSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw Error(file.errorString());
    if (isOriginal)
        refuseToLose(file.lostAttributes());
    format->encode({rows, metadata, profileFor(*format, rows.packed()), file, options, progress});
    progress.throwIfCancelled();
    if (!file.commit())
        throw Error(file.errorString());
    progress.setFraction(1);
    return warnings;
}

Error cannotWrite(const QString& path, const QString& cause)
{
    return Error(Tr::tr("Cannot write '%1': %2.").arg(path, cause));
}

} // namespace

QStringList saveImage(const QString& path, const HostImage& image, const ImageMetadata* metadata,
                      const SaveOptions& options, FileProgress* progress)
{
    FileProgress unwatched;
    try {
        QStringList warnings = encodeFile(path, image, metadata ? *metadata : ImageMetadata(), options,
                                          progress ? *progress : unwatched);
        for (QString& warning : warnings)
            warning = Tr::tr("'%1': %2").arg(path, warning);
        return warnings;
    } catch (const std::exception& error) {
        throw cannotWrite(path, QString::fromUtf8(error.what()));
    }
}

int jpegQualityFor(const QString& path, const ImageMetadata* metadata, const SaveOptions& options)
{
    const OutputFormat& jpeg = *std::ranges::find(outputFormats(), &encodeJpeg, &OutputFormat::encode);
    const bool isJpeg = metadata && isOriginalOf(path, *metadata)
                            ? metadata->format == jpeg.name
                            : jpeg.suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
    return isJpeg ? options.quality.value_or(usualJpegQuality) : 0;
}

void checkOutputPath(const QString& path)
{
    try {
        checkedOutputFormat(path);
    } catch (const Error& error) {
        throw cannotWrite(path, error.message());
    }
}

QStringList writableSuffixes()
{
    QStringList suffixes;
    for (const OutputFormat& format : outputFormats())
        suffixes += format.suffixes;
    return suffixes;
}

} // namespace lw
