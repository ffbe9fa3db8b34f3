// The part of EditorPanel that gives its commands their effect.

#include "widgets/editor/editor_panel.h"

#include "widgets/editor/code_editor.h"
#include "widgets/editor/editor_actions.h"
#include "widgets/editor/editor_dialogs.h"
#include "widgets/editor/find_bar.h"
#include "widgets/editor/kernel_tab.h"

#include <QInputDialog>
#include <QMenu>

namespace lw {

void EditorPanel::connectActions()
{
    const auto on = [this](QAction* action, auto effect) {
        connect(action, &QAction::triggered, this, effect);
    };
    for (QAction* entry : commands->newKernel->actions())
        on(entry, [this, entry] { openCopyOf(entry->data().toString()); });
    on(commands->open, [this] {
        if (const QString path = askForKernelToOpen(this, startFolder(currentTab())); !path.isEmpty())
            openFile(path);
    });
    on(commands->save, [this] { save(currentTab()); });
    on(commands->saveAs, [this] { saveAs(currentTab()); });
    on(commands->revert, [this] {
        currentTab()->revert();
        run(currentTab());
    });
    on(commands->closeTab, [this] { closeTab(currentTab()); });
    for (QAction* action : {commands->find, commands->replace})
        on(action, &EditorPanel::attentionWanted);
    on(commands->find, [this] { findBar->showFind(); });
    on(commands->findNext, [this] { findBar->findNext(); });
    on(commands->findPrevious, [this] { findBar->findPrevious(); });
    on(commands->replace, [this] { findBar->showReplace(); });
    on(commands->goToLine, [this] {
        const CodeEditor* editor = currentTab()->editor();
        const QString path = currentTab()->path();
        bool isAccepted = false;
        const int line = QInputDialog::getInt(
            this, tr("Go to Line"), tr("Line (1 to %1):").arg(editor->lines()),
            editor->lineOf(editor->cursorPosition()) + 1, 1, editor->lines(), 1, &isAccepted);
        if (isAccepted)
            showLocation({path, line});
    });
    on(commands->toggleComment, [this] { currentTab()->editor()->toggleComment(); });
    on(commands->complete, [this] { currentTab()->offerCompletions(); });
    on(commands->rebuild, [this] { rebuild(); });
    on(commands->debug, [this] {
        run(meantTab());
        emit debuggingRequested();
    });
    on(commands->watch, [this] {
        const CodeEditor* editor = currentTab()->editor();
        const long cursor = editor->send(CodeEditor::SCI_GETSELECTIONSTART);
        const QString word = editor->text(editor->wordStart(cursor), editor->wordEnd(cursor));
        run(meantTab());
        emit watchRequested({currentTab()->path(), editor->lineOf(cursor) + 1},
                            editor->hasSelectedText() ? editor->selectedText().simplified() : word);
    });
    on(commands->tune, [this] {
        run(meantTab());
        emit tuningRequested();
    });
}

QMenu* EditorPanel::newKernelMenu()
{
    return commands->newKernel;
}

QList<QAction*> EditorPanel::fileActions()
{
    return commands->file();
}

QList<QAction*> EditorPanel::editActions()
{
    return commands->edit();
}

} // namespace lw
