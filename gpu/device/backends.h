#pragma once

#include "gpu/device/device.h"

namespace lw {

enum class Sharing { None, CurrentGlContext };

BackendStatus surveyBackend(Backend backend);

/// The device that the choice means. Throws an Error that says why there is none; it never falls back.
DeviceInfo chooseDevice(const DeviceChoice& choice, const std::vector<BackendStatus>& backends);
/// The same, asking only the backends that it must.
DeviceInfo chooseDevice(const DeviceChoice& choice);

std::unique_ptr<Device> openDevice(const DeviceInfo& info, Sharing sharing = Sharing::None);

/// NVRTC without a card, for checking kernels. Throws an Error where it is not installed.
std::unique_ptr<Compiler> openOfflineCudaCompiler();

} // namespace lw
