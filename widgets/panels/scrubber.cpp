#include "widgets/panels/scrubber.h"

#include <QMouseEvent>
#include <QPainter>

namespace lw {
namespace {

constexpr double scrubberMargin = 10;
constexpr double grooveMiddle = 10;
constexpr double loopTop = 16;
constexpr double loopGrip = 8;

} // namespace

Scrubber::Scrubber()
{
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Scrubber::setLoop(int first, int last)
{
    std::tie(loopFirst_, loopLast_) = std::pair(first, last);
    update();
}

void Scrubber::setKeys(const QList<int>& frames)
{
    keys_ = frames;
    update();
}

QSize Scrubber::sizeHint() const
{
    return {80, int(loopTop + loopGrip) + 1};
}

double Scrubber::placeOf(int frame) const
{
    return scrubberMargin + (width() - 2 * scrubberMargin) * frame / std::max(maximum(), 1);
}

int Scrubber::frameAt(double x) const
{
    return std::clamp(qRound((x - scrubberMargin) / (width() - 2 * scrubberMargin) * maximum()), 0,
                      maximum());
}

void Scrubber::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const auto drawGroove = [&](int first, int last, const QBrush& brush, double opacity) {
        painter.setBrush(brush);
        painter.setOpacity(opacity);
        painter.drawRoundedRect(QRectF(placeOf(first), grooveMiddle - 2, placeOf(last) - placeOf(first), 4),
                                2, 2);
    };
    drawGroove(0, maximum(), palette().windowText(), 0.2);
    drawGroove(loopFirst_, loopLast_, palette().highlight(), 0.7);

    painter.setBrush(palette().windowText());
    for (const auto& [x, inwards] : {std::pair(placeOf(loopFirst_), 1), {placeOf(loopLast_), -1}})
        painter.drawPolygon(
            QPolygonF({{x, loopTop}, {x, loopTop + loopGrip}, {x + inwards * loopGrip, loopTop + loopGrip}}));
    for (const int key : std::as_const(keys_)) {
        const double x = placeOf(key);
        painter.drawPolygon(QPolygonF({{x, 0}, {x + 3, 3}, {x, 6}, {x - 3, 3}}));
    }

    painter.setOpacity(1);
    painter.setBrush(palette().highlight());
    painter.setPen(QPen(hasFocus() ? palette().windowText() : palette().window(), 1.5));
    painter.drawEllipse(QPointF(placeOf(sliderPosition()), grooveMiddle), 6, 6);
}

void Scrubber::mousePressEvent(QMouseEvent* event)
{
    const QPointF at = event->position();
    const double fromStart = std::abs(at.x() - placeOf(loopFirst_) - loopGrip / 2);
    const double fromEnd = std::abs(at.x() - placeOf(loopLast_) + loopGrip / 2);
    grip_ = at.y() < loopTop || std::min(fromStart, fromEnd) > loopGrip ? Grip::Playhead
            : fromStart < fromEnd                                       ? Grip::LoopStart
                                                                        : Grip::LoopEnd;
    setSliderDown(grip_ == Grip::Playhead);
    if (isSliderDown())
        mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event)
{
    const int frame = frameAt(event->position().x());
    if (grip_ == Grip::Playhead)
        setSliderPosition(frame);
    else if (grip_ == Grip::LoopStart)
        emit loopMoved(std::min(frame, loopLast_), loopLast_);
    else
        emit loopMoved(loopFirst_, std::max(frame, loopFirst_));
}

void Scrubber::mouseReleaseEvent(QMouseEvent*)
{
    setSliderDown(false);
}

} // namespace lw
