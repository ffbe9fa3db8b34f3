#include "gpu/opencl/opencl_api.h"
#include "gpu/opencl/opencl_backend.h"

#include <QVersionNumber>

namespace lw::opencl {
namespace {

QString fromDriver(const std::string& text)
{
    return QString::fromUtf8(text.c_str()).simplified();
}

/// For what only some drivers tell.
template <typename Value>
std::optional<Value> optionalInfo(const cl::Device& device, cl_device_info which)
{
    Value value = {};
    const cl_int status = clGetDeviceInfo(device(), which, sizeof value, &value, nullptr);
    return status == CL_SUCCESS ? std::optional(value) : std::nullopt;
}

QString pciAddressOfDevice(const cl::Device& device)
{
    if (const auto place = optionalInfo<cl_device_pci_bus_info_khr>(device, CL_DEVICE_PCI_BUS_INFO_KHR))
        return pciAddressOf(int(place->pci_domain), int(place->pci_bus), int(place->pci_device),
                            int(place->pci_function));
    // ROCm's own answer, whose last three bytes are those numbers. Not all headers have it.
    constexpr cl_device_info topologyOfAmd = 0x4037;
    const auto bytes = optionalInfo<std::array<quint8, 24>>(device, topologyOfAmd);
    return bytes ? pciAddressOf(0, (*bytes)[21], (*bytes)[22], (*bytes)[23]) : QString();
}

DeviceInfo infoOfDevice(const cl::Device& device, int index)
{
    const cl::Platform platform(device.getInfo<CL_DEVICE_PLATFORM>());
    const bool isGpu = (device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_GPU) != 0;
    const QString address = pciAddressOfDevice(device);
    // Other makers' drivers reset a GPU that is busy for long, whether or not it has a display.
    const bool hasTimeLimit = optionalInfo<cl_bool>(device, CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV) != CL_FALSE;
    const auto number = [&](cl_device_info which) {
        return int(optionalInfo<cl_uint>(device, which).value_or(0));
    };
    const int architecture =
        10 * number(CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV) + number(CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV);
    return {.backend = Backend::OpenCl,
            .index = index,
            .name = fromDriver(device.getInfo<CL_DEVICE_NAME>()),
            .driver = fromDriver(platform.getInfo<CL_PLATFORM_NAME>()) + ' ' +
                      fromDriver(device.getInfo<CL_DRIVER_VERSION>()),
            .vendor = vendorOf(device.getInfo<CL_DEVICE_VENDOR_ID>()),
            .pciAddress = address,
            .isGpu = isGpu,
            .isIntegrated = optionalInfo<cl_bool>(device, CL_DEVICE_HOST_UNIFIED_MEMORY) == CL_TRUE,
            .hasWatchdog = isGpu && (hasTimeLimit || hasConnectedDisplay(address)),
            .computeUnits = int(device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>()),
            .architecture = architecture,
            .megahertz = architecture > 0 ? number(CL_DEVICE_MAX_CLOCK_FREQUENCY) : 0,
            .memory = device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>(),
            .largestAllocation = device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(),
            .localMemory = device.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>(),
            .largestGroup = int(device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>()),
            .largestTexture = {int(device.getInfo<CL_DEVICE_IMAGE2D_MAX_WIDTH>()),
                               int(device.getInfo<CL_DEVICE_IMAGE2D_MAX_HEIGHT>())},
            .hasOutOfOrderQueue =
                (device.getInfo<CL_DEVICE_QUEUE_PROPERTIES>() & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0};
}

void addDevice(BackendStatus& status, const cl::Device& device, int index)
{
    const DeviceInfo info = infoOfDevice(device, index);
    // It is spelt "OpenCL 1.2 MAKER'S WORDS".
    const QVersionNumber version =
        QVersionNumber::fromString(fromDriver(device.getInfo<CL_DEVICE_VERSION>()).section(' ', 1));
    if (version < QVersionNumber(1, 2)) {
        status.unusable.push_back({info, Tr::tr("Its driver, %1, has OpenCL %2, and Lampwork needs 1.2.")
                                             .arg(info.driver, version.toString())});
    } else if (device.getInfo<CL_DEVICE_COMPILER_AVAILABLE>() == CL_FALSE) {
        status.unusable.push_back({info, Tr::tr("Its driver, %1, has no compiler.").arg(info.driver)});
    } else {
        status.devices.push_back(info);
    }
}

} // namespace

BackendStatus listDevices()
{
    BackendStatus status{Backend::OpenCl};
    const std::vector<cl::Device> devices = allDevices();
    for (int index = 0; index < int(devices.size()); ++index) {
        try {
            addDevice(status, devices[index], index);
        } catch (const cl::Error& error) {
            // One driver that cannot describe its device must not hide the others.
            status.unusable.push_back(
                {{.index = index, .name = Tr::tr("Device %1").arg(index + 1)}, describe(error)});
        }
    }
    return status;
}

} // namespace lw::opencl
