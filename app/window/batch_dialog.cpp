#include "app/window/batch_dialog.h"

#include "app/batch/pace.h"
#include "app/batch/paths.h"
#include "app/window/background.h"
#include "app/window/save_options_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

namespace lw {

BatchDialog::BatchDialog(Job job, const QStringList& names, const QString& folder, QWidget* parent)
    : QDialog(parent), job_(std::move(job)), form_(new QWidget), input_(new QLineEdit(folder)),
      output_(new QLineEdit), format_(new QComboBox), recursive_(new QCheckBox(tr("Include &subfolders"))),
      skipExisting_(new QCheckBox(tr("S&kip images whose result exists"))),
      overwrite_(new QCheckBox(tr("&Replace files in the images' folder, even the originals"))),
      progress_(new QProgressBar), messages_(new QPlainTextEdit), start_(new QPushButton(tr("S&tart"))),
      close_(new QPushButton)
{
    setWindowTitle(tr("Filter a Folder"));
    resize(620, 600);
    auto* filters = new QLabel(names.join(tr(" → ")));
    filters->setTextFormat(Qt::PlainText);
    filters->setWordWrap(true);
    format_->addItem(tr("As each input"), QString());
    for (const char* suffix : {"png", "jpg", "tif", "webp", "bmp", "npy"})
        format_->addItem(suffix, suffix);
    skipExisting_->setChecked(true);
    overwrite_->setObjectName("batchOverwrite");
    format_->setObjectName("batchFormat");
    progress_->setObjectName("batchProgress");
    messages_->setObjectName("batchMessages");
    messages_->setReadOnly(true);
    messages_->setMaximumBlockCount(5000);
    messages_->setPlaceholderText(tr("Warnings and files that fail are listed here."));
    start_->setObjectName("startBatch");

    auto* form = new QFormLayout(form_);
    form->setContentsMargins({});
    form->addRow(tr("Filters:"), filters);
    form->addRow(tr("Images in:"), folderRow(input_, "batchInput"));
    form->addRow(QString(), recursive_);
    form->addRow(tr("Results to:"), folderRow(output_, "batchOutput"));
    form->addRow(QString(), skipExisting_);
    form->addRow(QString(), overwrite_);
    form->addRow(tr("&Format:"), format_);
    saving_ = new SaveOptionsForm(*form);
    connect(overwrite_, &QCheckBox::toggled, saving_, &SaveOptionsForm::setMayReplaceOriginals);
    connect(format_, &QComboBox::currentIndexChanged, this,
            [this] { saving_->setSuffix(format_->currentData().toString()); });
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(start_, QDialogButtonBox::AcceptRole);
    buttons->addButton(close_, QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &BatchDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &BatchDialog::reject);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : QWidgetList{form_, progress_, messages_, buttons})
        layout->addWidget(part);
    start_->setDefault(true);
    setRunning(false);
}

BatchDialog::~BatchDialog()
{
    interruption_.raise(Interruption::Level::Kill);
    running_.waitForFinished();
}

void BatchDialog::reject()
{
    if (isRunning_)
        interruption_.raise(Interruption::Level::Kill);
    else
        QDialog::reject();
}

QLayout* BatchDialog::folderRow(QLineEdit* field, const char* name)
{
    field->setObjectName(name);
    connect(field, &QLineEdit::textChanged, this, [this] { setRunning(isRunning_); });
    auto* choose = new QPushButton(tr("Choose..."));
    connect(choose, &QPushButton::clicked, this, [this, field] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(this, tr("Choose a Folder"), field->text());
            !folder.isEmpty())
            field->setText(folder);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(field);
    row->addWidget(choose);
    return row;
}

void BatchDialog::start()
{
    const QString suffix = format_->currentData().toString();
    BatchFiles files{.inputs = {asPath(input_->text())},
                     .output = asPath(output_->text()) + (suffix.isEmpty() ? "/" : "/{name}." + suffix),
                     .isRecursive = recursive_->isChecked(),
                     .overwrites = overwrite_->isChecked(),
                     .skipsExisting = skipExisting_->isChecked()};
    files.inUse = inUse_;
    for (const Step& step : job_.stack) {
        for (const QString& name : step.images.keys())
            files.alsoRead << step.values.value(name);
    }
    messages_->clear();
    progress_->setRange(0, 0);
    interruption_.reset();
    setRunning(true);
    running_ = QtConcurrent::run(backgroundPool(),
                                 [this, files, saving = saving_->options()] { runAndReport(files, saving); });
}

/// Not on the UI thread.
void BatchDialog::runAndReport(const BatchFiles& files, const SaveOptions& saving)
{
    QStringList closing;
    try {
        const Batch batch{planOutputs(files, job_.stack, job_.depth), job_, saving};
        Pace pace(int(batch.plan.files.size()));
        int written = 0;
        runBatch(batch, interruption_, [&](const FileOutcome& outcome) {
            pace.advance();
            written += outcome.succeeded() ? 1 : 0;
            QMetaObject::invokeMethod(this, [this, outcome, pace] {
                showOutcome(outcome, pace.done(), pace.total(), pace.text());
            });
        });
        closing = batch.plan.problems + batch.plan.notes;
        closing << tr("Written: %1. Failed: %2. There already: %3. Not reached: %4.")
                       .arg(written)
                       .arg(pace.done() - written)
                       .arg(batch.plan.existing)
                       .arg(pace.total() - pace.done());
    } catch (const ReplacingRefused& error) {
        closing
            << error.message()
            << tr("Nothing was written. Choose another folder for the results, or tick \"Replace files\".");
    } catch (const Error& error) {
        closing << error.message();
    }
    QMetaObject::invokeMethod(this, [this, closing] {
        messages_->appendPlainText(closing.join('\n'));
        progress_->setMaximum(std::max(progress_->maximum(), 1));
        setRunning(false);
    });
}

void BatchDialog::showOutcome(const FileOutcome& outcome, int done, int total, const QString& pace)
{
    progress_->setRange(0, total);
    progress_->setValue(done);
    progress_->setFormat(pace);
    QStringList lines = outcome.warnings;
    if (!outcome.succeeded())
        lines << (outcome.problem.isEmpty() ? tr("%1: %2").arg(outcome.file.input, outcome.reply.failure())
                                            : outcome.problem);
    for (const QString& line : lines)
        messages_->appendPlainText(line);
}

void BatchDialog::setRunning(bool isRunning)
{
    isRunning_ = isRunning;
    form_->setEnabled(!isRunning);
    start_->setEnabled(!isRunning && !input_->text().isEmpty() && !output_->text().isEmpty());
    close_->setText(isRunning ? tr("Stop") : tr("Close"));
}

} // namespace lw
