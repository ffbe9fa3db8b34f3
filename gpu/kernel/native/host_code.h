#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// The declarations of a .cu file that its device code has no need of, and NVRTC may not understand.
std::vector<TokenRange> hostCodeOf(const Kernel& kernel);

/// Whether that is the variable of its name that the kernel sees, where several namespaces have one.
bool isSeenFrom(const Declaration& function, const Variable& variable, const Kernel& kernel);

/// With its namespaces.
QString qualifiedNameOf(const Variable& global, const Kernel& kernel);

} // namespace lw
