#include "gpu/engine/workspace.h"

#include "gpu/color/tone_curve.h"

namespace lw {

Workspace::Workspace(Device& on)
    : device(on), programs(on), pool(on), pipeline(on, pool), launcher(on, [this](double done) {
          stopIfCancelled();
          progress.report(done);
      })
{
}

const Build& Workspace::build(const KernelPtr& kernel, const QString& variant,
                              const std::function<ProgramSource()>& source)
{
    lastBuild = &programs.get(kernel, variant, source);
    report(lastBuild->messages.diagnostics);
    if (!reply.compilerLog.contains(lastBuild->messages.log))
        reply.compilerLog += lastBuild->messages.log + '\n';
    return *lastBuild;
}

Program& Workspace::program(const KernelPtr& kernel, const QString& variant,
                            const std::function<ProgramSource()>& source)
{
    const Build& built = build(kernel, variant, source);
    if (!built.program)
        throw JobRefused();
    return *built.program;
}

PlacedProgram Workspace::placedProgram(const KernelPtr& kernel, const QString& variant,
                                       const std::function<ProgramSource()>& source)
{
    const QString placedVariant = variant + " placed";
    const auto placedSource = [&] { return withPlace(source()); };
    if (canBePlaced(*kernel) && programs.get(kernel, placedVariant, placedSource).program)
        return {build(kernel, placedVariant, placedSource), kernel->language};
    // Errors are told of the code as its author wrote it.
    const PlacedProgram whole(program(kernel, variant, source));
    if (device.info().hasWatchdog) {
        report({{Severity::Warning, kernel->passes.front().function.at,
                 Tr::tr("This kernel cannot be launched in parts, so a long run may freeze the display.")}});
    }
    return whole;
}

PlacedProgram Workspace::ownProgram(const QString& file, const QStringList& kernels,
                                    const ColorEncoding& encoding)
{
    const Build& own = programs.get(nullptr, file + curveKeyOf(encoding), [&] {
        return withPlace(
            {Language::OpenClC, preludeTokens(file, ToneCurve(encoding).preludeDefines()), kernels});
    });
    if (!own.program) {
        throw Error(Tr::tr("Lampwork's own kernels do not compile on %1: %2")
                        .arg(device.info().name, own.messages.diagnostics.front().toString()));
    }
    return {own, Language::OpenClC};
}

void Workspace::report(const Diagnostics& diagnostics)
{
    for (const Diagnostic& each : diagnostics) {
        if (std::find(reply.diagnostics.begin(), reply.diagnostics.end(), each) == reply.diagnostics.end())
            reply.diagnostics.push_back(each);
    }
}

void Workspace::stopIfCancelled() const
{
    if (isCancelled && isCancelled())
        throw JobCancelled();
}

void Workspace::runNamed(std::span<const Step> steps, const std::function<void()>& enqueue)
{
    if (!stepListener || !(isForWindow || pipeline.isIdle()))
        return enqueue();
    QStringList paths;
    for (const Step& step : steps)
        paths << step.source.path;
    stepListener(paths);
    // One step needs no telling apart.
    if (hasOneStep)
        return enqueue();
    const auto end = [this] {
        device.mark()->wait();
        stepListener({});
    };
    try {
        enqueue();
    } catch (const DeviceError&) {
        throw;
    } catch (...) {
        // What it has queued is still its own, and what follows is not.
        end();
        throw;
    }
    end();
}

void Workspace::timePass(const PassReport& pass, const std::function<void()>& enqueue)
{
    const Interval interval = device.time(enqueue);
    timings_.back().passes.push_back({pass, interval});
}

void Workspace::shareStep(int count)
{
    timings_.back().fusedSteps = count;
    for (int place = 1; place < count; ++place)
        timings_.emplace_back(timings_.back()).place = place;
}

std::vector<StepReport> Workspace::takeReports()
{
    std::vector<StepReport> reports;
    for (const StepTiming& step : std::exchange(timings_, {}))
        reports.push_back(step.report());
    return reports;
}

std::vector<StepTiming> Workspace::takeTimings(size_t count)
{
    std::vector<StepTiming> last(timings_.end() - qsizetype(count), timings_.end());
    timings_.resize(timings_.size() - count);
    return last;
}

} // namespace lw
