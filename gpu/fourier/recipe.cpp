#include "gpu/fourier/recipe.h"

#include "gpu/base/error.h"

#include <QScopeGuard>

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstring>
#include <deque>

/// What VkFFT is given in place of OpenCL. Its device, its context and its queue are all one Recorder.
namespace lw::recording {
namespace {

struct Recorder {
    cl_mem addMemory(size_t bytes, const QByteArray& table = {})
    {
        recipe.memories.push_back({bytes, table});
        return reinterpret_cast<cl_mem>(recipe.memories.size());
    }

    FourierRequest request;
    FourierRecipe recipe;
    /// A program has one kernel, and the handles of both point here.
    std::deque<FourierRecipe::Launch> kernels;
};

Recorder& recorderOf(void* handle)
{
    return *static_cast<Recorder*>(handle);
}

FourierRecipe::Launch& kernelOf(void* handle)
{
    return *static_cast<FourierRecipe::Launch*>(handle);
}

size_t numberOf(cl_mem memory)
{
    return reinterpret_cast<size_t>(memory) - 1;
}

template <typename... Arguments>
cl_int succeed(Arguments...)
{
    return CL_SUCCESS;
}

cl_int getDeviceInfo(cl_device_id device, cl_device_info which, size_t size, void* value, size_t*)
{
    const FourierRequest& request = recorderOf(device).request;
    const auto answer = [&](auto... numbers) {
        const std::array all{numbers...};
        std::memcpy(value, all.data(), std::min(size, sizeof all));
        return CL_SUCCESS;
    };
    const auto group = size_t(request.largestGroup);
    switch (which) {
    case CL_DEVICE_VENDOR_ID:
        return answer(cl_uint(0));
    case CL_DEVICE_MAX_WORK_GROUP_SIZE:
        return answer(group);
    case CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS:
        return answer(cl_uint(3));
    case CL_DEVICE_MAX_WORK_ITEM_SIZES:
        return answer(group, group, size_t(1));
    case CL_DEVICE_LOCAL_MEM_SIZE:
        return answer(cl_ulong(request.localBytes));
    default:
        return CL_INVALID_VALUE;
    }
}

cl_command_queue createCommandQueue(cl_context context, cl_device_id, cl_command_queue_properties, cl_int*)
{
    return reinterpret_cast<cl_command_queue>(context);
}

cl_mem createBuffer(cl_context context, cl_mem_flags, size_t bytes, void* table, cl_int*)
{
    return recorderOf(context).addMemory(
        bytes, table ? QByteArray(static_cast<const char*>(table), qsizetype(bytes)) : QByteArray());
}

cl_int enqueueWriteBuffer(cl_command_queue queue, cl_mem memory, cl_bool, size_t offset, size_t size,
                          const void* bytes, cl_uint, const cl_event*, cl_event*)
{
    FourierRecipe& recipe = recorderOf(queue).recipe;
    const size_t number = numberOf(memory);
    recipe.steps.emplace_back(
        FourierRecipe::Write{number, {static_cast<const char*>(bytes), qsizetype(size)}});
    const bool isScratch = number > 0 && recipe.memories[number].table.isEmpty();
    return isScratch && offset == 0 ? CL_SUCCESS : CL_INVALID_VALUE;
}

cl_program createProgramWithSource(cl_context context, cl_uint, const char** text, const size_t*, cl_int*)
{
    FourierRecipe::Launch& kernel = recorderOf(context).kernels.emplace_back();
    kernel.source = *text;
    return reinterpret_cast<cl_program>(&kernel);
}

cl_kernel createKernel(cl_program program, const char* name, cl_int*)
{
    kernelOf(program).kernel = name;
    return reinterpret_cast<cl_kernel>(program);
}

cl_int setKernelArg(cl_kernel handle, cl_uint index, size_t size, const void* value)
{
    FourierRecipe::Launch& kernel = kernelOf(handle);
    // A value may be as large as a handle, so only the kernel's own head tells them apart.
    const QByteArray head = kernel.source.mid(kernel.source.indexOf(kernel.kernel));
    const bool isMemory = head.left(head.indexOf(')')).split(',').value(index).contains('*');
    kernel.arguments.resize(std::max<size_t>(kernel.arguments.size(), index + 1));
    if (isMemory)
        kernel.arguments[index] = numberOf(*static_cast<const cl_mem*>(value));
    else
        kernel.arguments[index] = QByteArray(static_cast<const char*>(value), qsizetype(size));
    return CL_SUCCESS;
}

cl_int enqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint, const size_t*,
                            const size_t* items, const size_t* group, cl_uint, const cl_event*, cl_event*)
{
    Recorder& recorder = recorderOf(queue);
    if (group[2] != 1 || group[0] * group[1] > size_t(recorder.request.largestGroup))
        return CL_INVALID_WORK_GROUP_SIZE;
    FourierRecipe::Launch launch = kernelOf(kernel);
    launch.group = QSize(int(group[0]), int(group[1]));
    launch.groups = QSize(int(items[0] / group[0]), int(items[1] / group[1]));
    launch.layers = int(items[2]);
    recorder.recipe.steps.emplace_back(std::move(launch));
    return CL_SUCCESS;
}

} // namespace
} // namespace lw::recording

