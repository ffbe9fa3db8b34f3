#include "app/window/undo_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace lw {
namespace {

class UndoKeyFilter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto* field = qobject_cast<QLineEdit*>(watched);
        const auto* key = static_cast<QKeyEvent*>(event);
        return field && (key->matches(QKeySequence::Undo)
                             ? !field->isUndoAvailable()
                             : key->matches(QKeySequence::Redo) && !field->isRedoAvailable());
    }
};

} // namespace

void passUndoThroughFields(QWidget& window)
{
    qApp->installEventFilter(new UndoKeyFilter(&window));
}

} // namespace lw
