#pragma once

#include "app/window/scene_link.h"
#include "widgets/viewport/viewport.h"

namespace lw {

/// The viewport alone, with the classic flashlight.
class FlashlightWindow : public Viewport {
    Q_OBJECT

public:
    explicit FlashlightWindow(const DeviceChoice& device);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Document document_;
    SceneLink link_;
};

} // namespace lw
