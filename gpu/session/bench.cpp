#include "gpu/session/bench.h"

#include "gpu/base/checksum.h"
#include "gpu/base/median.h"

namespace lw {
namespace {

quint64 checksumOf(Device& device, const DeviceImage& image)
{
    constexpr size_t bytesAtOnce = 16 << 20;
    quint64 sum = 0;
    std::vector<std::byte> bytes;
    for (size_t done = 0; done < image.storedBytes(); done += bytes.size()) {
        bytes.resize(std::min(image.storedBytes() - done, bytesAtOnce));
        device.read(*image.buffer, done, bytes);
        sum = extendChecksum(sum, bytes);
    }
    return sum;
}

std::vector<StepReport> reportsOf(const std::vector<StageTiming>& timings)
{
    std::vector<StepReport> steps;
    for (const StageTiming& timing : timings)
        timing.addTo(steps);
    return steps;
}

/// It compiles, shows whether the plan holds, and gives the outputs.
void runFirst(Evaluation& evaluation, bool isSummed, BenchResult& result)
{
    evaluation.dispatcher.launcher.beginRepetition();
    const auto [image, timings] = evaluation.run();
    result.checksum = isSummed ? checksumOf(evaluation.dispatcher.rig.device, image) : 0;
    result.steps = reportsOf(timings);
    for (const StepReport& step : result.steps)
        result.checksum = qHash(step.outputs.values(), result.checksum);
}

} // namespace

void runBench(Evaluation& evaluation, int runs, bool isSummed, BenchResult& result)
{
    if (evaluation.prefersTiles())
        throw Error(
            Tr::tr("This image runs in tiles, and only one that fits the device can be timed pass by pass."));
    runFirst(evaluation, isSummed, result);
    evaluation.tiles = 1;

    constexpr double patienceMilliseconds = 3000;
    double once = 0;
    for (const StepReport& step : result.steps)
        once += step.milliseconds();
    const int count = int(std::clamp<double>(patienceMilliseconds / once, 1, runs));

    // Nothing waits until all is queued, so the device never idles between a mark and its launch.
    PlanningRules rules = evaluation.rules();
    rules.readsOutputs = false;
    const Plan plan = evaluation.of(evaluation.graph(), rules).wholePlan();
    Rig& rig = evaluation.dispatcher.rig;
    const HostImage source = evaluation.graph().source();
    const DeviceImage input = evaluation.interpreter.keptPicture(source, {keyOf(source)});
    const DeviceImage copy = rig.pool.takeImage(input.format);
    std::vector<Interval> copies(count + 2);
    for (Interval& interval : copies)
        interval =
            rig.device.time([&] { rig.device.copy(*input.buffer, *copy.buffer, input.format.byteCount()); });
    std::vector<std::vector<StageTiming>> timings(count);
    for (std::vector<StageTiming>& each : timings) {
        evaluation.dispatcher.launcher.beginRepetition();
        each = evaluation.interpreter.run(plan).timings;
    }

    std::vector<std::vector<StepReport>> reports(count);
    std::ranges::transform(timings, reports.begin(), reportsOf);
    std::vector<double> times(count);
    for (size_t step = 0; step < result.steps.size(); ++step) {
        for (size_t pass = 0; pass < result.steps[step].passes.size(); ++pass) {
            for (int run = 0; run < count; ++run)
                times[run] = reports[run][step].passes[pass].milliseconds;
            result.steps[step].passes[pass].milliseconds = medianOf(times);
        }
    }
    for (int run = 0; run < count; ++run)
        times[run] = copies[run + 2].end->millisecondsSince(*copies[run + 2].start);
    result.copyMilliseconds = medianOf(times);
}

} // namespace lw
