#include "app/window/clipboard_actions.h"

#include "widgets/icons.h"

#include <QApplication>
#include <QMenu>
#include <QMenuBar>

namespace lw {

ClipboardActions::ClipboardActions(QObject* parent) : QObject(parent)
{
    const auto add = [this](const char* slot, const QString& text, QKeySequence::StandardKey key) {
        auto* action = actions_.emplace_back(new QAction(actionIcon(slot), text, this));
        action->setObjectName(slot);
        action->setData(QString(slot));
        // The menu only shows the keys, which each widget handles by itself.
        action->setShortcut(key);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this,
                [this, slot] { QMetaObject::invokeMethod(target_, slot); });
    };
    add("cut", tr("Cu&t"), QKeySequence::Cut);
    add("copy", tr("&Copy"), QKeySequence::Copy);
    add("paste", tr("P&aste"), QKeySequence::Paste);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focus) {
        if (focus && !qobject_cast<QMenuBar*>(focus) && !qobject_cast<QMenu*>(focus))
            follow(focus);
    });
    follow(nullptr);
}

void ClipboardActions::follow(QWidget* focus)
{
    target_ = focus;
    for (QAction* action : std::as_const(actions_)) {
        const QString slot = action->data().toString();
        action->setEnabled(focus && focus->metaObject()->indexOfSlot(qPrintable(slot + "()")) >= 0 &&
                           (slot == "copy" || !focus->property("readOnly").toBool()));
    }
}

} // namespace lw
