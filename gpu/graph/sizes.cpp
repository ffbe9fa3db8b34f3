#include "gpu/graph/sizes.h"

#include "gpu/library/sharing.h"

namespace lw {
namespace {

/// A pyramid's way up ends at the size that its way down began with, also where that was odd.
Extent restoredSize(const Graph& graph, int index, const Extent& enlarged, const SizeOfNode& sizeOf)
{
    const Node& node = graph.nodes[index];
    const QSize small = sizeOf(node.input).value();
    const auto undoes = [&](QSize large, int (QSize::*side)() const) {
        const int own = (enlarged.value().*side)();
        return std::abs((large.*side)() - own) < own / (small.*side)();
    };
    for (int at = node.input; at > 0 && graph.nodes[at].step.source.path == node.step.source.path;
         at = graph.nodes[at].input) {
        Extent before = sizeOf(graph.nodes[at].input);
        if (undoes(before.value(), &QSize::width) && undoes(before.value(), &QSize::height))
            return before;
    }
    return enlarged;
}

bool followsOnlyItsInput(const Expression& side)
{
    return std::ranges::all_of(side.variables(), [](const QString& name) { return name.startsWith("lw_"); });
}

} // namespace

Extent resultSize(const Graph& graph, int index, const Kernel& kernel, const Variables& variables,
                  const SizeOfNode& sizeOf)
{
    const Extent result = resultSize(kernel, variables, sizeOf(graph.nodes[index].input));
    const bool wasInferred = kernel.traits.bindsArguments && !kernel.result.empty() &&
                             std::ranges::all_of(kernel.result, followsOnlyItsInput);
    return wasInferred ? restoredSize(graph, index, result, sizeOf) : result;
}

Extent resultSize(const Kernel& kernel, const Variables& variables, const Extent& input)
{
    constexpr int longestSide = 9'999'999;
    constexpr size_t mostPixels = 16'000'000'000;
    if (kernel.result.empty())
        return input;
    const Extent result = variables.size(kernel.result).called("result");
    const QSize size = result.value();
    if (std::max(size.width(), size.height()) > longestSide || pixelCount(size) > mostPixels) {
        throw SourceError(
            kernel.result.front().location(),
            Tr::tr("The result would be %1x%2. The limit is 16 gigapixels, with sides under ten million.")
                .arg(size.width())
                .arg(size.height()));
    }
    return result;
}

std::vector<QSize> sizesIn(const Graph& graph)
{
    std::vector<QSize> sizes = {graph.image.format.size};
    for (const Node& node : std::span(graph.nodes).subspan(1)) {
        const Step& step = node.step;
        const QSize input = sizes[node.input];
        // A native kernel need not say that it resizes.
        const KernelPtr kernel =
            node.kernel || !(step.source.text.contains("@result") || mayBeNative(step.source))
                ? node.kernel
                : recentlyParsed(step.source);
        const bool changes = kernel && kernel->isRunnable() && !kernel->result.empty();
        const SizeOfNode sizeOf = [&](int earlier) { return Extent(sizes[earlier]); };
        sizes.push_back(changes ? resultSize(graph, int(sizes.size()), *kernel,
                                             {*kernel, step.values, input, input, 1}, sizeOf)
                                      .value()
                                : input);
    }
    return sizes;
}

QSize resultSize(std::span<const Step> stack, QSize input)
{
    return sizesIn(graphOf({{input}}, stack)).back();
}

QSize resultSizeIfAny(std::span<const Step> stack, QSize input)
{
    try {
        return resultSize(stack, input);
    } catch (const Error&) {
        return {};
    }
}

} // namespace lw
