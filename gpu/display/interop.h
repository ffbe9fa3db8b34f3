#pragma once

#include "gpu/session/session.h"

#include <map>

namespace lw {

/// A device opened in the window's process, which copies frames into GL textures without the host. Needs
/// its GL context current, also to be destroyed. Calls throw DeviceError.
class Interop {
public:
    /// The device must be opened with Sharing::CurrentGlContext.
    explicit Interop(std::shared_ptr<Device> device) : device_(std::move(device)) {}

    /// Memory for a frame. The window owns it, because reading that of a dead worker is undefined.
    FrameTarget target(size_t bytes);
    /// Copies the frame into the texture. True if that had to be registered first.
    bool deliver(unsigned texture, QSize size);
    /// Before the texture is deleted.
    void forget(unsigned texture) { registered_.erase(texture); }

    /// For OpenCL, whose memory no other process can reach.
    Session& session();

private:
    std::shared_ptr<Device> device_;
    /// The last is in use. A worker may still have one of the smaller ones open.
    std::vector<std::unique_ptr<Buffer>> buffers_;
    FrameTarget target_;
    std::map<unsigned, std::unique_ptr<SharedTexture>> registered_;
    std::unique_ptr<Session> session_;
};

} // namespace lw
