#include "app/files/video/ffmpeg/animated_png.h"

#include <QtEndian>

extern "C" {
#include <libavutil/crc.h>
}

#include <numeric>

namespace lw {
namespace {

/// A chunk is its length, its name, its content and a checksum.
constexpr size_t chunkMargins = 12;
constexpr size_t frameControlSize = 26;
constexpr size_t delayOffset = 20;

struct Chunk {
    QByteArray name;
    std::span<uint8_t> content;
};

std::vector<Chunk> chunksIn(std::span<uint8_t> bytes)
{
    std::vector<Chunk> chunks;
    while (bytes.size() >= chunkMargins) {
        const size_t length = qFromBigEndian<quint32>(bytes.data());
        if (length > bytes.size() - chunkMargins)
            break;
        chunks.push_back({QByteArray(reinterpret_cast<const char*>(&bytes[4]), 4), bytes.subspan(8, length)});
        bytes = bytes.subspan(length + chunkMargins);
    }
    return chunks;
}

std::span<uint8_t> headerOf(const AVCodecParameters& animation)
{
    return {animation.extradata, size_t(animation.extradata_size)};
}

/// Null where there is none of that size.
uint8_t* contentOf(std::span<uint8_t> bytes, const char* name, size_t leastSize)
{
    for (const Chunk& chunk : chunksIn(bytes)) {
        if (chunk.name == name && chunk.content.size() >= leastSize)
            return chunk.content.data();
    }
    return nullptr;
}

/// Of a chunk's name and content.
quint32 checksumOf(const void* bytes, size_t size)
{
    return ~av_crc(av_crc_get_table(AV_CRC_32_IEEE_LE), ~0U, static_cast<const uint8_t*>(bytes), size);
}

QByteArray bigEndianBytes(quint32 number)
{
    QByteArray bytes(sizeof number, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

int animationControl(const AVCodecParameters& animation, int offset)
{
    const uint8_t* control = contentOf(headerOf(animation), "acTL", 8);
    return control ? std::max(qFromBigEndian<qint32>(control + offset), 0) : 0;
}

} // namespace

AVRational delayOf(const AVPacket& frame)
{
    constexpr int usualDenominator = 100;
    const uint8_t* control = contentOf({frame.data, size_t(frame.size)}, "fcTL", frameControlSize);
    // Browsers show a frame without a delay for a tenth of a second.
    if (!control || qFromBigEndian<quint16>(control + delayOffset) == 0)
        return {1, 10};
    const int denominator = qFromBigEndian<quint16>(control + delayOffset + 2);
    return {qFromBigEndian<quint16>(control + delayOffset), denominator > 0 ? denominator : usualDenominator};
}

void setDelay(AVPacket& frame, qint64 numerator, qint64 denominator)
{
    av::check(av_packet_make_writable(&frame));
    uint8_t* control = contentOf({frame.data, size_t(frame.size)}, "fcTL", frameControlSize);
    if (!control)
        return;
    AVRational seconds = {0, 1};
    av_reduce(&seconds.num, &seconds.den, numerator, denominator, UINT16_MAX);
    qToBigEndian(quint16(seconds.num), control + delayOffset);
    qToBigEndian(quint16(seconds.den), control + delayOffset + 2);
    qToBigEndian(checksumOf(control - 4, frameControlSize + 4), control + frameControlSize);
}

void renumberFrame(AVPacket& frame, quint32& sequence)
{
    const bool isFirst = sequence == 0;
    QByteArray chunks;
    for (const Chunk& chunk : chunksIn({frame.data, size_t(frame.size)})) {
        QByteArray named = chunk.name + QByteArrayView(chunk.content).toByteArray();
        if (chunk.name == "fcTL")
            named.replace(4, 4, bigEndianBytes(sequence++));
        else if (!isFirst)
            named.replace(0, 4, "fdAT" + bigEndianBytes(sequence++));
        chunks +=
            bigEndianBytes(named.size() - 4) + named + bigEndianBytes(checksumOf(named.data(), named.size()));
    }
    av::check(av_packet_make_writable(&frame));
    av::check(av_grow_packet(&frame, int(chunks.size()) - frame.size));
    std::ranges::copy(chunks, frame.data);
}

int framesOfAnimation(const AVCodecParameters& animation)
{
    return animationControl(animation, 0);
}

void timeAnimation(const AVCodecParameters& animation, const std::vector<AVRational>& delays,
                   FrameTimes& timing)
{
    constexpr qint64 finest = 1'000'000;
    qint64 perSecond = 1;
    for (const AVRational delay : delays)
        perSecond = std::min(std::lcm(perSecond, qint64(delay.den)), finest);
    timing.tick = {1, int(perSecond)};
    timing.times = {0};
    for (const AVRational delay : delays)
        timing.times.push_back(timing.times.back() + av_rescale(delay.num, perSecond, delay.den));
    timing.plays = animationControl(animation, 4);
}

bool hasStandInPicture(const AVCodecParameters& animation)
{
    return contentOf(headerOf(animation), "IDAT", 0) != nullptr;
}

bool hasFurtherChunks(const AVCodecParameters& animation)
{
    static const QByteArrayList kept = {"IHDR", "acTL", "PLTE", "tRNS", "IDAT",
                                        "iCCP", "sRGB", "sBIT", "hIST"};
    return std::ranges::any_of(chunksIn(headerOf(animation)), [](const Chunk& chunk) {
        const bool isOnlyShape = chunk.name == "pHYs" && !chunk.content.empty() && chunk.content.back() == 0;
        return !isOnlyShape && !kept.contains(chunk.name);
    });
}

} // namespace lw
