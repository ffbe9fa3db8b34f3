#include "app/files/write/frame_encoders.h"

#include <bit>
#include <cgif.h>
#include <libimagequant.h>

namespace lw {
namespace {

/// A frame in up to 256 colours.
struct IndexedFrame {
    std::vector<quint8> palette;
    std::vector<quint8> indices;
    std::optional<quint8> transparent;
};

/// GIF shows a pixel or hides it.
std::vector<liq_color> gifPixelsOf(const EncoderJob& job, bool& hasPartialAlpha)
{
    const int channels = job.rows.channels();
    std::vector<liq_color> pixels;
    pixels.reserve(pixelCount(job.rows.packed().size));
    job.forEachRow([&](int, const QByteArray& row) {
        const auto* first = reinterpret_cast<const quint8*>(row.data());
        for (const quint8* pixel = first; pixel < first + row.size(); pixel += channels) {
            const quint8 alpha = channels == 4 ? pixel[3] : 255;
            hasPartialAlpha |= alpha != 0 && alpha != 255;
            pixels.push_back(alpha < 128 ? liq_color{} : liq_color{pixel[0], pixel[1], pixel[2], 255});
        }
    });
    return pixels;
}

/// Nothing where it has too many colours. libimagequant would merge some that are nearly alike.
std::optional<IndexedFrame> exactlyIndexed(const std::vector<liq_color>& pixels)
{
    IndexedFrame frame;
    QHash<quint32, quint8> known;
    for (const liq_color& pixel : pixels) {
        const auto color = std::bit_cast<quint32>(pixel);
        auto entry = known.constFind(color);
        if (entry == known.constEnd()) {
            if (known.size() == 256)
                return {};
            entry = known.insert(color, quint8(known.size()));
            frame.palette.insert(frame.palette.end(), {pixel.r, pixel.g, pixel.b});
            if (pixel.a == 0)
                frame.transparent = *entry;
        }
        frame.indices.push_back(*entry);
    }
    return frame;
}

IndexedFrame quantized(const std::vector<liq_color>& pixels, QSize size, FileProgress& progress)
{
    const auto goesOn = [](float, void* watched) {
        return static_cast<FileProgress*>(watched)->isCancelled() ? 0 : 1;
    };
    const auto check = [&](bool isDone) {
        progress.throwIfCancelled();
        if (!isDone)
            throw Error(qt_error_string(ENOMEM));
    };
    const bool hasHoles = std::ranges::count(pixels, 0, &liq_color::a) > 0;
    const std::unique_ptr<liq_attr, void (*)(liq_attr*)> settings(liq_attr_create(), liq_attr_destroy);
    liq_attr_set_progress_callback(settings.get(), goesOn, &progress);
    // The holes get an entry of their own, so that dithering moves none.
    liq_set_max_colors(settings.get(), hasHoles ? 255 : 256);
    const std::unique_ptr<liq_image, void (*)(liq_image*)> image(
        liq_image_create_rgba(settings.get(), pixels.data(), size.width(), size.height(), 0),
        liq_image_destroy);
    liq_result* found = nullptr;
    const liq_error status = liq_image_quantize(image.get(), settings.get(), &found);
    const std::unique_ptr<liq_result, void (*)(liq_result*)> result(found, liq_result_destroy);
    check(status == LIQ_OK);
    liq_result_set_progress_callback(found, goesOn, &progress);
    liq_set_dithering_level(found, 1);
    IndexedFrame frame{.indices = std::vector<quint8>(pixels.size())};
    check(liq_write_remapped_image(found, image.get(), frame.indices.data(), pixels.size()) == LIQ_OK);
    const liq_palette* palette = liq_get_palette(found);
    for (const liq_color& color : std::span(palette->entries, palette->count))
        frame.palette.insert(frame.palette.end(), {color.r, color.g, color.b});
    if (hasHoles) {
        frame.transparent = quint8(palette->count);
        frame.palette.resize(frame.palette.size() + 3);
        for (size_t at = 0; at < pixels.size(); ++at)
            frame.indices[at] = pixels[at].a == 0 ? *frame.transparent : frame.indices[at];
    }
    return frame;
}

class GifEncoder : public AnimationEncoder {
public:
    GifEncoder(QFileDevice& file, const ClipInfo& info)
        : AnimationEncoder(
              file, info,
              {.ticksPerSecond = 100, .longestDelay = 0xffff, .shortestShown = 2, .mostPlays = 0x10000}),
          isAnimated_(info.frameCount() > 1)
    {
    }

