#include "app/files/read/tiff_window.h"

#include <QtEndian>

#include <unistd.h>

namespace lw {

TiffWindow::TiffWindow(int file) : file_(file)
{
    struct stat status = {};
    fstat(file, &status);
    size_ = status.st_size;
}

TiffWindow TiffWindow::onto(quint64 directory) const
{
    QByteArray header(4, 0);
    readAt(0, header.data(), header.size());
    const bool isBigEndian = header.startsWith("MM");
    const bool isBigTiff = header.contains('+');
    const auto littleEndian = [&](QByteArray bytes) {
        if (isBigEndian)
            std::ranges::reverse(bytes);
        return bytes;
    };
    const int pointerBytes = isBigTiff ? 8 : 4;
    const int entryBytes = isBigTiff ? 20 : 12;
    QByteArray count(isBigTiff ? 8 : 2, 0);
    readAt(directory, count.data(), count.size());
    const auto entries = qFromLittleEndian<quint64>(littleEndian(count).leftJustified(8, 0).data());
    QByteArray pointer(8, 0);
    qToLittleEndian(directory, pointer.data());

    TiffWindow window = *this;
    // The header points to it, and it points to no other.
    window.patches_ = {{quint64(pointerBytes), littleEndian(pointer.left(pointerBytes))},
                       {directory + count.size() + entries * entryBytes, QByteArray(pointerBytes, 0)}};
    return window;
}

TiffWindow TiffWindow::shifted(quint64 start, quint64 length, quint64 distance) const
{
    TiffWindow window = *this;
    window.shiftStart_ = start;
    window.shiftLength_ = length;
    window.shiftDistance_ = distance;
    return window;
}

qint64 TiffWindow::readAt(quint64 place, void* target, qint64 length) const
{
    if (place >= shiftStart_ && place - shiftStart_ < shiftLength_)
        place += shiftDistance_;
    auto* bytes = static_cast<char*>(target);
    qint64 done = 0;
    for (qint64 count = 1; done < length && count > 0; done += count) {
        count = pread(file_, bytes + done, length - done, off_t(place + done));
        if (count < 0)
            return -1;
    }
    for (const Patch& patch : patches_) {
        for (qsizetype index = 0; index < patch.bytes.size(); ++index) {
            if (const quint64 at = patch.place + index - place; at < quint64(done))
                bytes[at] = patch.bytes[index];
        }
    }
    return done;
}

qint64 TiffWindow::read(void* target, qint64 length)
{
    const qint64 count = readAt(position_, target, length);
    position_ += std::max<qint64>(count, 0);
    return count;
}

qint64 TiffWindow::seek(qint64 offset, int whence)
{
    position_ = (whence == SEEK_END ? size_ : whence == SEEK_CUR ? position_ : 0) + offset;
    return qint64(position_);
}

vips::VSource TiffWindow::asSource() const
{
    VipsSourceCustom* source = vips_source_custom_new();
    auto* copy = new TiffWindow(*this);
    g_object_set_data_full(G_OBJECT(source), "window", copy,
                           [](void* owned) { delete static_cast<TiffWindow*>(owned); });
    const auto onRead = +[](void*, void* target, gint64 length, TiffWindow* window) -> gint64 {
        return window->read(target, length);
    };
    const auto onSeek = +[](void*, gint64 offset, int whence, TiffWindow* window) -> gint64 {
        return window->seek(offset, whence);
    };
    g_signal_connect(source, "read", G_CALLBACK(onRead), copy);
    g_signal_connect(source, "seek", G_CALLBACK(onSeek), copy);
    return {VIPS_SOURCE(source)};
}

} // namespace lw
