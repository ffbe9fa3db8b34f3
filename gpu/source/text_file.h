#pragma once

#include <QString>

namespace lw {

/// How a file was stored, so that saving can store it the same way.
struct TextEncoding {
    QByteArray charset = "UTF-8";
    bool hasByteOrderMark = false;
    QString lineEnding = "\n";

    bool operator==(const TextEncoding&) const = default;
};

struct TextFile {
    /// Lines end in "\n", whatever the file has.
    QString text;
    TextEncoding encoding;
};

/// Throws an Error that names the file and the cause.
TextFile readTextFile(const QString& path);

/// Replaces the file atomically. Throws an Error that names the file and the cause.
void writeTextFile(const QString& path, const TextFile& file);

} // namespace lw
