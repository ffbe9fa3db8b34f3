#pragma once

#include "gpu/session/requests.h"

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

    void showStream(const StreamResult& result);

signals:
    void measurementWanted();

private:
    void showSchedule(int index);
    void saveTrace();

    StreamResult stream_;
    QPushButton* measure_;
    QPushButton* save_;
    QTabBar* schedules_;
    LaneChart* chart_;
    QLabel* verdict_;
};

} // namespace lw
