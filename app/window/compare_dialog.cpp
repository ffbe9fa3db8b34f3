#include "app/window/compare_dialog.h"

#include "app/window/background.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace lw {

CompareDialog::CompareDialog(FrameJob job, QWidget* parent)
    : QDialog(parent), job_(std::move(job)), choosers_{new QComboBox, new QComboBox},
      figures_(new QFormLayout), heatMap_(new QLabel), verdict_(new QLabel), progress_(new QProgressBar),
      compare_(new QPushButton(tr("&Compare"))), close_(new QPushButton)
{
    setWindowTitle(tr("Compare Devices"));
    resize(760, 700);
    choosers_[0]->setObjectName("firstDevice");
    choosers_[0]->setAccessibleName(tr("First device"));
    choosers_[1]->setObjectName("secondDevice");
    choosers_[1]->setAccessibleName(tr("Second device"));
    for (QComboBox* chooser : choosers_)
        connect(chooser, &QComboBox::activated, this, &CompareDialog::start);
    heatMap_->setObjectName("heatMap");
    heatMap_->setAccessibleName(tr("Heat map"));
    heatMap_->setAlignment(Qt::AlignCenter);
    heatMap_->setFrameShape(QFrame::StyledPanel);
    heatMap_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    heatMap_->setMinimumSize(320, 200);
    verdict_->setObjectName("compareVerdict");
    verdict_->setTextFormat(Qt::PlainText);
    verdict_->setWordWrap(true);
    progress_->setRange(0, 0);
    compare_->setObjectName("compareAgain");
    close_->setObjectName("closeComparison");

    auto* devices = new QHBoxLayout;
    devices->addWidget(choosers_[0], 1);
    devices->addWidget(new QLabel(tr("against")));
    devices->addWidget(choosers_[1], 1);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(compare_, QDialogButtonBox::ActionRole);
    buttons->addButton(close_, QDialogButtonBox::RejectRole);
    connect(compare_, &QPushButton::clicked, this, &CompareDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &CompareDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(devices);
    layout->addWidget(heatMap_, 1);
    layout->addWidget(verdict_);
    layout->addLayout(figures_);
    layout->addWidget(progress_);
    layout->addWidget(buttons);
    figures_->setHorizontalSpacing(24);
    close_->setDefault(true);

    verdict_->setText(tr("Looking for devices..."));
    runInBackground([this]() -> std::function<void()> {
        const SurveyResult survey = Worker().run({}, SurveyRequest(), &interruption_);
        if (!survey.isDone())
            throw Error(survey.failure());
        return [this, survey] { showDevices(survey.backends); };
    });
}

CompareDialog::~CompareDialog()
{
    interruption_.raise(Interruption::Level::Kill);
    running_.waitForFinished();
}

void CompareDialog::reject()
{
    if (isRunning_ && !devices_.empty())
        interruption_.raise(Interruption::Level::Kill);
    else
        QDialog::reject();
}

void CompareDialog::runInBackground(const std::function<std::function<void()>()>& work)
{
    running_.waitForFinished();
    interruption_.reset();
    setRunning(true);
    running_ = QtConcurrent::run(backgroundPool(), [this, work] {
        std::function<void()> show;
        try {
            show = work();
        } catch (const Error& error) {
            show = [this, message = error.message().left(600)] { verdict_->setText(message); };
        }
        QMetaObject::invokeMethod(this, [this, show] {
            setRunning(false);
            if (interruption_.level() == Interruption::Level::None)
                show();
            else
                verdict_->setText(tr("Cancelled."));
        });
    });
}

void CompareDialog::showDevices(const std::vector<BackendStatus>& backends)
{
    for (const BackendStatus& status : backends) {
        for (const DeviceInfo& device : status.devices) {
            devices_.push_back(device);
            for (QComboBox* chooser : choosers_)
                chooser->addItem(tr("%1: %2").arg(backendName(device.backend), device.name), device.id);
        }
    }
    setRunning(false);
    try {
        const DevicePair pair = chooseDevicePair({}, std::nullopt, backends);
        for (size_t side = 0; side < pair.size(); ++side)
            choosers_[side]->setCurrentIndex(choosers_[side]->findData(pair[side].id));
        start();
    } catch (const Error& error) {
        verdict_->setText(
            devices_.empty()
                ? error.message()
                : tr("%1 Compare runs it against itself, which can show a race.").arg(error.message()));
    }
}

void CompareDialog::start()
{
    heatMap_->clear();
    while (figures_->rowCount() > 0)
        figures_->removeRow(0);
    verdict_->setText(tr("Running the filters on each device..."));
    const DevicePair pair = {devices_[choosers_[0]->currentIndex()], devices_[choosers_[1]->currentIndex()]};
    // The figures will take some of the room.
    const QSize room =
        (heatMap_->contentsRect().size() - QSize(0, 9 * fontMetrics().lineSpacing())).expandedTo({300, 180});
    runInBackground([this, pair, room]() -> std::function<void()> {
        const Comparison comparison =
            compareDevices(job_.job, pair, &interruption_, 0, [this](Worker& worker, const Job& job) {
                return withPixels(FrameJob{job, job_.reel, job_.frame}.readyOn(worker, interruption_));
            });
        const DeviceRun& last = comparison.runs.back();
        if (!comparison.difference)
            throw Error(tr("%1 gave no result. %2").arg(last.device.id, last.reply.failure()));
        const QSize size = last.result.format.size;
        const HostImage map = comparison.heatMap(
            1 + std::max((size.width() - 1) / room.width(), (size.height() - 1) / room.height()));
        const int zoom =
            std::min(room.width() / map.format.size.width(), room.height() / map.format.size.height());
        const QImage shown = QImage(map.samples<uchar>().data(), map.format.size.width(),
                                    map.format.size.height(), QImage::Format_RGBA8888)
                                 .convertToFormat(QImage::Format_RGB32)
                                 .scaled(map.format.size * zoom);
        return [this, comparison, shown] { showComparison(comparison, shown); };
    });
}

void CompareDialog::showComparison(const Comparison& comparison, const QImage& heatMap)
{
    for (const QStringList& figure : comparison.figures()) {
        auto* name = new QLabel(figure[0]);
        auto* value = new QLabel(figure[1]);
        name->setTextFormat(Qt::PlainText);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        figures_->addRow(name, value);
    }
    heatMap_->setPixmap(QPixmap::fromImage(heatMap));
    verdict_->setText(
        comparison.difference->differingPixels == 0
            ? tr("The results are the same.")
            : tr("The results differ. Black is equal, blue through red to yellow leads up to the "
                 "largest difference, and white is NaN or infinity on one side."));
}

void CompareDialog::setRunning(bool isRunning)
{
    isRunning_ = isRunning;
    progress_->setVisible(isRunning);
    for (QWidget* control : QWidgetList{choosers_[0], choosers_[1], compare_})
        control->setEnabled(!isRunning && !devices_.empty());
    close_->setText(isRunning ? tr("Cancel") : tr("Close"));
}

} // namespace lw
