#include "app/files/tiff_tags.h"

#include <algorithm>
#include <unistd.h>

namespace lw {
namespace {

enum TiffType : quint16 {
    TiffShort = 3,
    TiffLong = 4,
    TiffRational = 5,
    TiffSignedRational = 10,
    TiffIfd8 = 18
};

/// 0 for an unknown type.
int tiffTypeBytes(quint16 type)
{
    constexpr int sizes[] = {0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8};
    return type < std::size(sizes) ? sizes[type] : 0;
}

/// Turns a value from little-endian into the layout's order, or back.
QByteArray reorderedTiffValue(const TiffLayout& layout, quint16 type, QByteArray value)
{
    const int width = type == TiffRational || type == TiffSignedRational ? 4 : tiffTypeBytes(type);
    for (qsizetype at = 0; layout.isBigEndian && at + width <= value.size(); at += width)
        std::reverse(value.begin() + at, value.begin() + at + width);
    return value;
}

QByteArray tiffNumberBytes(const TiffLayout& layout, quint64 number, int size)
{
    QByteArray bytes(size, 0);
    for (int at = 0; at < size; ++at)
        bytes[layout.isBigEndian ? size - 1 - at : at] = char(number >> 8 * at);
    return bytes;
}

quint64 tiffNumber(const TiffLayout& layout, const QByteArray& bytes)
{
    quint64 number = 0;
    for (qsizetype at = 0; at < bytes.size(); ++at)
        number = number << 8 | quint8(bytes[layout.isBigEndian ? at : bytes.size() - 1 - at]);
    return number;
}

} // namespace

quint64 TiffTag::number() const
{
    return count == 1 ? tiffNumber({}, value) : 0;
}

TiffTag TiffTag::ofShort(quint16 number)
{
    return {TiffShort, 1, tiffNumberBytes({}, number, 2)};
}

QByteArray TiffLayout::header(quint64 firstDirectory) const
{
    QByteArray bytes = (isBigEndian ? "MM" : "II") + tiffNumberBytes(*this, isBigTiff ? 43 : 42, 2);
    if (isBigTiff)
        bytes += tiffNumberBytes(*this, 8, 2) + QByteArray(2, 0);
    return bytes + tiffNumberBytes(*this, firstDirectory, offsetBytes());
}

TiffTag TiffLayout::pointerTo(quint64 directory) const
{
    return {isBigTiff ? TiffIfd8 : TiffLong, 1, tiffNumberBytes({}, directory, offsetBytes())};
}

QByteArray TiffLayout::bytesOf(const TiffDirectory& directory, quint64 at) const
{
    const int field = offsetBytes();
    QByteArray entries = tiffNumberBytes(*this, directory.size(), isBigTiff ? 8 : 2);
    const quint64 valuesAt = at + entries.size() + directory.size() * (4 + 2 * field) + field;
    QByteArray values;
    for (const auto& [id, tag] : directory) {
        entries += tiffNumberBytes(*this, id, 2) + tiffNumberBytes(*this, tag.type, 2) +
                   tiffNumberBytes(*this, tag.count, field);
        const QByteArray value = reorderedTiffValue(*this, tag.type, tag.value);
        if (value.isEmpty()) {
            entries += tiffNumberBytes(*this, tag.offset, field);
        } else if (value.size() <= field) {
            entries += value.leftJustified(field, 0);
        } else {
            entries += tiffNumberBytes(*this, valuesAt + values.size(), field);
            values += value + QByteArray(value.size() % 2, 0);
        }
    }
    return entries + QByteArray(field, 0) + values;
}

std::optional<TiffTagReader> TiffTagReader::open(const Source& source)
{
    const QByteArray header = source(0, 16);
    TiffTagReader reader;
    reader.source_ = source;
    TiffLayout& layout = reader.layout_;
    layout.isBigEndian = header.startsWith("MM");
    layout.isBigTiff = tiffNumber(layout, header.mid(2, 2)) == 43;
    reader.firstOffset_ = tiffNumber(layout, header.mid(layout.offsetBytes(), layout.offsetBytes()));
    return header.startsWith(layout.header(reader.firstOffset_)) ? std::optional(reader) : std::nullopt;
}

std::optional<TiffTagReader> TiffTagReader::openBytes(const QByteArray& bytes)
{
    return open([bytes](qint64 offset, qint64 size) { return bytes.mid(offset, size); });
}

std::optional<TiffTagReader> TiffTagReader::openFile(int descriptor)
{
    return open([descriptor](qint64 offset, qint64 size) {
        QByteArray bytes(size, 0);
        bytes.truncate(pread(descriptor, bytes.data(), size_t(size), offset));
        return bytes;
    });
}

QByteArray TiffTagReader::bytesAt(quint64 offset, quint64 size) const
{
    const QByteArray bytes = offset < quint64(1) << 62 ? source_(qint64(offset), qint64(size)) : QByteArray();
    return quint64(bytes.size()) == size ? bytes : QByteArray();
}

TiffDirectory TiffTagReader::directoryAt(quint64 offset, const Choice& fetches) const
{
    // These keep a damaged directory cheap.
    constexpr quint64 mostTags = 4096;
    quint64 bytesLeft = 16 << 20;

    const int field = layout_.offsetBytes();
    const int countBytes = layout_.isBigTiff ? 8 : 2;
    const int entryBytes = 4 + 2 * field;
    const quint64 count = offset == 0 ? 0 : tiffNumber(layout_, bytesAt(offset, countBytes));
    TiffDirectory directory;
    for (quint64 index = 0; index < std::min(count, mostTags); ++index) {
        const QByteArray entry = bytesAt(offset + countBytes + index * entryBytes, entryBytes);
        const auto id = quint16(tiffNumber(layout_, entry.mid(0, 2)));
        TiffTag tag{quint16(tiffNumber(layout_, entry.mid(2, 2))), tiffNumber(layout_, entry.mid(4, field))};
        const quint64 size = tag.count >> 32 == 0 ? tag.count * tiffTypeBytes(tag.type) : 0;
        if (size <= quint64(field)) {
            tag.value = entry.mid(4 + field, qsizetype(size));
        } else if (const quint64 at = tiffNumber(layout_, entry.right(field)); !fetches(id)) {
            tag.offset = at;
        } else if (size <= bytesLeft) {
            bytesLeft -= size;
            tag.value = bytesAt(at, size);
        }
        if (tag.value.isEmpty() && tag.offset == 0)
            continue;
        tag.value = reorderedTiffValue(layout_, tag.type, tag.value);
        directory[id] = tag;
    }
    return directory;
}

} // namespace lw
