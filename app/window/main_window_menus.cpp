#include "app/window/main_window.h"

#include "app/window/clipboard_actions.h"
#include "app/window/depth_menu.h"
#include "app/window/filters_menu.h"
#include "widgets/editor/editor_panel.h"
#include "widgets/icons.h"
#include "widgets/panels/device_switch.h"
#include "widgets/stack/stack_panel.h"
#include "widgets/viewport/viewport.h"

#include <QDockWidget>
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
    file->addActions({actions_.saveProject, actions_.saveProjectAs, actions_.saveAs, actions_.saveClip,
                      actions_.saveCsv, actions_.batch});
    file->addAction(actions_.exportSource);
    file->addSeparator();
    file->addMenu(editor_->newKernelMenu());
    file->addActions(editor_->fileActions());
    file->addSeparator();
    file->addAction(actions_.quit);

    editMenu_ = menuBar()->addMenu(tr("&Edit"));
    editMenu_->setObjectName("editMenu");
    editMenu_->addActions({actions_.undo, actions_.redo});
    editMenu_->addSeparator();
    editMenu_->addActions((new ClipboardActions(this))->actions());
    editMenu_->addActions({actions_.copyImage, actions_.pasteImage});
    editMenu_->addSeparator();
    editMenu_->addActions(editor_->editActions());
    editMenu_->addActions({actions_.stop, actions_.protection});

    viewMenu_ = menuBar()->addMenu(tr("&View"));
    viewMenu_->setObjectName("viewMenu");
    viewMenu_->addActions({actions_.zoomIn, actions_.zoomOut, actions_.fit, actions_.actualSize,
                           actions_.largePicture, actions_.viewRange});
    viewMenu_->addSeparator();
    viewMenu_->addActions({actions_.split, actions_.pin, actions_.chooseReference, actions_.difference,
                           actions_.heatMap, actions_.worstPixel, actions_.dropReference});
    viewMenu_->addSeparator();
    viewMenu_->addActions({actions_.nextImage, actions_.previousImage});
    viewMenu_->addSeparator();
    for (const QDockWidget* dock : std::as_const(docks_))
        viewMenu_->addAction(dock->toggleViewAction());

    auto* filters = new FiltersMenu(
        catalog_, {actions_.gallery, actions_.apply, actions_.discard, actions_.compare}, this);
    connect(filters, &FiltersMenu::chosen, &receiver_, [this](const LibraryEntry& entry) {
        kernelLink_.previewEntry(entry);
        viewport_->setFocus();
    });
    menuBar()->addMenu(filters);
    connect(stackPanel_, &StackPanel::additionWanted, &receiver_, [this, filters](QPoint place) {
        document_.apply();
        filters->popup(place);
    });

    QMenu* stack = menuBar()->addMenu(tr("&Stack"));
    stack->setObjectName("stackMenu");
    stack->addActions(stackPanel_->commands());
    stack->addAction(actions_.drawMask);
    stack->addSeparator();
    stack->addMenu(new DepthMenu(document_, this));
    stack->addSeparator();
    stack->addActions({actions_.loadRecipe, actions_.appendRecipe, actions_.saveRecipe, actions_.saveFilter,
                       actions_.copyCommand, actions_.copyPython});
    stack->addSeparator();
    stack->addAction(actions_.saveCase);

    QMenu* time = menuBar()->addMenu(tr("&Time"));
    time->setObjectName("timeMenu");
    time->addActions({actions_.animate, actions_.play, actions_.record});
    time->addSeparator();
    time->addActions({actions_.previousFrame, actions_.nextFrame, actions_.resetTime});
    time->addSeparator();
    time->addActions({actions_.loopFromHere, actions_.loopToHere, actions_.loopAll});
    time->addSeparator();
    time->addAction(actions_.openSequence);

    helpMenu_ = menuBar()->addMenu(tr("&Help"));
    helpMenu_->setObjectName("helpMenu");
    helpMenu_->addAction(actions_.about);
}

void MainWindow::createToolBar()
{
    toolBar_ = addToolBar(tr("Toolbar"));
    toolBar_->setObjectName("toolBar");
    toolBar_->setMovable(false);
    toolBar_->toggleViewAction()->setVisible(false);
    toolBar_->addActions({actions_.open, actions_.saveProject, actions_.saveAs});
    toolBar_->addSeparator();
    toolBar_->addAction(actions_.gallery);
    toolBar_->addSeparator();
    toolBar_->addActions({actions_.fit, actions_.actualSize, actions_.largePicture, actions_.viewRange,
                          actions_.split, actions_.pin, actions_.chooseReference, actions_.difference,
                          actions_.saveCase});
    toolBar_->addSeparator();
    deviceSwitch_ = new DeviceSwitch;
    toolBar_->addWidget(deviceSwitch_);
    toolBar_->addAction(actions_.protection);
    showAsIcons(*toolBar_, {actions_.gallery, actions_.split, actions_.protection});
    connect(deviceSwitch_, &DeviceSwitch::chosen, &sceneLink_, &SceneLink::setDevice);
    connect(&viewport_->renderer(), &Renderer::surveyed, &receiver_,
            [this](const std::vector<BackendStatus>& backends) {
                deviceSwitch_->showDevices(backends, sceneLink_.device());
            });
}

} // namespace lw
