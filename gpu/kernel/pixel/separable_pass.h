#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// Adds a function as the kernel's last pass. Its arguments `lw_own0`, `lw_own1`... stand for those given.
using PassReader = std::function<void(const Declaration&, const std::vector<Argument>& authors)>;

/// Puts ordinary passes in place of each that has @separable or @gaussian, and adds their code to the
/// kernel's. Throws SourceError.
void expandSeparablePasses(Kernel& kernel, const PassReader& readPass);

/// Whether Lampwork wrote it, and how it is called for users, as in "soft: rows".
bool isStandIn(const Pass& pass);
QString titleOf(const Pass& pass);

} // namespace lw