    OutputFormat format() const override
    {
        return {
            .name = "GIF", .colors = OutputFormat::Colors::Rgb, .holdsAlpha = true, .longestSide = 0xffff};
    }

    void add(const EncoderJob& job, int index, QStringList&) override
    {
        const QSize size = job.rows.packed().size;
        if (index == 0)
            start(size);
        const std::vector<liq_color> pixels = gifPixelsOf(job, hasPartialAlpha_);
        std::optional<IndexedFrame> frame = exactlyIndexed(pixels);
        hasManyColors_ |= !frame;
        if (!frame)
            frame = quantized(pixels, size, job.progress);
        CGIF_FrameConfig config = {.pLocalPalette = frame->palette.data(),
                                   .pImageData = frame->indices.data(),
                                   .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE,
                                   .delay = quint16(takeDelay(index)),
                                   .numLocalPaletteEntries = quint16(frame->palette.size() / 3),
                                   .transIndex = frame->transparent.value_or(0)};
        if (frame->transparent)
            config.attrFlags |= CGIF_FRAME_ATTR_HAS_ALPHA;
        check(cgif_addframe(gif_.get(), &config));
    }

    QStringList finish() override
    {
        check(cgif_close(gif_.release()));
        QStringList warnings = timingWarnings();
        if (hasManyColors_)
            warnings << Tr::tr("Colours were reduced to the 256 that a frame of a GIF holds.");
        if (hasPartialAlpha_)
            warnings << Tr::tr("Each pixel was made opaque or transparent, since GIF has nothing between.");
        return warnings;
    }

private:
    void start(QSize size)
    {
        CGIF_Config config = {.attrFlags = CGIF_ATTR_NO_GLOBAL_TABLE,
                              .width = quint16(size.width()),
                              .height = quint16(size.height()),
                              // It counts the plays after the first.
                              .numLoops = quint16(std::max(plays() - 1, 0)),
                              .pWriteFn =
                                  [](void* file, const quint8* bytes, size_t count) {
                                      return static_cast<QFileDevice*>(file)->write(
                                                 reinterpret_cast<const char*>(bytes), qint64(count)) ==
                                                     qint64(count)
                                                 ? 0
                                                 : -1;
                                  },
                              .pContext = &file()};
        // cgif writes no transparency into a GIF that is not animated.
        config.attrFlags |= CGIF_ATTR_IS_ANIMATED | (plays() == 1 || !isAnimated_ ? CGIF_ATTR_NO_LOOP : 0);
#ifdef CGIF_GEN_KEEP_IDENT_FRAMES
        config.genFlags = CGIF_GEN_KEEP_IDENT_FRAMES;
#endif
        gif_.reset(cgif_newgif(&config));
        check(gif_ ? CGIF_OK : CGIF_ERROR);
    }

    void check(int result) const
    {
        if (file().error() != QFileDevice::NoError)
            throw Error(file().errorString());
        if (result != CGIF_OK)
            throw Error(qt_error_string(ENOMEM));
    }

    bool isAnimated_;
    bool hasManyColors_ = false;
    bool hasPartialAlpha_ = false;
    std::unique_ptr<CGIF, int (*)(CGIF*)> gif_{nullptr, cgif_close};
};

} // namespace

std::unique_ptr<FrameEncoder> gifEncoder(QFileDevice& file, const ClipPlan& plan)
{
    return std::make_unique<GifEncoder>(file, plan.info);
}

} // namespace lw
