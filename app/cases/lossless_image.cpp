#include "app/cases/lossless_image.h"

#include "app/compare/image_difference.h"
#include "gpu/base/error.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace lw {

QString losslessSuffixFor(const ImageFormat& format)
{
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
    if (suffix != losslessSuffixFor(image.format)) {
        const QTemporaryDir folder;
        if (!folder.isValid())
            throw Error(folder.errorString());
        const QString trial = folder.filePath("trial." + suffix);
        saveImage(trial, image, nullptr, options);
        if (!haveSameNumbers(loadImage(trial).image, image))
            throw Error(Tr::tr("'%1' cannot hold this picture without loss. A .%2 file can.")
                            .arg(path, losslessSuffixFor(image.format)));
    }
    saveImage(path, image, nullptr, options);
}

} // namespace lw
