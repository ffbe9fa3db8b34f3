#include "app/window/recovery.h"

#include "app/window/background.h"
#include "app/window/main_window.h"
#include "gpu/display/held_kernels.h"
#include "gpu/graph/graph.h"
#include "gpu/library/library.h"
#include "widgets/editor/editor_panel.h"
#include "widgets/plain_text.h"
#include "widgets/viewport/viewport.h"

#include <QDir>
#include <QPushButton>
#include <QStatusBar>
#include <QUuid>

namespace lw {

Recovery::Recovery(MainWindow& window) : window_(window)
{
    using namespace std::chrono_literals;
    delay_.setSingleShot(true);
    delay_.setInterval(750ms);
    delay_.callOnTimeout(this, [this] { write(); });
    connect(&window.editor(), &EditorPanel::unsavedChanged, this, &Recovery::writeSoon);
    connect(&window.document(), &Document::changed, this, &Recovery::writeSoon);
    connect(&window.document(), &Document::aboutToRebuild, this, [this] { isRebuildAsked_ = true; });
    connect(&window.viewport(), &Viewport::zoomChanged, this, &Recovery::writeSoon);
    Renderer& renderer = window.viewport().renderer();
    renderer.setGate([this](const Scene& scene) { return admit(scene); });
    connect(&renderer, &Renderer::frameReady, this, &Recovery::noteFrame);
    claimAbandoned();
}

Recovery::~Recovery()
{
    window_.viewport().renderer().setGate({});
}

void Recovery::claimAbandoned()
{
    for (Journal& journal : Journal::claimAbandoned()) {
        try {
            const JournalContents contents = journal.read();
            for (const QString& fingerprint : contents.running)
                holdKernel(fingerprint, tr("it was running when the window ended."));
            if (contents.unsaved.isEmpty() && contents.projects.empty())
                journal.remove();
            else
                abandoned_.push_back({std::move(journal), contents});
        } catch (const Error& error) {
            problems_ << error.message();
        }
    }
}

void Recovery::offer()
{
    if (!problems_.isEmpty())
        showWarning(&window_, std::exchange(problems_, {}).join('\n'));
    for (Abandoned& each : std::exchange(abandoned_, {}))
        offer(each);
}

void Recovery::offer(Abandoned& abandoned)
{
    QStringList names;
    for (const auto& [path, project, admitted, checksum] : abandoned.contents.projects) {
        const bool isUntitled = path.isEmpty() && project.image.startsWith(Journal::imageFolder());
        names << (isUntitled ? tr("Untitled") : QFileInfo(path.isEmpty() ? project.image : path).fileName());
    }
    for (const UnsavedKernel& each : abandoned.contents.unsaved)
        names << QFileInfo(each.kernel.path).fileName();
    QMessageBox box(QMessageBox::Question, tr("Restore Unsaved Work"), {}, QMessageBox::Discard, &window_);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Lampwork ended with unsaved work in %1.").arg(names.join(", ")));
    QPushButton* restore = box.addButton(tr("&Restore"), QMessageBox::AcceptRole);
    box.setDefaultButton(restore);
    box.setEscapeButton(box.addButton(tr("Ask &Next Time"), QMessageBox::RejectRole));
    box.exec();
    if (box.clickedButton() == box.button(QMessageBox::Discard))
        abandoned.journal.remove();
    if (box.clickedButton() != restore)
        return;
    if (!abandoned.contents.unsaved.isEmpty())
        window_.editor().restore(abandoned.contents.unsaved);
    bool isAllBack = true;
    for (const UnsavedProject& work : abandoned.contents.projects) {
        const bool isKept = work.project.image.startsWith(Journal::imageFolder());
        isAllBack = window_.projects().restore(work, !isKept) && isAllBack;
        if (isKept && isAllBack)
            keptImages_[window_.document().image().image.pixels->id()] = {work.project.image, false};
    }
    // The work is never without a journal.
    if (write() && isAllBack)
        abandoned.journal.remove();
}

void Recovery::finish()
{
    for (QObject* source : QObjectList{&window_.editor(), &window_.document(), &window_.viewport()})
        source->disconnect(this);
    delay_.stop();
    journal_.remove();
}

QString Recovery::admit(const Scene& scene)
{
    const Scene before = std::exchange(scene_, scene);
    const QStringList known = std::exchange(fingerprints_, {});
    const bool isRebuild = std::exchange(isRebuildAsked_, false);
    QString refusal;
    for (qsizetype index = 0; index < qsizetype(scene.stack.size()); ++index) {
        const Step& step = scene.stack[index];
        const Step* old = index < known.size() ? &before.stack[index] : nullptr;
        fingerprints_ << (old && old->source == step.source ? known[index]
                          : isUneditedPreset(step.source) || isOwnSource(step.source)
                              ? QString()
                              : fingerprintOf(step.source));
        const QString& fingerprint = fingerprints_.back();
        if (fingerprint.isEmpty())
            continue;
        // Another value, binding, image or device is a new attempt. Coming back to its tab is none.
        const auto settingsOf = [](const Step& each) {
            return std::tie(each.values, each.images, each.source.kernel, each.source.bindings);
        };
        const bool isNewAttempt = old && known[index] == fingerprint &&
                                  (settingsOf(*old) != settingsOf(step) || before.device != scene.device ||
                                   before.image != scene.image);

        if (isRebuild || isNewAttempt)
            releaseKernel(fingerprint);
        else if (refusal.isEmpty())
            refusal = whyHeld(fingerprint, step.source.path);
    }
    const bool wasHeld = std::exchange(isHeld_, !refusal.isEmpty());
    if (fingerprints_ == known && isHeld_ == wasHeld && before.isProtected == scene.isProtected)
        return refusal;
    if (scene.isProtected)
        writeSoon();
    else
        write();
    return refusal;
}

void Recovery::noteFrame(const Frame& frame)
{
    if (frame.reply.isDone() && !frame.isDraft) {
        provenStack_ = scene_.stack;
        if (std::exchange(proven_, fingerprints_) != fingerprints_)
            writeSoon();
    }
    if (frame.reply.status != Outcome::Status::Faulted || isHeld_)
        return;
    // Where several are suspected, one that has worked just as it is now is to blame only if all have.
    const auto isSuspected = [&](const Step& step) {
        return frame.reply.suspects.isEmpty() || frame.reply.suspects.contains(step.source.path);
    };
    const auto isNewSuspect = [&](const Step& step) {
        return isSuspected(step) && std::ranges::find(provenStack_, step) == provenStack_.end();
    };
    const bool hasNewSuspect = std::ranges::any_of(scene_.stack, isNewSuspect);
    // All has worked without the expression that is painted now.
    if (!hasNewSuspect && scene_.lens.isOn() && !scene_.lens.expression.isEmpty())
        return;
    for (qsizetype index = 0; index < fingerprints_.size(); ++index) {
        const Step& step = scene_.stack[index];
        if (!fingerprints_.at(index).isEmpty() && (hasNewSuspect ? isNewSuspect(step) : isSuspected(step)))
            holdKernel(fingerprints_.at(index), frame.reply.failure());
    }
}

/// Further keys do not put it off, or steady typing would never be written.
void Recovery::writeSoon()
{
    if (!delay_.isActive())
        delay_.start();
}

bool Recovery::write()
{
    delay_.stop();
    JournalContents contents{window_.editor().unsavedKernels()};
    for (const DocumentContents& each : window_.tabs().all()) {
        if (each.hasUnsavedWork())
            contents.projects.push_back(unsavedProjectOf(each));
    }
    for (qsizetype index = 0; !isHeld_ && index < fingerprints_.size(); ++index) {
        const bool isUnsaved =
            std::any_of(contents.unsaved.cbegin(), contents.unsaved.cend(), [&](const UnsavedKernel& each) {
                return each.kernel.path == scene_.stack[index].source.path;
            });
        // A saved kernel that has worked in a worker is not held for a Ctrl+C in the terminal.
        const QString& fingerprint = fingerprints_.at(index);
        if (!fingerprint.isEmpty() && (isUnsaved || !scene_.isProtected || !proven_.contains(fingerprint)))
            contents.running << fingerprint;
    }
    try {
        if (contents != written_)
            journal_.write(contents);
        written_ = contents;
        return true;
    } catch (const Error& error) {
        window_.statusBar()->showMessage(error.message(), 10'000);
        return false;
    }
}

UnsavedProject Recovery::unsavedProjectOf(const DocumentContents& contents)
{
    UnsavedProject work{contents.projectPath, contents.toProject(), {}, contents.projectChecksum};
    for (int index = 0; index < int(contents.now.entries.size()); ++index) {
        if (contents.now.entries[index].filter)
            work.admitted << index;
    }
    if (!work.project.image.isEmpty())
        return work;
    const LoadedImage& loaded = contents.now.image;
    const quint64 id = loaded.image.pixels->id();
    auto& [path, isBeingWritten] = keptImages_[id];
    if (!isBeingWritten && !QFile::exists(path)) {
        path = Journal::imageFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".tif";
        isBeingWritten = true;
        inBackground(
            this,
            [loaded, target = path] {
                QDir().mkpath(Journal::imageFolder());
                return saveImage(target, loaded.image, loaded.metadata.get(),
                                 {.compression = 1, .metadata = KeptMetadata::All});
            },
            [this, id](const QStringList&) { keptImages_[id].second = false; },
            [this](const QString& problem) { window_.statusBar()->showMessage(problem, 10'000); });
    }
    work.project.image = path;
    return work;
}

} // namespace lw
