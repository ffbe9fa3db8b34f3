#pragma once

#include "gpu/engine/job.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTabBar;

namespace lw {

class LaneChart;

/// Shows how transfers and kernels overlap under each schedule, and what limits the run.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(QWidget* parent = nullptr);

    /// The reply to a StreamTask.
    void showStream(const Reply& reply);

signals:
    void measurementWanted();

private:
    void showSchedule(int index);
    void saveTrace();

    Reply stream_;
    QPushButton* measure_;
    QPushButton* save_;
    QTabBar* schedules_;
    LaneChart* chart_;
    QLabel* verdict_;
};

} // namespace lw
