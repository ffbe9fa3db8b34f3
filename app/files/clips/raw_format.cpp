#include "app/files/raw_format.h"

#include "app/files/clips/raw_samples.h"
#include "app/files/image_file.h"
#include "app/files/video/video_colors.h"
#include "gpu/base/file_name.h"
#include "gpu/base/spelling.h"

#include <QFileInfo>
#include <QMap>
#include <QRegularExpression>

namespace lw {
namespace {

const QMap<QString, QString>& layoutsBySuffix()
{
    static const QMap<QString, QString> layouts = {
        {"raw", ""},        {"bin", ""},         {"yuv", "yuv420p"},  {"nv12", "nv12"},    {"nv21", "nv21"},
        {"p010", "p010le"}, {"i420", "yuv420p"}, {"yuyv", "yuyv422"}, {"uyvy", "uyvy422"}, {"gray", "gray"},
        {"rgb", "rgb24"},   {"bgr", "bgr24"},    {"rgba", "rgba"},    {"bgra", "bgra"}};
    return layouts;
}

/// FFmpeg too takes a name without its byte order.
QString knownLayoutName(const QString& given)
{
    for (const QString& name : {given, given + "le", layoutsBySuffix().value(given)}) {
        if (*RawSamples::named(name).name != 0)
            return name;
    }
    throw Error(Tr::tr("'%1' is not a layout of raw frames.").arg(given) +
                suggestion(given, rawLayoutNames()) + ' ' +
                Tr::tr("The layouts are %1.").arg(rawLayoutNames().join(", ")));
}

} // namespace

RawLayout RawLayout::parse(const QString& text)
{
    static const QMap<QString, QString> ffmpegWords = {{"tv", "limited"},
                                                       {"pc", "full"},
                                                       {"smpte170m", "bt601"},
                                                       {"bt470bg", "bt601"},
                                                       {"bt2020nc", "bt2020"}};
    QStringList words = text.toLower().split(':');
    RawLayout layout{knownLayoutName(words.takeFirst())};
    if (!words.isEmpty() && !layout.isYuv())
        throw Error(Tr::tr("%1 is not YUV, and so has neither a matrix nor a range.").arg(layout.name));
    for (const QString& given : std::as_const(words)) {
        const QString word = ffmpegWords.value(given, given);
        QString& field = rawMatrices().contains(word) ? layout.matrix : layout.range;
        if (!field.isEmpty() || !(rawMatrices() + rawRanges()).contains(word))
            throw Error(Tr::tr("A layout takes one matrix (%1) and one range (%2), so '%3' has no place.")
                            .arg(rawMatrices().join(", "), rawRanges().join(", "), given));
        field = word;
    }
    return layout;
}

QString RawLayout::text() const
{
    QStringList words = {name, matrix, range};
    words.removeAll(QString());
    return words.join(':');
}

bool RawLayout::isYuv() const
{
    return RawSamples::named(name).has('y');
}

RawFormat RawFormat::parse(const QString& text)
{
    static const QRegularExpression form(R"(\A([1-9]\d{0,6})[xX]([1-9]\d{0,6}):(.+)\z)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        throw Error(
            Tr::tr("Raw frames have a size and a layout, such as 1920x1080:nv12, and not '%1'.").arg(text));
    return {{match.captured(1).toInt(), match.captured(2).toInt()}, RawLayout::parse(match.captured(3))};
}

QString RawFormat::text() const
{
    return QString("%1x%2:%3").arg(size.width()).arg(size.height()).arg(layout.text());
}

bool RawFormat::appliesTo(const QString& path) const
{
    return isUsed() && !readableSuffixes().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

RawFormat RawFormat::settled() const
{
    RawFormat format = *this;
    if (layout.isYuv() && layout.matrix.isEmpty())
        format.layout.matrix = VideoColors().matrixFor(size) == VideoColors::bt709 ? "bt709" : "bt601";
    if (layout.isYuv() && layout.range.isEmpty())
        format.layout.range = "limited";
    return format;
}

qint64 RawFormat::frameBytes() const
{
    return qint64(RawSamples::named(layout.name).frameBytes(size));
}

QString RawFormat::misfitOf(qint64 fileBytes) const
{
    const qint64 frame = frameBytes();
    const qint64 over = fileBytes % frame;
    const QString name = RawFormat{size, {layout.name}}.text();
    if (fileBytes == 0)
        return Tr::tr("the file is empty");
    if (fileBytes < frame)
        return Tr::tr("a frame of %1 has %2 bytes, which is %3 more than there are")
            .arg(name)
            .arg(frame)
            .arg(frame - over);
    return over == 0 ? QString()
                     : Tr::tr("a frame of %1 has %2 bytes, so there are %3 too many for %4 of them, and %5 "
                              "too few for %6")
                           .arg(name)
                           .arg(frame)
                           .arg(over)
                           .arg(fileBytes / frame)
                           .arg(frame - over)
                           .arg(fileBytes / frame + 1);
}

QStringList rawLayoutNames()
{
    QStringList names;
    for (const RawSamples& each : RawSamples::all())
        names << each.name;
    return names;
}

QStringList rawMatrices()
{
    return {"bt601", "bt709", "bt2020"};
}

QStringList rawRanges()
{
    return {"limited", "full"};
}

QStringList rawSuffixes()
{
    return layoutsBySuffix().keys();
}

bool hasRawSuffix(const QString& path)
{
    return layoutsBySuffix().contains(QFileInfo(path).suffix().toLower());
}

RawLayout usualLayoutOf(const QString& suffix)
{
    return {layoutsBySuffix().value(suffix.toLower())};
}

bool needsRawFormat(const QString& path)
{
    const QFileInfo file(asPath(path));
    return hasRawSuffix(path) && file.isFile() && file.size() > 0 && !holdsImage(path);
}

RawLayout rawLayoutFor(const QString& path, const ImageMetadata* source)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    RawLayout usual = usualLayoutOf(suffix);
    if (!source || !source->raw.isUsed())
        return usual;
    // The others are given to files of many layouts.
    const bool namesLayout = !QStringList{"raw", "bin", "yuv", "gray", "rgb", "rgba"}.contains(suffix);
    const RawLayout& own = source->raw.layout;
    if (!namesLayout || suffix == QFileInfo(source->source).suffix().toLower())
        return own;
    return usual.isYuv() ? RawLayout{usual.name, own.matrix, own.range} : usual;
}

} // namespace lw
