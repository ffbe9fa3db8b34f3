#include "app/window/launch.h"

#include "app/cli/stack_options.h"
#include "app/files/sample_picture.h"
#include "app/window/flashlight_window.h"
#include "app/window/main_window.h"
#include "gpu/device/backends.h"

#include <QApplication>
#include <QFileInfo>
#include <QSurfaceFormat>

#include <clocale>

namespace lw {
namespace {

/// Qt would abort, with advice about plug-ins.
void requireDisplay()
{
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        if (!qEnvironmentVariableIsEmpty(variable))
            return;
    }
    throw Error(Tr::tr("There is no display to open a window on. 'lampwork apply' works without one."));
}

std::unique_ptr<QWidget> createFlashlight(const Options& options)
{
    auto window = std::make_unique<FlashlightWindow>(options.device);
    window->renderer().setTimeout(options.timeoutSeconds);
    return window;
}

std::unique_ptr<QWidget> createWorkbench(Options options)
{
    const QString path = options.operands.value(0);
    if (path.isEmpty() && options.filters.empty() && !options.size)
        options.filters.push_back({"flashlight"});
    const LoadedStack stack = loadStack(options);
    const std::optional<QSize> blank = blankSize(options, stack);
    const LoadedImage image =
        path.isEmpty() ? LoadedImage{blank ? blankImage(*blank) : samplePicture()} : loadImage(path);
    checkValues(stack, image.image.format.size);

    Stack steps = stepsOf(stack);
    for (Step& step : steps)
        step.source.path = QFileInfo(step.source.path).absoluteFilePath();
    auto window = std::make_unique<MainWindow>(image, path, steps, options.device);
    window->document().setPreprocessorOptions(options.includeFolders, options.defines);
    window->viewport().renderer().setTimeout(options.timeoutSeconds);
    return window;
}

} // namespace

int runWindow(const Options& options, char** argv)
{
    requireDisplay();
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setOption(QSurfaceFormat::DebugContext, qEnvironmentVariableIsSet("LAMPWORK_GL_DEBUG"));
    QSurfaceFormat::setDefaultFormat(format);
    int onlyTheProgram = 1;
    const QApplication application(onlyTheProgram, argv);
    std::setlocale(LC_NUMERIC, "C");

    // A device that was asked for by name is there, or there is no window.
    if (options.device != DeviceChoice())
        chooseDevice(options.device, Worker().run({SurveyTask()}).backends);

    const std::unique_ptr<QWidget> window =
        options.command == Command::Flashlight ? createFlashlight(options) : createWorkbench(options);
    window->show();
    return QApplication::exec();
}

} // namespace lw
