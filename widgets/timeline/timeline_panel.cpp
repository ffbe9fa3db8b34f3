#include "widgets/timeline/timeline_panel.h"

#include "gpu/base/strict_save_file.h"
#include "widgets/plain_text.h"
#include "widgets/timeline/lane_chart.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>

namespace lw {

TimelinePanel::TimelinePanel(QWidget* parent)
    : QWidget(parent), measure_(new QPushButton(tr("Measure"))), save_(new QPushButton(tr("Save Trace..."))),
      schedules_(new QTabBar), chart_(new LaneChart),
      verdict_(new QLabel(tr("Measure sends the image through the filters as a stream of frames, or in tiles "
                             "if it is large, once for each schedule.")))
{
    measure_->setObjectName("measureTimeline");
    save_->setObjectName("saveTrace");
    save_->setToolTip(tr("In Chrome's trace format, for Perfetto"));
    save_->setEnabled(false);
    schedules_->setObjectName("schedules");
    schedules_->setAccessibleName(tr("Schedule"));
    schedules_->setExpanding(false);
    schedules_->setDrawBase(false);
    chart_->setObjectName("laneChart");
    verdict_->setObjectName("timelineVerdict");
    verdict_->setTextFormat(Qt::PlainText);
    verdict_->setWordWrap(true);

    // The tabs have the top line to themselves, which in a small window they need.
    auto* bottom = new QHBoxLayout;
    bottom->setSpacing(4);
    bottom->addWidget(verdict_, 1);
    bottom->addWidget(measure_, 0, Qt::AlignBottom);
    bottom->addWidget(save_, 0, Qt::AlignBottom);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 2);
    layout->setSpacing(2);
    layout->addWidget(schedules_);
    layout->addWidget(chart_, 1);
    layout->addLayout(bottom);

    connect(measure_, &QPushButton::clicked, this, [this] {
        verdict_->setText(tr("Measuring..."));
        emit measurementWanted();
    });
    connect(save_, &QPushButton::clicked, this, &TimelinePanel::saveTrace);
    connect(schedules_, &QTabBar::currentChanged, this, &TimelinePanel::showSchedule);
}

void TimelinePanel::showStream(const StreamResult& result)
{
    if (!result.isDone()) {
        verdict_->setText(result.status == Outcome::Status::Cancelled ? tr("The measurement was interrupted.")
                                                                      : result.failure());
        return;
    }
    stream_ = {};
    while (schedules_->count() > 0)
        schedules_->removeTab(0);
    stream_ = result;
    const QStringList names = {tr("Serial"), tr("Queues"), tr("Out of order")};
    const QStringList tips = {tr("One queue, in which nothing overlaps"),
                              tr("A queue or stream for each lane; the default"),
                              tr("One out-of-order OpenCL queue, ordered by events")};
    for (const Timeline& timeline : result.timelines) {
        const double milliseconds = summarize(timeline).milliseconds;
        const int tab =
            schedules_->addTab(tr("%1: %2 ms")
                                   .arg(names.value(int(timeline.schedule)),
                                        QString::number(milliseconds, 'f', milliseconds < 100 ? 1 : 0)));
        schedules_->setTabToolTip(tab, tips.value(int(timeline.schedule)));
        if (timeline.schedule == Schedule::Queues)
            schedules_->setCurrentIndex(tab);
    }
    save_->setEnabled(true);
}

void TimelinePanel::showSchedule(int index)
{
    if (index < 0 || index >= int(stream_.timelines.size()))
        return;
    double longest = 0;
    for (const Timeline& each : stream_.timelines)
        longest = std::max(longest, summarize(each).milliseconds);
    chart_->showTimeline(stream_.timelines[index], longest);

    const TimelineSummary summary = summarize(stream_.timelines[index]);
    const QStringList limits = {tr("Uploads limit the run."), tr("Kernels limit the run."),
                                tr("Downloads limit the run.")};
    QStringList sentences = {
        tr("%1% of the transfers' time is hidden.").arg(100 * summary.hiddenShare, 0, 'f', 0),
        summary.limit ? limits[int(*summary.limit)]
                      : tr("The host limits the run: the device mostly waits for work."),
        tr("%1 GB/s, of the %2 that the bus allows.")
            .arg(summary.gigabytesPerSecond, 0, 'f', 2)
            .arg(stream_.linkGigabytesPerSecond, 0, 'f', 1)};
    if (!haveSameResult(stream_.timelines))
        sentences << tr("The results differ, so a kernel has a race or reads memory that it never wrote.");
    verdict_->setText(sentences.join(' '));
}

void TimelinePanel::saveTrace()
{
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Save Trace"), "trace.json", tr("Traces (*.json)"));
    StrictSaveFile file(path);
    if (!path.isEmpty() && (!file.open(QIODevice::WriteOnly) ||
                            file.write(chromeTrace(stream_.timelines)) < 0 || !file.commit()))
        showError(this, tr("Cannot write '%1': %2.").arg(path, file.errorString()));
}

} // namespace lw
