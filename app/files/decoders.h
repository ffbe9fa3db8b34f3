#pragma once

#include "app/files/image_file.h"
#include "gpu/base/error.h"

#include <QFile>

#include <optional>

// Each decoder returns nothing for a file that is not of its kind. Errors and warnings give the cause
// alone, and loadImage() adds the file's name.
namespace lw {

std::optional<LoadedImage> decodeNetpbm(QFile& file, FileProgress& progress);
std::optional<LoadedImage> decodeBmp(QFile& file, FileProgress& progress);
std::optional<LoadedImage> decodeExr(QFile& file, FileProgress& progress);
std::optional<LoadedImage> decodeWithVips(QFile& file, FileProgress& progress);
std::optional<LoadedImage> decodeWithQt(QFile& file, FileProgress& progress);

/// The suffixes of the loaders that the installed libvips has.
QStringList vipsSuffixes();

/// Throws where a header states no pixels or too many.
QSize checkedImageSize(qint64 width, qint64 height);
/// Whether it is worth proving a file whole before memory is taken for its pixels.
bool isLargeImage(QSize size);
HostImage allocateDecodedImage(const ImageFormat& format);
Error damagedFile(const QString& detail);
Error endsBeforeLastPixel();
QString firstPageWarning(int pages);

/// A name for an open file that has no suffix to mislead a library, and no brackets to be taken for options.
QByteArray descriptorPath(const QFile& file);

} // namespace lw
