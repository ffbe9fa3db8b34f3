#include "app/files/geo_tags.h"
#include "app/files/read/tiff_description.h"
#include "app/files/read/tiff_rows.h"
#include "gpu/color/profiles.h"

#include <numeric>

namespace lw {
namespace {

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

/// Exiv2 reads no BigTIFF, and only the first page of any other.
void readTagsWithLibtiff(Picture& picture, const TiffPage& page)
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
        const TiffPage child(page.window());
        if ((isGps ? TIFFReadGPSDirectory : TIFFReadEXIFDirectory)(child.handle(), offset) == 0)
            return picture.noteDamagedMetadata("EXIF");
        for (const quint16 id : child.otherTagIds())
            addExifTag(picture, *child.tag(id), isGps ? "GPSInfo" : "Photo");
    }
}

void readOtherTags(Picture& picture, const TiffPage& page, const QList<quint16>& keptElsewhere)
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
        else if (!isDescriptiveTag(id) && !passedOver.contains(id) && !keptElsewhere.contains(id))
            metadata.unkeptMetadata << Tr::tr("the TIFF tag %1").arg(id);
    }
    std::array<const quint16*, 3> curves = {};
    if (TIFFGetField(page.handle(), TIFFTAG_TRANSFERFUNCTION, &curves[0], &curves[1], &curves[2]) != 0)
        metadata.unkeptMetadata << Tr::tr("the TIFF tag %1").arg(TIFFTAG_TRANSFERFUNCTION);
    if (quint16 number = 0, total = 0;
        TIFFGetField(page.handle(), TIFFTAG_PAGENUMBER, &number, &total) != 0 &&
        std::max(number, total) > 1 && !keptElsewhere.contains(TIFFTAG_PAGENUMBER))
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

/// Without its tags.
Picture openTiffPage(const InputFile& input, const std::shared_ptr<const TiffPage>& page)
{
    if (page->isOfCamera())
        throw unsupportedVariant(Tr::tr("a camera's raw data that LibRaw does not know"));
    if (isLargeImage(checkedImageSize(page->field<quint32>(TIFFTAG_IMAGEWIDTH),
                                      page->field<quint32>(TIFFTAG_IMAGELENGTH)),
                     page->field<quint16>(TIFFTAG_SAMPLESPERPIXEL)) &&
        !page->liesWithin(input.file.size()))
        throw endsBeforeLastPixel();
    Picture picture = openTiffPixels(input, page);
    picture.metadata.format = "TIFF";
    picture.pages = int(std::clamp<quint32>(page->field<quint32>(TIFFTAG_IMAGEDEPTH), 1, 1 << 24));
    if (quint16 orientation = 0; TIFFGetField(page->handle(), TIFFTAG_ORIENTATION, &orientation) != 0)
        picture.orientation = orientation;
    const auto unit = page->field<quint16>(TIFFTAG_RESOLUTIONUNIT);
    const auto across = page->field<float>(TIFFTAG_XRESOLUTION);
    picture.metadata.placement = {.resolution = {across, page->field<float>(TIFFTAG_YRESOLUTION, across)},
                                  .unitInMillimetres = unit == RESUNIT_CENTIMETER ? 10
                                                       : unit == RESUNIT_NONE     ? 0
                                                                                  : 25.4};
    return picture;
}

class TiffFrames : public Frames {
public:
    explicit TiffFrames(const InputFile& input)
        : input_(input), file_(input.file.handle()), directories_(file_),
          first_(file_.onto(directories_.offsets.front())), description_(first_)
    {
        // Where a later directory is unreadable, there is still a page, which fails when it is asked for.
        int count = int(directories_.offsets.size()) + (directories_.complaint.isEmpty() ? 0 : 1);
        if (count == 1)
            count = findBarePages();
        info = {.kind = ClipInfo::Kind::Stack, .axes = description_.axes(count)};
        info.times.resize(size_t(count) + 1);
        std::iota(info.times.begin(), info.times.end(), 0);
        stack = description_.notes(count);
    }

    Picture read(int index) override
    {
        const auto page = std::make_shared<const TiffPage>(windowOnto(index));
        Picture picture = openTiffPage(input_, page);
        if (index == 0 && TIFFIsBigTIFF(page->handle()) == 0)
            picture.readTagsOfFile(input_.path);
        else
            readTagsWithLibtiff(picture, *page);
        picture.keepOnlyDescriptiveMainTags();
        QList<quint16> keptElsewhere;
        if (description_.isOfImageJ())
            keptElsewhere << StackNotes::imageJLengthsTag << StackNotes::imageJBlocksTag;
        if (info.frameCount() > 1)
            keptElsewhere << TIFFTAG_PAGENUMBER;
        readOtherTags(picture, *page, keptElsewhere);
        readChromaticities(picture, *page);
        description_.applyTo(picture, *page, index, info.frameCount());
        return picture;
    }

    /// With all that the file says of the others.
    Picture readFirst()
    {
        Picture picture = read(0);
        picture.pagesAreFrames = info.frameCount() > 1;
        picture.pages = std::max(picture.pages + info.frameCount() - 1, description_.statedPages());
        picture.metadata.stack = stack;
        return picture;
    }

private:
    /// Past 4 GB, ImageJ writes one directory, and then the pixels of all pages. Gives their number.
    int findBarePages()
    {
        TIFF* tiff = first_.handle();
        const quint64 start = TIFFGetStrileOffset(tiff, 0);
        const quint64 bytes = TIFFScanlineSize64(tiff) * first_.field<quint32>(TIFFTAG_IMAGELENGTH) *
                              (first_.field<quint16>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE
                                   ? first_.field<quint16>(TIFFTAG_SAMPLESPERPIXEL)
                                   : 1);
        if (description_.statedPages() < 2 || !first_.isBare() || bytes == 0 || start > file_.size() ||
            start < directories_.offsets.front())
            return 1;
        // Other programs keep the description of a stack when they save one of its pages.
        const quint64 whole = (file_.size() - start) / bytes;
        if (whole < 2)
            return 1;
        bareStart_ = start;
        bareBytes_ = bytes;
        return int(std::min<quint64>(description_.statedPages(), whole + 1));
    }

    TiffWindow windowOnto(int index) const
    {
        if (bareBytes_ > 0) {
            if (bareStart_ + (index + 1) * bareBytes_ > file_.size())
                throw endsBeforeLastPixel();
            return first_.window().shifted(bareStart_, bareBytes_, index * bareBytes_);
        }
        if (size_t(index) == directories_.offsets.size())
            throw damagedFile(directories_.complaint);
        return file_.onto(directories_.offsets[index]);
    }

    const InputFile& input_;
    TiffWindow file_;
    TiffDirectories directories_;
    TiffPage first_;
    TiffDescription description_;
    /// Of the first page's pixels, where the others follow them without directories.
    quint64 bareStart_ = 0;
    quint64 bareBytes_ = 0;
};

std::unique_ptr<Frames> openTiffFrames(const InputFile& input)
{
    return std::make_unique<TiffFrames>(input);
}

bool isTiff(const InputFile& input)
{
    const QByteArray start = input.start.left(4).toHex();
    return start == "49492a00" || start == "4d4d002a" || start == "49492b00" || start == "4d4d002b";
}

} // namespace

const Decoder tiffDecoder = {isTiff, [](const InputFile& input) { return TiffFrames(input).readFirst(); },
                             true, openTiffFrames};

} // namespace lw
