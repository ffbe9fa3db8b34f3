#include "gpu/graph/graph.h"

#include "gpu/base/samples.h"
#include "gpu/graph/buffer_links.h"
#include "gpu/graph/feeds.h"
#include "gpu/graph/timing.h"
#include "gpu/kernel/table_file.h"
#include "gpu/language/text_file.h"
#include "gpu/library/parse.h"
#include "gpu/library/sharing.h"
#include "gpu/library/step_options.h"

#include <QCache>
#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>

#include <mutex>
#include <set>

namespace lw {
namespace {

constexpr auto ownFolder = ":/kernels/prelude/";

/// Where a part of a composite has `$NAME`, it gets what the composite was given.
Node partOf(const Node& whole, const Kernel& composite, const Step& step)
{
    Node part{.kind = Node::Kind::PartOfStep, .step = step};
    part.step.reach = step.reach ? step.reach : whole.step.reach;
    for (auto each = step.values.cbegin(); each != step.values.cend(); ++each) {
        if (!each->startsWith('$'))
            continue;
        const QString name = each->mid(1);
        part.step.values[each.key()] =
            whole.step.values.value(name, findParameter(composite.parameters, name).defaultValue);
        if (whole.step.images.contains(name))
            part.step.images[each.key()] = whole.step.images[name];
        if (whole.pictures.contains(name))
            part.pictures[each.key()] = whole.pictures[name];
        if (whole.kind == Node::Kind::Step || whole.exposed.contains(name))
            part.exposed[each.key()] = whole.exposed.value(name, name);
    }
    return part;
}

bool mayHaveParts(const KernelSource& source)
{
    return source.text.contains("@step") ||
           (source.kernel.isEmpty() && (source.text.contains("@pipeline") || source.text.contains("<<<")));
}

class GraphWriter {
public:
    explicit GraphWriter(Graph& graph) : nodes_(graph.nodes), depth_(graph.image.format.depth) {}

    /// `nodeOf` makes a node of each step, to which this adds the feeds.
    void addAll(std::span<const Step> given, int input, bool sharesByName,
                const std::function<Node(const Step&, size_t)>& nodeOf)
    {
        Stack steps(given.begin(), given.end());
        if (sharesByName && mayShareBuffers(steps))
            linkSteps(steps, recentlyParsed);
        std::vector<NodeRange> results = {{input + 1, input}};
        const std::vector<Feeds> feeds = feedsOf(steps);
        for (size_t index = 0; index < steps.size(); ++index) {
            Node node = nodeOf(steps[index], index);
            const auto feed = [&](const QString& key, const QString& link, int step) {
                node.step.values.remove(key);
                if (argumentIn(link).isEmpty())
                    (key.isEmpty() ? node.input : node.pictures[key]) = results[step + 1].last;
                else
                    linkToArgument(node, key, link, results[step + 1], nodes_);
            };
            for (auto each = feeds[index].pictures.cbegin(); each != feeds[index].pictures.cend(); ++each)
                feed(each.key(), linkIn(steps[index].values[each.key()]), *each);
            feed({}, steps[index].from, feeds[index].input);
            const int first = last() + 1;
            add(std::move(node));
            results.push_back({first, last()});
        }
    }

private:
    int last() const { return int(nodes_.size()) - 1; }

    void add(Node node)
    {
        node.step.name.clear();
        node.step.from.clear();
        for (const QString& name : node.pictures.keys()) {
            node.step.values.remove(name);
            node.step.images.remove(name);
        }
        const QString& text = node.step.source.text;
        const KernelPtr kernel = mayHaveParts(node.step.source) || text.contains("@drawn") ||
                                         (isCounted(depth_) && text.contains("@tones"))
                                     ? recentlyParsed(node.step.source)
                                     : nullptr;
        addDrawingsOf(node, kernel.get());
        std::optional<Node> mask = takeMaskOf(node);
        if (kernel && kernel->isRunnable() && !kernel->parts.empty())
            addParts(node, *kernel);
        else
            addInOneScale(node, kernel && isCounted(depth_) ? kernel->tones : Tones::None);
        // What a lens paints is no picture to mix.
        if (mask && node.step.lens.picture == Lens::Picture::Result) {
            mask->input = last();
            addInOneScale(*mask, Tones::None);
        }
    }

