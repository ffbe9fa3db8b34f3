#pragma once

#include <QString>

#include <vector>

namespace lw {

/// How many times as fast as the fastest peer.
struct SpeedUp {
    QString work;
    QString peer;
    double onCuda = 0;
    double onOpenCl = 0;
};

/// An SVG bar chart, on a logarithmic scale.
QString speedChart(const QString& title, const std::vector<SpeedUp>& rows);

} // namespace lw
