#include "gpu/session/stream.h"

#include "gpu/base/checksum.h"
#include "gpu/run/transfer.h"

#include <QScopeGuard>

#include <cstring>

namespace lw {
namespace {

constexpr size_t hashedAtOnce = 16 << 20;

/// The best of a few rounds, with copies as large as a frame where the memory allows.
double measureLink(Rig& rig, const HostImage& source, const HostImage& target)
{
    constexpr int rounds = 3;
    constexpr int copies = 6;
    Device& device = rig.device;
    const size_t size = std::min<quint64>(
        {source.format.byteCount(), target.format.byteCount(), 128 << 20, rig.pool.limit() / 4});
    const std::shared_ptr<Buffer> in = rig.pool.take(size, Lane::Upload);
    const std::shared_ptr<Buffer> out = rig.pool.take(size);
    device.fill(*out, 0, size, 0);
    rig.pipeline.useSchedule(Schedule::Queues);
    double shortest = INFINITY;
    for (int round = 0; round < rounds; ++round) {
        device.finish();
        std::vector<Interval> intervals;
        for (int copy = 0; copy < copies; ++copy) {
            intervals.push_back(device.upload(*in, source.pixels->bytes().first(size)));
            intervals.push_back(device.download(*out, target.pixels->bytes().first(size)));
        }
        double longest = 1e-6;
        for (const Interval& each : intervals)
            longest = std::max(longest, each.end->millisecondsSince(*intervals.front().start));
        shortest = std::min(shortest, longest);
    }
    return copies * double(size) / shortest / 1e6;
}

} // namespace

quint64 checksumOf(const HostImage& image)
{
    quint64 sum = 0;
    for (std::span<std::byte> rest = image.bytes(); !rest.empty();) {
        const size_t size = std::min(rest.size(), hashedAtOnce);
        sum = extendChecksum(sum, rest.first(size));
        image.pixels->noteUse(size);
        rest = rest.subspan(size);
    }
    return sum;
}

void runStream(Evaluation& evaluation, const StreamRequest& request, Schedule ownSchedule,
               StreamResult& result)
{
    constexpr size_t mostPinnedBytes = size_t(2) << 30;
    constexpr double patienceMilliseconds = 1500;
    Rig& rig = evaluation.dispatcher.rig;
    Progress& progress = evaluation.dispatcher.progress;
    Pipeline& pipeline = rig.pipeline;
    const bool isInTiles = evaluation.prefersTiles();

    // Frames wait in pinned memory, as those of a camera or a decoder can.
    Graph graph = evaluation.graph();
    graph.image = withPixels(graph.image);
    graph.image.jpeg = {};
    HostImage source = graph.source();
    const ImageFormat format = source.format;
    std::vector<HostImage> targets(isInTiles ? 1 : Pipeline::ringSize);
    std::ranges::generate(targets, [&] { return HostImage::allocate(evaluation.format()); });
    std::vector<std::shared_ptr<void>> pins;
    const auto unpinSafely = qScopeGuard([&] { pipeline.abandon(); });
    if (rig.device.info().isGpu &&
        std::max(format.byteCount(), targets.front().format.byteCount()) <= mostPinnedBytes) {
        source = HostImage::allocate(format);
        gather(graph.source(), {{}, format.size}, source.pixels->bytes());
        // The keys stay those of the image, and so does what has been learnt of it.
        graph.image = source;
        pins.push_back(pipeline.pin(source));
        for (const HostImage& target : targets)
            pins.push_back(pipeline.pin(target));
    }

    Evaluation run = evaluation.of(graph);
    const auto send = [&](int frames) {
        run.tiles = 0;
        for (int frame = 0; frame < frames; ++frame) {
            const Progress::Share share = progress.shareOf(frame, frames);
            progress.stopIfCancelled();
            run.dispatcher.launcher.beginRepetition();
            run.exportTo(targets[frame % targets.size()]);
        }
        run.verify();
        evaluation.tiles = run.tiles;
        return pipeline.drain();
    };
    std::vector<Schedule> schedules = {Schedule::Serial, Schedule::Queues};
    if (rig.device.info().hasOutOfOrderQueue)
        schedules.push_back(Schedule::OutOfOrder);
    if (request.onlyOwnSchedule)
        schedules = {ownSchedule};

    // A first round compiles, and allocates the ring.
    int frames = 1;
    {
        const Progress::Share share = progress.shareOf(0, schedules.size() + 1);
        const TimelineSummary first = summarize(send(int(targets.size())).timeline);
        const auto [uploads, kernels, downloads] = first.busyMilliseconds;
        if (!isInTiles)
            frames = std::min(request.frames, int(std::clamp<double>(patienceMilliseconds * first.pieces /
                                                                         (uploads + kernels + downloads),
                                                                     Pipeline::ringSize + 1, 1e6)));
    }
    for (size_t index = 0; index < schedules.size(); ++index) {
        const Progress::Share share = progress.shareOf(index + 1, schedules.size() + 1);
        const HostImage& last = targets[(frames - 1) % targets.size()];
        // Or a result that never arrived would pass as that of the schedule before.
        std::memset(last.pixels->bytes().data(), 0, std::min(last.format.byteCount(), hashedAtOnce));
        pipeline.useSchedule(schedules[index]);
        Pipeline::Log log = send(frames);
        log.timeline.checksum = checksumOf(last);
        result.timelines.push_back(log.timeline);
        result.steps = log.steps;
    }
    result.linkGigabytesPerSecond = measureLink(rig, source, targets.front());
}

} // namespace lw
