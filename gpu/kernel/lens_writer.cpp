#include "gpu/kernel/lens_writer.h"

namespace lw {

LensWriter::LensWriter(const Call& call, PlanBuilder& plan)
    : call_(call), plan_(plan), lens_(call.lens), pixel_(call.filling ? std::nullopt : lens_.pixel)
{
    if (pixel_) {
        const bool isMapped = !call.kernel->from.empty();
        plan.add(op::NotePixel{call.input.slot,
                               isMapped ? call.variables.mapping().sourceOf(*pixel_) : placeIn(call.input)});
    }
    if (!watches())
        return;
    notes_ = plan.newBuffer("notes", visitsOffset + mostVisits * sizeof(StoredVisit));
    plan.add(op::Fill{notes_});
    if (lens_.picture == Lens::Picture::Expression && !call.filling) {
        PlannedImage picture = call.result;
        picture.slot = -1;
        picture_ = plan.newImage(picture, "picture");
        plan.add(op::Fill{picture_->slot, Lens::blankByte});
    }
}

QString LensWriter::programKey() const
{
    return watches() ? QString(" watch %1 %2 ").arg(lens_.line.line).arg(lens_.line.file) + lens_.expression
                     : QString();
}

void LensWriter::prepare(op::Launch& launch, const ItemLayout& layout)
{
    if (!watches())
        return;
    const QSize result = call_.result.size.value();
    const QPoint chosen = pixel_.value_or(QPoint(-1, -1));
    const QRect stored = picture_ ? picture_->window().value() : QRect();
    WatchOrders orders{.paints = picture_.has_value(),
                       .listsGroup = layout.isSharedByGroup && !picture_,
                       .hasGroupPerLine = layout.hasGroupPerLine,
                       .rowLength = layout.rowLength,
                       .across = {layout.across, layout.size.width(), result.width(), chosen.x(),
                                  stored.left(), stored.width()},
                       .down = {layout.down, layout.size.height(), result.height(), chosen.y(), stored.top(),
                                stored.height()}};
    if (layout.rowLength > 0) {
        orders.across.chosen = pixel_ ? qint32(qint64(chosen.y()) * layout.rowLength + chosen.x()) : -1;
        orders.down = {{}, 1, 1, 0, stored.top(), stored.height()};
    }
    firstItem_ = layout.firstItem;
    plan_.add(op::Write{notes_, sizeof(quint32), std::get<QByteArray>(byValue(orders))});
    launch.operands.insert(launch.operands.begin(),
                           {BufferOperand{notes_}, BufferOperand{picture_ ? picture_->slot : notes_}});
}

void LensWriter::notePass(const QString& name, const PlannedImage* pixels, bool repeats)
{
    if (pixel_ && pixels)
        plan_.add(op::NotePixel{pixels->slot, placeIn(*pixels), name, repeats});
    if (pixel_ && watches())
        plan_.add(op::NoteVisits{notes_, firstItem_, name, repeats});
}

void LensWriter::finish()
{
    if (pixel_)
        plan_.add(op::NotePixel{call_.result.slot, *pixel_});
    if (picture_)
        plan_.add(op::Assign{call_.result.slot, picture_->slot});
}

QPointF LensWriter::placeIn(const PlannedImage& image) const
{
    const QSize result = call_.result.size.value();
    const QSize size = image.size.value();
    const QPoint chosen = pixel_.value_or(QPoint());
    return {(chosen.x() + 0.5) * size.width() / result.width() - 0.5,
            (chosen.y() + 0.5) * size.height() / result.height() - 0.5};
}

} // namespace lw
