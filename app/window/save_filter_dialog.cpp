#include "app/window/save_filter_dialog.h"

#include "widgets/plain_text.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace lw {

SaveFilterDialog::SaveFilterDialog(StackEntries entries, QWidget* parent)
    : QDialog(parent), entries_(std::move(entries)), values_(valuesOfFilter(entries_)), name_(new QLineEdit),
      help_(new QLineEdit), list_(new QTreeWidget)
{
    setObjectName("saveFilterDialog");
    setWindowTitle(tr("Save as Filter"));
    resize(480, 500);
    name_->setObjectName("filterName");
    help_->setObjectName("filterDescription");
    help_->setPlaceholderText(tr("What it does, for the gallery"));
    list_->setObjectName("filterValues");
    list_->setHeaderLabels({tr("Parameter"), tr("Value")});
    list_->setRootIsDecorated(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    listValues();

    auto* advice = new QLabel(tr("&Tick what stays adjustable. Its present value becomes the default."));
    advice->setWordWrap(true);
    advice->setBuddy(list_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QPushButton* save = buttons->button(QDialogButtonBox::Save);
    save->setEnabled(false);
    connect(name_, &QLineEdit::textChanged, save,
            [save](const QString& text) { save->setEnabled(!text.trimmed().isEmpty()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &SaveFilterDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout;
    form->addRow(tr("&Name:"), name_);
    form->addRow(tr("&Description:"), help_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(advice);
    layout->addWidget(list_, 1);
    layout->addWidget(buttons);
}

void SaveFilterDialog::listValues()
{
    for (const StackEntry& entry : entries_) {
        auto* heading = new QTreeWidgetItem(list_, {entry.name()});
        QFont bold = font();
        bold.setBold(true);
        heading->setFont(0, bold);
        heading->setFlags(Qt::ItemIsEnabled);
    }
    for (size_t index = 0; index < values_.size(); ++index) {
        const FilterValue& value = values_[index];
        auto* item =
            new QTreeWidgetItem(list_->topLevelItem(int(value.row)),
                                {value.name, value.isOpen ? tr("to be given each time") : value.value});
        item->setData(0, Qt::UserRole, qulonglong(index));
        item->setCheckState(0, value.isAdjustable ? Qt::Checked : Qt::Unchecked);
        item->setDisabled(value.isOpen);
    }
    list_->expandAll();
    connect(list_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        values_[item->data(0, Qt::UserRole).toULongLong()].isAdjustable = item->checkState(0) == Qt::Checked;
    });
}

void SaveFilterDialog::accept()
{
    try {
        const SavedFilter filter = filterOfStack(entries_, values_, name_->text(), help_->text());
        if (const QStringList paths = filter.filesInTheWay();
            !paths.isEmpty() &&
            !confirmAction(this, tr("Your library has these files already:") + "\n\n" + paths.join('\n'),
                           tr("&Replace")))
            return;
        filter.write();
        savedId_ = filter.id;
        QDialog::accept();
    } catch (const Error& error) {
        showError(this, error.message());
    }
}

} // namespace lw
