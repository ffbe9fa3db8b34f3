#pragma once

#include <QObject>

class QMainWindow;

namespace lw {

/// Gives a window the size and the docks that it was last closed with.
class LayoutKeeper : public QObject {
    Q_OBJECT

public:
    /// Before the window is shown. Its layout at this moment is the one that reset() returns to.
    explicit LayoutKeeper(QMainWindow& window);

    void reset();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QMainWindow& window_;
    QByteArray original_;
};

} // namespace lw
