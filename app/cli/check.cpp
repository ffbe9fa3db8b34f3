#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/report.h"
#include "gpu/worker/worker.h"

namespace lw {

bool runCheck(const Options& options)
{
    if (options.operands.isEmpty())
        throw UsageError(Tr::tr("Name a kernel to check."));
    Report report(options, {});
    Worker worker;
    OutcomePrinter printer;
    bool allPass = true;
    for (const QString& name : options.operands) {
        try {
            const KernelSource source = loadSource(name, options);
            DeviceChoice device = options.device;
            if (device == DeviceChoice() && languageOf(source.path) == Language::CudaCpp)
                device.backend = Backend::Cuda;
            const Outcome outcome =
                worker.run({device, {}, {{source}}}, CheckRequest(), nullptr, options.timeoutSeconds);
            printer.print(outcome, name);
            report.addBuild(outcome);
            allPass = allPass && outcome.isDone();
        } catch (const UsageError&) {
            throw;
        } catch (const Error& error) {
            complain(error.message());
            allPass = false;
        }
    }
    report.write();
    return allPass;
}

} // namespace lw
