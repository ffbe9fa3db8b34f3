#include "app/files/read/stored_rows.h"

#include "gpu/base/error.h"
#include "gpu/base/samples.h"

#include <cstring>

namespace lw {
namespace {

/// Where an EXIF orientation puts a file's pixels in the upright image, counted along its rows.
struct Turn {
    Turn(int orientation, QSize size)
    {
        const qint64 width = size.width();
        const bool fromRight = orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7;
        const bool fromBottom = orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8;
        corner = (fromRight ? width - 1 : 0) + (fromBottom ? (size.height() - 1) * width : 0);
        pixelStep = fromRight ? -1 : 1;
        rowStep = fromBottom ? -width : width;
        if (orientation >= 5)
            std::swap(pixelStep, rowStep);
    }

    qint64 corner;
    qint64 pixelStep;
    qint64 rowStep;
};

/// The commonest case. A pixel is moved as one word, whose last sample is the next pixel's first.
template <typename Sample>
void storeOpaqueRow(const Sample* source, int width, Sample* target, qint64 targetStep)
{
    for (int x = 0; x < width; ++x) {
        Sample* pixel = target + x * targetStep;
        if (x + 1 < width)
            std::memcpy(pixel, source + 3 * qint64(x), 4 * sizeof(Sample));
        else
            std::memcpy(pixel, source + 3 * qint64(x), 3 * sizeof(Sample));
        pixel[3] = fullScale<Sample>;
    }
}

/// libvips' own rotation would hold a second copy of the image.
template <typename Sample>
void storeRows(const Picture& picture, const Turn& turn, const HostImage& image, const PixelSink& sink)
{
    const qint64 bands = picture.pixels.bands();
    const int width = picture.pixels.width();
    const int height = picture.pixels.height();
    const int colorStep = image.format.isGray ? 0 : 1;
    const int alpha = picture.alphaBand.value_or(-1);
    const bool isOpaqueRgb = bands == 3 && !image.format.isGray;
    std::vector<Sample> wholeRow(isOpaqueRgb && turn.pixelStep == 1 ? 4 * size_t(width) : 0);
    if (wholeRow.empty())
        image.pixels->expectWrites();
    forEachRow(picture.pixels, height, [&](int y, const void* row) {
        sink.progress(double(y) / height);
        const qint64 first = turn.corner + y * turn.rowStep;
        if (!wholeRow.empty()) {
            storeOpaqueRow(static_cast<const Sample*>(row), width, wholeRow.data(), 4);
            return image.pixels->write(first * image.format.bytesPerPixel(),
                                       std::as_bytes(std::span(wholeRow)));
        }
        if (isOpaqueRgb) {
            storeOpaqueRow(static_cast<const Sample*>(row), width, &image.samples<Sample>()[4 * first],
                           4 * turn.pixelStep);
            return image.pixels->noteUse(image.format.bytesPerPixel() * size_t(width));
        }
        for (int index = 0, band = 0; index <= image.format.furtherBands; ++index) {
            const HostImage part = image.part(index);
            const int channels = part.format.channels;
            const Sample* source = static_cast<const Sample*>(row) + band;
            Sample* samples = part.samples<Sample>().data();
            for (qint64 x = 0; x < width; ++x) {
                const Sample* pixel = source + x * bands;
                Sample* target = samples + channels * (first + x * turn.pixelStep);
                target[0] = pixel[0];
                if (channels == 1)
                    continue;
                target[1] = pixel[colorStep];
                target[2] = pixel[2 * colorStep];
                target[3] = alpha >= 0 ? pixel[alpha] : fullScale<Sample>;
            }
            image.pixels->noteUse(part.format.bytesPerPixel() * size_t(width));
            band += part.format.isGray ? 1 : 3;
            band += band == alpha ? 1 : 0;
        }
    });
}

/// The same in four channels, to make room for alpha.
template <typename Sample>
HostImage widened(const HostImage& gray, const PixelSink& sink)
{
    ImageFormat format = gray.format;
    format.channels = 4;
    HostImage wide = sink.allocate(format);
    for (int y = 0; y < format.size.height(); ++y) {
        Sample* target = rowOf<Sample>(wide, y).data();
        for (const Sample sample : rowOf<Sample>(gray, y))
            target = std::ranges::copy(std::array{sample, sample, sample, fullScale<Sample>}, target).out;
        for (int band = 1; band <= format.furtherBands; ++band)
            std::ranges::copy(rowOf<Sample>(gray.part(band), y), rowOf<Sample>(wide.part(band), y).begin());
    }
    return wide;
}

/// For each pixel of a row, how many of its colours and further bands hold the marker.
template <typename Sample>
std::vector<int> markersInRow(const HostImage& image, int y, Sample marker)
{
    std::vector<int> counts(image.format.size.width());
    for (int index = 0; index <= image.format.furtherBands; ++index) {
        const HostImage part = image.part(index);
        const Sample* pixel = rowOf<Sample>(part, y).data();
        for (int& count : counts) {
            for (const Sample sample : std::span(pixel, part.format.isGray ? 1 : 3))
                count += sample == marker || (std::isnan(marker) && std::isnan(sample)) ? 1 : 0;
            pixel += part.format.channels;
        }
    }
    return counts;
}

/// False where some pixel has the marker in only some of its bands.
template <typename Sample>
bool hideMarked(HostImage& image, Sample marker, const PixelSink& sink)
{
    const int bands = (image.format.isGray ? 1 : 3) + image.format.furtherBands;
    bool doBandsAgree = true;
    for (int y = 0; y < image.format.size.height(); ++y) {
        const std::vector<int> counts = markersInRow(image, y, marker);
        doBandsAgree &= std::ranges::all_of(counts, [&](int count) { return count % bands == 0; });
        if (std::ranges::count(counts, bands) == 0)
            continue;
        if (image.format.channels == 1)
            image = widened<Sample>(image, sink);
        image.format.hasAlpha = true;
        const std::span<Sample> row = rowOf<Sample>(image, y);
        for (size_t x = 0; x < counts.size(); ++x) {
            if (counts[x] == bands)
                row[4 * x + 3] = 0;
        }
    }
    return doBandsAgree;
}

} // namespace

HostImage storeUpright(const Picture& picture, int orientation, const ImageFormat& format,
                       const PixelSink& sink)
{
    const Turn turn(orientation, format.size);
    HostImage image = sink.allocate(format);
    if (picture.jpeg) {
        sink.takeJpeg(*picture.jpeg, orientation);
        if (sink.jpegForm == JpegForm::Coded)
            return image;
    }
    withSampleType(format.depth,
                   [&]<typename Sample>(Sample) { storeRows<Sample>(picture, turn, image, sink); });
    return image;
}

void straightenAlpha(HostImage& image, ImageMetadata& metadata)
{
    bool isOpaque = true;
    bool glows = false;
    for (Rgba& pixel : image.samples<Rgba>()) {
        isOpaque &= pixel[3] == 1;
        for (int lane = 0; lane < 3; ++lane) {
            glows |= !(pixel[3] > 0) && pixel[lane] != 0;
            pixel[lane] /= pixel[3] > 0 ? pixel[3] : 1;
        }
        image.pixels->noteUse(sizeof pixel);
    }
    image.format.hasAlpha = !isOpaque;
    metadata.hasOpaqueAlpha = isOpaque;
    if (glows)
        metadata.unkeptPixels << Tr::tr("light in transparent pixels");
}

void hideNoData(HostImage& image, double marker, Picture& picture, const PixelSink& sink)
{
    withSampleType(image.format.depth, [&]<typename Sample>(Sample) {
        const auto stored = nearestSample<Sample>(marker);
        if (std::is_integral_v<Sample> && stored != marker)
            return;
        // Even where no pixel has the value yet, since a filter may give it to one.
        picture.metadata.noData = double(stored) / unitSample<Sample>;
        if (!hideMarked(image, stored, sink) && image.format.furtherBands > 0)
            picture.warnings << Tr::tr(
                "Some pixels lack data in only some bands. Filters take the value that "
                "marks those as a measurement.");
    });
}

} // namespace lw
