#pragma once

#include <QSize>
#include <QString>

#include <optional>
#include <vector>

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
    bool isGpu = false;
    quint64 memory = 0;
    quint64 largestAllocation = 0;
    quint64 localMemory = 0;
    int largestGroup = 0;
    /// Of an `image2d_t`, a texture or a surface.
    QSize largestTexture;
    bool hasOutOfOrderQueue = false;
};

struct BackendStatus {
    Backend backend = Backend::OpenCl;
    /// The best first.
    std::vector<DeviceInfo> devices;
    /// Why there are none.
    QString problem;
};

/// What the user asked for. With neither member set, the best device present.
struct DeviceChoice {
    std::optional<Backend> backend;
    QString id;

    bool operator==(const DeviceChoice&) const = default;
};

} // namespace lw
