#include "gpu/debug/sanitizer_check.h"

#include "gpu/base/number_text.h"
#include "gpu/check/divergent_barriers.h"
#include "gpu/debug/checked_device.h"
#include "gpu/debug/measured_reach.h"
#include "gpu/debug/pixel_marks.h"
#include "gpu/debug/sampled_job.h"
#include "gpu/debug/sanitizer_log.h"
#include "gpu/debug/time_left.h"
#include "gpu/debug/tool_log.h"
#include "gpu/graph/sizes.h"
#include "gpu/library/parse.h"

#include <QDir>
#include <QStandardPaths>

#include <algorithm>
#include <future>
#include <sys/wait.h>

namespace lw {
namespace {

QString findSanitizer()
{
    QStringList folders = qEnvironmentVariable("PATH").split(':', Qt::SkipEmptyParts);
    for (const char* variable : {"CUDA_HOME", "CUDA_PATH"}) {
        if (!qEnvironmentVariableIsEmpty(variable))
            folders << qEnvironmentVariable(variable) + "/bin";
    }
    for (const QFileInfo& toolkit : QDir("/usr/local").entryInfoList({"cuda*"}, QDir::Dirs))
        folders << toolkit.filePath() + "/bin";
    return QStandardPaths::findExecutable("compute-sanitizer", folders);
}

/// The tool completes its log only after its worker has answered and ended.
void awaitEndOf(Worker& worker, const QDeadlineTimer& deadline)
{
    if (worker.processId() == 0)
        return;
    const std::future<void> ended = std::async(std::launch::async, [id = id_t(worker.processId())] {
        siginfo_t info = {};
        while (waitid(P_PID, id, &info, WEXITED | WNOWAIT) < 0 && errno == EINTR) {
        }
    });
    ended.wait_for(std::chrono::milliseconds(deadline.remainingTime()));
    worker.stop();
}

class SanitizerCheck {
public:
    SanitizerCheck(const Job& job, const Interruption& interruption, double seconds)
        : job_(job), interruption_(interruption), deadline_(qint64(seconds * 950), Qt::PreciseTimer),
          kernel_(parseKernel(job.stack.front().source)), sanitizer_(findSanitizer())
    {
    }

    CheckedRun run()
    {
        if (!kernel_->isRunnable())
            return {kernel_->diagnostics};
        if (sanitizer_.isEmpty()) {
            throw Error(
                (Tr::tr("A checked run of a .cu file needs compute-sanitizer, which is neither on the PATH "
                        "nor under CUDA_HOME or /usr/local/cuda. It comes with the CUDA toolkit, from "
                        "https://developer.nvidia.com/cuda-downloads.") +
                 ' ' + lackOfDevice())
                    .trimmed());
        }
        const QSize own = job_.image.format.size;
        const QSize small = needsItsOwnSize(*kernel_)
                                ? own
                                : own.boundedTo(kernel_->traits.needsSquare ? QSize(37, 37) : QSize(71, 37));
        copySize_ = small;
        std::vector<Trial> bounds = {{"memcheck", own}};
        if (small != own)
            bounds.push_back({"memcheck", small});
        runTogether(bounds);
        // Only memcheck stops a stray access before it happens, so nothing else may run what it has not
        // passed.
        if (!std::ranges::all_of(bounds, &Trial::hasPassed))
            return findings_.empty() ? failureOf(bounds)
                                     : verdict({}, Tr::tr("The other tools run once memcheck passes."));

        std::vector<Trial> others = {{"racecheck", small}, {"synccheck", small}, {"initcheck", small}};
        runTogether(others);
        QStringList late;
        for (const Trial& each : others) {
            if (each.isLate)
                late << each.tool;
            else if (!each.hasPassed() && findings_.empty())
                return failureOf({each});
        }
        CheckedRun result;
        if (findings_.empty() && late.isEmpty()) {
            const ReachVerdict reach = judgeReach(job_, 0, *kernel_, interruption_, deadline_);
            if (reach.isCrash())
                findings_.push_back({.at = reach.diagnostic.at, .message = reach.diagnostic.message});
            else
                result = {{reach.diagnostic}, reach.lineToAdd};
        }
        // The compiler is alone in seeing a variable that is used before it is set.
        std::ranges::copy_if(bounds.front().outcome.diagnostics, std::back_inserter(result.diagnostics),
                             [](const Diagnostic& each) { return each.severity == Severity::Warning; });
        // synccheck forgives a barrier that whole warps skip by ending.
        if (findings_.empty())
            std::ranges::copy(findDivergentBarriers(*kernel_), std::back_inserter(result.diagnostics));
        return verdict(result,
                       late.isEmpty() ? QString() : Tr::tr("The time ran out for %1.").arg(late.join(", ")));
    }

private:
    struct Trial {
        QString tool;
        QSize size;
        Outcome outcome = {};
        SanitizerReport report = {};
        bool hasLaunched = false;
        bool isLate = false;

        bool hasPassed() const
        {
            return hasLaunched && outcome.isDone() && report.findings.empty() && report.problem.isEmpty();
        }
    };

