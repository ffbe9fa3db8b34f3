#pragma once

#include "gpu/language/outline.h"

namespace lw {

struct ClassMethod {
    QString owner;
    /// The name of a constructor is its owner's, and those of the operators are `()` and `[]`.
    Declaration function;
};

/// Those with a body, of the structs and classes at the top level of a file.
std::vector<ClassMethod> classMethodsOf(const Tokens& tokens, const Outline& outline);

} // namespace lw
