#pragma once

#include "app/files/video/video_messages.h"

// What each container and codec can hold, and so how frames are stored.
namespace lw {

struct VideoContainer {
    QString name;
    QStringList suffixes;
    /// As FFmpeg names them.
    QString muxer;
    QString demuxer;
    /// The usual one first.
    QStringList codecs;
    bool holdsTurn = false;
};

/// Each throws where there is none that fits.
const VideoContainer& videoContainerFor(const QString& path);
QString videoCodecFor(const VideoContainer& container, const QString& wanted, const SourceVideo* source);

/// Of the container that is most often used for it.
QString usualSuffixOf(const QString& codec);

/// For frames like the first. `source` may be null.
StoredVideo storedVideoFor(const VideoContainer& container, const QString& codec, const ImageFormat& first,
                           const SourceVideo* source);
/// Throws where the codec cannot hold a picture of that size.
void checkVideoSize(const StoredVideo& stored);
/// Whether such a picture's values are stored without a conversion of colours.
bool keepsColors(const StoredVideo& stored, const ImageFormat& format);
/// Such as "H.264".
QString codecTitle(const QString& codec);

} // namespace lw
