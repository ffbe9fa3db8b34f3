#pragma once

#include "gpu/base/host_image.h"
#include "gpu/device/device_info.h"
#include "gpu/language/diagnostic.h"
#include "gpu/run/reports.h"

namespace lw {

/// How any request ended. Each kind's result adds its own findings, which mean something only if it is done.
struct Outcome {
    enum class Status {
        Done,
        /// Stopped for a newer request.
        Cancelled,
        /// A kernel or a value was refused. The session is unharmed.
        Refused,
        /// The device or the worker failed, and is replaced before the next request.
        Faulted,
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
    /// Why better devices were not chosen, a sentence for each. Only a worker's first answer has them.
    QStringList passedOver;
    /// Programs built from source, as opposed to found in a cache.
    int compiled = 0;
    /// Spent on getting programs ready, from source or from the cache.
    double buildMilliseconds = 0;

    bool isDone() const { return status == Status::Done; }
    /// The errors, a line each.
    QString failure() const
    {
        QStringList lines;
        for (const Diagnostic& each : diagnostics) {
            if (each.severity == Severity::Error)
                lines << (each.at.file.isEmpty() ? each.message : each.toString());
        }
        return lines.join('\n');
    }

    static Outcome failed(Status status, const QString& message)
    {
        return {status, {{Severity::Error, {}, message}}};
    }
};

/// That of a request which runs the stack.
struct RunOutcome : Outcome {
    /// One for each step of the stack, or none if all came from what was kept. A step that did not run has no
    /// passes.
    std::vector<StepReport> steps;
    /// For each step of the stack, what was changed from its file.
    std::vector<QMap<QString, int>> tunings;
    /// The pieces that were run.
    int tiles = 0;
    /// The most that was held in buffers.
    quint64 deviceBytes = 0;
    /// Of the whole result.
    ImageFormat format;
    /// A step ran from zeros, since the session lacked its state of the frame before.
    bool hasLostState = false;
};

} // namespace lw
