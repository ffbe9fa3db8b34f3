#pragma once

#include "app/window/case_saving.h"
#include "app/window/clip_saving.h"
#include "app/window/handle_link.h"
#include "app/window/kernel_link.h"
#include "app/window/mask_link.h"
#include "app/window/project_commands.h"
#include "app/window/question_link.h"
#include "app/window/reference_link.h"
#include "app/window/stack_link.h"
#include "app/window/time_link.h"
#include "app/window/window_actions.h"
#include "widgets/gallery/filter_catalog.h"

#include <QMainWindow>
#include <QTimer>

namespace lw {

class DeviceSwitch;
class FilterPanel;
class FrameStatusBar;
class QuestionPanel;
class StackPanel;

/// The workbench. It only lays out and connects parts that work without it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The last step is previewed, and those before it are applied.
    MainWindow(const LoadedImage& image, const QString& path, const Stack& stack, const DeviceChoice& device);

    Document& document() { return document_; }
    DocumentTabs& tabs() { return *tabs_; }
    ImageCommands& images() { return images_; }
    ClipSaving& clipSaving() { return clipSaving_; }
    ProjectCommands& projects() { return projects_; }
    SceneLink& sceneLink() { return sceneLink_; }
    EditorPanel& editor() { return *editor_; }
    Viewport& viewport() { return *viewport_; }
    QMenu& editMenu() { return *editMenu_; }
    QMenu& viewMenu() { return *viewMenu_; }
    QMenu& helpMenu() { return *helpMenu_; }
    QToolBar& toolBar() { return *toolBar_; }
    /// In the order of the View menu.
    const QList<QDockWidget*>& docks() const { return docks_; }
    /// As if it were chosen in the toolbar.
    void useDevice(const DeviceChoice& choice, const std::vector<BackendStatus>& backends);
    /// Above the picture.
    void addNotice(QWidget* notice);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addDock(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    void createDocks();
    void createGalleryDock(QDockWidget* beside);
    void createTableDock(QDockWidget* beside);
    void createHistogramDock(QDockWidget* beside);
    void createInspectorDock(QDockWidget* beside);
    void createTimelineDock(QDockWidget* beside);
    void createArgumentsDock(QDockWidget* beside);
    void createProfileDock(QDockWidget* beside);
    void createDebugBar();
    void createMenus();
    void createToolBar();
    void connectActions();
    void connectFileActions();
    void connectComparing();
    /// False where none was chosen or read.
    bool chooseReference();
    void openExample(const QString& path);
    void tune();

    void applyIfBuilt();
    void showDocument();
    void enableActions();

    Document document_;
    FilterCatalog catalog_;
    WindowActions actions_;
    Viewport* viewport_;
    EditorPanel* editor_;
    BuildLog* log_;
    DocumentTabs* tabs_;
    StackPanel* stackPanel_;
    FilterPanel* filterPanel_;
    QuestionPanel* questionPanel_;
    FrameStatusBar* status_;
    RectangleBar* rectangleBar_;
    MaskBar* maskBar_;
    ReferenceBar* referenceBar_;
    TimeBar* timeBar_;
    SceneLink sceneLink_;
    KernelLink kernelLink_;
    StackLink stackLink_;
    HandleLink handleLink_;
    MaskLink maskLink_;
    QuestionLink questionLink_;
    TimeLink timeLink_;
    ReferenceLink referenceLink_;
    ImageCommands images_;
    ClipSaving clipSaving_;
    CaseSaving caseSaving_;
    ProjectCommands projects_;
    QMenu* editMenu_ = nullptr;
    QMenu* viewMenu_ = nullptr;
    QMenu* helpMenu_ = nullptr;
    QToolBar* toolBar_ = nullptr;
    DeviceSwitch* deviceSwitch_ = nullptr;
    QList<QDockWidget*> docks_;
    QTimer profilePause_;
    /// The last that made a frame.
    DeviceInfo device_;
    bool isStale_ = false;
    bool appliesWhenBuilt_ = false;
    /// The context of the window's connections. The widgets outlive the members and signal as they go, so
    /// this is the last member and the first to end.
    QObject receiver_;
};

} // namespace lw
