#pragma once

#include "gpu/device/compiler.h"

namespace lw {

/// Compiled programs on disk. Any number of processes may use one folder at once, and no failure here is
/// an error: it only costs a compile.
class BinaryCache {
public:
    struct Usage {
        int entries = 0;
        qint64 bytes = 0;
    };

    static constexpr qint64 defaultLimit = qint64(256) << 20;

    explicit BinaryCache(QString folder = defaultFolder(), qint64 limit = defaultLimit)
        : folder_(std::move(folder)), limit_(limit)
    {
    }

    static QString defaultFolder();
    static QByteArray keyOf(const QString& compilerIdentity, const QString& text, const QStringList& kernels);

    std::optional<Compilation> find(const QByteArray& key) const;
    /// Past the limit, the entries that were used longest ago go.
    void store(const QByteArray& key, const Compilation& compilation);

    const QString& folder() const { return folder_; }
    qint64 limit() const { return limit_; }
    Usage usage() const;
    void clear() { trimTo(0); }

private:
    void trimTo(qint64 bytes);

    QString folder_;
    qint64 limit_;
    /// Saves listing the folder for every entry stored; unset until it has been listed once.
    std::optional<qint64> knownBytes_;
};

} // namespace lw
