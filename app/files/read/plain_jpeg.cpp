#include "app/files/read/plain_jpeg.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <bitset>
#include <span>
#include <utility>
#include <vector>

namespace lw {
namespace {

using JpegBytes = std::span<const quint8>;

struct NotPlain : std::exception {};

void demand(bool condition)
{
    if (!condition)
        throw NotPlain();
}

JpegBytes takeFrom(JpegBytes& rest, size_t count)
{
    demand(count <= rest.size());
    return std::exchange(rest, rest.subspan(count)).first(count);
}

int wordIn(JpegBytes two)
{
    return two[0] << 8 | two[1];
}

/// Tells how long each code is, and not what it means.
class HuffmanLengths {
public:
    /// Beyond any run of coefficients.
    static constexpr int endOfBlock = 128;
    static constexpr int noCode = 192;

    struct Code {
        /// With those of the value that follows it.
        quint8 bits = 0;
        quint8 coefficients = noCode;
    };

    void read(JpegBytes& rest, bool isAc)
    {
        demand(!isDefined());
        all_.resize(1 << 16);
        const JpegBytes counts = takeFrom(rest, 16);
        std::bitset<256> seen;
        size_t next = 0;
        for (int length = 1; length <= 16; ++length) {
            for (const quint8 symbol : takeFrom(rest, counts[length - 1])) {
                const int run = symbol >> 4;
                const int size = symbol & 15;
                const size_t span = size_t(1) << (16 - length);
                // No code is all ones.
                demand(next + span < all_.size() && !seen[symbol] &&
                       (isAc ? size <= 10 && (size > 0 || run == 0 || run == 15) : symbol <= 11));
                seen.set(symbol);
                const Code code{quint8(length + size), quint8(isAc && symbol == 0 ? endOfBlock : run + 1)};
                std::fill_n(&all_[next], span, code);
                if (length <= quickBits)
                    std::fill_n(&quick_[next >> (16 - quickBits)], span >> (16 - quickBits), code);
                next += span;
            }
        }
    }

    bool isDefined() const { return !all_.empty(); }

    Code codeAtTopOf(quint64 bits) const
    {
        const Code code = quick_[bits >> (64 - quickBits)];
        return code.bits != 0 ? code : all_[bits >> 48];
    }

private:
    static constexpr int quickBits = 10;

    /// The short codes again, in a table that stays in the processor's cache.
    std::array<Code, 1 << quickBits> quick_;
    std::vector<Code> all_;
};

struct BlockCodes {
    const HuffmanLengths* dc;
    const HuffmanLengths* ac;
};

/// Gives the bit after the block.
size_t skipBlock(const quint8* data, size_t at, const BlockCodes& codes)
{
    const auto bitsHere = [&] { return qFromBigEndian<quint64>(data + at / 8) << at % 8; };
    int coefficients = 0;
    const auto pass = [&](HuffmanLengths::Code code) {
        at += code.bits;
        coefficients += code.coefficients;
        return code.bits;
    };
    pass(codes.dc->codeAtTopOf(bitsHere()));
    // One load holds two codes.
    while (coefficients < 64) {
        const quint64 bits = bitsHere();
        const int used = pass(codes.ac->codeAtTopOf(bits));
        if (coefficients < 64)
            pass(codes.ac->codeAtTopOf(bits << used));
    }
    demand(coefficients == 64 ||
           (coefficients > HuffmanLengths::endOfBlock && coefficients < HuffmanLengths::noCode));
    return at;
}

class PlainJpegReader {
public:
    explicit PlainJpegReader(QSize size) : size_(size) {}

    PlainJpeg read(JpegBytes rest)
    {
        demand(wordIn(takeFrom(rest, 2)) == 0xffd8);
        jpeg_.bytes = "\xff\xd8";
        while (blocksOfUnit_.empty()) {
            const JpegBytes head = takeFrom(rest, 4);
            const int length = wordIn(head.last(2));
            demand(head[0] == 0xff && length >= 2);
            const JpegBytes content = takeFrom(rest, length - 2);
            if (head[1] >= 0xe0)
                checkMetadata(head[1], QByteArrayView(content.data(), qsizetype(content.size())));
            else
                readSegment(head[1], keep({head.data(), 4 + content.size()}).subspan(4));
        }
        followScan(keep(rest));
        return jpeg_;
    }

private:
    /// It is the copy that is checked, since the file may change meanwhile.
    JpegBytes keep(JpegBytes bytes)
    {
        jpeg_.bytes.append(QByteArrayView(bytes.data(), qsizetype(bytes.size())));
        return JpegBytes(reinterpret_cast<const quint8*>(jpeg_.bytes.constData()), jpeg_.bytes.size())
            .last(bytes.size());
    }

    /// libjpeg warns of another version of JFIF, and Adobe's segment may say that the components are RGB.
    static void checkMetadata(int marker, QByteArrayView content)
    {
        demand(marker <= 0xef || marker == 0xfe);
        if (marker == 0xe0 && content.startsWith("JFIF"))
            demand(content.size() > 5 && content[5] == 1);
        if (marker == 0xee && content.startsWith("Adobe"))
            demand(content.size() > 11 && content[11] == 1);
    }