    /// Most of a trial's time goes into starting the tool and the driver.
    void runTogether(std::vector<Trial>& trials)
    {
        std::vector<std::future<void>> running;
        running.reserve(trials.size());
        for (Trial& each : trials)
            running.push_back(std::async(std::launch::async, [this, &each] { runTrial(each); }));
        for (std::future<void>& each : running)
            each.get();
        for (Trial& each : trials) {
            for (Finding& finding : each.report.findings) {
                if (each.tool == "memcheck" && each.size != job_.image.format.size &&
                    trials.front().hasPassed())
                    noteFoundOnCopy(finding, speltSize(each.size), speltSize(job_.image.format.size));
            }
            if (each.hasPassed() || !each.report.findings.empty())
                (each.size == job_.image.format.size ? ranOnImage_ : ranOnCopy_) << each.tool;
            hasLostState_ |= std::ranges::count(each.outcome.diagnostics, noteOfLostState()) > 0;
            addNewFindings(findings_, each.report.findings);
            for (const Finding& finding : each.report.findings)
                pixels_ += pixelsInRealImage(finding.pixels, finding.pixelsOf,
                                             resultSize(job_.stack, job_.image.format.size));
        }
    }

    void runTrial(Trial& trial) const
    {
        ToolLog log;
        ToolLog notes;
        QStringList command = {sanitizer_,      "--tool", trial.tool,         "--log-file", log.path(),
                               "--print-limit", "1000",   "--show-backtrace", "device"};
        if (trial.tool == "memcheck")
            command << "--padding" << QString::number(sanitizerPaddingBytes) << "--report-api-errors"
                    << "no";
        if (trial.tool == "racecheck")
            command << "--racecheck-report"
                    << "hazard";
        const Job job =
            sampledJob({.device = job_.device, .image = job_.image, .stack = job_.stack}, trial.size);
        Worker worker({command, notes.descriptor()});
        trial.outcome = worker.run(job, CheckRequest(), &interruption_, secondsUntil(deadline_));
        awaitEndOf(worker, deadline_);

        // A kernel of one plane is launched for each colour, every time with the same buffers.
        LaunchNote note;
        for (const QString& line : notes.text().split('\n')) {
            if (note.step < 0 && line.startsWith(LaunchNote::mark))
                note = LaunchNote::fromLine(line);
        }
        trial.hasLaunched = note.step == 0 && note.pass == 0;
        trial.report = readSanitizerLog(log.text(), {trial.hasLaunched ? note : LaunchNote(), *kernel_});
        trial.isLate = !trial.hasPassed() && trial.report.findings.empty() && deadline_.remainingTime() < 20;
    }

    /// Empty where there is one.
    QString lackOfDevice() const
    {
        for (const BackendStatus& each :
             Worker().run({}, SurveyRequest{Trials::None}, &interruption_, 5).backends) {
            if (each.backend == Backend::Cuda && each.devices.empty()) {
                return Tr::tr("A .cu file is checked on an NVIDIA GPU, and there is none: %1 Install the "
                              "driver from "
                              "https://www.nvidia.com/drivers, or use a machine that has such a GPU.")
                    .arg(each.problem);
            }
        }
        return {};
    }

    CheckedRun failureOf(const std::vector<Trial>& trials) const
    {
        const Trial& trial = *std::ranges::find_if_not(trials, &Trial::hasPassed);
        if (trial.isLate) {
            throw Error(Tr::tr(
                "compute-sanitizer did not finish in time. Either a loop never ends, or the kernel is too "
                "heavy: lower its values, or allow more with 'lampwork debug --timeout'."));
        }
        const auto isPlacedError = [](const Diagnostic& each) {
            return each.severity == Severity::Error && !each.at.file.isEmpty();
        };
        if (std::ranges::any_of(trial.outcome.diagnostics, isPlacedError))
            return {trial.outcome.diagnostics};
        if (const QString lack = trial.hasLaunched ? QString() : lackOfDevice(); !lack.isEmpty())
            throw Error(lack);
        QStringList sentences = {Tr::tr("compute-sanitizer could not check the kernel."),
                                 trial.report.problem,
                                 trial.outcome.isDone() ? QString() : trial.outcome.failure()};
        if (!trial.hasLaunched)
            sentences << Tr::tr("It cannot attach to the GPU on some hosts, such as those under gVisor.");
        sentences.removeAll(QString());
        throw Error(sentences.join('\n'));
    }

    CheckedRun verdict(CheckedRun result, const QString& leftOut) const
    {
        result.findings = findings_;
        for (const Finding& finding : findings_)
            result.diagnostics.push_back({Severity::Error, finding.at, finding.message});
        result.pixels = mergedPixels(pixels_);
        QStringList covered;
        if (!ranOnImage_.isEmpty())
            covered << Tr::tr("%1 on the %2 image")
                           .arg(ranOnImage_.join(", "), speltSize(job_.image.format.size));
        if (!ranOnCopy_.isEmpty())
            covered << Tr::tr("%1 on a %2 copy").arg(ranOnCopy_.join(", "), speltSize(copySize_));
        QStringList sentences = {
            countOfFindings(findings_), Tr::tr("compute-sanitizer ran %1.").arg(covered.join("; ")), leftOut,
            hasLostState_ ? noteOfLostState().message : QString(),
            Tr::tr(
                "It does not check for races in global memory, for unset variables or shared memory, or for "
                "an index that stays within a block's shared memory or a thread's own.")};
        sentences.removeAll(QString());
        result.diagnostics.push_back({Severity::Note, {}, sentences.join(' ')});
        return result;
    }

    const Job& job_;
    const Interruption& interruption_;
    /// A little early, since a tool that is stopped takes a moment to end.
    QDeadlineTimer deadline_;
    KernelPtr kernel_;
    QString sanitizer_;
    std::vector<Finding> findings_;
    QList<QRect> pixels_;
    QSize copySize_;
    QStringList ranOnImage_;
    QStringList ranOnCopy_;
    bool hasLostState_ = false;
};

} // namespace

CheckedRun checkUnderSanitizer(const Job& job, const Interruption& interruption, double seconds)
{
    return SanitizerCheck(job, interruption, seconds).run();
}

} // namespace lw
