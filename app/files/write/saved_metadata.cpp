#include "app/files/write/saved_metadata.h"

#include "app/files/geo_tags.h"
#include "app/files/tags.h"

#include <QRegularExpression>
#include <QtEndian>

#include <map>
#include <mutex>

namespace lw {
namespace {

/// As opposed to a size to print at, which no filter makes wrong.
bool isMeasured(const Placement& placement)
{
    constexpr double finestPrint = 100;
    return placement.pixelsPerMillimetre().width() > finestPrint ||
           std::ranges::any_of(placement.imageJ,
                               [](const QByteArray& line) { return line.startsWith("unit="); });
}

/// ImageJ counts its origin in pixels.
void moveImageJOrigin(QByteArrayList& lines, const PixelMapping& mapping)
{
    const bool isUpright = mapping.across.y() == 0 && mapping.down.x() == 0;
    const QPointF corner = mapping.sourceOf({-0.5, -0.5}) + QPointF(0.5, 0.5);
    for (QByteArray& line : lines) {
        const bool isAcross = line.startsWith("xorigin=");
        if (!isAcross && !line.startsWith("yorigin="))
            continue;
        const double before = line.mid(8).toDouble();
        const double after =
            isAcross ? (before - corner.x()) / mapping.across.x() : (before - corner.y()) / mapping.down.y();
        line = isUpright ? line.left(8) + QByteArray::number(after, 'g', 12) : QByteArray();
    }
    lines.removeAll(QByteArray());
}

void followMovement(ImageMetadata& metadata, QStringList& lost)
{
    Placement& placement = metadata.placement;
    const Movement& movement = metadata.movement;
    const bool isDistorted = !movement.distortedBy.isEmpty();
    if (!isDistorted && movement.mapping == PixelMapping())
        return;
    const auto isOfPlace = [](const FileBlock& block) {
        return block.name == "sCAL" || block.name == "oFFs";
    };
    if (std::erase_if(metadata.blocks, isOfPlace) > 0)
        lost << Tr::tr("its scale and offset");
    if (isDistorted) {
        const QString cause =
            movement.isUnstated ? Tr::tr("'%1' may move pixels. If it does not, add '// @distorts no' to it")
                                      .arg(movement.distortedBy)
                                : Tr::tr("'%1' distorts the picture").arg(movement.distortedBy);
        if (givesPosition(placement.geoTags))
            lost << Tr::tr("its position on the map (%1)").arg(cause);
        removePosition(placement.geoTags);
        if (isMeasured(placement))
            lost << Tr::tr("its pixel size (%1)").arg(cause);
        if (isMeasured(placement) || movement.losesScale)
            placement = {.geoTags = placement.geoTags};
    }
    if (removeSensorModel(placement.geoTags))
        lost << Tr::tr("its sensor model (RPC)");
    movePosition(placement.geoTags, movement.mapping);
    moveImageJOrigin(placement.imageJ, movement.mapping);
    if (const QSizeF before = placement.resolution; !before.isEmpty()) {
        const auto along = [&](QPointF step) {
            return 1 / std::hypot(step.x() / before.width(), step.y() / before.height());
        };
        placement.resolution = {along(movement.mapping.across), along(movement.mapping.down)};
    }
}

void fitPlacement(Placement& placement, const OutputFormat& output, QStringList& lost)
{
    if (!output.holdsPosition && givesPosition(placement.geoTags))
        lost << Tr::tr("its position on the map (only TIFF holds one)");
    const QSizeF density = placement.pixelsPerMillimetre();
    const bool isUnknown = density.isEmpty() && !output.holdsPosition;
    if (isMeasured(placement) &&
        (isUnknown || std::max(density.width(), density.height()) > output.mostPixelsPerMillimetre)) {
        lost << Tr::tr("its pixel size (%1 cannot hold it)").arg(output.name);
        placement = {.geoTags = placement.geoTags};
    }
}

/// Maker notes go whole, since they hide serial numbers and positions in places that only their makers know.
void removePrivateTags(Tags& tags)
{
    static const QRegularExpression isPrivate(
        "GPS|Serial|Latitude|Longitude|Altitude|Footprint|Coordinates|MakerNote|(Camera|Lens|Drone)SN",
        QRegularExpression::CaseInsensitiveOption);
    tags.removeIf([](const QString& key, const Exiv2::Metadatum& tag) {
        constexpr int firstPrivateId = 0xb000;
        if (key.startsWith("Exif.Image."))
            return !isDescriptiveTag(tag.tag()) && !key.contains("Resolution") &&
                   !key.contains("YCbCrPositioning");
        if (key.startsWith("Exif.") && !key.startsWith("Exif.Photo.") && !key.startsWith("Exif.Iop."))
            return true;
        return key.contains(isPrivate) || (key.startsWith("Exif.") && tag.tag() >= firstPrivateId);
    });
}

void describePixels(Tags& tags, QSize size, const Placement& placement)
{
    for (const char* key : {"Exif.Image.Orientation", "Xmp.tiff.Orientation"})
        tags.update(key, "1");
    for (const char* key : {"Exif.Image.ImageWidth", "Exif.Photo.PixelXDimension", "Xmp.tiff.ImageWidth",
                            "Xmp.exif.PixelXDimension"})
        tags.update(key, QString::number(size.width()));
    for (const char* key : {"Exif.Image.ImageLength", "Exif.Photo.PixelYDimension", "Xmp.tiff.ImageLength",
                            "Xmp.exif.PixelYDimension"})
        tags.update(key, QString::number(size.height()));

    const bool hasUnit = placement.unitInMillimetres > 0;
    const QSizeF perInch = hasUnit ? placement.pixelsPerMillimetre() * 25.4 : placement.resolution;
    if (perInch.isEmpty() || perInch.width() > 1e9 || perInch.height() > 1e9) {
        static const QRegularExpression resolution("^(Exif\\.Image|Xmp\\.tiff)\\..?Resolution");
        return tags.removeIf([](const QString& key, const auto&) { return key.contains(resolution); });
    }
    const auto fraction = [](double value) {
        const qint64 parts = value > 1e6 || std::abs(value - std::round(value)) < 0.02 ? 1 : 1000;
        return QString("%1/%2").arg(std::llround(value * double(parts))).arg(parts);
    };
    for (const QByteArray group : {"Exif.Image.", "Xmp.tiff."}) {
        tags.update(QByteArray(group + "XResolution"), fraction(perInch.width()));
        tags.update(QByteArray(group + "YResolution"), fraction(perInch.height()));
        tags.update(QByteArray(group + "ResolutionUnit"), hasUnit ? "2" : "1");
    }
}

/// XMP has a place for most of what the other two say. What it says already stays.
void addToXmp(Tags& tags, const Exiv2::XmpData& converted)
{
    for (const Exiv2::Xmpdatum& tag : converted) {
        if (tags.xmp.findKey(Exiv2::XmpKey(tag.key())) == tags.xmp.end())
            tags.xmp.add(tag);
    }
}

/// Gives its key.
QString removeLargestProperty(Tags& tags)
{
    const auto propertyOf = [](const QString& key) { return key.section('[', 0, 0).section('/', 0, 0); };
    std::map<QString, size_t> sizes;
    for (const Exiv2::Xmpdatum& tag : tags.xmp)
        sizes[propertyOf(QString::fromStdString(tag.key()))] += tag.key().size() + tag.toString().size();
    QString largest =
        std::ranges::max_element(sizes, {}, [](const auto& each) { return each.second; })->first;
    tags.removeIf([&](const QString& key, const auto&) { return propertyOf(key) == largest; });
    return largest;
}

void fitTags(ImageMetadata& metadata, const OutputFormat& output, const RowPacker& rows, KeptMetadata kept,
             QStringList& lost)
{
    static std::mutex xmpPrefixes;
    const std::lock_guard lock(xmpPrefixes);
    Tags tags(metadata);
    if (kept == KeptMetadata::Usual)
        removePrivateTags(tags);
    if (metadata.movement.changesFrame && tags.removeRegions())
        lost << Tr::tr("its marked faces");
    describePixels(tags, rows.packed().size, metadata.placement);
    Exiv2::XmpData converted;
    if (!output.holdsIptc) {
        Exiv2::copyIptcToXmp(tags.iptc, converted);
        tags.iptc.clear();
    }
    const bool hasCameraTags = std::any_of(tags.exif.begin(), tags.exif.end(),
                                           [](const auto& tag) { return tag.groupName() != "Image"; });
    if (hasCameraTags && output.holdsCameraTags && !output.holdsCameraTags(rows)) {
        Exiv2::copyExifToXmp(tags.exif, converted);
        if (!tags.text("Exif.Photo.MakerNote").isEmpty())
            lost << Tr::tr("its maker note");
    }
    addToXmp(tags, converted);
    // Nearly every TIFF names the program that wrote it.
    const bool saysNothing = tags.exif.count() == 1 && !tags.text("Exif.Image.Software").isEmpty();
    if (saysNothing && output.mostTagBytes == 0)
        tags.exif.clear();
    for (const QString& kind : tags.storeIn(metadata))
        lost << Tr::tr("damaged %1").arg(kind);

    if (metadata.exif.size() > output.mostTagBytes && output.mostTagBytes > 0 && kept == KeptMetadata::All) {
        lost << Tr::tr("its maker note");
        tags.removeIf([](const QString& key, const auto&) {
            static const QRegularExpression standard("^Exif\\.(Image|Photo|GPSInfo|Iop)\\.(?!MakerNote)");
            return key.startsWith("Exif.") && !key.contains(standard);
        });
        tags.storeIn(metadata);
    }
    while (metadata.xmp.size() > output.mostTagBytes && output.mostTagBytes > 0) {
        lost << Tr::tr("its %1 (%2 has no room for it)").arg(removeLargestProperty(tags), output.name);
        tags.storeIn(metadata);
    }
    for (const auto& [name, block] : {std::pair("EXIF", &metadata.exif), std::pair("XMP", &metadata.xmp)}) {
        if (block->size() <= output.mostTagBytes)
            continue;
        lost << Tr::tr("its %1 (%2 has no room for it)").arg(name, output.name);
        block->clear();
    }
}

} // namespace

ImageMetadata savedMetadata(ImageMetadata metadata, const OutputFormat& output, const RowPacker& rows,
                            KeptMetadata kept, QStringList& lost)
{
    if (kept == KeptMetadata::None) {
        metadata.exif = metadata.xmp = metadata.iptc = {};
        metadata.placement.geoTags.clear();
    }
    const bool isSameFormat = metadata.format == output.name;
    if (kept == KeptMetadata::All) {
        lost += metadata.unkeptMetadata;
        if (!isSameFormat && !metadata.blocks.empty())
            lost << Tr::tr("what only %1 holds, such as comments").arg(metadata.format);
    }
    // The shape of an OpenEXR file's pixels is part of their size.
    std::erase_if(metadata.blocks, [&](const FileBlock& block) {
        return !isSameFormat || (kept != KeptMetadata::All && block.name != "pixelAspectRatio");
    });
    if (const std::optional<double> marker = rows.noDataSample())
        setNoDataValue(metadata.placement.geoTags, *marker);
    followMovement(metadata, lost);
    fitPlacement(metadata.placement, output, lost);
    fitTags(metadata, output, rows, kept, lost);
    return metadata;
}

QByteArray photoshopResourcesOf(const ImageMetadata& metadata)
{
    const auto kept = std::ranges::find(metadata.blocks, "8BIM", &FileBlock::name);
    QByteArray resources = kept == metadata.blocks.end() ? QByteArray() : kept->content;
    if (!metadata.iptc.isEmpty()) {
        QByteArray head = "8BIM" + QByteArray::fromHex("0404 0000 00000000");
        qToBigEndian(quint32(metadata.iptc.size()), head.data() + 8);
        resources += head + metadata.iptc + QByteArray(metadata.iptc.size() % 2, 0);
    }
    return resources;
}

} // namespace lw
