#include "widgets/inspector/watch_view.h"

#include "gpu/kernel/watch_place.h"
#include "widgets/code_font.h"
#include "widgets/inspector/inspector_fields.h"
#include "widgets/inspector/value_list.h"
#include "widgets/plain_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>

#include <utility>

namespace lw {
namespace {

enum VisitColumn { TurnColumn, PassColumn, WorkItemColumn, ValueColumn };

QString kernelPathOf(const KernelPtr& filter)
{
    return filter ? filter->source.path : QString();
}

/// There the most variables are in scope.
Location lastStatementOf(const KernelPtr& filter)
{
    return filter && !filter->passes.empty()
               ? filter->tokens()[filter->passes.back().function.body.end - 1].at
               : Location{kernelPathOf(filter), 1};
}

} // namespace

WatchView::WatchView()
    : expressionField_(new QLineEdit), file_(new QComboBox),
      line_(createNumberField("watchedLine", tr("Line to watch"), tr("Line"), 1)),
      values_(new ValueList("watchedValues", tr("Values of the expression"),
                            {tr("Turn"), tr("Pass"), tr("Work-item"), QString()})),
      note_(createNoteLabel("watchNote"))
{
    expressionField_->setObjectName("watchedExpression");
    expressionField_->setAccessibleName(tr("Expression to watch"));
    expressionField_->setPlaceholderText(tr("Expression"));
    expressionField_->setFont(codeFont());
    expressionField_->setClearButtonEnabled(true);
    file_->setObjectName("watchedFile");
    file_->setAccessibleName(tr("File to watch"));
    file_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    file_->setMinimumContentsLength(6);
    line_->setMaximum(99999);

    auto* top = new QHBoxLayout;
    top->addWidget(expressionField_, 1);
    top->addWidget(file_);
    top->addWidget(line_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(values_, 1);
    layout->addWidget(note_);

    connect(expressionField_, &QLineEdit::editingFinished, this, &WatchView::takeTyping);
    connect(line_, &QSpinBox::valueChanged, this, &WatchView::takeTyping);
    connect(file_, &QComboBox::activated, this, &WatchView::takeFields);
    listFiles({});
    startAfresh();
}

void WatchView::setWatch(const Watch& watch)
{
    const QSignalBlocker quiet(line_);
    listFiles(watch.line.file);
    line_->setValue(watch.line.line);
    expressionField_->setText(watch.expression);
    takeFields();
}

void WatchView::setFilter(const KernelPtr& filter)
{
    const KernelPtr before = std::exchange(filter_, filter);
    if (before == filter)
        return;
    if (const QString path = kernelPathOf(filter); path != kernelPathOf(before)) {
        watchesByKernel_[kernelPathOf(before)] = std::exchange(watch_, {});
        setWatch(watchesByKernel_.value(path, {lastStatementOf(filter), {}}));
        frontFileAtLastChoice_ = path;
    } else {
        listFiles(watch_.line.file);
        startAfresh();
    }
}

void WatchView::listFiles(const QString& chosen)
{
    QStringList paths = {kernelPathOf(filter_), chosen};
    if (filter_) {
        for (const Declaration& each : filter_->outline.declarations) {
            if (each.kind == Declaration::Kind::Function)
                paths << each.at.file;
        }
    }
    paths.removeDuplicates();
    file_->clear();
    for (const QString& path : paths) {
        file_->addItem(QFileInfo(path).fileName(), path);
        file_->setItemData(file_->count() - 1, literalToolTip(path), Qt::ToolTipRole);
    }
    file_->setCurrentIndex(file_->findData(chosen));
    file_->setHidden(paths.size() < 2);
}

void WatchView::takeTyping()
{
    const QString front = frontFile_();
    const bool isNew =
        expressionField_->text().simplified() != watch_.expression || line_->value() != watch_.line.line;
    if (const int index = file_->findData(front); isNew && index >= 0 && front != frontFileAtLastChoice_)
        file_->setCurrentIndex(index);
    takeFields();
}

void WatchView::takeFields()
{
    const Watch entered{{file_->currentData().toString(), line_->value()},
                        expressionField_->text().simplified()};
    file_->setToolTip(literalToolTip(entered.line.file));
    if (std::exchange(watch_, entered) != entered) {
        frontFileAtLastChoice_ = frontFile_();
        startAfresh();
    }
    emit changed();
}

/// The values of another expression, line or text must not stand under this one.
void WatchView::startAfresh()
{

    isWaiting_ = !watch_.expression.isEmpty();
    values_->setRows({});
    showNote(isWaiting_
                 ? tr("Computing…")
                 : tr("Enter an expression and its line, or select one in the editor and press Ctrl+I."));
}

void WatchView::markOutdated()
{
    values_->markOutdated();
}

void WatchView::endWaiting()
{
    if (std::exchange(isWaiting_, false))
        showNote(tr("Stopped. Press Enter in the expression to try again."));
}

void WatchView::suspend(const QString& reason)
{
    watch_.expression.clear();
    startAfresh();

    showNote(reason);
    emit changed();
}

void WatchView::showValues(const Examination& seen, const QString& failure)
{
    if (watch_.expression.isEmpty() || !filter_)
        return;
    isWaiting_ = false;
    QList<QStringList> rows;
    bool hasSeveralPasses = false;
    bool hasSeveralItems = false;
    const Examination::Visit* before = nullptr;
    int turn = 0;
    for (const Examination::Visit& visit : seen.visits) {
        turn = before && before->pass == visit.pass && before->workItem == visit.workItem ? turn + 1 : 1;
        hasSeveralPasses = hasSeveralPasses || (before && before->pass != visit.pass);
        hasSeveralItems = hasSeveralItems || (before && before->workItem != visit.workItem);
        const auto [x, y, z] = visit.workItem;
        rows.append({QString::number(turn), visit.pass,
                     QString("%1, %2").arg(x).arg(y) + (z > 0 ? QString(", %1").arg(z) : QString()),
                     visit.lanes.join(", ")});
        before = &visit;
    }
    const QString keyword = keywordAfterWatch(watch_.line, filter_->outline, filter_->tokens());
    values_->headerItem()->setText(ValueColumn, keyword.isEmpty()
                                                    ? tr("Value after line %1").arg(watch_.line.line)
                                                    : tr("Value before '%1'").arg(keyword));
    values_->setColumnHidden(PassColumn, !hasSeveralPasses);
    values_->setColumnHidden(WorkItemColumn, !hasSeveralItems);
    values_->setRows(rows);

    if (!failure.isEmpty())
        showNote(failure);
    else if (seen.visitCount == 0)
        showNote(tr("This pixel does not reach line %1.").arg(watch_.line.line));
    else if (seen.visitCount > seen.visits.size())
        showNote(tr("Listed: %1 of %2.").arg(seen.visits.size()).arg(seen.visitCount));
    else
        showNote({});
}

void WatchView::showNote(const QString& note)
{
    note_->setText(note);
    note_->setHidden(note.isEmpty());
    values_->setHidden(values_->topLevelItemCount() == 0);
}

} // namespace lw
