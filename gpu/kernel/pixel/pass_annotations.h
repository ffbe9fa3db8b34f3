#pragma once

#include "gpu/kernel/kernel.h"

// Each throws SourceError.
namespace lw {

/// After its arguments have been bound.
void readPassAnnotations(Pass& pass, const Annotations& annotations, const Scope& scope);

/// False if the argument is no buffer.
bool readBufferAnnotations(Argument& argument);

/// The two expressions of that annotation; none where it is absent.
std::vector<Expression> expressionPair(const Annotations& annotations, const QString& word);

} // namespace lw
