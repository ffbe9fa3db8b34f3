#include "app/window/main_window.h"

#include "app/window/clipboard_actions.h"
#include "app/window/compare_dialog.h"
#include "app/window/filters_menu.h"
#include "app/window/tune_dialog.h"
#include "widgets/device_switch.h"
#include "widgets/editor/build_log.h"
#include "widgets/editor/editor_panel.h"
#include "widgets/filter_panel.h"
#include "widgets/frame_status_bar.h"
#include "widgets/parameters/parameter_panel.h"
#include "widgets/viewport/viewport.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QToolBar>

#include <numbers>

namespace lw {

MainWindow::MainWindow(const LoadedImage& image, const QString& path, const Stack& stack,
                       const DeviceChoice& device)
    : actions_(this), viewport_(new Viewport), editor_(new EditorPanel), log_(new BuildLog),
      filterPanel_(new FilterPanel(actions_.apply, actions_.discard, actions_.saveCsv)),
      status_(new FrameStatusBar(*viewport_)), sceneLink_(document_, *viewport_, device),
      kernelLink_(document_, *editor_, *log_), images_(*this, document_, sceneLink_)
{
    // The window manager's frame needs room too.
    resize(QSize(1560, 920).boundedTo(screen()->availableSize() - QSize(16, 48)));
    setCentralWidget(viewport_);
    setStatusBar(status_);
    setAcceptDrops(true);
    createDocks();
    createMenus();
    createToolBar();
    connectActions();
    connectFilterPanel();

    connect(&document_, &Document::changed, this, &MainWindow::showDocument);
    connect(&document_, &Document::imageChanged, this,
            [this] { status_->setImageFormat(document_.image().image.format); });
    connect(&images_, &ImageCommands::notice, this,
            [this](const QString& text) { status_->showMessage(text, 6000); });
    connect(qApp, &QApplication::focusChanged, this, &MainWindow::enableActions);
    connect(&viewport_->renderer(), &Renderer::frameReady, this, [this](const Frame& frame) {
        kernelLink_.showFrame(frame);
        showOutputs(frame);
        device_ = frame.reply.device;
        isStale_ = frame.isStale;
        appliesWhenBuilt_ = appliesWhenBuilt_ && !isStale_;
        if (frame.reply.status == Reply::Status::Faulted)
            filterPanel_->parameters().pause();
        applyIfBuilt();
        enableActions();
    });
    createDebugBar();

    images_.adopt(image, path);
    for (const Step& step : stack) {
        document_.apply();
        document_.preview(step);
    }
    viewport_->setFocus();
}

/// The widgets outlive the members, and signal as they go.
MainWindow::~MainWindow()
{
    qApp->disconnect(this);
    for (const QObject* child : findChildren<QObject*>())
        child->disconnect(this);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(editor_->confirmClose() && images_.confirmLosing());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    static const QStringList kernelSuffixes = {"cl", "cu", "h", "cuh", "clh"};
    QStringList images;
    for (const QUrl& url : event->mimeData()->urls()) {
        const QString path = url.toLocalFile();
        if (kernelSuffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            editor_->openFile(path);
        else if (!path.isEmpty())
            images << path;
    }
    if (!images.isEmpty())
        images_.open(images.front());
    event->acceptProposedAction();
}

void MainWindow::createMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->setObjectName("fileMenu");
    file->addActions({actions_.open, images_.recentMenu()->menuAction(), actions_.saveAs, actions_.saveCsv,
                      actions_.batch});
    file->addSeparator();
    file->addMenu(editor_->newKernelMenu());
    file->addActions(editor_->fileActions());
    file->addSeparator();
    file->addAction(actions_.quit);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->setObjectName("editMenu");
    edit->addActions({actions_.undo, actions_.redo});
    edit->addSeparator();
    edit->addActions((new ClipboardActions(this))->actions());
    edit->addSeparator();
    edit->addActions(editor_->editActions());
    edit->addActions({actions_.stop, actions_.protection});

    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->setObjectName("viewMenu");
    view->addActions({actions_.zoomIn, actions_.zoomOut, actions_.fit, actions_.actualSize, actions_.split});
    view->addSeparator();
    view->addActions(dockActions_);

    auto* filters = new FiltersMenu(
        catalog_, {actions_.gallery, actions_.apply, actions_.discard, actions_.compare}, this);
    connect(filters, &FiltersMenu::chosen, this, [this](const LibraryEntry& entry) {
        kernelLink_.previewEntry(entry);
        viewport_->setFocus();
    });
    menuBar()->addMenu(filters);
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->setObjectName("helpMenu");
    help->addAction(actions_.about);
}

void MainWindow::createToolBar()
{
    QToolBar* bar = addToolBar(tr("Toolbar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextOnly);
    bar->addActions({actions_.open, actions_.saveAs});
    bar->addSeparator();
    bar->addAction(actions_.gallery);
    bar->addSeparator();
    bar->addActions({actions_.fit, actions_.actualSize, actions_.split});
    bar->addSeparator();
    auto* devices = new DeviceSwitch;
    bar->addWidget(devices);
    bar->addAction(actions_.protection);
    connect(devices, &DeviceSwitch::chosen, &sceneLink_, &SceneLink::setDevice);
    connect(&viewport_->renderer(), &Renderer::surveyed, this,
            [this, devices](const std::vector<BackendStatus>& backends) {
                devices->showDevices(backends, sceneLink_.device());
            });
}

void MainWindow::connectActions()
{
    const auto on = [this](QAction* action, auto effect) {
        connect(action, &QAction::triggered, this, effect);
    };
    on(actions_.open, [this] { images_.chooseAndOpen(); });
    on(actions_.saveAs, [this] { images_.chooseAndSave(); });
    on(actions_.saveCsv, [this] { images_.chooseAndSaveCsv(); });
    connect(editor_, &EditorPanel::tuningRequested, this, &MainWindow::tune);
    on(actions_.batch, [this] { images_.filterFolder(); });
    on(actions_.compare, [this] {
        // An animation would take its share of the device.
        filterPanel_->parameters().pause();
        CompareDialog(sceneLink_.job(), this).exec();
    });
    on(actions_.quit, [this] { close(); });
    on(actions_.undo, [this] { editor_->hasEditorFocus() ? editor_->undo() : document_.undo(); });
    on(actions_.redo, [this] { editor_->hasEditorFocus() ? editor_->redo() : document_.redo(); });
    // The focus leaves the editor, so that Undo then means the filter.
    on(actions_.apply, [this] {
        viewport_->setFocus();
        editor_->runTypedText();
        appliesWhenBuilt_ = true;
        applyIfBuilt();
    });
    connect(&document_, &Document::filterChanged, this, [this] { appliesWhenBuilt_ = false; });
    on(actions_.discard, [this] {
        viewport_->setFocus();
        document_.discardPreview();
    });
    on(actions_.zoomIn, [this] { viewport_->zoomTo(viewport_->transform().zoom() * std::numbers::sqrt2); });
    on(actions_.zoomOut, [this] { viewport_->zoomTo(viewport_->transform().zoom() / std::numbers::sqrt2); });
    on(actions_.fit, [this] { viewport_->fit(); });
    on(actions_.actualSize, [this] { viewport_->zoomTo(1); });
    on(actions_.split, [this](bool isOn) { viewport_->setSplit(isOn); });
    on(actions_.protection, [this](bool isOn) { sceneLink_.setProtected(isOn); });
    on(actions_.stop, [this] {
        filterPanel_->parameters().pause();
        viewport_->renderer().stop();
    });
    on(actions_.about, [this] {
        QMessageBox::about(this, tr("About Lampwork"),
                           tr("Lampwork %1\nA workbench for GPU image filters, on CUDA and OpenCL.")
                               .arg(QApplication::applicationVersion()));
    });
}

void MainWindow::connectFilterPanel()
{
    const ParameterPanel* panel = &filterPanel_->parameters();
    connect(panel, &ParameterPanel::valueReset, &document_, &Document::resetValue);
    connect(panel, &ParameterPanel::valueEdited, this, [this](const QString& name, const QString& value) {
        if (findParameter(document_.parameters(), name).isPicture())
            images_.setImageValue(name, value);
        else
            document_.setValue(name, value);
    });
}

void MainWindow::tune()
{
    if (!document_.filter() || device_.id.isEmpty())
        return;
    // An animation would take its share of the device.
    filterPanel_->parameters().pause();
    Job job = sceneLink_.job();
    job.stack.erase(job.stack.begin(), job.stack.end() - 1);
    job.device = {device_.backend, device_.id};
    TuneDialog dialog(job, device_, this);
    // The worker looks for a tuning only when it meets a source for the first time.
    connect(&dialog, &TuneDialog::tuningChanged, this,
            [this] { document_.changeSource([](FilterSource& source) { ++source.revision; }); });
    dialog.exec();
}

void MainWindow::showOutputs(const Frame& frame)
{
    if (!frame.isDraft && !frame.isStale && !frame.reply.steps.empty())
        outputs_ = frame.reply.steps.back().outputs;
    const QString path = document_.filter() ? document_.filter()->source.path : QString();
    const bool isCurrent = !frame.isDraft && !frame.isStale && viewport_->renderer().hasRunCurrentKernels();
    if (isCurrent)
        outputsPath_ = path;
    filterPanel_->showOutputs(!path.isEmpty() && path == outputsPath_ ? outputs_ : decltype(outputs_)(),
                              isCurrent);
}

/// Text that was typed a moment ago may yet turn out to be broken.
void MainWindow::applyIfBuilt()
{
    if (appliesWhenBuilt_ && viewport_->renderer().hasRunCurrentKernels())
        document_.apply();
}

void MainWindow::showDocument()
{
    const std::vector<Parameter> parameters = document_.parameters();
    const auto isPoint = [](const Parameter& each) { return each.kind == Parameter::Kind::Point; };
    filterPanel_->showFilter(document_.filter().get(),
                             std::any_of(parameters.begin(), parameters.end(), isPoint));
    if (!document_.filter() || document_.filter()->source.path != outputsPath_)
        filterPanel_->showOutputs({});
    filterPanel_->showApplied(document_.appliedNames());
    filterPanel_->parameters().setParameters(parameters, document_.inputSize());
    filterPanel_->parameters().setValues(document_.values());

    // Qt takes a single [*] for the place of its own mark.
    const QString name = QFileInfo(document_.path()).fileName().replace("[*]", "[*][*]");
    setWindowTitle(name.isEmpty() ? tr("Lampwork[*]") : tr("%1[*] – Lampwork").arg(name));
    setWindowModified(document_.hasUnsavedSteps());
    enableActions();
}

void MainWindow::enableActions()
{
    actions_.undo->setEnabled(document_.canUndo() || editor_->hasEditorFocus());
    actions_.redo->setEnabled(document_.canRedo() || editor_->hasEditorFocus());
    actions_.apply->setEnabled(document_.filter() && !isStale_);
    actions_.saveCsv->setEnabled(document_.filter() && document_.filter()->hasCsv() && !isStale_);
    actions_.batch->setEnabled(document_.canUndo() && !isStale_);
    actions_.compare->setEnabled(document_.canUndo() && !isStale_);
    actions_.discard->setEnabled(document_.filter() != nullptr);
}

} // namespace lw
