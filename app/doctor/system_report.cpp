#include "app/doctor/system_report.h"

#include "app/doctor/diagnosis.h"
#include "app/files/video/video_clip.h"
#include "app/settings/language.h"
#include "app/settings/theme.h"
#include "gpu/backends/backends.h"
#include "gpu/display/gl_support.h"

#include <QDir>
#include <QGuiApplication>
#include <QOpenGLContext>
#include <QScreen>
#include <QThread>
#include <Qsci/qsciglobal.h>

namespace lw {
namespace {

QStringList openGlLines()
{
    if (!QOpenGLContext::currentContext())
        return {"OpenGL: no context"};
    return {"OpenGL renderer: " + glText(GL_RENDERER), "OpenGL vendor: " + glText(GL_VENDOR),
            "OpenGL version: " + glText(GL_VERSION)};
}

QString ffmpegLine()
{
    const VideoSupport video = surveyVideoSupport();
    if (!video.problem.isEmpty())
        return "FFmpeg: none; " + video.problem;
    return "FFmpeg: " + video.version + (video.hasNvdec ? " with NVDEC" : "") + ", writes " +
           video.codecs.join(", ");
}

QStringList routeLines(const Route& route, const DisplayFacts& display)
{
    if (!route.device) {
        QStringList lines = linesOf(route.obstacle);
        lines.front() = Tr::tr("%1 cannot be used. %2").arg(backendName(route.backend), lines.front());
        return lines;
    }
    const DeviceInfo& device = *route.device;
    QStringList facts = {device.name, QString("%1 MiB").arg(device.memory >> 20), device.driver,
                         device.compiler};
    facts.removeAll(QString());
    QStringList lines = {Tr::tr("%1 works: --device %2").arg(backendName(route.backend), device.id),
                         facts.join(", ")};
    if (route.backend == Backend::Cuda) {
        const QString version = nvJpegVersion();
        lines << (version.isEmpty()
                      ? Tr::tr("JPEGs are decoded and encoded on the CPU, for lack of nvJPEG.")
                      : Tr::tr("Large JPEGs are decoded and encoded by nvJPEG %1.").arg(version));
    }
    if (device.hasWatchdog)
        lines << Tr::tr("Launches are kept short, since it may drive a display.");
    if (display.paths.contains(device.id))
        lines << Tr::tr("Display path: %1").arg(display.paths[device.id]);
    return lines;
}

QStringList processorLines(const Processor& processor, const DisplayFacts& display)
{
    const std::optional<PciGpu>& pci = processor.pci;
    QStringList lines = {
        {},
        !pci ? processor.name
        : pci->driver.isEmpty()
            ? Tr::tr("%1, at %2").arg(processor.name, pci->address)
            : Tr::tr("%1, at %2 with the driver %3").arg(processor.name, pci->address, pci->driver)};
    const Route* before = nullptr;
    for (const Route& route : processor.routes) {
        // Without its driver a card fails both backends alike.
        const bool isSaid = before && !route.device && before->obstacle.problem == route.obstacle.problem;
        QString indent = "  ";
        for (const QString& line :
             routeLines(isSaid ? Route{route.backend, {}, {route.obstacle.problem}} : route, display))
            lines << std::exchange(indent, "    ") + line;
        before = &route;
    }
    return lines;
}

QString verdictOn(const std::vector<BackendStatus>& backends)
{
    try {
        return Tr::tr("Unless told otherwise, Lampwork runs on %1.").arg(chooseDevice({}, backends).id);
    } catch (const Error& error) {
        return Tr::tr("No device works.") + '\n' + error.message();
    }
}

} // namespace

DisplayFacts DisplayFacts::of(const QScreen& screen)
{
    const QSize size = screen.size() * screen.devicePixelRatio();
    return {QStringList{"Qt platform: " + QGuiApplication::platformName(),
                        "Desktop: " + qEnvironmentVariable("XDG_CURRENT_DESKTOP", "unknown"),
                        QString("Screen: %1x%2 at %3%")
                            .arg(size.width())
                            .arg(size.height())
                            .arg(qRound(100 * screen.devicePixelRatio())),
                        QString("Theme: ") + (isDarkPalette(QGuiApplication::palette()) ? "dark" : "light")} +
            openGlLines()};
}

void DisplayFacts::addPathOf(const Frame& frame)
{
    paths[frame.reply.device.id] = displayPathName(frame.path) + ". " + frame.pathReason;
}

QString systemReport(const std::vector<BackendStatus>& backends, const DisplayFacts& display)
{
    QStringList lines = {
        "Lampwork: " + QCoreApplication::applicationVersion(),
        QString("System: %1, Linux %2, %3, %4 threads")
            .arg(QSysInfo::prettyProductName(), QSysInfo::kernelVersion(), QSysInfo::currentCpuArchitecture())
            .arg(QThread::idealThreadCount()),
        QString("Qt: %1, built with " QT_VERSION_STR " and QScintilla " QSCINTILLA_VERSION_STR)
            .arg(qVersion()),
        ffmpegLine(), "Language: " + wantedLanguage()};
    lines << display.lines;
    const std::vector<Processor> processors = diagnose(backends);
    if (!processors.front().isGpu)
        lines << QString() << Tr::tr("This machine has no GPU that Lampwork can see.");
    for (const Processor& each : processors)
        lines << processorLines(each, display);
    lines << QString() << verdictOn(backends);
    // A driver's complaint may name a file.
    QString report = lines.join('\n');
    return QDir::homePath() == "/" ? report : report.replace(QDir::homePath() + '/', "~/");
}

} // namespace lw
