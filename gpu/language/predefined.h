#pragma once

#include "gpu/language/token.h"

#include <QMap>
#include <QStringList>

#include <functional>
#include <optional>

namespace lw {

/// Nothing for a name that is no macro, and otherwise its expansion, which is empty where it is not known.
using MacroLookup = std::function<std::optional<QString>(const QString& name)>;

/// Those that hold on every device. NAME or NAME=VALUE, as after -D.
QStringList predefinedMacros(Language language);

/// The language's constants, such as INT_MAX and M_PI_F, which stay in the code for the compiler. The values
/// are as a MacroLookup gives them.
const QMap<QString, QString>& standardConstants(Language language);

/// Whether compilers keep this name for macros of their own.
bool mayBeCompilersMacro(const QString& name);

/// What stands in for a compiler's macros where there is none to ask. For OpenCL C these are also what the
/// translation to CUDA supports.
const QMap<QString, QString>& assumedMacros(Language language);

MacroLookup lookupIn(QMap<QString, QString> macros);

/// Whether a header comes with the toolkit, its samples, OpenCV or the C library, and not with a kernel.
bool isWellKnownHeader(const QString& name);

} // namespace lw
