#pragma once

#include <QRegularExpression>

namespace lw {

/// An action's property: a QStringList of what else people call it.
constexpr const char* keywordsProperty = "keywords";

/// A menu entry's text without its mnemonic and its dots, for buttons, tooltips and lists. Qt's own
/// stripping leaves the bracketed letter that Chinese puts after the words.
inline QString wordsOfMenuEntry(QString text)
{
    static const QRegularExpression marks(R"(\(&\w\)|&(.)|(?:\.\.\.|\x{2026})$)");
    return text.replace(marks, "\\1");
}

} // namespace lw
