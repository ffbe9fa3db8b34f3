#pragma once

#include <QCoreApplication>
#include <QList>

class QAction;
class QMenu;
class QToolBar;
class QWidget;

namespace lw {

/// The editor's commands with their texts and keys. The panel owns them and gives them their effect.
struct EditorActions {
    explicit EditorActions(QWidget* panel);

    QList<QAction*> file() const { return {open, save, saveAs, revert, closeTab}; }
    QList<QAction*> edit() const
    {
        return {find,     findNext, findPrevious, replace, goToLine, toggleComment,
                complete, rebuild,  debug,        watch,   tune};
    }
    QToolBar* createToolBar(QWidget* parent) const;

    /// An entry for each template, with the template's path as its data.
    QMenu* newKernel;
    QAction* open;
    QAction* save;
    QAction* saveAs;
    QAction* revert;
    QAction* closeTab;
    QAction* find;
    QAction* findNext;
    QAction* findPrevious;
    QAction* replace;
    QAction* goToLine;
    QAction* toggleComment;
    QAction* complete;
    QAction* rebuild;
    QAction* debug;
    QAction* watch;
    QAction* tune;

    Q_DECLARE_TR_FUNCTIONS(EditorActions)
};

} // namespace lw
