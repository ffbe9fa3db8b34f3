#include "app/tuning/tuning_search.h"

#include "gpu/base/median.h"

#include <cmath>

namespace lw {
namespace {

/// A candidate is clearly quicker below this share of the other's time.
constexpr double clearlyQuicker = 0.97;

Trial descendFrom(const Trial& written, const Kernel& filter, const TuningRig& rig)
{
    constexpr int mostSweeps = 3;
    const std::vector<std::vector<Tuning>> axes = tuningAxes(filter);
    double sweepLength = 0;
    for (const std::vector<Tuning>& axis : axes)
        sweepLength += double(axis.size());

    QList<Tuning> tried = {written.tuning};
    Trial best = written;
    for (int sweep = 0; sweep < mostSweeps; ++sweep) {
        int place = 0;
        for (const std::vector<Tuning>& axis : axes) {
            for (const Tuning& choice : axis) {
                ++place;
                Tuning candidate = best.tuning;
                candidate.insert(choice);
                candidate = changesIn(candidate, filter);
                if (tried.contains(candidate))
                    continue;
                tried << candidate;
                Trial trial = rig.measure(candidate);
                const bool leads =
                    trial.milliseconds < std::min(best.milliseconds, clearlyQuicker * written.milliseconds);
                if (leads && trial.problem.isEmpty())
                    trial.problem = rig.objectionTo(candidate);
                if (leads && trial.problem.isEmpty())
                    best = trial;
                // A later sweep tries only what a new leader has made new, so it gets less of the bar.
                rig.report(trial, 1 - std::pow(0.3, sweep) * (1 - 0.7 * place / sweepLength));
            }
        }
    }
    return best;
}

} // namespace

TuningOutcome searchTunings(const Kernel& filter, const TuningRig& rig)
{
    constexpr int duelRounds = 5;
    const auto timeAsWritten = [&] {
        Trial trial = rig.measure({});
        if (!trial.problem.isEmpty())
            throw Error(trial.problem);
        return trial;
    };
    // The first run also wakes the device, and the second shows whether the picture repeats at all.
    timeAsWritten();
    const Trial written = timeAsWritten();
    rig.report(written, 0);
    const Trial best = descendFrom(written, filter, rig);
    TuningOutcome kept{{}, written.milliseconds, written.milliseconds, best.tuning};
    if (best.tuning.isEmpty())
        return kept;

    // The quickest of many was probably lucky. Taking turns also cancels a drift in the device's speed.
    std::vector<double> writtenTimes;
    std::vector<double> bestTimes;
    for (int round = 0; round < duelRounds; ++round) {
        writtenTimes.push_back(timeAsWritten().milliseconds);
        const Trial again = rig.measure(best.tuning);
        if (!again.problem.isEmpty() || again.milliseconds >= writtenTimes.back())
            return kept;
        bestTimes.push_back(again.milliseconds);
    }
    const TuningOutcome won{best.tuning, medianOf(writtenTimes), medianOf(bestTimes)};
    return won.winnerMilliseconds < clearlyQuicker * won.writtenMilliseconds ? won : kept;
}

} // namespace lw
