#pragma once

#include "app/files/decoder_messages.h"
#include "app/files/read/conform.h"
#include "app/files/read/decoders.h"

namespace lw {

/// Throws an Error that gives the cause without the file's name.
LoadedImage decodeImageFile(const QString& path, const PixelSink& sink);
/// Also true for a file that cannot be opened.
bool isOfKnownFormat(const QString& path);

/// Throws like decodeImageFile(). Opening it decodes no pixels.
class FileOfFrames {
public:
    explicit FileOfFrames(const QString& path);

    OpenedFrames opened() const;
    /// Only where there are several.
    LoadedImage decode(int index, const PixelSink& sink);

private:
    QFile file_;
    InputFile input_;
    std::unique_ptr<Frames> frames_;
    bool streams_ = false;
    bool isAnimatedPng_ = false;
};

} // namespace lw
