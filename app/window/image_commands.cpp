#include "app/window/image_commands.h"

#include "app/window/background.h"
#include "app/window/batch_dialog.h"
#include "app/window/image_clipboard.h"
#include "app/window/raw_format_dialog.h"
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
HostImage resultOf(const FrameJob& wanted, const Interruption& interruption, int jpegQuality = 0)
{
    if (wanted.job.stack.empty() && !wanted.job.depth)
        return withPixels(wanted.job.image);
    Worker worker;
    const Job job = wanted.readyOn(worker, interruption);
    const ExportRequest request{.target = roomForResult(job), .jpegQuality = jpegQuality};
    const ExportResult result = worker.run(job, request, &interruption);
    if (!result.isDone())
        throw Error(Tr::tr("There is no result, because a filter failed.") + "\n\n" +
                    result.failure().left(1000));
    return result.imageIn(request.target);
}

QStringList exportToFile(const FrameJob& wanted, const ImageMetadata* metadata, const QString& path,
                         const SaveOptions& options, SaveProgress& progress)
{
    checkOutputPath(path);
    const Job& job = wanted.job;
    return saveImage(path, resultOf(wanted, progress.filtering, jpegQualityFor(path, metadata, options)),
                     moved(metadata, movementOf(job.stack, job.image.format.size)).get(), options,
                     &progress.writing);
}

void exportRows(FrameJob wanted, const QString& path, const RowOrder& order, const Interruption& interruption)
{
    std::optional<QTemporaryDir> folder;
    if (!order.column.isEmpty() && !folder.emplace().isValid())
        throw Error(folder->errorString());
    const QString rows = wanted.job.stack.back().csvPath = folder ? folder->filePath("rows.csv") : path;
    resultOf(wanted, interruption);
    if (folder)
        order.writeSorted(rows, path);
}

std::unique_ptr<WorkDialog> openingDialog(const QString& path, const std::shared_ptr<FileProgress>& progress,
                                          QWidget* parent)
{
    return std::make_unique<WorkDialog>(
        Tr::tr("Opening %1...").arg(QFileInfo(path).fileName()), [progress] { return progress->fraction(); },
        [progress] { progress->cancel(); }, parent);
}

} // namespace

std::optional<LoadedImage> loadImageBehindDialog(const QString& path, QWidget* parent, const RawFormat& raw)
{
    const std::optional<RawFormat> format = rawFormatToOpen(path, raw, parent);
    if (!format)
        return std::nullopt;
    const auto progress = std::make_shared<FileProgress>();
    const std::unique_ptr<WorkDialog> dialog = openingDialog(path, progress, parent);
    try {
        return waitForBackground(
            [=, raw = *format] { return loadImage(path, progress.get(), {.raw = raw}); });
    } catch (const Error&) {
        if (!progress->isCancelled())
            throw;
        return std::nullopt;
    }
}

QStringList warningsInWindow(const LoadedImage& image)
{
    QStringList warnings = image.warnings;
    warnings.removeOne(image.framesWarning);
    return warnings;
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
    dialog.setNameFilters({imagePatterns(readableSuffixes() + rawSuffixes()), tr("All files (*)")});
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void ImageCommands::load(const QString& path, const RawFormat& raw, QPointer<QWidget>& dialog,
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
        this, [path, raw, progress] { return loadImage(path, progress.get(), {.raw = raw}); },
        [=](const LoadedImage& image) { finish() ? done(image) : failed(); },
        [this, finish, failed](const QString& problem) {
            const bool isWanted = finish();
            failed();
            if (isWanted)
                showError(&window_, problem);
        });
}

void ImageCommands::open(const QString& path, const RawFormat& raw)
{
    waiting_.emplace_back(path, raw);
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
    const QString path = waiting_.front().first;
    const std::optional<RawFormat> raw = rawFormatToOpen(path, RawFormat(waiting_.front().second), &window_);
    if (!raw)
        return goOn();
    load(
        path, *raw, opening_,
        [this, path, goOn](const LoadedImage& image) {
            adopt(image, path);
            goOn();
        },
        goOn);
}

void ImageCommands::adopt(const LoadedImage& image, const QString& path)
{
    tabs_.open(document_.withPreviewOn(image, path, sharesPreview_));
    if (!path.isEmpty())
        recent_->add(path);
    emit notice(warningsInWindow(image).join(' '));
}

void ImageCommands::chooseAndReplace()
{
    replaceBy(chooseImage(tr("Replace Image")));
}

void ImageCommands::replaceBy(const QString& path)
{
    // A sequence is opened by way of one of its files.
    const RawFormat raw = namesSequence(path) ? document_.image().rawFormat() : RawFormat();
    try {
        if (const std::optional<LoadedImage> image =
                path.isEmpty() ? std::nullopt : loadImageBehindDialog(path, &window_, raw)) {
            document_.replaceImage(*image, path);
            emit notice(warningsInWindow(*image).join(' '));
        }
    } catch (const Error& error) {
        showError(&window_, error.message());
    }
}

