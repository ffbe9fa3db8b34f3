#include "gpu/display/interop.h"

#include <bit>

namespace lw {

FrameTarget Interop::target(size_t bytes)
{
    // CUDA exports whole blocks, and puts several small allocations into one.
    constexpr size_t smallest = 4 << 20;
    if (buffers_.empty() || buffers_.back()->size < bytes) {
        Buffer& buffer = *buffers_.emplace_back(device_->allocate(std::bit_ceil(std::max(bytes, smallest))));
        target_ =
            device_->info().backend == Backend::Cuda
                ? FrameTarget{.exportedBuffer = device_->exportBuffer(buffer), .exportedSize = buffer.size}
                : FrameTarget{.ownBuffer = &buffer};
    }
    return target_;
}

bool Interop::deliver(unsigned texture, QSize size)
{
    std::unique_ptr<SharedTexture>& shared = registered_[texture];
    const bool isNew = !shared;
    if (isNew)
        shared = device_->share(texture);
    shared->copyFrom(*buffers_.back(), size);
    return isNew;
}

Session& Interop::session()
{
    if (!session_)
        session_ = std::make_unique<Session>(*device_);
    return *session_;
}

} // namespace lw
