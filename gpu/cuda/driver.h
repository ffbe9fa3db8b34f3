#pragma once

#include "gpu/device/device.h"

#include <cuda.h>

// The newer form, which the header would pick, is missing from drivers before 12.8.
#undef cuEventElapsedTime

// clang-format off
#define LW_CUDA_DRIVER_FUNCTIONS(X)                                                                          \
    X(cuInit) X(cuDriverGetVersion) X(cuGetErrorName) X(cuGetErrorString)                                    \
    X(cuDeviceGetCount) X(cuDeviceGet) X(cuDeviceGetName) X(cuDeviceGetAttribute) X(cuDeviceTotalMem)        \
    X(cuDevicePrimaryCtxRetain) X(cuDevicePrimaryCtxRelease) X(cuCtxSetCurrent)                              \
    X(cuCtxGetCurrent) X(cuCtxSynchronize)                                                                   \
    X(cuStreamCreate) X(cuStreamDestroy) X(cuStreamSynchronize) X(cuStreamWaitEvent)                         \
    X(cuMemGetInfo) X(cuMemHostRegister) X(cuMemHostUnregister)                                              \
    X(cuEventCreate) X(cuEventDestroy) X(cuEventRecord) X(cuEventSynchronize)                                \
    X(cuMemAlloc) X(cuMemFree) X(cuMemsetD8Async) X(cuMemcpyHtoDAsync) X(cuMemcpyDtoHAsync)                  \
    X(cuMemcpyDtoDAsync) X(cuMemcpy2DAsync) X(cuArray3DCreate) X(cuArrayDestroy)                             \
    X(cuTexObjectCreate) X(cuTexObjectDestroy) X(cuSurfObjectCreate) X(cuSurfObjectDestroy)                  \
    X(cuModuleLoadData) X(cuModuleUnload) X(cuModuleGetFunction) X(cuModuleGetGlobal)                        \
    X(cuFuncGetAttribute) X(cuFuncSetAttribute) X(cuLaunchKernel)                                            \
    X(cuIpcGetMemHandle) X(cuIpcOpenMemHandle) X(cuIpcCloseMemHandle)                                        \
    X(cuGraphicsMapResources) X(cuGraphicsUnmapResources) X(cuGraphicsUnregisterResource)                    \
    X(cuGraphicsSubResourceGetMappedArray)
// clang-format on

namespace lw::cuda {

/// The driver API, loaded at run time so that one binary starts with or without it.
struct Driver {
#define LW_DECLARE(name) decltype(&::name) name = nullptr; // NOLINT(bugprone-macro-parentheses)
    LW_CUDA_DRIVER_FUNCTIONS(LW_DECLARE)
#undef LW_DECLARE
    CUresult (*cuEventElapsedTime)(float*, CUevent, CUevent) = nullptr;
    CUresult (*cuGraphicsGLRegisterImage)(CUgraphicsResource*, unsigned, unsigned, unsigned) = nullptr;

    /// 12080 for CUDA 12.8.
    int version = 0;
};

/// Throws a DeviceError that says why there is no working driver.
const Driver& driver();

/// Throws a DeviceError unless `result` is success.
void check(CUresult result);

int attributeOf(CUdevice device, CUdevice_attribute attribute);
/// 90 for sm_90.
int architectureOf(CUdevice device);

} // namespace lw::cuda
