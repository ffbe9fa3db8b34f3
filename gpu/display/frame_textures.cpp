#include "gpu/display/frame_textures.h"

namespace lw {

FrameTextures::FrameTextures()
{
    initializeOpenGLFunctions();
    glGenBuffers(1, &pixelBuffer_);
}

FrameTextures::~FrameTextures()
{
    glDeleteBuffers(1, &pixelBuffer_);
    for (const Slot& texture : textures_)
        glDeleteTextures(1, &texture.id);
}

bool FrameTextures::backHolds(QSize size) const
{
    return textures_[back_].capacity.expandedTo(size) == textures_[back_].capacity;
}

void FrameTextures::growBack(QSize size)
{
    constexpr int step = 512;
    Slot& texture = textures_[back_];
    texture.capacity = texture.capacity.expandedTo(
        {(size.width() + step - 1) / step * step, (size.height() + step - 1) / step * step});
    glDeleteTextures(1, &texture.id);
    glGenTextures(1, &texture.id);
    glBindTexture(GL_TEXTURE_2D, texture.id);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    // Filled now, so that GL has nothing left to initialise once interop has written to it.
    const std::vector<quint32> zeros(size_t(texture.capacity.width()) * size_t(texture.capacity.height()));
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texture.capacity.width(), texture.capacity.height(), 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, zeros.data());
    glBindTexture(GL_TEXTURE_2D, 0);
    glFinish();
}

void FrameTextures::upload(std::span<const std::byte> pixels, QSize size)
{
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, pixelBuffer_);
    glBufferData(GL_PIXEL_UNPACK_BUFFER, GLsizeiptr(pixels.size()), pixels.data(), GL_STREAM_DRAW);
    glBindTexture(GL_TEXTURE_2D, back());
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.width(), size.height(), GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glBindTexture(GL_TEXTURE_2D, 0);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
}

GLuint FrameTextures::swap()
{
    // Also after interop, whose hand-back to GL is queued in this context and not in the window's.
    glFinish();
    return textures_[std::exchange(back_, 1 - back_)].id;
}

void FrameTextures::awaitReads(GLsync fence)
{
    constexpr GLuint64 oneSecond = 1'000'000'000;
    if (!fence)
        return;
    glClientWaitSync(fence, 0, oneSecond);
    glDeleteSync(fence);
}

} // namespace lw
