#pragma once

#include "gpu/display/frame.h"

class QOpenGLWidget;

namespace lw {

/// For a bug report, so its labels are always English. It names no user, host, image or kernel.
QString systemReport(const std::vector<BackendStatus>& backends, const std::optional<Frame>& lastFrame,
                     QOpenGLWidget& viewport);

} // namespace lw
