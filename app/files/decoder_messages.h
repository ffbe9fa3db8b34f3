#pragma once

#include "app/files/clip.h"
#include "app/files/helper_process.h"

#include <variant>

// What is said to and by lampwork-decoder.
namespace lw {

/// Answered by DecoderNews, until one is a text or a DecodedFile. Paths are absolute.
struct DecodeRequest {
    QString path;
    QString language;
    JpegForm jpegForm = JpegForm::Pixels;

    static auto members(auto& v) { return std::tie(v.path, v.language, v.jpegForm); }
};

/// Answered by a bool: whether the file's format is known.
struct RecognizeRequest {
    QString path;

    static auto members(auto& v) { return std::tie(v.path); }
};

/// Answered by a text or by OpenedFrames. A file of several frames then stays open.
struct OpenFramesRequest {
    QString path;
    QString language;

    static auto members(auto& v) { return std::tie(v.path, v.language); }
};

/// Of the file that is open. Answered like a DecodeRequest.
struct DecodeFrameRequest {
    int index = 0;
};

/// Answered by a bool: whether a file was open.
struct CloseFramesRequest {};

using DecoderRequest =
    std::variant<DecodeRequest, RecognizeRequest, OpenFramesRequest, DecodeFrameRequest, CloseFramesRequest>;

struct OpenedFrames {
    ClipInfo info;
    /// They can be long, and so do not come with each frame.
    StackNotes stack;
    /// Its frames are FFmpeg's to read, so `info` is that of a still.
    bool isAnimatedPng = false;

    static auto members(auto& v) { return std::tie(v.info, v.stack, v.isAnimatedPng); }
};

/// The pixels are in the memory that was last sent.
struct DecodedFile {
    bool hasAlpha = false;
    ImageMetadata metadata;
    QStringList warnings;

    static auto members(auto& v) { return std::tie(v.hasAlpha, v.metadata, v.warnings); }
};

/// The picture of the memory that was last sent, as a CodedJpeg has it.
struct JpegForDevice {
    QByteArray bytes;
    QSize chromaStep;
    int orientation = 1;

    static auto members(auto& v) { return std::tie(v.bytes, v.chromaStep, v.orientation); }
};

/// An ImageFormat asks for memory for such an image, a number is the fraction done, and a text is the cause
/// of a failure.
using DecoderNews = std::variant<ImageFormat, double, QString, JpegForDevice, DecodedFile, OpenedFrames>;

} // namespace lw
