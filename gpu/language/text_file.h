#pragma once

#include <QString>
#include <QStringConverter>

namespace lw {

/// How a file was stored, so that saving can store it the same way.
struct TextEncoding {
    QStringConverter::Encoding charset = QStringConverter::Utf8;
    bool hasByteOrderMark = false;
    /// The most frequent one, where a file mixes them.
    QString lineEnding = "\n";
    /// Some bytes were no UTF-8, and the text has replacement characters for them.
    bool hasForeignBytes = false;

    bool operator==(const TextEncoding&) const = default;
};

struct TextFile {
    /// Lines end in "\n", whatever the file has.
    QString text;
    TextEncoding encoding;
};

constexpr qint64 maxTextFileBytes = 8 << 20;

/// Goes by a byte-order mark, or else takes UTF-8. Throws an Error, which has `name` for the file.
TextFile decodeTextFile(const QByteArray& bytes, const QString& name);

/// Takes Qt resource paths too. Throws an Error that names the file and the cause.
TextFile readTextFile(const QString& path, qint64 mostBytes = maxTextFileBytes);

/// Whether it has the replacement character, which is all that is left of bytes that were no UTF-8.
inline bool showsForeignBytes(QStringView text)
{
    return text.contains(QChar::ReplacementCharacter);
}

/// What to tell the user at a place where such bytes matter.
QString foreignBytesMessage();

/// Replaces the file atomically. Throws an Error that names the file and the cause.
void writeTextFile(const QString& path, const TextFile& file);

} // namespace lw
