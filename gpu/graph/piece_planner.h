#pragma once

#include "gpu/graph/binding.h"

namespace lw {

/// For an image that is filtered piece by piece, where each job holds only a window of it. It needs no
/// device.
class PiecePlanner {
public:
    /// Only the formats of the images count. Throws an Error where a step needs all of one at once, or is
    /// wrong.
    PiecePlanner(const HostImage& image, std::span<const Step> stack, std::optional<Depth> depth);

    /// Of the whole result, as it is hoped to be.
    ImageFormat format() const;
    /// What a job must hold to make that area of the result, as in HostImage::held. That goes for all images
    /// of the input's size.
    QRect windowFor(const QRect& area) const;

private:
    /// For a GPU and for a CPU, since a filter may have other passes on each.
    std::vector<BoundGraph> bounds_;
};

} // namespace lw
