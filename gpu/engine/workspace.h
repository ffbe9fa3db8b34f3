#pragma once

#include "gpu/engine/launcher.h"
#include "gpu/engine/pipeline.h"
#include "gpu/engine/progress.h"
#include "gpu/kernel/variables.h"

#include <QRect>

namespace lw {

/// Unwinds a job that is no longer wanted.
struct JobCancelled : std::exception {};
/// Unwinds a job whose errors are in the reply already.
struct JobRefused : std::exception {};

/// What the parts of the engine share: the device, its caches, and the reply being put together.
class Workspace {
public:
    explicit Workspace(Device& on);

    /// Its messages join the reply.
    const Build& build(const KernelPtr& kernel, const QString& variant,
                       const std::function<ProgramSource()>& source);
    /// The same, but throws JobRefused where it failed.
    Program& program(const KernelPtr& kernel, const QString& variant,
                     const std::function<ProgramSource()>& source);
    /// The same, placed where the code allows that.
    PlacedProgram placedProgram(const KernelPtr& kernel, const QString& variant,
                                const std::function<ProgramSource()>& source);
    /// One of the engine's own, from kernels/prelude.
    PlacedProgram ownProgram(const QString& file, const QStringList& kernels,
                             const ColorEncoding& encoding = {});
    void report(const Diagnostics& diagnostics);

    void stopIfCancelled() const;
    /// Names the steps to the `stepListener` and waits for the work that `enqueue` queues, so that a fault is
    /// known to be theirs. An export that has other pieces on their way overlaps them instead.
    void runNamed(std::span<const Step> steps, const std::function<void()>& enqueue);

    void beginStep(const QString& name) { timings_.push_back({name}); }
    void noteOutputs(const QMap<QString, double>& outputs) { timings_.back().outputs = outputs; }
    /// Makes the current step stand for this many.
    void shareStep(int count);
    /// Times the work that `enqueue` queues, as part of the current step.
    void timePass(const PassReport& pass, const std::function<void()>& enqueue);
    /// Waits for the timed work.
    std::vector<StepReport> takeReports();
    /// Those of the last few steps, without waiting.
    std::vector<StepTiming> takeTimings(size_t count);
    void dropReports() { timings_.clear(); }

    Device& device;
    ProgramStore programs;
    BufferPool pool;
    Pipeline pipeline;
    Progress progress;
    Launcher launcher;
    Reply reply;
    /// Set for a job that should stop when this says so.
    std::function<bool()> isCancelled;
    std::function<void(const QStringList&)> stepListener;
    bool hasOneStep = false;
    /// The window keeps what it can of each step. Other jobs fuse steps, and keep nothing.
    bool isForWindow = false;
    bool writesFiles = false;
    /// Reading them would make the host wait between timed runs.
    bool skipsOutputs = false;
    /// The last that build() gave.
    const Build* lastBuild = nullptr;

private:
    std::vector<StepTiming> timings_;
};

/// What the passes of one filter collect over a whole image.
struct Gathered {
    QMap<QString, std::shared_ptr<Buffer>> buffers;
    /// Before the next launch. A tile that runs short of memory leaves these to its second try.
    std::vector<std::shared_ptr<Buffer>> toZero;
    /// Set once they have been read.
    std::optional<QMap<QString, double>> outputs;
};

/// One filter applied to one image.
struct StepRun {
    KernelPtr kernel;
    Variables variables;
    DeviceImage input;
    QMap<QString, DeviceImage> images;
    /// The file's own, which says what "code values" means even after the image became float.
    Depth fileDepth = Depth::UInt8;
    ImageFormat outputFormat;
    /// The part of the result that is stored.
    QRect window;
    /// The pixels that are wanted. Others may be computed too.
    QRect area;
    /// The step's own, for a filter that has no `@reach`.
    std::optional<double> reach;

    QString csvPath;
    Lens lens;
    /// Set for a tile of a filter with buffers. Then only `filling` runs, or else only what makes the result.
    std::shared_ptr<Gathered> gathered;
    std::optional<size_t> filling;

    QMap<QString, Numbers> specializedValues() const
    {
        QMap<QString, Numbers> values;
        for (const Parameter& parameter : kernel->parameters) {
            if (parameter.specialized)
                values[parameter.name] = variables.parameter(parameter.name);
        }
        return values;
    }

    const DeviceImage& imageFor(const Argument& argument) const
    {
        return argument.role == Role::FurtherImage ? *images.constFind(argument.name()) : input;
    }
};

inline KernelArgument byValue(QSize size)
{
    return byValue(std::array<qint32, 2>{size.width(), size.height()});
}

/// As an int4 of left, top, and the first column and row past it.
inline KernelArgument byValue(const QRect& area)
{
    return byValue(std::array<qint32, 4>{area.left(), area.top(), area.right() + 1, area.bottom() + 1});
}

/// As an int4 of left, top, width and height.
inline KernelArgument windowArgument(const DeviceImage& image)
{
    const QRect& window = image.window;
    return byValue(std::array<qint32, 4>{window.left(), window.top(), window.width(), window.height()});
}

inline int divideRoundingUp(qint64 count, int divisor)
{
    return int((count + divisor - 1) / divisor);
}

} // namespace lw
