#include "gpu/device/register_report.h"
#include "gpu/opencl/opencl_backend.h"
#include "gpu/opencl/opencl_compiler.h"
#include "gpu/opencl/opencl_lanes.h"

#include <QLocale>

#include <map>

namespace lw::opencl {
namespace {

using Extent = std::array<size_t, 3>;

Extent extentOf(QSize size)
{
    return {size_t(size.width()), size_t(size.height()), 1};
}

struct ClBuffer final : Buffer {
    ClBuffer(const cl::Context& context, size_t byteCount)
        : Buffer(byteCount), memory(context, CL_MEM_READ_WRITE, byteCount)
    {
    }

    cl::Buffer memory;
};

const cl::Buffer& memoryOf(const Buffer& buffer)
{
    return static_cast<const ClBuffer&>(buffer).memory;
}

cl::ImageFormat imageFormatOf(const TextureFormat& format)
{
    // By TextureFormat::Values, then by Depth.
    constexpr cl_channel_type types[3][3] = {{CL_UNORM_INT8, CL_UNORM_INT16, CL_FLOAT},
                                             {CL_UNSIGNED_INT8, CL_UNSIGNED_INT16, CL_UNSIGNED_INT32},
                                             {CL_SIGNED_INT8, CL_SIGNED_INT16, CL_SIGNED_INT32}};
    return {CL_RGBA, types[int(format.values)][int(format.depth)]};
}

struct ClTexture final : Texture {
    ClTexture(Lanes& on, const TextureFormat& format)
        : lanes(on), extent(extentOf(format.size)),
          image(on.context(), CL_MEM_READ_WRITE, imageFormatOf(format), extent[0], extent[1])
    {
    }

    void copyFrom(const Buffer& source) override
    {
        lanes.enqueue(Lane::Kernels, [&](auto& queue, auto... events) {
            queue.enqueueCopyBufferToImage(memoryOf(source), image, 0, {}, extent, events...);
        });
    }

    void copyTo(Buffer& target) const override
    {
        lanes.enqueue(Lane::Kernels, [&](auto& queue, auto... events) {
            queue.enqueueCopyImageToBuffer(image, memoryOf(target), {}, extent, 0, events...);
        });
    }

    Lanes& lanes;
    Extent extent;
    cl::Image2D image;
};

class ClSharedTexture final : public SharedTexture {
public:
    ClSharedTexture(Lanes& lanes, unsigned glTexture)
        : lanes_(lanes), image_(lanes.context(), CL_MEM_WRITE_ONLY, glTexture2d, 0, glTexture)
    {
    }

    void copyFrom(const Buffer& source, QSize size) override
    {
        const std::vector<cl::Memory> objects = {image_};
        lanes_.enqueue(Lane::Kernels, [&](auto& queue, auto... events) {
            queue.enqueueAcquireGLObjects(&objects, events...);
        });
        lanes_.enqueue(Lane::Kernels, [&](auto& queue, auto... events) {
            queue.enqueueCopyBufferToImage(memoryOf(source), image_, 0, {}, extentOf(size), events...);
        });
        lanes_.enqueue(Lane::Kernels, [&](auto& queue, auto... events) {
            queue.enqueueReleaseGLObjects(&objects, events...);
        });
        lanes_.finish();
    }

private:
    static constexpr cl_GLenum glTexture2d = 0x0DE1;

    Lanes& lanes_;
    cl::ImageGL image_;
};

/// The start or the end of a command.
struct ClEvent final : Event {
    explicit ClEvent(cl::Event command, cl_profiling_info which = CL_PROFILING_COMMAND_END)
        : event(std::move(command)), moment(which)
    {
    }

    double millisecondsSince(const Event& earlier) const override
    {
        return double(qint64(nanoseconds() - static_cast<const ClEvent&>(earlier).nanoseconds())) / 1e6;
    }

    void wait() const override
    {
        checked([&] { event.wait(); });
    }

    cl_ulong nanoseconds() const
    {
        wait();
        cl_ulong time = 0;
        checked([&] { event.getProfilingInfo(moment, &time); });
        return time;
    }

    cl::Event event;
    cl_profiling_info moment;
};

Interval intervalOf(const cl::Event& command)
{
    return {std::make_shared<ClEvent>(command, CL_PROFILING_COMMAND_START),
            std::make_shared<ClEvent>(command)};
}

/// OpenCL has no call for pinning, but drivers pin the host memory of a buffer while it is mapped.
class ClPin final : public Resource {
public:
    ClPin(cl::CommandQueue queue, std::span<std::byte> memory)
        : queue_(std::move(queue)),
          buffer_(queue_.getInfo<CL_QUEUE_CONTEXT>(), CL_MEM_USE_HOST_PTR, memory.size(), memory.data()),
          mapping_(queue_.enqueueMapBuffer(buffer_, true, CL_MAP_READ, 0, memory.size()))
    {
    }

