#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/stack_options.h"
#include "app/project/stack_links.h"
#include "app/tuning/tuner.h"
#include "gpu/backends/backends.h"
#include "gpu/base/noise_image.h"
#include "gpu/tune/tuning_store.h"

#include <QScopeGuard>

#include <cstdio>
#include <unistd.h>

namespace lw {
namespace {

void forgetTunings(const Options& options, const LoadedStack& stack)
{
    if (stack.steps.empty()) {
        if (options.device != DeviceChoice() || !options.operands.isEmpty())
            throw UsageError(
                Tr::tr("Name the filters to forget with -f, or give --forget alone to forget all."));
        printLine(Tr::tr("Tunings forgotten: %1.").arg(forgetAllTunings()));
        return;
    }
    const DeviceInfo device = chooseDevice(options.device, Worker().run({}, SurveyRequest()).backends);
    for (size_t step = 0; step < stack.steps.size(); ++step) {
        printLine((forgetTuning(*stack.kernels[step], device) ? Tr::tr("%1 runs as written again on %2.")
                                                              : Tr::tr("%1 was not tuned for %2."))
                      .arg(stack.names[qsizetype(step)], device.id));
    }
}

void tuneAndPrint(const Options& options, const LoadedStack& stack, size_t step, const HostImage& image)
{
    const QString& name = stack.names[qsizetype(step)];
    if (const QString obstacle = obstacleToTuning(*stack.kernels[step]); !obstacle.isEmpty()) {
        printLine(Tr::tr("%1: %2").arg(name, obstacle));
        return;
    }
    const auto showOnTerminal = [](const QString& text) {
        if (isatty(STDERR_FILENO) != 0)
            std::fputs(qPrintable("\r\033[K" + text), stderr);
    };
    const Interruption never;
    Tuner tuner({.device = options.device,
                 .image = image,
                 .stack = {onItsOwn(stack.steps[step])},
                 .memory = options.memory,
                 .depth = stack.depth},
                never, options.timeoutSeconds);
    std::vector<Trial> trials;
    const TuningOutcome outcome = [&] {
        const auto erase = qScopeGuard([&] { showOnTerminal({}); });
        return tuner.run([&](const Trial& trial, double progress) {
            trials.push_back(trial);
            showOnTerminal(Tr::tr("Tuning: %1%").arg(int(100 * progress)));
        });
    }();

    QList<QStringList> rows = {trialHeadings()};
    for (const Trial& trial : trials)
        rows << trialCells(trial, trials.front().milliseconds);
    printLine(Tr::tr("%1 on %2 through %3, %4x%5 pixels of %6 bits a channel")
                  .arg(name, tuner.device().name, backendName(tuner.device().backend))
                  .arg(image.format.size.width())
                  .arg(image.format.size.height())
                  .arg(8 * bytesPerSample(image.format.depth)));
    printTable(rows);
    printLine(describeOutcome(outcome));
}

} // namespace

bool runTune(const Options& options)
{
    const LoadedStack stack = loadStack(options);
    if (options.forgets) {
        forgetTunings(options, stack);
        return true;
    }
    if (stack.steps.empty())
        throw UsageError(Tr::tr("Name a filter to tune, with -f."));
    const HostImage image = options.operands.isEmpty() ? noiseImage(options.size.value_or(QSize(7680, 4320)))
                                                       : loadInput(options).image;
    bool allWereTuned = true;
    for (size_t step = 0; step < stack.steps.size(); ++step) {
        try {
            tuneAndPrint(options, stack, step, image);
        } catch (const Error& error) {
            complain(Tr::tr("%1 was not tuned.").arg(stack.names[qsizetype(step)]));
            for (const QString& line : error.message().split('\n'))
                printErrorLine(line);
            allWereTuned = false;
        }
    }
    return allWereTuned;
}

} // namespace lw
