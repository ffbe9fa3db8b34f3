#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/stack_options.h"
#include "gpu/base/noise_image.h"
#include "gpu/debug/checked_run.h"

namespace lw {

bool runDebug(const Options& options)
{
    const LoadedStack stack = loadStack(options);
    if (stack.steps.empty())
        throw UsageError(Tr::tr("Name a filter to check, with -f."));
    const HostImage image = options.operands.isEmpty() ? noiseImage(options.size.value_or(QSize(640, 480)))
                                                       : loadInput(options).image;
    const Interruption never;
    const CheckedRun run =
        makeCheckedRun({.device = options.device, .image = image, .stack = stack.steps, .depth = stack.depth},
                       never, options.timeoutSeconds > 0 ? options.timeoutSeconds : usualCheckSeconds);
    for (const Diagnostic& each : run.diagnostics) {
        if (each.severity == Severity::Note)
            printLine(each.at.file.isEmpty() ? each.message : each.toString());
        else
            printErrorLine(each.toString());
    }
    return run.isClean();
}

} // namespace lw
