#pragma once

#include <QWidget>

#include <array>
#include <vector>

class QCheckBox;

namespace lw {

/// How the result's values are spread, for red, green, blue and luma.
class HistogramPanel : public QWidget {
    Q_OBJECT

public:
    static constexpr int binCount = 256;
    static constexpr int channelCount = 4;

    explicit HistogramPanel(QWidget* parent = nullptr);

    /// The bins of each channel in turn. With none, `note` stands in their place.
    void showCounts(const std::vector<double>& counts, const QString& note = {});
    /// Of that bar, from 0 to 1.
    double heightOf(int channel, int bin) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    QRect chart() const;
    void rescale();
    void paintChannel(QPainter& painter, int channel) const;
    QString describe(int bin) const;

    std::vector<double> counts_;
    QString note_ = tr("Counting...");
    /// The count that reaches the top.
    double peak_ = 1;
    std::array<QCheckBox*, channelCount> shown_ = {};
    QCheckBox* logarithmic_;
};

} // namespace lw
