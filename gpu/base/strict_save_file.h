#pragma once

#include <QSaveFile>

namespace lw {

/// A QSaveFile that keeps the old file, and says why, when the disk is full.
class StrictSaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    /// Unbuffered, because commit() overlooks a failure to write out the last buffer.
    bool open(OpenMode mode) override { return QSaveFile::open(mode | Unbuffered); }

protected:
    /// QSaveFile takes a write that was cut short for a success. Writing the rest brings out the error.
    qint64 writeData(const char* data, qint64 size) override
    {
        for (qint64 done = 0; done < size;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            if (written <= 0)
                return -1;
            done += written;
        }
        return size;
    }
};

} // namespace lw