    /// Each picture that is a drawing comes from a node of its own, over the step's input.
    void addDrawingsOf(Node& node, const Kernel* kernel)
    {
        Values values = node.step.values;
        for (const Parameter& each : kernel ? kernel->parameters : std::vector<Parameter>()) {
            if (!values.contains(each.name) && !node.pictures.contains(each.name))
                values[each.name] = node.step.images.contains(each.name) ? QString() : each.defaultValue;
        }
        for (auto each = values.cbegin(); each != values.cend(); ++each) {
            if (!isDrawing(*each) || node.pictures.contains(each.key()) ||
                node.step.source == ownSource("drawing.cl"))
                continue;
            addInOneScale({.kind = Node::Kind::PartOfStep,
                           .step = {ownSource("drawing.cl"), {{"shapes", *each}}},
                           .input = node.input,
                           .origin = node.origin,
                           .title = node.title,
                           .originPath = node.originPath},
                          Tones::None);
            node.pictures[each.key()] = last();
            node.step.values.remove(each.key());
        }
    }

    /// Pictures that meet in a node are all tones, or all in the image's units. A mask is a share either way.
    void addInOneScale(Node node, Tones tones)
    {
        QList<int*> feeds = {&node.input};
        for (auto each = node.pictures.begin(); each != node.pictures.end(); ++each) {
            if ((node.kind != Node::Kind::Mask || each.key() != "mask") &&
                nodes_[*each].step.source != ownSource("drawing.cl"))
                feeds << &*each;
        }
        const bool takesTones =
            tones == Tones::All || (tones == Tones::AllIfUnsigned && depth_ == Depth::UInt32) ||
            std::ranges::any_of(feeds, [&](const int* feed) { return nodes_[*feed].holdsTones; });
        for (int* feed : feeds) {
            if (takesTones && !nodes_[*feed].holdsTones) {
                nodes_.emplace_back(ownNode(conversionStep(fullScaleOf(depth_)), *feed)).holdsTones = true;
                *feed = last();
            }
        }
        node.holdsTones = takesTones || tones == Tones::Result;
        nodes_.push_back(std::move(node));
    }

    void addParts(const Node& whole, const Kernel& composite)
    {
        addAll(composite.parts, whole.input, !composite.isPipeline, [&](const Step& step, size_t index) {
            Node part = partOf(whole, composite, step);
            std::tie(part.origin, part.title, part.originPath) =
                std::tie(whole.origin, whole.title, whole.originPath);
            if (index + 1 == composite.parts.size())
                std::tie(part.step.lens, part.step.shown) = std::tie(whole.step.lens, whole.step.shown);
            if (composite.isPipeline)
                part.step.csvPath = whole.step.csvPath;
            return part;
        });
    }

    static std::optional<Node> takeMaskOf(Node& node)
    {
        Step& step = node.step;
        const QString path = step.values.take(maskKey);
        const HostImage file = step.images.take(maskKey);
        const bool isFromStep = node.pictures.contains(maskKey);
        const bool hasMask = isFromStep || !file.isNull() || !path.isEmpty();
        if (!hasMask && step.opacity == 1 && !step.values.contains(opacityOption))
            return std::nullopt;

        Node mask = node;
        mask.kind = Node::Kind::Mask;
        mask.links.clear();
        mask.isInputLinked = false;
        const QString opacity = formatNumber(std::exchange(step.opacity, 1));
        mask.step = {
            ownSource("mask.cl"),
            {{"hasMask", hasMask ? "true" : "false"},
             {"opacity", step.values.contains(opacityOption) ? step.values.take(opacityOption) : opacity}}};
        mask.pictures = {{"before", node.input}};
        if (isFromStep || !hasMask)
            mask.pictures["mask"] = isFromStep ? node.pictures.take(maskKey) : node.input;
        else
            mask.step.images["mask"] = file;
        mask.exposed.clear();
        for (const auto& [own, option] : {std::pair("mask", maskKey), std::pair("opacity", opacityOption)}) {
            if (node.kind == Node::Kind::Step || node.exposed.contains(option))
                mask.exposed[own] = node.exposed.value(option, option);
        }
        return mask;
    }

    std::vector<Node>& nodes_;
    Depth depth_;
};

template <typename... Parts>
QByteArray hashOf(const Parts&... parts)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    (stream << ... << parts);
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1);
}

} // namespace

