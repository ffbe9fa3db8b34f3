#pragma once

#include <QWidget>

#include <array>

namespace lw {

/// A dark plot with a line of numbers below it, or else a note.
class ScopeChart : public QWidget {
    Q_OBJECT

public:
    /// Red, green, blue and luma.
    using Channels = std::array<bool, 4>;
    static constexpr int luma = 3;

    ScopeChart();

    void setChannels(const Channels& channels);
    /// In place of the plot, until it is set to nothing.
    void setNote(const QString& note);

    QSize minimumSizeHint() const override { return {120, 4 * fontMetrics().height()}; }

protected:
    virtual void paintPlot(QPainter& painter) const = 0;

    QRect plot() const;
    const Channels& channels() const { return channels_; }
    static QColor inkOf(int channel);
    /// Below the plot.
    void paintAxis(QPainter& painter, const QString& left, const QString& right) const;
    /// The values at the plot's top and bottom.
    void paintScale(QPainter& painter, const QString& top, const QString& bottom) const;

    void paintEvent(QPaintEvent* event) override;

private:
    Channels channels_ = {true, true, true, true};
    QString note_;
};

} // namespace lw
