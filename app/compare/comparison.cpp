#include "app/compare/comparison.h"

#include "app/files/image_file.h"
#include "gpu/backends/backends.h"

#include <algorithm>

namespace lw {

Job withoutJpegs(Job job)
{
    job.image.jpeg = {};
    for (Step& step : job.stack) {
        for (HostImage& image : step.images)
            image.jpeg = {};
    }
    return job;
}

ExportedImage resultToCompare(Worker& worker, const Job& job, const Interruption* interruption,
                              double timeoutSeconds)
{
    if (job.stack.empty() && !job.depth)
        return {{}, withPixels(job).image};
    return worker.exportImage(withoutJpegs(job), interruption, timeoutSeconds);
}

DevicePair chooseDevicePair(const QStringList& ids, std::optional<Backend> backend,
                            const std::vector<BackendStatus>& backends)
{
    const DeviceInfo first = chooseDevice({backend, ids.value(0)}, backends);
    if (ids.size() > 1)
        return {first, chooseDevice({backend, ids[1]}, backends)};
    std::vector<DeviceInfo> others;
    QStringList problems;
    for (const BackendStatus& status : backends) {
        if (backend.value_or(status.backend) != status.backend)
            continue;
        if (status.devices.empty())
            problems << Tr::tr("%1 is unavailable: %2").arg(backendName(status.backend), status.problem);
        std::ranges::copy_if(status.devices, std::back_inserter(others),
                             [&](const DeviceInfo& each) { return each.id != first.id; });
    }
    if (others.empty()) {
        problems.prepend(Tr::tr("A comparison needs two devices, and there is only %1.").arg(first.id));
        throw Error(problems.join(' '));
    }
    const auto foreign =
        std::ranges::find_if(others, [&](const DeviceInfo& each) { return each.backend != first.backend; });
    return {first, foreign == others.end() ? others.front() : *foreign};
}

double DeviceRun::milliseconds() const
{
    double sum = 0;
    for (const StepReport& step : reply.steps)
        sum += step.milliseconds();
    return sum;
}

HostImage Comparison::heatMap(int reduction) const
{
    return drawHeatMap(runs[0].result, runs[1].result, difference->largest, reduction);
}

QList<QStringList> Comparison::figures() const
{
    QList<QStringList> rows = difference->figures();
    for (const DeviceRun& run : runs)
        rows << QStringList{Tr::tr("Time on %1").arg(run.device.id),
                            Tr::tr("%1 ms").arg(run.milliseconds(), 0, 'f', 3)};
    return rows;
}

Comparison compareDevices(Job job, const DevicePair& devices, const Interruption* interruption,
                          double timeoutSeconds, const Preparation& prepare)
{
    constexpr double worthRepeatingMilliseconds = 2000;
    job = withoutJpegs(job);
    Comparison comparison;
    for (const DeviceInfo& device : devices) {
        Worker worker;
        job.device = {device.backend, device.id};
        DeviceRun& run = comparison.runs.emplace_back(DeviceRun{device});
        const Job own = prepare ? prepare(worker, job) : job;
        const ExportedImage first = worker.exportImage(own, interruption, timeoutSeconds);
        run.reply = first;
        run.result = first.image;
        // Drivers finish compiling in the first launch, which would count as the kernel's time.
        if (!run.result.isNull() && run.milliseconds() < worthRepeatingMilliseconds) {
            const ExportResult again =
                worker.run(own, ExportRequest{run.result.pixels}, interruption, timeoutSeconds);
            run.reply.steps = again.steps;
            if (!again.isDone())
                std::tie(run.reply, run.result) = std::pair(again, HostImage());
        }
        if (run.result.isNull())
            return comparison;
    }
    comparison.difference = measureDifference(comparison.runs[0].result, comparison.runs[1].result);
    return comparison;
}

const HostImage& onlyPictureOf(const LoadedImage& reference, const QString& path)
{
    if (reference.hasMoreFrames)
        throw Error(Tr::tr("'%1' has several frames, and only one picture can be compared.").arg(path));
    return reference.image;
}

} // namespace lw
