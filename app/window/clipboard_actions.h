#pragma once

#include <QAction>
#include <QPointer>
#include <QWidget>

namespace lw {

/// Cut, Copy and Paste for a menu. They go to whichever text has the focus.
class ClipboardActions : public QObject {
    Q_OBJECT

public:
    explicit ClipboardActions(QObject* parent);

    const QList<QAction*>& actions() const { return actions_; }

private:
    void follow(QWidget* focus);

    QList<QAction*> actions_;
    QPointer<QWidget> target_;
};

} // namespace lw
