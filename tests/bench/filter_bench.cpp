#include "gpu/backends/backends.h"
#include "gpu/base/noise_image.h"
#include "gpu/kernel/pixel/pixel_traits.h"
#include "gpu/language/text_file.h"
#include "gpu/library/library.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/npp_peer.h"
#include "tests/bench/require_match.h"
#include "tests/bench/speed_chart.h"
#include "tests/bench/works.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <cstdio>

namespace lw {
namespace {

constexpr int timedRuns = 21;

HostImage deepened(const HostImage& image, Depth depth)
{
    HostImage deep = HostImage::allocate({image.format.size, depth, true});
    const std::span<quint8> bytes = image.samples<quint8>();
    if (depth == Depth::UInt16)
        std::ranges::transform(bytes, deep.samples<quint16>().begin(),
                               [](quint8 code) { return quint16(257 * code); });
    else
        std::ranges::transform(bytes, deep.samples<float>().begin(),
                               [](quint8 code) { return float(code) / 255; });
    return deep;
}

/// The milliseconds of OpenCV and CuPy, by peer and then by work. A peer that is not installed is left out.
QJsonObject timePythonPeers()
{
    QProcess python;
    python.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    python.start("python3", {LAMPWORK_SOURCE_DIR "/tests/bench/peers/opencv_and_cupy.py"});
    if (!python.waitForFinished(-1) || python.exitCode() != 0)
        throw Error("The script for OpenCV and CuPy failed.");
    return QJsonDocument::fromJson(python.readAllStandardOutput()).object();
}

class Comparison {
public:
    Comparison(const DeviceInfo& cuda, const DeviceInfo& openCl, HostImage photo)
        : cudaDevice_(openDevice(cuda)), openClDevice_(openDevice(openCl)), cuda_(*cudaDevice_),
          openCl_(*openClDevice_), photo_(std::move(photo))
    {
    }

    std::vector<SpeedUp> besidePeers()
    {
        const QJsonObject others = timePythonPeers();
        std::puts("\n| Work | CUDA, ms | OpenCL, ms | NPP | OpenCV | CuPy | CUDA against the best | OpenCL | "
                  "NPP's error |");
        std::vector<SpeedUp> rows;
        double logSum = 0;
        for (const Work& work : peerWorks_) {
            const double onCuda = time(cuda_, work, noise_).ours;
            const double onOpenCl = time(openCl_, work, noise_).ours;
            const PeerResult npp =
                runNpp(work.preset, work.amount, noise_, cudaDevice_->info().index, timedRuns);
            std::pair<double, QString> best = {npp.milliseconds, "NPP"};
            std::printf("| %s | %.3f | %.3f | %.3f |", qPrintable(work.title), onCuda, onOpenCl,
                        npp.milliseconds);
            for (const QString peer : {"OpenCV", "CuPy"}) {
                const double milliseconds = others[peer][work.title].toDouble(INFINITY);
                best = std::min(best, {milliseconds, peer});
                std::printf(std::isinf(milliseconds) ? " |" : " %.3g |", milliseconds);
            }
            const SpeedUp& row = rows.emplace_back(
                SpeedUp{work.title, best.second, best.first / onCuda, best.first / onOpenCl});
            std::printf(" %.2fx | %.2fx | %.1f |\n", row.onCuda, row.onOpenCl,
                        sampledError(npp.image, work.expected(reference::pictureOf(noise_), true), 100));
            logSum += std::log(row.onCuda);
        }
        std::printf("Geometric mean on CUDA: %.2fx\n", std::exp(logSum / double(rows.size())));
        return rows;
    }

    void wideRadii()
    {
        std::puts("\n| Radius 100 | CUDA, ms | Times radius 7 | OpenCL, ms | Times radius 7 |");
        for (const char* preset : {"box", "dilate"}) {
            std::printf("| %s |", preset);
            for (Session* session : {&cuda_, &openCl_}) {
                const double wide = time(*session, neighbourhoodWork(preset, 100), noise_).ours;
                std::printf(" %.3f | %.1f |", wide,
                            wide / time(*session, neighbourhoodWork(preset, 7), noise_).ours);
            }
            std::puts("");
        }
    }

    void besideCopies()
    {
        std::puts("\n| Work | CUDA, ms | Of a copy | OpenCL, ms | Of a copy |");
        for (const Work& work : bandwidthWorks()) {
            const Timing onCuda = time(cuda_, work, noise_);
            const Timing onOpenCl = time(openCl_, work, noise_);
            std::printf("| %s | %.4f | %.1f%% | %.4f | %.1f%% |\n", qPrintable(work.title), onCuda.ours,
                        100 * onCuda.copy / onCuda.ours, onOpenCl.ours, 100 * onOpenCl.copy / onOpenCl.ours);
        }
    }

