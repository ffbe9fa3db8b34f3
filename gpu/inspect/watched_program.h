#pragma once

#include "gpu/device/compiler.h"
#include "gpu/kernel/kernel.h"

namespace lw {

/// The file that locations in a watched expression name.
inline const QString watchedExpressionFile = "(expression)";

/// With the filter's macros expanded. Throws an Error for what is no expression, or would change a variable.
Tokens watchedExpressionOf(const Kernel& kernel, const QString& text);

/// The same program, but noting the expression at that line, as kernels/prelude/watch.cl describes. Every
/// kernel takes two more arguments before its own: the notes and the picture. Throws an Error where the line
/// is in no function.
ProgramSource watchedProgram(ProgramSource source, const Location& line, const Tokens& expression);

} // namespace lw
