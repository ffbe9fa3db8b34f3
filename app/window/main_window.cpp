#include "app/window/main_window.h"

#include "app/window/compare_dialog.h"
#include "app/window/example_images.h"
#include "app/window/export_dialog.h"
#include "app/window/tune_dialog.h"
#include "app/window/undo_keys.h"
#include "widgets/editor/build_log.h"
#include "widgets/editor/editor_panel.h"
#include "widgets/panels/device_switch.h"
#include "widgets/panels/filter_panel.h"
#include "widgets/panels/frame_status_bar.h"
#include "widgets/panels/question_panel.h"
#include "widgets/panels/reference_bar.h"
#include "widgets/panels/time_bar.h"
#include "widgets/parameters/parameter_panel.h"
#include "widgets/plain_text.h"
#include "widgets/stack/feeds_panel.h"
#include "widgets/stack/stack_panel.h"
#include "widgets/tools/mask_bar.h"
#include "widgets/tools/rectangle_bar.h"
#include "widgets/viewport/viewport.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>

#include <numbers>

namespace lw {

MainWindow::MainWindow(const LoadedImage& image, const QString& path, const Stack& stack,
                       const DeviceChoice& device)
    : actions_(this), viewport_(new Viewport), editor_(new EditorPanel), log_(new BuildLog),
      tabs_(new DocumentTabs(document_, *viewport_)), stackPanel_(new StackPanel),
      filterPanel_(new FilterPanel(actions_.apply, actions_.discard, actions_.showTable, actions_.mend)),
      questionPanel_(new QuestionPanel), status_(new FrameStatusBar(*viewport_)),
      rectangleBar_(new RectangleBar), maskBar_(new MaskBar),
      referenceBar_(new ReferenceBar(actions_.heatMap, actions_.worstPixel, actions_.dropReference)),
      timeBar_(new TimeBar(
          {actions_.resetTime, actions_.previousFrame, actions_.play, actions_.nextFrame, actions_.record})),
      sceneLink_(document_, *viewport_, device), kernelLink_(document_, *editor_, *log_),
      stackLink_(document_, sceneLink_, *stackPanel_, *filterPanel_, *viewport_),
      handleLink_(document_, sceneLink_, *viewport_, filterPanel_->parameters(), *rectangleBar_),
      maskLink_(document_, sceneLink_, *viewport_, *maskBar_),
      questionLink_(*questionPanel_, document_, sceneLink_, kernelLink_),
      timeLink_(document_, sceneLink_.player(), actions_, *timeBar_, filterPanel_->parameters()),
      referenceLink_(*referenceBar_, document_, sceneLink_, *viewport_, actions_),
      images_(*this, document_, *tabs_, sceneLink_), clipSaving_(*this, document_, sceneLink_, images_),
      caseSaving_(*this, document_, sceneLink_, images_, kernelLink_),
      projects_(*this, document_, *tabs_, images_)
{
    // The window manager's frame needs room too.
    resize(QSize(1560, 920).boundedTo(screen()->availableSize() - QSize(16, 48)));
    setCentralWidget(new QWidget);
    auto* centre = new QVBoxLayout(centralWidget());
    centre->setContentsMargins({});
    centre->setSpacing(0);
    centre->addWidget(tabs_);
    centre->addWidget(questionPanel_);
    centre->addWidget(rectangleBar_);
    centre->addWidget(maskBar_);
    centre->addWidget(referenceBar_);
    centre->addWidget(viewport_, 1);
    centre->addWidget(timeBar_);
    setStatusBar(status_);
    setAcceptDrops(true);
    createDocks();
    createMenus();
    createToolBar();
    connectFileActions();
    connectActions();
    connectComparing();

    connect(&document_, &Document::changed, &receiver_, [this] { showDocument(); });
    connect(&document_, &Document::imageChanged, &receiver_,
            [this] { status_->setImageFormat(document_.image().image.format); });
    const auto showNotice = [this](const QString& text) { status_->showMessage(text, 6000); };
    connect(&images_, &ImageCommands::notice, &receiver_, showNotice);
    connect(&projects_, &ProjectCommands::notice, &receiver_, showNotice);
    connect(&document_, &Document::notice, &receiver_,
            [this](const QString& text) { status_->showMessage(text, 12000); });
    connect(&sceneLink_.player(), &Player::failed, &receiver_,
            [this](const QString& text) { status_->showMessage(text); });
    connect(&stackLink_, &StackLink::imageValueEdited, &images_, &ImageCommands::setImageValue);
    connect(tabs_, &DocumentTabs::aboutToSwitch, editor_, &EditorPanel::runTypedText);
    connect(qApp, &QApplication::focusChanged, &receiver_, [this] { enableActions(); });
    connect(&viewport_->renderer(), &Renderer::frameReady, &receiver_, [this](const Frame& frame) {
        kernelLink_.showFrame(frame);

        device_ = frame.reply.device;
        isStale_ = frame.isStale;
        appliesWhenBuilt_ = appliesWhenBuilt_ && !isStale_;

        applyIfBuilt();
        enableActions();
    });
    createDebugBar();
    passUndoThroughFields(*this);

    DocumentState first{image, path, {}, int(stack.size()) - 1};
    for (const Step& step : stack)
        first.entries.push_back({.step = step, .isPreview = &step == &stack.back()});
    document_.exchange(DocumentContents::of(first));
    if (!path.isEmpty())
        images_.recentFiles().add(path);
    showNotice(warningsInWindow(image).join(' '));
    viewport_->setFocus();
}

void MainWindow::useDevice(const DeviceChoice& choice, const std::vector<BackendStatus>& backends)
{
    sceneLink_.setDevice(choice);
    deviceSwitch_->showDevices(backends, choice);
}

void MainWindow::addNotice(QWidget* notice)
{
    static_cast<QBoxLayout*>(centralWidget()->layout())->insertWidget(0, notice);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    editor_->runTypedText();
    event->setAccepted(projects_.confirmLosingAll() && editor_->confirmClose(projects_.savedKernels()));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    static const QStringList kernelSuffixes = {"cl", "cu", "dctl", "dctle", "h", "cuh", "clh"};
    for (const QUrl& url : event->mimeData()->urls()) {
        const QString path = url.toLocalFile();
        if (kernelSuffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            editor_->openFile(path);
        else if (!path.isEmpty())
            // A dialog must not hold up the program that the drop came from.
            QMetaObject::invokeMethod(
                this, [this, path] { projects_.open(path); }, Qt::QueuedConnection);
    }
    event->acceptProposedAction();
}

void MainWindow::connectFileActions()
{
    const auto on = [this](QAction* action, auto effect) {
        connect(action, &QAction::triggered, &receiver_, [this, effect] {
            editor_->runTypedText();
            effect();
        });
    };
    on(actions_.open, [this] { projects_.chooseAndOpen(); });
    on(actions_.replaceImage, [this] { images_.chooseAndReplace(); });
    on(actions_.closeImage, [this] { projects_.closeTab(tabs_->currentIndex()); });
    on(actions_.saveProject, [this] { projects_.save(); });
    on(actions_.saveProjectAs, [this] { projects_.saveAs(); });
    on(actions_.loadRecipe, [this] { projects_.chooseAndLoadRecipe(); });
    on(actions_.appendRecipe, [this] { projects_.chooseAndLoadRecipe(true); });
    on(actions_.saveFilter, [this] {
        if (images_.isComplete() && projects_.saveAsFilter())
            catalog_.refresh();
    });
    on(actions_.saveRecipe, [this] { projects_.chooseAndSaveRecipe(); });
    on(actions_.copyCommand, [this] {
        if (images_.isComplete())
            projects_.copyCommandLine();
    });
    on(actions_.copyPython, [this] {
        if (images_.isComplete())
            projects_.copyPython();
    });
    on(actions_.mend, [this] { projects_.mendSelectedStep(); });
    on(actions_.saveAs, [this] { images_.chooseAndSave(); });
    on(actions_.openSequence, [this] { images_.replaceBy(sequenceAround(document_.path())); });
    on(actions_.saveClip, [this] { clipSaving_.chooseAndSave(); });
    on(actions_.saveCase, [this] { caseSaving_.chooseAndSave(referenceLink_.tolerance()); });
    on(actions_.batch, [this] { images_.filterFolder(); });
    on(actions_.copyImage, [this] { images_.copy(); });
    on(actions_.pasteImage, [this] { images_.paste(); });
    on(actions_.nextImage, [this] { tabs_->setCurrentIndex((tabs_->currentIndex() + 1) % tabs_->count()); });
    on(actions_.previousImage,
       [this] { tabs_->setCurrentIndex((tabs_->currentIndex() + tabs_->count() - 1) % tabs_->count()); });
    connect(viewport_, &Viewport::copyWanted, actions_.copyImage, &QAction::trigger);
    connect(viewport_, &Viewport::pasteWanted, actions_.pasteImage, &QAction::trigger);
}

void MainWindow::connectActions()
{
    const auto on = [this](QAction* action, auto effect) {
        connect(action, &QAction::triggered, &receiver_, effect);
    };

    connect(editor_, &EditorPanel::tuningRequested, &receiver_, [this] { tune(); });
    on(actions_.exportSource,
       [this] { ExportDialog(sceneLink_.jobForStills(), document_.whyIncomplete(), this).exec(); });
    on(actions_.compare, [this] {
        // An animation would take its share of the device.
        sceneLink_.player().pause();
        CompareDialog(sceneLink_.atFrame(sceneLink_.job()), this).exec();
    });
    on(actions_.quit, [this] { close(); });
    on(actions_.undo, [this] {
        if (editor_->hasEditorFocus())
            return editor_->undo();
        editor_->runTypedText();
        document_.undo();
    });
    on(actions_.redo, [this] { editor_->hasEditorFocus() ? editor_->redo() : document_.redo(); });
    // The focus leaves the editor, so that Undo then means the filter.
    on(actions_.apply, [this] {
        viewport_->setFocus();
        editor_->runTypedText();
        appliesWhenBuilt_ = true;
        applyIfBuilt();
    });
    connect(&document_, &Document::filterChanged, &receiver_, [this] { appliesWhenBuilt_ = false; });
    on(actions_.discard, [this] {
        viewport_->setFocus();
        document_.discardPreview();
    });
    on(actions_.zoomIn, [this] { viewport_->zoomTo(viewport_->transform().zoom() * std::numbers::sqrt2); });
    on(actions_.zoomOut, [this] { viewport_->zoomTo(viewport_->transform().zoom() / std::numbers::sqrt2); });
    on(actions_.fit, [this] { viewport_->fit(); });
    on(actions_.actualSize, [this] { viewport_->zoomTo(1); });
    on(actions_.drawMask, [this] { maskLink_.start(maskKey); });
    connect(&filterPanel_->feeds(), &FeedsPanel::maskDrawingWanted, actions_.drawMask, &QAction::trigger);
    connect(&filterPanel_->parameters(), &ParameterPanel::pointingWanted, &maskLink_, &MaskLink::start);
    on(actions_.protection, [this](bool isOn) { sceneLink_.setProtected(isOn); });
    on(actions_.stop, [this] {
        sceneLink_.player().pause();
        viewport_->renderer().stop();
    });
    on(actions_.about, [this] {
        QMessageBox::about(this, tr("About Lampwork"),
                           tr("Lampwork %1\nA workbench for GPU image filters, on CUDA and OpenCL.")
                               .arg(QApplication::applicationVersion()));
    });
}

/// The split, the difference and the heat map are ways to look at the same pair, so each ends the others.
void MainWindow::connectComparing()
{
    using enum PinnedResult::Look;
    const auto look = [this](bool isSplit, PinnedResult::Look other = Result) {
        PinnedResult pin = document_.pin();
        pin.look = other;
        document_.setPin(pin);
        viewport_->setSplit(isSplit);
        actions_.split->setChecked(isSplit);
    };
    const auto on = [this](QAction* action, auto effect) {
        connect(action, &QAction::triggered, &receiver_, effect);
    };
    connect(viewport_, &Viewport::splitChanged, actions_.split, &QAction::setChecked);
    on(actions_.split, [look](bool isOn) { look(isOn); });
    on(actions_.difference, [look](bool isOn) { look(!isOn, isOn ? Difference : Result); });
    on(actions_.heatMap, [look](bool isOn) { look(!isOn, isOn ? HeatMap : Result); });
    on(actions_.pin, [this, look](bool isOn) {
        editor_->runTypedText();
        if (!isOn)
            document_.setPin({});
        look(isOn && images_.pin());
    });
    on(actions_.chooseReference, [this, look] {
        if (chooseReference())
            look(true);
    });
    on(actions_.dropReference, [this, look] {
        document_.setPin({});
        look(false);
    });
}

bool MainWindow::chooseReference()
{
    const HostImage source = document_.image().image;
    const QString path = images_.chooseImage(tr("Compare with a File"));
    try {
        std::optional<LoadedImage> loaded = path.isEmpty() ? std::nullopt : loadImageBehindDialog(path, this);
        // Another image may have come to the front meanwhile.
        if (!loaded || source != document_.image().image)
            return false;
        loaded->image.jpeg = {};
        document_.setPin({loaded->image, loaded->image, path});
        status_->showMessage(loaded->warnings.join(' '), 6000);
        return true;
    } catch (const Error& error) {
        showError(this, error.message());
        return false;
    }
}

void MainWindow::openExample(const QString& path)
{
    try {
        tabs_->open(DocumentContents::of({imageOfExample(path)}));
        editor_->openCopyOf(path);
    } catch (const Error& error) {
        showError(this, error.message());
    }
}

void MainWindow::tune()
{
    if (!document_.filter() || device_.id.isEmpty())
        return;
    // An animation would take its share of the device.
    sceneLink_.player().pause();
    Job job = withPixels(sceneLink_.job());
    job.stack = stackAt({onItsOwn(document_.selected()->stepToRun())},
                        job.stack.empty() ? Moment() : job.stack.front().moment);
    job.device = {device_.backend, device_.id};
    TuneDialog dialog(job, device_, this);
    // The worker looks for a tuning only when it meets a source for the first time.
    connect(&dialog, &TuneDialog::tuningChanged, &document_, &Document::rebuild);
    dialog.exec();
}

/// Text that was typed a moment ago may yet turn out to be broken.
void MainWindow::applyIfBuilt()
{
    if (appliesWhenBuilt_ && viewport_->renderer().hasRunCurrentKernels())
        document_.apply();
}

void MainWindow::showDocument()
{
    // Qt takes a single [*] for the place of its own mark.
    const DocumentContents& contents = document_.contents();
    setWindowTitle(contents.isPlaceholder()
                       ? tr("Lampwork[*]")
                       : tr("%1[*] – Lampwork").arg(contents.title().replace("[*]", "[*][*]")));
    setWindowModified(contents.hasUnsavedWork());
    enableActions();
}

void MainWindow::enableActions()
{
    const bool runsFilters = !document_.running().empty() && !isStale_;
    const StackEntry* selected = document_.selected();
    actions_.undo->setEnabled(document_.canUndo() || editor_->hasEditorFocus());
    actions_.redo->setEnabled(document_.canRedo() || editor_->hasEditorFocus());
    actions_.apply->setEnabled(document_.hasPreview() && !isStale_);
    actions_.discard->setEnabled(document_.hasPreview());
    actions_.saveCsv->setEnabled(runsFilters && selected->runs() && selected->filter->hasCsv());
    for (QAction* action : {actions_.batch, actions_.exportSource, actions_.compare, actions_.copyCommand,
                            actions_.copyPython, actions_.saveFilter})
        action->setEnabled(runsFilters);
    actions_.drawMask->setEnabled(selected && selected->runs());
    actions_.saveCase->setEnabled(runsFilters);
    const PinnedResult& pin = document_.pin();
    actions_.pin->setChecked(!pin.image.isNull() && pin.path.isEmpty());
    actions_.pin->setEnabled(actions_.pin->isChecked() || !isStale_);
    for (QAction* action : {actions_.difference, actions_.heatMap, actions_.dropReference})
        action->setEnabled(!pin.image.isNull());
    actions_.difference->setChecked(pin.look == PinnedResult::Look::Difference);
    actions_.heatMap->setChecked(pin.look == PinnedResult::Look::HeatMap);
    actions_.saveRecipe->setEnabled(selected != nullptr);
    for (QAction* action : {actions_.nextImage, actions_.previousImage})
        action->setEnabled(tabs_->count() > 1);
    actions_.mend->setEnabled(selected && !selected->filter);
    actions_.mend->setText(selected && selected->obstacle == StackEntry::Obstacle::Unread
                               ? tr("Show the Kernel...")
                               : tr("Locate the Kernel..."));

    // In the editor these two keys mean its kernel.
    const bool isInEditor = editor_->isAncestorOf(QApplication::focusWidget());
    actions_.saveProject->setShortcut(isInEditor ? QKeySequence() : QKeySequence(Qt::CTRL | Qt::Key_S));
    actions_.closeImage->setShortcut(isInEditor ? QKeySequence() : QKeySequence(Qt::CTRL | Qt::Key_W));
}

} // namespace lw
