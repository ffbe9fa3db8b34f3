#pragma once

#include "app/files/read/plain_jpeg.h"
#include "app/files/tags.h"
#include "gpu/base/color_encoding.h"

#include <QRect>

#include <optional>
#include <span>
#include <vips/vips8>

namespace lw {

/// One of a file's pictures as it is stored, and all that the file says of it.
struct Picture {
    /// Its rows are fetched in order, by one thread.
    vips::VImage pixels;
    /// How many of the first bands are colours, 1 or 3, where the format says so and the pixels do not.
    std::optional<int> colors;
    /// The other bands beyond the colours are not alpha.
    std::optional<int> alphaBand;
    /// Of floats only.
    bool isPremultiplied = false;
    /// The whole numbers that mean black and white, where those are not 0 and the type's largest.
    std::optional<std::pair<double, double>> range;
    /// As EXIF numbers them. Where the format itself says nothing, the tags may.
    std::optional<int> orientation;
    int pages = 1;
    /// They can all be read as a clip.
    bool pagesAreFrames = false;
    /// The same pixels, for a device to decode.
    std::optional<PlainJpeg> jpeg;

    /// Where the file gives an ICC profile, and where it says the same in another way.
    QByteArray profile;
    std::optional<ColorEncoding> encoding;
    Tags tags;
    ImageMetadata metadata;
    QStringList warnings;

    /// For a format whose second or fourth band can only be alpha.
    void takeLastBandAsAlpha();
    void noteDamagedMetadata(const QString& kind);
    void noteSamplesMadeFloat(const QString& type);
    void noteSoundOrDepthMap();
    /// Measurements whose numbers would all be others in a saved file.
    void noteStretchedSamples(quint64 largest);
    void readTagsOfBlocks(const QByteArray& exif, const QByteArray& xmp);
    /// Reads whatever tags Exiv2 finds in the file.
    void readTagsOfFile(const QByteArray& path);
    /// For a file whose EXIF shares a directory with the tags of its pixels.
    void keepOnlyDescriptiveMainTags();
};

/// The narrowest that holds so many bits, of up to 32.
VipsBandFormat wholeFormatFor(int bits, bool isSigned);

/// An image that asks for each row when it is needed. `readRow` may throw.
vips::VImage imageOfRows(QSize size, int bands, VipsBandFormat format,
                         const std::function<void(int y, void* row)>& readRow);
/// An image of rows that a library has decoded already, and that `owner` keeps.
vips::VImage imageOfMemory(QSize size, int bands, VipsBandFormat format, const void* first, size_t rowBytes,
                           const std::shared_ptr<void>& owner);

/// Throws the first failure of the image's source.
void forEachRow(const vips::VImage& image, int height,
                const std::function<void(int y, const void* row)>& use);

} // namespace lw
