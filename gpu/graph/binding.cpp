#include "gpu/graph/binding.h"

#include "gpu/graph/encoding_matcher.h"
#include "gpu/graph/picture_sizes.h"
#include "gpu/graph/sizes.h"
#include "gpu/kernel/shared_buffers.h"

namespace lw {
namespace {

PlannedImage reducedImageOf(const HostImage& picture, double scale)
{
    PlannedImage image = PlannedImage::of(picture.format);
    image.size = reducedSize(picture.format.size, scale);
    return image;
}

QStringList nullsOf(const Node& node)
{
    QStringList names;
    for (const Parameter& each : node.kernel->traits.bindsArguments ? std::span(node.kernel->parameters)
                                                                    : std::span<const Parameter>()) {
        const Argument* argument = node.kernel->findArgument(each.name);
        if (argument && argument->isOptional &&
            node.step.values.value(each.name, each.defaultValue).isEmpty() &&
            node.step.images.value(each.name).isNull() && !node.pictures.contains(each.name) &&
            !node.links.contains(each.name))
            names << each.name;
    }
    return names;
}

Variables variablesOf(const Node& node, QSize fullSize, const Extent& size, double scale)
{
    Values values = node.step.values;
    for (const QString& name : nullsOf(node))
        values[name] = "0";
    try {
        return {*node.kernel, values, fullSize, size, scale};
    } catch (const Error& error) {
        // The user has never seen the name that the complaint has.
        if (node.kind != Node::Kind::PartOfStep)
            throw;
        throw Error(Tr::tr("%1, in its part %2: %3").arg(node.title, node.kernel->name, error.message()));
    }
}

QString complaintOfUnset(const Graph& graph, const Node& node, const QString& image)
{
    if (node.kind == Node::Kind::Mask)
        return Tr::tr("%1: Its mask could not be read.").arg(node.title);
    const QString name = node.exposed.value(image, image);
    if (isOtherFrame(
            node.step.values.value(image, findParameter(node.kernel->parameters, image).defaultValue)))
        return Tr::tr(
                   "%1: '%2' is another frame, and this image has only one. Open a clip, or choose a file or "
                   "an earlier result for it, as in -p %2=other.png.")
            .arg(node.title, name);
    const KernelPtr& before = graph.nodes[node.input].kernel;
    const bool followsNative =
        node.kernel->traits.bindsArguments && node.input > 0 && before->traits.bindsArguments;
    if (!followsNative)
        return Tr::tr("%1: The image '%2' is not set. Choose a file or an earlier result for "
                      "it, as in -p %2=other.png or -p %2=@input.")
            .arg(node.title, name);
    return Tr::
        tr("%1: The image '%2' is not set, and no earlier kernel writes a buffer of that name. Give both "
           "arguments one name. Or run the kernels as steps, name one with --as NAME, and connect it with "
           "-p %2=@NAME.ARGUMENT. A file or @input will do too.")
            .arg(node.title, name);
}

} // namespace

BoundGraph::BoundGraph(Graph of, PlanningRules by, const Lessons& lessons)
    : graph(std::move(of)), rules(std::move(by)), source(reducedImageOf(graph.source(), rules.scale))
{
    if (rules.openSource)
        rules.openSource(source);
    findUsers();
    const std::vector<QSize> fullSizes = rules.scale == 1 ? std::vector<QSize>() : sizesIn(graph);
    for (int index = 1; index <= graph.last(); ++index) {
        const int input = graph.nodes[index].input;
        calls.push_back(
            bind(index, fullSizes.empty() ? resultOf(input).size.value() : fullSizes[input], lessons));
    }
    // An export is for an input of any size.
    if (!rules.openSource)
        warnings = checkPictureSizes(graph);
}

HostImage BoundGraph::pixelsOf(int node, const QString& parameter) const
{
    const HostImage table = callOf(node).variables.table(parameter);
    return table.isNull() ? graph.fileOf(graph.nodes[node], parameter) : table;
}

QList<int> BoundGraph::wholeFeedsOf(int node) const
{
    QList<int> feeds = graph.nodes[node].pictures.values();
    feeds.removeIf([&](int feed) { return resultOf(feed).size.value() == callOf(node).input.size.value(); });
    return feeds;
}

const TileNeeds& BoundGraph::tileNeedsOf(int node) const
{
    if (graph.nodes[node].carriesState())
        throw SourceError({}, Tr::tr("%1 keeps a state from frame to frame, so it cannot run in tiles.")
                                  .arg(graph.nodes[node].title));
    if (!tileNeeds_.contains(node))
        tileNeeds_[node] = callOf(node).kernel->frontEnd->tileNeeds(callOf(node));
    return tileNeeds_[node];
}

QList<int> BoundGraph::runningNodes() const
{
    QList<int> nodes;
    for (int node = 1; node <= graph.last(); ++node) {
        if (!users[node].isEmpty() || ends.contains(node))
            nodes << node;
    }
    return nodes;
}

void BoundGraph::requireLocalTiles() const
{
    for (const int node : runningNodes()) {
        // A table that a pass works out over its items needs no pixels.
        const auto needsPixels = [](const TileNeeds::Filling& each) { return each.coverage.has_value(); };
        if (std::ranges::any_of(tileNeedsOf(node).fillings, needsPixels) || !wholeFeedsOf(node).isEmpty()) {
            throw SourceError({}, Tr::tr("%1 needs the whole image, so it cannot run on pieces of it.")
                                      .arg(graph.nodes[node].title));
        }
    }
}

void BoundGraph::findUsers()
{
    users.resize(graph.nodes.size());
    for (int index = graph.last(); index > 0; --index) {
        const Node& node = graph.nodes[index];
        if (users[index].isEmpty()) {
            if (index < graph.last() && (graph.part > 0 || !reportsAnything(*node.kernel)))
                continue;
            ends.prepend(index);
        }
        for (const int feed : node.feeds())
            users[feed] << index;
    }
    if (ends.isEmpty())
        ends = {0};
}

Call BoundGraph::bind(int index, QSize fullInputSize, const Lessons& lessons) const
{
    const Node& node = graph.nodes[index];
    const Step& step = node.step;
    const Kernel& kernel = *node.kernel;
    const PlannedImage& input = resultOf(node.input);
    Call call{.kernel = node.kernel,
              .variables = variablesOf(node, fullInputSize, input.size, rules.scale),
              .platform = rules.platform,
              .givenReach = step.reach,
              .csvPath = step.csvPath,
              .lens = step.lens,
              .title = node.title,
              .node = index,
              .key = node.key,
              .step = node.origin,
              .input = input,
              .links = node.links,
              .nulls = nullsOf(node),
              .base = resultOf(graph.baseOf(index)),
              .shown = step.shown,
              .fileDepth = graph.nodes[node.input].holdsTones ? Depth::Float32 : graph.image.format.depth,
              .hasProvenReach = node.hasProvenReach,
              .extraMargin = lessons.overreachOf(node).extraMargin,
              .readsOutputs = rules.readsOutputs && graph.part == 0 && !node.isAtOtherFrame,
              .writesRows = rules.writesRows && !step.csvPath.isEmpty(),
              .isDraft = rules.scale != 1};
    if (const Moment& moment = step.moment; node.carriesState())
        call.state = {moment.take, QString("%1 %2 ").arg(moment.series).arg(graph.part) + node.stateName,
                      moment.frame, step.state};
    if (!kernel.traits.makesImage && !reportsAnything(kernel) && index == graph.last() &&
        step.shown.isEmpty()) {
        throw SourceError(kernel.passes.front().function.at,
                          Tr::tr("'%1' writes no image, and no later step takes what it fills. To see a "
                                 "number, mark its argument @output; for a table, @csv.")
                              .arg(kernel.passes.front().function.name));
    }
    Variables& variables = call.variables;
    variables.setContext("depth", input.storage.bits());
    variables.setContext("file_depth", Storage{call.fileDepth}.bits());
    // A later step gets floats, and might enlarge an error that 8 bits would hide.
    variables.setContext("saved_depth", index == graph.last() ? Storage{graph.depth}.bits() : 32);
    variables.setContext("inspected", step.lens.isOn());
    variables.setContext("opaque", !input.hasAlpha);
    variables.setContext("grey", input.storage.channels == 1 && kernel.edge != Edge::Zero);
    variables.setContext("gpu", rules.platform.isGpu);
    variables.setContext("frame", step.moment.frame);
    variables.setContext("csv", !step.csvPath.isEmpty());
    bindPictures(call);
    if (rules.openCall)
        rules.openCall(call);
    call.hasProvenReach |= kernel.trueReach && call.reach() >= variables.evaluate(*kernel.trueReach);

    const Formula writesAlpha = kernel.alphaIf ? variables.formula(*kernel.alphaIf) : kernel.writesAlpha;
    const bool isPlainBand = graph.holdsBand() && (!graph.lendsAlpha() || index == graph.last());
    call.result = {.size = resultSize(graph, index, kernel, variables,
                                      [&](int earlier) { return resultOf(earlier).size; }),
                   .hasAlpha = isPlainBand             ? 0
                               : writesAlpha.mayHold() ? (input.hasAlpha || writesAlpha).called("hasAlpha")
                                                       : input.hasAlpha,
                   .encoding = input.encoding};
    call.losesAlpha = isPlainBand && graph.part == 0 && writesAlpha.mustHold();
    call.mustStayGrey = graph.lendsAlpha();
    call.result.storage = storageOf(call, lessons);
    for (const QString& name : node.pastResults)
        call.images[name] = call.result;
    return call;
}

void BoundGraph::bindPictures(Call& call) const
{
    const Node& node = graph.nodes[call.node];
    for (const QString& name : node.pictures.keys()) {
        if (!findParameter(call.kernel->parameters, name).isPicture())
            throw Error(Tr::tr("%1: '%2' takes no picture, so it cannot be an earlier result.")
                            .arg(node.title, name));
    }
    for (const Parameter& parameter : call.kernel->parameters) {
        const QString& name = parameter.name;
        if (parameter.table != Parameter::Table::None)
            call.images[name] = PlannedImage::of(call.variables.table(name).format);
        if (!parameter.isPicture())
            continue;
        // Its own result takes that place once it is known.
        if (node.pastResults.contains(name)) {
            call.images[name] = call.input;
            continue;
        }
        if (!call.isFed(name)) {
            call.images[name] = call.links.contains(name) ? resultOf(call.links[name].node) : call.input;
            continue;
        }
        if (!node.pictures.contains(name) && node.step.images.value(name).isNull()) {
            throw Error(complaintOfUnset(graph, node, name));
        }
        PlannedImage& image = call.images[name] = node.pictures.contains(name)
                                                      ? resultOf(node.pictures[name])
                                                      : reducedImageOf(graph.fileOf(node, name), rules.scale);
        if (holdsData(*call.kernel, name))
            image.encoding = ColorEncoding::linear();
    }
}

/// As narrow as it is hoped to be. The device tells where that loses something.
Storage BoundGraph::storageOf(const Call& call, const Lessons& lessons) const
{
    if (call.lens.isOn() || !graph.nodes[call.node].pastResults.isEmpty())
        return {Depth::Float32};
    if (graph.nodes[call.node].kind == Node::Kind::Frame)
        return call.images["other"].storage == source.storage ? source.storage : Storage{Depth::Float32};
    const Storage input = call.input.storage;
    const bool mayHope = !rules.platform.isChecked;
    const auto movesRawPixels = [&](int node) {
        return graph.nodes[node].kernel->traits.movesRawPixels && !graph.nodes[node].step.lens.isOn();
    };
    // Any other filter is promised floats.
    const bool staysRaw = movesRawPixels(call.node) && std::ranges::all_of(users[call.node], movesRawPixels);
    const bool staysWhole = mayHope && input.exceedsFloats() &&
                            !lessons.has(Lessons::Loss::Fractions, graph, call.node, rules.scale);
    const bool staysGrey =
        mayHope && !call.result.hasAlpha.mayHold() &&
        (graph.holdsBand() ||
         (input.channels == 1 && !lessons.has(Lessons::Loss::Colour, graph, call.node, rules.scale)));
    return {call.node == graph.last() ? graph.depth
            : staysRaw || staysWhole  ? input.depth
                                      : Depth::Float32,
            staysGrey ? 1 : 4};
}

} // namespace lw
