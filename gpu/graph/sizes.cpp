#include "gpu/graph/sizes.h"

#include "gpu/library/sharing.h"

namespace lw {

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
        sizes.push_back(changes ? resultSize(*kernel, {*kernel, step.values, input, input, 1}, input).value()
                                : input);
    }
    return sizes;
}

QSize resultSize(std::span<const Step> stack, QSize input)
{
    return sizesIn(graphOf({{input}}, stack)).back();
}

} // namespace lw
