#include "app/files/write/encoders.h"

#include <QRgb>
#include <QScopeGuard>

#include <vector>
#include <webp/encode.h>
#include <webp/mux.h>

namespace lw {
namespace {

WebPConfig webpSettings(std::optional<int> quality)
{
    WebPConfig config;
    if (!WebPConfigInit(&config))
        throw Error(Tr::tr("libwebp is not the version that Lampwork was built with"));
    config.lossless = !quality;
    config.exact = config.lossless;
    config.method = quality ? 4 : 1;
    // Without loss, the quality is only a second measure of effort.
    config.quality = float(quality.value_or(10));
    return config;
}

void fillWebpPicture(WebPPicture& picture, const EncoderJob& job)
{
    const int channels = job.rows.channels();
    std::vector<quint8> row(job.rows.rowBytes());
    for (int y = 0; y < picture.height; ++y) {
        job.progress.throwIfCancelled();
        job.rows.pack(y, row.data());
        const quint8* pixel = row.data();
        quint32* target = picture.argb + size_t(y) * picture.argb_stride;
        for (int x = 0; x < picture.width; ++x, pixel += channels)
            target[x] = qRgba(pixel[0], pixel[1], pixel[2], channels == 4 ? pixel[3] : 255);
    }
}

WebPData asWebpData(const QByteArray& bytes)
{
    return {reinterpret_cast<const quint8*>(bytes.data()), size_t(bytes.size())};
}

} // namespace

QByteArray compressedWebp(const EncoderJob& job)
{
    const WebPConfig config = webpSettings(job.options.quality);
    QByteArray bytes;
    WebPPicture picture = {};
    const auto freePicture = qScopeGuard([&] { WebPPictureFree(&picture); });
    picture.use_argb = 1;
    picture.width = job.rows.packed().size.width();
    picture.height = job.rows.packed().size.height();
    picture.custom_ptr = &bytes;
    picture.writer = [](const quint8* data, size_t size, const WebPPicture* from) {
        static_cast<QByteArray*>(from->custom_ptr)
            ->append(reinterpret_cast<const char*>(data), qsizetype(size));
        return 1;
    };
    picture.user_data = &job.progress;
    picture.progress_hook = [](int percent, const WebPPicture* from) {
        auto* progress = static_cast<FileProgress*>(from->user_data);
        progress->setFraction(percent / 100.0);
        return progress->isCancelled() ? 0 : 1;
    };
    if (!WebPPictureAlloc(&picture))
        throw Error(qt_error_string(ENOMEM));
    fillWebpPicture(picture, job);
    if (WebPEncode(&config, &picture))
        return bytes;
    job.progress.throwIfCancelled();
    throw Error(picture.error_code <= VP8_ENC_ERROR_BITSTREAM_OUT_OF_MEMORY
                    ? qt_error_string(ENOMEM)
                    : Tr::tr("the image has too much detail for WebP at this quality"));
}

void encodeWebp(const EncoderJob& job)
{
    const QByteArray compressed = compressedWebp(job);
    const WebPData image = asWebpData(compressed);
    WebPMux* mux = WebPMuxCreate(&image, 0);
    WebPData whole = {};
    const auto freeBoth = qScopeGuard([&] {
        WebPDataClear(&whole);
        WebPMuxDelete(mux);
    });
    const auto add = [&](const char* name, const QByteArray& content) {
        const WebPData chunk = asWebpData(content);
        return content.isEmpty() || WebPMuxSetChunk(mux, name, &chunk, 0) == WEBP_MUX_OK;
    };
    const ImageMetadata& metadata = job.metadata;
    if (!mux || !add("ICCP", job.profile) || !add("EXIF", metadata.exif) || !add("XMP ", metadata.xmp) ||
        !std::ranges::all_of(metadata.blocks,
                             [&](const FileBlock& block) { return add(block.name, block.content); }) ||
        WebPMuxAssemble(mux, &whole) != WEBP_MUX_OK)
        throw Error(qt_error_string(ENOMEM));
    job.write(QByteArray::fromRawData(reinterpret_cast<const char*>(whole.bytes), qsizetype(whole.size)));
}

} // namespace lw
