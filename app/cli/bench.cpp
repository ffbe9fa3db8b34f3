#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/report.h"
#include "app/files/image_file.h"
#include "gpu/base/noise_image.h"
#include "gpu/tune/tuning_space.h"
#include "gpu/worker/worker.h"

namespace lw {
namespace {

void printTimings(const LoadedStack& stack, const ImageFormat& format, const BenchResult& result,
                  const StackAccounts& accounts)
{
    const auto row = [&](const QString& name, double milliseconds, const PassAccount* account = nullptr) {
        QStringList cells = {name, QString::number(milliseconds, 'f', 3),
                             QString::number(double(pixelCount(format.size)) / milliseconds / 1e3, 'f', 0),
                             QString::number(100 * result.copyMilliseconds / milliseconds, 'f', 1) + '%'};
        if (account)
            cells << account->limitText << account->reachedText << account->changeText;
        return cells;
    };
    QList<QStringList> rows = {{Tr::tr("Filter"), Tr::tr("ms"), Tr::tr("Megapixels/s"),
                                Tr::tr("Of a copy's speed"), Tr::tr("Limit"), Tr::tr("Reached"),
                                Tr::tr("Since the last run")}};
    QStringList reasons;
    double total = 0;
    for (size_t step = 0; step < std::min(stack.steps.size(), result.steps.size()); ++step) {
        const StepReport& report = result.steps[step];
        const QString& name = stack.names[qsizetype(step)];
        const bool hasOnePass = report.passes.size() == 1;
        rows << row(report.isFused ? Tr::tr("%1 (fused)").arg(name) : name, report.milliseconds(),
                    hasOnePass ? &accounts[step].front() : nullptr);
        total += report.milliseconds();
        for (size_t index = 0; index < report.passes.size(); ++index) {
            const PassReport& pass = report.passes[index];
            if (!hasOnePass)
                rows << row("  " + pass.name, pass.milliseconds, &accounts[step][index]);
            reasons << (hasOnePass ? name : name + ", " + pass.name) + ": " + accounts[step][index].reason;
        }
    }
    if (stack.steps.size() > 1)
        rows << row(Tr::tr("(all)"), total);
    rows << row(Tr::tr("(device copy)"), result.copyMilliseconds);
    printLine(Tr::tr("%1 through %2, %3x%4 pixels of %5 bits a channel")
                  .arg(result.device.name, backendName(result.device.backend))
                  .arg(format.size.width())
                  .arg(format.size.height())
                  .arg(8 * bytesPerSample(format.depth)));
    printTable(rows);
    printLine({});
    std::ranges::for_each(reasons, printLine);
}

void printStream(const StreamResult& result)
{
    QList<QStringList> rows = {{Tr::tr("Schedule"), Tr::tr("Pieces"), Tr::tr("ms each"), Tr::tr("GB/s"),
                                Tr::tr("Of the bus"), Tr::tr("Transfers hidden"), Tr::tr("Limit")}};
    const auto percent = [](double share) { return QString::number(100 * share, 'f', 1) + '%'; };
    for (const Timeline& timeline : result.timelines) {
        const TimelineSummary summary = summarize(timeline);
        rows << QStringList{scheduleId(timeline.schedule),
                            QString::number(summary.pieces),
                            QString::number(summary.milliseconds / summary.pieces, 'f', 3),
                            QString::number(summary.gigabytesPerSecond, 'f', 2),
                            percent(summary.gigabytesPerSecond / result.linkGigabytesPerSecond),
                            percent(summary.hiddenShare),
                            summary.limitName()};
    }
    printLine(Tr::tr("%1 through %2 copies %3 GB/s each way, with both at once")
                  .arg(result.device.name, backendName(result.device.backend),
                       QString::number(result.linkGigabytesPerSecond, 'f', 2)));
    printTable(rows);
    if (!haveSameResult(result.timelines))
        complain("warning: " + Tr::tr("The schedules gave different results, so a kernel has a race or reads "
                                      "memory that it never wrote."));
}

void printTunings(const LoadedStack& stack, const RunOutcome& result)
{
    for (size_t step = 0; step < result.tunings.size(); ++step) {
        if (!result.tunings[step].isEmpty())
            printLine(Tr::tr("%1 ran as tuned: %2")
                          .arg(stack.names[qsizetype(step)], describeTuning(result.tunings[step])));
    }
}

} // namespace

bool runBench(const Options& options)
{
    constexpr int mostRuns = 21;
    if (!options.hasStack())
        throw UsageError(Tr::tr("Name a filter to time, with -f."));
    const LoadedStack stack = loadStack(options);
    Report report(options, stack);
    const HostImage image = options.operands.isEmpty() ? noiseImage(options.size.value_or(QSize(7680, 4320)))
                                                       : loadInput(options).image;

    constexpr int usualFrames = 48;
    const bool isStream = options.frames > 0 || options.schedule || !options.trace.isEmpty();
    const Job job{
        options.device, image, stack.steps, options.memory, options.schedule.value_or(Schedule::Queues),
        stack.depth};
    const auto run = [&](const auto& request) {
        auto result = Worker().run(job, request, nullptr, options.timeoutSeconds);
        OutcomePrinter().print(result);
        return result;
    };
    if (isStream) {
        const StreamResult stream = run(
            StreamRequest{options.frames > 0 ? options.frames : usualFrames, options.schedule.has_value()});
        if (!stream.isDone())
            return false;
        printStream(stream);
        printTunings(stack, stream);
        report.set("bus_gb_per_s", stream.linkGigabytesPerSecond);
        report.add(stream);
    } else {
        const BenchResult bench =
            run(BenchRequest{.runs = mostRuns, .sumsResult = false, .seeksLimits = true});
        if (!bench.isDone())
            return false;
        const PassTimes earlier =
            exchangeStoredTimes(stack.steps, bench.device, image.format, timesOf(stack.steps, bench.steps));
        const StackAccounts accounts = accountsOf(stack.steps, bench.steps, bench.device, earlier);
        printTimings(stack, image.format, bench, accounts);
        printTunings(stack, bench);
        report.set("copy_ms", bench.copyMilliseconds);
        report.addRun(bench);
        report.setAccounts(accounts);
    }
    report.write();
    return true;
}

} // namespace lw
