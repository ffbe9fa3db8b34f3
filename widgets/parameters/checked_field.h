#pragma once

#include <QLineEdit>

#include <functional>
#include <optional>

namespace lw {

/// A line of text that is committed by Enter or by leaving it, and only if it passes a check. Until then
/// a fault shows in red, with its reason as the tooltip. Escape takes the typing back.
class CheckedField : public QLineEdit {
    Q_OBJECT

public:
    /// Turns typed text into the value to commit, or throws an Error.
    using Check = std::function<QString(const QString&)>;

    explicit CheckedField(Check check);

    /// While the user is typing, this only sets what Escape goes back to.
    void showText(const QString& text);
    void discardTyping();
    /// In a red that suits its palette, so it is called again when that changes.
    static void paintAsFault(QWidget& widget, QPalette::ColorRole role);

signals:
    void committed(const QString& value);
    /// By the up and down keys: one step, or ten with Shift.
    void stepped(int steps);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// Marks the field by the result.
    std::optional<QString> checkedText();
    void showFault(const QString& fault);
    void commit();

    Check check_;
    QString shown_;
    bool isBeingTyped_ = false;
};

} // namespace lw
