#include "app/window/debug_bar.h"

#include "app/window/background.h"
#include "widgets/editor/build_log.h"
#include "widgets/editor/editor_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace lw {

DebugBar::DebugBar(std::function<FrameJob()> currentJob, EditorPanel& editor, BuildLog& log)
    : currentJob_(std::move(currentJob)), editor_(editor), log_(log), message_(new QLabel),
      debug_(new QPushButton(tr("Debug"))), cancel_(new QPushButton(tr("Cancel"))), addLine_(new QPushButton)
{
    message_->setObjectName("debugMessage");
    message_->setTextFormat(Qt::PlainText);
    message_->setWordWrap(true);
    debug_->setObjectName("debugAfterCrash");
    cancel_->setObjectName("cancelDebugging");
    addLine_->setObjectName("addReachLine");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 3, 6, 0);
    row->addWidget(message_, 1);
    for (QPushButton* button : {debug_, cancel_, addLine_})
        row->addWidget(button);
    log.addBar(this);
    hide();

    connect(&editor, &EditorPanel::debuggingRequested, this, &DebugBar::start);
    connect(debug_, &QPushButton::clicked, this, &DebugBar::start);
    connect(cancel_, &QPushButton::clicked, this, &DebugBar::abandon);
    connect(addLine_, &QPushButton::clicked, this,
            [this] { editor_.insertLine(QString(result_.fileToAddTo), 1, QString(result_.lineToAdd)); });
}

DebugBar::~DebugBar()
{
    if (interruption_)
        interruption_->raise(Interruption::Level::Kill);
    running_.waitForFinished();
}

void DebugBar::start()
{
    abandon();
    checked_ = currentSources();
    if (checked_.empty())
        return;
    interruption_ = std::make_shared<Interruption>();
    present(tr("Making a checked run..."), cancel_);
    emit attentionWanted();
    running_ = QtConcurrent::run(
        backgroundPool(), [this, job = currentJob_(), own = interruption_, earlier = running_]() mutable {
            // So that waiting for the newest run is waiting for all.
            earlier.waitForFinished();
            CheckedRun run;
            try {
                run = checkFrame(job, *own);
            } catch (const Error& error) {
                run.diagnostics = {{Severity::Error, {}, error.message()}};
            }
            QMetaObject::invokeMethod(this, [this, own, run] {
                if (own == interruption_)
                    finish(run);
            });
        });
}

void DebugBar::followBuild(const Outcome& outcome)
{
    const bool isNews =
        outcome.diagnostics != build_.diagnostics || outcome.compilerLog != build_.compilerLog;
    build_ = outcome;
    if (!checked_.empty()) {
        if (isNews && !interruption_)
            listDiagnostics();
    } else if (outcome.status == Outcome::Status::Faulted) {
        present(tr("The kernel crashed, or did not end. A checked run may find the line."), debug_);
    } else if (outcome.status != Outcome::Status::Cancelled) {
        hide();
    }
}

void DebugBar::followKernels()
{
    if (checked_.empty() || checked_ == currentSources())
        return;
    // That fault was the old text's, and must not come back into the log.
    if (build_.status == Outcome::Status::Faulted)
        build_ = {};
    abandon();
}

void DebugBar::finish(const CheckedRun& run)
{
    interruption_.reset();
    result_ = run;
    addLine_->setText(tr("Add %1").arg(run.lineToAdd));
    present(run.diagnostics.back().message, run.lineToAdd.isEmpty() ? nullptr : addLine_);
    listDiagnostics();
    emit pixelsMarked(run.pixels);
}

void DebugBar::abandon()
{
    if (interruption_)
        std::exchange(interruption_, nullptr)->raise(Interruption::Level::Kill);
    checked_.clear();
    hide();
    if (!std::exchange(result_, {}).diagnostics.empty()) {
        listDiagnostics();
        emit pixelsMarked({});
    }
}

void DebugBar::present(const QString& text, QPushButton* button)
{
    message_->setText(text);
    for (QPushButton* each : {debug_, cancel_, addLine_})
        each->setVisible(each == button);
    show();
}

void DebugBar::listDiagnostics()
{
    Diagnostics all;
    // What was covered has no place, and is in the bar already.
    std::ranges::copy_if(result_.diagnostics, std::back_inserter(all), [](const Diagnostic& each) {
        return each.severity != Severity::Note || !each.at.file.isEmpty();
    });
    for (const Diagnostic& each : build_.diagnostics) {
        if (std::ranges::find(all, each) == all.end())
            all.push_back(each);
    }
    log_.showBuild(all, build_.compilerLog);
    editor_.setDiagnostics(all);
}

std::vector<KernelSource> DebugBar::currentSources() const
{
    std::vector<KernelSource> sources;
    for (const Step& step : currentJob_().job.stack)
        sources.push_back(step.source);
    return sources;
}

} // namespace lw