    void readSegment(int marker, JpegBytes rest)
    {
        switch (marker) {
        case 0xc0:
            readFrame(rest);
            break;
        case 0xc4:
            do {
                const int name = takeFrom(rest, 1)[0];
                demand((name & 0xee) == 0);
                (name >= 16 ? ac_ : dc_)[name & 1].read(rest, name >= 16);
            } while (!rest.empty());
            break;
        case 0xdb:
            do {
                const int name = takeFrom(rest, 1)[0];
                demand(name < 4 && !hasQuantizer_[name] && std::ranges::count(takeFrom(rest, 64), 0) == 0);
                hasQuantizer_[name] = true;
            } while (!rest.empty());
            break;
        case 0xdd:
            demand(restartInterval_ == 0);
            restartInterval_ = wordIn(takeFrom(rest, 2));
            break;
        default:
            demand(marker == 0xda);
            readScanHeader(rest);
        }
        demand(rest.empty());
    }

    void readFrame(JpegBytes& rest)
    {
        const JpegBytes frame = takeFrom(rest, 6);
        demand(jpeg_.chromaStep.isEmpty() && frame[0] == 8 && frame[5] == 3 &&
               QSize(wordIn(frame.subspan(3)), wordIn(frame.subspan(1))) == size_);
        for (int index = 0; index < 3; ++index) {
            const JpegBytes component = takeFrom(rest, 3);
            const int sampling = component[1];
            demand(component[0] == index + 1 && component[2] < 4 &&
                   (sampling == 0x11 || (index == 0 && (sampling == 0x21 || sampling == 0x22))));
            quantizers_[index] = component[2];
            if (index == 0)
                jpeg_.chromaStep = {sampling >> 4, sampling & 15};
        }
    }

    void readScanHeader(JpegBytes& rest)
    {
        demand(!jpeg_.chromaStep.isEmpty() && takeFrom(rest, 1)[0] == 3);
        for (int index = 0; index < 3; ++index) {
            const JpegBytes component = takeFrom(rest, 2);
            const BlockCodes codes{&dc_[component[1] >> 4 & 1], &ac_[component[1] & 1]};
            demand(component[0] == index + 1 && (component[1] & 0xee) == 0 && codes.dc->isDefined() &&
                   codes.ac->isDefined() && hasQuantizer_[quantizers_[index]]);
            blocksOfUnit_.insert(blocksOfUnit_.end(),
                                 index == 0 ? jpeg_.chromaStep.width() * jpeg_.chromaStep.height() : 1,
                                 codes);
        }
        demand(std::ranges::equal(takeFrom(rest, 3), std::array{0, 63, 0}));
    }

    void followScan(JpegBytes rest) const
    {
        const auto unitsIn = [](int pixels, int step) { return (pixels + 8 * step - 1) / (8 * step); };
        int left = unitsIn(size_.width(), jpeg_.chromaStep.width()) *
                   unitsIn(size_.height(), jpeg_.chromaStep.height());
        std::vector<quint8> data;
        data.reserve(rest.size() + longestBlock);
        for (int interval = 0; left > 0; ++interval) {
            const int units = restartInterval_ > 0 ? std::min(restartInterval_, left) : left;
            left -= units;
            demand(takeCodes(rest, data) == (left > 0 ? 0xd0 + interval % 8 : 0xd9));
            followUnits(data, units);
        }
        demand(rest.empty());
    }

    /// Up to the next marker, which it gives, and without the zero that follows each other 0xff.
    static int takeCodes(JpegBytes& rest, std::vector<quint8>& data)
    {
        for (data.clear();;) {
            const qsizetype end = QByteArrayView(rest.data(), qsizetype(rest.size())).indexOf('\xff');
            demand(end >= 0);
            const JpegBytes codes = takeFrom(rest, end + 1);
            const int marker = takeFrom(rest, 1)[0];
            data.insert(data.end(), codes.begin(), codes.end() - (marker == 0 ? 0 : 1));
            if (marker != 0)
                return marker;
        }
    }

    void followUnits(std::vector<quint8>& data, int units) const
    {
        const size_t bits = 8 * data.size();
        data.resize(data.size() + longestBlock);
        size_t at = 0;
        for (int unit = 0; unit < units; ++unit) {
            for (const BlockCodes& codes : blocksOfUnit_) {
                at = skipBlock(data.data(), at, codes);
                demand(at <= bits);
            }
        }
        demand(bits - at < 8);
    }

    /// In bytes, with those that a last load reads.
    static constexpr size_t longestBlock = 64 * 27 / 8 + 8;

    QSize size_;
    PlainJpeg jpeg_;
    std::array<HuffmanLengths, 2> dc_;
    std::array<HuffmanLengths, 2> ac_;
    std::array<bool, 4> hasQuantizer_ = {};
    std::array<int, 3> quantizers_ = {};
    int restartInterval_ = 0;
    std::vector<BlockCodes> blocksOfUnit_;
};

} // namespace

std::optional<PlainJpeg> plainJpegIn(QByteArrayView file, QSize size)
{
    constexpr qsizetype longest = 128 << 20;
    try {
        demand(file.size() <= longest);
        return PlainJpegReader(size).read(
            {reinterpret_cast<const quint8*>(file.data()), size_t(file.size())});
    } catch (const NotPlain&) {
        return std::nullopt;
    }
}

} // namespace lw
