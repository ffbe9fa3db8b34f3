#include "tests/bench/npp_peer.h"

#include "gpu/base/median.h"
#include "gpu/cuda/cuda_memory.h"

#include <QLibrary>

#include <cmath>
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

using NppFilter = int (*)(CUdeviceptr source, int sourceStep, NppPair sourceSize, NppPair offset,
                          CUdeviceptr target, int targetStep, NppPair size, CUdeviceptr weights, int taps,
                          int anchor, int border, NppContext);

NppFilter findNppFilter(const char* name)
{
    for (const char* folder : {"", "/usr/local/cuda/lib64/"}) {
        for (const int version : {13, 12}) {
            if (const QFunctionPointer found = QLibrary::resolve(QString(folder) + "libnppif", version, name))
                return reinterpret_cast<NppFilter>(found);
        }
    }
    throw Error("NPP (libnppif) is not installed.");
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

} // namespace

PeerResult nppGaussian(const HostImage& image, double sigma, int deviceIndex, int runs)
{
    using cuda::check;
    using cuda::CudaBuffer;
    const cuda::Driver& driver = cuda::driver();
    const NppFilter rows = findNppFilter("nppiFilterRowBorder32f_8u_C4R_Ctx");
    const NppFilter columns = findNppFilter("nppiFilterColumnBorder32f_8u_C4R_Ctx");
    const NppContext context = nppContextOf(deviceIndex);

    const std::vector<float> weights = gaussianWeights(sigma);
    const size_t bytes = image.format.byteCount();
    const CudaBuffer source(bytes);
    const CudaBuffer between(bytes);
    const CudaBuffer target(bytes);
    const CudaBuffer table(weights.size() * sizeof(float));
    check(driver.cuMemcpyHtoDAsync(CudaBuffer::addressOf(source), image.pixels->bytes().data(), bytes,
                                   nullptr));
    check(driver.cuMemcpyHtoDAsync(CudaBuffer::addressOf(table), weights.data(), table.size, nullptr));

    const auto filter = [&](NppFilter pass, const Buffer& from, const Buffer& to) {
        constexpr int repeatEdge = 2;
        const NppPair size = {image.format.size.width(), image.format.size.height()};
        const int taps = int(weights.size());
        const int status =
            pass(CudaBuffer::addressOf(from), 4 * size.x, size, {}, CudaBuffer::addressOf(to), 4 * size.x,
                 size, CudaBuffer::addressOf(table), taps, taps / 2, repeatEdge, context);
        if (status != 0)
            throw Error(QString("NPP failed with %1.").arg(status));
    };
    std::vector<CUevent> marks(runs + 1);
    for (CUevent& mark : marks) {
        filter(rows, source, between);
        filter(columns, between, target);
        check(driver.cuEventCreate(&mark, CU_EVENT_DEFAULT));
        check(driver.cuEventRecord(mark, nullptr));
    }
    const HostImage result = HostImage::allocate(image.format);
    check(driver.cuMemcpyDtoHAsync(result.pixels->bytes().data(), CudaBuffer::addressOf(target), bytes,
                                   nullptr));
    check(driver.cuStreamSynchronize(nullptr));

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
