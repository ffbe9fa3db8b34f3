#include "widgets/viewport/frame_painter.h"

#include <QColor>

namespace lw {

FramePainter::FramePainter()
{
    initializeOpenGLFunctions();
    program_.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/resources/shaders/frame.vert");
    program_.addShaderFromSourceFile(QOpenGLShader::Fragment, ":/resources/shaders/frame.frag");
    program_.link();
    vertices_.create();
}

void FramePainter::setColorTable(const ColorTable& table)
{
    colorTable_.destroy();
    if (table.colors.empty())
        return;
    colorTable_.setFormat(QOpenGLTexture::RGB32F);
    colorTable_.setSize(ColorTable::side, ColorTable::side, ColorTable::side);
    colorTable_.allocateStorage(QOpenGLTexture::RGB, QOpenGLTexture::Float32);
    colorTable_.setData(QOpenGLTexture::RGB, QOpenGLTexture::Float32, table.colors.data());
    colorTable_.setMinMagFilters(QOpenGLTexture::Linear, QOpenGLTexture::Linear);
    colorTable_.setWrapMode(QOpenGLTexture::ClampToEdge);
}

void FramePainter::clear(const QColor& background)
{
    glClearColor(background.redF(), background.greenF(), background.blueF(), 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void FramePainter::draw(const Frame& frame, const QRectF& place, QSize screen, double checkSize)
{
    const auto clipX = [&](double x) { return float(2 * x / screen.width() - 1); };
    const auto clipY = [&](double y) { return float(1 - 2 * y / screen.height()); };
    const QOpenGLVertexArrayObject::Binder bound(&vertices_);
    glDisable(GL_BLEND);
    if (colorTable_.isCreated())
        colorTable_.bind(1);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, frame.texture);
    program_.bind();
    program_.setUniformValue("bounds", clipX(place.left()), clipY(place.top()), clipX(place.right()),
                             clipY(place.bottom()));
    program_.setUniformValue("frameSize", frame.view.frameSize);
    program_.setUniformValue("checkSize", float(checkSize));
    program_.setUniformValue("colorTable", 1);
    program_.setUniformValue("hasColorTable", colorTable_.isCreated() && frame.range.keepsColors());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    program_.release();
    glBindTexture(GL_TEXTURE_2D, 0);
}

} // namespace lw
