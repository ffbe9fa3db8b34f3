#include "gpu/cuda/cuda_backend.h"
#include "gpu/cuda/cuda_memory.h"
#include "gpu/cuda/nvrtc_compiler.h"

#include <QScopeGuard>

#include <bit>
#include <cstring>

namespace lw::cuda {
namespace {

class CudaEvent final : public Event {
public:
    explicit CudaEvent(CUstream stream)
    {
        check(driver().cuEventCreate(&event_, CU_EVENT_DEFAULT));
        auto undo = qScopeGuard([&] { driver().cuEventDestroy(event_); });
        // Waiting for an event that was never recorded succeeds at once.
        check(driver().cuEventRecord(event_, stream));
        undo.dismiss();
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

    void wait() const override { check(driver().cuEventSynchronize(event_)); }
    void holdBack(CUstream stream) const { check(driver().cuStreamWaitEvent(stream, event_, 0)); }

private:
    CUevent event_ = nullptr;
};

class CudaPin final : public Resource {
public:
    explicit CudaPin(std::span<std::byte> memory) : address_(memory.data())
    {
        check(driver().cuMemHostRegister(address_, memory.size(), 0));
    }
    ~CudaPin() override { driver().cuMemHostUnregister(address_); }

private:
    void* address_;
};

/// The CLK_ flags of OpenCL C, which translated kernels take in place of a sampler.
quint32 samplerFlags(const Sampler& sampler)
{
    return (sampler.normalized ? 1U : 0U) | 2U * quint32(sampler.address) | (sampler.linear ? 0x20U : 0x10U);
}

class CudaProgram final : public Program {
public:
    /// It follows the device from stream to stream.
    CudaProgram(const Binary& binary, const CUstream& stream) : stream_(stream), symbols_(binary.symbols)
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
        driver().cuCtxSynchronize();
        driver().cuModuleUnload(module_);
    }

