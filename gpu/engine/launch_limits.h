#pragma once

#include "gpu/device/device.h"
#include "gpu/language/diagnostic.h"

namespace lw {

/// CUDA's limit in the second and third dimensions. It holds for OpenCL too, so that both cut alike.
constexpr int mostGroupsDown = 65535;

/// The device cannot take a launch's group, or the local memory that goes with it.
class GroupTooLarge : public SourceError {
public:
    GroupTooLarge(const Location& at, const QString& message, int itemsToTry)
        : SourceError(at, message), worthTrying(itemsToTry)
    {
    }

    /// The largest group that may fit.
    int worthTrying;
};

/// `group`, with its longer side halved until it has at most that many work-items.
QSize groupWithin(QSize group, int mostItems);

/// The kernel's own arrays and its arguments together.
quint64 localBytesOf(const KernelFacts& kernel, const Launch& launch);

/// Throws GroupTooLarge, or another SourceError, at `at`.
void checkLimits(const DeviceInfo& device, const KernelFacts& kernel, const Launch& launch,
                 const Location& at);

} // namespace lw
