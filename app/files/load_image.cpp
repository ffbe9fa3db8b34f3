#include "app/files/decoders.h"

#include <QFileInfo>

namespace lw {
namespace {

LoadedImage decodeFile(const QString& path, FileProgress& progress)
{
    const QFileInfo info(path);
    if (info.isDir())
        throw Error(Tr::tr("it is a folder"));
    // Opening a pipe would wait for its writer, and the decoders could not rewind it.
    if (info.exists() && !info.isFile())
        throw Error(Tr::tr("it is not an ordinary file"));
    QFile file(info.absoluteFilePath());
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly))
        throw Error(path.isEmpty() ? qt_error_string(ENOENT) : file.errorString());
    if (file.size() == 0)
        throw Error(Tr::tr("the file is empty"));

    for (const auto decode : {decodeNetpbm, decodeBmp, decodeExr, decodeWithVips, decodeWithQt}) {
        file.seek(0);
        if (std::optional<LoadedImage> loaded = decode(file, progress)) {
            progress.setFraction(1);
            return *loaded;
        }
    }
    // libvips knows a TIFF by its directory, which usually comes last.
    file.seek(0);
    if (const QByteArray start = file.read(4);
        start == QByteArray("II*\0", 4) || start == QByteArray("MM\0*", 4))
        throw damagedFile({});
    throw Error(Tr::tr("it is not an image in any known format"));
}

} // namespace

LoadedImage loadImage(const QString& path, FileProgress* progress)
{
    FileProgress unwatched;
    try {
        LoadedImage loaded = decodeFile(path, progress ? *progress : unwatched);
        for (QString& warning : loaded.warnings)
            warning = Tr::tr("'%1': %2").arg(path, warning);
        return loaded;
    } catch (const Error& error) {
        throw Error(Tr::tr("Cannot read '%1': %2.").arg(path, error.message()));
    }
}

QStringList readableSuffixes()
{
    QStringList suffixes =
        vipsSuffixes() + QStringList{"bmp", "exr", "pam", "pbm", "pfm", "pgm", "pnm", "ppm"};
    suffixes.sort();
    return suffixes;
}

} // namespace lw
