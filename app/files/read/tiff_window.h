#pragma once

#include <QByteArray>

#include <vips/vips8>

namespace lw {

/// The bytes of a TIFF file, changed on the way so that one directory seems to be its only one. libtiff and
/// libvips would otherwise go through all the others for each page.
class TiffWindow {
public:
    /// The whole file as it is. The descriptor stays the caller's.
    explicit TiffWindow(int file);
    TiffWindow onto(quint64 directory) const;
    /// So many bytes from `start` on are taken from further down the file.
    TiffWindow shifted(quint64 start, quint64 length, quint64 distance) const;

    quint64 size() const { return size_; }
    qint64 readAt(quint64 place, void* target, qint64 length) const;

    /// Each copy has a position of its own.
    qint64 read(void* target, qint64 length);
    qint64 seek(qint64 offset, int whence);
    vips::VSource asSource() const;

private:
    struct Patch {
        quint64 place = 0;
        QByteArray bytes;
    };

    int file_;
    quint64 size_;
    quint64 position_ = 0;
    std::vector<Patch> patches_;
    quint64 shiftStart_ = 0;
    quint64 shiftLength_ = 0;
    quint64 shiftDistance_ = 0;
};

} // namespace lw
