#include "gpu/source/text_file.h"

#include "gpu/base/error.h"
#include "gpu/base/strict_save_file.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <cstdint>
#include <iconv.h>
#include <optional>

namespace lw {
namespace {

/// Empty unless every character converts exactly.
std::optional<QByteArray> convertCharset(QByteArray input, const QByteArray& from, const QByteArray& to)
{
    iconv_t converter = iconv_open(to.constData(), from.constData());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return {};
    QByteArray output(input.size() * 4, Qt::Uninitialized);
    char* in = input.data();
    char* out = output.data();
    size_t inLeft = input.size();
    size_t outLeft = output.size();
    const size_t inexact = iconv(converter, &in, &inLeft, &out, &outLeft);
    iconv_close(converter);
    if (inexact != 0)
        return {};
    output.chop(qsizetype(outLeft));
    return output;
}

constexpr const char* qstringCharset = Q_BYTE_ORDER == Q_LITTLE_ENDIAN ? "UTF-16LE" : "UTF-16BE";

std::optional<QString> decodeCharset(const QByteArray& bytes, const QByteArray& charset)
{
    const auto units = convertCharset(bytes, charset, qstringCharset);
    if (!units)
        return {};
    return QString(reinterpret_cast<const QChar*>(units->constData()), units->size() / 2);
}

QByteArray byteOrderMark(const QByteArray& charset)
{
    return charset == "UTF-16LE" ? "\xFF\xFE" : charset == "UTF-16BE" ? "\xFE\xFF" : "\xEF\xBB\xBF";
}

/// Source code is mostly ASCII, which UTF-16 stores with a zero in every second byte.
QByteArray unmarkedUtf16Charset(const QByteArray& bytes)
{
    qsizetype zeros[2] = {0, 0};
    for (qsizetype i = 0; i < bytes.size(); ++i)
        zeros[i % 2] += bytes[i] == '\0';
    if (bytes.size() % 2 != 0 || std::abs(zeros[0] - zeros[1]) <= bytes.size() / 4)
        return {};
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

/// Much Latin-1 is valid GBK too. But accented letters stand alone inside ASCII words, whereas Chinese
/// comes in runs. It matters to the compiler: the second byte of a GBK character may be a backslash.
bool looksLikeGbk(const QByteArray& bytes)
{
    const auto byteAt = [&](qsizetype i) { return i >= 0 && i < bytes.size() ? uchar(bytes[i]) : uchar(0); };
    const auto isHigh = [&](qsizetype i) { return byteAt(i) >= 0x80; };
    const auto isLetter = [&](qsizetype i) { return !isHigh(i) && QChar::isLetter(byteAt(i)); };
    qsizetype votes = 0;
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        if (!isHigh(i))
            continue;
        const bool startsWord = byteAt(i) >= 0xB0 && isLetter(i + 1);
        const bool isInsideWord = (isLetter(i - 1) && !isHigh(i + 2)) || (isLetter(i + 2) && !isHigh(i - 1));
        votes += startsWord || isInsideWord ? -1 : 1;
        ++i;
    }
    return votes > 0;
}

/// Only a charset that gives the same bytes back is taken, so that saving changes nothing by itself.
std::optional<TextFile> decodeTextBytes(QByteArray bytes)
{
    QByteArray marked;
    for (const char* charset : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
        if (bytes.startsWith(byteOrderMark(charset)))
            marked = charset;
    }
    if (!marked.isEmpty())
        bytes.remove(0, byteOrderMark(marked).size());

    QByteArrayList charsets = {marked.isEmpty() ? unmarkedUtf16Charset(bytes) : marked};
    if (!charsets.first().startsWith("UTF-16")) {
        charsets = {"UTF-8"};
        if (looksLikeGbk(bytes))
            charsets << "GBK"
                     << "GB18030";
        // Windows keeps quotation marks and dashes where Latin-1 has control codes.
        if (std::any_of(bytes.cbegin(), bytes.cend(), [](uchar byte) { return byte >= 0x80 && byte < 0xA0; }))
            charsets << "WINDOWS-1252";
        charsets << "ISO-8859-1";
    }
    for (const QByteArray& charset : std::as_const(charsets)) {
        const auto text = decodeCharset(bytes, charset);
        if (text && convertCharset(text->toUtf8(), "UTF-8", charset) == bytes)
            return TextFile{*text, {.charset = charset, .hasByteOrderMark = !marked.isEmpty()}};
    }
    return {};
}

void unifyLineEndings(TextFile& file)
{
    const qsizetype pairs = file.text.count("\r\n");
    const qsizetype returns = file.text.count('\r') - pairs;
    const qsizetype feeds = file.text.count('\n') - pairs;
    file.encoding.lineEnding = feeds >= std::max(pairs, returns) ? "\n" : pairs >= returns ? "\r\n" : "\r";
    file.text.replace("\r\n", "\n").replace('\r', '\n');
}

std::optional<QByteArray> encodeTextFile(const TextFile& file)
{
    const QString text = QString(file.text).replace('\n', file.encoding.lineEnding);
    const QByteArray units(reinterpret_cast<const char*>(text.constData()), text.size() * 2);
    auto bytes = convertCharset(units, qstringCharset, file.encoding.charset);
    if (bytes && file.encoding.hasByteOrderMark)
        bytes->prepend(byteOrderMark(file.encoding.charset));
    return bytes;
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

TextFile readTextFile(const QString& path, qint64 mostBytes)
{
    const auto failure = [&](const QString& cause) {
        return Error(Tr::tr("Cannot read %1: %2.").arg(path, cause));
    };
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

    std::optional<TextFile> file = decodeTextBytes(bytes);
    if (!file)
        throw failure(Tr::tr("it is a binary file or damaged UTF-16"));
    if (file->text.contains(QChar::Null))
        throw failure(Tr::tr("it is a binary file, not text"));
    unifyLineEndings(*file);
    return *file;
}

bool fitsCharset(const TextFile& file)
{
    return encodeTextFile(file).has_value();
}

void writeTextFile(const QString& path, const TextFile& file)
{
    const auto failure = [&](const QString& cause) {
        return Error(Tr::tr("Cannot write %1: %2.").arg(path, cause));
    };
    if (const QString cause = whyNotRegularFile(QFileInfo(path)); !cause.isEmpty())
        throw failure(cause);
    const auto bytes = encodeTextFile(file);
    if (!bytes) {
        throw failure(Tr::tr("the text has characters that its encoding, %1, cannot hold")
                          .arg(QString::fromLatin1(file.encoding.charset)));
    }
    // Leaving it alone is what keeps mixed line endings.
    if (alreadyHoldsText(path, file))
        return;
    StrictSaveFile stream(path);
    if (!stream.open(QIODevice::WriteOnly) || stream.write(*bytes) != bytes->size() || !stream.commit())
        throw failure(stream.errorString());
}

} // namespace lw
