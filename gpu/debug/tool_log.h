#pragma once

#include "gpu/base/error.h"

#include <QCoreApplication>
#include <QFile>

#include <sys/mman.h>

namespace lw {

/// A file in memory for a checking tool to write to, so that none is left behind.
class ToolLog {
public:
    ToolLog()
    {
        if (!file_.open(memfd_create("lampwork-check-log", MFD_CLOEXEC),
                        QIODevice::ReadOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle))
            throw Error(Tr::tr("Cannot make room for the log of a checked run."));
    }

    int descriptor() const { return file_.handle(); }
    QString path() const
    {
        return QString("/proc/%1/fd/%2").arg(QCoreApplication::applicationPid()).arg(descriptor());
    }
    QString text()
    {
        file_.seek(0);
        return QString::fromUtf8(file_.readAll());
    }

private:
    QFile file_;
};

} // namespace lw
