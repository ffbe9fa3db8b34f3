#include "gpu/graph/timing.h"

#include "gpu/kernel/keyframes.h"

#include <QRegularExpression>

#include <cmath>

namespace lw {
namespace {

/// Null where its text and its values show that time means nothing to it. This spares most kernels a parse.
KernelPtr kernelIfTimed(const Node& node)
{
    static const QRegularExpression sign(R"(@(time|previous|frame|summary)\b|@[^@\n]*\bframe\b)");
    if (node.kind == Node::Kind::Source || node.kernel ||
        (!node.step.source.text.contains(sign) && std::ranges::none_of(node.step.values, isOtherFrame)))
        return nullptr;
    const KernelPtr kernel = recentlyParsed(node.step.source);
    return kernel->isRunnable() ? kernel : nullptr;
}

/// By parameter, those of its pictures that are other frames.
Values otherFramesOf(const Node& node, const Kernel& kernel)
{
    Values found;
    for (const Parameter& each : kernel.parameters) {
        const QString value = node.step.values.value(each.name, each.defaultValue);
        if (each.isPicture() && isOtherFrame(value) && !node.pictures.contains(each.name) &&
            !node.links.contains(each.name) && !node.step.images.contains(each.name))
            found[each.name] = value;
    }
    return found;
}

bool keepsBuffer(const Kernel& kernel)
{
    return std::ranges::any_of(allArguments(kernel), &Argument::isCarried);
}

/// A value with keyframes has a clock of its own.
QString clockAt(const Parameter& clock, const QString& value, double seconds)
{
    const std::optional<Number> start = parseNumber(value);
    if (!start || seconds == 0)
        return value;
    Number time = *start + seconds;
    if (const std::optional<Range> loop = clock.usualRange(); loop && time > loop->highest)
        time =
            loop->lowest +
            (loop->highest > loop->lowest ? std::fmod(time - loop->lowest, loop->highest - loop->lowest) : 0);
    return formatNumber(isFloating(clock.scalar) ? time : std::floor(time));
}

class Unroller {
public:
    /// Null for a frame that there is not.
    using Finder = std::function<const NearFrame*(int offset)>;

    Unroller(const Graph& graph, const Moment& moment, Finder find)
        : given_(graph.nodes), moment_(moment), find_(std::move(find))
    {
    }

    std::vector<Node> unroll()
    {
        for (int index = 0; index < int(given_.size()); ++index)
            nodeAt(index, 0);
        if (!nodes_.back().pastResults.isEmpty())
            nodes_.push_back(ownNode(conversionStep(), int(nodes_.size()) - 1));
        return std::move(nodes_);
    }

private:
    int nodeAt(int index, int offset)
    {
        constexpr size_t mostRepeated = 256;
        if (const auto known = made_.constFind({index, offset}); known != made_.cend())
            return *known;
        if (offset != 0 && nodes_.size() > given_.size() + mostRepeated)
            throw Error(Tr::tr("Too many steps ask for other frames of each other's results."));
        Node node = index == 0 && offset != 0 ? frameNode(offset) : stepNode(index, offset);
        nodes_.push_back(std::move(node));
        return made_[{index, offset}] = int(nodes_.size()) - 1;
    }

    Node frameNode(int offset) const
    {
        Node node =
            ownNode({.source = ownSource("frame.cl"), .images = {{"other", find_(offset)->image}}}, 0);
        node.isAtOtherFrame = true;
        node.kind = Node::Kind::Frame;
        return node;
    }

    Node stepNode(int index, int offset)
    {
        Node node = given_[index];
        if (index == 0)
            return node;
        const KernelPtr kernel = kernelIfTimed(node);
        const Values otherFrames = kernel ? otherFramesOf(node, *kernel) : Values();
        node.input = nodeAt(node.input, offset);
        for (int& feed : node.pictures)
            feed = nodeAt(feed, offset);
        for (BufferLink& link : node.links)
            link.node = nodeAt(link.node, offset);
        for (auto each = otherFrames.cbegin(); each != otherFrames.cend(); ++each)
            feedOtherFrame(node, each.key(), *each, given_[index].input, offset);
        setClock(node, kernel.get(), offset);
        if (!node.pastResults.isEmpty() || (kernel && keepsBuffer(*kernel)))
            giveState(node, offset);
        if (offset != 0) {
            node.isAtOtherFrame = true;
            node.step.csvPath.clear();
            node.step.lens = {};
        }
        return node;
    }

