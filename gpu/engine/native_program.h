#pragma once

#include "gpu/engine/job.h"

namespace lw {

inline ProgramSource nativeProgram(const Filter& filter, const QMap<QString, Numbers>& /*constants*/)
{
    return {filter.language, filter.tokens(), {}};
}

} // namespace lw
