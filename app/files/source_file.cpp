#include "app/files/source_file.h"

#include "app/files/file_words.h"
#include "gpu/base/file_name.h"

#include <QFileInfo>

namespace lw {

SourceFile::SourceFile(const QString& path) : path_(path)
{
    if (path.isEmpty())
        throw Error(qt_error_string(ENOENT));
    const QFileInfo file(asPath(path));
    if (file.isDir())
        throw Error(Tr::tr("it is a folder"));
    // Opening a pipe would wait for its writer, and the decoders could not rewind it.
    if (file.exists() && !file.isFile())
        throw Error(Tr::tr("it is not an ordinary file"));
    canonicalPath_ = file.canonicalFilePath();
    modified_ = file.lastModified();
}

ImageMetadata& SourceFile::sign(LoadedImage& loaded) const
{
    for (QString& warning : loaded.warnings)
        warning = warningAbout(path_, warning);
    const auto metadata = std::make_shared<ImageMetadata>(*loaded.metadata);
    metadata->source = canonicalPath_;
    metadata->sourceModified = modified_;
    loaded.metadata = metadata;
    return *metadata;
}

void checkFrameIndex(const QString& path, const ClipInfo& info, int index)
{
    if (index < 0 || index >= info.frameCount())
        throw cannotReadFrame(path, index, Tr::tr("its frames are 0 to %1").arg(info.frameCount() - 1));
}

} // namespace lw
