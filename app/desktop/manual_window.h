#pragma once

#include "app/desktop/manual_index.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace lw {

class ManualView;

/// The offline help: the contents or a search's hits, beside a page.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// Brings the window forward. Without a page it stays where the reader left it.
    void open(const QString& page = {}, const QString& anchor = {});

private:
    QWidget* createToolBar();
    void listSections();
    void markPage(const QString& page);

    ManualIndex manual_;
    QLineEdit* search_;
    QTreeWidget* list_;
    ManualView* view_;
};

} // namespace lw
