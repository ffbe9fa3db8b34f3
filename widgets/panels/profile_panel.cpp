#include "widgets/panels/profile_panel.h"

#include "widgets/code_view.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace lw {

ProfilePanel::ProfilePanel(QWidget* parent)
    : QTabWidget(parent), passes_(new QTreeWidget), summary_(new QLabel),
      source_(new CodeView("generatedSource", tr("No filter has run."))),
      assembly_(new CodeView("assembly", tr("This device's compiler gives no PTX.")))
{
    setDocumentMode(true);
    passes_->setObjectName("passes");
    passes_->setRootIsDecorated(false);
    passes_->setFrameShape(QFrame::NoFrame);
    passes_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    passes_->header()->setStretchLastSection(false);
    passes_->setHeaderLabels(
        {tr("Pass"), tr("ms"), tr("GB/s"), tr("Of a copy"), tr("Registers"), tr("Local"), tr("Spilled")});
    const QStringList tips = {tr("The function that is launched"),
                              tr("On the device's own clock"),
                              tr("The least that it must read and write, over its time"),
                              tr("That rate against a copy on this device"),
                              tr("For each work-item"),
                              tr("Bytes of fixed local memory for each group"),
                              tr("Bytes for each work-item that did not fit into registers")};
    for (int column = 0; column < tips.size(); ++column)
        passes_->headerItem()->setToolTip(column, tips[column]);
    summary_->setObjectName("profileSummary");
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);
    summary_->setMargin(4);

    auto* timings = new QWidget;
    auto* layout = new QVBoxLayout(timings);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(passes_);
    layout->addWidget(summary_);
    passes_->setAccessibleName(tr("Passes"));
    source_->setAccessibleName(tr("Generated Source"));
    assembly_->setAccessibleName(tr("PTX"));
    addTab(timings, passes_->accessibleName());
    addTab(source_, source_->accessibleName());
    addTab(assembly_, assembly_->accessibleName());
}

void ProfilePanel::showProfile(const ProfileResult& result, const ImageFormat& format, size_t firstStep)
{
    passes_->clear();
    source_->showCode(result.generatedSource);
    assembly_->showCode(result.assembly);
    if (!result.isDone()) {
        summary_->setText(result.failure());
        return;
    }
    const auto gigabytesPerSecond = [](size_t bytes, double milliseconds) {
        return double(bytes) / std::max(milliseconds, 1e-6) / 1e6;
    };
    const auto fact = [](int value) { return value < 0 ? tr("–") : QString::number(value); };
    const double copyRate = gigabytesPerSecond(2 * format.byteCount(), result.copyMilliseconds);
    summary_->setText(
        tr("%1 copies this image at %2 GB/s.").arg(result.device.name, QString::number(copyRate, 'f', 0)));
    std::vector<PassReport> passes;
    for (size_t step = std::min(firstStep, result.steps.size() - 1); step < result.steps.size(); ++step)
        std::ranges::copy(result.steps[step].passes, std::back_inserter(passes));
    for (const PassReport& pass : passes) {
        const double rate = gigabytesPerSecond(pass.bytes, pass.milliseconds);
        auto* row = new QTreeWidgetItem(
            passes_, {pass.name, QString::number(pass.milliseconds, 'f', 3), QString::number(rate, 'f', 1),
                      tr("%1%").arg(100 * rate / copyRate, 0, 'f', 0), fact(pass.facts.registers),
                      fact(pass.facts.localBytes), fact(pass.facts.spilledBytes)});
        for (int column = 1; column < row->columnCount(); ++column)
            row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
}

} // namespace lw
