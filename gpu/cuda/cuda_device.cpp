#include "gpu/cuda/cuda_backend.h"
#include "gpu/cuda/cuda_memory.h"
#include "gpu/cuda/nvrtc_compiler.h"

#include <QScopeGuard>

#include <cstring>

namespace lw::cuda {
namespace {

class CudaEvent final : public Event {
public:
    explicit CudaEvent(CUstream stream)
    {
        check(driver().cuEventCreate(&event_, CU_EVENT_DEFAULT));
        driver().cuEventRecord(event_, stream); // A failure shows when the event is waited for.
    }

    ~CudaEvent() override { driver().cuEventDestroy(event_); }

    double millisecondsSince(const Event& earlier) const override
    {
        float milliseconds = 0;
        check(driver().cuEventSynchronize(event_));
        check(driver().cuEventElapsedTime(&milliseconds, static_cast<const CudaEvent&>(earlier).event_,
                                          event_));
        return milliseconds;
    }

private:
    CUevent event_ = nullptr;
};

/// The CLK_ flags of OpenCL C, which translated kernels take in place of a sampler.
quint32 samplerFlags(const Sampler& sampler)
{
    return (sampler.normalized ? 1U : 0U) | 2U * quint32(sampler.address) | (sampler.linear ? 0x20U : 0x10U);
}

class CudaProgram final : public Program {
public:
    CudaProgram(const Binary& binary, CUstream stream) : stream_(stream), symbols_(binary.symbols)
    {
        check(driver().cuModuleLoadData(&module_, binary.code.constData()));
        auto undo = qScopeGuard([&] { driver().cuModuleUnload(module_); });
        for (const QString& symbol : binary.symbols) {
            CUfunction& function = functions_.emplace_back();
            if (!symbol.startsWith('&'))
                check(driver().cuModuleGetFunction(&function, module_, symbol.toUtf8().constData()));
        }
        undo.dismiss();
    }

    ~CudaProgram() override
    {
        driver().cuStreamSynchronize(stream_);
        driver().cuModuleUnload(module_);
    }

    void launch(int kernel, const Launch& launch) override
    {
        quint32 sharedBytes = 0;
        std::vector<QByteArray> values;
        for (const KernelArgument& argument : launch.arguments) {
            if (const auto* local = std::get_if<LocalMemory>(&argument)) {
                if (local->isArgument)
                    values.push_back(bytesOf(byValue(sharedBytes)));
                sharedBytes += quint32((local->size + widestVector - 1) / widestVector * widestVector);
            } else {
                values.push_back(bytesOf(argument));
            }
        }
        std::vector<void*> pointers;
        pointers.reserve(values.size());
        for (QByteArray& value : values)
            pointers.push_back(value.data());

        CUfunction function = functions_[kernel];
        if (sharedBytes > sharedBytesWithoutAsking) {
            check(driver().cuFuncSetAttribute(function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                                              int(sharedBytes)));
        }
        check(driver().cuLaunchKernel(function, launch.groupCount.width(), launch.groupCount.height(),
                                      launch.layers, launch.groupSize.width(), launch.groupSize.height(), 1,
                                      sharedBytes, stream_, pointers.data(), nullptr));
    }

    KernelFacts facts(int kernel) const override
    {
        const auto attribute = [&](CUfunction_attribute which) {
            int value = 0;
            check(driver().cuFuncGetAttribute(&value, which, functions_[kernel]));
            return value;
        };
        return {.largestGroup = attribute(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK),
                .registers = attribute(CU_FUNC_ATTRIBUTE_NUM_REGS),
                .localBytes = attribute(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES),
                .spilledBytes = attribute(CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES)};
    }

    void setVariable(int index, const KernelArgument& value) override
    {
        CUdeviceptr address = 0;
        size_t size = 0;
        check(driver().cuModuleGetGlobal(&address, &size, module_,
                                         symbols_[index].mid(1).toUtf8().constData()));
        const QByteArray bytes = bytesOf(value).leftJustified(qsizetype(size), '\0', true);
        check(driver().cuMemcpyHtoDAsync(address, bytes.constData(), size, stream_));
    }

private:
    static constexpr size_t widestVector = 128;
    static constexpr quint32 sharedBytesWithoutAsking = 32 * 1024;

