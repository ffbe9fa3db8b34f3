#include "gpu/cuda/cuda_memory.h"

#include "gpu/language/translate/translator.h"

#include <QScopeGuard>

namespace lw::cuda {
namespace {

enum class Direction { IntoArray, OutOfArray };

void copyRows(Direction direction, CUarray array, const Buffer& buffer, size_t rowBytes, int rows,
              CUstream stream)
{
    const bool into = direction == Direction::IntoArray;
    CUDA_MEMCPY2D copy = {};
    copy.srcMemoryType = into ? CU_MEMORYTYPE_DEVICE : CU_MEMORYTYPE_ARRAY;
    copy.dstMemoryType = into ? CU_MEMORYTYPE_ARRAY : CU_MEMORYTYPE_DEVICE;
    (into ? copy.srcDevice : copy.dstDevice) = CudaBuffer::addressOf(buffer);
    (into ? copy.srcPitch : copy.dstPitch) = rowBytes;
    (into ? copy.dstArray : copy.srcArray) = array;
    copy.WidthInBytes = rowBytes;
    copy.Height = size_t(rows);
    check(driver().cuMemcpy2DAsync(&copy, stream));
}

CUarray_format sampleTypeOf(const TextureFormat& format)
{
    // By TextureFormat::Values and then by Depth.
    constexpr CUarray_format types[3][3] = {
        {CU_AD_FORMAT_UNSIGNED_INT8, CU_AD_FORMAT_UNSIGNED_INT16, CU_AD_FORMAT_FLOAT},
        {CU_AD_FORMAT_UNSIGNED_INT8, CU_AD_FORMAT_UNSIGNED_INT16, CU_AD_FORMAT_UNSIGNED_INT32},
        {CU_AD_FORMAT_SIGNED_INT8, CU_AD_FORMAT_SIGNED_INT16, CU_AD_FORMAT_SIGNED_INT32}};
    return types[int(format.values)][int(format.depth)];
}

/// A texture object for tex1Dfetch.
class LinearTexture final : public CudaTexture {
public:
    LinearTexture(const TextureFormat& format, CUstream stream)
        : stream_(stream), memory_(format.rowBytes() * size_t(format.size.height()))
    {
        CUDA_RESOURCE_DESC resource = {};
        resource.resType = CU_RESOURCE_TYPE_LINEAR;
        resource.res.linear = {CudaBuffer::addressOf(memory_), sampleTypeOf(format),
                               unsigned(format.channels), memory_.size};
        CUDA_TEXTURE_DESC sampling = {};
        sampling.flags = format.values == TextureFormat::Values::Normalized ? 0 : CU_TRSF_READ_AS_INTEGER;
        check(driver().cuTexObjectCreate(&object_, &resource, &sampling, nullptr));
    }

    ~LinearTexture() override
    {
        driver().cuStreamSynchronize(stream_);
        driver().cuTexObjectDestroy(object_);
    }

    void copyFrom(const Buffer& source) override { copyAll(source, memory_); }
    void copyTo(Buffer& target) const override { copyAll(memory_, target); }
    QByteArray argument() const override { return std::get<QByteArray>(byValue(object_)); }

private:
    void copyAll(const Buffer& source, const Buffer& target) const
    {
        check(driver().cuMemcpyDtoDAsync(CudaBuffer::addressOf(target), CudaBuffer::addressOf(source),
                                         memory_.size, stream_));
    }

    CUstream stream_;
    CudaBuffer memory_;
    CUtexObject object_ = 0;
};

/// A texture or surface object, or both for the `image2d_t` of a translated kernel.
class ArrayTexture final : public CudaTexture {
public:
    ArrayTexture(const TextureFormat& format, CUstream stream) : format_(format), stream_(stream)
    {
        const bool isRead = format.use != TextureFormat::Use::CudaSurface;
        const bool isWritten = format.use != TextureFormat::Use::CudaTexture;
        const CUDA_ARRAY3D_DESCRIPTOR shape = {.Width = size_t(format.size.width()),
                                               .Height = size_t(format.size.height()),
                                               .Format = sampleTypeOf(format),
                                               .NumChannels = unsigned(format.channels),
                                               .Flags = isWritten ? CUDA_ARRAY3D_SURFACE_LDST : 0U};
        check(driver().cuArray3DCreate(&array_, &shape));
        auto undo = qScopeGuard([&] { release(); });

        CUDA_RESOURCE_DESC resource = {};
        resource.resType = CU_RESOURCE_TYPE_ARRAY;
        resource.res.array.hArray = array_;
        const CUDA_TEXTURE_DESC sampling = samplingOf(
            format.use == TextureFormat::Use::CudaTexture ? format.sampler : Sampler(), format.values);
        if (isRead)
            check(driver().cuTexObjectCreate(&texture_, &resource, &sampling, nullptr));
        if (isWritten)
            check(driver().cuSurfObjectCreate(&surface_, &resource));
        undo.dismiss();
    }

