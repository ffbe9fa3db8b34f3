#pragma once

#include "widgets/viewport/range_legend.h"

namespace lw {

/// What the viewport draws over the picture, in logical pixels.
struct Overlay {
    struct Handle {
        QString name;
        QPointF at;
        bool isActive = false;
    };

    std::optional<double> split;
    /// A reference is left of the split, and not the original.
    bool isPinned = false;
    std::optional<RangeLegend> legend;
    std::vector<Handle> handles;
    /// The inspected pixel, and those at which a checked run found faults.
    std::optional<QRectF> pick;
    std::vector<QRectF> faults;
    /// What a row of the table is about.
    std::optional<QRectF> found;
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
        return !split && !legend && !found && !pick && faults.empty() && handles.empty() &&
               (warning + caption + message + hint).isEmpty();
    }
    void paint(QPainter& painter, const QRect& area) const;
    static void paintGrip(QPainter& painter, QPointF at, bool isActive);
};

} // namespace lw
