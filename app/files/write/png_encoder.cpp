#include "app/files/write/encoders.h"
#include "gpu/color/profiles.h"

#include <QDataStream>
#include <QScopeGuard>
#include <QtEndian>

#include <isa-l/igzip_lib.h>
#include <png.h>

namespace lw {
namespace {

QByteArray pngNumbers(std::initializer_list<double> numbers)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const double number : numbers)
        stream << quint32(qRound64(number));
    return bytes;
}

/// A name, and a zlib stream.
QByteArray compressedUnderName(const QByteArray& name, const QByteArray& content)
{
    return name + QByteArray(2, 0) + qCompress(content).mid(4);
}

/// Programs know different ones, so each that can say it is written.
std::vector<FileBlock> colorChunks(const EncoderJob& job)
{
    const ImageFormat& format = job.rows.packed();
    if (job.profile.isEmpty())
        return {};
    std::vector<FileBlock> chunks = {{"iCCP", compressedUnderName("ICC profile", job.profile)}};
    if (const std::optional<Cicp> cicp = cicpOf(job.profile))
        chunks.push_back({"cICP", QByteArray() + char(cicp->primaries) + char(cicp->transfer) + '\0' + '\1'});
    const float gamma = ToneCurve(format.encoding).gamma();
    const std::optional<Primaries> corners = primariesOf(format.encoding);
    if (gamma == 0 || !corners)
        return chunks;
    chunks.push_back({"gAMA", pngNumbers({1e5 / gamma})});
    QByteArray points;
    for (const QPointF point : {corners->white, corners->red, corners->green, corners->blue})
        points += pngNumbers({1e5 * point.x(), 1e5 * point.y()});
    // The chunk has no negative numbers.
    if (!corners->areSrgb() && corners->blue.y() >= 0 && corners->green.x() >= 0)
        chunks.push_back({"cHRM", points});
    return chunks;
}

std::vector<FileBlock> metadataChunks(const ImageMetadata& metadata, const QByteArray& depthAndKind)
{
    std::vector<FileBlock> chunks;
    const Placement& placement = metadata.placement;
    if (const QSizeF perMetre = placement.pixelsPerMillimetre() * 1000; !perMetre.isEmpty())
        chunks.push_back({"pHYs", pngNumbers({perMetre.width(), perMetre.height()}) + '\1'});
    else if (const QSize shape = pixelShapeOf(placement); !shape.isEmpty())
        chunks.push_back({"pHYs", pngNumbers({double(shape.width()), double(shape.height())}) + '\0'});
    if (!metadata.exif.isEmpty())
        chunks.push_back({"eXIf", metadata.exif});
    if (!metadata.xmp.isEmpty())
        chunks.push_back({"iTXt", "XML:com.adobe.xmp" + QByteArray(5, 0) + metadata.xmp});
    // PNG itself has no place for IPTC, and programs have followed ImageMagick's way.
    if (const QByteArray iptc = photoshopResourcesOf(metadata); !iptc.isEmpty()) {
        const QByteArray length = QByteArray::number(iptc.size()).rightJustified(8);
        chunks.push_back({"zTXt", compressedUnderName("Raw profile type iptc",
                                                      "\niptc\n" + length + '\n' + iptc.toHex() + '\n')});
    }
    for (const FileBlock& block : metadata.blocks) {
        if (block.name != "bKGD" && block.name != "8BIM")
            chunks.push_back(block);
        else if (block.content.startsWith(depthAndKind))
            chunks.push_back({block.name, block.content.mid(depthAndKind.size())});
    }
    return chunks;
}

