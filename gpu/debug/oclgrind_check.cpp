#include "gpu/debug/oclgrind_check.h"

#include "gpu/base/number_text.h"
#include "gpu/check/divergent_barriers.h"
#include "gpu/debug/checked_device.h"
#include "gpu/debug/measured_reach.h"
#include "gpu/debug/oclgrind_log.h"
#include "gpu/debug/pixel_marks.h"
#include "gpu/debug/sampled_job.h"
#include "gpu/debug/tool_log.h"
#include "gpu/debug/unset_variables.h"
#include "gpu/graph/sizes.h"
#include "gpu/library/parse.h"

#include <QStandardPaths>

#include <algorithm>
#include <climits>

namespace lw {
namespace {

class OclgrindCheck {
public:
    OclgrindCheck(const Job& job, const Interruption& interruption, double seconds)
        : job_(job), stack_(job.stack), interruption_(interruption), seconds_(seconds),
          deadline_(qint64(seconds * 1000)), oclgrind_(QStandardPaths::findExecutable("oclgrind"))
    {
        for (const Step& step : job.stack)
            kernels_.push_back(parseKernel(step.source));
        if (oclgrind_.isEmpty()) {
            throw Error(
                Tr::tr("A checked run needs Oclgrind, and 'oclgrind' is not on the PATH. Install it with "
                       "'sudo apt-get install oclgrind', or from https://github.com/jrprice/Oclgrind."));
        }
    }

    CheckedRun run()
    {
        const bool canShrink =
            std::ranges::none_of(kernels_, [](const KernelPtr& each) { return needsItsOwnSize(*each); });
        // The real size goes first, so that a fault that both runs meet is told in the real image's numbers.
        checkTwoGroups(!canShrink);
        if (canShrink) {
            checkUnpadded();
            checkSmallImage();
        }

        // A loop that is merely long may have been cut short by chance, and is blamed only for want of a
        // result.
        constexpr int suspiciousTurns = 8192;
        if (stuck_ && findings_.empty() && (stuck_->turns >= suspiciousTurns || !hasFinished_)) {
            findings_.push_back(stuck_->finding);
            pixels_ += realPixelsOf(stuck_->finding);
        }

        CheckedRun result;
        for (size_t index = 0; hasFinished_ && findings_.empty() && index < kernels_.size(); ++index) {
            const ReachVerdict verdict = judgeReach(job_, index, *kernels_[index], interruption_, deadline_);
            if (verdict.isCrash())
                crashes_.push_back({.at = verdict.diagnostic.at, .message = verdict.diagnostic.message});
            result.diagnostics.push_back(verdict.diagnostic);
            result.lineToAdd = verdict.lineToAdd;
        }
        if (hasFinished_)
            useSpareTime();
        if (hasFinished_ && findings_.empty())
            findings_ = crashes_;

        if (findings_.empty() && !hasFinished_) {
            if (!hasErrors(failure_))
                failure_.push_back({Severity::Error, {}, Tr::tr("The checked run did not finish.")});
            return {failure_, {}};
        }
        if (!findings_.empty())
            result = {};
        result.findings = findings_;
        for (Finding& finding : result.findings) {
            const Diagnostic& told =
                result.diagnostics.emplace_back(diagnosticNamingUnsetVariable(finding, compilerWarnings_));
            std::tie(finding.at, finding.message) = std::tie(told.at, told.message);
        }
        // Other values or pixels may part a group where these did not.
        for (size_t index = 0; findings_.empty() && index < kernels_.size(); ++index)
            std::ranges::copy(findDivergentBarriers(*kernels_[index]),
                              std::back_inserter(result.diagnostics));
        result.pixels = mergedPixels(pixels_);
        result.diagnostics.push_back(
            {Severity::Note,
             {},
             covered_.isEmpty()
                 ? Tr::tr("The checked run did not finish. For a loop that is merely long, allow more time "
                          "with 'lampwork debug --timeout'.")
                 : Tr::tr("%1 Oclgrind covered %2.").arg(countOfFindings(findings_), covered_.join("; "))});
        return result;
    }

private:
    enum class Ending { Finished, OutOfTime, Crashed, Failed };
    /// Optimised code runs several times as fast. Only full care finds uninitialised reads.
    enum class Care { Optimised, Unoptimised, Full };

