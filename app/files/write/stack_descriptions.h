#pragma once

#include "app/files/stack_axes.h"
#include "app/files/write/encoders.h"

// ImageJ's and OME's descriptions, brought up to date for a result. Each adds to `lost` like savedMetadata().
namespace lw {

/// What has become of a stack.
struct StackChange {
    StackChange(StackAxes source, const ClipPlan& plan, const EncoderJob& first);

    StackAxes before;
    StackAxes after;
    int firstPage;
    /// The results stand for the source's pages from `firstPage` on, as after all but a projection.
    bool followsPages;
    bool movesPixels;
    bool changesDepth;

    bool keepsPages() const { return before == after; }
    /// So does what the stack never had.
    bool keepsAxis(char name) const { return lengthOf(before, name) == 1 || lengthOf(after, name) > 1; }
};

std::vector<TiffTag> imageJTags(const EncoderJob& first, const ClipPlan& plan, bool isBigEndian,
                                QStringList& lost);
/// Empty where OME cannot say what the pages are.
QByteArray omeDescription(const EncoderJob& first, const ClipPlan& plan, QStringList& lost);

} // namespace lw
