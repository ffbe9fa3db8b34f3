#include "gpu/kernel/parameter.h"

#include "gpu/base/spelling.h"
#include "gpu/kernel/keyframes.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace lw {
namespace {

using Kind = Parameter::Kind;

Number parseToggle(const Parameter& parameter, const QString& word)
{
    if (QStringList{"true", "on", "yes", "1"}.contains(word, Qt::CaseInsensitive))
        return 1;
    if (QStringList{"false", "off", "no", "0"}.contains(word, Qt::CaseInsensitive))
        return 0;
    throw Error(Tr::tr("'%1' is true or false, not '%2'.").arg(parameter.name, word));
}

Number parseChoice(const Parameter& parameter, const QString& word)
{
    QStringList names;
    for (const Choice& choice : parameter.choices) {
        if (choice.name.compare(word, Qt::CaseInsensitive) == 0)
            return choice.value;
        names << choice.name;
    }
    for (const Choice& choice : parameter.choices) {
        if (parseNumber(word) == choice.value)
            return choice.value;
    }
    throw Error(Tr::tr("'%1' is one of %2, not '%3'.").arg(parameter.name, names.join(", "), word) +
                suggestion(word, names));
}

Number parseAmount(const Parameter& parameter, const QString& word, int hundredPercent)
{
    const bool inPixels = parameter.kind == Kind::Point || parameter.kind == Kind::Length;
    const bool isPercentage = inPixels && word.endsWith('%');
    const std::optional<Number> parsed = parseNumber(isPercentage ? word.chopped(1) : word);
    if (!parsed)
        throw Error(Tr::tr("'%1' takes a number, not '%2'.").arg(parameter.name, word));

    Number number = isPercentage ? *parsed * hundredPercent / 100 : *parsed;
    if (!isFloating(parameter.scalar)) {
        if (!isPercentage && number != std::round(number))
            throw Error(Tr::tr("'%1' takes a whole number, not '%2'.").arg(parameter.name, word));
        number = std::round(number);
    }
    const Range range =
        parameter.range.value_or(Range{lowestValue(parameter.scalar), highestValue(parameter.scalar)});
    // A default such as 30% has to suit images of every size.
    if (isPercentage && *parsed >= 0 && word == parameter.defaultValue)
        return std::clamp(number, range.lowest, range.highest);
    if (number < range.lowest || number > range.highest) {
        throw Error(Tr::tr("%1 is out of range for '%2', which goes from %3 to %4.")
                        .arg(isPercentage ? Tr::tr("%1 (%2 pixels)").arg(word, formatNumber(number)) : word,
                             parameter.name, formatNumber(range.lowest), formatNumber(range.highest)));
    }
    return number;
}

/// At time 0. Every key is checked.
Numbers parseKeyed(const Parameter& parameter, const Keyframes& keys, QSize imageSize)
{
    const bool holds = parameter.kind == Kind::Choice || parameter.scalar == Scalar::Bool;
    Numbers now = parseValue(parameter, keys.front().value, imageSize);
    for (size_t index = 1; index < keys.size(); ++index) {
        const Numbers next = parseValue(parameter, keys[index].value, imageSize);
        if (next.size() != now.size())
            throw Error(Tr::tr("The keyframes of '%1' must all have as many numbers.").arg(parameter.name));
        const double start = keys[index - 1].seconds;
        const double share = std::clamp(-start / (keys[index].seconds - start), 0.0, 1.0);
        for (size_t lane = 0; lane < now.size(); ++lane) {
            now[lane] = std::lerp(now[lane], next[lane], Number(holds ? std::floor(share) : share));
            now[lane] = isFloating(parameter.scalar) ? now[lane] : std::round(now[lane]);
        }
    }
    return now;
}

} // namespace