QList<int> Node::feeds() const
{
    QList<int> all = pictures.values();
    for (const BufferLink& link : links)
        all << link.node;
    return kind == Kind::Source ? all : all << input;
}

QList<int> Graph::withLinked(int node) const
{
    std::set<int> all = {node};
    for (int index = node; index > 0; --index) {
        for (const BufferLink& link : all.contains(index) ? nodes[index].links : QMap<QString, BufferLink>())
            all.insert(link.node);
    }
    return {all.begin(), all.end()};
}

int Graph::baseOf(int node) const
{
    return nodes[node].isInputLinked ? baseOf(nodes[node].input) : nodes[node].input;
}

HostImage Graph::fileOf(const Node& node, const QString& parameter) const
{
    const HostImage file = node.step.images.value(parameter);
    return file.part(file.format.furtherBands == image.format.furtherBands ? part : 0);
}

void Graph::makeKeys()
{
    const ImageFormat& format = image.format;
    nodes.front().key = keyOf(source());
    for (Node& node : std::span(nodes).subspan(1)) {
        // What makes no image hands its input on, and need not run for that.
        for (int* feed = &node.input;
             !node.isInputLinked && *feed > 0 && !nodes[*feed].kernel->traits.makesImage;)
            *feed = nodes[*feed].input;
        const Step& step = node.step;
        const Lens& lens = step.lens;
        QMap<QString, QByteArray> pictures;
        for (const QString& name : step.images.keys())
            pictures[name] = keyOf(fileOf(node, name));
        for (const Parameter& each : node.kernel->parameters) {
            if (each.table != Parameter::Table::None && !node.pictures.contains(each.name))
                pictures[each.name] = keyOf(loadTable(each, step.values.value(each.name, each.defaultValue)));
        }
        node.fileKeys = pictures.values();
        for (const QString& name : node.pictures.keys())
            pictures[name] = nodes[node.pictures[name]].key;
        for (auto each = step.state.cbegin(); each != step.state.cend(); ++each)
            pictures[previousResult + each.key()] = QByteArray::number((*each)->id());
        for (auto each = node.links.cbegin(); each != node.links.cend(); ++each)
            pictures[each.key()] = nodes[each->node].key + each->argument.toUtf8();
        node.key =
            hashOf(node.kernel->serial, step.values, step.reach.value_or(-1), nodes[node.input].key, pictures,
                   step.csvPath, step.shown, int(lens.picture), lens.expression, lens.line.file,
                   lens.line.line, lens.pixel.value_or(QPoint(-1, -1)), format.hasAlpha,
                   int(format.encoding.curve), step.moment.take, step.moment.series, step.moment.frame);
    }
}

Graph Graph::ofPart(int index) const
{
    Graph other = *this;
    other.part = index;
    if (other.lendsAlpha()) {
        for (Node& node : other.nodes) {
            ++node.input;
            for (int& feed : node.pictures)
                ++feed;
            for (BufferLink& link : node.links)
                ++link.node;
        }
        other.nodes.insert(
            other.nodes.begin() + 1,
            ownNode({.source = ownSource("lend_alpha.cl"), .images = {{"picture", image.part(0)}}}, 0));
        other.nodes.push_back(ownNode(conversionStep(), other.last()));
    }
    other.makeKeys();
    return other;
}

QHash<QByteArray, QList<QByteArray>> Graph::feedsByKey() const
{
    QHash<QByteArray, QList<QByteArray>> all;
    for (const Node& node : nodes) {
        for (const QByteArray& file : node.fileKeys)
            all[file];
        QList<QByteArray>& own = all[node.key];
        for (const int feed : node.feeds())
            own << nodes[feed].key;
    }
    return all;
}

Graph graphOfPicture(const HostImage& picture)
{
    Graph plain = graphOf(picture, {});
    plain.makeKeys();
    return plain;
}

Graph graphOf(const HostImage& image, std::span<const Step> stack, std::optional<Depth> depth)
{
    Graph graph = timelessGraphOf(image, stack, depth);
    if (!stack.empty())
        placeInTime(graph, stack.front().moment);
    return graph;
}

