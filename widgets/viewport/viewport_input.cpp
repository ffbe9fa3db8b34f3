#include "widgets/viewport/viewport.h"

#include <QKeyEvent>
#include <QMouseEvent>

#include <cmath>

namespace lw {

void Viewport::mousePressEvent(QMouseEvent* event)
{
    constexpr double handleReach = 14;
    pressPosition_ = lastPosition_ = event->position();
    drag_ = dragAt(lastPosition_, event->button(), event->modifiers());
    draggedTool_ = drag_ == Drag::Tool ? toolAt(lastPosition_) : nullptr;
    if (draggedTool_)
        draggedTool_->press(lastPosition_);
    for (size_t index = 0; drag_ == Drag::Point && index < points_.size(); ++index) {
        if (QLineF(positionOf(points_[index]), lastPosition_).length() < handleReach)
            activePoint_ = index;
    }
    mouseMoveEvent(event);
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF position = event->position();
    const QPointF offset = position - std::exchange(lastPosition_, position);
    if (draggedTool_) {
        draggedTool_->shownToScreen = imageToScreen();
        draggedTool_->drag(position);
        update();
    } else if (drag_ == Drag::Point || (drag_ == Drag::None && isFollowing_)) {
        moveActivePoint(imagePointAt(position));
    } else if (const std::optional<QPoint> pixel = pixelAt(position); pixel && drag_ == Drag::Pick) {
        emit pixelPicked(*pixel);
    } else if (drag_ == Drag::Pan) {
        transform_.pan(offset * devicePixelRatioF());
        requestFrame();
    } else if (drag_ == Drag::Split) {
        split_ = std::clamp(position.x() / width(), 0.0, 1.0);
        requestFrame();
        update();
    }
    hover(position);
}

void Viewport::mouseReleaseEvent(QMouseEvent* event)
{
    constexpr double steadyHand = 3;
    const bool isClick = std::exchange(drag_, Drag::None) == Drag::Pan && event->button() == Qt::LeftButton &&
                         QLineF(pressPosition_, event->position()).length() <= steadyHand;
    if (const std::optional<QPoint> pixel = pixelAt(event->position()); pixel && isClick)
        emit clicked(*pixel);
    if (const std::shared_ptr<Tool> tool = std::exchange(draggedTool_, nullptr)) {
        tool->release();
        update();
    }
    hover(event->position());
}

void Viewport::leaveEvent(QEvent*)
{
    hover(std::nullopt);
}

void Viewport::wheelEvent(QWheelEvent* event)
{
    constexpr double unitsPerDoubling = 4 * 120;
    if (!isNavigable_)
        return;
    transform_.zoomTo(transform_.zoom() * std::exp2(event->angleDelta().y() / unitsPerDoubling),
                      event->position() * devicePixelRatioF());
    requestFrame();
    hover(event->position());
}

void Viewport::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, QPoint> directions = {
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ? 0 : event->key();
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (directions.contains(key)) {
        nudge(directions[key], event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (key == Qt::Key_A && !points_.empty()) {
        if (!event->isAutoRepeat())
            setFollowing(!isFollowing_);
    } else if (key == Qt::Key_Space) {
        isSpaceDown_ = true;
    } else {
        // Esc goes on to the window too, which may close for it.
        if (key == Qt::Key_Escape) {
            setFollowing(false);
            emit cancelled();
        }
        QOpenGLWidget::keyPressEvent(event);
    }
}

void Viewport::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        isSpaceDown_ = false;
    QOpenGLWidget::keyReleaseEvent(event);
}

void Viewport::focusOutEvent(QFocusEvent* event)
{
    isSpaceDown_ = false;
    QOpenGLWidget::focusOutEvent(event);
}

QTransform Viewport::imageToScreen() const
{
    const double ratio = devicePixelRatioF();
    const QPointF corner = transform_.toScreen({}) / ratio;
    return {transform_.zoom() / ratio, 0, 0, transform_.zoom() / ratio, corner.x(), corner.y()};
}

Tools Viewport::tools() const
{
    Tools all;
    for (const auto& [rank, ofRank] : tools_)
        all.insert(all.end(), ofRank.begin(), ofRank.end());
    for (const std::shared_ptr<Tool>& tool : all)
        tool->shownToScreen = imageToScreen();
    return all;
}

std::shared_ptr<Tool> Viewport::toolAt(QPointF position) const
{
    const Tools all = tools();
    const auto found =
        std::ranges::find_if(all, [&](const auto& tool) { return tool->cursorAt(position).has_value(); });
    return found == all.end() ? nullptr : *found;
}

Viewport::Drag Viewport::dragAt(QPointF position, Qt::MouseButton button, Qt::KeyboardModifiers keys) const
{
    constexpr double splitReach = 8;
    const bool isPlain = button == Qt::LeftButton && !isSpaceDown_;
    if (isPlain && split_ && std::abs(position.x() - *split_ * width()) < splitReach)
        return Drag::Split;
    if (isPlain && keys != Qt::ControlModifier && (!pickedPixel_ || keys == Qt::ShiftModifier) &&
        toolAt(position))
        return Drag::Tool;
    if (isPlain && isNavigable_ &&
        (keys == Qt::ControlModifier || (pickedPixel_ && keys != Qt::ShiftModifier)))
        return Drag::Pick;
    if (isPlain && !points_.empty())
        return Drag::Point;
    return isNavigable_ ? Drag::Pan : Drag::None;
}

QPointF Viewport::imagePointAt(QPointF position) const
{
    const QPointF half(0.5, 0.5);
    return transform_.toImage(position * devicePixelRatioF() + half) - half;
}

std::optional<QPoint> Viewport::pixelAt(QPointF position) const
{
    const QPointF at = imagePointAt(position);
    const QPoint pixel(int(std::floor(at.x() + 0.5)), int(std::floor(at.y() + 0.5)));
    return QRect({}, transform_.imageSize()).contains(pixel) ? std::optional(pixel) : std::nullopt;
}

QRectF Viewport::placeOf(const QRect& pixels) const
{
    const double ratio = devicePixelRatioF();
    return {transform_.toScreen(pixels.topLeft()) / ratio, QSizeF(pixels.size()) * transform_.zoom() / ratio};
}

QPointF Viewport::positionOf(const Point& point) const
{
    const QPointF half(0.5, 0.5);
    return (transform_.toScreen(point.at + half) - half) / devicePixelRatioF();
}

void Viewport::moveActivePoint(QPointF at)
{
    if (points_.empty())
        return;
    hint_.clear();
    // As many decimals as the mouse can tell apart.
    const double steps = std::pow(10, std::max(std::ceil(std::log10(transform_.zoom())), 0.0));
    const QString name = points_[activePoint_].name;
    emit pointMoved(name, {std::round(at.x() * steps) / steps, std::round(at.y() * steps) / steps});
}

/// By at least one pixel of the image and of the screen. Without a point, the keys pan.
void Viewport::nudge(QPoint direction, bool isFar)
{
    const double steps = isFar ? 10 : 1;
    if (pickedPixel_) {
        emit pixelPicked(*pickedPixel_ + direction * steps);
    } else if (!points_.empty()) {
        moveActivePoint(points_[activePoint_].at + direction * (steps * std::ceil(1 / transform_.zoom())));
    } else if (isNavigable_) {
        transform_.pan(direction * (-20 * steps));
        requestFrame();
    }
}

void Viewport::setFollowing(bool isFollowing)
{
    isFollowing_ = isFollowing;
    if (isFollowing && underMouse())
        moveActivePoint(imagePointAt(lastPosition_));
    update();
}

void Viewport::hover(std::optional<QPointF> position)
{
    const Tools all = tools();
    if (std::exchange(mouse_, position).has_value() != position.has_value()
            ? !all.empty()
            : std::ranges::any_of(all, &Tool::isCursor))
        update();
    if (position && !draggedTool_) {
        const Drag drag = drag_ != Drag::None ? drag_ : dragAt(*position, Qt::LeftButton, {});
        setCursor(drag == Drag::Tool    ? toolAt(*position)->cursorAt(*position).value_or(Qt::CrossCursor)
                  : drag == Drag::Split ? Qt::SplitHCursor
                  : drag != Drag::Pan   ? Qt::CrossCursor
                  : drag_ == Drag::Pan  ? Qt::ClosedHandCursor
                                        : Qt::OpenHandCursor);
    }
    emit hovered(position ? pixelAt(*position) : std::nullopt);
}

} // namespace lw
