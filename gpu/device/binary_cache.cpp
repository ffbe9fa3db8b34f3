#include "gpu/device/binary_cache.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryFile>

#include <cstdio>
#include <map>
#include <utime.h>

namespace lw {
namespace {

// An entry is this line, the SHA-256 of its key and the rest, and the Compilation as a QDataStream.
constexpr QByteArrayView entryHeader = "Lampwork binary 1\n";

QByteArray sha256(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

/// With what a killed writer left behind.
QFileInfoList cacheFilesIn(const QString& folder)
{
    return QDir(folder).entryInfoList({"*.bin", "*.part"}, QDir::Files, QDir::Unsorted);
}

} // namespace

QString BinaryCache::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/lampwork/binaries";
}

QByteArray BinaryCache::keyOf(const QString& compilerIdentity, const QString& text,
                              const QStringList& kernels)
{
    return sha256(QStringList{compilerIdentity, kernels.join('\n'), text}.join(QChar(0)).toUtf8()).toHex();
}

std::optional<Compilation> BinaryCache::find(const QByteArray& key) const
{
    QFile file(folder_ + '/' + key + ".bin");
    if (!file.open(QIODevice::ReadOnly) || file.read(entryHeader.size()) != entryHeader)
        return std::nullopt;
    const QByteArray checksum = file.read(QCryptographicHash::hashLength(QCryptographicHash::Sha256));
    const QByteArray body = file.readAll();
    if (sha256(key + body) != checksum)
        return std::nullopt;
    utime(QFile::encodeName(file.fileName()).constData(), nullptr);

    Compilation compilation{Binary()};
    QByteArray assembly;
    QDataStream stream(body);
    stream.setVersion(QDataStream::Qt_6_0);
    stream >> compilation.binary->code >> compilation.binary->symbols >> compilation.log >> assembly;
    compilation.assembly = QString::fromUtf8(assembly);
    return compilation;
}

void BinaryCache::store(const QByteArray& key, const Compilation& compilation)
{
    QByteArray body;
    QDataStream stream(&body, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    stream << compilation.binary->code << compilation.binary->symbols << compilation.log
           << compilation.assembly.toUtf8();
    const QByteArray entry = entryHeader.toByteArray() + sha256(key + body) + body;

    // Not QSaveFile, whose sync would delay the picture: the checksum catches what a power cut tears.
    QTemporaryFile part(folder_ + "/XXXXXX.part");
    if (!QDir().mkpath(folder_) || !part.open() || part.write(entry) != entry.size() || !part.flush())
        return;
    const QByteArray target = QFile::encodeName(folder_) + '/' + key + ".bin";
    part.setAutoRemove(std::rename(QFile::encodeName(part.fileName()).constData(), target.constData()) != 0);

    knownBytes_ = knownBytes_ ? *knownBytes_ + entry.size() : usage().bytes;
    if (*knownBytes_ > limit_)
        trimTo(limit_ * 3 / 4);
}

BinaryCache::Usage BinaryCache::usage() const
{
    Usage usage;
    for (const QFileInfo& file : cacheFilesIn(folder_)) {
        ++usage.entries;
        usage.bytes += file.size();
    }
    return usage;
}

void BinaryCache::trimTo(qint64 bytes)
{
    // QDir's own sorting would convert both times for every comparison.
    std::multimap<qint64, QFileInfo, std::greater<>> newestFirst;
    for (const QFileInfo& file : cacheFilesIn(folder_))
        newestFirst.emplace(file.lastModified().toMSecsSinceEpoch(), file);
    qint64 total = 0;
    for (const auto& [time, file] : newestFirst) {
        total += file.size();
        if (total >= bytes)
            QFile::remove(file.filePath());
    }
    knownBytes_.reset();
}

} // namespace lw
