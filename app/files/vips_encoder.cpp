#include "app/files/encoders.h"
#include "app/files/exif.h"
#include "app/files/file_structure.h"
#include "app/files/vips_runtime.h"
#include "gpu/base/error.h"

namespace lw {
namespace {

/// Lets libvips write to a QIODevice. It keeps the system's reason for a failure, which libvips loses.
class DeviceTarget {
public:
    explicit DeviceTarget(QIODevice& device) : device_(device), target_(VIPS_TARGET(vips_target_custom_new()))
    {
        g_signal_connect(target_.get_target(), "write", G_CALLBACK(write), this);
        g_signal_connect(target_.get_target(), "seek", G_CALLBACK(seek), this);
    }
    ~DeviceTarget() { g_signal_handlers_disconnect_by_data(target_.get_target(), this); }
    Q_DISABLE_COPY_MOVE(DeviceTarget)

    const vips::VTarget& target() const { return target_; }
    const QString& failure() const { return failure_; }

private:
    static gint64 write(VipsTargetCustom*, const char* data, gint64 size, DeviceTarget* self)
    {
        const qint64 written = self->device_.write(data, size);
        if (written < 0 && self->failure_.isEmpty())
            self->failure_ = self->device_.errorString();
        return written;
    }

    static gint64 seek(VipsTargetCustom*, gint64 offset, int whence, DeviceTarget* self)
    {
        QIODevice& device = self->device_;
        const qint64 origin = whence == SEEK_END ? device.size() : whence == SEEK_CUR ? device.pos() : 0;
        return device.seek(origin + offset) ? origin + offset : -1;
    }

    QIODevice& device_;
    vips::VTarget target_;
    QString failure_;
};

/// An image whose pixels are packed as the encoder asks for them, so that no second copy is held.
vips::VImage vipsImageOf(const Encoding& encoding)
{
    const RowPacker& rows = encoding.rows;
    const ImageFormat& format = rows.packed;
    VipsBandFormat bandFormat = VIPS_FORMAT_UCHAR;
    VipsInterpretation space = format.isGray ? VIPS_INTERPRETATION_B_W : VIPS_INTERPRETATION_sRGB;
    if (format.depth == Depth::UInt16) {
        bandFormat = VIPS_FORMAT_USHORT;
        space = format.isGray ? VIPS_INTERPRETATION_GREY16 : VIPS_INTERPRETATION_RGB16;
    } else if (format.depth == Depth::Float32) {
        bandFormat = VIPS_FORMAT_FLOAT;
    }
    const auto generate = [](VipsRegion* region, void*, void* source, void*, gboolean*) {
        const Encoding& from = *static_cast<const Encoding*>(source);
        const VipsRect& area = region->valid;
        for (int y = area.top; y < area.top + area.height; ++y)
            from.rows.pack(area.left, y, area.width, VIPS_REGION_ADDR(region, area.left, y));
        from.progress.setFraction(double(area.top) / from.rows.packed.size.height());
        return from.progress.isCancelled() ? -1 : 0;
    };
    vips::VImage image(vips_image_new());
    vips_image_init_fields(image.get_image(), format.size.width(), format.size.height(), rows.channels(),
                           bandFormat, VIPS_CODING_NONE, space, 1, 1);
    if (vips_image_pipelinev(image.get_image(), VIPS_DEMAND_STYLE_ANY, nullptr) != 0 ||
        vips_image_generate(image.get_image(), nullptr, generate, nullptr, const_cast<Encoding*>(&encoding),
                            nullptr) != 0)
        throw vips::VError();
    return image;
}

void attachVipsMetadata(vips::VImage& image, const ImageMetadata& metadata)
{
    VipsImage* handle = image.get_image();
    if (!metadata.iccProfile.isEmpty())
        vips_image_set_blob_copy(handle, VIPS_META_ICC_NAME, metadata.iccProfile.data(),
                                 metadata.iccProfile.size());
    if (!metadata.exif.isEmpty()) {
        // This also sets a field for each tag, and the encoder drops the tags whose fields are gone.
        const QByteArray exif = withExifPrefix(metadata.exif);
        vips_image_set_blob_copy(handle, VIPS_META_EXIF_NAME, exif.data(), exif.size());
        image.set(VIPS_META_ORIENTATION, 1);
        image.set("exif-ifd0-Orientation", "1");
        // It shows the picture as it was before filtering.
        image.remove("jpeg-thumbnail-data");
    }
    handle->Xres = metadata.pixelsPerMillimetre.width();
    handle->Yres = metadata.pixelsPerMillimetre.height();
    image.set(VIPS_META_RESOLUTION_UNIT, "in");
}

void encodeWithVips(const Encoding& encoding, const char* suffix,
                    const std::function<vips::VOption*()>& options)
{
    startVips();
    const DeviceTarget output(encoding.file);
    try {
        vips::VImage image = vipsImageOf(encoding);
        attachVipsMetadata(image, encoding.metadata);
        image.write_to_target(suffix, output.target(), options());
    } catch (const vips::VError& error) {
        const QString complaint = takeVipsComplaint(error);
        encoding.progress.throwIfCancelled();
        throw Error(output.failure().isEmpty() ? complaint : output.failure());
    }
    if (!output.failure().isEmpty())
        throw Error(output.failure());
}

/// Some versions of libpng write the chunk both before and after the pixels, which PNG forbids.
void removeRepeatedPngExif(const Encoding& encoding)
{
    QFile written("/proc/self/fd/" + QString::number(encoding.file.handle()));
    if (encoding.metadata.exif.isEmpty() || !written.open(QIODevice::ReadOnly))
        return;
    const qint64 at = readPngChunks(written).repeatedExifAt;
    if (at == 0)
        return;
    if (!encoding.file.resize(at) || !encoding.file.seek(at))
        throw Error(encoding.file.errorString());
    encoding.write(QByteArray::fromHex("00000000") + "IEND" + QByteArray::fromHex("ae426082"));
}

} // namespace

void encodePng(const Encoding& encoding)
{
    // On photographs level 3 with this filter is both quicker and smaller than the default, 6 without one.
    encodeWithVips(encoding, ".png", [&] {
        return vips::VImage::option()
            ->set("compression", encoding.options.compression.value_or(3))
            ->set("filter", VIPS_FOREIGN_PNG_FILTER_UP);
    });
    removeRepeatedPngExif(encoding);
}

void encodeJpeg(const Encoding& encoding)
{
    encodeWithVips(encoding, ".jpg",
                   [&] { return vips::VImage::option()->set("Q", encoding.options.quality.value_or(95)); });
}

void encodeTiff(const Encoding& encoding)
{
    encodeWithVips(encoding, ".tif", [&] {
        // Plain TIFF ends at 4 GiB, and LZW makes noise half as large again. Floats are noise to it.
        const RowPacker& rows = encoding.rows;
        const bool isHuge = rows.rowBytes() * size_t(rows.packed.size.height()) > 2'500'000'000;
        const int level = encoding.options.compression.value_or(rows.packed.depth == Depth::Float32 ? 0 : 3);
        return vips::VImage::option()
            ->set("compression", level == 0   ? VIPS_FOREIGN_TIFF_COMPRESSION_NONE
                                 : level <= 5 ? VIPS_FOREIGN_TIFF_COMPRESSION_LZW
                                              : VIPS_FOREIGN_TIFF_COMPRESSION_DEFLATE)
            ->set("bigtiff", isHuge);
    });
    encoding.progress.throwIfCancelled();
    addExifToTiff(encoding.file, encoding.metadata.exif);
}

} // namespace lw
