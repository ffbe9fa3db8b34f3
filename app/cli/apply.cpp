#include "app/batch/batch.h"
#include "app/batch/pace.h"
#include "app/cli/apply_files.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/report.h"
#include "app/cli/tidy_exit.h"
#include "app/files/video/video_clip.h"

#include <cstdio>
#include <unistd.h>

namespace lw {
namespace {

/// A bar on a terminal, a line for each file elsewhere, and nothing for a single image.
class BatchProgress {
public:
    explicit BatchProgress(int total) : pace_(total), isOnTerminal_(isatty(STDERR_FILENO) != 0) { drawBar(); }
    BatchProgress(const BatchProgress&) = delete;
    BatchProgress& operator=(const BatchProgress&) = delete;
    ~BatchProgress() { eraseBar(); }

    void eraseBar() const
    {
        if (hasBar())
            std::fputs("\r\033[K", stderr);
    }

    void advance(const FileOutcome& outcome)
    {
        frames_.reset();
        pace_.advance();
        if (!hasBar() && pace_.total() > 1 && outcome.succeeded())
            printErrorLine(
                QString("[%1/%2] %3").arg(pace_.done()).arg(pace_.total()).arg(outcome.file.output));
        drawBar();
    }

    void advance(const FrameNews& news)
    {
        if (news.done == 1)
            frames_.emplace(news.total);
        if (frames_)
            frames_->advance();
        drawBar();
    }

private:
    const Pace& shownPace() const { return frames_ ? *frames_ : pace_; }
    bool hasBar() const { return isOnTerminal_ && shownPace().total() > 1; }

    void drawBar() const
    {
        constexpr int width = 24;
        if (!hasBar())
            return;
        const Pace& pace = shownPace();
        const QString bar = QString(width * pace.done() / pace.total(), '#').leftJustified(width, '.');
        std::fputs(qPrintable("\r[" + bar + "] " + pace.text()), stderr);
    }

    Pace pace_;
    std::optional<Pace> frames_;
    bool isOnTerminal_;
};

void printOutputs(const LoadedStack& stack, const RunOutcome& reply, const QString& prefix)
{
    for (size_t step = 0; step < std::min(stack.steps.size(), reply.steps.size()); ++step) {
        const QMap<QString, double>& outputs = reply.steps[step].outputs;
        for (auto each = outputs.begin(); each != outputs.end(); ++each)
            printLine(prefix + stack.names[qsizetype(step)] + ": " + each.key() + " = " +
                      formatNumber(each.value()));
    }
}

OutputPlan planFor(BatchFiles files, const Options& options, const LoadedStack& stack)
{
    files.alsoRead = stack.filesRead;
    files.alsoWritten = QStringList{options.report, options.trace};
    try {
        return planOutputs(files, stack.steps, stack.depth);
    } catch (const ReplacingRefused& error) {
        throw UsageError(error.message() + ' ' +
                         Tr::tr("Write elsewhere, or add --in-place or --overwrite to replace it."));
    } catch (const PlanError& error) {
        throw UsageError(error.message());
    }
}

} // namespace

bool runApply(const Options& options)
{
    if (!options.hasStack())
        throw UsageError(Tr::tr("Name a filter to apply, with -f."));
    const LoadedStack stack = loadStack(options);
    Batch batch{.job = {.device = options.device,
                        .stack = stack.steps,
                        .memory = options.memory,
                        .schedule = options.schedule.value_or(Schedule::Queues),
                        .depth = stack.depth},
                .saving = options.saving,
                .timeoutSeconds = options.timeoutSeconds,
                .range = options.range,
                .pacing = options.pacing};
    const std::optional<QSize> blank = blankSize(options, stack);
    if (options.operands.isEmpty() && !blank && stack.kernels.front()->isRunnable())
        throw UsageError(Tr::tr("Name an input image, or give --size."));
    if (options.batch.output.isEmpty() && (!options.batch.inPlace || options.operands.isEmpty()))
        throw UsageError(Tr::tr("Say where the result goes, with -o."));
    Interruption interruption;
    std::optional<TidyExit> tidyExit;
    const auto standardOutput = options.batch.output == "-" ? std::make_unique<StandardOutput>() : nullptr;
    batch.plan = planFor(filesToApply(options, batch, standardOutput.get()), options, stack);
    if (!options.saving.codec.isEmpty() && !batch.plan.hasVideo && !batch.plan.files.empty())
        throw UsageError(Tr::tr("--codec is for a video, and '%1' is none. A video's suffix is one of %2.")
                             .arg(batch.plan.files.front().output, writableVideoSuffixes().join(", ")));
    if (options.operands.isEmpty())
        batch.job.image = blankImage(blank.value_or(QSize(1, 1)));

    Report report(options, stack);
    OutcomePrinter printer;
    bool allSucceeded = batch.plan.problems.isEmpty();
    std::for_each(batch.plan.problems.begin(), batch.plan.problems.end(), complain);
    std::for_each(batch.plan.notes.begin(), batch.plan.notes.end(), complain);
    if (batch.plan.existing > 0)
        complain(Tr::tr("Skipped %n file(s) as done already.", nullptr, batch.plan.existing));
    BatchProgress progress(int(batch.plan.files.size()));
    const auto prefixFor = [&](const PlannedFile& file) {
        return batch.plan.files.size() > 1 ? file.input + ": " : QString();
    };
    batch.frameListener = [&](const PlannedFile& file, const FrameNews& news) {
        progress.eraseBar();
        printer.printOnce(news.reply);
        if (news.isSaved)
            printOutputs(stack, news.reply, prefixFor(file) + QString("frame %1: ").arg(news.frame));
        progress.advance(news);
    };
    // Only these wait in files that have names.
    if ((standardOutput && batch.saving.descriptor < 0) ||
        std::ranges::any_of(batch.plan.files, namesSequence, &PlannedFile::output))
        tidyExit.emplace(interruption);
    runBatch(batch, interruption, [&](const FileOutcome& outcome) {
        progress.eraseBar();
        if (!outcome.isClip || outcome.failedFrame)
            printer.print(outcome.reply, outcome.endsBatch ? QString() : outcome.file.input);
        if (outcome.failedFrame && !outcome.endsBatch)
            complain(Tr::tr("Frame %1 failed, so '%2' was not written.")
                         .arg(QString::number(*outcome.failedFrame), outcome.file.output));
        for (const QString& warning : outcome.warnings)
            complain("warning: " + warning);
        if (!outcome.problem.isEmpty())
            complain(outcome.problem);
        else if (!outcome.succeeded() && !outcome.endsBatch && batch.plan.files.size() > 1)
            complain(Tr::tr("'%1' was skipped.").arg(outcome.file.input));
        if (outcome.succeeded() && !outcome.isClip)
            printOutputs(stack, outcome.reply, prefixFor(outcome.file));
        report.add(outcome.reply, withShownPaths(outcome.file.input));
        allSucceeded = allSucceeded && outcome.succeeded();
        progress.advance(outcome);
    });
    if (standardOutput)
        standardOutput->unlinkStaged();
    report.write();
    // A signal must end the program while it waits for the pipe's reader.
    tidyExit.reset();
    if (standardOutput && allSucceeded)
        standardOutput->send();
    return allSucceeded;
}

} // namespace lw
