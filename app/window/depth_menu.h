#pragma once

#include "app/window/document.h"

#include <QMenu>

namespace lw {

/// Shows and sets the depth of a document's result.
class DepthMenu : public QMenu {
    Q_OBJECT

public:
    DepthMenu(Document& document, QWidget* parent);
};

} // namespace lw
