#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/stack_options.h"
#include "app/export/export_folder.h"
#include "app/export/exported_project.h"

namespace lw {

bool runExport(const Options& options)
{
    const QString& folder = options.batch.output;
    if (folder.isEmpty())
        throw UsageError(Tr::tr("Name the folder to export into, with -o."));
    const LoadedStack loaded = loadStack(options);
    if (loaded.steps.empty())
        throw UsageError(Tr::tr("Name a filter to export, with -f."));
    const Stack& stack = loaded.steps;
    const ImageFormat format = options.operands.isEmpty()
                                   ? ImageFormat{blankSize(options, loaded).value_or(QSize())}
                                   : loadInput(options).image.format;
    const Backend backend = exportBackendFor(stack, options.device.backend);
    const ExportedFiles files = exportedProject(stack, format, backend, loaded.depth);
    const QStringList inTheWay = filesInTheWay(files, folder, stack, options.operands);
    if (!inTheWay.isEmpty() && !options.batch.overwrites)
        throw Error(
            Tr::tr("Nothing was written, since these files in '%1' would be replaced: %2. Choose another "
                   "folder, or add --overwrite.")
                .arg(folder, inTheWay.join(", ")));
    checkThatKernelsCompile(stack, backend);
    writeExport(files, folder);
    printLine(Tr::tr("Exported the project for %1 to '%2'. Its README.md says how to build it.")
                  .arg(backendName(backend), folder));
    if (const QString remark = remarkOnNeedsOf(files); !remark.isEmpty())
        printLine(remark);
    return true;
}

} // namespace lw
