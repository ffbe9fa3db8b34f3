#include "gpu/debug/measured_reach.h"

#include "gpu/debug/reach_probe.h"
#include "gpu/debug/sampled_job.h"
#include "gpu/kernel/variables.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>

namespace lw {
namespace {

struct ReachAtSize {
    QSize size;
    int measured = 0;
    std::optional<double> declared;

    /// Otherwise the image was too small to show the end of it.
    bool isBounded() const { return measured < std::min(size.width(), size.height()) * 3 / 8; }
    bool isTooSmall() const { return declared && measured > *declared; }
};

ReachAtSize reachSeen(const ReachProbe& probe, QSize size, const Kernel& kernel, const Step& step)
{
    ReachAtSize seen{size, probe.reachAt(size)};
    if (kernel.reach)
        seen.declared = std::ceil(Variables(kernel, step.values, size, size, 1).evaluate(*kernel.reach));
    else if (step.reach)
        seen.declared = std::ceil(*step.reach);
    return seen;
}

/// `large` is the real image's, or the same as `small`.
ReachVerdict compareReach(const Kernel& kernel, const ReachAtSize& small, const ReachAtSize& large)
{
    const ReachAtSize& told =
        large.isTooSmall() || (large.measured > small.measured && !small.isTooSmall()) ? large : small;
    const bool grows = small.isBounded() && large.measured > small.measured + small.measured / 4 + 1;
    const Location at = kernel.reach ? kernel.reach->location() : kernel.passes.back().function.at;
    const QString line = QString("// @reach %1").arg(std::max(told.measured, small.measured));
    const QString reach =
        told.isBounded() ? QString::number(told.measured) : Tr::tr("at least %1").arg(told.measured);
    const auto say = [&](Severity severity, QStringList sentences) {
        sentences << Tr::tr("This holds for the values and the inputs tried, at %1x%2.")
                         .arg(told.size.width())
                         .arg(told.size.height());
        sentences.removeAll(QString());
        return Diagnostic{severity, at, sentences.join(' ')};
    };
    const QString growth =
        Tr::tr("It grows with the image, so write @reach in terms of 'width' and 'height', or leave it out.");

    if (!told.declared) {
        if (!told.isBounded())
            return {say(Severity::Note, {Tr::tr("The measured reach is %1, much of the image.").arg(reach)})};
        if (grows)
            return {say(Severity::Note, {Tr::tr("The measured reach is %1.").arg(reach), growth})};
        return {say(Severity::Note,
                    {Tr::tr("The measured reach is %1. To permit tiles, add the line '%2'.").arg(reach, line),
                     told.measured == 0 || kernel.parameters.empty()
                         ? QString()
                         : Tr::tr("If it follows a parameter, write that in place of the number.")}),
                line};
    }
    const QStringList followed = kernel.reach ? kernel.reach->variables() : QStringList();
    if (!told.isTooSmall())
        return {
            say(Severity::Note,
                {Tr::tr("The measured reach is %1, within the declared %2.").arg(reach).arg(*told.declared),
                 grows && followed.isEmpty() ? growth : QString()})};
    QString advice = Tr::tr("Write '%1'.").arg(line);
    if (!told.isBounded())
        advice = Tr::tr("Raise it, or leave it out.");
    else if (!followed.isEmpty())
        advice = Tr::tr("Change its expression so that these values give at least %1.").arg(told.measured);
    else if (grows)
        advice = growth;
    else if (!kernel.parameters.empty())
        advice += ' ' + Tr::tr("If it follows a parameter, write that in place of the number.");
    return {say(Severity::Warning,
                {Tr::tr("The measured reach is %1, but the declared one is %2, so tiles would be made twice.")
                     .arg(reach)
                     .arg(*told.declared),
                 advice})};
}

/// For a measure that can only raise the result, and so may be cut short.
void measureFurther(const std::function<void()>& measure)
{
    try {
        measure();
    } catch (const ProbedKernelCrashed&) {
        throw;
    } catch (const Error&) {
        return;
    }
}

} // namespace

ReachVerdict judgeReach(const Job& job, size_t step, const Kernel& kernel, const Interruption& interruption,
                        const QDeadlineTimer& deadline)
{
    const Location& at = kernel.passes.back().function.at;
    try {
        if (!kernel.result.empty())
            throw Error(Tr::tr("The result has a size of its own."));
        if (std::ranges::any_of(kernel.passes, &Pass::fillsBuffer))
            throw Error(Tr::tr("Through its buffers, any pixel may depend on all others."));
        const Job alone = {.device = job.device, .image = job.image, .stack = {job.stack[step]}};
        const QSize own = job.image.format.size;
        const QSize small = needsItsOwnSize(kernel) ? own : own.boundedTo({256, 256}).expandedTo({96, 96});
        const QSize large = own.boundedTo({4096, 4096}).expandedTo(small);
        const Job copy = sampledJob(alone, small);
        const auto shareOfRest = [&](int parts) {
            return QDeadlineTimer(deadline.remainingTime() / parts, Qt::PreciseTimer);
        };

        ReachProbe probe(kernel, interruption);
        probe.measureQuarters(copy, deadline);
        measureFurther([&] { probe.measureCells(copy, shareOfRest(12)); });
        measureFurther([&] { probe.measureEdges(copy, shareOfRest(12)); });
        if (large != small)
            measureFurther([&] { probe.measureEdges(sampledJob(alone, large), shareOfRest(3)); });
        return compareReach(
            kernel, reachSeen(probe, small, kernel, job.stack[step]),
            reachSeen(probe, probe.reachAt(large) < 0 ? small : large, kernel, job.stack[step]));
    } catch (const ProbedKernelCrashed& error) {
        return {{Severity::Error, at, error.message()}};
    } catch (const Error& error) {
        return {{Severity::Note, at, Tr::tr("The reach was not measured. %1").arg(error.message())}};
    }
}

} // namespace lw
