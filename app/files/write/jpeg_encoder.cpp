#include "app/files/write/encoders.h"
#include "gpu/device/jpeg_codec.h"

#include <QScopeGuard>
#include <QtEndian>

#include <cstdio>
#include <jpeglib.h>

namespace lw {
namespace {

class JpegDestination : public jpeg_destination_mgr {
public:
    explicit JpegDestination(const EncoderJob& job) : jpeg_destination_mgr(), job_(job)
    {
        init_destination = [](j_compress_ptr jpeg) { of(jpeg).flush(0); };
        empty_output_buffer = [](j_compress_ptr jpeg) -> boolean {
            of(jpeg).flush(of(jpeg).buffer_.size());
            return TRUE;
        };
        term_destination = [](j_compress_ptr jpeg) {
            of(jpeg).flush(of(jpeg).buffer_.size() - of(jpeg).free_in_buffer);
        };
    }

private:
    static JpegDestination& of(j_compress_ptr jpeg) { return *static_cast<JpegDestination*>(jpeg->dest); }

    void flush(size_t size)
    {
        job_.write({buffer_.data(), qsizetype(size)});
        next_output_byte = buffer_.data();
        free_in_buffer = buffer_.size();
    }

    const EncoderJob& job_;
    std::vector<JOCTET> buffer_ = std::vector<JOCTET>(1 << 18);
};

void setJpegDensity(jpeg_compress_struct& jpeg, const Placement& placement)
{
    const QSizeF perInch = placement.pixelsPerMillimetre() * 25.4;
    const QSize density = (perInch.isEmpty() ? pixelShapeOf(placement) : perInch.toSize()).expandedTo({1, 1});
    jpeg.density_unit = perInch.isEmpty() ? 0 : 1;
    jpeg.X_density = density.width();
    jpeg.Y_density = density.height();
}

void writeJpegSegments(jpeg_compress_struct& jpeg, const EncoderJob& job)
{
    constexpr qsizetype longestPiece = 65000;
    const auto write = [&](int marker, const QByteArray& name, const QByteArray& content) {
        if (const QByteArray whole = name + content; !content.isEmpty())
            jpeg_write_marker(&jpeg, marker, reinterpret_cast<const JOCTET*>(whole.data()), whole.size());
    };
    const ImageMetadata& metadata = job.metadata;
    write(JPEG_APP0 + 1, QByteArray("Exif\0\0", 6), metadata.exif);
    write(JPEG_APP0 + 1, QByteArray("http://ns.adobe.com/xap/1.0/") + '\0', metadata.xmp);
    if (!job.profile.isEmpty())
        jpeg_write_icc_profile(&jpeg, reinterpret_cast<const JOCTET*>(job.profile.data()),
                               job.profile.size());
    const QByteArray resources = photoshopResourcesOf(metadata);
    for (qsizetype at = 0; at < resources.size(); at += longestPiece)
        write(JPEG_APP0 + 13, QByteArray("Photoshop 3.0") + '\0', resources.mid(at, longestPiece));
    for (const FileBlock& block : metadata.blocks) {
        if (block.name.size() == 1)
            write(quint8(block.name[0]), {}, block.content);
    }
}

/// All that follows its start and its own JFIF segment.
QByteArrayView tablesAndScanOf(const CodedJpeg& jpeg)
{
    const QByteArrayView file(jpeg.bytes().data(), qsizetype(jpeg.size));
    qsizetype at = 2;
    while (at + 4 <= file.size() && quint8(file[at + 1]) >= JPEG_APP0)
        at += 2 + qFromBigEndian<quint16>(file.data() + at + 2);
    return file.sliced(std::min(at, file.size()));
}

} // namespace

void encodeJpeg(const EncoderJob& job)
{
    const ImageFormat& format = job.rows.packed();
    jpeg_error_mgr errors = {};
    jpeg_compress_struct jpeg = {};
    jpeg.err = jpeg_std_error(&errors);
    errors.error_exit = [](j_common_ptr from) {
        std::array<char, JMSG_LENGTH_MAX> message = {};
        from->err->format_message(from, message.data());
        throw Error(message.data());
    };
    jpeg_create_compress(&jpeg);
    const auto release = qScopeGuard([&] { jpeg_destroy_compress(&jpeg); });
    JpegDestination destination(job);
    jpeg.dest = &destination;
    jpeg.image_width = format.size.width();
    jpeg.image_height = format.size.height();
    jpeg.input_components = job.rows.channels();
    jpeg.in_color_space = format.isGray ? JCS_GRAYSCALE : JCS_RGB;
    jpeg_set_defaults(&jpeg);
    const int quality = job.options.quality.value_or(usualJpegQuality);
    jpeg_set_quality(&jpeg, quality, TRUE);
    if (keepsFullChroma(quality))
        jpeg.comp_info[0].h_samp_factor = jpeg.comp_info[0].v_samp_factor = 1;
    setJpegDensity(jpeg, job.metadata.placement);
    jpeg_start_compress(&jpeg, TRUE);
    writeJpegSegments(jpeg, job);
    // libjpeg writes its own tables only with the first row.
    if (const CodedJpeg* coded = job.rows.jpeg()) {
        destination.term_destination(&jpeg);
        return job.write(tablesAndScanOf(*coded));
    }
    job.forEachRow([&](int, QByteArray& row) {
        auto* samples = reinterpret_cast<JSAMPLE*>(row.data());
        jpeg_write_scanlines(&jpeg, &samples, 1);
    });
    jpeg_finish_compress(&jpeg);
}

} // namespace lw
