#include "app/window/export_dialog.h"

#include "app/export/export_folder.h"
#include "app/export/exported_project.h"
#include "app/window/background.h"
#include "gpu/library/parse.h"
#include "gpu/library/preset_words.h"
#include "widgets/pixel_text.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace lw {

ExportDialog::ExportDialog(Job job, const QString& obstacle, QWidget* parent)
    : QDialog(parent), job_(std::move(job)), form_(new QWidget), backend_(new QComboBox),
      folder_(new QLineEdit), message_(new QPlainTextEdit), start_(new QPushButton(tr("&Export"))),
      open_(new QPushButton(tr("&Open Folder")))
{
    setWindowTitle(tr("Export as Source Code"));
    resize(600, 340);
    QStringList names;
    for (const Step& step : job_.stack)
        names << shownName(*parseKernel(step.source));
    auto* filters = new QLabel(names.join(tr(" → ")));
    filters->setTextFormat(Qt::PlainText);
    filters->setWordWrap(true);
    for (const Backend backend : {Backend::Cuda, Backend::OpenCl})
        backend_->addItem(backendName(backend), int(backend));
    backend_->setCurrentIndex(backend_->findData(int(exportBackendFor(job_.stack, job_.device.backend))));
    backend_->setObjectName("exportBackend");
    folder_->setObjectName("exportFolder");
    folder_->setPlaceholderText(tr("A new or empty folder"));
    message_->setObjectName("exportMessage");
    message_->setAccessibleName(tr("Result of the export"));
    message_->setReadOnly(true);
    message_->setPlaceholderText(
        tr("The export is a small CMake project that needs no Lampwork: the kernels, "
           "their parameters, and the host code that launches them."));
    start_->setObjectName("startExport");

    auto* choose = new QPushButton(tr("C&hoose..."));
    auto* folderRow = new QHBoxLayout;
    folderRow->addWidget(folder_);
    folderRow->addWidget(choose);
    auto* folderLabel = new QLabel(tr("&Folder:"));
    folderLabel->setBuddy(folder_);
    auto* form = new QFormLayout(form_);
    form->setContentsMargins({});
    form->addRow(tr("Filters:"), filters);
    form->addRow(tr("For images:"),
                 new QLabel(tr("%1, of any size").arg(depthText(job_.image.format.depth))));
    form->addRow(tr("&Backend:"), backend_);
    form->addRow(folderLabel, folderRow);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(start_, QDialogButtonBox::AcceptRole);
    buttons->addButton(open_, QDialogButtonBox::ActionRole);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : QWidgetList{form_, message_, buttons})
        layout->addWidget(part);

    connect(choose, &QPushButton::clicked, this, &ExportDialog::chooseFolder);
    connect(folder_, &QLineEdit::textChanged, this, [this] { setBusy(false); });
    connect(open_, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(written_)); });
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    start_->setDefault(true);
    folder_->setFocus();
    message_->setPlainText(obstacle);
    setBusy(!obstacle.isEmpty());
}

void ExportDialog::chooseFolder()
{
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose a Folder"), folder_->text());
    if (!folder.isEmpty())
        folder_->setText(folder);
}

void ExportDialog::start()
{
    const QString typed = folder_->text().trimmed();
    const QString folder =
        QDir(typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : typed).absolutePath();
    const auto backend = Backend(backend_->currentData().toInt());
    setBusy(true);
    message_->setPlainText(tr("Exporting..."));
    inBackground(
        this,
        [job = job_, folder, backend] {
            const ExportedFiles files = exportedProject(job.stack, job.image.format, backend, job.depth);
            checkThatKernelsCompile(job.stack, backend);
            return std::pair(files, filesInTheWay(files, folder, job.stack));
        },
        [this, folder](const std::pair<ExportedFiles, QStringList>& plan) {
            if (plan.second.isEmpty() || mayReplace(plan.second))
                write(plan.first, folder);
            else
                finish(tr("Nothing was written."));
        },
        [this](const QString& problem) { finish(problem); });
}

bool ExportDialog::mayReplace(const QStringList& files)
{
    constexpr int mostListed = 12;
    QMessageBox box(QMessageBox::Warning, windowTitle(),
                    tr("The export would replace %n file(s) in this folder.", nullptr, int(files.size())) +
                        "\n\n" + files.mid(0, mostListed).join('\n'),
                    QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    if (files.size() > mostListed)
        box.setDetailedText(files.join('\n'));
    const QAbstractButton* replace = box.addButton(tr("&Replace"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == replace;
}

void ExportDialog::write(const ExportedFiles& files, const QString& folder)
{
    inBackground(
        this,
        [files, folder] {
            writeExport(files, folder);
            return folder;
        },
        [this, remark = remarkOnNeedsOf(files)](const QString& written) {
            written_ = written;
            finish(tr("The project is in '%1'. Its README.md says how to use it. To build it, run there:")
                       .arg(written) +
                   "\n\ncmake -S . -B build\ncmake --build build" +
                   (remark.isEmpty() ? remark : "\n\n" + remark));
        },
        [this](const QString& problem) { finish(problem); });
}

void ExportDialog::setBusy(bool isBusy)
{
    form_->setEnabled(!isBusy);
    start_->setEnabled(!isBusy && !folder_->text().trimmed().isEmpty());
    open_->setEnabled(!written_.isEmpty());
}

void ExportDialog::finish(const QString& message)
{
    message_->setPlainText(message);
    setBusy(false);
}

} // namespace lw
