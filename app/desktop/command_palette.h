#pragma once

#include <QFrame>
#include <QPointer>

class QLineEdit;
class QMainWindow;
class QTreeWidget;

namespace lw {

/// Finds any command of a window's menus by its words. It lies within the window, where input
/// methods work and Wayland lets it choose its place.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    explicit CommandPalette(QMainWindow& window);

    void open();
    /// For the command that opens it.
    void leaveOut(const QAction* action) { leftOut_ = action; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        QPointer<QAction> action;
        QString name;
        /// The menus that lead to it.
        QString place;
    };

    void collect(const QList<QAction*>& actions, const QString& place);
    void showMatches();
    void place();
    void dismiss();
    void runCurrent();

    QMainWindow& window_;
    QLineEdit* search_;
    QTreeWidget* list_;
    const QAction* leftOut_ = nullptr;
    QList<Entry> entries_;
    /// The names of those that were run, the latest last.
    QStringList used_;
    QPointer<QWidget> focusBefore_;
};

} // namespace lw