    static QByteArray bytesOf(const KernelArgument& argument)
    {
        if (const auto* buffer = std::get_if<const Buffer*>(&argument))
            return bytesOf(byValue(CudaBuffer::addressOf(**buffer)));
        if (const auto* part = std::get_if<BufferPart>(&argument))
            return bytesOf(byValue(CudaBuffer::addressOf(*part->buffer) + part->offset));
        if (const auto* texture = std::get_if<const Texture*>(&argument))
            return static_cast<const CudaTexture*>(*texture)->argument();
        if (const auto* sampler = std::get_if<Sampler>(&argument))
            return bytesOf(byValue(samplerFlags(*sampler)));
        return std::get<QByteArray>(argument);
    }

    CUstream stream_;
    QStringList symbols_;
    CUmodule module_ = nullptr;
    std::vector<CUfunction> functions_;
};

CUdevice deviceAt(int index)
{
    CUdevice device = 0;
    check(driver().cuDeviceGet(&device, index));
    return device;
}

class CudaDevice final : public Device {
public:
    explicit CudaDevice(DeviceInfo info)
        : info_(std::move(info)), device_(deviceAt(info_.index)),
          compiler_(architectureOf(device_), driver().version)
    {
        CUcontext context = nullptr;
        check(driver().cuDevicePrimaryCtxRetain(&context, device_));
        auto undo = qScopeGuard([&] { driver().cuDevicePrimaryCtxRelease(device_); });
        check(driver().cuCtxSetCurrent(context));
        check(driver().cuStreamCreate(&stream_, CU_STREAM_NON_BLOCKING));
        undo.dismiss();
    }

    ~CudaDevice() override
    {
        driver().cuStreamSynchronize(stream_);
        driver().cuStreamDestroy(stream_);
        driver().cuDevicePrimaryCtxRelease(device_);
    }

    const DeviceInfo& info() const override { return info_; }
    Compiler& compiler() override { return compiler_; }

    std::unique_ptr<Program> load(const Binary& binary) override
    {
        return std::make_unique<CudaProgram>(binary, stream_);
    }

    std::unique_ptr<Buffer> allocate(size_t size) override { return std::make_unique<CudaBuffer>(size); }

    std::unique_ptr<Texture> createTexture(const TextureFormat& format) override
    {
        return cuda::createTexture(format, stream_);
    }

    void write(Buffer& target, size_t offset, std::span<const std::byte> bytes) override
    {
        // From pageable memory the call returns once the bytes are staged.
        check(driver().cuMemcpyHtoDAsync(CudaBuffer::addressOf(target) + offset, bytes.data(), bytes.size(),
                                         stream_));
    }

    void read(const Buffer& source, size_t offset, std::span<std::byte> bytes) override
    {
        check(driver().cuMemcpyDtoHAsync(bytes.data(), CudaBuffer::addressOf(source) + offset, bytes.size(),
                                         stream_));
        finish();
    }

    void copy(const Buffer& source, Buffer& target, size_t size) override
    {
        check(driver().cuMemcpyDtoDAsync(CudaBuffer::addressOf(target), CudaBuffer::addressOf(source), size,
                                         stream_));
    }

    void fill(Buffer& target, size_t offset, size_t size, quint8 value) override
    {
        check(driver().cuMemsetD8Async(CudaBuffer::addressOf(target) + offset, value, size, stream_));
    }

    std::unique_ptr<Event> mark() override { return std::make_unique<CudaEvent>(stream_); }
    void finish() override { check(driver().cuStreamSynchronize(stream_)); }

    QByteArray exportBuffer(const Buffer& buffer) override
    {
        CUipcMemHandle handle = {};
        check(driver().cuIpcGetMemHandle(&handle, CudaBuffer::addressOf(buffer)));
        return std::get<QByteArray>(byValue(handle));
    }

    std::unique_ptr<Buffer> importBuffer(const QByteArray& handle, size_t size) override
    {
        CUipcMemHandle native = {};
        std::memcpy(&native, handle.constData(), std::min(sizeof native, size_t(handle.size())));
        return std::make_unique<CudaBuffer>(native, size);
    }

    std::unique_ptr<SharedTexture> share(unsigned glTexture) override
    {
        return registerGlTexture(glTexture, stream_);
    }

private:
    DeviceInfo info_;
    CUdevice device_;
    NvrtcCompiler compiler_;
    CUstream stream_ = nullptr;
};

} // namespace

std::unique_ptr<Device> openDevice(const DeviceInfo& info, Sharing /*any context can register textures*/)
{
    return std::make_unique<CudaDevice>(info);
}

} // namespace lw::cuda
