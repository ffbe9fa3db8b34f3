#pragma once

#include "gpu/device/backends.h"

namespace lw::opencl {

/// Throws an Error that says why there is none.
std::vector<DeviceInfo> listDevices();
std::unique_ptr<Device> openDevice(const DeviceInfo& info, Sharing sharing);

} // namespace lw::opencl
