#include "gpu/kernel/keyframes.h"

#include "gpu/kernel/parameter.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace lw {
namespace {

QRegularExpressionMatch keyIn(const QString& text)
{
    static const QRegularExpression key(R"(\A\s*(-?[\d.]+(?:e-?\d+)?)\s*s\s*:\s*(.*?)\s*\z)",
                                        QRegularExpression::DotMatchesEverythingOption);
    return key.match(text);
}

double roundedTime(double seconds)
{
    return std::round(seconds * 1000) / 1000;
}

} // namespace

bool isSameTime(double seconds, double other)
{
    return roundedTime(seconds) == roundedTime(other);
}

bool isKeyed(const QString& value)
{
    return value.contains(':') && keyIn(value.section(';', 0, 0)).hasMatch();
}

Keyframes parseKeyframes(const QString& value)
{
    Keyframes keys;
    for (const QString& part : value.trimmed().split(';', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = keyIn(part);
        const std::optional<Number> seconds = parseNumber(match.captured(1));
        if (!seconds || match.captured(2).contains(':'))
            throw Error(Tr::tr("A keyframe is a time and a value, as in 1.5s:20, with ';' before the next. "
                               "'%1' is none.")
                            .arg(part.trimmed()));
        if (!keys.empty() && double(*seconds) <= keys.back().seconds)
            throw Error(Tr::tr("Keyframes go by rising time, but %1s follows %2s.")
                            .arg(formatNumber(*seconds), formatNumber(keys.back().seconds)));
        keys.push_back({double(*seconds), match.captured(2)});
    }
    return keys;
}

QString formatKeyframes(const Keyframes& keys)
{
    QStringList parts;
    for (const Keyframe& key : keys)
        parts << formatNumber(key.seconds) + "s:" + key.value;
    return parts.join(';');
}

QString valueAt(const QString& value, double seconds)
{
    if (!isKeyed(value))
        return value;
    const Keyframes keys = parseKeyframes(value);
    const auto next = std::ranges::find_if(keys, [&](const Keyframe& key) {
        return key.seconds > seconds && !isSameTime(key.seconds, seconds);
    });
    if (next == keys.begin())
        return next->value;
    const Keyframe& last = *std::prev(next);
    if (next == keys.end() || next->value == last.value || isSameTime(last.seconds, seconds))
        return last.value;
    return formatKeyframes({{last.seconds - seconds, last.value}, {next->seconds - seconds, next->value}});
}

QString withKeyframe(const QString& value, const Keyframe& key)
{
    Keyframes keys = isKeyed(value) ? parseKeyframes(value) : Keyframes();
    std::erase_if(keys, [&](const Keyframe& each) { return isSameTime(each.seconds, key.seconds); });
    keys.insert(std::ranges::upper_bound(keys, key.seconds, {}, &Keyframe::seconds),
                {roundedTime(key.seconds), key.value});
    return formatKeyframes(keys);
}

QString withoutKeyframes(const QString& value, double from, double to)
{
    if (!isKeyed(value))
        return value;
    Keyframes keys = parseKeyframes(value);
    const QString last = keys.back().value;
    std::erase_if(keys, [&](const Keyframe& each) {
        return roundedTime(each.seconds) >= roundedTime(from) && roundedTime(each.seconds) <= roundedTime(to);
    });
    return keys.empty() ? last : formatKeyframes(keys);
}

} // namespace lw
