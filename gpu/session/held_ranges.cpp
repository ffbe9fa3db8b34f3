#include "gpu/session/held_ranges.h"

namespace lw {

ViewRange HeldRanges::rangeFor(const View& view, const QByteArray& picture, Depth depth,
                               const std::function<ViewRange()>& fit)
{
    constexpr int most = 256;
    if (view.rangeId == 0 || view.range.mode != ViewRange::Mode::Automatic)
        return fit();
    // The picture that it came from is fitted again, since that may have been a draft.
    if (const auto known = held_.constFind(view.rangeId);
        known != held_.cend() && known->picture != picture && known->depth == depth)
        return known->range;
    const ViewRange range = fit();
    if (held_.size() >= most)
        held_.clear();
    // Whole numbers in their own units are fitted unless the frame is blank, which says nothing of the next.
    if (range.mode != ViewRange::Mode::Full || !isCounted(depth))
        held_[view.rangeId] = {picture, depth, range};
    return range;
}

} // namespace lw
