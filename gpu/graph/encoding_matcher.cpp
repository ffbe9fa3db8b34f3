#include "gpu/graph/encoding_matcher.h"

#include "gpu/color/conversion.h"

namespace lw {

bool holdsData(const Kernel& kernel, const QString& parameter)
{
    return std::ranges::any_of(allArguments(kernel), [&](const Argument* argument) {
        return argument->name() == parameter && argument->variable.annotations.has("data");
    });
}

void EncodingMatcher::match(Graph& graph)
{
    const std::vector<Match> before = std::exchange(matches_, {});
    for (Node& node : graph.nodes) {
        for (auto each = node.step.images.begin(); each != node.step.images.end(); ++each) {
            if (!each->isNull() && !holdsData(*node.kernel, each.key()))
                *each = inEncodingOf(*each, graph.image.format, before);
        }
    }
}

HostImage EncodingMatcher::inEncodingOf(const HostImage& image, const ImageFormat& input,
                                        const std::vector<Match>& before)
{
    if (isCounted(image.format.depth) || isCounted(input.depth) || image.format.furtherBands > 0)
        return image;
    const Depth depth = std::max(image.format.depth, input.depth);
    for (const std::vector<Match>* known : {&std::as_const(matches_), &before}) {
        const auto found = std::ranges::find_if(*known, [&](const Match& each) {
            return each.original == image && each.encoding == input.encoding && each.depth == depth;
        });
        if (found != known->end())
            return matches_.emplace_back(Match(*found)).result;
    }
    const HostImage result =
        areAlike(image.format.encoding, input.encoding) ? image : converted(image, input.encoding, depth);
    return matches_.emplace_back(Match{image, input.encoding, depth, result}).result;
}

} // namespace lw
