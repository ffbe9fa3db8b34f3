#include "app/files/read/picture.h"

#include "gpu/base/error.h"

#include <cstring>

namespace lw {
namespace {

/// An exception cannot pass through libvips.
thread_local std::exception_ptr rowFailure;

struct RowSource {
    std::function<void(int y, void* row)> readRow;
    /// Those last asked for, since an operation may ask twice.
    std::vector<std::byte> rows;
    VipsRect held = {};

    void fill(VipsRegion* region)
    {
        const VipsRect& area = region->valid;
        const size_t rowBytes = VIPS_IMAGE_SIZEOF_LINE(region->im);
        const size_t pixelBytes = VIPS_IMAGE_SIZEOF_PEL(region->im);
        const bool isHeld = area.top == held.top && area.height == held.height;
        held = area;
        rows.resize(rowBytes * area.height);
        for (int y = 0; y < area.height; ++y) {
            std::byte* row = rows.data() + y * rowBytes;
            if (!isHeld)
                readRow(area.top + y, row);
            std::memcpy(VIPS_REGION_ADDR(region, area.left, area.top + y), row + area.left * pixelBytes,
                        area.width * pixelBytes);
        }
    }
};

} // namespace

void Picture::takeLastBandAsAlpha()
{
    const int colors = pixels.interpretation() == VIPS_INTERPRETATION_CMYK ? 4 : pixels.bands() < 3 ? 1 : 3;
    if (pixels.bands() == colors + 1 && pixels.coding() == VIPS_CODING_NONE)
        alphaBand = colors;
}

void Picture::noteDamagedMetadata(const QString& kind)
{
    warnings << Tr::tr("Its %1 is damaged, and was left out.").arg(kind);
    metadata.unkeptMetadata << Tr::tr("damaged %1").arg(kind);
}

void Picture::noteSamplesMadeFloat(const QString& type)
{
    warnings << Tr::tr("Samples of type '%1' were converted to 32-bit float.").arg(type);
    metadata.unkeptPixels << Tr::tr("samples of type '%1'").arg(type);
}

void Picture::noteSoundOrDepthMap()
{
    metadata.unkeptPixels << Tr::tr("its sound or depth map");
}

void Picture::noteStretchedSamples(quint64 largest)
{
    metadata.unkeptPixels << Tr::tr("its scale of 0 to %1").arg(largest);
}

void Picture::readTagsOfBlocks(const QByteArray& exif, const QByteArray& xmp)
{
    if (!tags.readExif(exif))
        noteDamagedMetadata("EXIF");
    if (!tags.readXmp(xmp))
        noteDamagedMetadata("XMP");
}

void Picture::keepOnlyDescriptiveMainTags()
{
    tags.removeIf([](const QString& key, const Exiv2::Metadatum& tag) {
        return key.startsWith("Exif.Image.") && !isDescriptiveTag(tag.tag());
    });
}

void Picture::readTagsOfFile(const QByteArray& path)
{
    try {
#if !EXIV2_TEST_VERSION(0, 28, 3) && defined(EXV_ENABLE_BMFF)
        Exiv2::enableBMFF();
#endif
        if (Exiv2::ImageFactory::getType(path.toStdString()) == Exiv2::ImageType::none)
            return;
        const auto file = Exiv2::ImageFactory::open(path.toStdString(), false);
        file->readMetadata();
        tags.exif = file->exifData();
        tags.xmp = file->xmpData();
        tags.iptc = file->iptcData();
        if (file->byteOrder() != Exiv2::invalidByteOrder)
            tags.byteOrder = file->byteOrder();
        if (tags.xmp.empty() && !tags.readXmp(QByteArray::fromStdString(file->xmpPacket())))
            noteDamagedMetadata("XMP");
    } catch (const std::exception&) {
        noteDamagedMetadata("EXIF");
    }
}

VipsBandFormat wholeFormatFor(int bits, bool isSigned)
{
    if (isSigned)
        return bits <= 8 ? VIPS_FORMAT_CHAR : bits <= 16 ? VIPS_FORMAT_SHORT : VIPS_FORMAT_INT;
    return bits <= 8 ? VIPS_FORMAT_UCHAR : bits <= 16 ? VIPS_FORMAT_USHORT : VIPS_FORMAT_UINT;
}

vips::VImage imageOfRows(QSize size, int bands, VipsBandFormat format,
                         const std::function<void(int y, void* row)>& readRow)
{
    vips::VImage image(vips_image_new());
    auto* source = new RowSource{readRow};
    g_object_set_data_full(G_OBJECT(image.get_image()), "rows", source,
                           [](void* owned) { delete static_cast<RowSource*>(owned); });
    vips_image_init_fields(image.get_image(), size.width(), size.height(), bands, format, VIPS_CODING_NONE,
                           VIPS_INTERPRETATION_MULTIBAND, 1, 1);
    const auto generate = [](VipsRegion* region, void*, void* rows, void*, gboolean*) {
        try {
            static_cast<RowSource*>(rows)->fill(region);
            return 0;
        } catch (...) {
            rowFailure = std::current_exception();
            return -1;
        }
    };
    if (vips_image_pipelinev(image.get_image(), VIPS_DEMAND_STYLE_THINSTRIP, nullptr) != 0 ||
        vips_image_generate(image.get_image(), nullptr, generate, nullptr, source, nullptr) != 0)
        throw vips::VError();
    return image;
}

vips::VImage imageOfMemory(QSize size, int bands, VipsBandFormat format, const void* first, size_t rowBytes,
                           const std::shared_ptr<void>& owner)
{
    const size_t used = vips_format_sizeof(format) * bands * size.width();
    return imageOfRows(size, bands, format, [owner, first, rowBytes, used](int y, void* row) {
        std::memcpy(row, static_cast<const char*>(first) + y * rowBytes, used);
    });
}

// libvips' thread pool can overlook an error in the last rows, so they are fetched on this thread.
void forEachRow(const vips::VImage& image, int height, const std::function<void(int y, const void* row)>& use)
{
    constexpr int stripHeight = 16;
    const std::unique_ptr<VipsRegion, void (*)(void*)> region(vips_region_new(image.get_image()),
                                                              g_object_unref);
    for (int top = 0; top < height; top += stripHeight) {
        const VipsRect strip = {0, top, image.width(), std::min(stripHeight, height - top)};
        const bool isRead = region && vips_region_prepare(region.get(), &strip) == 0;
        if (rowFailure)
            std::rethrow_exception(std::exchange(rowFailure, nullptr));
        if (!isRead)
            throw vips::VError();
        for (int y = top; y < top + strip.height; ++y)
            use(y, VIPS_REGION_ADDR(region.get(), 0, y));
    }
}

} // namespace lw
