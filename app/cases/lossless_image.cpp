#include "app/cases/lossless_image.h"

#include "app/compare/image_difference.h"
#include "gpu/base/error.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace lw {

QString losslessSuffixFor(const ImageFormat& format)
{
    // A TIFF of three bands is read as red, green and blue.
    if (format.depth == Depth::Float32 && format.isGray && format.furtherBands == 2)
        return "exr";
    const bool needsTiff =
        format.depth == Depth::Float32 || isCounted(format.depth) || format.furtherBands > 0;
    return needsTiff ? "tif" : "png";
}

bool haveSameNumbers(const HostImage& one, const HostImage& other)
{
    return one.format.size == other.format.size && one.format.depth == other.format.depth &&
           one.format.furtherBands == other.format.furtherBands &&
           measureDifference(one, other).differingPixels == 0;
}

void saveLosslessly(const QString& path, const HostImage& image)
{
    const SaveOptions options{.namesOneFile = true};
    checkOutputPath(path, options);
    const QString suffix = QFileInfo(path).suffix().toLower();
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(folder.errorString());
    const QString trial = folder.filePath("trial." + suffix);
    saveImage(trial, image, nullptr, options);
    if (!haveSameNumbers(loadImage(trial).image, image)) {
        const QString better = losslessSuffixFor(image.format);
        throw Error(Tr::tr("'%1' cannot hold this picture without loss.").arg(path) +
                    (better == suffix ? QString() : ' ' + Tr::tr("A .%1 file can.").arg(better)));
    }
    saveImage(path, image, nullptr, options);
}

} // namespace lw
