#include "gpu/session/array_request.h"

#include "gpu/session/evaluation.h"

#include <QScopeGuard>

namespace lw {
namespace {

/// The plan finds them among the kept pictures, and so uploads nothing.
void keepArrays(Evaluation& evaluation, const ArrayRequest& request, QByteArrayList& keys)
{
    const Graph& graph = evaluation.graph();
    const auto keep = [&](const HostImage& whole, const HostImage& wanted) {
        const auto array = request.arrays.constFind(keyOf(whole));
        if (array == request.arrays.cend() || keys.contains(keyOf(wanted)))
            return;
        keys << keyOf(wanted);
        const int part = wanted.offset == whole.offset ? 0 : graph.part;
        evaluation.dispatcher.rig.kept.keep({keys.back()},
                                            imageOfArray(evaluation.dispatcher, *array, wanted.format, part));
    };
    keep(graph.image, graph.source());
    for (const Node& node : graph.nodes) {
        for (auto each = node.step.images.cbegin(); each != node.step.images.cend(); ++each)
            keep(*each, graph.fileOf(node, each.key()));
    }
}

Interpreter::Run runWithArrays(Evaluation& evaluation, const ArrayRequest& request)
{
    QByteArrayList keys;
    const auto forget = qScopeGuard([&] {
        evaluation.interpreter.roomForResult.reset();
        for (const QByteArray& key : keys)
            evaluation.dispatcher.rig.kept.forget(key);
    });
    keepArrays(evaluation, request, keys);
    Interpreter::Run run = evaluation.interpreter.run(evaluation.wholePlan());
    evaluation.verify();
    return run;
}

} // namespace

HostImage ArrayRequest::lend(const DeviceArray& array)
{
    // Only its key counts, which an offset makes a new one. Fresh memory would take several system calls.
    static const auto& nothing = *new std::shared_ptr(SharedMemory::create(1));
    static std::atomic<size_t> count = 0;
    constexpr size_t beyondAnyBand = size_t(1) << 40;
    HostImage image{array.layout.format(), nothing, ++count * beyondAnyBand};
    arrays[keyOf(image)] = array;
    return image;
}

void runOnArrays(Evaluation& evaluation, const ArrayRequest& request, ExportResult& result)
{
    Dispatcher& dispatcher = evaluation.dispatcher;
    const ImageFormat format = evaluation.format();
    const auto targetOf = [&](int channels) {
        DeviceArray made = request.makeTarget(ArrayLayout::packed(format.size, channels, format.depth));
        made.layout.isBanded = evaluation.graph().holdsBand();
        return made;
    };
    const Riches possible = Riches::possibleIn(format, request.channels);
    DeviceArray target = possible.any() ? DeviceArray() : targetOf(request.channels);
    if (target.buffer && target.servesAs(format))
        evaluation.interpreter.roomForResult = target.buffer;

    const auto [image, timings] = runWithArrays(evaluation, request);
    if (!target.buffer)
        target = targetOf(richesFoundIn(dispatcher, image, possible).addedTo(request.channels));
    storeInArray(dispatcher, image, target, 0);
    for (const StageTiming& timing : timings) {
        if (timing.steps.empty())
            continue;
        result.steps.resize(std::max(result.steps.size(), timing.steps.back() + 1));
        result.steps[timing.steps.back()].outputs.insert(timing.outputs);
    }
    evaluation.forEachFurtherBand([&](Evaluation& band) {
        storeInArray(dispatcher, runWithArrays(band, request).result, target, band.graph().part);
    });
}

} // namespace lw