#define clGetDeviceInfo lw::recording::getDeviceInfo
#define clCreateCommandQueue lw::recording::createCommandQueue
#define clCreateBuffer lw::recording::createBuffer
#define clEnqueueWriteBuffer lw::recording::enqueueWriteBuffer
#define clCreateProgramWithSource lw::recording::createProgramWithSource
#define clCreateKernel lw::recording::createKernel
#define clSetKernelArg lw::recording::setKernelArg
#define clEnqueueNDRangeKernel lw::recording::enqueueNDRangeKernel
#define clBuildProgram lw::recording::succeed
#define clFinish lw::recording::succeed
#define clReleaseCommandQueue lw::recording::succeed
#define clReleaseKernel lw::recording::succeed
#define clReleaseMemObject lw::recording::succeed
#define clReleaseProgram lw::recording::succeed
// It would change the locale of every thread while it prints numbers.
#define setlocale(category, name) nullptr
#define VKFFT_BACKEND 3
#include <vkFFT.h>

namespace lw {

FourierRecipe fourierRecipe(const FourierRequest& request)
{
    const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    const auto restore = qScopeGuard([plain, before = uselocale(plain)] {
        uselocale(before);
        freelocale(plain);
    });

    recording::Recorder recorder{request};
    const auto width = uint64_t(request.size.width());
    const auto height = uint64_t(request.size.height());
    uint64_t bytes = width * height * uint64_t(request.planes) * sizeof(cl_float2);
    cl_mem planes = recorder.addMemory(bytes);
    if (width * height == 1)
        return recorder.recipe;

    auto* device = reinterpret_cast<cl_device_id>(&recorder);
    auto* context = reinterpret_cast<cl_context>(&recorder);
    auto* queue = reinterpret_cast<cl_command_queue>(&recorder);
    const bool isLine = width == 1 || height == 1;
    VkFFTConfiguration configuration = {};
    configuration.FFTdim = isLine ? 1 : 2;
    configuration.size[0] = isLine ? width * height : width;
    configuration.size[1] = isLine ? 1 : height;
    configuration.numberBatches = uint64_t(request.planes);
    configuration.device = &device;
    configuration.context = &context;
    configuration.buffer = &planes;
    configuration.bufferSize = &bytes;
    configuration.makeForwardPlanOnly = 1;
    // Otherwise it calls native_sin, whose accuracy is up to the device.
    configuration.useLUT = 1;

    VkFFTApplication application = {};
    VkFFTResult result = initializeVkFFT(&application, configuration);
    if (result == VKFFT_SUCCESS) {
        VkFFTLaunchParams launch = {};
        launch.commandQueue = &queue;
        result = VkFFTAppend(&application, -1, &launch);
        deleteVkFFT(&application);
    }
    if (result != VKFFT_SUCCESS) {
        throw Error(Tr::tr("VkFFT cannot transform %1x%2 pixels on this device: it reports error %3.")
                        .arg(width)
                        .arg(height)
                        .arg(int(result)));
    }
    return recorder.recipe;
}

} // namespace lw
