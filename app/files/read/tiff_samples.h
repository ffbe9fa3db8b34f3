#pragma once

#include "app/files/read/tiff_page.h"

#include <QFloat16>
#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace lw {

/// How a page stores its samples.
struct TiffSamples {
    explicit TiffSamples(const TiffPage& page)
        : bits(page.field<quint16>(TIFFTAG_BITSPERSAMPLE)),
          count(page.field<quint16>(TIFFTAG_SAMPLESPERPIXEL)),
          type(page.field<quint16>(TIFFTAG_SAMPLEFORMAT)),
          photometric(page.field<quint16>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK)),
          isPlanar(count > 1 && page.field<quint16>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE),
          isTiled(TIFFIsTiled(page.handle()) != 0),
          isPlainYCbCr(photometric == PHOTOMETRIC_YCBCR &&
                       page.field<quint16>(TIFFTAG_COMPRESSION) != COMPRESSION_JPEG)
    {
        statesColors = page.field<quint16>(TIFFTAG_PHOTOMETRIC, 0xffff) != 0xffff;
        quint16 extraCount = 0;
        const quint16* extras = nullptr;
        TIFFGetField(page.handle(), TIFFTAG_EXTRASAMPLES, &extraCount, &extras);
        for (int extra = std::min<int>(extraCount, count - 1); extra-- > 0;) {
            if (extras[extra] == EXTRASAMPLE_ASSOCALPHA || extras[extra] == EXTRASAMPLE_UNASSALPHA) {
                bandsAfterAlpha = extraCount - 1 - extra;
                isPremultiplied = extras[extra] == EXTRASAMPLE_ASSOCALPHA;
            }
        }
    }

    bool isFloat() const { return type == SAMPLEFORMAT_IEEEFP; }
    bool isSigned() const { return type == SAMPLEFORMAT_INT; }
    bool isPalette() const { return photometric == PHOTOMETRIC_PALETTE; }
    bool isGray() const { return photometric <= PHOTOMETRIC_MINISBLACK; }
    /// Whole numbers that stand for themselves, and so are never stretched or inverted.
    bool isCounted() const { return !isFloat() && (isSigned() || bits > 16); }
    bool isLong() const { return !isFloat() && bits == 64; }
    int colors() const
    {
        return photometric == PHOTOMETRIC_SEPARATED             ? 4
               : photometric == PHOTOMETRIC_RGB || isPlainYCbCr ? 3
                                                                : 1;
    }

    bool isReadable() const
    {
        const bool hasKnownColors =
            photometric <= PHOTOMETRIC_PALETTE || photometric == PHOTOMETRIC_SEPARATED;
        const bool hasKnownSamples =
            isFloat() ? !isPalette() && (bits == 16 || bits == 32 || bits == 64)
                      : bits >= 1 && (isPalette() ? bits <= 16 : bits <= 32 || bits == 64) &&
                            type <= SAMPLEFORMAT_VOID && !(isSigned() && isPalette());
        return (hasKnownColors || isPlainYCbCr) && hasKnownSamples && count >= colors();
    }

    bool isUnusual() const
    {
        if (!statesColors)
            return true;
        if (isGray() && count == 1 && type == SAMPLEFORMAT_UINT && (bits == 1 || bits == 8 || bits == 16))
            return false;
        const bool isWholeBytes = bits == 8 || (bits == 16 && !isFloat()) || bits == 32;
        return !isWholeBytes || isPalette() || photometric == PHOTOMETRIC_MINISWHITE ||
               (isPlanar && (isTiled || isGray())) || isPremultiplied || isPlainYCbCr;
    }

    /// The sample that means white.
    double maximum() const { return isFloat() ? 1 : std::exp2(bits - isSigned()) - 1; }

    /// libtiff has put samples of whole bytes into this machine's order.
    double read(const uchar* row, size_t index) const
    {
        if (isFloat()) {
            return bits == 16   ? double(qFromUnaligned<qfloat16>(row + 2 * index))
                   : bits == 32 ? qFromUnaligned<float>(row + 4 * index)
                                : qFromUnaligned<double>(row + 8 * index);
        }
        if (isLong())
            return isSigned() ? double(qFromUnaligned<qint64>(row + 8 * index))
                              : double(qFromUnaligned<quint64>(row + 8 * index));
        const size_t first = index * bits;
        const size_t end = (first + bits + 7) / 8;
        quint64 value = 0;
        const bool isReversed = bits % 8 == 0 && Q_BYTE_ORDER == Q_LITTLE_ENDIAN;
        for (size_t at = first / 8; at < end; ++at)
            value = value << 8 | row[isReversed ? first / 8 + end - 1 - at : at];
        const quint64 range = quint64(1) << bits;
        value = value >> (8 * end - first - bits) & (range - 1);
        return double(value) - (isSigned() && value >= range / 2 ? double(range) : 0);
    }

    int bits;
    int count;
    int type;
    int photometric;
    bool isPlanar;
    bool isTiled;
    bool isPlainYCbCr;
    bool statesColors;
    /// Nothing where no band is marked as alpha.
    std::optional<int> bandsAfterAlpha;
    bool isPremultiplied = false;
};

} // namespace lw
