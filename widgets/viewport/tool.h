#pragma once

#include <QPainter>

namespace lw {

/// Something on the picture that the left button works. It thinks in the pixels of its own picture, which
/// later steps may have moved, with (0, 0) at that picture's top left corner. Positions are the viewport's.
class Tool {
public:
    virtual ~Tool() = default;

    /// Nothing where it leaves a press to others.
    virtual std::optional<Qt::CursorShape> cursorAt(QPointF position) const = 0;
    virtual void press(QPointF /*position*/) {}
    /// Also right after the press.
    virtual void drag(QPointF /*position*/) {}
    virtual void release() {}
    /// `mouse` is set while it is over the viewport.
    virtual void paint(QPainter& /*painter*/, std::optional<QPointF> /*mouse*/) const {}
    /// What it paints follows the mouse.
    virtual bool isCursor() const { return false; }

    /// From its own picture to the one that is shown.
    QTransform toShown;
    /// The viewport keeps this up to date.
    QTransform shownToScreen;
    QString hint;

protected:
    /// How near a press has to be.
    static constexpr double reach = 8;

    QTransform toScreen() const { return toShown * shownToScreen; }
    QPointF placeAt(QPointF position) const { return toScreen().inverted().map(position); }
    bool isNear(QPointF position, QPointF place) const
    {
        return QLineF(position, toScreen().map(place)).length() <= reach;
    }

    /// Light on dark, so that it shows on any picture.
    void paintOutline(QPainter& painter, const QPainterPath& path, int opacity = 255) const;
    void paintGrip(QPainter& painter, QPointF place) const;
};

using Tools = std::vector<std::shared_ptr<Tool>>;

} // namespace lw
