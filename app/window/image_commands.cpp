#include "app/window/image_commands.h"

#include "app/window/background.h"
#include "app/window/batch_dialog.h"
#include "gpu/worker/worker.h"
#include "widgets/plain_text.h"

#include <QEventLoop>
#include <QFileDialog>
#include <QLabel>
#include <QProgressDialog>

namespace lw {
namespace {

QString imagePatterns(const QStringList& suffixes)
{
    return Tr::tr("Images (*.%1)").arg(suffixes.join(" *."));
}

/// By a worker of its own, so that the picture stays alive meanwhile. Nothing if it was cancelled.
std::optional<QStringList> exportToFile(const Job& job, const ImageMetadata* metadata, const QString& path,
                                        const Interruption& interruption)
{
    checkOutputPath(path);
    if (job.stack.empty())
        return saveImage(path, job.image, metadata);
    Reply reply;
    const HostImage result = exportImage(
        job, [&](const Job& task) { return Worker().run(task, &interruption); }, reply);
    if (interruption.level() != Interruption::Level::None)
        return std::nullopt;
    if (!reply.isDone())
        throw Error(Tr::tr("Nothing was saved, because a filter failed.") + "\n\n" +
                    reply.failure().left(1000));
    return saveImage(path, result, metadata);
}

} // namespace

ImageCommands::ImageCommands(QWidget& window, Document& document, const SceneLink& link)
    : window_(window), document_(document), link_(link), recent_(new RecentFilesMenu(&window))
{
    connect(recent_, &RecentFilesMenu::chosen, this, &ImageCommands::open);
}

void ImageCommands::chooseAndOpen()
{
    QFileDialog dialog(&window_, tr("Open Image"), startFolder());
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setNameFilters({imagePatterns(readableSuffixes()), tr("All files (*)")});
    if (dialog.exec() == QDialog::Accepted)
        open(dialog.selectedFiles().value(0));
}

void ImageCommands::open(const QString& path)
{
    emit notice(tr("Opening %1...").arg(QFileInfo(path).fileName()));
    inBackground(
        this, [path] { return loadImage(path); },
        [this, path, opening = ++lastOpening_](const LoadedImage& image) {
            emit notice({});
            if (opening == lastOpening_ && confirmLosing())
                adopt(image, path);
        },
        [this](const QString& problem) {
            emit notice({});
            showError(&window_, problem);
        });
}

void ImageCommands::adopt(const LoadedImage& image, const QString& path)
{
    document_.setImage(image, path);
    if (!path.isEmpty())
        recent_->add(path);
    emit notice(image.warnings.join(' '));
}

void ImageCommands::setImageValue(const QString& name, const QString& path)
{
    inBackground(
        this, [path] { return loadImage(path).image; },
        [this, name, path](const HostImage& pixels) { document_.setValue(name, path, pixels); },
        [this](const QString& problem) {
            // The panel goes back to the file that is still in use.
            emit document_.changed();
            showError(&window_, problem);
        });
}

bool ImageCommands::chooseAndSave()
{
    const QFileInfo original(document_.path());
    const bool keepsFormat = writableSuffixes().contains(original.suffix().toLower());
    QFileDialog dialog(&window_, tr("Save Image As"), startFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setNameFilters({imagePatterns(writableSuffixes()), tr("All files (*)")});
    dialog.setDefaultSuffix(keepsFormat ? original.suffix() : "png");
    dialog.selectFile(
        (document_.path().isEmpty() ? tr("untitled") : tr("%1-filtered").arg(original.completeBaseName())) +
        '.' + dialog.defaultSuffix());
    return dialog.exec() == QDialog::Accepted && save(dialog.selectedFiles().value(0));
}

bool ImageCommands::save(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    const Job job = link_.job();
    const auto interruption = std::make_shared<Interruption>();
    std::optional<QStringList> warnings;
    QString failure;
    {
        QProgressDialog progress({}, tr("Cancel"), 0, 0, &window_);
        auto* label = new QLabel(tr("Saving %1...").arg(name));
        label->setTextFormat(Qt::PlainText);
        progress.setLabel(label);
        progress.setWindowModality(Qt::WindowModal);
        connect(&progress, &QProgressDialog::canceled, this,
                [&] { interruption->raise(Interruption::Level::Kill); });
        QEventLoop loop;
        inBackground(
            &loop,
            [=, metadata = document_.image().metadata] {
                return exportToFile(job, metadata.get(), path, *interruption);
            },
            [&](const std::optional<QStringList>& result) {
                warnings = result;
                loop.quit();
            },
            [&](const QString& problem) {
                failure = problem;
                loop.quit();
            });
        progress.show();
        loop.exec();
    }
    if (!failure.isEmpty())
        showError(&window_, failure);
    if (!warnings)
        return false;
    document_.markSaved(job.stack);
    recent_->add(path);
    emit notice(tr("Saved %1").arg(name));
    if (!warnings->isEmpty())
        showWarning(&window_, warnings->join("\n\n"));
    return true;
}

void ImageCommands::filterFolder()
{
    QStringList names = document_.appliedNames();
    if (document_.filter())
        names << document_.filter()->name;
    BatchDialog(link_.job(), names, startFolder(), &window_).exec();
}

bool ImageCommands::confirmLosing()
{
    if (!document_.hasUnsavedSteps())
        return true;
    const QString name = QFileInfo(document_.path()).fileName();
    const QMessageBox::StandardButton answer =
        askAboutUnsaved(&window_, name.isEmpty() ? tr("the picture") : name);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && chooseAndSave());
}

QString ImageCommands::startFolder() const
{
    const QString last = document_.path().isEmpty() ? RecentFilesMenu::paths().value(0) : document_.path();
    return last.isEmpty() ? QString() : QFileInfo(last).absolutePath();
}

} // namespace lw
