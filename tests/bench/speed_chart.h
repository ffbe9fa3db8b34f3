#pragma once

#include <QStringList>

#include <vector>

namespace lw {

/// How many times as fast as the fastest peer.
struct SpeedUp {
    QString work;
    QString peer;
    /// For each backend.
    std::vector<double> ratios;
};

/// An SVG bar chart, on a logarithmic scale, where a loss points to the left.
QString speedChart(const QString& title, const QStringList& backends, const std::vector<SpeedUp>& rows);

} // namespace lw
