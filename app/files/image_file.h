#pragma once

#include "app/files/file_progress.h"
#include "gpu/base/host_image.h"

#include <QByteArray>
#include <QSizeF>
#include <QStringList>

#include <optional>

// Every function here may be called from any thread, and from several at once.
namespace lw {

/// What a file says besides its pixels. Each member is empty where it says nothing.
struct ImageMetadata {
    QByteArray iccProfile;
    /// As found. Saving resets its orientation, which loading has applied.
    QByteArray exif;
    QSizeF pixelsPerMillimetre;
};

/// Each applies to the formats that have it.
struct SaveOptions {
    /// 1 to 100, for JPEG and WebP. Without it WebP is lossless.
    std::optional<int> quality;
    /// 0 to 9, for PNG and TIFF, which are lossless at any.
    std::optional<int> compression;
};

struct LoadedImage {
    HostImage image;
    /// Never null.
    std::shared_ptr<const ImageMetadata> metadata;
    QStringList warnings;
};

/// Goes by the file's content, and turns the picture upright. Throws an Error that names the file and
/// the cause.
LoadedImage loadImage(const QString& path, FileProgress* progress = nullptr);

/// Goes by the suffix, and returns a warning for each thing that the format cannot hold. The file is
/// replaced in one step or not at all. `metadata` may be null. Throws like loadImage().
QStringList saveImage(const QString& path, const HostImage& image, const ImageMetadata* metadata,
                      const SaveOptions& options = {}, FileProgress* progress = nullptr);

/// Throws what saveImage() would throw for any image, without touching the disk.
void checkOutputPath(const QString& path);

/// In lower case, without the dot.
QStringList readableSuffixes();
QStringList writableSuffixes();

} // namespace lw
