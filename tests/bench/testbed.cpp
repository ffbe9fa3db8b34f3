#include "tests/bench/testbed.h"

#include "gpu/backends/backends.h"
#include "gpu/worker/worker.h"
#include "tests/bench/require_match.h"

#include <QElapsedTimer>
#include <QThread>

#include <cstdio>
#include <future>
#include <mutex>

namespace lw {
namespace {

using ExpectedPixels = std::vector<std::pair<QPoint, reference::Pixel>>;

struct Trial {
    const Work* work;
    HostImage image;
    std::shared_future<ExpectedPixels> expected;
};

QString keyOfWork(const Work& work)
{
    return QString("%1 (%2 x %3 bits)")
        .arg(work.title)
        .arg(work.image.format.channels)
        .arg(8 * bytesPerSample(work.image.format.depth));
}

Trial trialOf(const Work& work, const HostImage& image)
{
    return {&work, image, std::async(std::launch::async, [&work, image] {
                ExpectedPixels pixels;
                if (!work.expected)
                    return pixels;
                const reference::Picture expected = work.expected(image);
                for (const QPoint place : sampledPlaces(image.format.size * work.scale, work.samples))
                    pixels.emplace_back(place, expected(place.x(), place.y()));
                return pixels;
            })};
}

/// Through the request that is timed, so that it is the same code. Throws an Error where it does not run.
double errorOfTrial(Worker& worker, const DeviceInfo& device, const Trial& trial)
{
    const Work& work = *trial.work;
    const Job job{{device.backend, device.id}, trial.image, work.stack};
    const BenchRequest request{.sumsResult = false, .target = work.expected ? roomForResult(job) : nullptr};
    const BenchResult result = worker.run(job, request);
    if (!result.isDone())
        throw Error(result.failure());
    if (work.expected && result.format.size != trial.image.format.size * work.scale)
        throw Error("Its size is wrong.");
    double worst = 0;
    for (const auto& each : trial.expected.get()) {
        const reference::Pixel& wanted = each.second;
        const double room = work.overshoots && wanted[3] > 0 ? std::min(100 * wanted[3] * wanted[3], 1.0) : 1;
        worst = std::max(worst, room * reference::errorAt(
                                           {result.format, request.target}, [&](int, int) { return wanted; },
                                           each.first.x(), each.first.y()));
    }
    return worst;
}

/// With alpha, so that it takes the programs that noise does, and of even sides, so that it can be halved.
HostImage preparedPhoto(const HostImage& photo)
{
    const QSize size(photo.format.size.width() / 2 * 2, photo.format.size.height() / 2 * 2);
    return reference::imageOf({.size = size.boundedTo({1280, 1280}), .hasAlpha = true},
                              reference::pictureOf(photo));
}

} // namespace

Testbed::Testbed(const BenchSetting& setting) : setting_(setting)
{
    setting_.photo = preparedPhoto(setting.photo);
    for (const DeviceInfo& device : setting.devices)
        sessions_.push_back(std::make_unique<Session>(*devices_.emplace_back(openDevice(device))));
}

void Testbed::check(const std::vector<Work>& works)
{
    QElapsedTimer clock;
    clock.start();
    // A work's trials stay with one worker, which then has its programs.
    std::vector<std::vector<Trial>> trials;
    for (const Work& work : works) {
        std::vector<Trial>& own = trials.emplace_back(1, trialOf(work, work.image));
        // A wide blur makes noise nearly flat, which hides most faults.
        if (work.expected && work.image.format.bytesPerPixel() == 4)
            own.push_back(trialOf(work, setting_.photo));
    }

    std::mutex mutex;
    const auto attempt = [&](Worker& worker, const DeviceInfo& device, const Trial& trial) {
        double error = INFINITY;
        QString problem;
        try {
            error = errorOfTrial(worker, device, trial);
            problem = error > trial.work->tolerance ? QString("It is off by %1.").arg(error) : QString();
        } catch (const Error& failure) {
            problem = failure.message();
        }
        const std::scoped_lock lock(mutex);
        const QString key = keyOfWork(*trial.work);
        errors_[key] = std::max(errors_[key], error);
        if (!problem.isEmpty()) {
            wrong_ << key;
            std::printf("WRONG: %s on %s%s: %s\n", qPrintable(key), qPrintable(backendName(device.backend)),
                        trial.image == setting_.photo ? ", on the photo" : "", qPrintable(problem));
        }
    };
    std::vector<std::atomic<size_t>> next(setting_.devices.size());
    std::vector<std::future<void>> threads;
    for (size_t index = 0; index < next.size(); ++index) {
        constexpr quint64 memoryOfAWorker = quint64(4) << 30;
        const quint64 room =
            std::min<quint64>(setting_.devices[index].memory / memoryOfAWorker, QThread::idealThreadCount());
        for (quint64 count = 0; count < std::max<quint64>(room / next.size(), 1); ++count) {
            threads.push_back(std::async(std::launch::async, [&, index] {
                Worker worker;
                for (size_t at = next[index]++; at < trials.size(); at = next[index]++) {
                    for (const Trial& trial : trials[at])
                        attempt(worker, setting_.devices[index], trial);
                }
            }));
        }
    }
    std::ranges::for_each(threads, &std::future<void>::get);
    std::printf("%zu works were compiled and checked in %.0f s.\n", works.size(),
                double(clock.elapsed()) / 1e3);
}

std::vector<Testbed::Timing> Testbed::time(const Work& work)
{
    constexpr int runs = 21;
    std::vector<Timing> timings(sessions_.size());
    for (size_t index = 0; index < sessions_.size() && std::isfinite(errors_.value(keyOfWork(work)));
         ++index) {
        const BenchResult result = serveOrThrow(*sessions_[index], {{}, work.image, work.stack},
                                                BenchRequest{.runs = runs, .sumsResult = false});
        timings[index] = {0, result.copyMilliseconds};
        for (const StepReport& step : result.steps)
            timings[index].milliseconds += step.milliseconds();
    }
    return timings;
}

QString Testbed::errorOf(const Work& work) const
{
    return QString::number(errors_.value(keyOfWork(work)), 'f', 2) +
           (wrong_.contains(keyOfWork(work)) ? " WRONG" : "");
}

void Testbed::requireAllRight() const
{
    if (!wrong_.isEmpty())
        throw Error("Some results were wrong.");
}

QStringList Testbed::heads(const QString& unit) const
{
    QStringList heads;
    for (const DeviceInfo& device : setting_.devices)
        heads << backendName(device.backend) + ", " + unit;
    return heads;
}

void printHeads(const QStringList& heads)
{
    std::puts("");
    printCells(heads);
    printCells(QStringList(heads.size(), "---"));
}

void printCells(const QStringList& cells)
{
    std::printf("| %s |\n", qPrintable(cells.join(" | ")));
}

QString figureText(double value, const QString& unit)
{
    const int decimals = value < 1 ? 3 : value < 10 ? 2 : value < 100 ? 1 : 0;
    return std::isnan(value) ? QString() : QString::number(value, 'f', decimals) + unit;
}

double geometricMean(const std::vector<double>& values)
{
    double sum = 0;
    int count = 0;
    for (const double value : values) {
        sum += std::isnan(value) ? 0 : std::log(value);
        count += std::isnan(value) ? 0 : 1;
    }
    return count == 0 ? NAN : std::exp(sum / count);
}

} // namespace lw
