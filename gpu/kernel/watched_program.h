#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/plan/program_text.h"

namespace lw {

/// The file that locations in a watched expression name.
inline const QString watchedExpressionFile = "(expression)";

/// With the filter's macros expanded. Throws an Error for what is no expression, or would change a variable.
Tokens watchedExpressionOf(const Kernel& kernel, const QString& text);

/// The same program, but noting the expression at that line, as kernels/prelude/watch.cl describes. Every
/// kernel takes two more arguments before its own: the notes and the picture. Throws an Error where the line
/// is in no function.
ProgramText watchedProgram(const ProgramText& text, const Location& line, const Tokens& expression);

} // namespace lw
