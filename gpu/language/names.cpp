#include "gpu/language/names.h"

#include <QRegularExpression>

namespace lw {

QStringList wordsOfName(const QString& name)
{
    static const QRegularExpression word("[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+");
    QStringList words;
    for (QRegularExpressionMatchIterator each = word.globalMatch(name); each.hasNext();)
        words << each.next().captured().toLower();
    return words;
}

QChar colourNamedBy(const QString& name)
{
    static const QStringList colours = {"r", "red", "g", "green", "b", "blue", "a", "alpha"};
    static const QRegularExpression suffix("(channel|chan|plane)$");
    for (QString word : wordsOfName(name)) {
        if (colours.contains(word.remove(suffix)))
            return word.front();
    }
    return {};
}

} // namespace lw
