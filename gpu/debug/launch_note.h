#pragma once

#include <QDataStream>
#include <QIODevice>
#include <QSize>
#include <QStringList>

namespace lw {

/// Memory that a kernel was given, under the name that its author knows it by.
struct NotedMemory {
    QString name;
    /// On the device. 0 for local memory.
    quint64 address = 0;
    qint64 bytes = 0;
    qint64 elementBytes = 1;
};

/// What the worker writes into its log before each launch, so that the log explains itself even if
/// the worker is killed.
struct LaunchNote {
    static constexpr const char* mark = "lampwork-launch ";

    /// Of the stack; -1 for the engine's own kernels.
    int step = -1;
    int pass = 0;
    /// The real name of each `lw_file_N`.
    QStringList files;
    QList<NotedMemory> memories;
    QSize imageSize;
    QSize resultSize;
    QSize groupSize;
    /// The pixels that one group of a pixel filter covers.
    QSize block;

    QByteArray toLine() const
    {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream << step << pass << files << imageSize << resultSize << groupSize << block;
        for (const NotedMemory& each : memories)
            stream << each.name << each.address << each.bytes << each.elementBytes;
        return mark + bytes.toBase64();
    }

    static LaunchNote fromLine(const QString& line)
    {
        QDataStream stream(QByteArray::fromBase64(line.section(' ', 1).toLatin1()));
        LaunchNote note;
        stream >> note.step >> note.pass >> note.files >> note.imageSize >> note.resultSize >>
            note.groupSize >> note.block;
        while (stream.status() == QDataStream::Ok && !stream.atEnd()) {
            NotedMemory& each = note.memories.emplace_back();
            stream >> each.name >> each.address >> each.bytes >> each.elementBytes;
        }
        return stream.status() == QDataStream::Ok ? note : LaunchNote();
    }
};

} // namespace lw
