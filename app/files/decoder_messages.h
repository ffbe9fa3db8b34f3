#pragma once

#include "app/files/helper_process.h"
#include "app/files/image_file.h"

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

using DecoderRequest = std::variant<DecodeRequest, RecognizeRequest>;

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
using DecoderNews = std::variant<ImageFormat, double, QString, JpegForDevice, DecodedFile>;

} // namespace lw
