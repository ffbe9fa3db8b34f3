#pragma once

#include "gpu/kernel/call.h"

namespace lw {

/// Lays the matrix of a pass with @convolve over its pixels, in blocks that start at the same places of the
/// image whichever part of it is wanted.
class BlockConvolution {
public:
    BlockConvolution(const Pass& pass, const Call& call);

    /// How much further than the matrix itself a block may reach from one of its pixels.
    QSize overhang() const { return step_.value() - QSize(1, 1); }

    /// Leaves the result in the slot of `made`, of which only `area` need be right. Without `transforms` each
    /// pixel is summed directly.
    void lower(const PlannedImage& made, std::optional<QRect> area, bool transforms, PlanBuilder& plan) const;
    /// Widens the rim of a tile that is noted as wrong, which is the `index`th of `rims`, by all that it
    /// spoils.
    void widenRim(const PlannedImage& made, Slot rims, int index, PlanBuilder& plan) const;

private:
    enum Entry { LayMatrix, Survey, Gather, Multiply, Scatter, Sum, WidenRim };

    void lowerBlocks(const PlannedImage& made, const PlannedImage& result, const Region& wanted,
                     PlanBuilder& plan) const;
    /// What each side of the stored pixels loses, unless the image ends there.
    QSize loss() const { return overhang() + QSize(taps_.value().width() / 2, taps_.value().height() / 2); }
    void launch(Entry entry, const Extent& items, std::vector<Operand> operands, PlanBuilder& plan) const;

    const Pass& pass_;
    const Call& call_;
    const PlannedImage& matrix_;
    Extent taps_;
    Formula flips_;
    /// Of a block, and of the part of it that comes out right.
    Extent side_;
    Extent step_;
};

/// That of all the call's passes that run.
QSize overhangOfBlocks(const Call& call);

} // namespace lw
