#pragma once

#include "app/files/write/output_formats.h"

// What stills and clips share on their way to a file. Errors and warnings give the cause alone.
namespace lw {

/// By the suffix. An error lists `alsoKnown` too.
const OutputFormat& outputFormatFor(const QString& path, const QStringList& alsoKnown = {});
/// Throws where no file can be put there.
void checkWritable(const QString& path);

bool isOriginalOf(const QString& path, const ImageMetadata& metadata);
/// What an original holds now, which another program may have changed since it was read. Its placement
/// stays that of the pixels that were read.
ImageMetadata presentMetadata(const ImageMetadata& read);
/// For an original. Throws unless there is nothing to lose.
void refuseToLose(const QStringList& things);
void refuseToLoseUnkept(const ImageMetadata& metadata, KeptMetadata kept);
/// For any output but a TIFF of frames.
void giveUpStackNotes(ImageMetadata& metadata);

/// An image and its metadata as a file is to have them.
struct FittedImage {
    RowPacker rows;
    ImageMetadata metadata;
    /// What was to be kept and cannot be.
    QStringList lost;
};

/// `stored` is what storableFormat() gave.
FittedImage fitImage(const OutputFormat& format, const HostImage& image, ImageFormat stored,
                     const ImageMetadata& metadata, const SaveOptions& options);
/// Refuses to lose them of an original, and otherwise adds a warning.
void reportLosses(const QStringList& lost, bool isOriginal, QStringList& warnings);

} // namespace lw
