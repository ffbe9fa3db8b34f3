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
void runFirst(Evaluation& evaluation, const BenchRequest& request, BenchResult& result)
{
    Device& device = evaluation.dispatcher.rig.device;
    evaluation.dispatcher.launcher.beginRepetition();
    const auto [image, timings] = evaluation.run();
    result.checksum = request.sumsResult ? checksumOf(device, image) : 0;
    if (request.target) {
        if (request.target->bytes().size() < image.storedBytes())
            throw Error(
                Tr::tr("The size of a result may depend on the parameters and the input's size only."));
        device.read(*image.buffer, 0, request.target->bytes().first(image.storedBytes()));
        result.format = image.format;
    }
    result.steps = reportsOf(timings);
    for (const StepReport& step : result.steps)
        result.checksum = qHash(step.outputs.values(), result.checksum);
}

double timeCopy(Device& device, const Buffer& source, Buffer& target, size_t size, int runs)
{
    constexpr int warmUps = 2;
    std::vector<Interval> copies(runs + warmUps);
    for (Interval& interval : copies)
        interval = device.time([&] { device.copy(source, target, size); });
    std::vector<double> times(runs);
    for (int run = 0; run < runs; ++run)
        times[run] = copies[run + warmUps].end->millisecondsSince(*copies[run + warmUps].start);
    return medianOf(times);
}

/// The rate of a copy depends on its size, through caches and the cost of a launch. So each pass gets a copy
/// of its own size.
void timeCopiesOfPasses(Rig& rig, size_t imageBytes, BenchResult& result)
{
    constexpr size_t enoughForTheFullRate = 128 << 20;
    QMap<size_t, double> millisecondsBySize = {{imageBytes, result.copyMilliseconds}};
    const auto millisecondsPerByte = [&](size_t wanted) {
        size_t size = std::clamp<size_t>(wanted, 16, std::max(imageBytes, enoughForTheFullRate));
        try {
            if (!millisecondsBySize.contains(size))
                millisecondsBySize[size] =
                    timeCopy(rig.device, *rig.pool.take(size), *rig.pool.take(size), size, 5);
        } catch (const OutOfDeviceMemory&) {
            size = imageBytes;
        }
        return millisecondsBySize[size] / double(size);
    };
    for (StepReport& step : result.steps) {
        for (PassReport& pass : step.passes) {
            const double copied = double(pass.bytes) / 2;
            pass.copyMilliseconds = copied * millisecondsPerByte(size_t(copied / pass.launches));
        }
    }
}

void countInstructions(Evaluation& evaluation, const Plan& plan, InstructionCounter& counter,
                       BenchResult& result)
{
    const std::vector<StepReport> counted =
        reportsOf(counter.run(evaluation.dispatcher, evaluation.interpreter, plan));
    for (size_t step = 0; step < std::min(counted.size(), result.steps.size()); ++step) {
        for (PassReport& pass : result.steps[step].passes) {
            const auto same = std::ranges::find(counted[step].passes, pass.name, &PassReport::name);
            if (same != counted[step].passes.end())
                std::tie(pass.executed, pass.facts) = std::tie(same->executed, same->facts);
        }
    }
}

} // namespace

void runBench(Evaluation& evaluation, const BenchRequest& request, InstructionCounter& counter,
              BenchResult& result)
{
    if (evaluation.prefersTiles())
        throw Error(
            Tr::tr("This image runs in tiles, and only one that fits the device can be timed pass by pass."));
    runFirst(evaluation, request, result);
    evaluation.tiles = 1;

    constexpr double patienceMilliseconds = 3000;
    double once = 0;
    for (const StepReport& step : result.steps)
        once += step.milliseconds();
    const int count = int(std::clamp<double>(patienceMilliseconds / once, 1, request.runs));

    PlanningRules rules = evaluation.rules();
    rules.readsOutputs = false;
    const Plan plan = evaluation.of(evaluation.graph(), rules).wholePlan();
    // Counting slows a kernel several times.
    if (request.seeksLimits && once < patienceMilliseconds / 4)
        countInstructions(evaluation, plan, counter, result);

    Rig& rig = evaluation.dispatcher.rig;
    const HostImage source = evaluation.graph().source();
    const DeviceImage input = evaluation.interpreter.keptPicture(source, {keyOf(source)});
    const size_t imageBytes = input.format.byteCount();
    const std::shared_ptr<Buffer> copy = rig.pool.take(imageBytes);
    result.copyMilliseconds = timeCopy(rig.device, *input.buffer, *copy, imageBytes, count);

    // Nothing waits until all is queued, so the device never idles between a mark and its launch.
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
            PassReport& report = result.steps[step].passes[pass];
            report.milliseconds = medianOf(times);
            report.spreadMilliseconds = 2 * (report.milliseconds - std::ranges::min(times));
        }
    }
    if (request.seeksLimits)
        timeCopiesOfPasses(rig, imageBytes, result);
}

} // namespace lw
