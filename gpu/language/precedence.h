#pragma once

#include <QHash>
#include <QString>

namespace lw {

/// How tightly one of C's binary operators binds, from 1 for `||` up. 0 for any other spelling.
inline int binaryPrecedence(const QString& symbol)
{
    static const QHash<QString, int> levels = {
        {"||", 1}, {"&&", 2}, {"|", 3},  {"^", 4},  {"&", 5}, {"==", 6}, {"!=", 6}, {"<", 7},  {">", 7},
        {"<=", 7}, {">=", 7}, {"<<", 8}, {">>", 8}, {"+", 9}, {"-", 9},  {"*", 10}, {"/", 10}, {"%", 10}};
    return levels.value(symbol);
}

} // namespace lw
