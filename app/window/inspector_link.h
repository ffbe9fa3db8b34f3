#pragma once

#include "app/window/scene_link.h"

namespace lw {

class InspectorPanel;

/// While the inspector is in view, has the device follow its pixel, and puts its lens on the picture.
class InspectorLink : public QObject {
    Q_OBJECT

public:
    /// Owned by the panel.
    InspectorLink(InspectorPanel& panel, Document& document, SceneLink& sceneLink, Viewport& viewport);

    void setInView(bool isInView);

private:
    KernelPtr subject() const;
    void followDocument();
    void look();

    InspectorPanel& panel_;
    Document& document_;
    SceneLink& sceneLink_;
    Viewport& viewport_;
    bool isInView_ = false;
};

} // namespace lw
