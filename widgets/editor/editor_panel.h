#pragma once

#include "gpu/language/diagnostic.h"
#include "widgets/editor/kernel_text.h"
#include "widgets/editor/source_watcher.h"

#include <QPointer>
#include <QSet>
#include <QTimer>
#include <QWidget>

#include <memory>
#include <optional>

class QLabel;
class QMenu;
class QTabWidget;

namespace lw {

class FindBar;
class KernelTab;
struct EditorActions;
struct TextFile;

/// Tabs of kernels. It says which text to run and when, and compiles nothing itself.
class EditorPanel : public QWidget {
    Q_OBJECT

public:
    using Origin = KernelOrigin;

    explicit EditorPanel(QWidget* parent = nullptr);
    ~EditorPanel() override;

    /// Shows the tab with that path, leaving its text as it is, or makes one. Neither emits kernelChanged
    /// nor takes the focus. A preset is edited as a copy, and replaces the tabs of unmodified presets.
    void open(const KernelText& kernel, Origin origin);
    /// Copies a tab's unsaved text into a new one.
    void keepCopyOf(const QString& path);
    /// For a tab that is open, as one step of its undoing. Emits no kernelChanged.
    void setText(const KernelText& kernel);
    /// In an untitled tab. Emits kernelChanged, and throws an Error where the file cannot be read.
    void openCopyOf(const QString& path);
    /// As the user's Open Kernel: emits kernelChanged, and shows errors in a message box.
    void openFile(const QString& path);

    /// Of a tab that is open, which is that file's from then on. False after an error, which it shows.
    bool saveKernel(const QString& path, const QString& newPath);

    std::optional<KernelText> current() const;
    std::optional<KernelText> kernel(const QString& path) const;

    QList<UnsavedKernel> unsavedKernels() const;
    /// Gives each a tab, and emits kernelChanged for the last. Edits that are open already are kept.
    void restore(const QList<UnsavedKernel>& kernels);

    /// Where copies of presets and new kernels are saved at first.
    void setLibraryFolder(const QString& folder);
    /// Replaces the earlier ones, also for tabs that are opened later.
    void setDiagnostics(const Diagnostics& newDiagnostics);
    /// The files that the running kernel includes, which are watched like open files.
    void setIncludes(const QStringList& paths);
    /// Those of the stack. Their files are watched, and their names never given to a new kernel.
    void setKernelsInUse(const QStringList& paths);

    /// Opens the file if need be, without kernelChanged, and focuses the place.
    void showLocation(const Location& location);
    /// One undo step, and a rebuild at once. Lines start at 1.
    void insertLine(const QString& path, int beforeLine, const QString& text);
    /// Does not wait for the pause in typing.
    void runTypedText();
    /// Asks about each unsaved text that is not kept elsewhere. False if the user cancelled.
    bool confirmClose(const QList<KernelText>& keptElsewhere = {});

    QMenu* newKernelMenu();
    QList<QAction*> fileActions();
    QList<QAction*> editActions();

    /// Where the kernel in front is typed; null without a tab.
    QWidget* frontText() const;
    bool hasEditorFocus() const;
    void undo();
    void redo();

    QSize sizeHint() const override { return {480, 480}; }

signals:
    /// Run this. Never for a header, which takes effect when it is saved.
    void kernelChanged(const lw::KernelText& kernel);
    /// Just before the kernelChanged of a Ctrl+Enter.
    void rebuildRequested();
    /// Just after the kernelChanged of the kernel that is meant.
    void tuningRequested();
    void debuggingRequested();
    void watchRequested(const lw::Location& line, const QString& expression);
    void includeChanged();
    /// Of a kernel that is in use and has no tab.
    void fileChanged(const QString& path);
    /// unsavedKernels() may have changed.
    void unsavedChanged();
    /// The user asked for something that happens in the editor, which may be hidden.
    void attentionWanted();
    void kernelRenamed(const QString& oldPath, const QString& newPath);
    void kernelSaved(const QString& path);
    /// The user closed the tab, and any unsaved text is gone.
    void kernelClosed(const QString& path);

private:
    void connectActions();
    QList<KernelTab*> allTabs() const;
    KernelTab* currentTab() const;
    /// The kernel in front, or while a header is, the last one that was.
    KernelTab* meantTab() const;
    KernelTab* findTab(const QString& path) const;
    KernelTab* findOrLoadTab(const QString& path);
    KernelTab* addTab(const KernelText& kernel, Origin origin, const TextFile& stored);
    void showTab(KernelTab* tab);
    void removeTab(KernelTab* tab);
    void closeTab(KernelTab* tab);
    QString untitledName(const QString& likePath);
    bool isHeader(const KernelTab* tab) const;

    void run(KernelTab* tab);
    /// A tab without a file takes the language of its text, and a file offers to.
    void followLanguage(KernelTab* tab);
    void rebuild();
    void followCurrentTab();
    void followFile(const QString& path);
    void watchFiles();
    void showState();

    bool save(KernelTab* tab);
    bool saveAs(KernelTab* tab);
    bool saveTo(KernelTab* tab, const QString& newPath);
    bool confirmLosing(KernelTab* tab);
    QString startFolder(const KernelTab* tab) const;

    std::unique_ptr<EditorActions> commands;
    QTabWidget* tabs;
    QLabel* emptyHint;
    FindBar* findBar;
    QLabel* status;
    SourceWatcher watcher;
    QTimer typingPause;

    QPointer<KernelTab> editedTab;
    /// The kernel that Ctrl+Enter rebuilds while a header is in front.
    QPointer<KernelTab> lastKernelTab;
    bool isSwitchingQuietly = false;
    int untitledCount = 0;
    QString libraryFolder;
    QStringList includes;
    QStringList kernelsInUse;
    QSet<QString> namesEverUsed;
    QSet<QString> presetPaths;
    Diagnostics diagnostics;
};

} // namespace lw
