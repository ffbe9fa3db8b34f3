#pragma once

#include "gpu/kernel/variables.h"

namespace lw {

/// The value of an argument that holds numbers, or the memory that it points at, laid out for its
/// language. Throws an Error where the values do not fit it.
QByteArray argumentBytes(const Argument& argument, const Variables& variables, Language language);

/// Kernels are handed a `bool` as an `int`, since OpenCL allows no `bool` argument.
inline bool isBool(const Type& type)
{
    return type.isScalar() && type.scalar == Scalar::Bool;
}

} // namespace lw
