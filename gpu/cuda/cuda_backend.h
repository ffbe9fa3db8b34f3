#pragma once

#include "gpu/device/backends.h"

namespace lw::cuda {

/// Throws an Error that says why there is none.
std::vector<DeviceInfo> listDevices();
std::unique_ptr<Device> openDevice(const DeviceInfo& info, Sharing sharing);
std::unique_ptr<Compiler> openOfflineCompiler();

} // namespace lw::cuda