    ~ArrayTexture() override
    {
        driver().cuStreamSynchronize(stream_);
        release();
    }

    void copyFrom(const Buffer& source) override
    {
        copyRows(Direction::IntoArray, array_, source, format_.rowBytes(), format_.size.height(), stream_);
    }

    void copyTo(Buffer& target) const override
    {
        copyRows(Direction::OutOfArray, array_, target, format_.rowBytes(), format_.size.height(), stream_);
    }

    QByteArray argument() const override
    {
        if (format_.use != TextureFormat::Use::OpenClImage)
            return std::get<QByteArray>(byValue(texture_ != 0 ? texture_ : surface_));
        // OpenCL's channel types, by TextureFormat::Values and then by Depth.
        constexpr qint32 types[3][3] = {
            {0x10D2, 0x10D3, 0x10DE}, {0x10DA, 0x10DB, 0x10DC}, {0x10D7, 0x10D8, 0x10D9}};
        return std::get<QByteArray>(
            byValue(TranslatedImage{texture_, surface_, format_.size.width(), format_.size.height(),
                                    types[int(format_.values)][int(format_.depth)]}));
    }

private:
    void release() const
    {
        if (texture_ != 0)
            driver().cuTexObjectDestroy(texture_);
        if (surface_ != 0)
            driver().cuSurfObjectDestroy(surface_);
        driver().cuArrayDestroy(array_);
    }

    static CUDA_TEXTURE_DESC samplingOf(const Sampler& sampler, TextureFormat::Values values)
    {
        constexpr CUaddress_mode modes[] = {CU_TR_ADDRESS_MODE_CLAMP, CU_TR_ADDRESS_MODE_CLAMP,
                                            CU_TR_ADDRESS_MODE_BORDER, CU_TR_ADDRESS_MODE_WRAP,
                                            CU_TR_ADDRESS_MODE_MIRROR};
        CUDA_TEXTURE_DESC sampling = {};
        sampling.addressMode[0] = sampling.addressMode[1] = modes[int(sampler.address)];
        sampling.filterMode = sampler.linear ? CU_TR_FILTER_MODE_LINEAR : CU_TR_FILTER_MODE_POINT;
        if (sampler.normalized)
            sampling.flags |= CU_TRSF_NORMALIZED_COORDINATES;
        if (values != TextureFormat::Values::Normalized)
            sampling.flags |= CU_TRSF_READ_AS_INTEGER;
        return sampling;
    }

    TextureFormat format_;
    CUstream stream_;
    CUarray array_ = nullptr;
    CUtexObject texture_ = 0;
    CUsurfObject surface_ = 0;
};

class RegisteredGlTexture final : public SharedTexture {
public:
    RegisteredGlTexture(unsigned glTexture, CUstream stream) : stream_(stream)
    {
        constexpr unsigned glTexture2d = 0x0DE1;
        check(driver().cuGraphicsGLRegisterImage(&resource_, glTexture, glTexture2d,
                                                 CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD));
    }

    ~RegisteredGlTexture() override { driver().cuGraphicsUnregisterResource(resource_); }

    void copyFrom(const Buffer& source, QSize size) override
    {
        check(driver().cuGraphicsMapResources(1, &resource_, stream_));
        {
            const auto unmap =
                qScopeGuard([&] { driver().cuGraphicsUnmapResources(1, &resource_, stream_); });
            CUarray array = nullptr;
            check(driver().cuGraphicsSubResourceGetMappedArray(&array, resource_, 0, 0));
            copyRows(Direction::IntoArray, array, source, size_t(size.width()) * 4, size.height(), stream_);
        }
        check(driver().cuStreamSynchronize(stream_));
    }

private:
    CUstream stream_;
    CUgraphicsResource resource_ = nullptr;
};

} // namespace

CudaBuffer::CudaBuffer(size_t byteCount) : Buffer(byteCount), free_(driver().cuMemFree)
{
    check(driver().cuMemAlloc(&address_, byteCount));
}

CudaBuffer::CudaBuffer(const CUipcMemHandle& handle, size_t byteCount)
    : Buffer(byteCount), free_(driver().cuIpcCloseMemHandle)
{
    check(driver().cuIpcOpenMemHandle(&address_, handle, CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS));
}

CudaBuffer::~CudaBuffer()
{
    if (free_)
        free_(address_);
}

std::unique_ptr<Texture> createTexture(const TextureFormat& format, CUstream stream)
{
    if (format.use == TextureFormat::Use::CudaLinearTexture)
        return std::make_unique<LinearTexture>(format, stream);
    return std::make_unique<ArrayTexture>(format, stream);
}

std::unique_ptr<SharedTexture> registerGlTexture(unsigned glTexture, CUstream stream)
{
    return std::make_unique<RegisteredGlTexture>(glTexture, stream);
}

} // namespace lw::cuda
