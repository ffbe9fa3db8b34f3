#include "widgets/editor/editor_panel.h"

#include "widgets/editor/code_editor.h"
#include "widgets/editor/editor_actions.h"
#include "widgets/editor/find_bar.h"
#include "widgets/editor/kernel_tab.h"
#include "widgets/plain_text.h"

#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QScopedValueRollback>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>
#include <QVBoxLayout>

#include <algorithm>

namespace lw {

EditorPanel::EditorPanel(QWidget* parent)
    : QWidget(parent), commands(std::make_unique<EditorActions>(this)), tabs(new QTabWidget(this)),
      emptyHint(new QLabel(tr("No kernel is open.\nChoose a filter, or start one with New."), this)),
      findBar(new FindBar(this)), status(new QLabel(this))
{
    setObjectName("editorPanel");
    setAccessibleName(tr("Kernel editor"));
    tabs->setObjectName("kernelTabs");
    tabs->tabBar()->setAccessibleName(tr("Open kernels"));
    tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    tabs->setDocumentMode(true);
    tabs->setTabsClosable(true);
    tabs->setMovable(true);
    emptyHint->setAlignment(Qt::AlignCenter);
    emptyHint->setWordWrap(true);
    emptyHint->setForegroundRole(QPalette::PlaceholderText);
    status->setObjectName("editorStatus");
    status->setContentsMargins(6, 3, 6, 3);
    status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(commands->createToolBar(this));
    layout->addWidget(tabs, 1);
    layout->addWidget(emptyHint, 1);
    layout->addWidget(findBar);
    layout->addWidget(status);

    typingPause.setSingleShot(true);
    typingPause.setInterval(150);
    connect(&typingPause, &QTimer::timeout, this, [this] { run(editedTab); });
    connect(&watcher, &SourceWatcher::changed, this, &EditorPanel::followFile);
    connect(tabs, &QTabWidget::currentChanged, this, &EditorPanel::followCurrentTab);
    connect(tabs, &QTabWidget::tabCloseRequested, this, [this](int index) { closeTab(allTabs().at(index)); });
    connectActions();
    showState();
}

EditorPanel::~EditorPanel()
{
    // The tabs signal as they go, and must do so while the members are still there.
    tabs->disconnect(this);
    qDeleteAll(allTabs());
}

QList<KernelTab*> EditorPanel::allTabs() const
{
    QList<KernelTab*> all;
    for (int index = 0; index < tabs->count(); ++index)
        all << static_cast<KernelTab*>(tabs->widget(index));
    return all;
}

KernelTab* EditorPanel::currentTab() const
{
    return static_cast<KernelTab*>(tabs->currentWidget());
}

KernelTab* EditorPanel::meantTab() const
{
    return isHeader(currentTab()) ? lastKernelTab.data() : currentTab();
}

KernelTab* EditorPanel::findTab(const QString& path) const
{
    const QList<KernelTab*> all = allTabs();
    const auto found =
        std::find_if(all.begin(), all.end(), [&](const KernelTab* tab) { return tab->isAt(path); });
    return found == all.end() ? nullptr : *found;
}

KernelTab* EditorPanel::findOrLoadTab(const QString& path)
{
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    for (const QString& spelling : {path, absolute}) {
        if (KernelTab* tab = findTab(spelling))
            return tab;
    }
    try {
        const TextFile file = readTextFile(absolute);
        const bool isPreset = absolute.startsWith(':') || presetPaths.contains(absolute);
        return addTab({absolute, file.text}, isPreset ? Origin::Preset : Origin::File, file);
    } catch (const Error& error) {
        showError(this, error.message());
        return nullptr;
    }
}

KernelTab* EditorPanel::addTab(const KernelText& kernel, Origin origin, const TextFile& stored)
{
    auto* tab = new KernelTab(kernel, origin, stored);
    tab->showDiagnostics(diagnostics);
    connect(tab, &KernelTab::stateChanged, this, &EditorPanel::showState);
    connect(tab, &KernelTab::stateChanged, this, &EditorPanel::unsavedChanged);
    connect(tab, &KernelTab::edited, this, [this, tab] {
        editedTab = tab;
        typingPause.start();
    });
    connect(tab, &KernelTab::reloaded, this, [this, tab] {
        // The editor shows what runs, but never changes tab under the user's fingers.
        if (!isHeader(tab) && !hasEditorFocus())
            showTab(tab);
        run(tab);
    });
    connect(tab, &KernelTab::saveAsWanted, this, [this, tab] { saveAs(tab); });
    connect(tab->editor(), &CodeEditor::cursorPositionChanged, this, &EditorPanel::showState);
    connect(tab->editor(), &CodeEditor::escapePressed, findBar, &FindBar::dismiss);
    const QScopedValueRollback quiet(isSwitchingQuietly, true);
    tabs->addTab(tab, {});
    watchFiles();
    showState();
    return tab;
}

void EditorPanel::showTab(KernelTab* tab)
{
    const QScopedValueRollback quiet(isSwitchingQuietly, true);
    tabs->setCurrentWidget(tab);
    if (isHeader(tab))
        return;
    lastKernelTab = tab;
    // A late rebuild of the tab before would displace this one.
    if (editedTab != tab)
        typingPause.stop();
}

void EditorPanel::removeTab(KernelTab* tab)
{
    const QScopedValueRollback quiet(isSwitchingQuietly, true);
    for (QPointer<KernelTab>* remembered : {&editedTab, &lastKernelTab}) {
        if (*remembered == tab)
            remembered->clear();
    }
    tabs->removeTab(tabs->indexOf(tab));
    // It may now outlive this panel's members.
    tab->disconnect(this);
    tab->editor()->disconnect(this);
    tab->deleteLater();
    watchFiles();
    emit unsavedChanged();
}

void EditorPanel::closeTab(KernelTab* tab)
{
    if (!confirmLosing(tab))
        return;
    const QString path = tab->path();
    removeTab(tab);
    emit kernelClosed(path);
}

void EditorPanel::open(const KernelText& kernel, Origin origin)
{
    KernelTab* tab = findTab(kernel.path);
    if (!tab) {
        // The text may be restored work that differs from the file, and then counts as modified.
        TextFile stored;
        try {
            if (origin != Origin::Unsaved)
                stored = readTextFile(kernel.path);
        } catch (const Error&) {
            stored.text = origin == Origin::Preset ? kernel.text : QString();
        }
        tab = addTab(kernel, origin, stored);
    }
    showTab(tab);
    if (origin != Origin::Preset)
        return;
    presetPaths << kernel.path;
    for (KernelTab* other : allTabs()) {
        if (other != tab && other->origin() == Origin::Preset && !other->isModified())
            removeTab(other);
    }
}

void EditorPanel::keepCopyOf(const QString& path)
{
    if (const KernelTab* tab = findTab(path); tab && tab->isModified())
        addTab({untitledName(path), tab->kernel().text}, Origin::Unsaved, {});
}

void EditorPanel::setText(const KernelText& kernel)
{
    KernelTab* tab = findTab(kernel.path);
    if (!tab || tab->kernel().text == kernel.text)
        return;
    tab->editor()->replaceText(kernel.text);
    typingPause.stop();
    // Later, since whoever sets the text may be going through the steps that a new name changes.
    QTimer::singleShot(0, tab, [this, tab] {
        if (tabs->indexOf(tab) >= 0 && !isHeader(tab))
            followLanguage(tab);
    });
}

void EditorPanel::openFile(const QString& path)
{
    if (KernelTab* tab = findOrLoadTab(path)) {
        showTab(tab);
        emit attentionWanted();
        tab->setFocus();
        run(tab);
    }
}

void EditorPanel::openCopyOf(const QString& path)
{
    const TextFile file = readTextFile(path);
    const QString name = untitledName(path);
    addTab({name, file.text}, Origin::Unsaved, file);
    openFile(name);
}

QString EditorPanel::untitledName(const QString& likePath)
{
    QString name;
    do
        name = QString("untitled-%1.%2").arg(++untitledCount).arg(QFileInfo(likePath).suffix());
    while (findTab(name) || namesEverUsed.contains(name));
    return name;
}

std::optional<KernelText> EditorPanel::current() const
{
    return currentTab() ? std::optional(currentTab()->kernel()) : std::nullopt;
}

std::optional<KernelText> EditorPanel::kernel(const QString& path) const
{
    const KernelTab* tab = findTab(path);
    return tab ? std::optional(tab->kernel()) : std::nullopt;
}

void EditorPanel::setDiagnostics(const Diagnostics& newDiagnostics)
{
    diagnostics = newDiagnostics;
    for (KernelTab* tab : allTabs())
        tab->showDiagnostics(diagnostics);
}

void EditorPanel::showLocation(const Location& location)
{
    KernelTab* tab = location.file.isEmpty() ? nullptr : findOrLoadTab(location.file);
    if (!tab)
        return;
    showTab(tab);
    if (location.line > 0)
        tab->editor()->goTo(location.line, location.column);
    emit attentionWanted();
    activateWindow();
    tab->setFocus();
}

void EditorPanel::insertLine(const QString& path, int beforeLine, const QString& text)
{
    if (KernelTab* tab = findOrLoadTab(path)) {
        showTab(tab);
        tab->editor()->insertLine(beforeLine - 1, text);
        run(tab);
    }
}

bool EditorPanel::isHeader(const KernelTab* tab) const
{
    static const QStringList suffixes = {"h", "hpp", "cuh", "clh", "inc"};
    return suffixes.contains(QFileInfo(tab->path()).suffix(), Qt::CaseInsensitive) ||
           std::any_of(includes.begin(), includes.end(),
                       [&](const QString& path) { return tab->isAt(path); });
}

void EditorPanel::run(KernelTab* tab)
{
    if (tab == editedTab)
        typingPause.stop();
    if (!tab || isHeader(tab))
        return;
    lastKernelTab = tab;
    followLanguage(tab);
    emit kernelChanged(tab->kernel());
}

void EditorPanel::rebuild()
{
    const QPointer<KernelTab> tab = meantTab();
    emit rebuildRequested();
    run(tab);
}

void EditorPanel::followCurrentTab()
{
    const QPointer<KernelTab> tab = currentTab();
    findBar->setEditor(tab ? tab->editor() : nullptr);
    showState();
    if (isSwitchingQuietly || !tab)
        return;
    if (!tabs->tabBar()->hasFocus())
        tab->setFocus();
    runTypedText();
    run(tab);
}

void EditorPanel::runTypedText()
{
    if (typingPause.isActive())
        run(editedTab);
}

void EditorPanel::showState()
{
    for (const KernelTab* each : allTabs()) {
        const int index = tabs->indexOf(each);
        const QString title = literalLabel(each->name()) + (each->isModified() ? "*" : "");
        if (title != tabs->tabText(index))
            tabs->setTabText(index, title);
        tabs->setTabToolTip(index, literalToolTip(each->path()));
    }
    const KernelTab* tab = currentTab();
    for (QAction* action : commands->file() + commands->edit()) {
        if (action != commands->open && action != commands->revert)
            action->setEnabled(tab != nullptr);
    }
    commands->revert->setEnabled(tab && tab->origin() == Origin::Preset && tab->isModified());
    tabs->setVisible(tab != nullptr);
    emptyHint->setVisible(!tab);
    status->setText(tab ? tab->summary(isHeader(tab)) : QString());
}

QWidget* EditorPanel::frontText() const
{
    return currentTab() ? currentTab()->editor() : nullptr;
}

bool EditorPanel::hasEditorFocus() const
{
    return currentTab() && currentTab()->editor()->hasFocus();
}

void EditorPanel::undo()
{
    if (currentTab())
        currentTab()->editor()->undo();
}

void EditorPanel::redo()
{
    if (currentTab())
        currentTab()->editor()->redo();
}

} // namespace lw