    void checkTwoGroups(bool isTheOnlyCheck)
    {
        // Following every byte for races and uninitialised values takes a hundred times its size.
        constexpr size_t mostPixels = 32 << 20;
        constexpr size_t mostFollowedPixels = 1 << 20;
        const QSize size = job_.image.format.size;
        const bool checksAll = isTheOnlyCheck && pixelCount(size) <= mostFollowedPixels;
        // What two groups leave in a buffer would mislead the passes that rely on all of it.
        const bool gathers = std::ranges::any_of(kernels_, [](const KernelPtr& kernel) {
            return std::ranges::any_of(kernel->passes, &Pass::fillsBuffer);
        });
        if (!isTheOnlyCheck && (gathers || pixelCount(size) > mostPixels || smallSize(usualSize) == size))
            return;
        QStringList options = unoptimised() << "--quick";
        if (checksAll)
            options << "--data-races"
                    << "--uninitialized";
        const QString what =
            checksAll ? Tr::tr("the first and the last group of the %1 image")
                      : Tr::tr("the first and the last group of the %1 image, for bounds and barriers");
        const Ending ending = attempt(size, options, isTheOnlyCheck ? 0.8 : 0.15, what);
        wereTwoGroupsSlow_ = ending == Ending::OutOfTime;
        hasFinished_ = isTheOnlyCheck && ending == Ending::Finished;
    }

    /// An image that is extended to whole groups hides a `return` at its edge that skips a barrier.
    void checkUnpadded()
    {
        if (findings_.empty() && std::ranges::any_of(kernels_, [](const KernelPtr& each) {
                return each->traits.padsImages && !findDivergentBarriers(*each).empty();
            }))
            attempt(smallSize(usualSize), {"--build-options", unpaddedOptions(), "--quick"}, 0.2,
                    Tr::tr("the first and the last group at %1, not extended to whole groups, for barriers"));
    }

    static QString unpaddedOptions() { return unoptimised().back() + ' ' + unpaddedBuildOption; }

    void checkSmallImage()
    {
        // What was too slow in two groups will be slower still.
        usualEnding_ = wereTwoGroupsSlow_ ? Ending::OutOfTime : checkWhole(usualSize, Care::Full, 0.25);
        if (!findings_.empty())
            return;
        // Oclgrind's tracking of uninitialised values crashes on some sound code.
        if (usualEnding_ == Ending::Crashed) {
            mostCare_ = Care::Unoptimised;
            usualEnding_ = checkWhole(usualSize, mostCare_, 0.25);
        }
        if (usualEnding_ == Ending::Failed)
            checkWhole(largerSize, mostCare_, 1);
        if (usualEnding_ != Ending::OutOfTime)
            return;
        if (checkWhole(leastSize, Care::Optimised, 0.3) == Ending::OutOfTime && findings_.empty()) {
            stack_ = withShortLengths();
            checkWhole({2, 2}, Care::Optimised, 1);
        }
    }

    /// A whole group runs however small the image is, so then only a smaller radius saves time.
    Stack withShortLengths() const
    {
        Stack stack = job_.stack;
        for (size_t index = 0; index < stack.size(); ++index) {
            for (const Parameter& each : kernels_[index]->parameters) {
                if (each.kind == Parameter::Kind::Length && each.count == 1 && each.range)
                    stack[index].values[each.name] =
                        formatNumber(std::clamp<Number>(1, each.range->lowest, each.range->highest));
            }
        }
        return stack;
    }

