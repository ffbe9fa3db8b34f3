#include "gpu/engine/further_images.h"

#include "gpu/color/conversion.h"

namespace lw {

Step FurtherImages::matched(Step step, const Kernel& kernel, const ImageFormat& input)
{
    for (auto each = step.images.begin(); each != step.images.end(); ++each) {
        const bool isData = std::ranges::any_of(allArguments(kernel), [&](const Argument* argument) {
            return argument->name() == each.key() && argument->variable.annotations.has("data");
        });
        if (isData)
            each->format.encoding = ColorEncoding::linear();
        else if (!each->isNull())
            *each = inEncodingOf(*each, input);
    }
    return step;
}

HostImage FurtherImages::inEncodingOf(const HostImage& image, const ImageFormat& input)
{
    const Depth depth = std::max(image.format.depth, input.depth);
    for (Match& match : matches_) {
        if (match.original == image && match.encoding == input.encoding && match.depth == depth) {
            match.isUsed = true;
            return match.result;
        }
    }
    const HostImage result =
        areAlike(image.format.encoding, input.encoding) ? image : converted(image, input.encoding, depth);
    return matches_.emplace_back(Match{image, input.encoding, depth, result}).result;
}

void FurtherImages::dropUnused()
{
    std::erase_if(matches_, [](const Match& match) { return !match.isUsed; });
    for (Match& match : matches_)
        match.isUsed = false;
}

} // namespace lw
