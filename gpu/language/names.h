#pragma once

#include <QStringList>

namespace lw {

/// `d_inputImage2` is "d", "input", "image" and "2".
QStringList wordsOfName(const QString& name);
/// 'r', 'g', 'b' or 'a' for a name such as `red` or `sumB`, and otherwise null.
QChar colourNamedBy(const QString& name);

} // namespace lw
