#pragma once

#include "gpu/base/error.h"

// What both the reading and the writing of stills and clips say.
namespace lw {

inline QString firstPageWarning(int pages)
{
    return Tr::tr("The file has %1 pages or frames. The first was used.").arg(pages);
}

inline QString furtherPagesInWords(int count)
{
    return Tr::tr("%n further page(s) or frame(s)", "", count);
}

inline QString warningAbout(const QString& path, const QString& warning)
{
    return Tr::tr("'%1': %2").arg(path, warning);
}

inline Error cannotRead(const QString& path, const QString& cause)
{
    return Error(Tr::tr("Cannot read '%1': %2.").arg(path, cause));
}

inline Error cannotReadFrame(const QString& path, int index, const QString& cause)
{
    return Error(Tr::tr("Cannot read frame %1 of '%2': %3.").arg(QString::number(index), path, cause));
}

inline Error cannotWrite(const QString& path, const QString& cause)
{
    return Error(Tr::tr("Cannot write '%1': %2.").arg(path, cause));
}

inline Error cannotWriteFrame(const QString& path, int index, const QString& cause)
{
    return Error(Tr::tr("Cannot write frame %1 of '%2': %3.").arg(QString::number(index), path, cause));
}

} // namespace lw
