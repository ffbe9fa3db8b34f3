#include "gpu/language/text_file.h"

#include "gpu/base/error.h"
#include "gpu/base/strict_save_file.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace lw {
namespace {

Error readingFailure(const QString& path, const QString& cause)
{
    return Error(Tr::tr("Cannot read %1: %2.").arg(path, cause));
}

QByteArray encodeText(const QString& text, const TextEncoding& encoding)
{
    return QStringEncoder(encoding.charset)(encoding.hasByteOrderMark ? QChar(QChar::ByteOrderMark) + text
                                                                      : text);
}

void unifyLineEndings(TextFile& file)
{
    const qsizetype pairs = file.text.count("\r\n");
    const qsizetype returns = file.text.count('\r') - pairs;
    const qsizetype feeds = file.text.count('\n') - pairs;
    file.encoding.lineEnding = feeds >= std::max(pairs, returns) ? "\n" : pairs >= returns ? "\r\n" : "\r";
    file.text.replace("\r\n", "\n").replace('\r', '\n');
}

/// Empty for a regular file. Opening a pipe or a device could block for ever.
QString whyNotRegularFile(const QFileInfo& info)
{
    if (info.isDir())
        return Tr::tr("it is a folder");
    return info.exists() && !info.isFile() ? Tr::tr("it is not a regular file") : QString();
}

bool alreadyHoldsText(const QString& path, const TextFile& file)
{
    try {
        const TextFile stored = readTextFile(path);
        return stored.text == file.text && stored.encoding == file.encoding;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

TextFile decodeTextFile(const QByteArray& bytes, const QString& name)
{
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    TextFile file{.encoding = {marked.value_or(QStringConverter::Utf8), marked.has_value()}};
    file.text = QStringDecoder(file.encoding.charset, QStringConverter::Flag::Stateless)(bytes);
    if (file.text.contains(QChar::Null))
        throw readingFailure(name, Tr::tr("it is a binary file, or text that must be saved as UTF-8"));
    file.encoding.hasForeignBytes = encodeText(file.text, file.encoding) != bytes;
    if (file.encoding.hasForeignBytes && file.encoding.charset != QStringConverter::Utf8)
        throw readingFailure(name, Tr::tr("it is a binary file or damaged %1")
                                       .arg(QStringConverter::nameForEncoding(file.encoding.charset)));
    unifyLineEndings(file);
    return file;
}

TextFile readTextFile(const QString& path, qint64 mostBytes)
{
    const auto failure = [&](const QString& cause) { return readingFailure(path, cause); };
    const QFileInfo info(path);
    if (!info.exists())
        throw failure(Tr::tr("there is no such file"));
    if (const QString cause = whyNotRegularFile(info); !cause.isEmpty())
        throw failure(cause);

    QFile stream(path);
    if (!stream.open(QIODevice::ReadOnly))
        throw failure(stream.errorString());
    // The size is only a hint: the file may be growing.
    QByteArray bytes;
    while (bytes.size() <= mostBytes) {
        const QByteArray block = stream.read(1 << 16);
        if (block.isEmpty())
            break;
        bytes += block;
    }
    if (stream.error() != QFile::NoError)
        throw failure(stream.errorString());
    if (bytes.size() > mostBytes)
        throw failure(Tr::tr("it is larger than %1 MB").arg(mostBytes >> 20));
    return decodeTextFile(bytes, path);
}

QString foreignBytesMessage()
{
    return Tr::tr("This has bytes that are not UTF-8. Save the file as UTF-8.");
}

void writeTextFile(const QString& path, const TextFile& file)
{
    const auto failure = [&](const QString& cause) {
        return Error(Tr::tr("Cannot write %1: %2.").arg(path, cause));
    };
    if (const QString cause = whyNotRegularFile(QFileInfo(path)); !cause.isEmpty())
        throw failure(cause);
    // Leaving it alone is what keeps mixed line endings and foreign bytes.
    if (alreadyHoldsText(path, file))
        return;
    const QByteArray bytes =
        encodeText(QString(file.text).replace('\n', file.encoding.lineEnding), file.encoding);
    StrictSaveFile stream(path);
    if (!stream.open(QIODevice::WriteOnly) || stream.write(bytes) != bytes.size() || !stream.commit())
        throw failure(stream.errorString());
}

} // namespace lw
