#include "app/window/main_window.h"

#include "app/window/filters_menu.h"
#include "widgets/arguments_panel.h"
#include "widgets/device_switch.h"
#include "widgets/editor/build_log.h"
#include "widgets/editor/editor_panel.h"
#include "widgets/filter_panel.h"
#include "widgets/frame_status_bar.h"
#include "widgets/parameters/parameter_panel.h"
#include "widgets/profile_panel.h"
#include "widgets/timeline/timeline_panel.h"
#include "widgets/viewport/viewport.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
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
      filterPanel_(new FilterPanel(actions_.apply, actions_.discard)),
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
        isStale_ = frame.isStale;
        appliesWhenBuilt_ = appliesWhenBuilt_ && !isStale_;
        if (frame.reply.status == Reply::Status::Faulted)
            filterPanel_->parameters().pause();
        applyIfBuilt();
        enableActions();
    });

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

QDockWidget* MainWindow::addDock(const char* name, const QString& title, QWidget* content,
                                 Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(content);
    addDockWidget(area, dock);
    dockActions_ << dock->toggleViewAction();
    return dock;
}

void MainWindow::createDocks()
{
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* filter = addDock("filterDock", tr("Filter"), filterPanel_, Qt::LeftDockWidgetArea);
    QDockWidget* editor = addDock("editorDock", tr("Kernel"), editor_, Qt::RightDockWidgetArea);
    QDockWidget* log = addDock("logDock", tr("Log"), log_, Qt::BottomDockWidgetArea);
    createTimelineDock(log);
    createProfileDock(log);
    createArgumentsDock(log);
    log->raise();
    resizeDocks({filter, editor}, {260, std::min(width() * 2 / 5, 560)}, Qt::Horizontal);
    resizeDocks({log}, {200}, Qt::Vertical);
    connect(&kernelLink_, &KernelLink::failureBegan, log, &QWidget::show);
    connect(editor_, &EditorPanel::attentionWanted, editor, &QWidget::show);
    connect(editor_, &EditorPanel::attentionWanted, editor, &QWidget::raise);
}

void MainWindow::createTimelineDock(QDockWidget* beside)
{
    auto* panel = new TimelinePanel;
    tabifyDockWidget(beside, addDock("timelineDock", tr("Timeline"), panel, Qt::BottomDockWidgetArea));
    connect(panel, &TimelinePanel::measurementWanted, &viewport_->renderer(), &Renderer::compareSchedules);
    connect(&viewport_->renderer(), &Renderer::schedulesCompared, panel, &TimelinePanel::showStream);
}

void MainWindow::createArgumentsDock(QDockWidget* beside)
{
    auto* panel = new ArgumentsPanel;
    tabifyDockWidget(beside, addDock("argumentsDock", tr("Arguments"), panel, Qt::BottomDockWidgetArea));
    connect(&document_, &Document::filterChanged, this,
            [this, panel] { panel->showFilter(document_.filter()); });
    connect(panel, &ArgumentsPanel::choicesChanged, this,
            [this](const QString& kernel, const QStringList& bindings) {
                document_.changeSource([&](FilterSource& source) {
                    std::tie(source.kernel, source.bindings) = std::tie(kernel, bindings);
                });
            });
    connect(panel, &ArgumentsPanel::lineWanted, this, [this](int line, const QString& text) {
        editor_->insertLine(document_.filter()->source.path, line, text);
    });
}

/// Profiling reruns the filter, so it happens only while its panel is in view and the picture is at rest.
void MainWindow::createProfileDock(QDockWidget* beside)
{
    using namespace std::chrono_literals;
    auto* panel = new ProfilePanel;
    QDockWidget* dock = addDock("profileDock", tr("Profile"), panel, Qt::BottomDockWidgetArea);
    tabifyDockWidget(beside, dock);
    Renderer* renderer = &viewport_->renderer();
    profilePause_.setSingleShot(true);
    profilePause_.setInterval(400ms);
    profilePause_.callOnTimeout(this, [this, panel, renderer] {
        if (panel->visibleRegion().isEmpty())
            return;
        if (QApplication::mouseButtons() == Qt::NoButton)
            renderer->inspect();
        else
            profilePause_.start();
    });
    connect(dock, &QDockWidget::visibilityChanged, &profilePause_, qOverload<>(&QTimer::start));
    connect(renderer, &Renderer::frameReady, this, [this](const Frame& frame) {
        if (!frame.isDraft && (!frame.reply.steps.empty() || document_.stack().empty()))
            profilePause_.start();
    });
    connect(renderer, &Renderer::inspected, this,
            [this, panel](const Reply& reply) { panel->showProfile(reply, document_.image().image.format); });
}

void MainWindow::createMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions({actions_.open, images_.recentMenu()->menuAction(), actions_.saveAs, actions_.batch});
    file->addSeparator();
    file->addMenu(editor_->newKernelMenu());
    file->addActions(editor_->fileActions());
    file->addSeparator();
    file->addAction(actions_.quit);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions({actions_.undo, actions_.redo});
    edit->addSeparator();
    edit->addActions(editor_->editActions());
    edit->addActions({actions_.stop, actions_.protection});

    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions({actions_.zoomIn, actions_.zoomOut, actions_.fit, actions_.actualSize, actions_.split});
    view->addSeparator();
    view->addActions(dockActions_);

    auto* filters = new FiltersMenu({actions_.apply, actions_.discard}, this);
    connect(filters, &FiltersMenu::chosen, this, [this](const LibraryEntry& entry) {
        kernelLink_.previewEntry(entry);
        viewport_->setFocus();
    });
    menuBar()->addMenu(filters);
    menuBar()->addMenu(tr("&Help"))->addAction(actions_.about);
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
    on(actions_.batch, [this] { images_.filterFolder(); });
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
        if (findParameter(document_.parameters(), name).kind == Parameter::Kind::Image)
            images_.setImageValue(name, value);
        else
            document_.setValue(name, value);
    });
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
    filterPanel_->showApplied(document_.appliedNames());
    filterPanel_->parameters().setParameters(parameters, document_.image().image.format.size);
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
    actions_.batch->setEnabled(document_.canUndo() && !isStale_);
    actions_.discard->setEnabled(document_.filter() != nullptr);
}

} // namespace lw