Graph timelessGraphOf(const HostImage& image, std::span<const Step> stack, std::optional<Depth> depth)
{
    const Depth own = image.format.depth;
    Graph graph{.image = image, .nodes = {Node()}, .depth = depth.value_or(own)};
    GraphWriter(graph).addAll(stack, 0, true, [&](const Step& step, size_t index) {
        return Node{.kind = Node::Kind::Step,
                    .step = step,
                    .origin = index,
                    .title = stepTitle(stack, index),
                    .originPath = stack[index].source.path};
    });
    const bool isPainted = std::ranges::any_of(
        stack, [](const Step& each) { return each.lens.picture != Lens::Picture::Result; });
    if (isPainted && isCounted(own)) {
        graph.depth = Depth::UInt8;
        return graph;
    }
    // Label 40 is to stay 40 also where it becomes a code.
    const bool holdsTones = graph.nodes.back().holdsTones;
    graph.clampsCounts = isCounted(own) && !holdsTones && graph.depth < Depth::Float32;
    const double white = graph.clampsCounts                     ? fullScaleOf(graph.depth)
                         : holdsTones && isCounted(graph.depth) ? 1 / fullScaleOf(graph.depth)
                                                                : 1;
    if (white != 1 || (stack.empty() && graph.depth != own))
        graph.nodes.push_back(ownNode(conversionStep(white), graph.last()));
    return graph;
}

Stack stackOf(const Graph& graph)
{
    const auto nameOf = [](int node) { return node == 0 ? inputName : QString::number(node); };
    Stack stack;
    for (int index = 1; index <= graph.last(); ++index) {
        const Node& node = graph.nodes[index];
        Step& step = stack.emplace_back(node.step);
        step.name = nameOf(index);
        step.from = node.input == index - 1 ? QString() : nameOf(node.input);
        for (auto each = node.pictures.cbegin(); each != node.pictures.cend(); ++each)
            step.values[each.key()] = '@' + nameOf(*each);
        for (auto each = node.links.cbegin(); each != node.links.cend(); ++each) {
            const QString link = nameOf(each->node) + '.' + each->argument;
            const KernelPtr kernel = recentlyParsed(step.source);
            const Argument* argument = kernel->findArgument(each.key());
            const bool isInput = node.isInputLinked && each->node == node.input &&
                                 step.from.count('.') == 0 &&
                                 (argument->role == Role::Input || argument->role == Role::InPlace);
            (isInput ? step.from : step.values[each.key()]) = isInput ? link : '@' + link;
        }
    }
    return stack;
}

KernelSource ownSource(const QString& name)
{
    // Some are asked for with every frame.
    static std::mutex mutex;
    static QHash<QString, QString> texts;
    const QString path = ownFolder + name;
    const std::lock_guard lock(mutex);
    if (!texts.contains(path))
        texts.insert(path, readTextFile(path).text);
    return {path, texts[path]};
}

bool isOwnSource(const KernelSource& source)
{
    return source.path.startsWith(ownFolder) && source == ownSource(source.path.section('/', -1));
}

Node ownNode(const Step& step, int input)
{
    // Any device takes a group of so many.
    const Target modest{.largestGroup = 64};
    static std::mutex mutex;
    static QHash<QString, KernelPtr> kernels;
    const std::lock_guard lock(mutex);
    KernelPtr& kernel = kernels[step.source.path];
    kernel = kernel ? kernel : parseKernel(step.source, modest);
    return {.kind = Node::Kind::Conversion,
            .step = step,
            .input = input,
            .kernel = kernel,
            .hasProvenReach = true};
}

Step conversionStep(double white)
{
    return {ownSource("convert.cl"), {{"white", formatNumber(white)}}};
}

QByteArray keyOf(const HostImage& picture)
{
    return picture.isNull()
               ? QByteArray()
               : QByteArray::number(picture.pixels->id()) + '+' + QByteArray::number(quint64(picture.offset));
}

KernelPtr recentlyParsed(const KernelSource& source)
{
    static std::mutex mutex;
    static QCache<QString, KernelPtr> recent(128);
    const QString key = source.kernel + source.bindings.join(' ') + source.text;
    const std::lock_guard lock(mutex);
    if (const KernelPtr* found = recent[key]; !found || (*found)->source != source)
        recent.insert(key, new KernelPtr(parseKernel(source)));
    return *recent[key];
}

} // namespace lw
