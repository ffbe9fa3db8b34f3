#include "app/files/read/tiff_description.h"

#include "app/files/read/picture.h"

#include <QJsonArray>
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

QByteArray valueOfTag(const TiffPage& page, quint16 id)
{
    return page.tag(id).value_or(TiffTag()).value;
}

void readImageJCalibration(Placement& placement, const QByteArray& description)
{
    const QByteArrayList ofStack = {"images",     "slices", "channels", "frames",
                                    "hyperstack", "mode",   "loop",     ""};
    for (const QByteArray& line : description.split('\n')) {
        const QByteArray name = line.left(line.indexOf('='));
        if (name == "unit")
            placement.unitInMillimetres = millimetresIn(line.mid(name.size() + 1));
        if (!ofStack.contains(name))
            placement.imageJ << line;
    }
}

QSizeF resolutionOfOme(const QByteArray& description)
{
    QXmlStreamReader xml(description);
    while (!xml.atEnd() && xml.name() != u"Pixels")
        xml.readNext();
    const auto pixelsPerCentimetre = [sizes = xml.attributes()](const QString& name) {
        const QString unit = sizes.value(name + "Unit").toString();
        return 10 / (sizes.value(name).toDouble() * millimetresIn(unit.isEmpty() ? "um" : unit));
    };
    const QSizeF resolution(pixelsPerCentimetre("PhysicalSizeX"), pixelsPerCentimetre("PhysicalSizeY"));
    return std::isfinite(resolution.width() * resolution.height()) ? resolution : QSizeF();
}

/// Whether tifffile's description tells more than the pages themselves do.
bool tellsOfLayout(const QByteArray& description, const TiffPage& page, int pages)
{
    QJsonObject json = QJsonDocument::fromJson(description).object();
    const qsizetype ownRank = page.field<quint16>(TIFFTAG_SAMPLESPERPIXEL) > 1 ? 4 : 3;
    const bool hasAxes = json.take("shape").toArray().size() > ownRank || json.contains("axes");
    json.remove("axes");
    return !json.isEmpty() || (pages > 1 && hasAxes);
}

} // namespace

TiffDescription::TiffDescription(const TiffPage& first)
    : text_(valueOfTag(first, TIFFTAG_IMAGEDESCRIPTION).constData()), notes_{.description = text_}
{
    if (isOfImageJ()) {
        axes_ = imageJAxes(text_);
        notes_.imageJLengths = valueOfTag(first, StackNotes::imageJLengthsTag);
        notes_.imageJBlocks = valueOfTag(first, StackNotes::imageJBlocksTag);
    } else if (text_.contains("<OME")) {
        axes_ = omeAxes(text_);
        omeResolution_ = resolutionOfOme(text_);
    }
}

StackAxes TiffDescription::axes(int pages) const
{
    return axes_ && fits(pages) ? *axes_ : StackAxes{{'I', pages}};
}

StackNotes TiffDescription::notes(int pages) const
{
    return isOfImageJ() || fits(pages) ? notes_ : StackNotes();
}

void TiffDescription::applyTo(Picture& picture, const TiffPage& page, int index, int pages) const
{
    ImageMetadata& metadata = picture.metadata;
    if (isOfImageJ())
        readImageJCalibration(metadata.placement, text_);
    // Further images of an OME file have sizes of their own.
    if (omeResolution_.isValid() && (index == 0 || fits(pages))) {
        metadata.placement.resolution = omeResolution_;
        metadata.placement.unitInMillimetres = 10;
    }
    const QByteArray own = valueOfTag(page, TIFFTAG_IMAGEDESCRIPTION).constData();
    const bool isOme = own.contains("<OME");
    const bool isShape = own.startsWith("{\"shape\"");
    if (isOme && !fits(pages))
        metadata.unkeptMetadata << Tr::tr("its OME-XML");
    if (isShape && tellsOfLayout(own, page, pages))
        metadata.unkeptMetadata << Tr::tr("a description of its layout");
    // As it stands, it would be wrong for the result.
    if (isOme || isShape || own.startsWith("ImageJ="))
        picture.tags.removeIf(
            [](const QString& key, const auto&) { return key == "Exif.Image.ImageDescription"; });
}

} // namespace lw
