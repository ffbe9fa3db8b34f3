#include "app/files/write/output_file.h"

#include "app/files/write/saved_metadata.h"

#include <QFileInfo>

#include <unistd.h>

namespace lw {

const OutputFormat& outputFormatFor(const QString& path, const QStringList& alsoKnown)
{
    const QFileInfo file(path);
    for (const OutputFormat& format : outputFormats()) {
        if (format.suffixes.contains(file.suffix(), Qt::CaseInsensitive))
            return format;
    }
    QStringList suffixes = writableSuffixes() + alsoKnown + rawSuffixes();
    suffixes.removeDuplicates();
    const QString known = suffixes.join(", ");
    throw Error(
        file.suffix().isEmpty()
            ? Tr::tr("it has no suffix to name the format. Use one of %1").arg(known)
            : Tr::tr("'%1' is not a format that can be written. Use one of %2").arg(file.suffix(), known));
}

void checkWritable(const QString& path)
{
    const QFileInfo file(path);
    if (file.isDir())
        throw Error(Tr::tr("it is a folder"));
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
}

void refuseToLose(const QStringList& things)
{
    if (!things.isEmpty())
        throw Error(
            Tr::tr("replacing it would lose %1. Save the result as a new file").arg(things.join(", ")));
}

ImageMetadata presentMetadata(const ImageMetadata& read)
{
    if (QFileInfo(read.source).lastModified() == read.sourceModified || !holdsImage(read.source))
        return read;
    ImageMetadata present = *loadImage(read.source).metadata;
    present.placement = read.placement;
    present.stack = read.stack;
    present.noData = read.noData;
    present.movement = read.movement;
    return present;
}

void refuseToLoseUnkept(const ImageMetadata& metadata, KeptMetadata kept)
{
    refuseToLose(metadata.unkeptPixels +
                 (kept == KeptMetadata::None ? QStringList() : metadata.unkeptMetadata));
}

bool isOriginalOf(const QString& path, const ImageMetadata& metadata)
{
    return !metadata.source.isEmpty() && QFileInfo(path).canonicalFilePath() == metadata.source;
}

void giveUpStackNotes(ImageMetadata& metadata)
{
    if (metadata.stack.isOme())
        metadata.unkeptMetadata << Tr::tr("its OME-XML");
    if (!metadata.stack.imageJBlocks.isEmpty())
        metadata.unkeptMetadata << Tr::tr("ImageJ's labels, colour tables and overlays");
    metadata.stack = {};
}

FittedImage fitImage(const OutputFormat& format, const HostImage& image, ImageFormat stored,
                     const ImageMetadata& metadata, const SaveOptions& options)
{
    const bool marksNoData =
        metadata.noData && format.holdsPosition && options.metadata != KeptMetadata::None;
    stored.hasAlpha = stored.hasAlpha && !marksNoData;
    FittedImage fitted{
        RowPacker(image, stored, options.background, marksNoData ? metadata.noData : std::nullopt)};
    fitted.metadata = savedMetadata(metadata, format, fitted.rows, options.metadata, fitted.lost);
    return fitted;
}

void reportLosses(const QStringList& lost, bool isOriginal, QStringList& warnings)
{
    if (isOriginal)
        refuseToLose(lost);
    if (!lost.isEmpty())
        warnings << Tr::tr("The file was saved without %1.").arg(lost.join(", "));
}

} // namespace lw
