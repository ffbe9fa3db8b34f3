#pragma once

#include <QString>

namespace lw {

/// C++ for lupdate to read, with the strings that stand in none of our own: those of the presets and
/// the templates under `root`, and QScintilla's menu.
QString stringsOutsideTheCode(const QString& root);

} // namespace lw
