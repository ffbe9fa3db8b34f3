#include "app/window/kept_images.h"

#include <QDir>

namespace lw {
namespace {

/// A name that no file beside the project has yet, and that stands for no other image in it.
QString imagePathBeside(const QString& projectPath, const LoadedImage& image, const QStringList& named)
{
    const QFileInfo project(projectPath);
    // Only TIFF holds floats, counted samples, further bands, a position on the map and ImageJ's units.
    const ImageFormat& format = image.image.format;
    const bool needsTiff = format.depth == Depth::Float32 || isCounted(format.depth) ||
                           format.furtherBands > 0 || (image.metadata && image.metadata->format == "TIFF");
    const QString suffix = needsTiff ? ".tif" : ".png";
    QString path = project.absoluteDir().filePath(project.completeBaseName() + "-image" + suffix);
    for (int number = 2; QFileInfo::exists(path) || named.contains(path); ++number)
        path = project.absoluteDir().filePath(project.completeBaseName() + "-image-" +
                                              QString::number(number) + suffix);
    return path;
}

} // namespace

ImagesByPath goneFurtherImages(const StackEntries& entries)
{
    ImagesByPath gone;
    for (const StackEntry& entry : entries) {
        for (auto each = entry.step.images.begin(); each != entry.step.images.end(); ++each) {
            const QString path = entry.step.values.value(each.key());
            if (!each->isNull() && !path.isEmpty() && !QFileInfo(path).isFile())
                gone[path] = {*each};
        }
    }
    return gone;
}

KeptImages::~KeptImages()
{
    if (isConfirmed_)
        return;
    for (const QString& path : std::as_const(paths_))
        QFile::remove(path);
}

QStringList KeptImages::write(const ImagesByPath& images, const Project& project, const QString& projectPath,
                              FileProgress& progress)
{
    QStringList warnings;
    QStringList named(project.image);
    for (const StoredStep& step : project.stack)
        named += step.files.values();
    for (auto each = images.begin(); each != images.end(); ++each) {
        const QString path = imagePathBeside(projectPath, *each, named);
        warnings +=
            saveImage(path, each->image, each->metadata.get(), {.metadata = KeptMetadata::All}, &progress);
        paths_[each.key()] = path;
    }
    return warnings;
}

} // namespace lw
