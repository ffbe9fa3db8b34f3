#pragma once

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include "gpu/device/device.h"

namespace lw::opencl {

QString describe(const cl::Error& error);

/// Runs `call`, turning OpenCL's exceptions into ours.
template <typename Call>
auto checked(Call call)
{
    try {
        return call();
    } catch (const cl::Error& error) {
        throw DeviceError(describe(error));
    }
}

/// The devices of all platforms, in the order that DeviceInfo::index counts.
std::vector<cl::Device> allDevices();

/// A context on `device` that shares objects with the calling thread's GL context.
cl::Context contextSharingGl(const cl::Device& device);

} // namespace lw::opencl
