#pragma once

#include <QByteArray>
#include <QFileDevice>

// An EXIF block here is a small TIFF structure, with or without JPEG's "Exif" in front of it.
namespace lw {

/// The descriptive tags of a TIFF file's first page, as a block. Empty where it has none.
QByteArray exifOfTiff(const QFileDevice& file);

/// Adds a block's tags to a complete TIFF file of one page. Throws an Error where it cannot write.
void addExifToTiff(QFileDevice& file, const QByteArray& exif);

/// A bare block without the thumbnail, for a picture that needs no turning. Empty if `exif` is damaged.
QByteArray uprightExif(const QByteArray& exif);

/// From 1 to 8.
int exifOrientation(const QByteArray& exif);

/// The form that libvips expects.
QByteArray withExifPrefix(const QByteArray& exif);

} // namespace lw
