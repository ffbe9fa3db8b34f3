#pragma once

#include "gpu/base/array_layout.h"
#include "gpu/base/error.h"

namespace lw {

/// An array has the wrong shape, type or place.
class ArrayError : public Error {
public:
    using Error::Error;
};

/// Python's, on the host or on a device.
struct ForeignArray {
    std::byte* first = nullptr;
    ArrayLayout layout;
    /// CUDA's index; -1 for the host.
    int device = -1;

    quintptr lowestAddress() const { return quintptr(first) + quintptr(layout.extent().first); }
    /// It may be true of arrays whose samples only alternate in some unusual way.
    bool overlaps(const ForeignArray& other) const;
    bool overlapsItself() const;
};

/// Gives the array for a result of that size, those channels and that depth.
using TargetMaker = std::function<ForeignArray(const ArrayLayout&)>;

} // namespace lw
