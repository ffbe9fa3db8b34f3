#include "app/window/image_commands.h"

#include "app/window/background.h"
#include "app/window/batch_dialog.h"
#include "app/window/image_clipboard.h"
#include "app/window/save_options_form.h"
#include "gpu/graph/movement.h"
#include "gpu/worker/worker.h"
#include "widgets/plain_text.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>
#include <QTemporaryDir>

namespace lw {
namespace {

QString imagePatterns(const QStringList& suffixes)
{
    return Tr::tr("Images (*.%1)").arg(suffixes.join(" *."));
}

/// The two stages of a save, which another thread watches and may end.
struct SaveProgress {
    Interruption filtering;
    FileProgress writing;

    double fraction(bool hasFilters) const
    {
        const double filtered = writing.fraction() > 0 ? 1 : filtering.progress();
        return hasFilters ? (filtered + writing.fraction()) / 2 : writing.fraction();
    }

    void cancel()
    {
        writing.cancel();
        filtering.raise(Interruption::Level::Kill);
    }
};

/// By a worker of its own, so that the picture stays alive meanwhile.
HostImage resultOf(const Job& job, const Interruption& interruption, int jpegQuality = 0)
{
    const ExportRequest request{.target = roomForResult(job), .jpegQuality = jpegQuality};
    const ExportResult result = Worker().run(job, request, &interruption);
    if (!result.isDone())
        throw Error(Tr::tr("There is no result, because a filter failed.") + "\n\n" +
                    result.failure().left(1000));
    return result.imageIn(request.target);
}

QStringList exportToFile(const Job& job, const ImageMetadata* metadata, const QString& path,
                         const SaveOptions& options, SaveProgress& progress)
{
    checkOutputPath(path);
    if (job.stack.empty() && !job.depth)
        return saveImage(path, job.image, metadata, options, &progress.writing);
    return saveImage(path, resultOf(job, progress.filtering, jpegQualityFor(path, metadata, options)),
                     moved(metadata, movementOf(job.stack, job.image.format.size)).get(), options,
                     &progress.writing);
}

void exportRows(Job job, const QString& path, const RowOrder& order, const Interruption& interruption)
{
    std::optional<QTemporaryDir> folder;
    if (!order.column.isEmpty() && !folder.emplace().isValid())
        throw Error(folder->errorString());
    job.stack.back().csvPath = folder ? folder->filePath("rows.csv") : path;
    resultOf(job, interruption);
    if (folder)
        order.writeSorted(job.stack.back().csvPath, path);
}

std::unique_ptr<WorkDialog> openingDialog(const QString& path, const std::shared_ptr<FileProgress>& progress,
                                          QWidget* parent)
{
    return std::make_unique<WorkDialog>(
        Tr::tr("Opening %1...").arg(QFileInfo(path).fileName()), [progress] { return progress->fraction(); },
        [progress] { progress->cancel(); }, parent);
}

} // namespace

std::optional<LoadedImage> loadImageBehindDialog(const QString& path, QWidget* parent)
{
    const auto progress = std::make_shared<FileProgress>();
    const std::unique_ptr<WorkDialog> dialog = openingDialog(path, progress, parent);
    try {
        return waitForBackground([=] { return loadImage(path, progress.get()); });
    } catch (const Error&) {
        if (!progress->isCancelled())
            throw;
        return std::nullopt;
    }
}

ImageCommands::ImageCommands(QWidget& window, Document& document, DocumentTabs& tabs, const SceneLink& link)
    : window_(window), document_(document), tabs_(tabs), link_(link), recent_(new RecentFilesMenu(&window))
{
}

QString ImageCommands::chooseImage(const QString& title)
{
    QFileDialog dialog(&window_, title, startFolder());
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setNameFilters({imagePatterns(readableSuffixes()), tr("All files (*)")});
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void ImageCommands::load(const QString& path, QPointer<QWidget>& dialog,
                         const std::function<void(const LoadedImage&)>& done,
                         const std::function<void()>& failed)
{
    // This cancels a slow file, which must not replace one that was asked for after it.
    delete dialog;
    const auto progress = std::make_shared<FileProgress>();
    dialog = openingDialog(path, progress, &window_).release();
    const auto finish = [progress, own = dialog] {
        const bool isWanted = !progress->isCancelled();
        delete own;
        return isWanted;
    };
    inBackground(
        this, [path, progress] { return loadImage(path, progress.get()); },
        [=](const LoadedImage& image) { finish() ? done(image) : failed(); },
        [this, finish, failed](const QString& problem) {
            const bool isWanted = finish();
            failed();
            if (isWanted)
                showError(&window_, problem);
        });
}

void ImageCommands::open(const QString& path)
{
    waiting_ << path;
    if (waiting_.size() == 1)
        openNext();
}

void ImageCommands::openNext()
{
    const auto goOn = [this] {
        waiting_.removeFirst();
        sharesPreview_ = sharesPreview_ && isOpening();
        if (isOpening())
            openNext();
        else
            emit allOpened();
    };
    load(
        waiting_.front(), opening_,
        [this, goOn](const LoadedImage& image) {
            adopt(image, waiting_.front());
            goOn();
        },
        goOn);
}

void ImageCommands::adopt(const LoadedImage& image, const QString& path)
{
    tabs_.open(document_.withPreviewOn(image, path, sharesPreview_));
    if (!path.isEmpty())
        recent_->add(path);
    emit notice(image.warnings.join(' '));
}

void ImageCommands::chooseAndReplace()
{
    const QString path = chooseImage(tr("Replace Image"));
    try {
        if (const std::optional<LoadedImage> image =
                path.isEmpty() ? std::nullopt : loadImageBehindDialog(path, &window_)) {
            document_.replaceImage(*image, path);
            emit notice(image->warnings.join(' '));
        }
    } catch (const Error& error) {
        showError(&window_, error.message());
    }
}

void ImageCommands::setImageValue(const QString& name, const QString& path)
{
    // After a failure the panel goes back to the file that is still in use.
    load(
        path, openingValues_[name],
        [this, name, path, id = document_.selected()->id](const LoadedImage& image) {
            if (document_.selected() && document_.selected()->id == id)
                document_.step().setValue(name, path, image.image);
        },
        [this] { emit document_.changed(); });
}

template <typename Finish>
auto ImageCommands::compute(const Job& job, const QString& text, const Finish& finish)
    -> std::optional<std::invoke_result_t<Finish, HostImage>>
{
    if (!isComplete())
        return std::nullopt;
    const auto filtering = std::make_shared<Interruption>();
    bool isCancelled = false;
    try {
        const WorkDialog dialog(
            text, [&] { return filtering->progress(); }, [&] { filtering->raise(Interruption::Level::Kill); },
            &window_);
        connect(&dialog, &WorkDialog::canceled, this, [&] { isCancelled = true; });
        connect(&dialog, &WorkDialog::rejected, this, [&] { isCancelled = true; });
        return waitForBackground(
            [=] { return finish(job.stack.empty() && !job.depth ? job.image : resultOf(job, *filtering)); });
    } catch (const Error& error) {
        if (!isCancelled)
            showError(&window_, error.message());
        return std::nullopt;
    }
}

void ImageCommands::copy()
{
    if (const std::optional<QImage> image =
            compute(link_.job(), tr("Copying the picture..."), &toClipboardImage)) {
        QGuiApplication::clipboard()->setImage(*image);
        emit notice(tr("The picture is on the clipboard."));
    }
}

bool ImageCommands::pin()
{
    const Job job = link_.jobToPin();
    const std::optional<HostImage> result =
        compute(job, tr("Pinning the result..."), [](const HostImage& image) { return image; });
    // Another image may have come to the front meanwhile.
    if (!result || job.image != document_.image().image)
        return false;
    document_.setPin({*result});
    return true;
}

void ImageCommands::paste()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QList<QUrl> urls = data ? data->urls() : QList<QUrl>();
    if (urls.value(0).isLocalFile()) {
        for (const QUrl& url : urls)
            emit filePasted(url.toLocalFile());
    } else if (const QImage image = QGuiApplication::clipboard()->image(); !image.isNull()) {
        DocumentContents contents = document_.withPreviewOn(fromClipboardImage(image), {});
        contents.saved.reset();
        contents.hasStockImage = false;
        tabs_.open(contents);
    } else {
        emit notice(tr("The clipboard holds no image."));
    }
}

QString ImageCommands::resultName() const
{
    const QFileInfo original(document_.path());
    const bool keepsFormat = writableSuffixes().contains(original.suffix().toLower());
    return (document_.path().isEmpty() ? tr("untitled")
                                       : tr("%1-filtered").arg(original.completeBaseName())) +
           '.' + (keepsFormat ? original.suffix() : "png");
}

bool ImageCommands::isComplete()
{
    const QString reason = document_.whyIncomplete();
    if (!reason.isEmpty())
        showError(&window_, reason);
    return reason.isEmpty();
}

bool ImageCommands::chooseAndSave()
{
    if (!isComplete())
        return false;
    QFileDialog dialog(&window_, tr("Save Image As"), startFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setNameFilters({imagePatterns(writableSuffixes()), tr("All files (*)")});
    dialog.setDefaultSuffix(QFileInfo(resultName()).suffix());
    dialog.selectFile(resultName());
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const QString path = dialog.selectedFiles().value(0);
    const std::optional<SaveOptions> options =
        askForSaveOptions(path, document_.contents().hasImageAt(path), &window_);
    return options && save(path, *options);
}

bool ImageCommands::save(const QString& path, const SaveOptions& options)
{
    const bool isOriginal = document_.contents().hasImageAt(path);
    if (isOriginal &&
        !confirmAction(&window_,
                       tr("This is the original, which the stack starts from. A project would then filter "
                          "the filtered image."),
                       tr("Overwrite")))
        return false;
    const Job job = link_.job();
    const DocumentState state = document_.contents().now;
    ImageMetadata metadata = document_.image().metadata ? *document_.image().metadata : ImageMetadata();
    // It may have been read from another file, before its pixels were kept in this one.
    if (isOriginal)
        metadata.source = QFileInfo(path).canonicalFilePath();
    const auto progress = std::make_shared<SaveProgress>();
    if (!write(
            path, [&] { return progress->fraction(!job.stack.empty()); }, [&] { progress->cancel(); },
            [=] { return exportToFile(job, &metadata, path, options, *progress); }))
        return false;
    emit notice(tr("Saved %1").arg(QFileInfo(path).fileName()));
    document_.markSaved(state, {});
    recent_->add(path);
    return true;
}

void ImageCommands::chooseAndSaveCsv(const RowOrder& order)
{
    QFileDialog dialog(&window_, tr("Save CSV"), startFolder(), tr("Tables (*.csv);;All files (*)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("csv");
    dialog.selectFile(
        (document_.path().isEmpty() ? tr("untitled") : QFileInfo(document_.path()).completeBaseName()) +
        ".csv");
    if (dialog.exec() != QDialog::Accepted || !document_.filter())
        return;
    const Job job = link_.jobUpToSelection();
    const auto filtering = std::make_shared<Interruption>();
    const QString path = dialog.selectedFiles().value(0);
    const bool isSaved = write(
        path, [&] { return filtering->progress(); }, [&] { filtering->raise(Interruption::Level::Kill); },
        [=] {
            exportRows(job, path, order, *filtering);
            return QStringList();
        });
    if (isSaved)
        emit notice(tr("Saved %1").arg(QFileInfo(path).fileName()));
}

bool ImageCommands::write(const QString& path, const std::function<double()>& fraction,
                          const std::function<void()>& cancel, const std::function<QStringList()>& work)
{
    const QString name = QFileInfo(path).fileName();
    std::optional<QStringList> warnings;
    bool isCancelled = false;
    try {
        WorkDialog dialog(tr("Saving %1...").arg(name), fraction, cancel, &window_);
        connect(&dialog, &WorkDialog::canceled, this, [&] { isCancelled = true; });
        connect(&dialog, &WorkDialog::rejected, this, [&] { isCancelled = true; });
        // At once, so that nothing changes under the save.
        dialog.show();
        warnings = waitForBackground(work);
    } catch (const Error& error) {
        if (isCancelled)
            emit notice(tr("%1 was not saved").arg(name));
        else
            showError(&window_, error.message());
    }
    if (!warnings)
        return false;
    if (!warnings->isEmpty())
        showWarning(&window_, warnings->join("\n\n"));
    return true;
}

void ImageCommands::filterFolder()
{
    QStringList names;
    for (const StackEntry* entry : document_.running())
        names << entry->name();
    if (isComplete())
        BatchDialog(link_.job(), names, startFolder(), &window_).exec();
}

QString ImageCommands::startFolder() const
{
    const QString last = document_.path().isEmpty() ? RecentFilesMenu::paths().value(0) : document_.path();
    return last.isEmpty() ? QString() : QFileInfo(last).absolutePath();
}

} // namespace lw