    ~ClPin() override
    {
        clEnqueueUnmapMemObject(queue_(), buffer_(), mapping_, 0, nullptr, nullptr);
        clFinish(queue_());
    }

private:
    cl::CommandQueue queue_;
    cl::Buffer buffer_;
    void* mapping_;
};

KernelFacts factsOf(const cl::Kernel& kernel, const cl::Device& device)
{
    // NVIDIA's OpenCL claims 256 for every kernel and then runs larger groups, so there the launch decides.
    const bool isNvidias = vendorOf(device.getInfo<CL_DEVICE_VENDOR_ID>()) == Vendor::Nvidia;
    return {.largestGroup = int(isNvidias ? device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>()
                                          : kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device)),
            .localBytes = int(kernel.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(device))};
}

class ClProgram final : public Program {
public:
    ClProgram(Lanes& lanes, const cl::Program& program, const QStringList& symbols) : lanes_(lanes)
    {
        // Before any launch, since the local memory would then include that of the arguments.
        for (const QString& symbol : symbols)
            facts_.push_back(
                factsOf(kernels_.emplace_back(program, symbol.toUtf8().constData()), lanes.device()));
        const QString log =
            QString::fromStdString(program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(lanes.device()));
        for (qsizetype index = 0; index < symbols.size(); ++index)
            readRegisterReport(log, symbols[index], facts_[size_t(index)]);
    }

    void launch(int kernel, const Launch& launch) override
    {
        checked([&] {
            std::vector<cl::Buffer> parts;
            cl_uint index = 0;
            for (const KernelArgument& argument : launch.arguments)
                setArgument(kernels_[kernel], index++, argument, parts);
            const Extent group = extentOf(launch.groupSize);
            const Extent count = extentOf(launch.groupCount);
            const Extent items = {count[0] * group[0], count[1] * group[1], size_t(launch.layers)};
            const bool isFlat = launch.layers == 1;
            lanes_.enqueue(Lane::Kernels, [&](auto& queue, auto... events) {
                queue.enqueueNDRangeKernel(
                    kernels_[kernel], cl::NullRange,
                    isFlat ? cl::NDRange(items[0], items[1]) : cl::NDRange(items[0], items[1], items[2]),
                    isFlat ? cl::NDRange(group[0], group[1]) : cl::NDRange(group[0], group[1], 1), events...);
            });
        });
    }

    KernelFacts facts(int kernel) const override { return facts_[kernel]; }

private:
    void setArgument(cl::Kernel& kernel, cl_uint index, const KernelArgument& argument,
                     std::vector<cl::Buffer>& parts)
    {
        if (const auto* bytes = std::get_if<QByteArray>(&argument)) {
            kernel.setArg(index, size_t(bytes->size()), bytes->constData());
        } else if (const auto* buffer = std::get_if<const Buffer*>(&argument)) {
            kernel.setArg(index, memoryOf(**buffer));
        } else if (const auto* part = std::get_if<BufferPart>(&argument)) {
            const cl_buffer_region region = {part->offset, part->buffer->size - part->offset};
            cl::Buffer whole = memoryOf(*part->buffer);
            parts.push_back(whole.createSubBuffer(0, CL_BUFFER_CREATE_TYPE_REGION, &region));
            kernel.setArg(index, parts.back());
        } else if (const auto* texture = std::get_if<const Texture*>(&argument)) {
            kernel.setArg(index, static_cast<const ClTexture*>(*texture)->image);
        } else if (const auto* sampler = std::get_if<Sampler>(&argument)) {
            constexpr std::array<cl_addressing_mode, 5> modes = {CL_ADDRESS_NONE, CL_ADDRESS_CLAMP_TO_EDGE,
                                                                 CL_ADDRESS_CLAMP, CL_ADDRESS_REPEAT,
                                                                 CL_ADDRESS_MIRRORED_REPEAT};
            cl::Sampler& kept = samplers_[{sampler->normalized, sampler->linear, sampler->address}];
            if (!kept())
                kept = cl::Sampler(lanes_.context(), sampler->normalized, modes[size_t(sampler->address)],
                                   sampler->linear ? CL_FILTER_LINEAR : CL_FILTER_NEAREST);
            kernel.setArg(index, kept);
        } else {
            kernel.setArg(index, cl::Local(std::get<LocalMemory>(argument).size));
        }
    }

    Lanes& lanes_;
    std::vector<cl::Kernel> kernels_;
    std::vector<KernelFacts> facts_;
    /// PoCL does not hold on to the samplers of a launch that is still queued.
    std::map<std::tuple<bool, bool, Sampler::Address>, cl::Sampler> samplers_;
};

class ClDevice final : public Device {
public:
    ClDevice(DeviceInfo info, Sharing sharing)
        : info_(std::move(info)), device_(allDevices().at(info_.index)),
          context_(sharing == Sharing::None ? cl::Context(device_) : contextSharingGl(device_)),
          compiler_(info_, context_, device_), aside_(context_, device_), lanes_(context_, device_)
    {
    }

    const DeviceInfo& info() const override { return info_; }
    Compiler& compiler() override { return compiler_; }

    std::unique_ptr<Program> load(const Binary& binary) override
    {
        return checked(
            [&] { return std::make_unique<ClProgram>(lanes_, compiler_.load(binary), binary.symbols); });
    }

    std::optional<quint64> freeMemory() const override { return std::nullopt; }

