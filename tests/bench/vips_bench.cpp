// Before Qt, whose `signals` would break GLib's headers.
#include <vips/vips8>

#include "gpu/backends/backends.h"
#include "gpu/base/median.h"
#include "gpu/base/noise_image.h"
#include "gpu/library/library.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/require_match.h"
#include "tests/bench/works.h"

#include <QElapsedTimer>

#include <cstdio>

namespace lw {
namespace {

using vips::VImage;

/// Blurs and resampling go through premultiplied floats, as they must to be within one code value.
VImage withVips(const VImage& source, const Work& work)
{
    if (work.preset == "median")
        return source.median(2 * work.amount + 1);
    // The bell's height at three sigma gives libvips as many taps as Lampwork has.
    const VImage weighed = source.premultiply();
    const VImage filtered =
        work.preset == "resize"
            ? weighed.reduce(2, 2)
            : weighed.gaussblur(
                  work.amount,
                  VImage::option()->set("min_ampl", 0.011)->set("precision", VIPS_PRECISION_FLOAT));
    return (filtered.unpremultiply() + 0.5).cast(VIPS_FORMAT_UCHAR);
}

/// After one run that compiles and touches the memory.
double wallMilliseconds(const std::function<void()>& work)
{
    work();
    std::vector<double> times(3);
    for (double& time : times) {
        QElapsedTimer timer;
        timer.start();
        work();
        time = double(timer.nsecsElapsed()) / 1e6;
    }
    return medianOf(times);
}

double meanDifference(const HostImage& first, const HostImage& second)
{
    const std::span<quint8> ours = first.samples<quint8>();
    double sum = 0;
    for (size_t index = 0; index < ours.size(); ++index)
        sum += std::abs(ours[index] - second.samples<quint8>()[index]);
    return sum / double(ours.size());
}

} // namespace

void benchBesideVips(const DeviceInfo& device, const HostImage& photo)
{
    if (VIPS_INIT("lampwork_bench") != 0)
        throw Error("libvips does not start.");
    vips_cache_set_max(0);
    const HostImage image = noiseImage({7680, 4320});
    const std::unique_ptr<Device> opened = openDevice(device);
    Session session(*opened);
    const auto wrapped = [](const HostImage& pixels) {
        const ImageFormat& format = pixels.format;
        return VImage::new_from_memory(pixels.pixels->bytes().data(), format.byteCount(), format.size.width(),
                                       format.size.height(), 4, VIPS_FORMAT_UCHAR);
    };

    std::puts("\n| Work | Lampwork, ms | libvips, ms | Ratio | Mean difference |");
    for (const Work& work : {neighbourhoodWork("gaussian", 2), neighbourhoodWork("gaussian", 8),
                             neighbourhoodWork("median", 1), neighbourhoodWork("median", 2),
                             Work{.title = "resize to half, Lanczos",
                             .stack = {{loadKernelSource("resize"), {{"factor", "0.5"}}}},
                             .preset = "resize"}}) {
        const HostImage ours = exportOrThrow(session, image, work.stack);
        const HostImage theirs = HostImage::allocate(ours.format);
        const double own = wallMilliseconds([&] {
            serveOrThrow(session, {{}, image, work.stack}, ExportRequest{ours.pixels});
        });
        const double peer = wallMilliseconds([&] { withVips(wrapped(image), work).write(wrapped(theirs)); });
        if (work.expected) {
            requireMatch(work.title, ours, work.expected(image), work.tolerance);
            requireMatch(work.title, exportOrThrow(session, photo, work.stack), work.expected(photo),
                         work.tolerance);
        }
        const double difference = meanDifference(ours, theirs);
        std::printf("| %s | %.0f | %.0f | %.1fx | %.3f |\n", qPrintable(work.title), own, peer, peer / own,
                    difference);
        // Where ours has been held to a reference, a difference is libvips' own.
        if (difference > 1 && !work.expected)
            throw Error("libvips gives another picture.");
    }
}

} // namespace lw
