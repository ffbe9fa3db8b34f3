#pragma once

#include "app/files/read/frames.h"
#include "gpu/base/error.h"

#include <QFile>
#include <QImage>

// Errors and warnings give the cause alone, and loadImage() adds the file's name.
namespace lw {

struct InputFile {
    QFile& file;
    /// A name for it that has no suffix to mislead a library, and no brackets to be taken for options.
    QByteArray path;
    /// Its first bytes.
    QByteArray start;
    /// The name of libvips' loader for it, if there is one.
    QByteArray vipsLoader;
    /// After a first attempt that met a harmless flaw.
    bool forgivesWarnings = false;
    bool wantsPlainJpeg = false;
};

struct Decoder {
    bool (*recognizes)(const InputFile&);
    Picture (*open)(const InputFile&);
    /// Opening costs little, and rows are decoded only as they are fetched.
    bool streams = false;
    /// Null for a format of stills, and it may give null for a still. They use the InputFile while they last.
    std::unique_ptr<Frames> (*openFrames)(const InputFile&) = nullptr;
};

extern const Decoder avifFileDecoder;
extern const Decoder bmpDecoder;
extern const Decoder exrDecoder;
extern const Decoder gifDecoder;
extern const Decoder heifDecoder;
extern const Decoder jpegDecoder;
extern const Decoder jpeg2000Decoder;
extern const Decoder jpegXlDecoder;
extern const Decoder netpbmDecoder;
extern const Decoder npyDecoder;
extern const Decoder pfmDecoder;
extern const Decoder pngDecoder;
extern const Decoder qtDecoder;
extern const Decoder rawDecoder;
extern const Decoder tiffDecoder;
extern const Decoder webpDecoder;
/// For all else that libvips has a loader for.
extern const Decoder vipsDecoder;

/// The pixels, pages, profile and resolution, as libvips' loader gives them.
Picture openWithVips(const InputFile& input, vips::VOption* options = nullptr);
/// The same through a loader whose source is among the options.
Picture openWithVips(const char* loader, const InputFile& input, vips::VOption* options);
bool isAnimatedPng(const InputFile& input);
/// `rowOf` gives an image that holds the row, and the row's place in it. All are of the kind of `sample`.
Picture pictureOfQImages(QSize size, const QImage& sample,
                         const std::function<std::pair<QImage, int>(int y)>& rowOf);

/// Throws where a header states no pixels or too many.
QSize checkedImageSize(qint64 width, qint64 height);
/// Throws for too many.
void checkBandCount(qint64 bands);
/// Whether it is worth proving a file whole before memory is taken for its pixels.
bool isLargeImage(QSize size, int bands = 1);
Error damagedFile(const QString& detail);
Error endsBeforeLastPixel();
Error endsWithinFrame(int index);
Error unsupportedVariant(const QString& detail);
/// One or the other, as a library's words suggest.
Error failureSaying(const QString& complaint);

/// Keeps a block that Lampwork does not understand, if it is too short to hold a picture. A longer one
/// might be a preview as well as anything else, so it can be neither kept nor dropped.
void keepUnknownBlock(Picture& picture, const FileBlock& block, const QString& title);
/// Notes what follows the end of a file's picture, unless that is only padding.
void noteTrailer(Picture& picture, QByteArrayView trailer);
/// Reads the IPTC among Photoshop's resources, and keeps the rest but for previews and copies of other tags.
void readPhotoshopResources(Picture& picture, const QByteArray& resources);

} // namespace lw
