#pragma once

#include <QStringList>

namespace lw {

/// The number of insertions, deletions, changes and swaps of neighbours between two words.
int editDistance(const QString& first, const QString& second);

/// " Did you mean 'NEAREST'?", to end a message with; empty where no candidate is near.
QString suggestion(const QString& word, const QStringList& candidates);

} // namespace lw