    void useSpareTime()
    {
        const auto hasLeft = [&](double share) {
            return findings_.empty() && double(deadline_.remainingTime()) > 1000 * share * seconds_;
        };
        if (usualEnding_ == Ending::Finished && hasLeft(0.75) &&
            smallSize(largerSize) != smallSize(usualSize))
            checkWhole(largerSize, mostCare_, 0.25);
        if (usualEnding_ == Ending::OutOfTime && hasLeft(0.1))
            checkWhole(leastSize, mostCare_, 0.3);
        if (usualEnding_ == Ending::OutOfTime && hasLeft(0.1) && smallSize(leastSize) != smallSize(usualSize))
            checkWhole(usualSize, Care::Optimised, 0.5);
    }

    Ending checkWhole(QSize wanted, Care care, double share)
    {
        const QSize size = smallSize(wanted);
        QString what = size == job_.image.format.size
                           ? Tr::tr("every work-item of the %1 image")
                           : Tr::tr("every work-item of a %1 copy, with its edges and corners");
        QStringList options = care == Care::Optimised ? QStringList() : unoptimised();
        options << "--data-races";
        if (care == Care::Full)
            options << "--uninitialized";
        else
            what += Tr::tr(", but not for uninitialised reads");
        if (stack_ != job_.stack)
            what += Tr::tr(", and with lengths cut to a pixel");
        const Ending ending = attempt(size, options, share, what);
        hasFinished_ = hasFinished_ || ending == Ending::Finished;
        return ending;
    }

    static QStringList unoptimised() { return {"--build-options", "-cl-opt-disable"}; }

    QSize smallSize(QSize wanted) const
    {
        const bool needsSquare =
            std::ranges::any_of(kernels_, [](const KernelPtr& each) { return each->traits.needsSquare; });
        return (needsSquare ? QSize(wanted.height(), wanted.height()) : wanted)
            .boundedTo(job_.image.format.size);
    }

    /// Takes at most that share of the whole time. `what` describes it, with %1 for the size.
    Ending attempt(QSize size, const QStringList& options, double share, const QString& what)
    {
        const double seconds = std::min(share * seconds_, double(deadline_.remainingTime()) / 1000);
        if (seconds <= 0 || interruption_.level() != Interruption::Level::None || cannotCompile_)
            return Ending::Failed;
        ToolLog log;
        // One thread keeps the messages in order.
        const QStringList command =
            QStringList{oclgrind_, "--num-threads",       "1",          "--max-errors",
                        "20000",   "--global-mem-size",   "4000000000", "--local-mem-size",
                        "65536",   "--constant-mem-size", "268435456"} +
            options;
        Job job = sampledJob({.image = job_.image, .stack = stack_}, size);
        job.device = {Backend::OpenCl};
        const QDeadlineTimer timeout(qint64(seconds * 1000), Qt::PreciseTimer);
        const Outcome outcome =
            Worker({command, log.descriptor()}).run(job, CheckRequest(), &interruption_, seconds + 0.1);

        const QString text = log.text();
        OclgrindReport report = readOclgrindLog(text, kernels_);
        explain(report.findings, size, options.contains(unpaddedOptions()));
        addNewFindings(findings_, report.findings);
        for (const Finding& finding : report.findings)
            pixels_ += realPixelsOf(finding);
        followLoops(report, outcome.isDone(), timeout.hasExpired());
        // The signals of long loops count towards Oclgrind's limit, and may have crowded out a finding.
        if (report.findings.empty() && text.contains("suppressing further errors"))
            return Ending::OutOfTime;
        if (outcome.isDone())
            compilerWarnings_ = outcome.diagnostics;
        if (outcome.isDone() && !report.hasLostTrack) {
            covered_ << what.arg(speltSize(size));
            if (std::ranges::count(outcome.diagnostics, noteOfLostState()) > 0)
                covered_.back() += Tr::tr(", with zeros for a state that did not fit it");
            return Ending::Finished;
        }
        if (!report.findings.empty())
            covered_ << Tr::tr("a part of %1").arg(what.arg(speltSize(size)));
        if (report.hasLostTrack)
            return Ending::Crashed;
        cannotCompile_ = outcome.failsForAnyImage;
        failure_ = outcome.diagnostics;
        if (outcome.status != Outcome::Status::Faulted)
            return Ending::Failed;
        if (!timeout.hasExpired()) {
            // Only with that option is Oclgrind itself known to crash.
            if (!options.contains("--uninitialized") && !options.contains(unpaddedOptions()) &&
                crashes_.empty())
                crashes_.push_back({.message = Tr::tr("%1 This was in Oclgrind, on a %2 image.")
                                                   .arg(outcome.failure(), speltSize(size))});
            return Ending::Crashed;
        }
        failure_ = {
            {Severity::Error,
             {},
             Tr::tr("Oclgrind did not finish a %1 image in time. Either a loop never ends, or the filter is "
                    "too heavy: lower its values, or allow more with 'lampwork debug --timeout'.")
                 .arg(speltSize(size))}};
        return Ending::OutOfTime;
    }

