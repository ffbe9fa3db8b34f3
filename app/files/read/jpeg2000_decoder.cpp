// libvips 8.14 misplaces the pixels of a picture that does not start at the origin of its grid, or crashes.
#include "app/files/read/decoders.h"

#include <openjpeg.h>

namespace lw {
namespace {

using OpenJpegImage = std::unique_ptr<opj_image_t, void (*)(opj_image_t*)>;

bool isCodestream(const InputFile& input)
{
    return input.start.startsWith("\xff\x4f\xff\x51");
}

/// Decodes a band of tiles at a time, so that a large file streams.
class Jpeg2000Rows {
public:
    explicit Jpeg2000Rows(const InputFile& input) : path_(input.path), isBare_(isCodestream(input))
    {
        decodeFrom(0);
    }

    /// Only once pixels are decoded does it show the palette's colours, and which band is alpha.
    const opj_image_t& image() const { return *band_; }
    QSize size() const { return size_; }

    VipsBandFormat format() const
    {
        const std::span components(band_->comps, band_->numcomps);
        const bool isSigned = !isYCbCr() && std::ranges::any_of(components, &opj_image_comp_t::sgnd);
        int bits = 0;
        for (const opj_image_comp_t& part : components)
            bits = std::max(bits, int(part.prec) + (isSigned && part.sgnd == 0 ? 1 : 0));
        return wholeFormatFor(bits, isSigned);
    }

    /// Signed and deep samples keep their numbers. The others, and alpha, are scaled to the whole of
    /// format().
    void read(int y, double* row)
    {
        if (y >= bandEnd_)
            decodeFrom(y);
        const std::span components(band_->comps, band_->numcomps);
        const VipsBandFormat type = format();
        const double white = vips_image_get_format_max(type);
        const bool isCounted = !isYCbCr() && type != VIPS_FORMAT_UCHAR && type != VIPS_FORMAT_USHORT;
        for (size_t band = 0; band < components.size(); ++band) {
            const opj_image_comp_t& part = components[band];
            const auto placeOf = [](qint64 onGrid, qint64 step, qint64 first, qint64 count) {
                return std::clamp<qint64>(onGrid / step - (first + step - 1) / step, 0, count - 1);
            };
            const OPJ_INT32* samples =
                part.data + placeOf(origin_.y() + y, part.dy, band_->y0, part.h) * part.w;
            const double half = std::exp2(part.prec - 1);
            const bool isScaled = !isCounted || part.alpha != 0;
            const double scale = isScaled ? white / (2 * half - 1) : 1;
            const double shift = isScaled && part.sgnd != 0 ? half : 0;
            for (int x = 0; x < size_.width(); ++x) {
                const double sample = samples[placeOf(origin_.x() + x, part.dx, band_->x0, part.w)] + shift;
                const bool isChroma = isYCbCr() && (band == 1 || band == 2);
                row[x * components.size() + band] = (isChroma ? sample - half : sample) * scale;
            }
        }
        for (int x = 0; x < size_.width(); ++x, row += components.size()) {
            if (isYCbCr())
                std::ranges::copy(std::array{row[0] + 1.402 * row[2],
                                             row[0] - 0.344136 * row[1] - 0.714136 * row[2],
                                             row[0] + 1.772 * row[1]},
                                  row);
            std::transform(row, row + components.size(), row,
                           [](double sample) { return std::round(sample); });
        }
    }

private:
    bool isYCbCr() const
    {
        return band_->numcomps >= 3 &&
               (band_->color_space == OPJ_CLRSPC_SYCC || band_->color_space == OPJ_CLRSPC_EYCC ||
                (isBare_ && band_->comps[1].dx > band_->comps[0].dx));
    }

