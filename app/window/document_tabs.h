#pragma once

#include "app/window/document.h"

#include <QTabBar>

namespace lw {

class Viewport;

/// A tab for each open image. The document holds the one in front, and this the others.
class DocumentTabs : public QTabBar {
    Q_OBJECT

public:
    DocumentTabs(Document& document, Viewport& viewport);

    /// In a new tab, or in that of a placeholder.
    void open(const DocumentContents& contents);
    /// Asks nothing. After the last comes the sample picture.
    void closeCurrent();
    /// In the order of the tabs, each with its view.
    std::vector<DocumentContents> all() const;
    DocumentContents current() const;
    /// For the one in front, without its latest view.
    const DocumentContents& contentsAt(int index) const;
    /// -1 where it is not open.
    int indexOfProject(const QString& path) const;

signals:
    /// The last moment for changes to the one in front.
    void aboutToSwitch();

protected:
    QSize minimumTabSizeHint(int index) const override;

private:
    void followTab(int index);
    void bringToFront(DocumentContents contents);
    void showTitles();

    Document& document_;
    Viewport& viewport_;
    /// The place of the one in front is empty.
    std::vector<DocumentContents> behind_{1};
    int front_ = 0;
};

} // namespace lw
