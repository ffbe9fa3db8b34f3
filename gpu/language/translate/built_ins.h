#pragma once

#include "gpu/language/translate/c_type.h"

#include <QList>

namespace lw {

/// The type that OpenCL C gives a name such as `uint` or `float4`. Throws where it has no translation.
CType translatedType(const Token& name);

/// The lanes of what a built-in function returns, given those of its arguments.
int builtInResultLanes(const QString& name, const QList<int>& argumentLanes);

/// The prelude's line for one of a large family such as `convert_uchar4_sat_rte`; empty for other names.
QString builtInFamilyMember(const QString& name);

/// The lanes that a name such as `wzyx`, `s01` or `hi` picks from a vector. Throws where it picks none.
QList<int> swizzleLanes(const Token& name, int lanes);

/// The string literal with each vector conversion, such as `%v2hlf`, written out lane by lane.
QString scalarPrintFormat(const QString& literal);

/// Whether C++ keeps for itself a word that is free in OpenCL C.
bool isReservedByCpp(const QString& name);

/// Whether CUDA has a function, type or variable of this name at global scope.
bool isDeclaredByCuda(const QString& name);

} // namespace lw
