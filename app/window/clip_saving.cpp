#include "app/window/clip_saving.h"

#include "app/files/video/video_clip.h"
#include "app/files/video/video_formats.h"
#include "app/window/save_options_form.h"
#include "widgets/plain_text.h"

#include <QFileDialog>

namespace lw {
namespace {

struct ClipChoice {
    QString title;
    QString suffix;
    QString codec;
    bool isSequence = false;

    QString nameFilter() const { return title + " (*." + suffix + ')'; }
};

QList<ClipChoice> clipChoices()
{
    QList<ClipChoice> videos;
    for (const QString& codec : videoCodecs())
        videos.push_back({ClipSaving::tr("%1 video").arg(codecTitle(codec)), usualSuffixOf(codec), codec});
    return videos + QList<ClipChoice>{{ClipSaving::tr("Animated WebP"), "webp"},
                                      {ClipSaving::tr("Animated GIF"), "gif"},
                                      {ClipSaving::tr("Animated PNG"), "apng"},
                                      {ClipSaving::tr("TIFF stack"), "tif"},
                                      {ClipSaving::tr("NumPy array"), "npy"},
                                      {ClipSaving::tr("Raw frames"), "raw"},
                                      {ClipSaving::tr("Numbered images"), "png", {}, true}};
}

} // namespace

ClipSaving::ClipSaving(QWidget& window, Document& document, SceneLink& link, ImageCommands& images)
    : window_(window), document_(document), link_(link), images_(images)
{
}

bool ClipSaving::chooseAndSave()
{
    if (!images_.isComplete())
        return false;
    link_.player().pause();
    const QList<ClipChoice> choices = clipChoices();
    const ClipInfo& info = link_.player().info();
    const ImageMetadata* source = document_.image().metadata.get();
    const QString usual = source && source->raw.isUsed()                                            ? "raw"
                          : source && source->format == "NumPy"                                     ? "npy"
                          : info.kind == ClipInfo::Kind::Stack                                      ? "tif"
                          : info.kind == ClipInfo::Kind::Animation && link_.player().hasOwnFrames() ? "webp"
                                                                                                    : "mp4";
    const FrameRange loop = link_.player().loop();
    QFileDialog dialog(&window_, tr("Save Frames %1 to %2 As").arg(loop.first).arg(loop.last),
                       images_.startFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    QStringList filters;
    std::ranges::transform(choices, std::back_inserter(filters), &ClipChoice::nameFilter);
    dialog.setNameFilters(filters);
    const auto chosen = [&] { return choices.value(filters.indexOf(dialog.selectedNameFilter())); };
    dialog.selectNameFilter(std::ranges::find(choices, usual, &ClipChoice::suffix)->nameFilter());
    dialog.setDefaultSuffix(usual);
    connect(&dialog, &QFileDialog::filterSelected, this, [&] { dialog.setDefaultSuffix(chosen().suffix); });
    dialog.selectFile(QFileInfo(images_.resultName()).completeBaseName() + '.' + usual);
    if (dialog.exec() != QDialog::Accepted)
        return false;

    const QFileInfo file(dialog.selectedFiles().value(0));
    QString path = file.filePath();
    if (!namesSequence(path) && (chosen().isSequence || !holdsFrames(path, info.kind)))
        path = file.dir().filePath(file.completeBaseName() + "_%04d." + file.suffix());
    if (!images_.mayReplace(path))
        return false;
    if (namesSequence(path) && !filesOfSequence(path).isEmpty() &&
        !confirmAction(&window_, tr("Files called %1 exist already.").arg(QFileInfo(path).fileName()),
                       tr("Overwrite")))
        return false;
    std::optional<SaveOptions> options =
        askForSaveOptions(path, false, &window_, document_.image().metadata.get());
    if (options && file.suffix() == chosen().suffix)
        options->codec = chosen().codec;
    return options && save(path, *options);
}

bool ClipSaving::save(const QString& path, const SaveOptions& options)
{
    if (document_.contents().hasImageAt(path)) {
        showError(&window_,
                  tr("This is the original, which the window goes on reading. Choose another name."));
        return false;
    }
    if (!images_.mayReplace(path))
        return false;
    const auto filtering = std::make_shared<Interruption>();
    const DocumentState state = document_.contents().now;
    const FrameRange loop = link_.player().loop();
    const bool isWhole = loop == FrameRange{0, link_.player().info().frameCount() - 1};
    const auto fraction = std::make_shared<std::atomic<double>>();
    const ClipJob clip{
        .output = path,
        .job = link_.job(),
        .range = loop,
        .saving = options,
        .listener = [fraction](const FrameNews& news) { *fraction = double(news.done) / (news.total + 1); }};
    const auto work = [clip, filtering, reel = link_.player().reel()] {
        checkOutputPath(clip.output);
        Worker worker;
        const ClipOutcome done = runClip(clip, *reel.open(clip.files.get()), worker, *filtering);
        if (done.failedFrame)
            throw failureOfFrame(*done.failedFrame, done.reply);
        return done.warnings;
    };
    const auto cancel = [&] {
        filtering->raise(Interruption::Level::Kill);
        clip.files->cancel();
    };
    if (!images_.write(
            path, [&] { return fraction->load(); }, cancel, work))
        return false;
    emit images_.notice(tr("Saved %1").arg(QFileInfo(path).fileName()));
    if (isWhole)
        document_.markSaved(state, {});
    return true;
}

} // namespace lw
