#pragma once

#include <QPainter>

namespace lw {

/// What the viewport draws over the picture, in logical pixels.
struct Overlay {
    struct Handle {
        QString name;
        QPointF at;
        bool isActive = false;
    };

    std::optional<double> split;
    std::vector<Handle> handles;
    /// The inspected pixel, and those at which a checked run found faults.
    std::optional<QRectF> pick;
    std::vector<QRectF> faults;
    /// At the top, in a warning's colours.
    QString warning;
    /// In the middle, for want of a picture.
    QString message;
    /// At the top left.
    QString caption;
    /// At the bottom.
    QString hint;

    bool isEmpty() const
    {
        return !split && !pick && faults.empty() && handles.empty() &&
               (warning + caption + message + hint).isEmpty();
    }
    void paint(QPainter& painter, const QRect& area) const;
};

} // namespace lw
