#include "app/window/main_window.h"

#include "app/window/debug_bar.h"
#include "app/window/example_images.h"
#include "app/window/inspector_link.h"
#include "app/window/panel_folder.h"
#include "app/window/scope_link.h"
#include "app/window/table_link.h"
#include "widgets/editor/build_log.h"
#include "widgets/editor/editor_panel.h"
#include "widgets/gallery/gallery_panel.h"
#include "widgets/inspector/inspector_panel.h"
#include "widgets/panels/arguments_panel.h"
#include "widgets/panels/filter_panel.h"
#include "widgets/panels/profile_panel.h"
#include "widgets/panels/table_panel.h"
#include "widgets/scopes/scope_panel.h"
#include "widgets/stack/stack_panel.h"
#include "widgets/timeline/timeline_panel.h"
#include "widgets/viewport/viewport.h"

#include <QApplication>
#include <QDockWidget>
#include <QPointer>

namespace lw {
namespace {

/// The first step that runs a native kernel of the last one's file, or else the last.
size_t startOfLastPipeline(const std::vector<const StackEntry*>& steps)
{
    return size_t(std::ranges::find_if(steps,
                                       [&](const StackEntry* each) {
                                           return each == steps.back() ||
                                                  (each->filter->traits.bindsArguments &&
                                                   each->uses(steps.back()->step.source.path));
                                       }) -
                  steps.begin());
}

void bringIntoView(QDockWidget& dock)
{
    dock.show();
    dock.raise();
}

} // namespace

QDockWidget* MainWindow::addDock(const char* name, const QString& title, QWidget* content,
                                 Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(content);
    addDockWidget(area, dock);
    docks_ << dock;
    return dock;
}

void MainWindow::createDocks()
{
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* stack = addDock("stackDock", tr("Stack"), stackPanel_, Qt::LeftDockWidgetArea);
    QDockWidget* filter = addDock("filterDock", tr("Filter"), filterPanel_, Qt::LeftDockWidgetArea);
    QDockWidget* editor = addDock("editorDock", tr("Kernel"), editor_, Qt::RightDockWidgetArea);
    QDockWidget* log = addDock("logDock", tr("Log"), log_, Qt::BottomDockWidgetArea);
    createTimelineDock(log);
    createProfileDock(log);
    createArgumentsDock(log);
    createHistogramDock(log);
    createInspectorDock(log);
    createGalleryDock(editor);
    createTableDock(editor);
    log->raise();
    editor->raise();
    // On a small screen the picture comes first, as far as the editor's toolbar and a table allow.
    const int left = std::clamp(width() / 6, 240, 260);
    resizeDocks({filter, editor}, {left, std::clamp(width() * 7 / 20, 400, 560)}, Qt::Horizontal);
    resizeDocks({log}, {std::min(height() / 4, 200)}, Qt::Vertical);
    new PanelFolder(*this, *actions_.largePicture);
    resizeDocks({stack, filter}, {height() * 3 / 10, height() * 7 / 10}, Qt::Vertical);
    connect(&kernelLink_, &KernelLink::failureBegan, log, &QWidget::show);
    connect(editor_, &EditorPanel::attentionWanted, editor, &QWidget::show);
    connect(editor_, &EditorPanel::attentionWanted, editor, &QWidget::raise);
}

/// Last, since it adds to what the others put into the log.
void MainWindow::createDebugBar()
{
    auto* bar =
        new DebugBar([this] { return sceneLink_.atFrame(sceneLink_.jobUpToSelection()); }, *editor_, *log_);
    connect(&document_, &Document::changed, bar, &DebugBar::followKernels);
    connect(&viewport_->renderer(), &Renderer::frameReady, bar,
            [bar](const Frame& frame) { bar->followBuild(frame.reply); });
    connect(bar, &DebugBar::pixelsMarked, viewport_, &Viewport::setFaultyPixels);
    connect(bar, &DebugBar::attentionWanted, log_->parentWidget(), &QWidget::show);
    connect(bar, &DebugBar::attentionWanted, log_->parentWidget(), &QWidget::raise);
}

void MainWindow::createGalleryDock(QDockWidget* beside)
{
    auto* panel = new GalleryPanel(catalog_);
    panel->maker().setExampleImages([](const QString& path) { return imageOfExample(path).image; });
    QDockWidget* dock = addDock("galleryDock", tr("Gallery"), panel, Qt::RightDockWidgetArea);
    tabifyDockWidget(beside, dock);
    const auto showSubject = [this, panel] {
        panel->setSubject({sceneLink_.device(), document_.image().image, document_.viewRange()});
    };
    connect(&document_, &Document::changed, panel, showSubject);
    connect(&sceneLink_, &SceneLink::deviceChanged, panel, showSubject);
    connect(dock, &QDockWidget::visibilityChanged, &receiver_,
            [panel](bool isInView) { panel->setInView(isInView); });
    connect(panel, &GalleryPanel::chosen, &kernelLink_, &KernelLink::previewEntry);
    connect(panel, &GalleryPanel::exampleChosen, &receiver_,
            [this](const QString& path) { openExample(path); });
    connect(editor_, &EditorPanel::kernelSaved, &receiver_, [this] { catalog_.refresh(); });
    connect(actions_.gallery, &QAction::triggered, &receiver_, [dock, panel] {
        bringIntoView(*dock);
        dock->activateWindow();
        panel->beginSearch();
    });
}

void MainWindow::createHistogramDock(QDockWidget* beside)
{
    auto* panel = new ScopePanel;
    QDockWidget* dock = addDock("histogramDock", tr("Histogram"), panel, Qt::BottomDockWidgetArea);
    tabifyDockWidget(beside, dock);
    auto* link = new ScopeLink(*panel, document_, *viewport_);
    connect(dock, &QDockWidget::visibilityChanged, &receiver_,
            [link](bool isInView) { link->setInView(isInView); });
    connect(actions_.viewRange, &QAction::triggered, dock, [dock] { bringIntoView(*dock); });
}

void MainWindow::createTableDock(QDockWidget* beside)
{
    auto* panel = new TablePanel(actions_.saveCsv);
    QDockWidget* dock = addDock("tableDock", tr("Table"), panel, Qt::RightDockWidgetArea);
    tabifyDockWidget(beside, dock);
    auto* link = new TableLink(*panel, document_, sceneLink_, *viewport_);
    connect(dock, &QDockWidget::visibilityChanged, &receiver_,
            [link](bool isInView) { link->setInView(isInView); });
    connect(actions_.saveCsv, &QAction::triggered, &receiver_, [this, panel] {
        editor_->runTypedText();
        images_.chooseAndSaveCsv(panel->order());
    });
    connect(actions_.showTable, &QAction::triggered, dock, [dock] { bringIntoView(*dock); });
}

void MainWindow::createInspectorDock(QDockWidget* beside)
{
    auto* panel = new InspectorPanel;
    QDockWidget* dock = addDock("inspectorDock", tr("Inspector"), panel, Qt::BottomDockWidgetArea);
    tabifyDockWidget(beside, dock);
    auto* link = new InspectorLink(*panel, document_, sceneLink_, *viewport_);
    connect(dock, &QDockWidget::visibilityChanged, &receiver_,
            [link](bool isInView) { link->setInView(isInView); });
    connect(viewport_, &Viewport::pixelPicked, dock, [dock] { bringIntoView(*dock); });
    connect(editor_, &EditorPanel::watchRequested, dock, [dock] { bringIntoView(*dock); });
    connect(editor_, &EditorPanel::watchRequested, panel, &InspectorPanel::watch);
    panel->setFrontFileSource([editor = QPointer(editor_)] {
        return editor ? editor->current().value_or(KernelText()).path : QString();
    });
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
    connect(&document_, &Document::filterChanged, &receiver_, [this, panel] {
        const KernelPtr filter = document_.filter();
        const auto isOtherKernel = [&](const StackEntry& each) {
            return each.uses(filter->source.path) &&
                   (!each.part.isEmpty() || each.step.source.kernel != filter->source.kernel);
        };
        panel->showFilter(filter, filter && std::ranges::any_of(document_.entries(), isOtherKernel));
    });
    connect(panel, &ArgumentsPanel::choicesChanged, &receiver_,
            [this](const QString& kernel, const QStringList& bindings) {
                document_.step().setBindings(kernel, bindings);
            });
    connect(panel, &ArgumentsPanel::freshBindingWanted, &receiver_,
            [this] { document_.step().dropKeptBinding(); });
    connect(panel, &ArgumentsPanel::lineWanted, &kernelLink_, &KernelLink::annotateSelected);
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
    connect(renderer, &Renderer::frameReady, &receiver_, [this](const Frame& frame) {
        if (!frame.isDraft && (!frame.reply.steps.empty() || document_.stack().empty()))
            profilePause_.start();
    });
    connect(renderer, &Renderer::inspected, &receiver_,
            [this, panel](const ProfileResult& result, const Stack& stack) {
                panel->showProfile(result, stack, document_.image().image.format,
                                   startOfLastPipeline(document_.running(sceneLink_.endsAtSelection())));
            });
}

} // namespace lw
