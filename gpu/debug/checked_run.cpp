#include "gpu/debug/checked_run.h"

#include "gpu/debug/measured_reach.h"
#include "gpu/debug/oclgrind_log.h"
#include "gpu/debug/pixel_marks.h"
#include "gpu/debug/sampled_job.h"
#include "gpu/engine/stack_sizes.h"

#include <QElapsedTimer>
#include <QFile>
#include <QStandardPaths>

#include <algorithm>
#include <sys/mman.h>

namespace lw {
namespace {

QString sidesOf(QSize size)
{
    return QString("%1x%2").arg(size.width()).arg(size.height());
}

class Checker {
public:
    Checker(const Job& job, const Interruption& interruption, double seconds)
        : job_(job), stack_(job.stack), interruption_(interruption), seconds_(seconds),
          deadline_(qint64(seconds * 1000)), oclgrind_(QStandardPaths::findExecutable("oclgrind"))
    {
        for (const Step& step : job.stack) {
            if (languageOf(step.source.path) == Language::CudaCpp) {
                throw Error(
                    Tr::tr("%1 is CUDA C++, which cannot be checked yet. A checked run takes OpenCL C only.")
                        .arg(step.source.path));
            }
            filters_.push_back(parseFilter(step.source));
        }
        if (oclgrind_.isEmpty()) {
            throw Error(
                Tr::tr("A checked run needs Oclgrind, and 'oclgrind' is not on the PATH. Install it with "
                       "'sudo apt-get install oclgrind', or from https://github.com/jrprice/Oclgrind."));
        }
    }

