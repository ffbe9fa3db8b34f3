#include "app/files/write/encoders.h"
#include "gpu/color/profiles.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfOpaqueAttribute.h>
#include <ImfOutputFile.h>
#include <ImfStandardAttributes.h>
#include <ImfStdIO.h>
#include <cstring>

namespace lw {
namespace {

/// Keeps a failure for later, since OpenEXR writes its last bytes in a destructor and swallows their errors.
class ExrTarget : public Imf::OStream {
public:
    explicit ExrTarget(QFileDevice& file) : Imf::OStream(""), file_(file) {}

    void write(const char* bytes, int count) override { note(file_.write(bytes, count) == count); }
    uint64_t tellp() override { return file_.pos(); }
    void seekp(uint64_t place) override { note(file_.seek(qint64(place))); }

    void check() const
    {
        if (!failure_.isEmpty())
            throw Error(failure_);
    }

private:
    void note(bool isDone)
    {
        if (!isDone && failure_.isEmpty())
            failure_ = file_.errorString();
    }

    QFileDevice& file_;
    QString failure_;
};

Imf::Header exrHeaderOf(const EncoderJob& job)
{
    const ImageFormat& format = job.rows.packed();
    Imf::Header header(format.size.width(), format.size.height());
    // Each is its type's name, a zero, and its value.
    for (const auto& [name, content] : job.metadata.blocks) {
        const char* type = content.data();
        const QByteArray bytes = content.mid(qsizetype(qstrlen(type)) + 1);
        const std::unique_ptr<Imf::Attribute> attribute(Imf::Attribute::knownType(type)
                                                            ? Imf::Attribute::newAttribute(type)
                                                            : new Imf::OpaqueAttribute(type));
        Imf::StdISStream value;
        value.str(bytes.toStdString());
        attribute->readValueFrom(value, int(bytes.size()), 2);
        header.insert(name.data(), *attribute);
    }
    if (const Primaries corners = primariesOf(format.encoding).value_or(Primaries()); !corners.areSrgb()) {
        const auto point = [](QPointF each) { return Imath::V2f(float(each.x()), float(each.y())); };
        Imf::addChromaticities(
            header, {point(corners.red), point(corners.green), point(corners.blue), point(corners.white)});
    }
    return header;
}

/// One for each channel of the rows. The numbers in the names that it makes sort as the bands do.
std::vector<NamedBand> exrChannelsOf(const EncoderJob& job)
{
    const ImageFormat& format = job.rows.packed();
    const ImageMetadata& metadata = job.metadata;
    const QByteArray letters = format.isGray ? "YA" : "RGBA";
    std::vector<NamedBand> channels;
    for (const char letter : letters.left(job.rows.channels() - format.furtherBands))
        channels.push_back({QByteArray(1, letter), metadata.hasHalfFloats});
    const qsizetype digits = QByteArray::number(job.rows.channels()).size();
    const bool hasNames = int(metadata.bandNames.size()) == format.furtherBands &&
                          std::ranges::none_of(metadata.bandNames, [&](const NamedBand& band) {
                              return band.name.size() == 1 && letters.contains(band.name);
                          });
    for (int band = 0; band < format.furtherBands; ++band) {
        const QByteArray number = QByteArray::number(job.rows.colors() + band + 1);
        channels.push_back(hasNames ? metadata.bandNames[band]
                                    : NamedBand{"band" + number.rightJustified(digits, '0')});
    }
    return channels;
}

/// Half floats stay so where all their values fit.
void widenOverflowingHalves(const EncoderJob& job, std::vector<NamedBand>& channels)
{
    if (std::ranges::none_of(channels, &NamedBand::isHalf))
        return;
    const size_t ofPicture = channels.size() - job.rows.packed().furtherBands;
    job.forEachRow([&](int, QByteArray& row) {
        const std::span samples(reinterpret_cast<const float*>(row.data()), row.size() / sizeof(float));
        for (size_t at = 0; at < samples.size(); ++at) {
            if (!std::isfinite(samples[at]) || std::abs(samples[at]) <= HALF_MAX)
                continue;
            const size_t lane = at % channels.size();
            for (NamedBand& each : lane < ofPicture ? std::span(channels).first(ofPicture)
                                                    : std::span(channels).subspan(lane, 1))
                each.isHalf = false;
        }
    });
}

void premultiply(std::span<float> samples, const RowPacker& rows)
{
    for (size_t at = 0; at < samples.size(); at += rows.channels()) {
        const float alpha = samples[at + rows.colors()];
        for (float& color : samples.subspan(at, rows.colors()))
            color = alpha > 0 ? color * alpha : 0;
    }
}

void writeExrRows(const EncoderJob& job, const std::vector<NamedBand>& channels, ExrTarget& target)
{
    const ImageFormat& format = job.rows.packed();
    const size_t count = format.size.width() * channels.size();
    // The library converts no samples as it writes. The floats hold the bits of whole numbers too.
    std::vector<float> floats(count);
    std::vector<Imath::half> halves(std::ranges::any_of(channels, &NamedBand::isHalf) ? count : 0);
    Imf::Header header = exrHeaderOf(job);
    Imf::FrameBuffer buffer;
    const auto add = [&](const char* name, Imf::PixelType type, auto* first, size_t step) {
        header.channels().insert(name, Imf::Channel(type));
        buffer.insert(name, Imf::Slice(type, reinterpret_cast<char*>(first), step * sizeof *first, 0));
    };
    for (size_t lane = 0; lane < channels.size(); ++lane) {
        const char* name = channels[lane].name.data();
        if (channels[lane].isHalf)
            add(name, Imf::HALF, &halves[lane], channels.size());
        else
            add(name, isCounted(format.depth) ? Imf::UINT : Imf::FLOAT, &floats[lane], channels.size());
    }
    std::vector<float> opaque(format.size.width(), 1);
    std::vector<Imath::half> opaqueHalves(opaque.size(), 1);
    if (job.metadata.hasOpaqueAlpha && !format.hasAlpha && !isCounted(format.depth))
        channels.front().isHalf ? add("A", Imf::HALF, opaqueHalves.data(), 1)
                                : add("A", Imf::FLOAT, opaque.data(), 1);
    Imf::OutputFile file(target, header);
    file.setFrameBuffer(buffer);
    job.forEachRow([&](int, QByteArray& row) {
        std::memcpy(floats.data(), row.data(), row.size());
        if (format.hasAlpha)
            premultiply(floats, job.rows);
        std::copy_n(floats.begin(), halves.size(), halves.begin());
        file.writePixels(1);
        target.check();
    });
}

} // namespace

void encodeExr(const EncoderJob& job)
{
    std::vector<NamedBand> channels = exrChannelsOf(job);
    for (NamedBand& channel : channels)
        channel.isHalf &= !isCounted(job.rows.packed().depth);
    widenOverflowingHalves(job, channels);
    ExrTarget target(job.file);
    writeExrRows(job, channels, target);
    target.check();
}

} // namespace lw
