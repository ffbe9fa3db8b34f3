#pragma once

#include "app/files/file_progress.h"
#include "app/files/image_metadata.h"
#include "gpu/base/host_image.h"

#include <array>
#include <functional>
#include <optional>

// Every function here may be called from any thread, and from several at once.
namespace lw {

/// The usual is all for a file that is replaced by its own result, and otherwise EXIF, XMP and IPTC without
/// the GPS position and serial numbers.
enum class KeptMetadata { Usual, All, None };

/// Each applies to the formats that have it.
struct SaveOptions {
    /// 1 to 100, for JPEG, WebP and video. Without it WebP is lossless.
    std::optional<int> quality;
    /// 0 to 9, for PNG and TIFF, which are lossless at any.
    std::optional<int> compression;
    KeptMetadata metadata = KeptMetadata::Usual;
    /// In sRGB. It shows through where a format has no alpha.
    std::array<float, 3> background = {1, 1, 1};
    /// Of a video: h264, h265, vp9, ffv1 or prores. Without it, the source's or the usual one of the suffix.
    QString codec;
    /// The path is one file's, also where it looks like that of a sequence.
    bool namesOneFile = false;
    /// Of raw frames. Without it, rawLayoutFor() says.
    RawLayout layout;
    /// Takes raw frames as they come, in place of the file, whose path is then only a name.
    int descriptor = -1;
};

/// What is made of a JPEG that a device's codec could take. Any other file gives pixels.
enum class JpegForm { Pixels, Both, Coded };

struct LoadOptions {
    /// Gives the memory for the pixels, which need not be zeroed.
    std::function<std::shared_ptr<SharedMemory>(size_t)> allocate = SharedMemory::create;
    JpegForm jpegForm = JpegForm::Both;
    /// A video's frame may come as planes in place of pixels.
    bool takesPlanes = false;
    /// The card's video decoder spares the CPU, but patches a damaged frame without a word.
    bool mayUseNvdec = false;
    /// Where it applies, the file's content is not looked at.
    RawFormat raw;
};

class ClipReader;

/// The reader of a video is slow to open, and large to keep. So it goes to the first who takes it.
struct OfferedReader {
    std::shared_ptr<ClipReader> take() { return std::exchange(reader, nullptr); }

    std::shared_ptr<ClipReader> reader;
};

struct LoadedImage {
    HostImage image;
    /// Never null.
    std::shared_ptr<const ImageMetadata> metadata;
    QStringList warnings;
    /// Only from loadImage(): this is the first of several frames that openClip() gives.
    bool hasMoreFrames = false;
    /// The one among `warnings` that says so, which a caller that goes on to use them all removes.
    QString framesWarning;
    /// Only from loadImage(), for a video.
    std::shared_ptr<OfferedReader> offer;

    /// Unused unless it was read as raw frames.
    RawFormat rawFormat() const { return metadata ? metadata->raw : RawFormat(); }
};

/// Goes by the file's content, and turns the picture upright. Throws an Error that names the file and
/// the cause.
LoadedImage loadImage(const QString& path, FileProgress* progress = nullptr, const LoadOptions& options = {});

/// Whether the file's content is of a format that can be read, be it sound or damaged. True where that
/// cannot be told, so that reading it names the cause.
bool holdsImage(const QString& path);

/// Goes by the suffix, and returns a warning for each thing that the format cannot hold. The file that
/// `metadata` came from is not replaced where that would lose anything. Any file is replaced in one step or
/// not at all. `metadata` may be null. Throws like loadImage().
QStringList saveImage(const QString& path, const HostImage& image, const ImageMetadata* metadata,
                      const SaveOptions& options = {}, FileProgress* progress = nullptr);

/// The quality of the JPEG that saveImage() would write; 0 for another format. Only then does it take an
/// image that is a JPEG alone.
int jpegQualityFor(const QString& path, const ImageMetadata* metadata, const SaveOptions& options);

/// Throws what saveImage() would throw for any image, without touching the disk. For a path that
/// holdsOnlyFrames(), it is what openClipWriter() would throw.
void checkOutputPath(const QString& path, const SaveOptions& options = {});

/// In lower case, without the dot. None of these has the rawSuffixes(), which are also read and written.
QStringList readableSuffixes();
/// For saveImage().
QStringList writableSuffixes();
/// For openClipWriter(), whatever the source is.
QStringList writableClipSuffixes();

} // namespace lw
