#pragma once

#include "gpu/engine/workspace.h"

namespace lw {

/// Copies a window of the image to the device.
DeviceImage uploadWindow(Workspace& workspace, const HostImage& image, const QRect& window);

/// Copies all that the device holds of an image into `target`, with its top left corner at `corner`.
void download(Workspace& workspace, const DeviceImage& image, const HostImage& target, QPoint corner);

} // namespace lw
