#pragma once

#include "app/files/clips/sequence_name.h"
#include "app/files/source_file.h"

// The sources that are not FFmpeg's. Errors and warnings name the file.
namespace lw {

/// The first picture of one file, with no warning of the frames that its metadata counts.
LoadedImage readFirstPicture(const QString& path, FileProgress& progress, const LoadOptions& options);
bool isPictureFile(const QString& path);

struct OpenedFile {
    /// Null for a still.
    std::unique_ptr<ClipReader> frames;
    bool isAnimatedPng = false;
};

OpenedFile openPictureFile(const QString& path, FileProgress& progress);
std::unique_ptr<ClipReader> openSequence(const QString& pattern, const SequenceName& name,
                                         const RawFormat& raw);
std::unique_ptr<ClipReader> openRawFile(const QString& path, const RawFormat& format);

} // namespace lw
