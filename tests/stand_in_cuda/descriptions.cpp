// What the driver tells of its cards and its errors.

#include "tests/stand_in_cuda/state.h"

#include <cstdio>

namespace lw::stand_in {
namespace {

int busOf(CUdevice device)
{
    return cardAt(device).pciBus > 0 ? cardAt(device).pciBus : device + 1;
}

int attributeOfCard(CUdevice_attribute which, CUdevice device)
{
    const Card& card = cardAt(device);
    const std::map<CUdevice_attribute, int> values = {
        {CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, card.architecture / 10},
        {CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, card.architecture % 10},
        {CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK, card.largestBlock},
        {CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X, card.largestBlock},
        {CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y, card.largestBlock},
        {CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z, 64},
        {CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X, INT32_MAX},
        {CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y, 65535},
        {CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z, 65535},
        {CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK, std::min(card.sharedMemory, 48 << 10)},
        {CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN, card.sharedMemory},
        {CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY, 64 << 10},
        {CU_DEVICE_ATTRIBUTE_WARP_SIZE, 32},
        {CU_DEVICE_ATTRIBUTE_CLOCK_RATE, 1'500'000},
        {CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, card.multiprocessors},
        {CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR, 2 * card.largestBlock},
        {CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH, card.largestTexture},
        {CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT, card.largestTexture},
        {CU_DEVICE_ATTRIBUTE_INTEGRATED, card.isIntegrated},
        {CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT, card.watchdogMilliseconds > 0},
        {CU_DEVICE_ATTRIBUTE_COMPUTE_MODE, CU_COMPUTEMODE_DEFAULT},
        {CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID, 0},
        {CU_DEVICE_ATTRIBUTE_PCI_BUS_ID, busOf(device)},
        {CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID, 0}};
    require(values.contains(which), "the stand-in does not know this attribute");
    return values.at(which);
}

struct ErrorWords {
    const char* name;
    const char* text;
};

CUresult describeError(CUresult result, const char* ErrorWords::*part, const char** words)
{
    // clang-format off
#define LW_ERROR(name, text) {CUDA_ERROR_##name, {"CUDA_ERROR_" #name, text}}
    // clang-format on
    static const std::map<CUresult, ErrorWords> errors = {
        LW_ERROR(INVALID_VALUE, "invalid argument"),
        LW_ERROR(OUT_OF_MEMORY, "out of memory"),
        LW_ERROR(NOT_INITIALIZED, "initialization error"),
        LW_ERROR(NO_DEVICE, "no CUDA-capable device is detected"),
        LW_ERROR(INVALID_DEVICE, "invalid device ordinal"),
        LW_ERROR(INVALID_IMAGE, "device kernel image is invalid"),
        LW_ERROR(INVALID_CONTEXT, "invalid device context"),
        LW_ERROR(MAP_FAILED, "mapping of buffer object failed"),
        LW_ERROR(ALREADY_MAPPED, "resource already mapped"),
        LW_ERROR(NO_BINARY_FOR_GPU, "no kernel image is available for execution on the device"),
        LW_ERROR(NOT_MAPPED, "resource not mapped"),
        LW_ERROR(INVALID_GRAPHICS_CONTEXT, "invalid OpenGL or DirectX context"),
        LW_ERROR(UNSUPPORTED_PTX_VERSION, "the provided PTX was compiled with an unsupported toolchain"),
        LW_ERROR(OPERATING_SYSTEM, "OS call failed or operation not supported on this OS"),
        LW_ERROR(INVALID_HANDLE, "invalid resource handle"),
        LW_ERROR(NOT_FOUND, "named symbol not found"),
        LW_ERROR(ILLEGAL_ADDRESS, "an illegal memory access was encountered"),
        LW_ERROR(LAUNCH_OUT_OF_RESOURCES, "too many resources requested for launch"),
        LW_ERROR(LAUNCH_TIMEOUT, "the launch timed out and was terminated"),
        LW_ERROR(ASSERT, "device-side assert triggered"),
        LW_ERROR(HOST_MEMORY_ALREADY_REGISTERED,
                 "part or all of the requested memory range is already mapped"),
        LW_ERROR(HOST_MEMORY_NOT_REGISTERED, "pointer does not correspond to a registered memory region"),
        LW_ERROR(MISALIGNED_ADDRESS, "misaligned address"),
        LW_ERROR(LAUNCH_FAILED, "unspecified launch failure"),
        LW_ERROR(NOT_SUPPORTED, "operation not supported"),
        LW_ERROR(SYSTEM_DRIVER_MISMATCH, "system has unsupported display driver / cuda driver combination"),
        LW_ERROR(UNKNOWN, "unknown error")};
#undef LW_ERROR
    *words = errors.contains(result) ? errors.at(result).*part : nullptr;
    return *words ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

} // namespace

extern "C" {

CUresult cuGetErrorName(CUresult result, const char** name)
{
    return describeError(result, &ErrorWords::name, name);
}

CUresult cuGetErrorString(CUresult result, const char** text)
{
    return describeError(result, &ErrorWords::text, text);
}

CUresult cuDeviceGetCount(int* count)
{
    return call(__func__, [&] { *count = machine().cardCount; });
}

CUresult cuDeviceGet(CUdevice* device, int index)
{
    return call(__func__, [&] {
        cardAt(index);
        *device = index;
    });
}

CUresult cuDeviceGetName(char* name, int size, CUdevice device)
{
    return call(__func__, [&] { std::snprintf(name, size, "%s", cardAt(device).name.view().data()); });
}

CUresult cuDeviceGetPCIBusId(char* address, int size, CUdevice device)
{
    return call(__func__, [&] { std::snprintf(address, size, "0000:%02X:00.0", busOf(device)); });
}

CUresult cuDeviceTotalMem(size_t* bytes, CUdevice device)
{
    return call(__func__, [&] { *bytes = cardAt(device).memory; });
}

CUresult cuDeviceGetAttribute(int* value, CUdevice_attribute which, CUdevice device)
{
    return call(__func__, [&] { *value = attributeOfCard(which, device); });
}

} // extern "C"

} // namespace lw::stand_in
