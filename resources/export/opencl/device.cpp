// A Device through OpenCL 1.2, on one queue.
#include "device.h"

#define CL_TARGET_OPENCL_VERSION 120
#ifdef __APPLE__
#include <OpenCL/cl.h>
#else
#include <CL/cl.h>
#endif

#include <map>

namespace filters {
namespace {

void check(cl_int status, const std::string& doing)
{
    if (status != CL_SUCCESS)
        throw std::runtime_error("OpenCL failed to " + doing + ", with error " + std::to_string(status) +
                                 ".");
}

template <typename Handle>
using Owned = std::shared_ptr<std::remove_pointer_t<Handle>>;

/// Calls one of OpenCL's clCreate functions, and gives an owner of what it made.
template <typename Create, typename Release, typename... Values>
auto owned(const std::string& doing, Create create, Release release, Values... values)
{
    cl_int status = CL_SUCCESS;
    auto handle = create(values..., &status);
    check(status, doing);
    return Owned<decltype(handle)>(handle, release);
}

cl_mem memoryOf(const std::shared_ptr<void>& memory)
{
    return static_cast<cl_mem>(memory.get());
}

std::vector<cl_device_id> allDevices()
{
    constexpr cl_uint most = 64;
    cl_platform_id platforms[most];
    cl_uint platformCount = 0;
    clGetPlatformIDs(most, platforms, &platformCount);
    std::vector<cl_device_id> all;
    for (const cl_device_type type : {CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_ACCELERATOR, CL_DEVICE_TYPE_CPU}) {
        for (cl_uint index = 0; index < platformCount && index < most; ++index) {
            cl_device_id devices[most];
            cl_uint count = 0;
            if (clGetDeviceIDs(platforms[index], type, most, devices, &count) == CL_SUCCESS)
                all.insert(all.end(), devices, devices + (count < most ? count : most));
        }
    }
    return all;
}

} // namespace

struct Device::State {
    template <typename T>
    T info(cl_device_info which) const
    {
        T value{};
        clGetDeviceInfo(device, which, sizeof value, &value, nullptr);
        return value;
    }

