#include "gpu/debug/checked_run.h"

#include "gpu/debug/oclgrind_check.h"
#include "gpu/debug/sampled_job.h"
#include "gpu/debug/sanitizer_check.h"
#include "gpu/debug/time_left.h"
#include "gpu/graph/sizes.h"
#include "gpu/library/library.h"

#include <QFileInfo>

#include <algorithm>

namespace lw {
namespace {

bool needsSanitizer(const Step& step)
{
    return languageOf(step.source.path) == Language::CudaCpp;
}

/// What one tool checks at a time, which is a `.cu` file or a stretch of OpenCL C, or else presets that are
/// left out.
struct StackPart {
    Stack steps;
    bool isChecked = true;
};

std::vector<StackPart> partsToCheck(const Stack& stack)
{
    const auto isOwn = [](const Step& step) { return !isUneditedPreset(step.source); };
    const bool hasOwn = std::ranges::any_of(stack, isOwn);
    std::vector<StackPart> parts;
    for (const Step& step : stack) {
        const bool isChecked = !hasOwn || isOwn(step);
        if (parts.empty() || isChecked != parts.back().isChecked || needsSanitizer(step) ||
            needsSanitizer(parts.back().steps.back()))
            parts.push_back({{}, isChecked});
        parts.back().steps.push_back(step);
    }
    return parts;
}

QString fileNamesOf(const Stack& stack)
{
    QStringList names;
    for (const Step& step : stack)
        names << QFileInfo(step.source.path).fileName();
    return names.join(", ");
}

Job partOf(const Job& job, const Stack& part, const HostImage& input)
{
    Job own = {.device = job.device, .image = input, .stack = part};
    if (std::ranges::any_of(part, needsSanitizer))
        own.device = {Backend::Cuda, job.device.id.startsWith("opencl:") ? QString() : job.device.id};
    return own;
}

CheckedRun checkPart(const Job& job, const Interruption& interruption, double seconds)
{
    CheckedRun run = std::ranges::any_of(job.stack, needsSanitizer)
                         ? checkUnderSanitizer(job, interruption, seconds)
                         : checkUnderOclgrind(job, interruption, seconds);
    if (!run.lineToAdd.isEmpty())
        run.fileToAddTo = job.stack.back().source.path;
    return run;
}

/// Runs filters that are trusted or have passed, to make the next one's input. Null if the time ran out.
HostImage uncheckedResult(const Job& job, const Interruption& interruption, double seconds)
{
    const QDeadlineTimer timeout(qint64(seconds * 1000), Qt::PreciseTimer);
    const ExportedImage result = Worker().exportImage(job, &interruption, seconds + 0.1);
    if (!result.isDone() && !timeout.hasExpired())
        throw Error(result.failure());
    return result.image;
}

} // namespace

CheckedRun makeCheckedRun(const Job& job, const Interruption& interruption, double seconds)
{
    const std::vector<StackPart> parts = partsToCheck(job.stack);
    if (parts.size() <= 1)
        return checkPart(partOf(job, job.stack, job.image), interruption, seconds);

    const QDeadlineTimer deadline(qint64(seconds * 1000));
    auto left = std::ranges::count_if(parts, &StackPart::isChecked);
    HostImage input = job.image;
    CheckedRun whole;
    QStringList verdicts;
    auto later = job.stack.begin();
    for (auto each = parts.begin(); left > 0 && whole.isClean(); ++each) {
        const Job part = partOf(job, each->steps, input);
        later += qsizetype(part.stack.size());
        if (each->isChecked) {
            CheckedRun run = checkPart(part, interruption, secondsUntil(deadline) / double(left--));
            if (run.diagnostics.back().severity == Severity::Note) {
                verdicts << Tr::tr("%1: %2").arg(fileNamesOf(part.stack), run.diagnostics.back().message);
                run.diagnostics.pop_back();
            }
            run.diagnostics.insert(run.diagnostics.begin(), whole.diagnostics.begin(),
                                   whole.diagnostics.end());
            whole = run;
        }
        if (left == 0 || !whole.isClean())
            break;
        input = uncheckedResult(part, interruption, secondsUntil(deadline) / 3);
        if (input.isNull()) {
            verdicts << Tr::tr("%1 took too long, so what follows was given the image without it.")
                            .arg(fileNamesOf(part.stack));
            input = sampledImage(part.image, resultSize(part.stack, part.image.format.size));
        }
    }
    if (left > 0)
        verdicts << Tr::tr("The later filters were not checked.");
    Stack presets;
    for (const StackPart& each : parts) {
        if (!each.isChecked)
            presets.insert(presets.end(), each.steps.begin(), each.steps.end());
    }
    if (!presets.empty())
        verdicts << Tr::tr("Unedited presets were not checked, to leave the time to the other kernels: %1.")
                        .arg(fileNamesOf(presets));
    if (std::any_of(later, job.stack.end(),
                    [](const Step& each) { return !parseKernel(each.source)->result.empty(); }))
        whole.pixels.clear();
    whole.diagnostics.push_back({Severity::Note, {}, verdicts.join('\n')});
    return whole;
}

} // namespace lw
