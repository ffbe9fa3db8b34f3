#include "app/tuning/tuner.h"

#include "gpu/library/parse.h"
#include "gpu/tune/tuning_store.h"

#include <QElapsedTimer>

#include <cmath>

namespace lw {
namespace {

QString spellMilliseconds(double milliseconds)
{
    return QString::number(milliseconds, 'f', milliseconds < 1 ? 4 : 2);
}

} // namespace

Tuner::Tuner(Job job, const Interruption& interruption, double timeoutSeconds)
    : job_(std::move(job)), filter_(parseKernel(job_.stack.front().source)), interruption_(interruption),
      timeoutSeconds_(timeoutSeconds)
{
}

TuningOutcome Tuner::run(const std::function<void(const Trial&, double)>& report)
{
    constexpr int runs = 15;
    // A candidate that leaves pixels out is quick, and looks right in a buffer that another has filled.
    const auto checkInNewWorker = [this](const Tuning& tuning) {
        worker_.stop();
        return measure(tuning, 1).problem;
    };
    TuningOutcome outcome = searchTunings(
        *filter_, {[this](const Tuning& tuning) { return measure(tuning, runs); }, checkInNewWorker, report});
    if (outcome.winner.isEmpty())
        forgetTuning(*filter_, device());
    else
        rememberTuning(*filter_, device(), outcome.winner);
    return outcome;
}

Trial Tuner::measure(const Tuning& tuning, int runs)
{
    job_.stack.front().source.tuning = exactly(tuning);
    QElapsedTimer clock;
    clock.start();
    const BenchResult result = worker_.run(job_, BenchRequest{runs}, &interruption_, timeoutSeconds_);
    if (interruption_.level() != Interruption::Level::None)
        throw Error(Tr::tr("Tuning was cancelled, and nothing has changed."));
    if (!result.isDone())
        return {tuning, 0, result.failure()};

    if (written_.steps.empty()) {
        written_ = result;
        if (timeoutSeconds_ == 0)
            timeoutSeconds_ = 30 + 10 * std::ceil(double(clock.elapsed()) / 1000);
    }
    Trial trial{tuning, result.steps.front().milliseconds()};
    if (result.checksum != written_.checksum) {
        trial.problem = tuning.isEmpty()
                            ? Tr::tr("The result differs from run to run, so no candidate can be checked. "
                                     "The kernel may have a race, or read memory that it never wrote.")
                            : Tr::tr("The result differs.");
    }
    return trial;
}

QString obstacleToTuning(const Kernel& filter)
{
    if (filter.isRunnable() && !filter.parts.empty())
        return Tr::tr("This filter is made of others. Tune each of those.");
    if (!filter.isRunnable() || !tuningAxes(filter).empty())
        return {};
    return Tr::tr(
        "There is nothing to tune: the kernel fixes its group or can observe it, and has no @tune constant.");
}

QStringList trialHeadings()
{
    return {Tr::tr("Candidate"), Tr::tr("ms"), Tr::tr("Speed"), Tr::tr("Remark")};
}

QStringList trialCells(const Trial& trial, double writtenMilliseconds)
{
    if (!trial.problem.isEmpty())
        return {describeTuning(trial.tuning), "-", "-",
                Tr::tr("Skipped. %1").arg(trial.problem.section('\n', 0, 0))};
    return {describeTuning(trial.tuning), spellMilliseconds(trial.milliseconds),
            Tr::tr("%1x").arg(writtenMilliseconds / std::max(trial.milliseconds, 1e-6), 0, 'f', 2),
            QString()};
}

QString describeOutcome(const TuningOutcome& outcome)
{
    if (!outcome.runnerUp.isEmpty())
        return Tr::tr("%1 did not keep its lead when it was timed again, so the kernel runs as written.")
            .arg(describeTuning(outcome.runnerUp));
    if (outcome.winner.isEmpty())
        return Tr::tr("No candidate was clearly quicker, so the kernel runs as written.");
    return Tr::tr(
               "Remembered for this device: %1, which takes %2 ms in place of %3 and gives the same picture.")
        .arg(describeTuning(outcome.winner), spellMilliseconds(outcome.winnerMilliseconds),
             spellMilliseconds(outcome.writtenMilliseconds));
}

} // namespace lw
