#include "gpu/debug/checked_run.h"

#include "gpu/debug/oclgrind_check.h"
#include "gpu/debug/sanitizer_check.h"
#include "gpu/debug/time_left.h"

#include <QFileInfo>

#include <algorithm>

namespace lw {
namespace {

bool needsSanitizer(const Step& step)
{
    return languageOf(step.source.path) == Language::CudaCpp;
}

/// What one tool checks at a time: a `.cu` file, or all the OpenCL C up to the next.
std::vector<Stack> partsToCheck(const Stack& stack)
{
    std::vector<Stack> parts;
    for (const Step& step : stack) {
        if (parts.empty() || needsSanitizer(step) || needsSanitizer(parts.back().back()))
            parts.emplace_back();
        parts.back().push_back(step);
    }
    return parts;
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
    return std::ranges::any_of(job.stack, needsSanitizer) ? checkUnderSanitizer(job, interruption, seconds)
                                                          : checkUnderOclgrind(job, interruption, seconds);
}

} // namespace

CheckedRun makeCheckedRun(const Job& job, const Interruption& interruption, double seconds)
{
    const std::vector<Stack> parts = partsToCheck(job.stack);
    if (parts.size() <= 1)
        return checkPart(partOf(job, job.stack, job.image), interruption, seconds);

    const QDeadlineTimer deadline(qint64(seconds * 1000));
    Job part = {.device = job.device, .image = job.image};
    CheckedRun whole;
    QStringList verdicts;
    auto later = job.stack.begin();
    for (size_t index = 0; index < parts.size() && whole.isClean(); ++index) {
        if (index > 0) {
            // The part before has passed, so it may run unchecked to make this one's input.
            Reply reply;
            Worker worker;
            part.image = exportImage(
                part,
                [&](const Job& each) { return worker.run(each, &interruption, secondsUntil(deadline)); },
                reply);
            if (!reply.isDone())
                throw Error(reply.failure());
        }
        part = partOf(job, parts[index], part.image);
        later += qsizetype(part.stack.size());
        CheckedRun run = checkPart(part, interruption, secondsUntil(deadline) / double(parts.size() - index));
        if (run.diagnostics.back().severity == Severity::Note) {
            QStringList names;
            for (const Step& step : part.stack)
                names << QFileInfo(step.source.path).fileName();
            verdicts << Tr::tr("%1: %2").arg(names.join(", "), run.diagnostics.back().message);
            run.diagnostics.pop_back();
        }
        run.diagnostics.insert(run.diagnostics.begin(), whole.diagnostics.begin(), whole.diagnostics.end());
        whole = run;
    }
    if (later != job.stack.end())
        verdicts << Tr::tr("The later filters were not checked.");
    if (std::any_of(later, job.stack.end(),
                    [](const Step& each) { return !parseFilter(each.source)->result.empty(); }))
        whole.pixels.clear();
    whole.diagnostics.push_back({Severity::Note, {}, verdicts.join('\n')});
    return whole;
}

} // namespace lw
