#pragma once

#include <QObject>

class QAction;
class QDockWidget;
class QMainWindow;

namespace lw {

/// While an action is checked, puts away the panels right of the picture and below it. They all come back
/// as they were as soon as one of them is wanted.
class PanelFolder : public QObject {
    Q_OBJECT

public:
    /// Once the window has its docks.
    PanelFolder(QMainWindow& window, QAction& action);

protected:
    /// The layout that is stored at the end is the unfolded one.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fold();
    void unfold();

    QMainWindow& window_;
    QAction& action_;
    QByteArray unfolded_;
    QList<QDockWidget*> folded_;
};

} // namespace lw
