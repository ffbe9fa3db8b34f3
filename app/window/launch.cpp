#include "app/window/launch.h"

#include "app/cli/console.h"
#include "app/cli/stack_options.h"
#include "app/desktop/desktop.h"
#include "app/doctor/display_probe.h"
#include "app/files/sample_picture.h"
#include "app/window/application.h"
#include "app/window/flashlight_window.h"
#include "app/window/main_window.h"
#include "app/window/recovery.h"
#include "gpu/backends/backends.h"
#include "gpu/display/gl_support.h"
#include "widgets/plain_text.h"

#include <QFileInfo>

namespace lw {
namespace {

int runFlashlight(const Options& options)
{
    FlashlightWindow window(options.device);
    window.renderer().setTimeout(options.timeoutSeconds);
    window.show();
    return QApplication::exec();
}

/// Null if the opening of its image was cancelled.
std::unique_ptr<MainWindow> createWorkbench(Options options)
{
    const bool startsWithImage = !options.operands.isEmpty() && !isProjectOrRecipe(options.operands.front());
    if (!startsWithImage && !options.operands.isEmpty() && options.hasStack())
        throw UsageError(Tr::tr("A project has a stack of its own, and takes neither -f nor --recipe."));
    QStringList further = options.operands.mid(startsWithImage ? 1 : 0);
    if (!options.recipe.isEmpty())
        further.prepend(std::exchange(options.recipe, {}));
    // One that cannot be read is an error before there is a window, as for an image.
    for (const QString& each : std::as_const(further)) {
        if (isProjectOrRecipe(each))
            readProject(each);
    }
    const QString path = startsWithImage ? options.operands.front() : QString();
    if (path.isEmpty() && further.isEmpty() && options.steps.empty() && !options.size)
        options.steps.push_back({"flashlight"});
    const LoadedStack stack = loadStack(options);
    const std::optional<QSize> blank = blankSize(options, stack);
    const std::optional<LoadedImage> image = path.isEmpty()
                                                 ? LoadedImage{blank ? blankImage(*blank) : samplePicture()}
                                                 : loadImageBehindDialog(path);
    if (!image)
        return nullptr;

    Stack steps = stack.steps;
    for (Step& step : steps)
        step.source.path = QFileInfo(step.source.path).absoluteFilePath();
    auto window = std::make_unique<MainWindow>(*image, path, steps, options.device);
    window->document().setPreprocessorOptions(options.common.includeFolders, options.common.defines);
    window->sceneLink().setMemory(options.memory);
    window->viewport().renderer().setTimeout(options.timeoutSeconds);
    for (const QString& each : std::as_const(further))
        window->projects().open(each);
    if (options.depth)
        window->document().setDepth(options.depth);
    return window;
}

int runWorkbench(const Options& options)
{
    const std::unique_ptr<MainWindow> window = createWorkbench(options);
    if (!window)
        return 0;
    Desktop::attach(*window, options);
    Recovery recovery(*window);
    window->show();
    QTimer::singleShot(0, &recovery, [&recovery] { recovery.offer(); });
    const int status = QApplication::exec();
    // A lost display also ends the loop, and nobody was asked about their text.
    if (status == 0 && !window->isVisible())
        recovery.finish();
    return status;
}

/// Also in a window, since whoever starts from a menu has no terminal.
int explainMissingOpenGl(const QString& problem)
{
    complain(problem);
    showError(nullptr, problem);
    return 1;
}

} // namespace

int runWindow(const Options& options, char** argv)
{
    const std::unique_ptr<Application> application = Application::start(argv);
    if (options.command == Command::Doctor) {
        answerDisplayProbe();
        return 0;
    }
    if (const QString problem = problemWithOpenGl(); !problem.isEmpty())
        return explainMissingOpenGl(problem);
    // A device that was asked for by name is there, or there is no window.
    if (options.device != DeviceChoice())
        chooseDevice(options.device, Worker().run({}, SurveyRequest()).backends);

    return options.command == Command::Flashlight ? runFlashlight(options) : runWorkbench(options);
}

} // namespace lw
