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

DeviceInfo infoOfCard(CUdevice device, int index)
{
    const Driver& api = driver();
    std::array<char, 256> name = {};
    size_t memory = 0;
    check(api.cuDeviceGetName(name.data(), name.size(), device));
    check(api.cuDeviceTotalMem(&memory, device));
    const auto attribute = [&](CUdevice_attribute which) { return attributeOf(device, which); };
    const QString address =
        pciAddressOf(attribute(CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID), attribute(CU_DEVICE_ATTRIBUTE_PCI_BUS_ID),
                     attribute(CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID), 0);
    const bool isIntegrated = attribute(CU_DEVICE_ATTRIBUTE_INTEGRATED) != 0;
    return {.backend = Backend::Cuda,
            .index = index,
            .name = name.data(),
            .driver = QString("CUDA %1.%2").arg(api.version / 1000).arg(api.version % 1000 / 10),
            .vendor = Vendor::Nvidia,
            .pciAddress = address,
            .isGpu = true,
            .isIntegrated = isIntegrated,
            // It is X that sets the time limit, so under Wayland only the connectors tell.
            .hasWatchdog = attribute(CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT) != 0 || isIntegrated ||
                           hasConnectedDisplay(address),
            .computeUnits = attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT),
            .architecture = architectureOf(device),
            .megahertz = attribute(CU_DEVICE_ATTRIBUTE_CLOCK_RATE) / 1000,
            .memory = memory,
            .largestAllocation = memory,
            // A card that offers no more on request may give 0 for that.
            .localMemory =
                quint64(std::max(attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK),
                                 attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN))),
            .largestGroup = attribute(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK),
            .largestTexture = {attribute(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH),
                               attribute(CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT)}};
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

BackendStatus listDevices()
{
    int count = 0;
    check(driver().cuDeviceGetCount(&count));
    if (count == 0)
        throw DeviceError(Tr::tr("The NVIDIA driver found no card."));

    BackendStatus status{Backend::Cuda};
    for (int index = 0; index < count; ++index) {
        CUdevice device = 0;
        check(driver().cuDeviceGet(&device, index));
        DeviceInfo info = infoOfCard(device, index);
        try {
            const Nvrtc nvrtc = findNvrtc(info.architecture, driver().version);
            info.compiler = QString("NVRTC %1.%2").arg(nvrtc.major).arg(nvrtc.minor);
            status.devices.push_back(info);
        } catch (const Error& error) {
            status.unusable.push_back({info, error.message()});
        }
    }
    return status;
}

} // namespace lw::cuda
