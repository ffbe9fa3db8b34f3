#pragma once

#include <QDataStream>

#include <map>
#include <vector>

namespace lw {

/// Tags with their values, all of which are written as shorts.
using ShortTags = std::map<quint16, std::vector<quint16>>;

/// A big-endian TIFF of one row, whose bytes start at offset 8. `tags` add to the usual ones or replace them.
inline QByteArray bigEndianTiff(quint16 width, const char* hexSamples, ShortTags tags)
{
    const QByteArray samples = QByteArray::fromHex(hexSamples);
    tags.insert({{256, {width}}, {257, {1}}, {258, {8}}, {262, {1}}});
    if (!tags.contains(324))
        tags.insert({{273, {8}}, {279, {quint16(samples.size())}}});
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << quint16(0x4d4d) << quint16(42) << quint32(8 + samples.size());
    stream.writeRawData(samples.data(), int(samples.size()));
    stream << quint16(tags.size());
    const size_t valuesAt = bytes.size() + 12 * tags.size() + 4;
    std::vector<quint16> longValues;
    for (const auto& [id, values] : tags) {
        stream << id << quint16(3) << quint32(values.size());
        if (values.size() <= 2) {
            stream << values.front() << quint16(values.size() == 2 ? values.back() : 0);
        } else {
            stream << quint32(valuesAt + 2 * longValues.size());
            longValues.insert(longValues.end(), values.begin(), values.end());
        }
    }
    stream << quint32(0);
    for (const quint16 value : longValues)
        stream << value;
    return bytes;
}

} // namespace lw
