#pragma once

#include <QString>

namespace lw {

/// How a file was stored, so that saving can store it the same way.
struct TextEncoding {
    QByteArray charset = "UTF-8";
    bool hasByteOrderMark = false;
    /// The most frequent one, where a file mixes them.
    QString lineEnding = "\n";

    bool operator==(const TextEncoding&) const = default;
};

struct TextFile {
    /// Lines end in "\n", whatever the file has.
    QString text;
    TextEncoding encoding;
};

constexpr qint64 maxTextFileBytes = 8 << 20;

/// Takes Qt resource paths too. Throws an Error that names the file and the cause.
TextFile readTextFile(const QString& path, qint64 mostBytes = maxTextFileBytes);

/// Whether the file's charset has every character of its text. If not, writing it is an error.
bool fitsCharset(const TextFile& file);

/// Replaces the file atomically. Throws an Error that names the file and the cause.
void writeTextFile(const QString& path, const TextFile& file);

} // namespace lw
