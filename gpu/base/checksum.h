#pragma once

#include <QtGlobal>

#include <bit>
#include <cstring>
#include <span>

namespace lw {

/// Carries `sum` on over whole 32-bit words. It is the same in every process, which Qt's hashes are not.
inline quint64 extendChecksum(quint64 sum, std::span<const std::byte> bytes)
{
    for (size_t at = 0; at + sizeof(quint32) <= bytes.size(); at += sizeof(quint32)) {
        quint32 word = 0;
        std::memcpy(&word, &bytes[at], sizeof word);
        sum = (std::rotl(sum, 29) ^ word) * 0x9e3779b97f4a7c15 + 1;
    }
    return sum;
}

} // namespace lw
