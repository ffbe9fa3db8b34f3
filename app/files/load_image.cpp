#include "app/files/decoder_process.h"
#include "gpu/base/file_name.h"

#include <QDir>

namespace lw {
namespace {

/// Not tidied, since `..` after a link is not the link's own folder.
QString absolutePathOf(const QString& path)
{
    return QDir::current().filePath(asPath(path));
}

LoadedImage decodeFile(const QString& path, FileProgress& progress, const LoadOptions& options)
{
    if (path.isEmpty())
        throw Error(qt_error_string(ENOENT));
    const QFileInfo file(asPath(path));
    if (file.isDir())
        throw Error(Tr::tr("it is a folder"));
    // Opening a pipe would wait for its writer, and the decoders could not rewind it.
    if (file.exists() && !file.isFile())
        throw Error(Tr::tr("it is not an ordinary file"));
    const QDateTime modified = file.lastModified();
    LoadedImage loaded = decodeApart(absolutePathOf(path), progress, options);
    const auto metadata = std::make_shared<ImageMetadata>(*loaded.metadata);
    metadata->source = file.canonicalFilePath();
    metadata->sourceModified = modified;
    loaded.metadata = metadata;
    progress.setFraction(1);
    return loaded;
}

} // namespace

LoadedImage loadImage(const QString& path, FileProgress* progress, const LoadOptions& options)
{
    FileProgress unwatched;
    try {
        LoadedImage loaded = decodeFile(path, progress ? *progress : unwatched, options);
        for (QString& warning : loaded.warnings)
            warning = Tr::tr("'%1': %2").arg(path, warning);
        return loaded;
    } catch (const Error& error) {
        throw Error(Tr::tr("Cannot read '%1': %2.").arg(path, error.message()));
    }
}

bool holdsImage(const QString& path)
{
    try {
        const QFileInfo file(asPath(path));
        return file.isFile() && file.size() > 0 && recognizeApart(absolutePathOf(path));
    } catch (const Error&) {
        return true;
    }
}

QStringList readableSuffixes()
{
    return QString("apng arw avif bmp cr2 cr3 dng exr fits gif hdr heic heif hif j2k jfif jp2 jpe jpeg jpg "
                   "jxl nef "
                   "nrw orf pam pbm pef pfm pgm png pnm ppm raf rw2 srw svg tif tiff webp")
        .split(' ');
}

} // namespace lw
