#include "app/files/output_formats.h"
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

QStringList encodeFile(const QString& path, const HostImage& image, const ImageMetadata& metadata,
                       const SaveOptions& options, FileProgress& progress)
{
    const OutputFormat& format = checkedOutputFormat(path);
    QStringList warnings;
    const RowPacker rows{image, storableFormat(format, image, warnings, progress)};

    StrictSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw Error(file.errorString());
    format.encode({rows, storableMetadata(format, rows, metadata, warnings), file, options, progress});
    progress.throwIfCancelled();
    if (!file.commit())
        throw Error(file.errorString());
    progress.setFraction(1);
    return warnings;
}

Error cannotWrite(const QString& path, const Error& cause)
{
    return Error(Tr::tr("Cannot write '%1': %2.").arg(path, cause.message()));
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
    } catch (const Error& error) {
        throw cannotWrite(path, error);
    }
}

void checkOutputPath(const QString& path)
{
    try {
        checkedOutputFormat(path);
    } catch (const Error& error) {
        throw cannotWrite(path, error);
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