/// On photographs ISA-L is over ten times as fast as zlib's level 3, for a file 2% larger.
void writeRowsQuickly(png_structp png, const EncoderJob& job)
{
    const size_t rowBytes = job.rows.rowBytes();
    std::vector<quint8> above(rowBytes);
    std::vector<quint8> filtered(1 + rowBytes, PNG_FILTER_VALUE_UP);
    std::vector<quint8> chunk(1 << 18);
    std::vector<quint8> tables(ISAL_DEF_LVL2_DEFAULT);
    const auto stream = std::make_unique<isal_zstream>();
    isal_deflate_init(stream.get());
    stream->gzip_flag = IGZIP_ZLIB;
    stream->level = 2;
    stream->level_buf = tables.data();
    stream->level_buf_size = tables.size();
    stream->next_out = chunk.data();
    stream->avail_out = chunk.size();
    job.forEachRow([&](int y, QByteArray& row) {
        auto* bytes = reinterpret_cast<quint8*>(row.data());
        if (job.rows.packed().depth == Depth::UInt16)
            qToBigEndian<quint16>(bytes, row.size() / 2, bytes);
        std::transform(bytes, bytes + rowBytes, above.begin(), filtered.begin() + 1, std::minus<quint8>());
        std::copy_n(bytes, rowBytes, above.begin());
        stream->next_in = filtered.data();
        stream->avail_in = filtered.size();
        stream->end_of_stream = y + 1 == job.rows.packed().size.height() ? 1 : 0;
        const auto hasEnded = [&] { return stream->internal_state.state == ZSTATE_END; };
        while (stream->end_of_stream != 0 ? !hasEnded() : stream->avail_in > 0) {
            if (isal_deflate(stream.get()) != COMP_OK)
                throw Error(qt_error_string(EINVAL));
            if (stream->avail_out == 0 || hasEnded()) {
                png_write_chunk(png, png_const_bytep("IDAT"), chunk.data(), chunk.size() - stream->avail_out);
                stream->next_out = chunk.data();
                stream->avail_out = chunk.size();
            }
        }
    });
    png_write_chunk(png, png_const_bytep("IEND"), nullptr, 0);
}

void writeRowsAtLevel(png_structp png, const EncoderJob& job, int level)
{
    png_set_compression_buffer_size(png, 1 << 18);
    png_set_compression_level(png, level);
    // On photographs this filter is both quicker and smaller than libpng's choice.
    png_set_filter(png, 0, PNG_FILTER_UP);
    if (Q_BYTE_ORDER == Q_LITTLE_ENDIAN)
        png_set_swap(png);
    job.forEachRow([&](int, QByteArray& row) { png_write_row(png, png_const_bytep(row.data())); });
    png_write_end(png, nullptr);
}

} // namespace

void encodePng(const EncoderJob& job)
{
    const ImageFormat& format = job.rows.packed();
    png_structp png = png_create_write_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp, const char* message) { throw Error(message); },
        [](png_structp, const char*) {});
    png_infop info = png_create_info_struct(png);
    const auto release = qScopeGuard([&] { png_destroy_write_struct(&png, &info); });
    if (!info)
        throw Error(qt_error_string(ENOMEM));
    png_set_write_fn(
        png, const_cast<EncoderJob*>(&job),
        [](png_structp from, png_bytep data, size_t size) {
            static_cast<const EncoderJob*>(png_get_io_ptr(from))->write({data, qsizetype(size)});
        },
        [](png_structp) {});
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);

    const int bits = 8 * bytesPerSample(format.depth);
    const int kind =
        (format.isGray ? 0 : PNG_COLOR_MASK_COLOR) | (format.hasAlpha ? PNG_COLOR_MASK_ALPHA : 0);
    png_set_IHDR(png, info, format.size.width(), format.size.height(), bits, kind, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    for (const auto& chunks :
         {colorChunks(job), metadataChunks(job.metadata, QByteArray() + char(bits) + char(kind))}) {
        for (const auto& [name, content] : chunks)
            png_write_chunk(png, png_const_bytep(name.data()), png_const_bytep(content.data()),
                            content.size());
    }
    if (job.options.compression)
        writeRowsAtLevel(png, job, *job.options.compression);
    else
        writeRowsQuickly(png, job);
}

} // namespace lw
