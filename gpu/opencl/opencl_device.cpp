#include "gpu/opencl/opencl_api.h"
#include "gpu/opencl/opencl_backend.h"

#include <QLocale>

#include <QRegularExpression>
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
    ClTexture(const cl::Context& context, cl::CommandQueue commands, const TextureFormat& format)
        : queue(std::move(commands)), extent(extentOf(format.size)),
          image(context, CL_MEM_READ_WRITE, imageFormatOf(format), extent[0], extent[1])
    {
    }

    void copyFrom(const Buffer& source) override
    {
        checked([&] { queue.enqueueCopyBufferToImage(memoryOf(source), image, 0, {}, extent); });
    }

    void copyTo(Buffer& target) const override
    {
        checked([&] { queue.enqueueCopyImageToBuffer(image, memoryOf(target), {}, extent, 0); });
    }

    cl::CommandQueue queue;
    Extent extent;
    cl::Image2D image;
};

class ClSharedTexture final : public SharedTexture {
public:
    ClSharedTexture(const cl::Context& context, cl::CommandQueue queue, unsigned glTexture)
        : queue_(std::move(queue)), image_(context, CL_MEM_WRITE_ONLY, glTexture2d, 0, glTexture)
    {
    }

    void copyFrom(const Buffer& source, QSize size) override
    {
        checked([&] {
            const std::vector<cl::Memory> objects = {image_};
            queue_.enqueueAcquireGLObjects(&objects);
            queue_.enqueueCopyBufferToImage(memoryOf(source), image_, 0, {}, extentOf(size));
            queue_.enqueueReleaseGLObjects(&objects);
            queue_.finish();
        });
    }

private:
    static constexpr cl_GLenum glTexture2d = 0x0DE1;

    cl::CommandQueue queue_;
    cl::ImageGL image_;
};

struct ClEvent final : Event {
    double millisecondsSince(const Event& earlier) const override
    {
        return checked([&] {
            event.wait();
            const cl_ulong start =
                static_cast<const ClEvent&>(earlier).event.getProfilingInfo<CL_PROFILING_COMMAND_END>();
            return double(qint64(event.getProfilingInfo<CL_PROFILING_COMMAND_END>() - start)) / 1e6;
        });
    }

    cl::Event event;
};

class ClProgram final : public Program {
public:
    ClProgram(cl::CommandQueue queue, const cl::Program& program, const QStringList& symbols)
        : queue_(std::move(queue))
    {
        for (const QString& symbol : symbols)
            kernels_.emplace_back(program, symbol.toUtf8().constData());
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
            queue_.enqueueNDRangeKernel(
                kernels_[kernel], cl::NullRange,
                isFlat ? cl::NDRange(items[0], items[1]) : cl::NDRange(items[0], items[1], items[2]),
                isFlat ? cl::NDRange(group[0], group[1]) : cl::NDRange(group[0], group[1], 1));
        });
    }

    KernelFacts facts(int kernel) const override
    {
        return checked([&] {
            const cl::Device device = queue_.getInfo<CL_QUEUE_DEVICE>();
            const cl::Kernel& own = kernels_[kernel];
            return KernelFacts{.largestGroup = int(own.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device)),
                               .localBytes = int(own.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(device))};
        });
    }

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
                kept = cl::Sampler(queue_.getInfo<CL_QUEUE_CONTEXT>(), sampler->normalized,
                                   modes[size_t(sampler->address)],
                                   sampler->linear ? CL_FILTER_LINEAR : CL_FILTER_NEAREST);
            kernel.setArg(index, kept);
        } else {
            kernel.setArg(index, cl::Local(std::get<LocalMemory>(argument).size));
        }
    }

    cl::CommandQueue queue_;
    std::vector<cl::Kernel> kernels_;
    /// PoCL does not hold on to the samplers of a launch that is still queued.
    std::map<std::tuple<bool, bool, Sampler::Address>, cl::Sampler> samplers_;
};

