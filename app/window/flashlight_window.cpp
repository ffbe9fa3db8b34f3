#include "app/window/flashlight_window.h"

#include "app/project/loaded_stack.h"
#include "gpu/library/library.h"

#include <QKeyEvent>

namespace lw {

FlashlightWindow::FlashlightWindow(const DeviceChoice& device) : link_(document_, *this, device)
{
    setWindowTitle(tr("Flashlight (drag, A, arrows, Esc)"));
    setNavigable(false);
    setHint(tr("Drag the light  ·  A follows the mouse  ·  Arrows nudge  ·  Esc closes"));
    resize(sizeHint());
    document_.setImage({blankImage(sizeHint())}, {});
    document_.preview({loadKernelSource("flashlight-classic")});
}

void FlashlightWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        close();
    else
        Viewport::keyPressEvent(event);
}

} // namespace lw
