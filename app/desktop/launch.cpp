#include "app/desktop/launch.h"

#include "app/files/sample_picture.h"
#include "app/project/loaded_stack.h"
#include "app/window/flashlight_window.h"
#include "app/window/main_window.h"
#include "app/window/recovery.h"

#include <QApplication>
#include <QFileInfo>

namespace lw {
namespace {

/// Nothing if its opening was cancelled.
std::optional<LoadedImage> firstImage(const WorkbenchStart& start)
{
    if (!start.pipedImage.image.isNull())
        return LoadedImage{start.pipedImage.image, start.pipedImage.metadata};
    if (!start.imagePath.isEmpty())
        return loadImageBehindDialog(start.imagePath, nullptr, start.raw);
    return LoadedImage{start.blankSize ? blankImage(*start.blankSize) : samplePicture()};
}

/// Null if the opening of its image was cancelled.
std::unique_ptr<MainWindow> createWorkbench(const WorkbenchStart& start, const ComputeOptions& options)
{
    const std::optional<LoadedImage> image = firstImage(start);
    if (!image)
        return nullptr;
    Stack steps = start.stack;
    for (Step& step : steps)
        step.source.path = QFileInfo(step.source.path).absoluteFilePath();
    auto window = std::make_unique<MainWindow>(*image, start.imagePath, steps, options.device);
    window->document().setPreprocessorOptions(start.includeFolders, start.defines);
    if (start.isDemonstration)
        window->document().markAsDemonstration();
    window->sceneLink().setMemory(options.memory);
    window->viewport().renderer().setTimeout(options.timeoutSeconds);
    for (const QString& path : start.furtherFiles) {
        if (start.raw.isUsed() && path != "-" && !isProjectOrRecipe(path))
            window->images().open(QFileInfo(path).absoluteFilePath(), start.raw);
        else
            window->projects().open(path);
    }
    // A filter on the command line is meant for all its images.
    window->images().sharePreview();
    if (start.depth)
        window->document().setDepth(start.depth);
    return window;
}

} // namespace

int runWorkbench(const WorkbenchStart& start, const ComputeOptions& options)
{
    const std::unique_ptr<MainWindow> window = createWorkbench(start, options);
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

int runFlashlight(const ComputeOptions& options)
{
    FlashlightWindow window(options.device);
    window.renderer().setTimeout(options.timeoutSeconds);
    window.show();
    return QApplication::exec();
}

} // namespace lw