void ImageCommands::setImageValue(const QString& name, const QString& path)
{
    if (isOtherFrame(path))
        return document_.step().setValue(name, path);
    // After a failure the panel goes back to the file that is still in use.
    load(
        path, {}, openingValues_[name],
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
            [=, wanted = link_.atFrame(job)] { return finish(resultOf(wanted, *filtering)); });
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
    const HostImage source = document_.image().image;
    const Job forFigures = link_.jobToCompare();
    const auto keep = [](const HostImage& image) { return image; };
    const std::optional<HostImage> shown = compute(job, tr("Pinning the result..."), keep);
    const std::optional<HostImage> result =
        shown ? compute(forFigures, tr("Pinning the result..."), keep) : shown;
    // Another image may have come to the front meanwhile.
    if (!result || source != document_.image().image)
        return false;
    document_.setPin({*shown, *result});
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
    const bool isRaw = document_.image().rawFormat().appliesTo(document_.path());
    const bool keepsFormat =
        (isRaw ? rawSuffixes() : writableSuffixes()).contains(original.suffix().toLower());
    return (document_.path().isEmpty() ? tr("untitled")
                                       : tr("%1-filtered").arg(original.completeBaseName())) +
           '.' +
           (keepsFormat ? original.suffix()
            : isRaw     ? "raw"
                        : "png");
}

bool ImageCommands::isComplete()
{
    const QString reason = document_.whyIncomplete();
    if (!reason.isEmpty())
        showError(&window_, reason);
    return reason.isEmpty();
}

bool ImageCommands::mayReplace(const QString& path)
{
    for (int index = 0; index < tabs_.count(); ++index) {
        const DocumentContents& tab = tabs_.contentsAt(index);
        const LoadedImage& image = tab.now.image;
        // Saving names what the original of the tab in front would lose.
        const bool hasMore = &tab != &document_.contents() && image.metadata &&
                             (image.metadata->otherFrames > 0 || !image.metadata->unkeptPixels.isEmpty());
        if ((image.hasMoreFrames || hasMore) && tab.hasImageAt(path)) {
            showError(
                &window_,
                tr("'%1' is open in a tab, and has frames or pixels that would be lost. Choose another name.")
                    .arg(QFileInfo(path).fileName()));
            return false;
        }
    }
    return true;
}

bool ImageCommands::chooseAndSave()
{
    if (!isComplete())
        return false;
    QFileDialog dialog(&window_, tr("Save Image As"), startFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setNameFilters({imagePatterns(writableSuffixes() + rawSuffixes()), tr("All files (*)")});
    dialog.setDefaultSuffix(QFileInfo(resultName()).suffix());
    dialog.selectFile(resultName());
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const QString path = dialog.selectedFiles().value(0);
    const std::optional<SaveOptions> options = askForSaveOptions(path, document_.contents().hasImageAt(path),
                                                                 &window_, document_.image().metadata.get());
    return options && save(path, *options);
}

bool ImageCommands::save(const QString& path, const SaveOptions& options)
{
    if (!mayReplace(path))
        return false;
    const bool isOriginal = document_.contents().hasImageAt(path);
    if (isOriginal &&
        !confirmAction(&window_,
                       tr("This is the original, which the stack starts from. A project would then filter "
                          "the filtered image."),
                       tr("Overwrite")))
        return false;
    const FrameJob wanted = link_.atFrame(link_.job());
    const DocumentState state = document_.contents().now;
    const std::optional<Player::Shown>& shown = link_.player().shown();
    const LoadedImage& source = shown && link_.player().hasOwnFrames() ? shown->source : document_.image();
    ImageMetadata metadata = source.metadata ? *source.metadata : ImageMetadata();
    // It may have been read from another file, before its pixels were kept in this one.
    if (isOriginal)
        metadata.source = QFileInfo(path).canonicalFilePath();
    const auto progress = std::make_shared<SaveProgress>();
    if (!write(
            path, [&] { return progress->fraction(!wanted.job.stack.empty()); }, [&] { progress->cancel(); },
            [=] { return exportToFile(wanted, &metadata, path, options, *progress); }))
        return false;
    emit notice(tr("Saved %1").arg(QFileInfo(path).fileName()));
    // One frame is not all of the work.
    if (!link_.player().needsTime())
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
    const FrameJob wanted = link_.atFrame(link_.jobUpToSelection());
    const auto filtering = std::make_shared<Interruption>();
    const QString path = dialog.selectedFiles().value(0);
    if (!mayReplace(path))
        return;
    const bool isSaved = write(
        path, [&] { return filtering->progress(); }, [&] { filtering->raise(Interruption::Level::Kill); },
        [=] {
            exportRows(wanted, path, order, *filtering);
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
    if (!isComplete())
        return;
    BatchDialog dialog(link_.jobForStills(), names, startFolder(), &window_);
    QStringList inUse;
    for (int index = 0; index < tabs_.count(); ++index) {
        if (const DocumentState& tab = tabs_.contentsAt(index).now; tab.image.hasMoreFrames)
            inUse << tab.path;
    }
    dialog.protect(inUse);
    dialog.exec();
}

QString ImageCommands::startFolder() const
{
    const QString last = document_.path().isEmpty() ? RecentFilesMenu::paths().value(0) : document_.path();
    return last.isEmpty() ? QString() : QFileInfo(last).absolutePath();
}

} // namespace lw
