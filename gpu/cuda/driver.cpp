#include "gpu/cuda/driver.h"

#include "gpu/cuda/cuda_backend.h"
#include "gpu/cuda/nvrtc_library.h"

#include <QLibrary>

#include <array>

namespace lw::cuda {
namespace {

QString describe(const Driver& api, CUresult result)
{
    const char* name = "CUDA_ERROR_UNKNOWN";
    const char* text = "";
    api.cuGetErrorName(result, &name);
    api.cuGetErrorString(result, &text);
    return Tr::tr("CUDA reports: %1 (%2).").arg(text, name);
}

Driver loadDriver()
{
    QLibrary library("cuda", 1);
    if (!library.load())
        throw DeviceError(Tr::tr("No NVIDIA driver is installed (libcuda.so.1 was not found)."));

    Driver api;
    const auto resolve = [&]<typename Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(library.resolve(name));
        if (!function)
            throw DeviceError(Tr::tr("The NVIDIA driver is too old, or only a stub: it lacks %1.").arg(name));
    };
    // QT_STRINGIFY expands the header's macros, which add the version to a name.
#define LW_RESOLVE(name) resolve(api.name, QT_STRINGIFY(name));
    LW_CUDA_DRIVER_FUNCTIONS(LW_RESOLVE)
    LW_RESOLVE(cuEventElapsedTime)
    LW_RESOLVE(cuGraphicsGLRegisterImage)
#undef LW_RESOLVE

    if (const CUresult result = api.cuInit(0); result != CUDA_SUCCESS)
        throw DeviceError(describe(api, result));
    api.cuDriverGetVersion(&api.version);
    return api;
}

} // namespace

const Driver& driver()
{
    static const Driver api = loadDriver();
    return api;
}

void check(CUresult result)
{
    if (result != CUDA_SUCCESS)
        throw DeviceError(describe(driver(), result));
}

int attributeOf(CUdevice device, CUdevice_attribute attribute)
{
    int value = 0;
    check(driver().cuDeviceGetAttribute(&value, attribute, device));
    return value;
}

int architectureOf(CUdevice device)
{
    return 10 * attributeOf(device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) +
           attributeOf(device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
}

std::vector<DeviceInfo> listDevices()
{
    const Driver& api = driver();
    int count = 0;
    check(api.cuDeviceGetCount(&count));

    std::vector<DeviceInfo> devices;
    QString problem = Tr::tr("The NVIDIA driver found no card.");
    for (int index = 0; index < count; ++index) {
        CUdevice device = 0;
        std::array<char, 256> name = {};
        size_t memory = 0;
        check(api.cuDeviceGet(&device, index));
        check(api.cuDeviceGetName(name.data(), name.size(), device));
        check(api.cuDeviceTotalMem(&memory, device));
        try {
            findNvrtc(architectureOf(device), api.version);
        } catch (const Error& error) {
            problem = error.message();
            continue;
        }
        devices.push_back(
            {.backend = Backend::Cuda,
             .index = index,
             .name = name.data(),
             .driver = QString("CUDA %1.%2").arg(api.version / 1000).arg(api.version % 1000 / 10),
             .isGpu = true,
             .memory = memory,
             .largestAllocation = memory,
             .localMemory =
                 quint64(attributeOf(device, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN)),
             .largestGroup = attributeOf(device, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK),
             .largestTexture = {attributeOf(device, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH),
                                attributeOf(device, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT)}});
    }
    if (devices.empty())
        throw DeviceError(problem);
    return devices;
}

} // namespace lw::cuda