class ClDevice final : public Device, private Compiler {
public:
    ClDevice(DeviceInfo info, Sharing sharing)
        : info_(std::move(info)), device_(allDevices().at(info_.index)),
          context_(sharing == Sharing::None ? cl::Context(device_) : contextSharingGl(device_)),
          queue_(context_, device_, CL_QUEUE_PROFILING_ENABLE)
    {
        // Without it OpenCL's division and square root are looser than CUDA's.
        if ((device_.getInfo<CL_DEVICE_SINGLE_FP_CONFIG>() & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0)
            options_ += " -cl-fp32-correctly-rounded-divide-sqrt";
    }

    ~ClDevice() override { clFinish(queue_()); }

    const DeviceInfo& info() const override { return info_; }
    Compiler& compiler() override { return *this; }

    std::unique_ptr<Program> load(const Binary& binary) override
    {
        return checked([&] {
            const cl::Program program(context_, {device_}, {{binary.code.begin(), binary.code.end()}});
            program.build(options_.c_str());
            return std::make_unique<ClProgram>(queue_, program, binary.symbols);
        });
    }

    std::unique_ptr<Buffer> allocate(size_t size) override
    {
        if (size > info_.largestAllocation) {
            throw DeviceError(Tr::tr("%1 cannot hold %2 in one piece; its limit is %3.")
                                  .arg(info_.name, QLocale().formattedDataSize(qint64(size)),
                                       QLocale().formattedDataSize(qint64(info_.largestAllocation))));
        }
        return checked([&] { return std::make_unique<ClBuffer>(context_, size); });
    }

    std::unique_ptr<Texture> createTexture(const TextureFormat& format) override
    {
        return checked([&] {
            const size_t widest = device_.getInfo<CL_DEVICE_IMAGE2D_MAX_WIDTH>();
            const size_t highest = device_.getInfo<CL_DEVICE_IMAGE2D_MAX_HEIGHT>();
            if (size_t(format.size.width()) > widest || size_t(format.size.height()) > highest) {
                throw DeviceError(Tr::tr("An image2d_t on %1 is at most %2x%3 pixels.")
                                      .arg(info_.name, QString::number(widest), QString::number(highest)));
            }
            return std::make_unique<ClTexture>(context_, queue_, format);
        });
    }

    void write(Buffer& target, size_t offset, std::span<const std::byte> bytes) override
    {
        checked(
            [&] { queue_.enqueueWriteBuffer(memoryOf(target), true, offset, bytes.size(), bytes.data()); });
    }

    void read(const Buffer& source, size_t offset, std::span<std::byte> bytes) override
    {
        checked(
            [&] { queue_.enqueueReadBuffer(memoryOf(source), true, offset, bytes.size(), bytes.data()); });
    }

    void copy(const Buffer& source, Buffer& target, size_t size) override
    {
        checked([&] { queue_.enqueueCopyBuffer(memoryOf(source), memoryOf(target), 0, 0, size); });
    }

    void fill(Buffer& target, size_t offset, size_t size, quint8 value) override
    {
        checked([&] { queue_.enqueueFillBuffer(memoryOf(target), cl_uchar(value), offset, size); });
    }

    std::unique_ptr<Event> mark() override
    {
        auto marked = std::make_unique<ClEvent>();
        checked([&] { queue_.enqueueMarkerWithWaitList(nullptr, &marked->event); });
        return marked;
    }

    void finish() override
    {
        checked([&] { queue_.finish(); });
    }

    QByteArray exportBuffer(const Buffer&) override { throw cannotShareWithProcesses(); }
    std::unique_ptr<Buffer> importBuffer(const QByteArray&, size_t) override
    {
        throw cannotShareWithProcesses();
    }

    std::unique_ptr<SharedTexture> share(unsigned glTexture) override
    {
        return checked([&] { return std::make_unique<ClSharedTexture>(context_, queue_, glTexture); });
    }

private:
    static DeviceError cannotShareWithProcesses()
    {
        return DeviceError(Tr::tr("OpenCL cannot share device memory between processes."));
    }

    EmittedSource prepare(const ProgramSource& source) const override
    {
        if (source.language == Language::CudaCpp)
            throw SourceError({}, Tr::tr("A .cu file runs on CUDA only, and the backend is OpenCL."));
        return emitSource(source.tokens);
    }

    /// Kernels written for devices without doubles say `colour * 0.5` or `clamp(x, 0.0, 1.0)`, which the
    /// others refuse. They get a second try with the constants that their authors had.
    Compilation compile(const QString& text, const QStringList& kernels) override
    {
        static const QRegularExpression mixedTypes("greater rank|is ambiguous");
        static const QRegularExpression doubles(R"(\bdouble\d*\b)");
        Compilation asWritten = compileWith(options_, text, kernels);
        if (asWritten.binary || !asWritten.log.contains(mixedTypes) || text.contains(doubles))
            return asWritten;
        return compileWith(options_ + " -cl-single-precision-constant", text, kernels);
    }

    Compilation compileWith(const std::string& options, const QString& text, const QStringList& kernels)
    {
        return checked([&] {
            const cl::Program program(context_, text.toStdString());
            const cl_int status = clBuildProgram(program(), 1, &device_(), options.c_str(), nullptr, nullptr);
            Compilation result;
            result.log = QString::fromUtf8(program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(device_).c_str());
            if (status != CL_SUCCESS && result.log.trimmed().isEmpty())
                throw cl::Error(status, "clBuildProgram");
            if (status != CL_SUCCESS)
                return result;
            const std::vector<unsigned char> code = program.getInfo<CL_PROGRAM_BINARIES>().at(0);
            result.binary = {QByteArray(reinterpret_cast<const char*>(code.data()), qsizetype(code.size())),
                             kernels};
            if (result.binary->code.startsWith("//"))
                result.assembly = QString::fromUtf8(result.binary->code.constData());
            return result;
        });
    }

    QString identity() const override
    {
        const std::string version = checked([&] {
            return cl::Platform(device_.getInfo<CL_DEVICE_PLATFORM>()).getInfo<CL_PLATFORM_VERSION>();
        });
        return QStringList{"opencl", info_.name, info_.driver, version.c_str(), options_.c_str()}.join('\n');
    }

    DeviceInfo info_;
    cl::Device device_;
    cl::Context context_;
    cl::CommandQueue queue_;
    std::string options_ = "-cl-std=CL1.2";
};

} // namespace

std::unique_ptr<Device> openDevice(const DeviceInfo& info, Sharing sharing)
{
    return checked([&] { return std::make_unique<ClDevice>(info, sharing); });
}

} // namespace lw::opencl