    void feedOtherFrame(Node& node, const QString& parameter, const QString& value, int input, int own)
    {
        const std::optional<int> step = frameOffsetIn(value);
        if (!step) {
            node.pastResults << parameter;
            return;
        }
        const int offset = own + *step;
        // Binding tells that a still has no other frame.
        if (offset != 0 && !find_(offset))
            return;
        node.step.values.remove(parameter);
        if (input == 0 && offset != 0)
            node.step.images[parameter] = find_(offset)->image;
        else
            node.pictures[parameter] = nodeAt(input, offset);
    }

    void setClock(Node& node, const Kernel* kernel, int offset) const
    {
        Step& step = node.step;
        const double seconds = offset == 0 ? moment_.seconds : find_(offset)->seconds;
        for (const Parameter& each : kernel ? std::span(kernel->parameters) : std::span<const Parameter>()) {
            if (each.kind == Parameter::Kind::Time && seconds != 0)
                step.values[each.name] =
                    clockAt(each, step.values.value(each.name, each.defaultValue), seconds);
        }
        for (auto each = step.values.begin(); each != step.values.end(); ++each) {
            if (!step.images.contains(each.key()))
                *each = valueAt(*each, seconds);
        }
        // Any more would give the node another key for every frame.
        step.moment = {.frame = kernel && kernel->countsFrames ? std::max(moment_.frame + offset, 0) : 0};
    }

    void giveState(Node& node, int offset)
    {
        if (offset != 0)
            throw Error(Tr::tr("A later step asks for other frames of what %1 gives, which depends on all "
                               "the frames before. Put that step first.")
                            .arg(node.title));
        node.step.moment = {moment_.take, moment_.series, moment_.frame};
        // It is to outlast an edit, and steps that come or go around it.
        const QString name = node.step.source.path + ':' + node.step.source.kernel;
        node.stateName = name + ' ' + QString::number(namesakes_[name]++);
    }

    const std::vector<Node>& given_;
    const Moment& moment_;
    Finder find_;
    std::vector<Node> nodes_;
    QHash<std::pair<int, int>, int> made_;
    QHash<QString, int> namesakes_;
};

void addNeedsOf(const Node& node, TimeNeeds& needs)
{
    for (const QString& value : node.step.values) {
        if (isKeyed(value)) {
            needs.changes = true;
            needs.lastKeySeconds = std::max(needs.lastKeySeconds, parseKeyframes(value).back().seconds);
        }
    }
    const KernelPtr kernel = kernelIfTimed(node);
    if (!kernel)
        return;
    needs.isSummary = needs.isSummary || kernel->isSummary;
    needs.changes = needs.changes || kernel->countsFrames;
    for (const Parameter& each : kernel->parameters) {
        if (each.kind != Parameter::Kind::Time)
            continue;
        const Range loop = each.usualRange().value_or(Range());
        needs.changes = true;
        needs.loopSeconds = std::max(needs.loopSeconds, double(loop.highest - loop.lowest));
    }
}

} // namespace

TimeNeeds timeNeedsOf(std::span<const Step> stack)
{
    TimeNeeds needs;
    const NearFrame any;
    try {
        const Graph graph = timelessGraphOf({}, stack);
        for (const Node& node : graph.nodes)
            addNeedsOf(node, needs);
        const Moment moment;
        for (const Node& node : Unroller(graph, moment, [&](int offset) {
                                    if (!needs.offsets.contains(offset))
                                        needs.offsets << offset;
                                    return &any;
                                }).unroll())
            needs.carriesState = needs.carriesState || node.carriesState();
    } catch (const Error&) { // Running it tells the cause.
    }
    needs.changes = needs.changes || needs.carriesState;
    std::ranges::sort(needs.offsets);
    return needs;
}

Stack stackAt(Stack stack, const Moment& moment)
{
    for (Step& step : stack) {
        step.moment = moment;
        if (&step != &stack.front())
            step.moment.near.clear();
    }
    return stack;
}

void placeInTime(Graph& graph, const Moment& moment)
{
    graph.nodes = Unroller(graph, moment, [&](int offset) {
                      const auto found = std::ranges::find(moment.near, offset, &NearFrame::offset);
                      return found == moment.near.end() ? nullptr : &*found;
                  }).unroll();
}

} // namespace lw
