#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/stack_options.h"
#include "app/desktop/application.h"
#include "app/desktop/launch.h"
#include "app/doctor/display_probe.h"
#include "app/project/project_file.h"
#include "app/settings/language.h"
#include "gpu/backends/backends.h"
#include "gpu/base/translation.h"
#include "gpu/display/gl_support.h"
#include "gpu/worker/worker.h"
#include "widgets/plain_text.h"

namespace lw {
namespace {

/// Qt would abort, and advise reinstalling.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext&, const QString& message)
{
    if (type != QtFatalMsg) {
        printErrorLine(message);
        return;
    }
    installTranslations(wantedLanguage());
    complain(Tr::tr("There is no display to open a window on. 'lampwork apply' works without one."));
    std::_Exit(1);
}

WorkbenchStart workbenchStartOf(Options options)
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
    const bool demonstrates = path.isEmpty() && further.isEmpty() && options.steps.empty() && !options.size;
    if (demonstrates)
        options.steps.push_back({"flashlight"});
    const LoadedStack stack = loadStack(options);
    const LoadedImage piped = path == "-" ? loadInput(options) : LoadedImage();
    for (const QString& warning : piped.warnings)
        complain("warning: " + warning);
    return {.imagePath = path == "-" ? QString() : path,
            .raw = rawFormatOf(options),
            .pipedImage = piped,
            .blankSize = blankSize(options, stack),
            .stack = stack.steps,
            .isDemonstration = demonstrates,
            .depth = options.depth,
            .includeFolders = options.common.includeFolders,
            .defines = options.common.defines,
            .furtherFiles = further};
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
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    const std::unique_ptr<Application> application = Application::start(argv);
    qInstallMessageHandler(usual);
    if (options.command == Command::Doctor) {
        answerDisplayProbe();
        return 0;
    }
    if (const QString problem = problemWithOpenGl(); !problem.isEmpty())
        return explainMissingOpenGl(problem);
    // A device that was asked for by name is there, or there is no window.
    if (options.device != DeviceChoice())
        chooseDevice(options.device, Worker().run({}, SurveyRequest()).backends);

    const ComputeOptions computing{options.device, options.memory, options.timeoutSeconds};
    return options.command == Command::Flashlight ? runFlashlight(computing)
                                                  : runWorkbench(workbenchStartOf(options), computing);
}

} // namespace lw
