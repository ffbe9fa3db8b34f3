#pragma once

#include <QByteArray>

#include <functional>
#include <map>
#include <optional>

// The directories of tags that both TIFF and EXIF are made of. libtiff copies only the tags that it
// knows, and libexif reads no BigTIFF.
namespace lw {

struct TiffTag {
    quint16 type = 0;
    quint64 count = 0;
    /// In little-endian order. Empty for a value that was left in the file, at `offset`.
    QByteArray value;
    quint64 offset = 0;

    /// For a tag that holds one whole number, and otherwise 0.
    quint64 number() const;
    static TiffTag ofShort(quint16 number);
};

using TiffDirectory = std::map<quint16, TiffTag>;

/// How one file writes its numbers.
struct TiffLayout {
    bool isBigEndian = false;
    bool isBigTiff = false;

    int offsetBytes() const { return isBigTiff ? 8 : 4; }
    QByteArray header(quint64 firstDirectory) const;
    TiffTag pointerTo(quint64 directory) const;
    /// The directory, as the last of its chain, and then its values. It is to lie at the even offset `at`.
    QByteArray bytesOf(const TiffDirectory& directory, quint64 at) const;
};

/// Leaves out whatever is damaged.
class TiffTagReader {
public:
    /// Gives fewer bytes than were asked for at the end of the data.
    using Source = std::function<QByteArray(qint64 offset, qint64 size)>;
    using Choice = std::function<bool(quint16 tag)>;

    /// Nothing where the data does not start as a TIFF does.
    static std::optional<TiffTagReader> open(const Source& source);
    static std::optional<TiffTagReader> openBytes(const QByteArray& bytes);
    /// Does not move the file's position.
    static std::optional<TiffTagReader> openFile(int descriptor);

    const TiffLayout& layout() const { return layout_; }
    quint64 firstOffset() const { return firstOffset_; }
    /// The longer values of tags that `fetches` declines are left in the file.
    TiffDirectory directoryAt(quint64 offset, const Choice& fetches) const;

private:
    QByteArray bytesAt(quint64 offset, quint64 size) const;

    Source source_;
    TiffLayout layout_;
    quint64 firstOffset_ = 0;
};

} // namespace lw
