#pragma once

#include "gpu/device/device.h"

namespace lw {

/// A device that works on the memory and in the streams of another library in this process. Any thread may
/// use it, one at a time, and only between enter() and leave().
class GuestDevice : public Device {
public:
    /// The kernels' lane becomes that stream, and comes after what it was given in any other.
    virtual void enter(quintptr stream) = 0;
    /// Leaves the thread as enter() found it.
    virtual void leave() noexcept = 0;

    /// It never frees the memory.
    virtual std::unique_ptr<Buffer> borrow(quintptr address, size_t size) = 0;
    /// Makes a borrowed buffer stand for other memory of its size, for the work that is queued from now on.
    virtual void move(Buffer& borrowed, quintptr address) = 0;
};

} // namespace lw
