#include "gpu/filter/native/native_kernel.h"

namespace lw {

void readNativeKernel(Filter& filter)
{
    throw SourceError({filter.source.path, 1, 1}, Tr::tr("Only pixel filters can run."));
}

} // namespace lw
