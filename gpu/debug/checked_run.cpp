#include "gpu/debug/checked_run.h"

#include "gpu/debug/oclgrind_check.h"
#include "gpu/debug/sampled_job.h"
#include "gpu/debug/sanitizer_check.h"
#include "gpu/debug/time_left.h"
#include "gpu/graph/feeds.h"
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
/// left out. Only its first step has links, and only its last is linked to.
struct StackPart {
    Stack steps;
    bool isChecked = true;
};

bool isLampworks(const Step& step)
{
    return step.source.path.startsWith(":/");
}

std::vector<StackPart> partsToCheck(const Stack& stack)
{
    const auto isOwn = [](const Step& step) { return !isLampworks(step) && !isUneditedPreset(step.source); };
    const bool hasOwn = std::ranges::any_of(stack, isOwn);
    const std::vector<Feeds> feeds = feedsOf(stack);
    QSet<int> starts = {0};
    for (int index = 0; index < int(stack.size()); ++index) {
        for (const int feed : feeds[index].pictures.values() + QList{feeds[index].input}) {
            if (feed != index - 1 || !feeds[index].pictures.isEmpty())
                starts << index << feed + 1;
        }
    }
    std::vector<StackPart> parts;
    for (const Step& step : stack) {
        const bool isChecked = hasOwn ? isOwn(step) : !isLampworks(step);
        if (starts.contains(int(&step - stack.data())) || isChecked != parts.back().isChecked ||
            needsSanitizer(step) || needsSanitizer(parts.back().steps.back()))
            parts.push_back({{}, isChecked});
        parts.back().steps.push_back(step);
    }
    return parts;
}

QString fileNamesOf(const Stack& stack)
{
    QStringList names;
    for (const Step& step : stack)
        names << (isLampworks(step) ? Tr::tr("a mask") : QFileInfo(step.source.path).fileName());
    return names.join(", ");
}

/// `results` are by the names of the steps, and hold the last one without a name too.
Job partOf(const Job& job, const Stack& part, const QMap<QString, HostImage>& results)
{
    Job own = {
        .device = job.device, .image = results[part.empty() ? QString() : part.front().from], .stack = part};
    for (Step& step : own.stack) {
        step.from.clear();
        for (auto each = step.values.begin(); each != step.values.end(); ++each) {
            if (!linkIn(*each).isEmpty())
                step.images[each.key()] = results[linkIn(std::exchange(*each, "a result"))];
        }
    }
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

/// Each step has all that it needs of time, since any may come first in its part.
Stack stepsWithState(const Graph& graph, int frame, const TakenState& state)
{
    Stack stack = stackOf(graph);
    for (int node = 1; node <= graph.last(); ++node) {
        stack[node - 1].moment = {.frame = frame};
        stack[node - 1].state = state.value(node);
    }
    return stack;
}

} // namespace

CheckedRun makeCheckedRun(const Job& job, const Interruption& interruption, double seconds,
                          const TakenState& state)
{
    const Graph graph = graphOf(job.image, job.stack);
    const Stack stack = stepsWithState(graph, job.stack.empty() ? 0 : job.stack.front().moment.frame, state);
    // Kernels that hand each other memory cannot be taken apart.
    if (std::ranges::any_of(graph.nodes, [](const Node& node) { return !node.links.isEmpty(); }))
        return checkPart(
            {.device = partOf(job, {stack.back()}, {}).device, .image = job.image.part(0), .stack = stack},
            interruption, seconds);
    const std::vector<StackPart> parts = partsToCheck(stack);
    QMap<QString, HostImage> results = {{{}, job.image.part(0)}, {inputName, job.image.part(0)}};
    if (parts.size() <= 1)
        return checkPart(partOf(job, stack, results), interruption, seconds);

    const QDeadlineTimer deadline(qint64(seconds * 1000));
    auto left = std::ranges::count_if(parts, &StackPart::isChecked);
    CheckedRun whole;
    QStringList verdicts;
    auto later = stack.begin();
    for (auto each = parts.begin(); left > 0 && whole.isClean(); ++each) {
        const Job part = partOf(job, each->steps, results);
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
        HostImage input = uncheckedResult(part, interruption, secondsUntil(deadline) / 3);
        if (input.isNull()) {
            verdicts << Tr::tr("%1 took too long, so what follows was given the image without it.")
                            .arg(fileNamesOf(part.stack));
            input = sampledImage(part.image, resultSize(part.stack, part.image.format.size));
        }
        results[{}] = results[part.stack.back().name] = input;
    }
    if (left > 0)
        verdicts << Tr::tr("The later filters were not checked.");
    Stack presets;
    for (const StackPart& each : parts) {
        if (!each.isChecked)
            std::ranges::remove_copy_if(each.steps, std::back_inserter(presets), isLampworks);
    }
    if (!presets.empty())
        verdicts << Tr::tr("Unedited presets were not checked, to leave the time to the other kernels: %1.")
                        .arg(fileNamesOf(presets));
    if (std::any_of(later, stack.end(),
                    [](const Step& each) { return !parseKernel(each.source)->result.empty(); }))
        whole.pixels.clear();
    whole.diagnostics.push_back({Severity::Note, {}, verdicts.join('\n')});
    return whole;
}

} // namespace lw
