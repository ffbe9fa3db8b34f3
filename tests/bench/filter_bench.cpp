#include "gpu/base/noise_image.h"
#include "gpu/device/backends.h"
#include "gpu/engine/engine.h"
#include "gpu/filter/library.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/npp_peer.h"
#include "tests/bench/require_match.h"

#include <cstdio>

namespace lw {
namespace {

constexpr int timedRuns = 21;

Reply timeChecked(Engine& engine, const HostImage& image, const Step& step,
                  const reference::Picture& expected)
{
    const HostImage result = HostImage::allocate(image.format);
    const Reply exported = engine.serve({ExportTask{result.pixels}, {}, image, {step}}, nullptr);
    const Reply timed = engine.serve({BenchTask{timedRuns}, {}, image, {step}}, nullptr);
    if (!exported.isDone() || !timed.isDone())
        throw Error(exported.failure() + timed.failure());
    requireMatch(step.source.path, result, expected, 1);
    return timed;
}

} // namespace

void benchFilters(const DeviceInfo& device)
{
    const HostImage image = noiseImage({7680, 4320});
    const reference::Picture source = reference::pictureOf(image);
    const std::unique_ptr<Device> opened = openDevice(device);
    Engine engine(*opened);

    const Reply invert = timeChecked(engine, image, {loadFilterSource("invert")}, reference::invert(source));
    std::printf("  8K invert             %8.3f ms   copy %8.3f ms   %.1f%% of its bandwidth\n",
                invert.steps[0].milliseconds(), invert.copyMilliseconds,
                100 * invert.copyMilliseconds / invert.steps[0].milliseconds());
    for (const int sigma : {2, 8, 32}) {
        const Step step{loadFilterSource("gaussian"), {{"sigma", QString::number(sigma)}}};
        const double ours =
            timeChecked(engine, image, step, reference::gaussian(source, sigma)).steps[0].milliseconds();
        std::printf("  8K gaussian, sigma %-2d %8.3f ms", sigma, ours);
        if (device.backend == Backend::Cuda) {
            // NPP rounds between its passes, and does not weigh colours by alpha.
            const PeerResult npp = nppGaussian(image, sigma, device.index, timedRuns);
            requireMatch("NPP", npp.image, reference::gaussian(source, sigma, true), 2);
            std::printf("   NPP  %8.3f ms   %.2fx its speed", npp.milliseconds, npp.milliseconds / ours);
        }
        std::puts("");
    }
}

} // namespace lw
