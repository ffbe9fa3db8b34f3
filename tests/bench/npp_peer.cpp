#include "tests/bench/npp_peer.h"

#include "gpu/base/median.h"
#include "gpu/cuda/cuda_memory.h"

#include <QLibrary>

#include <cmath>
#include <cstring>
#include <numeric>

namespace lw {
namespace {

// NPP is loaded at run time, so that the benchmark builds without it. These follow its binary interface.
struct NppPair {
    int x;
    int y;
};

struct NppContext {
    CUstream stream;
    int device;
    int multiprocessors;
    int threadsPerMultiprocessor;
    int threadsPerBlock;
    size_t sharedBytesPerBlock;
    int major;
    int minor;
    unsigned streamFlags;
    int reserved;
};

/// The arguments' own types give the function's.
template <typename... Arguments>
void callNpp(const char* name, Arguments... arguments)
{
    QFunctionPointer found = nullptr;
    for (const char* folder : {"", "/usr/local/cuda/lib64/"}) {
        for (const int version : {13, 12})
            found = found ? found : QLibrary::resolve(QString(folder) + "libnppif", version, name);
    }
    if (!found)
        throw Error("NPP (libnppif) is not installed.");
    if (const int status = reinterpret_cast<int (*)(Arguments...)>(found)(arguments...); status != 0)
        throw Error(QString("%1 failed with %2.").arg(name).arg(status));
}

NppContext nppContextOf(int deviceIndex)
{
    CUdevice device = 0;
    cuda::check(cuda::driver().cuDeviceGet(&device, deviceIndex));
    const auto attribute = [&](CUdevice_attribute which) { return cuda::attributeOf(device, which); };
    return {.device = deviceIndex,
            .multiprocessors = attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT),
            .threadsPerMultiprocessor = attribute(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR),
            .threadsPerBlock = attribute(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK),
            .sharedBytesPerBlock = size_t(attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK)),
            .major = attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR),
            .minor = attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)};
}

std::vector<float> gaussianWeights(double sigma)
{
    const int radius = int(std::lround(3 * sigma));
    std::vector<float> weights;
    for (int offset = -radius; offset <= radius; ++offset)
        weights.push_back(float(std::exp(-offset * offset / (2 * sigma * sigma))));
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (float& weight : weights)
        weight = float(weight / sum);
    return weights;
}

/// Copies the channels that both have.
void repack(const std::byte* from, size_t fromChannels, std::byte* to, size_t toChannels, size_t count)
{
    if (fromChannels == toChannels) {
        std::memcpy(to, from, count * toChannels);
        return;
    }
    for (size_t index = 0; index < count; ++index)
        std::memcpy(to + index * toChannels, from + index * fromChannels, 3);
}

} // namespace

PeerResult runNpp(const QString& preset, int amount, const HostImage& image, int deviceIndex, int runs)
{
    using cuda::check;
    using cuda::CudaBuffer;
    constexpr int repeatEdge = 2;
    const cuda::Driver& driver = cuda::driver();
    const NppContext context = nppContextOf(deviceIndex);
    const NppPair size = {image.format.size.width(), image.format.size.height()};
    const NppPair mask = {2 * amount + 1, 2 * amount + 1};
    const NppPair centre = {amount, amount};

    // Its bilateral filter takes three channels.
    const size_t channels = preset == "bilateral" ? 3 : 4;
    const int step = int(channels) * size.x;
    const HostImage packed = HostImage::allocate(image.format);
    const std::span<std::byte> pixels = packed.bytes().first(pixelCount(image.format.size) * channels);
    repack(image.bytes().data(), 4, pixels.data(), channels, pixelCount(image.format.size));
    quint32 scratchBytes = 0;
    if (preset == "median")
        callNpp("nppiFilterMedianBorderGetBufferSize_8u_C4R_Ctx", size, mask, &scratchBytes, repeatEdge,
                context);
    const std::vector<float> weights = gaussianWeights(amount);
    const std::array<CudaBuffer, 4> buffers = {CudaBuffer(pixels.size()), CudaBuffer(pixels.size()),
                                               CudaBuffer(std::max<size_t>(pixels.size(), scratchBytes)),
                                               CudaBuffer(weights.size() * sizeof(float))};
    const CUdeviceptr source = CudaBuffer::addressOf(buffers[0]);
    const CUdeviceptr target = CudaBuffer::addressOf(buffers[1]);
    const CUdeviceptr scratch = CudaBuffer::addressOf(buffers[2]);
    const CUdeviceptr table = CudaBuffer::addressOf(buffers[3]);
    check(driver.cuMemcpyHtoDAsync(source, pixels.data(), pixels.size(), nullptr));
    check(driver.cuMemcpyHtoDAsync(table, weights.data(), buffers[3].size, nullptr));

    const auto filter = [&](const char* name, CUdeviceptr from, CUdeviceptr to, auto... own) {
        callNpp(name, from, step, size, NppPair{}, to, step, size, own..., repeatEdge, context);
    };
    std::vector<CUevent> marks(runs + 1);
    for (CUevent& mark : marks) {
        if (const int taps = int(weights.size()); preset == "gaussian") {
            filter("nppiFilterRowBorder32f_8u_C4R_Ctx", source, scratch, table, taps, taps / 2);
            filter("nppiFilterColumnBorder32f_8u_C4R_Ctx", scratch, target, table, taps, taps / 2);
        } else if (preset == "median") {
            filter("nppiFilterMedianBorder_8u_C4R_Ctx", source, target, mask, centre, scratch);
        } else if (preset == "bilateral") {
            filter("nppiFilterBilateralGaussBorder_8u_C3R_Ctx", source, target, amount, 1, 30.0F * 30,
                   3.0F * 3);
        } else {
            filter(preset == "box" ? "nppiFilterBoxBorder_8u_C4R_Ctx" : "nppiFilterMaxBorder_8u_C4R_Ctx",
                   source, target, mask, centre);
        }
        check(driver.cuEventCreate(&mark, CU_EVENT_DEFAULT));
        check(driver.cuEventRecord(mark, nullptr));
    }
    check(driver.cuMemcpyDtoHAsync(pixels.data(), target, pixels.size(), nullptr));
    check(driver.cuStreamSynchronize(nullptr));
    const HostImage result = HostImage::allocate(image.format);
    std::memcpy(result.bytes().data(), image.bytes().data(), image.bytes().size());
    repack(pixels.data(), channels, result.bytes().data(), 4, pixelCount(image.format.size));

    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        float milliseconds = 0;
        check(driver.cuEventElapsedTime(&milliseconds, marks[run], marks[run + 1]));
        times.push_back(milliseconds);
    }
    std::ranges::for_each(marks, driver.cuEventDestroy);
    return {medianOf(times), result};
}

} // namespace lw
