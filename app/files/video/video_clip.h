#pragma once

#include "app/files/clip.h"

// Video and animated PNG go through FFmpeg's libraries, in a process of their own.
namespace lw {

/// By its first bytes, so also where FFmpeg is missing.
bool looksLikeVideo(const QString& path);
/// In lower case, without the dot.
QStringList readableVideoSuffixes();
QStringList writableVideoSuffixes();
/// As SaveOptions::codec names them.
QStringList videoCodecs();

/// Each also takes an animated PNG.
std::unique_ptr<ClipReader> openVideo(const QString& path, FileProgress& progress);
std::unique_ptr<ClipWriter> openVideoWriter(const QString& path, const ClipPlan& plan);

/// What FFmpeg can do on this machine.
struct VideoSupport {
    /// Empty where it works.
    QString problem;
    QString version;
    /// As SaveOptions::codec names them.
    QStringList codecs;
    bool hasNvdec = false;
};

VideoSupport surveyVideoSupport();
/// Asked only once, since that starts a process.
bool hasVideoSupport();

} // namespace lw
