#include "app/window/tune_dialog.h"

#include "app/window/background.h"
#include "gpu/graph/timing.h"
#include "gpu/library/parse.h"
#include "gpu/library/preset_words.h"
#include "gpu/tune/tuning_store.h"
#include "widgets/plain_text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

namespace lw {

TuneDialog::TuneDialog(Job job, DeviceInfo device, QWidget* parent)
    : QDialog(parent), job_(std::move(job)), device_(std::move(device)),
      filter_(parseKernel(job_.stack.front().source)), trials_(new QTreeWidget), progress_(new QProgressBar),
      verdict_(new QLabel), again_(new QPushButton(tr("&Tune Again"))),
      forget_(new QPushButton(tr("&Forget"))), close_(new QPushButton)
{
    setWindowTitle(tr("Tune"));
    resize(620, 460);
    auto* subject =
        new QLabel(tr("%1 on %2 through %3, with its present values and this image of %4 × %5 pixels.")
                       .arg(shownName(*filter_), device_.name, backendName(device_.backend))
                       .arg(job_.image.format.size.width())
                       .arg(job_.image.format.size.height()));
    if (timeNeedsOf(job_.stack).carriesState)
        subject->setText(subject->text() + ' ' + tr("Its state from the frame before is all zeros here."));
    for (QLabel* label : {subject, verdict_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    trials_->setObjectName("tuneTrials");
    trials_->setAccessibleName(tr("Candidates"));
    trials_->setRootIsDecorated(false);
    trials_->setHeaderLabels(trialHeadings());
    for (const int column : {1, 2})
        trials_->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    trials_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    trials_->header()->setMinimumSectionSize(fontMetrics().horizontalAdvance("0000.0000"));
    verdict_->setObjectName("tuneVerdict");
    again_->setObjectName("tuneAgain");
    forget_->setObjectName("forgetTuning");
    close_->setObjectName("closeTuning");

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(forget_, QDialogButtonBox::ResetRole);
    buttons->addButton(again_, QDialogButtonBox::ActionRole);
    buttons->addButton(close_, QDialogButtonBox::RejectRole);
    connect(again_, &QPushButton::clicked, this, &TuneDialog::start);
    connect(forget_, &QPushButton::clicked, this, &TuneDialog::forget);
    connect(buttons, &QDialogButtonBox::rejected, this, &TuneDialog::reject);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : QWidgetList{subject, trials_, progress_, verdict_, buttons})
        layout->addWidget(part);
    close_->setDefault(true);

    if (const QString obstacle = obstacleToTuning(*filter_); !obstacle.isEmpty())
        finish(obstacle);
    else if (const Tuning known = rememberedTuning(*filter_, device_); !known.isEmpty())
        finish(tr("Remembered for this device: %1.").arg(describeTuning(known)));
    else
        start();
}

TuneDialog::~TuneDialog()
{
    interruption_.raise(Interruption::Level::Kill);
    running_.waitForFinished();
}

void TuneDialog::reject()
{
    if (isRunning_)
        interruption_.raise(Interruption::Level::Kill);
    else
        QDialog::reject();
}

void TuneDialog::start()
{
    trials_->clear();
    progress_->setRange(0, 0);
    verdict_->setText(tr("Each candidate is compiled, timed, and checked against the picture."));
    interruption_.reset();
    setRunning(true);
    running_ = QtConcurrent::run(backgroundPool(), [this] {
        QString verdict;
        try {
            verdict =
                describeOutcome(Tuner(job_, interruption_).run([this](const Trial& trial, double progress) {
                    QMetaObject::invokeMethod(this, [this, trial, progress] { showTrial(trial, progress); });
                }));
        } catch (const Error& error) {
            verdict = error.message().left(600);
        }
        QMetaObject::invokeMethod(this, [this, verdict] {
            finish(verdict);
            emit tuningChanged();
        });
    });
}

void TuneDialog::forget()
{
    try {
        forgetTuning(*filter_, device_);
        finish(tr("Forgotten. The kernel runs as written."));
        emit tuningChanged();
    } catch (const Error& error) {
        finish(error.message());
    }
}

void TuneDialog::showTrial(const Trial& trial, double progress)
{
    if (trial.tuning.isEmpty())
        writtenMilliseconds_ = trial.milliseconds;
    auto* row = new QTreeWidgetItem(trials_, trialCells(trial, writtenMilliseconds_));
    for (const int column : {1, 2})
        row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    if (!trial.problem.isEmpty())
        row->setToolTip(3, literalToolTip(trial.problem.left(1000)));
    trials_->scrollToBottom();
    progress_->setRange(0, 100);
    progress_->setValue(int(100 * progress));
}

void TuneDialog::finish(const QString& verdict)
{
    verdict_->setText(verdict);
    setRunning(false);
    const QString inUse = describeTuning(rememberedTuning(*filter_, device_));
    trials_->setCurrentItem(trials_->findItems(inUse, Qt::MatchExactly).value(0));
}

void TuneDialog::setRunning(bool isRunning)
{
    isRunning_ = isRunning;
    progress_->setVisible(isRunning);
    again_->setEnabled(!isRunning && obstacleToTuning(*filter_).isEmpty());
    forget_->setEnabled(!isRunning && !rememberedTuning(*filter_, device_).isEmpty());
    close_->setText(isRunning ? tr("Cancel") : tr("Close"));
}

} // namespace lw
