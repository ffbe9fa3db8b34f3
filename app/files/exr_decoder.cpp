// libvips reads every OpenEXR file as half-float RGBA, which loses most of a full float.
#include "app/files/decoders.h"
#include "app/files/samples.h"

#include <QRegularExpression>

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputPart.h>
#include <ImfMultiPartInputFile.h>
#include <ImfRgbaFile.h>
#include <algorithm>
#include <array>
#include <functional>
#include <vector>

namespace lw {
namespace {

/// Fills a row of the image, with the channels of its format.
using ExrRowReader = std::function<void(int y, float* row)>;

/// The colours and then any alpha. A file without the usual ones gives its first channel as grey.
QByteArrayList chooseExrChannels(const Imf::ChannelList& channels, QStringList& warnings)
{
    const auto has = [&](const char* name) { return channels.findChannel(name) != nullptr; };
    QByteArrayList all;
    for (auto channel = channels.begin(); channel != channels.end(); ++channel)
        all << channel.name();
    const auto red =
        std::find_if(all.begin(), all.end(), [](const QByteArray& name) { return name.endsWith(".R"); });
    const bool hasPlainColors = has("R") || has("G") || has("B") || has("RY");
    const QByteArray layer = hasPlainColors || has("Y") || red == all.end() ? QByteArray() : red->chopped(1);

    QByteArrayList names = {has("Y") ? "Y" : all.value(0)};
    if (hasPlainColors || !layer.isEmpty())
        names = {layer + "R", layer + "G", layer + "B"};
    if (all.contains(layer + "A") && names.front() != "A")
        names << layer + "A";
    if (all.size() > names.size()) {
        warnings << Tr::tr("The file has %1 channels. Only %2 were used.")
                        .arg(all.size())
                        .arg(QString::fromUtf8(names.join(", ")));
    }
    return names;
}

/// OpenEXR's colours are premultiplied.
HostImage readExrRows(const ImageFormat& format, const ExrRowReader& readRow, FileProgress& progress)
{
    const int channels = (format.isGray ? 1 : 3) + (format.hasAlpha ? 1 : 0);
    std::vector<float> row(size_t(format.size.width()) * channels);
    // A short file fails here, before memory is taken for it.
    readRow(format.size.height() - 1, row.data());
    readRow(0, row.data());

    HostImage image = allocateDecodedImage(format);
    bool isOpaque = true;
    for (int y = 0; y < format.size.height(); ++y) {
        progress.reachRow(y, format.size.height());
        readRow(y, row.data());
        for (size_t at = 0; at < row.size() && format.hasAlpha; at += channels) {
            const float alpha = row[at + channels - 1];
            isOpaque &= alpha == 1;
            for (int lane = 0; lane < channels - 1 && alpha > 0; ++lane)
                row[at + lane] /= alpha;
        }
        storeRow(row.data(), image, y);
    }
    image.format.hasAlpha = !isOpaque;
    return image;
}

LoadedImage readExr(const QByteArray& path, FileProgress& progress)
{
    Imf::MultiPartInputFile file(path.data());
    const Imath::Box2i window = file.header(0).dataWindow();
    const QSize size =
        checkedImageSize(qint64(window.max.x) - window.min.x + 1, qint64(window.max.y) - window.min.y + 1);
    LoadedImage loaded{.metadata = std::make_shared<ImageMetadata>()};
    if (file.parts() > 1)
        loaded.warnings << firstPageWarning(file.parts());
    const QByteArrayList names = chooseExrChannels(file.header(0).channels(), loaded.warnings);
    const size_t channels = names.size();
    const ImageFormat format{size, Depth::Float32, channels % 2 == 0, channels < 3, true};

    // Only this interface makes colours of luminance and subsampled chroma.
    if (file.header(0).channels().findChannel("RY")) {
        Imf::RgbaInputFile colors(path.data());
        std::vector<Imf::Rgba> pixels(size.width());
        colors.setFrameBuffer(pixels.data() - window.min.x, 1, 0);
        const auto readRow = [&](int y, float* row) {
            colors.readPixels(window.min.y + y);
            for (const Imf::Rgba& pixel : pixels)
                row = std::copy_n(std::array<float, 4>{pixel.r, pixel.g, pixel.b, pixel.a}.begin(), channels,
                                  row);
        };
        loaded.image = readExrRows(format, readRow, progress);
        return loaded;
    }

    Imf::InputPart part(file, 0);
    std::vector<float> samples(size.width() * channels);
    Imf::FrameBuffer buffer;
    for (size_t lane = 0; lane < channels; ++lane) {
        float* origin = samples.data() + lane - qint64(window.min.x) * qint64(channels);
        buffer.insert(names[qsizetype(lane)].data(),
                      Imf::Slice(Imf::FLOAT, reinterpret_cast<char*>(origin), sizeof(float) * channels, 0));
    }
    part.setFrameBuffer(buffer);
    const auto readRow = [&](int y, float* row) {
        part.readPixels(window.min.y + y);
        std::copy(samples.begin(), samples.end(), row);
    };
    loaded.image = readExrRows(format, readRow, progress);
    return loaded;
}

} // namespace

std::optional<LoadedImage> decodeExr(QFile& file, FileProgress& progress)
{
    if (file.peek(4) != "v/1\1")
        return std::nullopt;
    const QByteArray path = descriptorPath(file);
    try {
        return readExr(path, progress);
    } catch (const Error&) {
        throw;
    } catch (const std::exception& error) {
        throw damagedFile(
            QString::fromUtf8(error.what()).section("\". ", -1).remove(QRegularExpression("\\.$")));
    }
}

} // namespace lw
