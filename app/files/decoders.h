#pragma once

#include "app/files/image_file.h"
#include "gpu/base/error.h"

#include <QFile>

#include <optional>

// Each decoder returns nothing for a file that is not of its kind. Errors and warnings give the cause
// alone, and loadImage() adds the file's name.
namespace lw {

std::optional<LoadedImage> decodeNetpbm(QFile& file);
std::optional<LoadedImage> decodeBmp(QFile& file);
std::optional<LoadedImage> decodeWithVips(QFile& file);
std::optional<LoadedImage> decodeWithQt(QFile& file);

/// The suffixes of the loaders that the installed libvips has.
QStringList vipsSuffixes();

/// Throws where a header states no pixels or too many.
QSize checkedImageSize(qint64 width, qint64 height);
HostImage allocateDecodedImage(const ImageFormat& format);
Error damagedFile(const QString& detail);

} // namespace lw
