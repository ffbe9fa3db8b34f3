#pragma once

#include "gpu/kernel/native/real_launch.h"

namespace lw {

/// It happens, and just there, whatever the pixels are.
inline bool isPlacedForCertain(const MemoryAccess& access)
{
    return access.isCertain && (access.origins & FromData) == 0 && access.bytes > 0;
}

/// Throws SourceError for the access of those exact runs that lies farthest outside its memory, if any does.
void checkAllocations(const RealLaunch& launch, const std::vector<Trace>& traces);

} // namespace lw
