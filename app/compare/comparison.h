#pragma once

#include "app/compare/image_difference.h"
#include "gpu/worker/worker.h"

#include <array>

namespace lw {

struct LoadedImage;

/// Throws an Error for a file with further frames, which would go unchecked.
const HostImage& onlyPictureOf(const LoadedImage& reference, const QString& path);

/// Every device then gets the pixels that the CPU decoded, so that only the filters can differ.
Job withoutJpegs(Job job);

/// The full result, as it is held against a reference. Without steps or a depth it needs no device.
ExportedImage resultToCompare(Worker& worker, const Job& job, const Interruption* interruption = nullptr,
                              double timeoutSeconds = 0);

using DevicePair = std::array<DeviceInfo, 2>;

/// Those named, and for each that is not, the best of another backend or else the next best. Throws an Error
/// where there are no two.
DevicePair chooseDevicePair(const QStringList& ids, std::optional<Backend> backend,
                            const std::vector<BackendStatus>& backends);

struct DeviceRun {
    DeviceInfo device;
    ExportResult reply;
    /// Null where it failed.
    HostImage result;

    /// Of all the stack's kernels, on the device's own clock.
    double milliseconds() const;
};

struct Comparison {
    /// The second is missing where the first failed.
    std::vector<DeviceRun> runs;
    /// Set where both gave a result.
    std::optional<ImageDifference> difference;

    HostImage heatMap(int reduction = 1) const;
    /// A name and a value for each figure.
    QList<QStringList> figures() const;
};

/// Gives the job to compare, once the worker has the state that it needs.
using Preparation = std::function<Job(Worker&, const Job&)>;

/// Runs the job's stack on one device and then on the other, each in a worker of its own. The timeout is for
/// each run. Throws an Error for a shortage of memory.
Comparison compareDevices(Job job, const DevicePair& devices, const Interruption* interruption = nullptr,
                          double timeoutSeconds = 0, const Preparation& prepare = {});

} // namespace lw
