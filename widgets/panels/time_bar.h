#pragma once

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace lw {

class Scrubber;

/// Under the picture, where it has frames or time.
class TimeBar : public QWidget {
    Q_OBJECT

public:
    /// Each gets a button.
    explicit TimeBar(const QList<QAction*>& actions);

    Scrubber& scrubber() { return *scrubber_; }
    void showPlace(const QString& text);
    /// Each is hidden where the source does not leave it open. Neither disturbs typing.
    void showDuration(std::optional<double> seconds);
    void showRate(const QString& rate);

signals:
    void durationEdited(double seconds);
    void rateEdited(const QString& rate);

private:
    Scrubber* scrubber_;
    QLabel* place_;
    QDoubleSpinBox* duration_;
    QComboBox* rate_;
};

} // namespace lw
