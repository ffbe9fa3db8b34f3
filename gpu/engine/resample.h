#pragma once

#include "gpu/engine/workspace.h"

namespace lw {

QSize reducedSize(QSize size, double scale);

/// The whole image at a scale below 1.
DeviceImage reduce(Workspace& workspace, const DeviceImage& image, double scale);

/// Draws the view's columns from `left` up to `right` into a frame. `image` may be reduced by `scale`.
void drawView(Workspace& workspace, const DeviceImage& image, double scale, const View& view, int left,
              int right, Buffer& frame);

} // namespace lw
