#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/run/reports.h"
#include "gpu/run/timeline.h"
#include "gpu/run/view.h"

#include <QPointF>

namespace lw {

/// Where a frame goes, as RGBA8 with straight alpha. Just one of the three is set.
struct FrameTarget {
    std::shared_ptr<SharedMemory> hostMemory;
    /// From Device::exportBuffer(), for a buffer of `exportedSize`.
    QByteArray exportedBuffer;
    quint64 exportedSize = 0;
    /// For an engine in the same process.
    Buffer* ownBuffer = nullptr;
};

/// Lists the devices.
struct SurveyTask {
    Trials trials = Trials::UntilOnePasses;
};
/// Compiles the stack's one filter.
struct CheckTask {};
/// Gives the generated source, the PTX, and the timings of a run of the last filter.
struct InspectTask {};

struct RenderTask {
    View view;
    /// Where the full result would be slow, a reduced or partial one may be shown first.
    bool allowDraft = false;
    FrameTarget target;
};

struct ProbeTask {
    QPoint pixel;
};

/// Follows the pixel of the last step's lens through that step.
struct ExamineTask {};

/// Counts the values of the result that was drawn last.
struct HistogramTask {};

struct ExportTask {
    /// As large as the result.
    std::shared_ptr<SharedMemory> target;
    /// Pinning memory pays only where other images follow.
    bool isOneOfMany = false;
};

/// Sends the image to the device and back again and again, under each schedule. One that runs in tiles is
/// sent once.
struct StreamTask {
    /// A slow stack gets fewer.
    int frames = 1;
    /// Otherwise all that the device has.
    bool onlyOwnSchedule = false;
};

struct BenchTask {
    /// A slow stack is run fewer times.
    int runs = 1;
};

/// A job carries all that it needs, so a new worker can take over from a dead one.
struct Job {
    std::variant<SurveyTask, CheckTask, InspectTask, RenderTask, ProbeTask, ExportTask, BenchTask, StreamTask,
                 HistogramTask, ExamineTask>
        task;
    DeviceChoice device;
    HostImage image;
    Stack stack;
    /// The device memory that it may use; 0 for most of it.
    quint64 memory = 0;
    Schedule schedule = Schedule::Queues;
    /// Of the result, where that is not the image's.
    std::optional<Depth> depth;
};

struct Reply {
    enum class Status {
        Done,
        /// Stopped for a newer job.
        Cancelled,
        /// A kernel or a value was refused. The engine is unharmed.
        Refused,
        /// The device or the worker failed, and is replaced before the next job.
        Faulted,
        /// No answer yet, but only word of its progress.
        Working,
    };

    Status status = Status::Done;
    /// Of all the stack's filters that were reached. Any failure is among them.
    Diagnostics diagnostics;
    /// No other image would fare better, as when a kernel does not compile.
    bool failsForAnyImage = false;
    /// The paths of the kernels that were running or being compiled at a fault or a kill, or that may have
    /// been.
    QStringList suspects;
    QString compilerLog;
    /// By kernels, with printf.
    QString printed;
    DeviceInfo device;
    /// Why better devices were not chosen, a sentence for each. Only a worker's first reply has them.
    QStringList passedOver;
    /// Programs built from source, as opposed to found in a cache.
    int compiled = 0;
    /// Spent on getting programs ready, from source or from the cache.
    double buildMilliseconds = 0;
    /// Of the filters that ran for this job.
    std::vector<StepReport> steps;
    /// For each step of the stack, what was changed from its file.
    std::vector<QMap<QString, int>> tunings;
    /// The pieces that were run.
    int tiles = 0;
    /// The most that was held in buffers.
    quint64 deviceBytes = 0;
    /// One of an export, and one for each schedule of a stream.
    std::vector<Timeline> timelines;
    /// From 0 to 1.
    double progress = 0;

    std::vector<BackendStatus> backends;
    bool isDraft = false;
    /// The probed pixel as `read` would give it; empty while only a draft exists.
    std::vector<float> pixel;
    bool resultHasAlpha = false;
    Examination examination;
    /// 256 counts each for red, green, blue and luma; empty where nothing has been drawn whole.
    std::vector<quint32> histogram;
    /// Of a benchmark's result and outputs.
    quint64 checksum = 0;
    /// A device copy of the image, timed beside a benchmark.
    double copyMilliseconds = 0;
    /// Each way, with both at once and nothing else running; timed beside a stream.
    double linkGigabytesPerSecond = 0;
    QString generatedSource;
    QString assembly;

    bool isDone() const { return status == Status::Done; }
    /// The errors, a line each.
    QString failure() const;
    static Reply failed(Status status, const QString& message)
    {
        return {status, {{Severity::Error, {}, message}}};
    }
};

inline QString Reply::failure() const
{
    QStringList lines;
    for (const Diagnostic& each : diagnostics) {
        if (each.severity == Severity::Error)
            lines << (each.at.file.isEmpty() ? each.message : each.toString());
    }
    return lines.join('\n');
}

} // namespace lw
