#pragma once

#include "gpu/display/frame.h"
#include "widgets/viewport/color_table.h"

#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <QOpenGLVertexArrayObject>

namespace lw {

/// Draws a frame's texture over a checkerboard. Needs its GL context current, also to be destroyed.
class FramePainter : private QOpenGLFunctions {
public:
    FramePainter();

    void setColorTable(const ColorTable& table);
    void clear(const QColor& background);
    /// In device pixels.
    void draw(const Frame& frame, const QRectF& place, QSize screen, double checkSize);

private:
    QOpenGLShaderProgram program_;
    QOpenGLVertexArrayObject vertices_;
    QOpenGLTexture colorTable_{QOpenGLTexture::Target3D};
};

} // namespace lw
