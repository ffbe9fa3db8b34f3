#include "gpu/backends/backends.h"
#include "gpu/base/noise_image.h"
#include "gpu/library/library.h"
#include "gpu/session/session.h"
#include "gpu/session/stream.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/require_match.h"

#include <cstdio>

namespace lw {
namespace {

void benchStream(Session& session, const char* title, QSize size, quint64 memory)
{
    const HostImage image = noiseImage(size);
    const Stack stack = {{loadKernelSource("gaussian"), {{"sigma", "2"}}}, {loadKernelSource("invert")}};
    const HostImage result = HostImage::allocate(image.format);
    const Job job{{}, image, stack, memory};
    const ExportResult exported = session.serve(job, ExportRequest{result.pixels});
    const StreamResult reply = session.serve(job, StreamRequest{60});
    if (!exported.isDone() || !reply.isDone())
        throw Error(exported.failure() + reply.failure());
    requireMatch(title, result, reference::invert(reference::gaussian(reference::pictureOf(image), 2)), 1);
    if (!haveSameResult(reply.timelines) || reply.timelines.front().checksum != checksumOf(result))
        throw Error("The stream's results are not those of an export.");

    std::printf("  %s through gaussian and invert; the bus carries %.1f GB/s each way\n", title,
                reply.linkGigabytesPerSecond);
    for (const Timeline& timeline : reply.timelines) {
        const TimelineSummary summary = summarize(timeline);
        std::printf("    %-13s %3d pieces %8.3f ms each %6.1f GB/s  %5.1f%% of the bus  limit: %s\n",
                    qPrintable(scheduleId(timeline.schedule)), summary.pieces,
                    summary.milliseconds / summary.pieces, summary.gigabytesPerSecond,
                    100 * summary.gigabytesPerSecond / reply.linkGigabytesPerSecond,
                    qPrintable(summary.limitName()));
    }
}

} // namespace

void benchOverlap(const DeviceInfo& device)
{
    if (!device.isGpu) {
        std::puts("  Overlap is skipped: this device has no bus to cross.");
        return;
    }
    const std::unique_ptr<Device> opened = openDevice(device);
    Session session(*opened);
    benchStream(session, "8K frames", {7680, 4320}, 0);
    benchStream(session, "20000x20000 in tiles", {20000, 20000}, quint64(1) << 30);
}

} // namespace lw
