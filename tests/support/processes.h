#pragma once

#include <QDir>

namespace lw {

/// A field of /proc/PID/status, without its unit. Empty once the process is gone.
inline QByteArray processField(qint64 id, const QByteArray& name)
{
    QFile file(QString("/proc/%1/status").arg(id));
    const QByteArray status = file.open(QIODevice::ReadOnly) ? '\n' + file.readAll() : QByteArray();
    const qsizetype at = status.indexOf('\n' + name + ':');
    return at < 0 ? QByteArray() : status.mid(at).simplified().split(' ').value(1);
}

/// Also those that have ended, but were never waited for.
inline QList<int> childrenOf(qint64 parent, const QByteArray& program)
{
    QList<int> children;
    for (const QString& name : QDir("/proc").entryList({"[0-9]*"})) {
        // The system keeps 15 bytes of a name.
        if (processField(name.toInt(), "PPid").toLongLong() == parent &&
            processField(name.toInt(), "Name") == program.left(15))
            children << name.toInt();
    }
    return children;
}

/// The processor time of all threads but the first, in hundredths of a second.
inline int ticksOfFurtherThreads(qint64 id)
{
    constexpr int userTimeAfterName = 12;
    const QDir tasks(QString("/proc/%1/task").arg(id));
    int ticks = 0;
    for (const QString& name : tasks.entryList({"[0-9]*"})) {
        if (QFile file(tasks.filePath(name + "/stat")); name.toInt() != id && file.open(QIODevice::ReadOnly))
            ticks += file.readAll().split(')').last().split(' ').value(userTimeAfterName).toInt();
    }
    return ticks;
}

inline bool hasEnded(qint64 id)
{
    const QByteArray state = processField(id, "State");
    return state.isEmpty() || state == "Z";
}

} // namespace lw