    void launch(int kernel, const Launch& launch) override
    {
        quint32 sharedBytes = 0;
        std::vector<QByteArray> values;
        values.reserve(launch.arguments.size());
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
        for (const QByteArray& value : values)
            pointers.push_back(const_cast<char*>(value.constData()));

        CUfunction function = functions_[kernel];
        // What a kernel declares itself counts against the same allowance.
        if (sharedBytes > 0 && facts(kernel).localBytes + sharedBytes > sharedBytesWithoutAsking) {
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
    static constexpr quint32 sharedBytesWithoutAsking = 48 * 1024;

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

    const CUstream& stream_;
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

class CudaDevice final : public GuestDevice {
public:
    explicit CudaDevice(DeviceInfo info)
        : info_(std::move(info)), device_(deviceAt(info_.index)),
          compiler_(architectureOf(device_), driver().version)
    {
        check(driver().cuCtxGetCurrent(&hostsContext_));
        check(driver().cuDevicePrimaryCtxRetain(&context_, device_));
        auto undo = qScopeGuard([&] { release(); });
        check(driver().cuCtxSetCurrent(context_));
        for (CUstream& stream : streams_)
            check(driver().cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING));
        stream_ = streams_[size_t(Lane::Kernels)];
        undo.dismiss();
    }

    ~CudaDevice() override { release(); }

    const DeviceInfo& info() const override { return info_; }
    Compiler& compiler() override { return compiler_; }

    std::unique_ptr<Program> load(const Binary& binary) override
    {
        return std::make_unique<CudaProgram>(binary, stream_);
    }

    std::optional<quint64> freeMemory() const override
    {
        size_t available = 0;
        size_t total = 0;
        check(driver().cuMemGetInfo(&available, &total));
        return available;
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
        check(driver().cuStreamSynchronize(stream_));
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

    void useSchedule(Schedule schedule) override
    {
        if (schedule == Schedule::OutOfOrder)
            throw Error(
                Tr::tr("CUDA has no out-of-order queue. Use the schedule 'queues', or the OpenCL backend."));
        finish();
        isSerial_ = schedule == Schedule::Serial;
    }

    std::unique_ptr<Resource> pin(std::span<std::byte> memory) override
    {
        return std::make_unique<CudaPin>(memory);
    }

    Interval upload(Buffer& target, std::span<const std::byte> bytes) override
    {
        CUstream stream = streamOf(Lane::Upload);
        const auto start = std::make_shared<CudaEvent>(stream);
        check(driver().cuMemcpyHtoDAsync(CudaBuffer::addressOf(target), bytes.data(), bytes.size(), stream));
        return {start, std::make_shared<CudaEvent>(stream)};
    }

    Interval download(const Buffer& source, std::span<std::byte> bytes) override
    {
        CUstream stream = streamOf(Lane::Download);
        const auto start = std::make_shared<CudaEvent>(stream);
        check(driver().cuMemcpyDtoHAsync(bytes.data(), CudaBuffer::addressOf(source), bytes.size(), stream));
        return {start, std::make_shared<CudaEvent>(stream)};
    }

    void order(Lane lane, const Event& after) override
    {
        static_cast<const CudaEvent&>(after).holdBack(streamOf(lane));
    }

    std::unique_ptr<Event> mark() override { return std::make_unique<CudaEvent>(stream_); }

    Interval time(const std::function<void()>& enqueue) override
    {
        const std::shared_ptr<Event> start = mark();
        enqueue();
        return {start, mark()};
    }

    void finish() override
    {
        for (CUstream stream : {stream_, streams_[size_t(Lane::Upload)], streams_[size_t(Lane::Download)]})
            check(driver().cuStreamSynchronize(stream));
    }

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

    void enter(quintptr handle) override
    {
        check(driver().cuCtxGetCurrent(&hostsContext_));
        if (hostsContext_ != context_)
            check(driver().cuCtxSetCurrent(context_));
        auto undo = qScopeGuard([&] { driver().cuCtxSetCurrent(hostsContext_); });
        const auto stream = std::bit_cast<CUstream>(handle);
        // A stream that has been destroyed may have left its handle to a new one, so only the default is
        // trusted.
        if (!left_)
            check(driver().cuEventCreate(&left_, CU_EVENT_DISABLE_TIMING));
        else if (stream != stream_ || stream != nullptr)
            check(driver().cuStreamWaitEvent(stream, left_, 0));
        stream_ = stream;
        undo.dismiss();
    }

    void leave() noexcept override
    {
        if (left_)
            driver().cuEventRecord(left_, stream_);
        if (hostsContext_ != context_)
            driver().cuCtxSetCurrent(hostsContext_);
    }

    std::unique_ptr<Buffer> borrow(quintptr address, size_t size) override
    {
        return std::make_unique<CudaBuffer>(CUdeviceptr(address), size);
    }

    void move(Buffer& borrowed, quintptr address) override
    {
        static_cast<CudaBuffer&>(borrowed).moveTo(address);
    }

private:
    void release() const
    {
        if (left_)
            driver().cuEventDestroy(left_);
        for (CUstream stream : streams_) {
            if (stream) {
                driver().cuStreamSynchronize(stream);
                driver().cuStreamDestroy(stream);
            }
        }
        driver().cuDevicePrimaryCtxRelease(device_);
    }

    CUstream streamOf(Lane lane) const { return isSerial_ ? stream_ : streams_[size_t(lane)]; }

    DeviceInfo info_;
    CUdevice device_;
    NvrtcCompiler compiler_;
    CUcontext context_ = nullptr;
    /// The one that was current before.
    CUcontext hostsContext_ = nullptr;
    /// The end of the last visit as a guest.
    CUevent left_ = nullptr;
    std::array<CUstream, laneCount> streams_ = {};
    /// That of the kernels.
    CUstream stream_ = nullptr;
    bool isSerial_ = false;
};

} // namespace

std::unique_ptr<Device> openDevice(const DeviceInfo& info, Sharing /*any context can register textures*/)
{
    return std::make_unique<CudaDevice>(info);
}

std::unique_ptr<GuestDevice> openAsGuest(const DeviceInfo& info)
{
    auto device = std::make_unique<CudaDevice>(info);
    device->leave();
    return device;
}

} // namespace lw::cuda
