#include "app/cli/option_values.h"

#include "app/files/video/video_clip.h"
#include "app/project/spelt_size.h"

#include <QColor>
#include <QRegularExpression>

#include <cmath>

namespace lw {

QSize parseImageSize(const QString& text)
{
    if (const std::optional<QSize> size = sizeSpeltAs(text))
        return *size;
    throw UsageError(Tr::tr("--size takes a width and a height such as 640x480, not '%1'.").arg(text));
}

std::optional<Backend> parseBackend(const QString& text)
{
    for (const Backend backend : {Backend::Cuda, Backend::OpenCl}) {
        if (text.toLower() == backendId(backend))
            return backend;
    }
    if (text != "auto")
        throw UsageError(Tr::tr("--backend is auto, cuda or opencl, not '%1'.").arg(text));
    return std::nullopt;
}

double parseTimeout(const QString& text)
{
    const std::optional<Number> seconds = parseNumber(text);
    if (!seconds || *seconds <= 0 || *seconds > 1e6)
        throw UsageError(
            Tr::tr("--timeout takes a number of seconds above 0 and up to a million, not '%1'.").arg(text));
    return double(*seconds);
}

double parseTolerance(const QString& text)
{
    const std::optional<Number> codeValues = parseNumber(text);
    if (!codeValues || *codeValues < 0)
        throw UsageError(Tr::tr("--tolerance takes a number of code values, 0 or more, not '%1'.").arg(text));
    return double(*codeValues);
}

quint64 parseMemory(const QString& text)
{
    static const QRegularExpression form(R"(^(\d{1,15}(?:\.\d+)?) ?(?:([KMGT])i?)?B?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text);
    const QString unit = match.captured(2).toUpper();
    const double bytes =
        match.captured(1).toDouble() * std::pow(1024, unit.isEmpty() ? 0 : QString("KMGT").indexOf(unit) + 1);
    if (bytes < 1 || bytes > 1e18)
        throw UsageError(Tr::tr("--memory takes a size such as 256M or 2G, not '%1'.").arg(text));
    return quint64(bytes);
}

std::pair<int, int> parseShard(const QString& text)
{
    const int shard = text.section('/', 0, 0).toInt();
    const int count = text.section('/', 1).toInt();
    if (shard < 1 || shard > count)
        throw UsageError(Tr::tr("--shard takes K/N with K from 1 to N, not '%1'.").arg(text));
    return {shard, count};
}

KeptMetadata parseKeptMetadata(const QString& text)
{
    if (text != "all" && text != "none")
        throw UsageError(Tr::tr("--metadata is all or none, not '%1'.").arg(text));
    return text == "all" ? KeptMetadata::All : KeptMetadata::None;
}

std::array<float, 3> parseBackground(const QString& text)
{
    // With eight digits, Qt and CSS differ on where alpha stands.
    if (const QColor named(text);
        named.isValid() && named.alpha() == 255 && !(text[0] == '#' && text.size() == 9))
        return {named.redF(), named.greenF(), named.blueF()};
    try {
        const Numbers numbers =
            parseValue({.kind = Parameter::Kind::Color, .count = 3, .range = Range{0, 1}}, text, {1, 1});
        return {float(numbers[0]), float(numbers[1]), float(numbers[2])};
    } catch (const Error&) {
        throw UsageError(
            Tr::tr("--background takes a colour such as 1,0.5,0 or #ff8000 or black, not '%1'.").arg(text));
    }
}

Schedule parseSchedule(const QString& text)
{
    for (const Schedule schedule : {Schedule::Serial, Schedule::Queues, Schedule::OutOfOrder}) {
        if (text == scheduleId(schedule))
            return schedule;
    }
    throw UsageError(Tr::tr("--schedule takes serial, queues or out-of-order, not '%1'.").arg(text));
}

QString parseCodec(const QString& text)
{
    const QStringList codecs = videoCodecs();
    const QString codec = text.toLower().remove('.').replace("hevc", "h265");
    if (!codecs.contains(codec))
        throw UsageError(Tr::tr("--codec is one of %1, not '%2'.").arg(codecs.join(", "), text));
    return codec;
}

FrameRange parseFrameRange(const QString& text)
{
    static const QRegularExpression form(R"(\A(\d{1,9})(-(\d{1,9})?)?\z)");
    const QRegularExpressionMatch match = form.match(text);
    const int first = match.captured(1).toInt();
    const int last = match.hasCaptured(3)   ? match.captured(3).toInt()
                     : match.hasCaptured(2) ? FrameRange().last
                                            : first;
    if (!match.hasMatch() || last < first)
        throw UsageError(
            Tr::tr("--range takes the first and the last frame, as in 0-99, 50- or 7, not '%1'.").arg(text));
    return {first, last};
}

double parseDuration(const QString& text)
{
    const std::optional<Number> seconds = parseNumber(text.endsWith('s') ? text.chopped(1) : text);
    if (!seconds || *seconds <= 0)
        throw UsageError(Tr::tr("--duration takes seconds above 0, not '%1'.").arg(text));
    return double(*seconds);
}

ClipInfo::Tick parseFrameRate(const QString& text)
{
    if (const std::optional<ClipInfo::Tick> tick = tickOfRate(text))
        return *tick;
    throw UsageError(
        Tr::tr("--fps takes up to 1000 frames a second, as in 25 or 30000/1001, not '%1'.").arg(text));
}

} // namespace lw
