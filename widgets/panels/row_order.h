#pragma once

#include <QString>

#include <cmath>

namespace lw {

/// How the rows of a table are sorted. Equal ones stay in the kernel's order.
struct RowOrder {
    /// Empty for the kernel's order.
    QString column;
    Qt::SortOrder direction = Qt::AscendingOrder;

    /// Rows go from the least key to the greatest, and those without a number come last.
    double keyOf(double value) const
    {
        return std::isnan(value) ? INFINITY : direction == Qt::AscendingOrder ? value : -value;
    }

    /// Copies a CSV file that a run has written, with its rows in this order. Throws an Error where a file
    /// fails, and then leaves any old one as it was.
    void writeSorted(const QString& from, const QString& to) const;
};

} // namespace lw
