#pragma once

#include <QOpenGLExtraFunctions>
#include <QSize>

#include <array>
#include <span>

namespace lw {

/// Two textures: the window draws the front one while the back one is filled. Needs its GL context
/// current, also to be destroyed.
class FrameTextures : private QOpenGLExtraFunctions {
public:
    FrameTextures();
    FrameTextures(const FrameTextures&) = delete;
    FrameTextures& operator=(const FrameTextures&) = delete;
    ~FrameTextures();

    GLuint back() const { return textures_[back_].id; }
    bool backHolds(QSize size) const;
    /// Grows in steps, so that resizing a window does not register a texture for each size.
    void growBack(QSize size);
    /// Through a pixel buffer.
    void upload(std::span<const std::byte> pixels, QSize size);
    /// Waits until the back one is filled, and gives it as the new front.
    GLuint swap();

    /// Waits until the window's draw calls before the fence are done, and deletes it.
    void awaitReads(GLsync fence);

private:
    struct Slot {
        GLuint id = 0;
        QSize capacity{0, 0};
    };

    std::array<Slot, 2> textures_;
    size_t back_ = 0;
    GLuint pixelBuffer_ = 0;
};

} // namespace lw
