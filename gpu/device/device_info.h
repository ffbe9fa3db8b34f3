#pragma once

#include "gpu/device/pci.h"

#include <QSize>

#include <optional>

namespace lw {

enum class Backend { Cuda, OpenCl };

/// "cuda" or "opencl", as flags and reports spell it.
inline QString backendId(Backend backend)
{
    return backend == Backend::Cuda ? "cuda" : "opencl";
}

inline QString backendName(Backend backend)
{
    return backend == Backend::Cuda ? "CUDA" : "OpenCL";
}

/// The three things that a device can do at once.
enum class Lane { Upload, Kernels, Download };
constexpr size_t laneCount = 3;

/// How lanes map to queues: all to one, one each, or all to one that runs out of order.
enum class Schedule { Serial, Queues, OutOfOrder };

/// As flags and reports spell it.
inline QString scheduleId(Schedule schedule)
{
    return schedule == Schedule::Serial ? "serial" : schedule == Schedule::Queues ? "queues" : "out-of-order";
}

struct DeviceInfo {
    /// Made of the backend, the name and a count among devices of that name, so it survives a reboot.
    QString id;
    Backend backend = Backend::OpenCl;
    /// Its place in the backend's own list, which may change with a reboot.
    int index = 0;
    QString name;
    QString driver;
    /// NVRTC's name and version; empty where the driver compiles.
    QString compiler;
    Vendor vendor = Vendor::Other;
    /// Empty where the driver does not tell.
    QString pciAddress;
    bool isGpu = false;
    /// It shares the machine's memory.
    bool isIntegrated = false;
    /// A long launch would freeze a display, or have the driver reset the GPU.
    bool hasWatchdog = false;
    int computeUnits = 1;
    /// Both are of NVIDIA's cards only: 86 for sm_86, and the highest clock.
    int architecture = 0;
    int megahertz = 0;
    quint64 memory = 0;
    quint64 largestAllocation = 0;
    quint64 localMemory = 0;
    int largestGroup = 0;
    /// Of an `image2d_t`, a texture or a surface.
    QSize largestTexture;
    bool hasOutOfOrderQueue = false;
};

/// One that a driver lists, but that would fail.
struct UnusableDevice {
    DeviceInfo device;
    QString reason;
};

/// Which devices a survey has build a trial kernel.
enum class Trials {
    None,
    /// From the best on. One that has passed before need not, nor OpenCL's last, which has no alternative.
    UntilOnePasses,
    All,
};

struct BackendStatus {
    Backend backend = Backend::OpenCl;
    /// The best first.
    std::vector<DeviceInfo> devices;
    /// Why there are none.
    QString problem;
    std::vector<UnusableDevice> unusable;
};

/// What the user asked for. With neither member set, the best device present.
struct DeviceChoice {
    std::optional<Backend> backend;
    QString id;

    bool operator==(const DeviceChoice&) const = default;
};

} // namespace lw
