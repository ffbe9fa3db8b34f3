#include "gpu/session/held_ranges.h"

namespace lw {
namespace {

ViewRange covering(const ViewRange& held, const ViewRange& next)
{
    const Levels both = held.levels.joined(next.levels);
    if (next.mode == ViewRange::Mode::Full && both == next.levels)
        return next;
    if (both == held.levels)
        return held;
    ViewRange wider = held.mode == ViewRange::Mode::Fitted ? held : next;
    const double farthest = std::max(-both.black, both.white);
    wider.levels =
        wider.map == ViewRange::Map::Diverging && both.black < 0 ? Levels{-farthest, farthest} : both;
    return wider;
}

} // namespace

ViewRange HeldRanges::rangeFor(const View& view, const QByteArray& picture, Depth depth,
                               const ViewRange& fitted, bool isBlank)
{
    constexpr int most = 256;
    if (view.rangeId == 0 || view.range.mode != ViewRange::Mode::Automatic)
        return fitted;
    const auto known = held_.find(view.rangeId);
    // The picture that it came from is fitted again, since that may have been a draft.
    const bool isOfOthers = known != held_.end() && known->picture != picture && known->depth == depth;
    // Whole numbers in their own units are fitted unless the result is blank.
    if (fitted.mode == ViewRange::Mode::Full && (isBlank || isCounted(depth)))
        return isOfOthers ? known->range : fitted;
    if (isOfOthers) {
        *known = {{}, depth, covering(known->range, fitted)};
        return known->range;
    }
    if (held_.size() >= most)
        held_.clear();
    held_[view.rangeId] = {picture, depth, fitted};
    return fitted;
}

} // namespace lw
