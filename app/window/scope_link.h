#pragma once

#include "app/window/scene_link.h"

namespace lw {

class LineTool;
class ScopeChart;
class ScopePanel;

/// Keeps the scopes on the picture while they are in view, and the view range on the document.
class ScopeLink : public QObject {
    Q_OBJECT

public:
    ScopeLink(ScopePanel& panel, Document& document, Viewport& viewport);

    void setInView(bool isInView);

private:
    void followDocument();
    void watch();
    std::optional<PixelGrid> gridToPlot() const;

    ScopePanel& panel_;
    Document& document_;
    Viewport& viewport_;
    std::shared_ptr<LineTool> line_;
    const ScopeChart* watched_ = nullptr;
    bool isInView_ = false;
};

} // namespace lw
