#include "app/desktop/system_report.h"

#include "app/desktop/theme.h"
#include "app/language.h"

#include <QDir>
#include <QGuiApplication>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>
#include <QScreen>
#include <QThread>
#include <Qsci/qsciglobal.h>

namespace lw {
namespace {

QStringList openGlLines(QOpenGLWidget& viewport)
{
    if (!viewport.isValid())
        return {"OpenGL: no context"};
    viewport.makeCurrent();
    const auto text = [&](GLenum name) {
        return QString::fromUtf8(
            reinterpret_cast<const char*>(viewport.context()->functions()->glGetString(name)));
    };
    const QStringList lines = {"OpenGL renderer: " + text(GL_RENDERER), "OpenGL vendor: " + text(GL_VENDOR),
                               "OpenGL version: " + text(GL_VERSION)};
    viewport.doneCurrent();
    return lines;
}

QStringList backendLines(const BackendStatus& status)
{
    if (status.devices.empty())
        return {backendName(status.backend) + ": no device. " + status.problem};
    QStringList lines;
    for (const DeviceInfo& device : status.devices)
        lines << QString("%1: %2 (%3, %4 MiB), driver %5")
                     .arg(backendName(status.backend), device.name, device.isGpu ? "GPU" : "CPU",
                          QString::number(device.memory >> 20), device.driver);
    return lines;
}

} // namespace

QString systemReport(const std::vector<BackendStatus>& backends, const std::optional<Frame>& lastFrame,
                     QOpenGLWidget& viewport)
{
    const QSize screen = viewport.screen()->size() * viewport.devicePixelRatioF();
    QStringList lines = {
        "Lampwork: " + QCoreApplication::applicationVersion(),
        QString("System: %1, Linux %2, %3, %4 threads")
            .arg(QSysInfo::prettyProductName(), QSysInfo::kernelVersion(), QSysInfo::currentCpuArchitecture())
            .arg(QThread::idealThreadCount()),
        QString("Qt: %1, built with " QT_VERSION_STR " and QScintilla " QSCINTILLA_VERSION_STR)
            .arg(qVersion()),
        "Qt platform: " + QGuiApplication::platformName(),
        "Desktop: " + qEnvironmentVariable("XDG_CURRENT_DESKTOP", "unknown"),
        QString("Screen: %1x%2 at %3%")
            .arg(screen.width())
            .arg(screen.height())
            .arg(qRound(100 * viewport.devicePixelRatioF())),
        QString("Theme: ") + (isDarkPalette(viewport.palette()) ? "dark" : "light"),
        "Language: " + wantedLanguage()};
    lines << openGlLines(viewport);
    for (const BackendStatus& status : backends)
        lines << backendLines(status);
    if (lastFrame) {
        const QStringList paths = {"CUDA-GL", "CL-GL", "Copy"};
        lines << "Device in use: " + lastFrame->reply.device.id
              << "Display path: " + paths[int(lastFrame->path)] + ". " + lastFrame->pathReason;
    }
    // A driver's complaint may name a file.
    QString report = lines.join('\n') + '\n';
    return QDir::homePath() == "/" ? report : report.replace(QDir::homePath() + '/', "~/");
}

} // namespace lw
