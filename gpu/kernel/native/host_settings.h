#pragma once

#include "gpu/kernel/native/binding.h"

// What a .cu file's own host code says of the kernel that is bound. Each gives nothing unless that is plain,
// and the same for every launch of the kernel.
namespace lw {

std::optional<QSize> hostGroupOf(const Binding& binding);

/// Throws SourceError where the host sizes its groups by a value that it also passes, and that is not known.
void refuseGroupThatFollowsArgument(const Binding& binding);

struct HostSharedBytes {
    int bytes = 0;
    /// Otherwise they may have been worked out for values that the user can change.
    bool suitsAnyValues = false;
};

std::optional<HostSharedBytes> hostSharedBytesOf(const Binding& binding);

/// The fields of the texture's `cudaTextureDesc` that the host decides, with `addressMode` as
/// `addressMode0` and `addressMode1`.
QMap<QString, int> hostTextureFieldsOf(const Binding& binding, int index);

/// Whether that is a `__device__` variable without an initializer, which the kernel only reads.
bool isFilledElsewhere(const Variable& global, const Declaration& declaration, const Binding& binding);

/// Whether the host gives that argument's variable to another kernel too.
bool isHandedOnByHost(const Binding& binding, int index);

/// Makes the constants that the host passes or copies the defaults of the parameters that have none.
void takeDefaultsFromHost(Binding& binding);

} // namespace lw
