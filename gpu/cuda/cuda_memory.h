#pragma once

#include "gpu/cuda/driver.h"

namespace lw::cuda {

class CudaBuffer final : public Buffer {
public:
    explicit CudaBuffer(size_t byteCount);
    /// Opens another process's buffer.
    CudaBuffer(const CUipcMemHandle& handle, size_t byteCount);
    /// Stands for another library's memory.
    CudaBuffer(CUdeviceptr address, size_t byteCount) : Buffer(byteCount), address_(address) {}
    ~CudaBuffer() override;

    /// For one of those.
    void moveTo(CUdeviceptr address) { address_ = address; }

    static CUdeviceptr addressOf(const Buffer& buffer)
    {
        return static_cast<const CudaBuffer&>(buffer).address_;
    }

private:
    CUdeviceptr address_ = 0;
    CUresult (*free_)(CUdeviceptr) = nullptr;
};

class CudaTexture : public Texture {
public:
    /// The bytes that a kernel is passed.
    virtual QByteArray argument() const = 0;
};

std::unique_ptr<Texture> createTexture(const TextureFormat& format, CUstream stream);
std::unique_ptr<SharedTexture> registerGlTexture(unsigned glTexture, CUstream stream);

} // namespace lw::cuda