    void decodeFrom(int y)
    {
        constexpr qint64 leastPixels = 16'000'000;
        const std::unique_ptr<opj_codec_t, void (*)(opj_codec_t*)> codec(
            opj_create_decompress(isBare_ ? OPJ_CODEC_J2K : OPJ_CODEC_JP2), opj_destroy_codec);
        const std::unique_ptr<opj_stream_t, void (*)(opj_stream_t*)> stream(
            opj_stream_create_default_file_stream(path_.data(), OPJ_TRUE), opj_stream_destroy);
        QString complaint;
        const auto keepFirst = [](const char* message, void* kept) {
            if (auto* text = static_cast<QString*>(kept); text->isEmpty())
                *text = QString::fromUtf8(message).simplified();
        };
        const auto check = [&](bool isDone) {
            if (!isDone)
                throw failureSaying(complaint);
        };
        opj_set_error_handler(codec.get(), keepFirst, &complaint);
        opj_dparameters_t parameters;
        opj_set_default_decoder_parameters(&parameters);
        check(stream && opj_setup_decoder(codec.get(), &parameters));
        opj_codec_set_threads(codec.get(), vips_concurrency_get());
        opj_image_t* image = nullptr;
        const bool hasHeader = opj_read_header(stream.get(), codec.get(), &image) != 0;
        band_.reset(image);
        check(hasHeader);

        size_ = checkedImageSize(qint64(image->x1) - image->x0, qint64(image->y1) - image->y0);
        origin_ = QPoint(int(image->x0), int(image->y0));
        opj_codestream_info_v2_t* tiles = opj_get_cstr_info(codec.get());
        const qint64 reached = origin_.y() + y + leastPixels / size_.width() - tiles->ty0;
        const qint64 bottom =
            std::min<qint64>(tiles->ty0 + (reached / tiles->tdy + 1) * tiles->tdy, image->y1);
        opj_destroy_cstr_info(&tiles);
        bandEnd_ = int(bottom - origin_.y());
        if (y > 0 || bandEnd_ < size_.height())
            check(opj_set_decode_area(codec.get(), image, origin_.x(), origin_.y() + y, int(image->x1),
                                      int(bottom)));
        check(opj_decode(codec.get(), stream.get(), image) &&
              std::ranges::all_of(std::span(image->comps, image->numcomps), [](const opj_image_comp_t& part) {
                  return part.data && part.w > 0 && part.h > 0;
              }));
    }

    QByteArray path_;
    bool isBare_;
    QSize size_;
    QPoint origin_;
    OpenJpegImage band_{nullptr, opj_image_destroy};
    int bandEnd_ = 0;
};

Picture openJpeg2000(const InputFile& input)
{
    const auto rows = std::make_shared<Jpeg2000Rows>(input);
    const opj_image_t& image = rows->image();
    const std::span components(image.comps, image.numcomps);
    Picture picture{
        .profile = QByteArray(reinterpret_cast<const char*>(image.icc_profile_buf), image.icc_profile_len)};
    picture.pixels =
        imageOfRows(rows->size(), int(image.numcomps), VIPS_FORMAT_DOUBLE, [=](int y, void* row) {
            rows->read(y, static_cast<double*>(row));
        }).cast(rows->format());
    if (image.color_space == OPJ_CLRSPC_CMYK)
        picture.pixels =
            picture.pixels.copy(vips::VImage::option()->set("interpretation", VIPS_INTERPRETATION_CMYK));
    if (QList{OPJ_CLRSPC_SRGB, OPJ_CLRSPC_SYCC, OPJ_CLRSPC_EYCC}.contains(image.color_space) ||
        picture.profile.mid(16, 3) == "RGB")
        picture.colors = 3;
    if (components.back().alpha != 0 && components.size() > 1)
        picture.alphaBand = components.size() - 1;
    picture.readTagsOfFile(input.path);
    return picture;
}

} // namespace

const Decoder jpeg2000Decoder = {
    [](const InputFile& input) { return isCodestream(input) || input.start.mid(4, 4) == "jP  "; },
    openJpeg2000};

} // namespace lw
