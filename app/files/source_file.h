#pragma once

#include "app/files/clip.h"

namespace lw {

/// A file as it was before it was read.
class SourceFile {
public:
    /// Throws the cause alone for a folder, a pipe or the like.
    explicit SourceFile(const QString& path);

    const QString& path() const { return path_; }
    /// Names the file in what its decoder gave, and returns the new metadata.
    ImageMetadata& sign(LoadedImage& loaded) const;

private:
    QString path_;
    QString canonicalPath_;
    QDateTime modified_;
};

/// Throws for a frame that the clip does not have.
void checkFrameIndex(const QString& path, const ClipInfo& info, int index);

} // namespace lw