    /// Intel's CPU runtime and Mesa's llvmpipe pass some arguments wrongly to a function that is not inlined.
    bool breaksCalls() const
    {
        char name[256] = {};
        clGetPlatformInfo(info<cl_platform_id>(CL_DEVICE_PLATFORM), CL_PLATFORM_NAME, sizeof name - 1, name,
                          nullptr);
        const std::string platform = name;
        return platform == "rusticl" || (platform.rfind("Intel", 0) == 0 &&
                                         (info<cl_device_type>(CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU));
    }

    Owned<cl_program> compile(const char* source) const
    {
        const std::string inlined =
            "#pragma clang attribute push(__attribute__((always_inline)), apply_to = function)\n#line 1\n" +
            std::string(source) + "\n#pragma clang attribute pop\n";
        if (breaksCalls())
            source = inlined.c_str();
        // Without it division and square root may be off by a few bits.
        const bool dividesExactly =
            info<cl_device_fp_config>(CL_DEVICE_SINGLE_FP_CONFIG) & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
        const std::string options = dividesExactly ? "-cl-fp32-correctly-rounded-divide-sqrt" : "";
        std::string log;
        // The second try is for kernels that multiply a float4 by 0.5, as on devices without doubles.
        for (const std::string& each : {options, options + " -cl-single-precision-constant"}) {
            const auto program = owned("load a program", clCreateProgramWithSource, clReleaseProgram,
                                       context.get(), 1, &source, nullptr);
            if (clBuildProgram(program.get(), 1, &device, each.c_str(), nullptr, nullptr) == CL_SUCCESS)
                return program;
            std::size_t size = 0;
            clGetProgramBuildInfo(program.get(), device, CL_PROGRAM_BUILD_LOG, 0, nullptr, &size);
            log.resize(size);
            clGetProgramBuildInfo(program.get(), device, CL_PROGRAM_BUILD_LOG, size, log.data(), nullptr);
        }
        throw std::runtime_error("A kernel does not compile:\n" + log);
    }

    cl_device_id device = nullptr;
    Owned<cl_context> context;
    Owned<cl_command_queue> queue;
    std::map<const Program*, Owned<cl_program>> programs;
    std::map<int, Owned<cl_sampler>> samplers;
};

Device::Device(int index) : state_(std::make_unique<State>())
{
    const std::vector<cl_device_id> devices = allDevices();
    require(std::size_t(index) < devices.size(), "OpenCL has no device " + std::to_string(index) + ".");
    State& state = *state_;
    state.device = devices[index];
    state.context = owned("open a device", clCreateContext, clReleaseContext, nullptr, 1, &state.device,
                          nullptr, nullptr);
    state.queue = owned("create a queue", clCreateCommandQueue, clReleaseCommandQueue, state.context.get(),
                        state.device, 0);
}

Device::~Device()
{
    clFinish(state_->queue.get());
}

std::string Device::name() const
{
    return state_->info<std::array<char, 1024>>(CL_DEVICE_NAME).data();
}

bool Device::isGpu() const
{
    return state_->info<cl_device_type>(CL_DEVICE_TYPE) & CL_DEVICE_TYPE_GPU;
}

void* Device::queue() const
{
    return state_->queue.get();
}

Buffer Device::allocate(std::size_t size)
{
    size = inWholeVectors(size);
    return {owned("allocate " + std::to_string(size) + " bytes", clCreateBuffer, clReleaseMemObject,
                  state_->context.get(), CL_MEM_READ_WRITE, size, nullptr),
            size};
}

void Device::clear(const Buffer& buffer, std::size_t offset, std::size_t size, unsigned char byte)
{
    size = std::min(size, buffer.size - offset);
    check(clEnqueueFillBuffer(state_->queue.get(), memoryOf(buffer.memory), &byte, 1, offset, size, 0,
                              nullptr, nullptr),
          "clear a buffer");
}

void Device::write(const Buffer& buffer, const void* bytes, std::size_t size)
{
    check(clEnqueueWriteBuffer(state_->queue.get(), memoryOf(buffer.memory), CL_TRUE, 0, size, bytes, 0,
                               nullptr, nullptr),
          "upload");
}

void Device::read(const Buffer& buffer, void* bytes, std::size_t size)
{
    check(clEnqueueReadBuffer(state_->queue.get(), memoryOf(buffer.memory), CL_TRUE, 0, size, bytes, 0,
                              nullptr, nullptr),
          "finish and download");
}

Buffer Device::tail(const Buffer& buffer, std::size_t offset)
{
    const cl_buffer_region region = {offset, buffer.size - offset};
    return {owned("divide a buffer", clCreateSubBuffer, clReleaseMemObject, memoryOf(buffer.memory),
                  CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &region),
            region.size};
}

Texture Device::texture(const TextureFormat& format)
{
    const cl_image_format pixels = {CL_RGBA, cl_channel_type(format.channelType())};
    cl_image_desc shape = {};
    shape.image_type = CL_MEM_OBJECT_IMAGE2D;
    shape.image_width = format.size.width;
    shape.image_height = format.size.height;
    return {format, owned("create an image2d_t", clCreateImage, clReleaseMemObject, state_->context.get(),
                          CL_MEM_READ_WRITE, &pixels, &shape, nullptr)};
}

void Device::copy(const Buffer& from, const Texture& to)
{
    const std::size_t origin[3] = {};
    const std::size_t region[] = {std::size_t(to.format.size.width), std::size_t(to.format.size.height), 1};
    check(clEnqueueCopyBufferToImage(state_->queue.get(), memoryOf(from.memory), memoryOf(to.object), 0,
                                     origin, region, 0, nullptr, nullptr),
          "fill an image2d_t");
}

void Device::copy(const Texture& from, const Buffer& to)
{
    const std::size_t origin[3] = {};
    const std::size_t region[] = {std::size_t(from.format.size.width), std::size_t(from.format.size.height),
                                  1};
    check(clEnqueueCopyImageToBuffer(state_->queue.get(), memoryOf(from.object), memoryOf(to.memory), origin,
                                     region, 0, 0, nullptr, nullptr),
          "read an image2d_t");
}

void Device::add(Arguments& arguments, const LocalMemory& local)
{
    arguments.values.emplace_back();
    arguments.localSizes.push_back(local.size);
}

void Device::add(Arguments& arguments, const Sampler& sampler)
{
    Owned<cl_sampler>& kept =
        state_->samplers[4 * int(sampler.address) + 2 * sampler.normalized + sampler.linear];
    constexpr cl_addressing_mode modes[] = {CL_ADDRESS_NONE, CL_ADDRESS_CLAMP_TO_EDGE, CL_ADDRESS_CLAMP,
                                            CL_ADDRESS_REPEAT, CL_ADDRESS_MIRRORED_REPEAT};
    if (!kept)
        kept = owned("create a sampler", clCreateSampler, clReleaseSampler, state_->context.get(),
                     sampler.normalized, modes[int(sampler.address)],
                     sampler.linear ? CL_FILTER_LINEAR : CL_FILTER_NEAREST);
    add(arguments, kept.get());
}

void Device::add(Arguments& arguments, const Texture& texture)
{
    add(arguments, texture.object.get());
}

void Device::launchWith(const Program& program, const std::string& kernel, const Grid& grid,
                        Arguments& arguments)
{
    Owned<cl_program>& compiled = state_->programs[&program];
    if (!compiled)
        compiled = state_->compile(program.source);
    const auto function =
        owned("find " + kernel, clCreateKernel, clReleaseKernel, compiled.get(), kernel.c_str());
    for (cl_uint index = 0; index < arguments.values.size(); ++index) {
        const std::string& value = arguments.values[index];
        const std::size_t localSize = arguments.localSizes[index];
        check(localSize > 0 ? clSetKernelArg(function.get(), index, localSize, nullptr)
                            : clSetKernelArg(function.get(), index, value.size(), value.data()),
              "set argument " + std::to_string(index) + " of " + kernel);
    }
    const std::size_t group[] = {std::size_t(grid.group.width), std::size_t(grid.group.height), 1};
    const std::size_t items[] = {group[0] * grid.groups.width, group[1] * grid.groups.height,
                                 std::size_t(grid.layers)};
    check(clEnqueueNDRangeKernel(state_->queue.get(), function.get(), grid.layers > 1 ? 3 : 2, nullptr, items,
                                 group, 0, nullptr, nullptr),
          "launch " + kernel);
}

} // namespace filters
