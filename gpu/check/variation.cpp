#include "gpu/check/variation.h"

#include <QStringList>

#include <functional>
#include <numeric>

namespace lw {
namespace {

/// The lanes that a swizzle names, or else the name itself.
QStringList partsNamedBy(const QString& name)
{
    const bool isNumbered = name.startsWith('s');
    const QString letters = isNumbered ? "0123" : "xyzw";
    QStringList lanes;
    for (const QChar letter : name.mid(isNumbered ? 1 : 0)) {
        if (!letters.contains(letter))
            return {name};
        lanes << Variation::laneName(letters.indexOf(letter));
    }
    return lanes.isEmpty() ? QStringList(name) : lanes;
}

} // namespace

Variation::Traits Variation::traits() const
{
    return std::accumulate(parts.begin(), parts.end(), rest, std::bit_or());
}

Variation Variation::part(const QString& name) const
{
    const QStringList names = partsNamedBy(name);
    if (names.size() == 1)
        return {parts.value(names.front(), rest)};
    Variation picked;
    for (qsizetype lane = 0; lane < names.size(); ++lane)
        picked.parts[laneName(lane)] = parts.value(names[lane], rest);
    return picked;
}

void Variation::setPart(const QString& name, const Variation& value)
{
    const QStringList names = partsNamedBy(name);
    for (qsizetype lane = 0; lane < names.size(); ++lane)
        parts[names[lane]] = names.size() == 1 ? value.traits() : value.part(laneName(lane)).traits();
}

Variation Variation::operator|(const Variation& other) const
{
    Variation both{rest | other.rest};
    for (const QString& name : parts.keys() + other.parts.keys())
        both.parts[name] = parts.value(name, rest) | other.parts.value(name, other.rest);
    return both;
}

QString Variation::laneName(qsizetype lane)
{
    return lane < 4 ? QString(QChar("xyzw"[lane])) : 's' + QString::number(lane, 16);
}

} // namespace lw
