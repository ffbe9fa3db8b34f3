#pragma once

#include "gpu/kernel/call.h"
#include "gpu/plan/watch_layout.h"

namespace lw {

/// Which pixels the work-items of one launch are for.
struct ItemLayout {
    ItemAxis across;
    ItemAxis down;
    /// Of what the launch covers. Where that is not the result's, it is stretched over the result.
    QSize size;
    /// Where the work-items go on from each row to the next, along `across`.
    int rowLength = 0;
    /// A group shares its pixels among its work-items in a way of its own.
    bool isSharedByGroup = false;
    bool hasGroupPerLine = false;
    /// What the launch's first work-item would be in one over the whole image.
    QPoint firstItem;
};

/// Adds to a plan what one call does for its lens. Without one it adds nothing.
class LensWriter {
public:
    LensWriter(const Call& call, PlanBuilder& plan);

    bool watches() const { return !lens_.expression.isEmpty(); }
    bool marksUnwritten() const { return lens_.picture == Lens::Picture::Problems; }
    /// Tells a watched program from the others of its kernel.
    QString programKey() const;

    /// Tells the watch, if there is one, what is about to be launched, and adds its operands.
    void prepare(op::Launch& launch, const ItemLayout& layout);
    /// After all the launches of a pass, or of one turn of it, with the pixels that it made, if any.
    void notePass(const QString& name, const PlannedImage* pixels, bool repeats = false);
    /// Leaves in the result's slot what the next step is to see.
    void finish();

private:
    QPointF placeIn(const PlannedImage& image) const;

    const Call& call_;
    PlanBuilder& plan_;
    const Lens& lens_;
    /// A tile that only fills buffers has neither the pixel nor a result to paint.
    std::optional<QPoint> pixel_;
    Slot notes_ = -1;
    std::optional<PlannedImage> picture_;
    QPoint firstItem_;
};

} // namespace lw
