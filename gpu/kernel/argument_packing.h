#pragma once

#include "gpu/kernel/variables.h"
#include "gpu/plan/plan_builder.h"

namespace lw {

/// The value of an argument that holds numbers, or the memory that it points at, laid out for its language.
/// Throws an Error where the values do not fit it.
Packing packingOf(const Argument& argument, const Variables& variables, Language language, PlanBuilder& plan);

/// The operand, under the argument's name. A number or a vector that is passed by value needs no Packing.
Operand operandFor(const Argument& argument, Language language, Operand operand);

/// Kernels are handed a `bool` as an `int`, since OpenCL allows no `bool` argument.
inline bool isBool(const Type& type)
{
    return type.isScalar() && type.scalar == Scalar::Bool;
}

} // namespace lw
