#include "gpu/display/gl_errors.h"

#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>

namespace lw {
namespace {

void GLAPIENTRY warnOfGlError(GLenum, GLenum type, GLuint, GLenum, GLsizei, const GLchar* message,
                              const void*)
{
    if (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR)
        qWarning("GL error: %s", message);
}

} // namespace

void reportGlErrors()
{
    QOpenGLContext* context = QOpenGLContext::currentContext();
    if (!context->format().testOption(QSurfaceFormat::DebugContext) || !context->hasExtension("GL_KHR_debug"))
        return;
    QOpenGLExtraFunctions* gl = context->extraFunctions();
    gl->glEnable(GL_DEBUG_OUTPUT);
    gl->glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    gl->glDebugMessageCallback(warnOfGlError, nullptr);
}

} // namespace lw
