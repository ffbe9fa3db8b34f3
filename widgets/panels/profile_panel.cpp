#include "widgets/panels/profile_panel.h"

#include "widgets/code_view.h"

#include <QHeaderView>
#include <QSplitter>
#include <QTextBrowser>
#include <QTreeWidget>

namespace lw {

ProfilePanel::ProfilePanel(QWidget* parent)
    : QTabWidget(parent), passes_(new QTreeWidget), summary_(new QTextBrowser),
      source_(new CodeView("generatedSource", tr("No filter has run."))),
      assembly_(new CodeView("assembly", tr("This device's compiler gives no PTX.")))
{
    setDocumentMode(true);
    passes_->setObjectName("passes");
    passes_->setRootIsDecorated(false);
    passes_->setFrameShape(QFrame::NoFrame);
    passes_->setTextElideMode(Qt::ElideMiddle);
    passes_->setHeaderLabels({tr("Pass"), tr("ms"), tr("Change"), tr("Limit"), tr("Reached")});
    passes_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    passes_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    passes_->header()->setStretchLastSection(false);
    const QStringList tips = {tr("The function that is launched"), tr("On the device's own clock"),
                              tr("Of its time, by the last edit"), tr("What holds it back"),
                              tr("Of the speed that memory and arithmetic allow")};
    for (int column = 0; column < tips.size(); ++column)
        passes_->headerItem()->setToolTip(column, tips[column]);
    summary_->setObjectName("profileSummary");
    summary_->setFrameShape(QFrame::NoFrame);
    connect(passes_, &QTreeWidget::currentItemChanged, summary_,
            [summary = summary_](const QTreeWidgetItem* row) {
                summary->setPlainText(row ? row->data(0, Qt::UserRole).toString() : QString());
            });

    auto* timings = new QSplitter;
    timings->addWidget(passes_);
    timings->addWidget(summary_);
    timings->setChildrenCollapsible(false);
    timings->setSizes({600, 400});
    passes_->setAccessibleName(tr("Passes"));
    summary_->setAccessibleName(tr("What holds it back"));
    source_->setAccessibleName(tr("Generated Source"));
    assembly_->setAccessibleName(tr("PTX"));
    addTab(timings, passes_->accessibleName());
    addTab(source_, source_->accessibleName());
    addTab(assembly_, assembly_->accessibleName());
}

void ProfilePanel::showProfile(const ProfileResult& result, const Stack& stack, const ImageFormat& format,
                               size_t firstStep)
{
    const int rowCount = passes_->topLevelItemCount();
    const int current = passes_->currentIndex().row();
    const bool userHasChosen = current != slowest_;
    passes_->clear();
    source_->showCode(result.generatedSource);
    assembly_->showCode(result.assembly);
    summary_->setPlainText(result.failure());
    if (!result.isDone())
        return;
    remember({stack, result.device.id, format, timesOf(stack, result.steps)});
    const StackAccounts accounts = accountsOf(stack, result.steps, result.device, beforeTheEdit_);
    double longest = 0;
    for (size_t step = std::min(firstStep, result.steps.size() - 1); step < result.steps.size(); ++step) {
        for (size_t index = 0; index < accounts[step].size(); ++index) {
            const PassReport& pass = result.steps[step].passes[index];
            if (pass.milliseconds > longest)
                std::tie(slowest_, longest) = std::pair(passes_->topLevelItemCount(), pass.milliseconds);
            addRow(pass, accounts[step][index]);
        }
    }
    const bool keepsChoice = userHasChosen && passes_->topLevelItemCount() == rowCount;
    passes_->setCurrentItem(passes_->topLevelItem(keepsChoice ? current : slowest_));
}

void ProfilePanel::remember(Timed timed)
{
    if (timed.device != last_.device || timed.format != last_.format)
        beforeTheEdit_.clear();
    else if (timed.stack != last_.stack)
        beforeTheEdit_ = last_.times;
    last_ = std::move(timed);
}

void ProfilePanel::addRow(const PassReport& pass, const PassAccount& account)
{
    auto* row = new QTreeWidgetItem(passes_, {pass.name, QString::number(pass.milliseconds, 'f', 3),
                                              account.changeText, account.limitText, account.reachedText});
    for (const int column : {1, 2, 4})
        row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);

    const double milliseconds = std::max(pass.milliseconds, 1e-6);
    QStringList facts = {tr("%1 GB/s, %2% of a copy's rate")
                             .arg(double(pass.bytes) / milliseconds / 1e6, 0, 'f', 1)
                             .arg(100 * pass.copyMilliseconds / milliseconds, 0, 'f', 0)};
    const auto addIfKnown = [&](const QString& text, double value) {
        if (value >= 0)
            facts << text.arg(value, 0, 'f', 0);
    };
    addIfKnown(tr("Occupancy: %1%"), 100 * account.limits.occupancy.value_or(-1));
    addIfKnown(tr("Registers: %1"), pass.facts.registers);
    addIfKnown(tr("Local bytes: %1"), pass.shape.localBytes);
    addIfKnown(tr("Spilled bytes: %1"), pass.facts.spilledBytes);
    row->setData(0, Qt::UserRole, pass.name + ": " + account.reason + "\n" + facts.join(" · "));
}

} // namespace lw