    void deeper()
    {
        std::vector<Work> works = peerWorks_;
        works.insert(works.end(), {bandwidthWorks()[0], bandwidthWorks()[1]});
        for (const Depth depth : {Depth::UInt16, Depth::Float32}) {
            const HostImage image = deepened(noise_, depth);
            std::printf("\nOn CUDA at %d bits, ms:", 8 * bytesPerSample(depth));
            for (const Work& work : works)
                std::printf(" %s: %.3f;", qPrintable(work.title), time(cuda_, work, image).ours);
        }
    }

    void grey()
    {
        std::puts("\n\n| On grey | CUDA, ms | Of its RGBA time | OpenCL, ms | Of its RGBA time |");
        const HostImage image = noiseOfFormat(reference::grayFormat(noise_.format.size));
        for (const Work& work : {bandwidthWorks()[1], peerWorks_[0], neighbourhoodWork("gaussian", 4),
                                 peerWorks_[4], peerWorks_[5]}) {
            std::printf("| %s |", qPrintable(work.title));
            for (Session* session : {&cuda_, &openCl_}) {
                const double ours = time(*session, work, image).ours;
                std::printf(" %.4f | %.2f |", ours,
                            ours / timeOnly(*session, work.stack, noise_, timedRuns).ours);
            }
            std::puts("");
        }
    }

    /// These are checked by the tests, and not here.
    void otherPresets()
    {
        std::puts("\n\nEvery preset at its defaults on CUDA, ms, and for a point filter its share of a "
                  "copy's bandwidth:");
        for (const LibraryEntry& entry : libraryEntries()) {
            Step step{loadKernelSource(entry.id)};
            const KernelPtr filter = parseKernel(step.source);
            for (const Parameter& parameter : filter->parameters) {
                if (parameter.isPicture())
                    step.images[parameter.name] = noise_;
            }
            const Timing timing = timeOnly(cuda_, {step}, noise_, 5);
            std::printf(isPointFilter(*filter) ? " %s %.3f %.0f%%;" : " %s %.3f;", qPrintable(entry.id),
                        timing.ours, 100 * timing.copy / timing.ours);
        }
        std::puts("");
    }

private:
    struct Timing {
        double ours = 0;
        double copy = 0;
    };

    static Timing timeOnly(Session& session, const Stack& stack, const HostImage& image, int runs)
    {
        const BenchResult reply = serveOrThrow(session, {{}, image, stack}, BenchRequest{runs});
        Timing timing{0, reply.copyMilliseconds};
        for (const StepReport& step : reply.steps)
            timing.ours += step.milliseconds();
        return timing;
    }

    Timing time(Session& session, const Work& work, const HostImage& image) const
    {
        for (const HostImage& input : {image, photo_}) {
            if (input.format.depth == image.format.depth)
                requireMatch(work.title, exportOrThrow(session, input, work.stack),
                             work.expected(reference::pictureOf(input), false), work.tolerance,
                             work.amount > 20 ? 60 : 400);
        }
        return timeOnly(session, work.stack, image, timedRuns);
    }

    std::unique_ptr<Device> cudaDevice_;
    std::unique_ptr<Device> openClDevice_;
    Session cuda_;
    Session openCl_;
    const HostImage photo_;
    const HostImage noise_ = noiseImage({7680, 4320});
    const std::vector<Work> peerWorks_ = {
        neighbourhoodWork("gaussian", 2), neighbourhoodWork("gaussian", 8), neighbourhoodWork("gaussian", 32),
        neighbourhoodWork("box", 7),      neighbourhoodWork("median", 1),   neighbourhoodWork("median", 2),
        neighbourhoodWork("dilate", 7),   neighbourhoodWork("bilateral", 5)};
};

} // namespace

void benchFilters(const DeviceInfo& cuda, const DeviceInfo& openCl, const HostImage& photo,
                  const QString& chartPath)
{
    Comparison comparison(cuda, openCl, photo);
    const std::vector<SpeedUp> speedUps = comparison.besidePeers();
    if (!chartPath.isEmpty())
        writeTextFile(
            chartPath,
            {speedChart("Times as fast as the fastest peer, at 8K RGBA8 on an " + cuda.name, speedUps)});
    comparison.wideRadii();
    comparison.besideCopies();
    comparison.deeper();
    comparison.grey();
    comparison.otherPresets();
}

} // namespace lw