QString Parameter::readableName() const
{
    static const QRegularExpression gap(R"(_+|(?<=\p{Ll})(?=\p{Lu}\p{Ll}))");
    const QString own = name.section('.', -1);
    // In a formula, k is not K.
    if (!label.isEmpty() || own.size() <= 2)
        return label.isEmpty() ? own : label;
    QStringList words = own.split(gap, Qt::SkipEmptyParts);
    for (QString& word : words)
        word = word.mid(1) == word.mid(1).toLower() && word.size() > 1 ? word.toLower() : word;
    const QString text = words.join(' ');
    return text.left(1).toUpper() + text.mid(1);
}

Numbers parseValue(const Parameter& parameter, const QString& value, QSize imageSize)
{
    if (isKeyed(value))
        return parseKeyed(parameter, parseKeyframes(value), imageSize);
    static const QRegularExpression separator(R"(\s*,\s*|\s+)");
    QStringList words = value.trimmed().split(separator);
    if (parameter.kind == Kind::Color && words.size() == 3 && parameter.count == 4)
        words << (parameter.scalar == Scalar::UChar ? "255" : "1");
    if (parameter.kind == Kind::Color && words.size() == 4 && parameter.count == 3 && parseNumber(words[3]))
        words.removeLast();
    if (parameter.count > 0 && words.size() != parameter.count) {
        throw Error(Tr::tr("'%1' takes %n value(s), but '%2' has %3.", nullptr, parameter.count)
                        .arg(parameter.name, value, QString::number(words.size())));
    }

    Numbers numbers;
    for (const QString& word : words) {
        const int side = numbers.size() % 2 == 0 ? imageSize.width() : imageSize.height();
        const int shorterSide = std::min(imageSize.width(), imageSize.height());
        if (parameter.kind == Kind::Toggle || parameter.scalar == Scalar::Bool)
            numbers.push_back(parseToggle(parameter, word));
        else if (parameter.kind == Kind::Choice)
            numbers.push_back(parseChoice(parameter, word));
        else
            numbers.push_back(
                parseAmount(parameter, word, parameter.kind == Kind::Point ? side : shorterSide));
    }
    return numbers;
}

QString formatValue(const Parameter& parameter, const Numbers& numbers)
{
    QStringList words;
    for (const Number number : numbers) {
        const auto choice = std::find_if(parameter.choices.begin(), parameter.choices.end(),
                                         [&](const Choice& each) { return each.value == number; });
        if (parameter.kind == Kind::Toggle)
            words << (number != 0 ? "true" : "false");
        else if (choice != parameter.choices.end())
            words << choice->name;
        else
            words << formatNumber(isFloating(parameter.scalar) ? number : std::round(number));
    }
    return words.join(',');
}

QString formatNumber(Number number)
{
    if (number == std::round(number) && number >= lowestValue(Scalar::Long) &&
        number <= highestValue(Scalar::ULong))
        return number < 0 ? QString::number(qlonglong(number)) : QString::number(qulonglong(number));
    return QString::number(double(number), 'g', QLocale::FloatingPointShortest);
}

std::optional<Number> parseNumber(const QString& text)
{
    bool ok = false;
    if (const qulonglong whole = text.toULongLong(&ok, text.startsWith("0x") ? 16 : 10); ok)
        return whole;
    if (const qlonglong whole = text.toLongLong(&ok); ok)
        return whole;
    // People copy numbers such as 0.5f out of their host code.
    if (const double real = (text.endsWith('f') ? text.chopped(1) : text).toDouble(&ok);
        ok && std::isfinite(real))
        return real;
    return std::nullopt;
}

const Parameter& findParameter(const std::vector<Parameter>& parameters, const QString& name)
{
    QStringList names;
    for (const Parameter& parameter : parameters) {
        if (parameter.name == QString(name).replace('-', '_'))
            return parameter;
        names << parameter.name;
    }
    const QString known = names.isEmpty() ? Tr::tr("This filter has none.")
                                          : Tr::tr("This filter has: %1.").arg(names.join(", "));
    throw Error(Tr::tr("Unknown parameter '%1'.").arg(name) + suggestion(name, names) + ' ' + known);
}

} // namespace lw
