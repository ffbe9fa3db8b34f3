#pragma once

#include "gpu/engine/workspace.h"

namespace lw {

/// An image as one argument of a native kernel wants it: a buffer with margins, or a texture.
class NativeImage {
public:
    /// `size` may exceed the picture's, whose edge is then repeated.
    NativeImage(Workspace& workspace, const StepRun& run, const Argument& argument, QSize size);

    /// Fills it with the picture, or with zeros if it is only written. A one-plane image takes `channel`.
    void load(int channel);
    /// Puts what the kernel wrote into `target`, and takes the other channels from `base`.
    void store(int channel, const DeviceImage& base, const DeviceImage& target);

    KernelArgument kernelArgument() const;
    const Argument& argument() const { return argument_; }
    const PixelLayout& layout() const { return layout_; }
    /// Without any border.
    QSize size() const { return innerSize_; }
    size_t rowBytes() const;
    size_t byteCount() const;

private:
    KernelArgument shape() const;
    KernelArgument form(int channel, bool takesAlpha) const;
    KernelArgument hasCurve() const;
    Program& repacker() const;

    Workspace& workspace_;
    const StepRun& run_;
    const Argument& argument_;
    PixelLayout layout_;
    QSize innerSize_;
    QSize size_;
    QSize origin_{0, 0};
    int marginRows_ = 0;
    size_t marginBytes_ = 0;
    std::shared_ptr<Buffer> buffer_;
    std::unique_ptr<Texture> texture_;
};

} // namespace lw
