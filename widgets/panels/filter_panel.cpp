#include "widgets/panels/filter_panel.h"

#include "gpu/library/preset_words.h"
#include "widgets/parameters/parameter_panel.h"
#include "widgets/stack/feeds_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace lw {
namespace {

QLabel* createParagraph(const char* name)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setContentsMargins(10, 2, 8, 2);
    return label;
}

QPushButton* createButtonFor(QAction* action)
{
    auto* button = new QPushButton(action->iconText());
    button->setObjectName(action->objectName() + "Button");
    button->setToolTip(action->toolTip());
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::changed, button, [=] {
        button->setEnabled(action->isEnabled());
        button->setText(action->iconText());
    });
    return button;
}

} // namespace

FilterPanel::FilterPanel(QAction* apply, QAction* discard, QAction* showTable, QAction* mend)
    : title_(createParagraph("filterTitle")), help_(createParagraph("filterHelp")),
      parameters_(new ParameterPanel), feeds_(new FeedsPanel), outputs_(createParagraph("filterOutputs")),
      showTable_(createButtonFor(showTable)), keys_(createParagraph("pointKeys")),
      mend_(createButtonFor(mend)), viewLine_(new QWidget), buffers_(createSourceBox())
{
    QFont heading = title_->font();
    heading.setBold(true);
    heading.setPointSizeF(heading.pointSizeF() * 1.2);
    title_->setFont(heading);
    outputs_->setAccessibleName(tr("Outputs"));
    outputs_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    outputs_->hide();
    keys_->setText(
        tr("Drag on the picture to move the point. A makes it follow the mouse, and the arrow keys "
           "nudge it. The right button pans."));
    keys_->setForegroundRole(QPalette::PlaceholderText);
    QSizePolicy keepingRoom = parameters_->sizePolicy();
    keepingRoom.setRetainSizeWhenHidden(true);
    parameters_->setSizePolicy(keepingRoom);

    buffers_->setObjectName("shownBuffer");
    buffers_->setAccessibleName(tr("Show"));
    viewLine_->setToolTip(
        tr("Shows an image that this kernel writes, or a table as bars. What is saved stays the result."));
    viewLine_->hide();
    connect(buffers_, &QComboBox::activated, this,
            [this](int index) { emit bufferChosen(listedBuffers_.value(index - 1)); });
    auto* view = new QHBoxLayout(viewLine_);
    view->setContentsMargins(10, 2, 8, 2);
    view->addWidget(new QLabel(buffers_->accessibleName()), 1);
    view->addWidget(buffers_, sourceBoxStretch);

    auto* results = new QHBoxLayout;
    results->setContentsMargins(0, 0, 8, 0);
    results->addWidget(outputs_, 1);
    results->addWidget(showTable_, 0, Qt::AlignRight | Qt::AlignBottom);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(10, 6, 8, 4);
    buttons->setSpacing(6);
    buttons->addWidget(createButtonFor(discard));
    buttons->addWidget(createButtonFor(apply));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 4);
    layout->setSpacing(2);
    layout->addWidget(title_);
    layout->addWidget(help_);
    layout->addWidget(mend_, 0, Qt::AlignHCenter);
    layout->addWidget(viewLine_);
    layout->addWidget(parameters_, 1);
    layout->addLayout(results);
    layout->addWidget(keys_);
    layout->addWidget(feeds_);
    layout->addLayout(buttons);
}

void FilterPanel::showFilter(const Kernel* filter, bool hasPoint)
{
    title_->setText(filter ? shownName(*filter) : tr("No filter"));
    help_->setText(filter ? shownHelp(*filter)
                          : tr("Choose one from the Filters menu or the gallery, or type in the editor."));
    help_->setVisible(!help_->text().isEmpty());
    parameters_->setVisible(filter != nullptr);
    feeds_->setVisible(filter != nullptr);
    showTable_->setVisible(filter && filter->hasCsv());
    keys_->setVisible(hasPoint);
    mend_->hide();
}

void FilterPanel::showOutputs(const QStringList& lines, bool areCurrent)
{
    outputs_->setText(lines.join('\n'));
    outputs_->setEnabled(areCurrent);
    outputs_->setVisible(!lines.isEmpty());
}

void FilterPanel::showBuffers(const QStringList& buffers, const QString& shown)
{
    if (std::exchange(listedBuffers_, buffers) != buffers) {
        buffers_->clear();
        buffers_->addItems(QStringList(tr("The result")) + buffers);
    }
    buffers_->setCurrentIndex(int(buffers.indexOf(shown)) + 1);
    viewLine_->setVisible(!buffers.isEmpty());
}

void FilterPanel::showObstacle(const QString& name, const QString& problem)
{
    showFilter(nullptr, false);
    title_->setText(name);
    help_->setText(problem);
    mend_->show();
}

} // namespace lw
