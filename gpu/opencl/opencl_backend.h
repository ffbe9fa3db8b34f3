#pragma once

#include "gpu/device/device.h"

namespace lw::opencl {

/// Without ids, in the driver's order. Throws an Error that says why the driver lists none.
BackendStatus listDevices();
std::unique_ptr<Device> openDevice(const DeviceInfo& info, Sharing sharing);

} // namespace lw::opencl
