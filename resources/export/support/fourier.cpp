// Fourier transforms through VkFFT, which compiles kernels for each size when it first meets it.
#include "device.h"

#define CL_TARGET_OPENCL_VERSION 120
#include <vkFFT.h>

namespace filters {
namespace {

void check(VkFFTResult result)
{
    require(result == VKFFT_SUCCESS, "VkFFT failed with error " + std::to_string(result) + ".");
}

/// VkFFT keeps pointers to these members.
class Transform {
public:
    Transform([[maybe_unused]] void* queue, const Buffer& planes, Size size, int count)
        : memory_(static_cast<Memory>(planes.memory.get())),
          bytes_(std::uint64_t(size.width) * size.height * count * 2 * sizeof(float))
    {
        VkFFTConfiguration configuration = {};
#if VKFFT_BACKEND == 3
        queue_ = static_cast<cl_command_queue>(queue);
        require(clGetCommandQueueInfo(queue_, CL_QUEUE_DEVICE, sizeof device_, &device_, nullptr) == CL_SUCCESS &&
                clGetCommandQueueInfo(queue_, CL_QUEUE_CONTEXT, sizeof context_, &context_, nullptr) == CL_SUCCESS,
                "OpenCL does not know the queue.");
        configuration.context = &context_;
        launch_.commandQueue = &queue_;
#else
        require(cuCtxGetDevice(&device_) == CUDA_SUCCESS, "CUDA has no current device.");
#endif
        const bool isLine = size.width == 1 || size.height == 1;
        configuration.FFTdim = isLine ? 1 : 2;
        configuration.size[0] = isLine ? size.width * size.height : size.width;
        configuration.size[1] = isLine ? 1 : size.height;
        configuration.numberBatches = count;
        configuration.device = &device_;
        configuration.buffer = launch_.buffer = &memory_;
        configuration.bufferSize = &bytes_;
        configuration.makeForwardPlanOnly = 1;
        configuration.useLUT = 1;
        // As in Lampwork, whoever made the device.
        configuration.registerBoost = 1;
        configuration.coalescedMemory = 64;
        check(initializeVkFFT(&application_, configuration));
    }
    Transform(const Transform&) = delete;
    ~Transform()
    {
        deleteVkFFT(&application_);
    }

    void run(const Buffer& planes)
    {
        memory_ = static_cast<Memory>(planes.memory.get());
        check(VkFFTAppend(&application_, -1, &launch_));
    }

private:
#if VKFFT_BACKEND == 3
    using Memory = cl_mem;
    cl_device_id device_ = nullptr;
    cl_context context_ = nullptr;
    cl_command_queue queue_ = nullptr;
#else
    using Memory = void*;
    CUdevice device_ = 0;
#endif
    Memory memory_;
    std::uint64_t bytes_;
    VkFFTApplication application_ = {};
    VkFFTLaunchParams launch_ = {};
};

} // namespace

void Device::transform(const Buffer& planes, Size size, int count)
{
    if (size.width == 1 && size.height == 1)
        return;
    std::shared_ptr<void>& kept = transforms_[{size.width, size.height, count}];
    if (!kept)
        kept = std::make_shared<Transform>(queue(), planes, size, count);
    static_cast<Transform*>(kept.get())->run(planes);
}

} // namespace filters
