#include "gpu/session/verdicts.h"

namespace lw {
namespace {

using Loss = Lessons::Loss;

void learnMargin(int node, const Verdict& verdict, const BoundGraph& bound, Lessons& lessons)
{
    const Call& call = bound.callOf(node);
    if (std::max(verdict.missedAcross, verdict.missedDown) == Verdict::strayed) {
        throw SourceError(
            call.kernel->passes.back().function.at,
            Tr::tr("A work-item writes or reads the result away from its own place. To run it in "
                   "tiles, let each write its own pixel, and read from another image."));
    }
    const QSize size = call.input.size.value();
    const QSize missed(call.extraMargin.width() < size.width() ? verdict.missedAcross : 0,
                       call.extraMargin.height() < size.height() ? verdict.missedDown : 0);
    if (missed.isNull()) {
        throw SourceError(call.kernel->passes.back().function.at,
                          Tr::tr("This filter reads beyond its tile whatever its reach, so it can run only "
                                 "on an image that fits the device."));
    }
    lessons.noteOverreach(bound.graph.nodes[node], missed.boundedTo(size));
}

void learnColour(int node, const Verdict& verdict, const BoundGraph& bound, Lessons& lessons)
{
    const Graph& graph = bound.graph;
    for (unsigned fused = unsigned(verdict.lostColour) >> 1; fused != 0 && graph.nodes[node].input > 0;
         fused >>= 1)
        node = graph.nodes[node].input;
    const Kernel& kernel = *graph.nodes[node].kernel;
    // A band that stayed behind would no longer lie under its picture.
    const bool moves = !kernel.result.empty() || !kernel.from.empty() ||
                       kernel.distorts.value_or(!bound.callOf(node).reach());
    const bool areAllGrey = graph.image.format.channels == 1;
    if ((graph.holdsBand() && (areAllGrey || (moves && !kernel.traits.readsOnlyItsOwnPixel))) ||
        lessons.has(Loss::Colour, graph, node, bound.rules.scale)) {
        const int bands = graph.image.format.furtherBands;
        throw Error(
            (areAllGrey
                 ? Tr::tr("%1 needs colour, and this image has %n band(s) that are filtered one by one.",
                          nullptr, bands + 1)
                 : Tr::tr("%1 would give colour to the %n band(s) beside this image's picture.", nullptr,
                          bands))
                .arg(graph.nodes[node].title));
    }
    lessons.note(Loss::Colour, graph, node, bound.rules.scale);
}

Diagnostic overreachWarning(const Call& call, int pixels)
{
    const int reach = marginFor(call.reach().value_or(0), {INT_MAX, INT_MAX});
    const QString found =
        Tr::tr("This filter reads at least %n pixel(s) from its own, and its reach is %1. That never "
               "changes the picture, but tiles have to be made again.",
               nullptr, reach + pixels)
            .arg(reach);
    if (!call.kernel->reach)
        return {Severity::Warning, call.kernel->passes.back().function.at,
                found + ' ' + Tr::tr("Give it a larger --reach.")};
    return {Severity::Warning, call.kernel->reach->location(),
            found + ' ' + Tr::tr("Raise the @reach on this line.")};
}

} // namespace

bool learnFrom(const std::vector<Verdict>& verdicts, const BoundGraph& bound, Lessons& lessons)
{
    const Graph& graph = bound.graph;
    for (int node = 1; node < int(std::min(verdicts.size(), graph.nodes.size())); ++node) {
        const Verdict& verdict = verdicts[node];
        const bool wasToStayWhole = node < graph.last() && bound.resultOf(node).storage.exceedsFloats() &&
                                    !lessons.has(Loss::Fractions, graph, node, bound.rules.scale);
        if (verdict.missedAcross > 0 || verdict.missedDown > 0)
            learnMargin(node, verdict, bound, lessons);
        else if (verdict.lostColour != 0)
            learnColour(node, verdict, bound, lessons);
        else if (verdict.lostFractions != 0 && wasToStayWhole)
            lessons.note(Loss::Fractions, graph, node, bound.rules.scale);
        else
            continue;
        return true;
    }
    return false;
}

Diagnostics overreachWarnings(const BoundGraph& bound, const Lessons& lessons)
{
    Diagnostics warnings;
    for (const Call& call : bound.calls) {
        if (const int pixels = lessons.overreachOf(bound.graph.nodes[call.node]).pixels; pixels > 0)
            warnings.push_back(overreachWarning(call, pixels));
    }
    return warnings;
}

Graph withoutColourOnBand(Graph graph, const Lessons& lessons, Messages& messages)
{
    for (int index = 1; graph.part > 0 && index <= graph.last(); ++index) {
        if (!lessons.has(Loss::Colour, graph, index, 1))
            continue;
        Node& node = graph.nodes[index];
        messages.add(
            {{Severity::Note,
              {},
              Tr::tr("%1 works on colour, so it leaves the further bands as they are.").arg(node.title)}});
        node = ownNode(conversionStep(), node.input);
        graph.makeKeys();
    }
    return graph;
}

} // namespace lw
