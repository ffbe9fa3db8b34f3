#include "app/window/main_window.h"

#include "app/window/clipboard_actions.h"
#include "app/window/filters_menu.h"
#include "widgets/device_switch.h"
#include "widgets/editor/editor_panel.h"
#include "widgets/stack/stack_panel.h"
#include "widgets/viewport/viewport.h"

#include <QMenuBar>
#include <QToolBar>

namespace lw {

void MainWindow::createMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->setObjectName("fileMenu");
    file->addActions(
        {actions_.open, images_.recentFiles().menuAction(), actions_.replaceImage, actions_.closeImage});
    file->addSeparator();
    file->addActions(
        {actions_.saveProject, actions_.saveProjectAs, actions_.saveAs, actions_.saveCsv, actions_.batch});
    file->addAction(actions_.exportSource);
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
    edit->addActions({actions_.copyImage, actions_.pasteImage});
    edit->addSeparator();
    edit->addActions(editor_->editActions());
    edit->addActions({actions_.stop, actions_.protection});

    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->setObjectName("viewMenu");
    view->addActions({actions_.zoomIn, actions_.zoomOut, actions_.fit, actions_.actualSize, actions_.split});
    view->addSeparator();
    view->addActions({actions_.nextImage, actions_.previousImage});
    view->addSeparator();
    view->addActions(dockActions_);

    auto* filters = new FiltersMenu(
        catalog_, {actions_.gallery, actions_.apply, actions_.discard, actions_.compare}, this);
    connect(filters, &FiltersMenu::chosen, this, [this](const LibraryEntry& entry) {
        kernelLink_.previewEntry(entry);
        viewport_->setFocus();
    });
    menuBar()->addMenu(filters);
    connect(stackPanel_, &StackPanel::additionWanted, this, [this, filters](QPoint place) {
        document_.apply();
        filters->popup(place);
    });

    QMenu* stack = menuBar()->addMenu(tr("&Stack"));
    stack->setObjectName("stackMenu");
    stack->addActions(stackPanel_->commands());
    stack->addSeparator();
    stack->addActions({actions_.loadRecipe, actions_.saveRecipe, actions_.copyCommand});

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
    bar->addActions({actions_.open, actions_.saveProject, actions_.saveAs});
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

} // namespace lw
