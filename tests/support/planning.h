#pragma once

#include "gpu/library/parse.h"
#include "gpu/session/evaluation.h"

namespace lw {

/// With its kernels read for no device in particular.
inline Graph parsedGraphOf(const HostImage& image, const Stack& stack)
{
    Graph graph = graphOf(image, stack);
    for (Node& node : std::span(graph.nodes).subspan(1))
        node.kernel = parseKernel(node.step.source);
    graph.makeKeys();
    return graph;
}

/// That of the first pass that a whole run launches.
inline ProgramSource programOf(const Step& step, const ImageFormat& image)
{
    return planFor({parsedGraphOf({image}, {step}), {}}, {1}).programs.front().text().joined();
}

/// All that an Evaluation needs, for a test that asks for tiles itself.
struct Evaluator {
    explicit Evaluator(Device& device)
        : rig(device), dispatcher(rig, progress, false), interpreter(dispatcher)
    {
        rig.pool.measureRoom();
        rig.pool.setLimit(0);
    }

    Evaluation of(const HostImage& image, const Stack& stack)
    {
        return {dispatcher,
                interpreter,
                lessons,
                parsedGraphOf(image, stack),
                {.platform = {rig.device.info().isGpu}}};
    }

    Rig rig;
    Progress progress{{}, {}};
    Dispatcher dispatcher;
    Interpreter interpreter;
    Lessons lessons;
};

} // namespace lw
