#pragma once

#include <QTimer>
#include <QTreeWidget>

namespace lw {

/// A table of numbers, which scrolls rather than cut one short.
class ValueList : public QTreeWidget {
    Q_OBJECT

public:
    ValueList(const char* name, const QString& title, const QStringList& columns);

    /// With as many as before, it stays scrolled to the same place.
    void setRows(const QList<QStringList>& rows);
    /// The rows turn grey unless new ones come at once, so that a drag does not flicker.
    void markOutdated();
    /// Keeps the last row in view until the user scrolls away from it.
    void stickToEnd();

private:
    QTimer greyingDelay_;
    bool sticksToEnd_ = false;
    int lastScrollEnd_ = 0;
};

} // namespace lw
