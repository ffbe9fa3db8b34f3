#include "widgets/parameters/checked_field.h"

#include "gpu/base/error.h"

#include <QKeyEvent>
#include <QTextDocument>
#include <QToolTip>

#include <limits>

namespace lw {

CheckedField::CheckedField(Check check) : check_(std::move(check))
{
    // A table of a few thousand weights is longer than Qt's default.
    setMaxLength(std::numeric_limits<int>::max());
    connect(this, &QLineEdit::textEdited, this, [this] {
        isBeingTyped_ = true;
        checkedText();
    });
}

void CheckedField::showText(const QString& text)
{
    shown_ = text;
    if (!isBeingTyped_ && text != this->text())
        discardTyping();
}

void CheckedField::discardTyping()
{
    isBeingTyped_ = false;
    showFault({});
    // Text that was selected to be typed over stays so.
    const bool wasSelected = hasSelectedText();
    setText(shown_);
    setCursorPosition(0);
    if (wasSelected)
        setSelection(int(shown_.size()), -int(shown_.size()));
}

void CheckedField::paintAsFault(QWidget& widget, QPalette::ColorRole role)
{
    const QColor red =
        widget.palette().base().color().lightness() < 128 ? QColor(255, 120, 110) : QColor(200, 20, 20);
    if (widget.palette().color(role) == red)
        return;
    QPalette colors;
    colors.setColor(role, red);
    widget.setPalette(colors);
}

bool CheckedField::event(QEvent* event)
{
    // The window may have its own use for Escape.
    if (event->type() == QEvent::ShortcutOverride && isBeingTyped_ &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::PaletteChange && !toolTip().isEmpty())
        paintAsFault(*this, QPalette::Text);
    return QLineEdit::event(event);
}

void CheckedField::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        commit();
        if (isBeingTyped_)
            QToolTip::showText(mapToGlobal(rect().bottomLeft()), toolTip(), this);
    } else if (key == Qt::Key_Escape && isBeingTyped_) {
        discardTyping();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        commit();
        if (!isBeingTyped_)
            emit stepped((key == Qt::Key_Up ? 1 : -1) * (event->modifiers() & Qt::ShiftModifier ? 10 : 1));
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void CheckedField::focusOutEvent(QFocusEvent* event)
{
    // After a menu or another window the user comes back to go on typing.
    if (isBeingTyped_ && event->reason() != Qt::PopupFocusReason &&
        event->reason() != Qt::ActiveWindowFocusReason) {
        commit();
        discardTyping();
    }
    QLineEdit::focusOutEvent(event);
}

std::optional<QString> CheckedField::checkedText()
{
    try {
        const QString value = check_(text());
        showFault({});
        return value;
    } catch (const Error& error) {
        showFault(error.message());
        return std::nullopt;
    }
}

void CheckedField::showFault(const QString& fault)
{
    if (fault.isEmpty() && toolTip().isEmpty())
        return;
    setToolTip(fault.isEmpty() ? fault : Qt::convertFromPlainText(fault, Qt::WhiteSpaceNormal));
    if (fault.isEmpty())
        setPalette({});
    else
        paintAsFault(*this, QPalette::Text);
}

void CheckedField::commit()
{
    if (!isBeingTyped_)
        return;
    if (const std::optional<QString> value = checkedText()) {
        discardTyping();
        emit committed(*value);
    }
}

} // namespace lw