    std::unique_ptr<Buffer> allocate(size_t size) override
    {
        if (size > info_.largestAllocation) {
            throw DeviceError(Tr::tr("%1 cannot hold %2 in one piece; its limit is %3.")
                                  .arg(info_.name, QLocale().formattedDataSize(qint64(size)),
                                       QLocale().formattedDataSize(qint64(info_.largestAllocation))));
        }
        return checked([&] {
            auto buffer = std::make_unique<ClBuffer>(context_, size);
            // A GPU's driver allocates on first use, where a shortage would look like a fault of the kernel.
            if (info_.isGpu) {
                aside_.enqueueMigrateMemObjects({buffer->memory}, CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED);
                aside_.finish();
            }
            return buffer;
        });
    }

    std::unique_ptr<Texture> createTexture(const TextureFormat& format) override
    {
        const QSize largest = info_.largestTexture;
        if (format.size.boundedTo(largest) != format.size) {
            throw DeviceError(
                Tr::tr("An image2d_t on %1 is at most %2x%3 pixels.")
                    .arg(info_.name, QString::number(largest.width()), QString::number(largest.height())));
        }
        return checked([&] { return std::make_unique<ClTexture>(lanes_, format); });
    }

    void write(Buffer& target, size_t offset, std::span<const std::byte> bytes) override
    {
        lanes_.enqueue(Lane::Kernels, [&](auto& queue, auto... events) {
            queue.enqueueWriteBuffer(memoryOf(target), true, offset, bytes.size(), bytes.data(), events...);
        });
    }

    void read(const Buffer& source, size_t offset, std::span<std::byte> bytes) override
    {
        lanes_.enqueue(Lane::Kernels, [&](auto& queue, auto... events) {
            queue.enqueueReadBuffer(memoryOf(source), true, offset, bytes.size(), bytes.data(), events...);
        });
    }

    void copy(const Buffer& source, Buffer& target, size_t size) override
    {
        lanes_.enqueue(Lane::Kernels, [&](auto& queue, auto... events) {
            queue.enqueueCopyBuffer(memoryOf(source), memoryOf(target), 0, 0, size, events...);
        });
    }

    void fill(Buffer& target, size_t offset, size_t size, quint8 value) override
    {
        lanes_.enqueue(Lane::Kernels, [&](auto& queue, auto... events) {
            queue.enqueueFillBuffer(memoryOf(target), cl_uchar(value), offset, size, events...);
        });
    }

    void useSchedule(Schedule schedule) override
    {
        if (schedule == Schedule::OutOfOrder && !info_.hasOutOfOrderQueue)
            throw Error(Tr::tr("%1 has no out-of-order queue. Use the schedule 'queues'.").arg(info_.name));
        lanes_.use(schedule);
    }

    std::unique_ptr<Resource> pin(std::span<std::byte> memory) override
    {
        return info_.isGpu ? checked([&] { return std::make_unique<ClPin>(aside_, memory); }) : nullptr;
    }

    Interval upload(Buffer& target, std::span<const std::byte> bytes) override
    {
        return intervalOf(lanes_.enqueue(Lane::Upload, [&](auto& queue, auto... events) {
            queue.enqueueWriteBuffer(memoryOf(target), false, 0, bytes.size(), bytes.data(), events...);
        }));
    }

    Interval download(const Buffer& source, std::span<std::byte> bytes) override
    {
        return intervalOf(lanes_.enqueue(Lane::Download, [&](auto& queue, auto... events) {
            queue.enqueueReadBuffer(memoryOf(source), false, 0, bytes.size(), bytes.data(), events...);
        }));
    }

    void order(Lane lane, const Event& after) override
    {
        lanes_.order(lane, static_cast<const ClEvent&>(after).event);
    }

    std::unique_ptr<Event> mark() override { return std::make_unique<ClEvent>(lanes_.lastOfKernels()); }

    Interval time(const std::function<void()>& enqueue) override
    {
        const auto [first, last] = lanes_.commandsOf(enqueue);
        return {intervalOf(first).start, intervalOf(last).end};
    }

    void finish() override { lanes_.finish(); }

    QByteArray exportBuffer(const Buffer&) override { throw cannotShareWithProcesses(); }
    std::unique_ptr<Buffer> importBuffer(const QByteArray&, size_t) override
    {
        throw cannotShareWithProcesses();
    }

    std::unique_ptr<SharedTexture> share(unsigned glTexture) override
    {
        return checked([&] { return std::make_unique<ClSharedTexture>(lanes_, glTexture); });
    }

private:
    static DeviceError cannotShareWithProcesses()
    {
        return DeviceError(Tr::tr("OpenCL cannot share device memory between processes."));
    }

    DeviceInfo info_;
    cl::Device device_;
    cl::Context context_;
    ClCompiler compiler_;
    /// For placing and pinning memory without waiting for the lanes.
    cl::CommandQueue aside_;
    Lanes lanes_;
};

} // namespace

std::unique_ptr<Device> openDevice(const DeviceInfo& info, Sharing sharing)
{
    return checked([&] { return std::make_unique<ClDevice>(info, sharing); });
}

} // namespace lw::opencl
