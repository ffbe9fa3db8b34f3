// libvips reads every OpenEXR file as half-float RGBA, which loses most of a full float.
#include "app/files/read/decoders.h"
#include "gpu/color/profiles.h"

#include <QRegularExpression>

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfInputPart.h>
#include <ImfMultiPartInputFile.h>
#include <ImfPartType.h>
#include <ImfRgbaFile.h>
#include <ImfStandardAttributes.h>
#include <ImfStdIO.h>
#include <cstring>

namespace lw {
namespace {

/// Fills a row of the data window, with a float or the bits of a whole number for each channel.
using ExrRowReader = std::function<void(int y, float* row)>;

struct ExrLayer {
    int part = 0;
    /// The colours, and then any alpha.
    QByteArrayList channels;
    /// Lower is more likely to be the picture itself.
    int rank = std::numeric_limits<int>::max();
    /// The part's other channels that have a sample for each pixel.
    QByteArrayList furtherBands;
};

QByteArrayList channelsOf(const Imf::Header& header)
{
    QByteArrayList names;
    for (auto channel = header.channels().begin(); channel != header.channels().end(); ++channel)
        names << channel.name();
    return names;
}

/// The layer without a name, or else one that renderers name as their result, or else the first with colours,
/// or else the first channel as grey.
ExrLayer mainLayerOf(const Imf::MultiPartInputFile& file)
{
    static const QRegularExpression finished("\\b(combined|beauty|rgba?|final|main)\\b",
                                             QRegularExpression::CaseInsensitiveOption);
    ExrLayer best;
    for (int part = 0; part < file.parts(); ++part) {
        const Imf::Header& header = file.header(part);
        const QByteArrayList all = channelsOf(header);
        const auto named = [&](const QByteArray& name) {
            const auto found = std::ranges::find_if(
                all, [&](const QByteArray& each) { return each.compare(name, Qt::CaseInsensitive) == 0; });
            return found == all.end() ? name : *found;
        };
        for (const QByteArray& channel : all) {
            const QByteArray layer = channel.left(channel.lastIndexOf('.') + 1);
            const QByteArray kind = channel.mid(layer.size()).toUpper();
            const bool isColor = kind == "R" || kind == "G" || kind == "B" || kind == "RY";
            const QString title = layer + ' ' + (header.hasName() ? header.name().c_str() : "");
            const int rank = (isColor       ? 0
                              : kind == "Y" ? 1
                                            : 8) +
                             (layer.isEmpty() ? 0 : 4) + (title.contains(finished) ? 0 : 2);
            if (rank >= best.rank)
                continue;
            best = {part, {channel}, rank};
            if (isColor)
                best.channels = {named(layer + "R"), named(layer + "G"), named(layer + "B")};
            if (kind != "A" && all.contains(named(layer + "A")))
                best.channels << named(layer + "A");
        }
    }
    return best;
}

/// Gives how many channels are neither the layer's nor can be further bands.
int addFurtherBands(ExrLayer& layer, const Imf::Header& header)
{
    const bool hasChroma = header.channels().findChannel("RY") != nullptr;
    int subsampled = 0;
    for (const QByteArray& name : channelsOf(header)) {
        const Imf::Channel& channel = header.channels()[name.data()];
        if (layer.channels.contains(name) || (hasChroma && (name == "Y" || name == "RY" || name == "BY")))
            continue;
        if (channel.xSampling == 1 && channel.ySampling == 1)
            layer.furtherBands << name;
        else
            ++subsampled;
    }
    return subsampled;
}

/// Whole numbers stay so where they are all that there is.
Imf::PixelType sampleTypeOf(const Imf::Header& header, const ExrLayer& layer)
{
    const auto isWhole = [&](const QByteArray& name) {
        const Imf::Channel* channel = header.channels().findChannel(name.data());
        return channel && channel->type == Imf::UINT;
    };
    const bool hasAlpha = layer.channels.size() % 2 == 0;
    return !hasAlpha && std::ranges::all_of(layer.channels + layer.furtherBands, isWhole) ? Imf::UINT
                                                                                          : Imf::FLOAT;
}

ExrRowReader rowReaderOf(const std::shared_ptr<Imf::MultiPartInputFile>& file, const ExrLayer& layer,
                         const QByteArray& path)
{
    const Imf::Header& header = file->header(layer.part);
    const Imath::Box2i window = header.dataWindow();
    const size_t width = qint64(window.max.x) - window.min.x + 1;
    const QByteArrayList names = layer.channels + layer.furtherBands;
    const size_t channels = names.size();
    const auto part = std::make_shared<Imf::InputPart>(*file, layer.part);
    const auto samples = std::make_shared<std::vector<float>>(width * channels);
    Imf::FrameBuffer buffer;
    for (size_t lane = 0; lane < channels; ++lane) {
        float* origin = samples->data() + lane - qint64(window.min.x) * qint64(channels);
        buffer.insert(names[qsizetype(lane)].data(),
                      Imf::Slice(sampleTypeOf(header, layer), reinterpret_cast<char*>(origin),
                                 sizeof(float) * channels, 0));
    }
    part->setFrameBuffer(buffer);
    ExrRowReader readChannels = [file, part, samples](int y, float* row) {
        part->readPixels(y);
        std::memcpy(row, samples->data(), samples->size() * sizeof(float));
    };
    if (!header.channels().findChannel("RY"))
        return readChannels;
    // Only this interface makes colours of luminance and subsampled chroma.
    const auto colors = std::make_shared<Imf::RgbaInputFile>(path.data());
    const auto pixels = std::make_shared<std::vector<Imf::Rgba>>(width);
    colors->setFrameBuffer(pixels->data() - window.min.x, 1, 0);
    return [=](int y, float* row) {
        readChannels(y, row);
        colors->readPixels(y);
        for (const Imf::Rgba& pixel : *pixels) {
            std::copy_n(std::array<float, 4>{pixel.r, pixel.g, pixel.b, pixel.a}.begin(),
                        layer.channels.size(), row);
            row += channels;
        }
    };
}

void readAttributes(Picture& picture, const Imf::Header& header)
{
    // These tell how the pixels are stored, or are written anew, or are a preview.
    const QByteArrayList passedOver = {"channels",  "compression",    "dataWindow", "displayWindow",
                                       "lineOrder", "tiles",          "type",       "chunkCount",
                                       "version",   "chromaticities", "preview",    "dwaCompressionLevel"};
    for (auto each = header.begin(); each != header.end(); ++each) {
        if (passedOver.contains(each.name()) || each.attribute().typeName() == std::string("preview"))
            continue;
        Imf::StdOSStream value;
        each.attribute().writeValueTo(value, 2);
        picture.metadata.blocks.push_back({each.name(), QByteArray(each.attribute().typeName()) + '\0' +
                                                            QByteArray::fromStdString(value.str())});
    }
    Primaries primaries;
    if (Imf::hasChromaticities(header)) {
        const Imf::Chromaticities& stated = Imf::chromaticities(header);
        const auto point = [](const Imath::V2f& each) { return QPointF(each.x, each.y); };
        primaries = {point(stated.red), point(stated.green), point(stated.blue), point(stated.white)};
    }
    picture.encoding = encodingOf(primaries, ToneCurve::ofGamma(1));
}

void describeChannels(Picture& picture, const Imf::Header& header, const ExrLayer& layer)
{
    ImageMetadata& metadata = picture.metadata;
    picture.colors = layer.channels.size() < 3 ? 1 : 3;
    if (layer.channels.size() % 2 == 0)
        picture.alphaBand = picture.colors;
    metadata.hasHalfFloats = true;
    QStringList renamed;
    bool hasWholeNumbers = false;
    for (const QByteArray& name : layer.channels + layer.furtherBands) {
        const Imf::Channel* channel = header.channels().findChannel(name.data());
        const bool isHalf = !channel || channel->type == Imf::HALF;
        hasWholeNumbers |= channel && channel->type == Imf::UINT;
        if (!layer.channels.contains(name)) {
            metadata.bandNames.push_back({name, isHalf});
            continue;
        }
        metadata.hasHalfFloats &= isHalf;
        if (header.channels().findChannel("RY") || !channel ||
            !QByteArrayList{"R", "G", "B", "A", "Y"}.contains(name))
            renamed << QString::fromUtf8(name);
    }
    if (hasWholeNumbers && picture.pixels.format() == VIPS_FORMAT_FLOAT)
        picture.noteSamplesMadeFloat("uint");
    if (!renamed.isEmpty())
        metadata.unkeptPixels << Tr::tr("the name or type of %1").arg(renamed.join('/'));
}

void noteWhatIsLeft(Picture& picture, const Imf::Header& header, int subsampled)
{
    ImageMetadata& metadata = picture.metadata;
    if (subsampled > 0) {
        picture.warnings << Tr::tr("%n subsampled channel(s) could not be read.", "", subsampled);
        metadata.unkeptPixels << Tr::tr("%n subsampled channel(s)", "", subsampled);
    }
    const Imath::Box2i& frame = header.displayWindow();
    if (!frame.intersects(header.dataWindow().min) || !frame.intersects(header.dataWindow().max))
        metadata.unkeptPixels << Tr::tr("pixels outside its display window");
    if (frame.min != Imath::V2i(0, 0))
        metadata.unkeptMetadata << Tr::tr("its place on a larger canvas");
}

Picture openExr(const InputFile& input)
{
    const auto file = std::make_shared<Imf::MultiPartInputFile>(input.path.data());
    ExrLayer layer = mainLayerOf(*file);
    const Imf::Header& header = file->header(layer.part);
    if (header.hasType() && Imf::isDeepData(header.type()))
        throw unsupportedVariant(Tr::tr("deep pixels"));
    const auto areaOf = [](const Imath::Box2i& box) {
        return QRect(QPoint(box.min.x, box.min.y),
                     checkedImageSize(qint64(box.max.x) - box.min.x + 1, qint64(box.max.y) - box.min.y + 1));
    };
    const QRect data = areaOf(header.dataWindow());
    const QRect frame = areaOf(header.displayWindow());
    const int subsampled = addFurtherBands(layer, header);
    const qint64 channels = layer.channels.size() + layer.furtherBands.size();
    const VipsBandFormat format =
        sampleTypeOf(header, layer) == Imf::UINT ? VIPS_FORMAT_UINT : VIPS_FORMAT_FLOAT;
    const ExrRowReader readRow = rowReaderOf(file, layer, input.path);
    std::vector<float> stored(data.width() * channels);
    // A short file fails here, before memory is taken for it.
    readRow(data.bottom(), stored.data());
    readRow(data.top(), stored.data());

    Picture picture{.isPremultiplied = true, .pages = file->parts(), .metadata = {.format = "OpenEXR"}};
    picture.pixels = imageOfRows(frame.size(), int(channels), format, [=](int y, void* target) mutable {
        auto* row = static_cast<float*>(target);
        std::fill_n(row, frame.width() * channels, 0);
        const QRect part = data & QRect(frame.left(), frame.top() + y, frame.width(), 1);
        if (part.isEmpty())
            return;
        readRow(part.top(), stored.data());
        std::copy_n(stored.data() + (part.left() - data.left()) * channels, part.width() * channels,
                    row + (part.left() - frame.left()) * channels);
    });
    describeChannels(picture, header, layer);
    readAttributes(picture, header);
    noteWhatIsLeft(picture, header, subsampled);
    return picture;
}

} // namespace

const Decoder exrDecoder = {[](const InputFile& input) { return input.start.startsWith("v/1\1"); }, openExr};

} // namespace lw
