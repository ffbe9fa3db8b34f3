#include "app/files/geo_tags.h"
#include "app/files/read/tiff_rows.h"
#include "gpu/color/profiles.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

namespace lw {
namespace {

/// 0 for a name that is no known length.
double millimetresIn(const QString& unit)
{
    static const QHash<QString, double> lengths = {
        {"Å", 1e-7},        {"nm", 1e-6},     {"um", 1e-3},      {"µm", 1e-3}, {"μm", 1e-3},
        {"\\u00B5m", 1e-3}, {"micron", 1e-3}, {"microns", 1e-3}, {"mm", 1},    {"cm", 10},
        {"inch", 25.4},     {"m", 1e3},       {"meter", 1e3},    {"km", 1e6}};
    return lengths.value(unit);
}

void readImageJDescription(Picture& picture, const QByteArray& description)
{
    const QByteArrayList ofStack = {"images",     "slices", "channels", "frames",
                                    "hyperstack", "mode",   "loop",     ""};
    Placement& placement = picture.metadata.placement;
    for (const QByteArray& line : description.split('\n')) {
        const QByteArray name = line.left(line.indexOf('='));
        const QByteArray value = line.mid(name.size() + 1);
        // Past 4 GB, ImageJ writes one directory for all slices.
        if (name == "images")
            picture.pages = std::max(picture.pages, value.toInt());
        if (name == "unit")
            placement.unitInMillimetres = millimetresIn(value);
        if (!ofStack.contains(name))
            placement.imageJ << line;
    }
}

void readOmeDescription(Picture& picture, const QByteArray& description)
{
    picture.metadata.unkeptMetadata << Tr::tr("its OME-XML");
    QXmlStreamReader xml(description);
    while (!xml.atEnd() && xml.name() != u"Pixels")
        xml.readNext();
    const auto pixelsPerCentimetre = [sizes = xml.attributes()](const QString& name) {
        const QString unit = sizes.value(name + "Unit").toString();
        return 10 / (sizes.value(name).toDouble() * millimetresIn(unit.isEmpty() ? "um" : unit));
    };
    const QSizeF resolution(pixelsPerCentimetre("PhysicalSizeX"), pixelsPerCentimetre("PhysicalSizeY"));
    if (std::isfinite(resolution.width() * resolution.height())) {
        picture.metadata.placement.resolution = resolution;
        picture.metadata.placement.unitInMillimetres = 10;
    }
}

/// Scientific programs describe a file's pages and channels there, which would be wrong for the result.
void readDescription(Picture& picture, const QByteArray& description)
{
    if (description.startsWith("ImageJ="))
        readImageJDescription(picture, description);
    else if (description.contains("<OME"))
        readOmeDescription(picture, description);
    else if (!description.startsWith("{\"shape\""))
        return;
    QJsonObject json = QJsonDocument::fromJson(description).object();
    json.remove("shape");
    json.remove("axes");
    if (!json.isEmpty())
        picture.metadata.unkeptMetadata << Tr::tr("a description of its layout");
    picture.tags.removeIf(
        [](const QString& key, const auto&) { return key == "Exif.Image.ImageDescription"; });
}

void addExifTag(Picture& picture, const TiffTag& tag, const char* group)
{
    const Exiv2::ExifKey key(tag.id, group);
    const auto value = Exiv2::Value::create(Exiv2::TypeId(tag.type));
    value->read(exivBytes(tag.value), tag.value.size(),
                Q_BYTE_ORDER == Q_BIG_ENDIAN ? Exiv2::bigEndian : Exiv2::littleEndian);
    if (tag.type != TIFF_FLOAT && tag.type != TIFF_DOUBLE)
        return picture.tags.exif.add(key, value.get());
    std::string fractions;
    for (int index = 0; index < int(value->count()); ++index) {
        const Exiv2::Rational fraction = value->toRational(index);
        fractions +=
            (index > 0 ? " " : "") + std::to_string(fraction.first) + '/' + std::to_string(fraction.second);
    }
    picture.tags.exif[key.key()] = fractions;
}

/// Exiv2 reads no BigTIFF.
void readBigTiffTags(Picture& picture, const TiffPage& page, const QByteArray& path)
{
    for (const quint16 id : page.otherTagIds()) {
        if (isDescriptiveTag(id))
            addExifTag(picture, *page.tag(id), "Image");
    }
    picture.readTagsOfBlocks({}, page.tag(TIFFTAG_XMLPACKET).value_or(TiffTag()).value);
    if (!picture.tags.readIptc(page.tag(TIFFTAG_RICHTIFFIPTC).value_or(TiffTag()).value))
        picture.noteDamagedMetadata("IPTC");
    for (const bool isGps : {false, true}) {
        quint64 offset = 0;
        if (TIFFGetField(page.handle(), isGps ? TIFFTAG_GPSIFD : TIFFTAG_EXIFIFD, &offset) == 0)
            continue;
        const TiffPage child(path);
        if ((isGps ? TIFFReadGPSDirectory : TIFFReadEXIFDirectory)(child.handle(), offset) == 0)
            return picture.noteDamagedMetadata("EXIF");
        for (const quint16 id : child.otherTagIds())
            addExifTag(picture, *child.tag(id), isGps ? "GPSInfo" : "Photo");
    }
}

void readOtherTags(Picture& picture, const TiffPage& page)
{
    // These are read elsewhere, or tell how the pixels are stored.
    const QList<quint16> passedOver = {
        TIFFTAG_WHITEPOINT,      TIFFTAG_PRIMARYCHROMATICITIES, TIFFTAG_YCBCRCOEFFICIENTS, TIFFTAG_INKSET,
        TIFFTAG_XMLPACKET,       TIFFTAG_RICHTIFFIPTC,          TIFFTAG_EXIFIFD,           TIFFTAG_GPSIFD,
        TIFFTAG_GRAYRESPONSEUNIT};
    ImageMetadata& metadata = picture.metadata;
    for (const quint16 id : page.otherTagIds()) {
        if (isGeoTag(id))
            metadata.placement.geoTags.push_back(*page.tag(id));
        else if (id == TIFFTAG_ICCPROFILE)
            picture.profile = page.tag(id)->value;
        else if (id == TIFFTAG_PHOTOSHOP)
            readPhotoshopResources(picture, page.tag(id)->value);
        else if (!isDescriptiveTag(id) && !passedOver.contains(id))
            metadata.unkeptMetadata << Tr::tr("the TIFF tag %1").arg(id);
    }
    std::array<const quint16*, 3> curves = {};
    if (TIFFGetField(page.handle(), TIFFTAG_TRANSFERFUNCTION, &curves[0], &curves[1], &curves[2]) != 0)
        metadata.unkeptMetadata << Tr::tr("the TIFF tag %1").arg(TIFFTAG_TRANSFERFUNCTION);
    if (quint16 number = 0, total = 0;
        TIFFGetField(page.handle(), TIFFTAG_PAGENUMBER, &number, &total) != 0 && std::max(number, total) > 1)
        metadata.unkeptMetadata << Tr::tr("the TIFF tag %1").arg(TIFFTAG_PAGENUMBER);
    if (page.field<float>(TIFFTAG_XPOSITION) != 0 || page.field<float>(TIFFTAG_YPOSITION) != 0)
        metadata.unkeptMetadata << Tr::tr("its place on a larger canvas");
    if (page.hasSubdirectories())
        metadata.unkeptPixels << Tr::tr("pictures in subdirectories");
}

void readChromaticities(Picture& picture, const TiffPage& page)
{
    const float* corners = nullptr;
    const float* white = nullptr;
    if (!picture.profile.isEmpty() || picture.colors != 3 ||
        TIFFGetField(page.handle(), TIFFTAG_PRIMARYCHROMATICITIES, &corners) == 0 ||
        TIFFGetField(page.handle(), TIFFTAG_WHITEPOINT, &white) == 0)
        return;
    picture.encoding = encodingOf(
        {{corners[0], corners[1]}, {corners[2], corners[3]}, {corners[4], corners[5]}, {white[0], white[1]}},
        vips_band_format_isfloat(picture.pixels.format()) ? ToneCurve::ofGamma(1) : ToneCurve());
}

Picture openTiff(const InputFile& input)
{
    const auto page = std::make_shared<const TiffPage>(input.path);
    if (page->isOfCamera())
        throw unsupportedVariant(Tr::tr("a camera's raw data that LibRaw does not know"));
    if (isLargeImage(checkedImageSize(page->field<quint32>(TIFFTAG_IMAGEWIDTH),
                                      page->field<quint32>(TIFFTAG_IMAGELENGTH)),
                     page->field<quint16>(TIFFTAG_SAMPLESPERPIXEL)) &&
        !page->liesWithin(input.file.size()))
        throw endsBeforeLastPixel();
    Picture picture = openTiffPixels(input, page);
    picture.metadata.format = "TIFF";
    picture.pages = page->pageCount();
    if (quint16 orientation = 0; TIFFGetField(page->handle(), TIFFTAG_ORIENTATION, &orientation) != 0)
        picture.orientation = orientation;
    const auto unit = page->field<quint16>(TIFFTAG_RESOLUTIONUNIT);
    const auto across = page->field<float>(TIFFTAG_XRESOLUTION);
    picture.metadata.placement = {.resolution = {across, page->field<float>(TIFFTAG_YRESOLUTION, across)},
                                  .unitInMillimetres = unit == RESUNIT_CENTIMETER ? 10
                                                       : unit == RESUNIT_NONE     ? 0
                                                                                  : 25.4};

    TIFFIsBigTIFF(page->handle()) != 0 ? readBigTiffTags(picture, *page, input.path)
                                       : picture.readTagsOfFile(input.path);
    picture.keepOnlyDescriptiveMainTags();
    readOtherTags(picture, *page);
    readChromaticities(picture, *page);
    readDescription(picture, page->tag(TIFFTAG_IMAGEDESCRIPTION).value_or(TiffTag()).value.constData());
    return picture;
}

bool isTiff(const InputFile& input)
{
    const QByteArray start = input.start.left(4).toHex();
    return start == "49492a00" || start == "4d4d002a" || start == "49492b00" || start == "4d4d002b";
}

} // namespace

const Decoder tiffDecoder = {isTiff, openTiff, true};

} // namespace lw
