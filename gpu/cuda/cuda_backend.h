#pragma once

#include "gpu/device/guest_device.h"
#include "gpu/device/jpeg_codec.h"

namespace lw::cuda {

/// Without ids, in the driver's order. Throws an Error that says why the driver lists none.
BackendStatus listDevices();
std::unique_ptr<Device> openDevice(const DeviceInfo& info, Sharing sharing);
std::unique_ptr<GuestDevice> openAsGuest(const DeviceInfo& info);
std::unique_ptr<Compiler> openOfflineCompiler();
std::unique_ptr<JpegCodec> openJpegCodec(const DeviceInfo& info);
QString nvJpegVersion();

} // namespace lw::cuda
