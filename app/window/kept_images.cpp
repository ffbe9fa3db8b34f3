#include "app/window/kept_images.h"

#include "app/cases/lossless_image.h"

namespace lw {
namespace {

/// A name that no file beside the project has yet, and that stands for no other image in it.
QString imagePathBeside(const QString& projectPath, const LoadedImage& image, const QStringList& named)
{
    const QFileInfo project(projectPath);
    // Only TIFF holds a position on the map and ImageJ's units.
    const bool isFromTiff = image.metadata && image.metadata->format == "TIFF";
    return freePathIn(project.absoluteDir(), project.completeBaseName() + "-image",
                      isFromTiff ? "tif" : losslessSuffixFor(image.image.format), named);
}

} // namespace

QString freePathIn(const QDir& folder, const QString& stem, const QString& suffix, const QStringList& taken)
{
    QString path = folder.filePath(stem + '.' + suffix);
    for (int number = 2; QFileInfo::exists(path) || QFileInfo(path).isSymLink() || taken.contains(path);
         ++number)
        path = folder.filePath(stem + '-' + QString::number(number) + '.' + suffix);
    return path;
}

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
    for (const QString& path : paths_.values() + claimed_)
        QFile::remove(path);
}

QString KeptImages::claim(const QString& projectPath, const QString& ending, const QString& suffix)
{
    const QFileInfo project(projectPath);
    return claimed_.emplace_back(
        freePathIn(project.absoluteDir(), project.completeBaseName() + ending, suffix));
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