    CheckedRun run()
    {
        const bool canShrink =
            std::ranges::none_of(filters_, [](const FilterPtr& each) { return needsItsOwnSize(*each); });
        // The real size goes first, so that a fault that both runs meet is told in the real image's numbers.
        checkTwoGroups(!canShrink);
        if (canShrink)
            checkSmallImage();

        CheckedRun result;
        for (size_t index = 0; hasFinished_ && findings_.empty() && index < filters_.size(); ++index) {
            const ReachVerdict verdict = judgeReach(job_, index, *filters_[index], interruption_, deadline_);
            result.diagnostics.push_back(verdict.diagnostic);
            result.lineToAdd = verdict.lineToAdd;
        }
        if (hasFinished_)
            useSpareTime();

        if (findings_.empty() && !hasFinished_) {
            if (!hasErrors(failure_))
                failure_.push_back({Severity::Error, {}, Tr::tr("The checked run did not finish.")});
            return {failure_, {}};
        }
        if (!findings_.empty())
            result = {};
        for (const Finding& finding : findings_)
            result.diagnostics.push_back({Severity::Error, placeOf(finding), finding.message});
        result.pixels = mergedPixels(pixels_);
        if (!covered_.isEmpty()) {
            const QString verdict =
                findings_.empty() ? Tr::tr("No findings.") : Tr::tr("Findings: %1.").arg(findings_.size());
            result.diagnostics.push_back(
                {Severity::Note, {}, Tr::tr("%1 Oclgrind covered %2.").arg(verdict, covered_.join("; "))});
        }
        return result;
    }

private:
    enum class Outcome { Finished, OutOfTime, Crashed, Failed };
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
        const bool gathers = std::ranges::any_of(filters_, [](const FilterPtr& filter) {
            return !filter->native && std::ranges::any_of(filter->passes, &Pass::fillsBuffer);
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
        const Outcome outcome = attempt(size, options, isTheOnlyCheck ? 0.8 : 0.15, what);
        wereTwoGroupsSlow_ = outcome == Outcome::OutOfTime;
        hasFinished_ = isTheOnlyCheck && outcome == Outcome::Finished;
    }

    void checkSmallImage()
    {
        // What was too slow in two groups will be slower still.
        usualOutcome_ = wereTwoGroupsSlow_ ? Outcome::OutOfTime : checkWhole(usualSize, Care::Full, 0.25);
        if (!findings_.empty())
            return;
        // Oclgrind's tracking of uninitialised values crashes on some sound code.
        if (usualOutcome_ == Outcome::Crashed) {
            mostCare_ = Care::Unoptimised;
            usualOutcome_ = checkWhole(usualSize, mostCare_, 0.25);
        }
        if (usualOutcome_ == Outcome::Failed)
            checkWhole(largerSize, mostCare_, 1);
        if (usualOutcome_ != Outcome::OutOfTime)
            return;
        if (checkWhole(leastSize, Care::Optimised, 0.3) == Outcome::OutOfTime && findings_.empty()) {
            stack_ = withShortLengths();
            checkWhole({2, 2}, Care::Optimised, 1);
        }
    }

    /// A whole group runs however small the image is, so then only a smaller radius saves time.
    Stack withShortLengths() const
    {
        Stack stack = job_.stack;
        for (size_t index = 0; index < stack.size(); ++index) {
            for (const Parameter& each : filters_[index]->parameters) {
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
        if (usualOutcome_ == Outcome::Finished && hasLeft(0.75) &&
            smallSize(largerSize) != smallSize(usualSize))
            checkWhole(largerSize, mostCare_, 0.25);
        if (usualOutcome_ == Outcome::OutOfTime && hasLeft(0.1))
            checkWhole(leastSize, mostCare_, 0.2);
        if (usualOutcome_ == Outcome::OutOfTime && hasLeft(0.1) &&
            smallSize(leastSize) != smallSize(usualSize))
            checkWhole(usualSize, Care::Optimised, 0.2);
    }

    Outcome checkWhole(QSize wanted, Care care, double share)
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
        const Outcome outcome = attempt(size, options, share, what);
        hasFinished_ = hasFinished_ || outcome == Outcome::Finished;
        return outcome;
    }

    static QStringList unoptimised() { return {"--build-options", "-cl-opt-disable"}; }

    QSize smallSize(QSize wanted) const
    {
        const bool needsSquare = std::ranges::any_of(
            filters_, [](const FilterPtr& each) { return each->native && each->native->needsSquare; });
        return (needsSquare ? QSize(wanted.height(), wanted.height()) : wanted)
            .boundedTo(job_.image.format.size);
    }

    /// Takes at most that share of the whole time. `what` describes it, with %1 for the size.
    Outcome attempt(QSize size, const QStringList& options, double share, const QString& what)
    {
        const double seconds = std::min(share * seconds_, double(deadline_.remainingTime()) / 1000);
        if (seconds <= 0 || interruption_.level() != Interruption::Level::None || cannotCompile_)
            return Outcome::Failed;
        QFile log;
        if (!log.open(memfd_create("oclgrind-log", MFD_CLOEXEC), QIODevice::ReadOnly | QIODevice::Unbuffered,
                      QFile::AutoCloseHandle))
            throw Error(Tr::tr("Cannot make room for Oclgrind's log."));

        // One thread keeps the messages in order.
        const QStringList command =
            QStringList{oclgrind_, "--num-threads",       "1",          "--max-errors",
                        "20000",   "--global-mem-size",   "4000000000", "--local-mem-size",
                        "65536",   "--constant-mem-size", "268435456"} +
            options;
        Job job = sampledJob({.image = job_.image, .stack = stack_}, size);
        job.task = InspectTask();
        job.device = {Backend::OpenCl};
        const QDeadlineTimer timeout(qint64(seconds * 1000), Qt::PreciseTimer);
        const Reply reply = Worker({command, log.handle()}).run(job, &interruption_, seconds + 0.1);

        log.seek(0);
        const std::vector<Finding> found = readOclgrindLog(QString::fromUtf8(log.readAll()), filters_);
        for (const Finding& finding : found) {
            pixels_ += realPixelsOf(finding);
            if (std::ranges::none_of(findings_,
                                     [&](const Finding& each) { return each.isSameFaultAs(finding); }))
                findings_.push_back(finding);
        }
        if (reply.isDone()) {
            compilerWarnings_ = reply.diagnostics;
            covered_ << what.arg(sidesOf(size));
            return Outcome::Finished;
        }
        if (!found.empty())
            covered_ << Tr::tr("a part of %1").arg(what.arg(sidesOf(size)));
        cannotCompile_ = reply.failsForAnyImage;
        failure_ = reply.diagnostics;
        if (reply.status != Reply::Status::Faulted)
            return Outcome::Failed;
        if (!timeout.hasExpired())
            return Outcome::Crashed;
        failure_ = {
            {Severity::Error,
             {},
             Tr::tr("Oclgrind did not finish a %1 image in time. Either a loop never ends, or the filter is "
                    "too heavy: lower its values, or allow more with 'lampwork debug --timeout'.")
                 .arg(sidesOf(size))}};
        return Outcome::OutOfTime;
    }

    QList<QRect> realPixelsOf(const Finding& finding) const
    {
        // A later crop or turn would move them.
        if (std::any_of(filters_.begin() + finding.step + 1, filters_.end(),
                        [](const FilterPtr& each) { return !each->result.empty(); }))
            return {};
        return pixelsInRealImage(finding.pixels, finding.pixelsOf,
                                 resultSize(job_.stack, job_.image.format.size));
    }

    /// Oclgrind sees an uninitialised value where it is stored, and the compiler often where it is read.
    Location placeOf(const Finding& finding) const
    {
        for (const Diagnostic& warning : compilerWarnings_) {
            if (finding.kind == Finding::Kind::Uninitialised && finding.isPlacedRoughly &&
                warning.at.file == finding.at.file && warning.message.contains("uninitialized"))
                return warning.at;
        }
        return finding.at;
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
    std::vector<FilterPtr> filters_;
    std::vector<Finding> findings_;
    QList<QRect> pixels_;
    QStringList covered_;
    Diagnostics compilerWarnings_;
    /// Of the last attempt that did not finish.
    Diagnostics failure_;
    Outcome usualOutcome_ = Outcome::Failed;
    Care mostCare_ = Care::Full;
    bool wereTwoGroupsSlow_ = false;
    bool cannotCompile_ = false;
    /// Enough ran to its end for a lack of findings to mean something.
    bool hasFinished_ = false;
};

} // namespace

CheckedRun makeCheckedRun(const Job& job, const Interruption& interruption, double seconds)
{
    return Checker(job, interruption, seconds).run();
}

} // namespace lw
