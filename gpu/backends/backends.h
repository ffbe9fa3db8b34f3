#pragma once

#include "gpu/device/device.h"

namespace lw {

class GuestDevice;
class JpegCodec;

BackendStatus surveyBackend(Backend backend, Trials trials = Trials::UntilOnePasses);

/// The device that the choice means. Throws an Error that says why there is none; it never falls back.
DeviceInfo chooseDevice(const DeviceChoice& choice, const std::vector<BackendStatus>& backends);
/// Only those that chooseDevice() needs, since starting a driver takes a good part of a second.
std::vector<BackendStatus> surveyFor(const DeviceChoice& choice);
inline DeviceInfo chooseDevice(const DeviceChoice& choice)
{
    return chooseDevice(choice, surveyFor(choice));
}

QString whyNot(const UnusableDevice& each);
/// A sentence for each unusable device or GPU that the choice would have meant in place of `chosen`.
QStringList passedOverFor(const DeviceChoice& choice, const DeviceInfo& chosen,
                          const std::vector<BackendStatus>& backends);

std::unique_ptr<Device> openDevice(const DeviceInfo& info, Sharing sharing = Sharing::None);

/// The CUDA device of that index. Throws an Error that says why there is none.
std::unique_ptr<GuestDevice> openCudaAsGuest(int index);

/// For a device that is open. Null where its backend has none. It loads nothing before its first use.
std::unique_ptr<JpegCodec> openJpegCodec(const DeviceInfo& info);
/// Of the one that suits NVIDIA's driver; empty without either. It starts no device.
QString nvJpegVersion();
/// False where it is sure to have none.
bool mayHaveJpegCodec(const DeviceChoice& choice);

/// NVRTC without a card, for checking kernels. Throws an Error where it is not installed.
std::unique_ptr<Compiler> openOfflineCudaCompiler();

} // namespace lw