    /// Adds what the log cannot know, and drops what would mislead.
    void explain(std::vector<Finding>& found, QSize size, bool isUnpadded) const
    {
        int firstSpoiled = INT_MAX;
        for (const Finding& each : found) {
            if (each.kind == Finding::Kind::Uninitialised || each.kind == Finding::Kind::BadRead)
                firstSpoiled = std::min(firstSpoiled, each.step);
        }
        std::erase_if(found, [&](const Finding& each) {
            // The filters that follow are only handed such a value.
            return isUnpadded ? each.kind != Finding::Kind::Divergence
                              : each.kind == Finding::Kind::Uninitialised && each.step > firstSpoiled;
        });
        for (Finding& each : found) {
            if (isUnpadded)
                each.message +=
                    ' ' +
                    Tr::tr("Lampwork's ordinary runs hide this, by extending the image to whole groups.");
            else if (size != job_.image.format.size)
                noteFoundOnCopy(each, speltSize(size), speltSize(job_.image.format.size));
        }
    }

    void followLoops(const OclgrindReport& report, bool hasEnded, bool isLate)
    {
        for (const LongLoop& each : report.longLoops) {
            if (hasEnded && stuck_ && each.finding.at == stuck_->finding.at && each.turns >= stuck_->turns)
                stuck_.reset();
        }
        if (!hasEnded && isLate && report.lastLoop && (!stuck_ || report.lastLoop->turns > 4 * stuck_->turns))
            stuck_ = report.lastLoop;
    }

    QList<QRect> realPixelsOf(const Finding& finding) const
    {
        // A later crop or turn would move them.
        if (std::any_of(kernels_.begin() + finding.step + 1, kernels_.end(),
                        [](const KernelPtr& each) { return !each->result.empty(); }))
            return {};
        return pixelsInRealImage(finding.pixels, finding.pixelsOf,
                                 resultSize(job_.stack, job_.image.format.size));
    }

    /// No group divides these, and the first two hold several of the usual groups.
    static constexpr QSize usualSize{37, 19};
    static constexpr QSize largerSize{71, 37};
    static constexpr QSize leastSize{5, 5};

    const Job& job_;
    /// What Oclgrind is given.
    Stack stack_;
    const Interruption& interruption_;
    double seconds_;
    QDeadlineTimer deadline_;
    QString oclgrind_;
    std::vector<KernelPtr> kernels_;
    std::vector<Finding> findings_;
    /// They count where no finding gives a line.
    std::vector<Finding> crashes_;
    QList<QRect> pixels_;
    /// Where the time ran out.
    std::optional<LongLoop> stuck_;
    QStringList covered_;
    Diagnostics compilerWarnings_;
    /// Of the last attempt that did not finish.
    Diagnostics failure_;
    Ending usualEnding_ = Ending::Failed;
    Care mostCare_ = Care::Full;
    bool wereTwoGroupsSlow_ = false;
    bool cannotCompile_ = false;
    /// Enough ran to its end for a lack of findings to mean something.
    bool hasFinished_ = false;
};

} // namespace

CheckedRun checkUnderOclgrind(const Job& job, const Interruption& interruption, double seconds)
{
    return OclgrindCheck(job, interruption, seconds).run();
}

} // namespace lw
