#pragma once

#include "gpu/language/diagnostic.h"
#include "gpu/run/reports.h"

namespace lw {

/// CUDA's limit in the second and third dimensions. It holds for OpenCL too, so that both cut alike.
constexpr int mostGroupsDown = 65535;

/// Whose launch it is.
struct LaunchSubject {
    Location at;
    /// The kernel's.
    quint64 serial = 0;
    int pass = 0;
};

/// The device cannot take a launch's group, or the local memory that goes with it.
class GroupTooLarge : public SourceError {
public:
    GroupTooLarge(const LaunchSubject& of, const QString& message, int itemsToTry)
        : SourceError(of.at, message), subject(of), worthTrying(itemsToTry)
    {
    }

    LaunchSubject subject;
    /// The largest group that may fit.
    int worthTrying;
};

/// A guess at a size of local memory is made without knowing what the kernel's own arrays take. This cuts
/// those arguments to what is left, and gives a note if it does.
Diagnostics shareLocalMemoryLeft(const DeviceInfo& device, const KernelFacts& kernel, Launch& launch,
                                 const std::vector<size_t>& guesses, const Location& at);

LaunchShape shapeOf(const KernelFacts& kernel, const Launch& launch);

/// Throws GroupTooLarge, or another SourceError.
void checkLimits(const DeviceInfo& device, const KernelFacts& kernel, const Launch& launch,
                 const LaunchSubject& subject);

/// For a kernel that cannot be launched in parts. Throws SourceError where it would have to be.
void requireOneLaunch(const Launch& launch, bool isTile, const Location& at);

} // namespace lw
