#include "gpu/session/check.h"

#include "gpu/check/portability.h"
#include "gpu/device/compiler_macros.h"
#include "gpu/kernel/call.h"
#include "gpu/library/parse.h"
#include "gpu/run/program_store.h"

namespace lw {

Outcome checkKernel(Compiler& compiler, const KernelSource& source, const DeviceInfo& device)
{
    const KernelPtr kernel =
        parseKernel(source, {macrosOf(compiler, languageOf(source.path)),
                             device.name.isEmpty() ? Target().largestGroup : device.largestGroup});
    Outcome outcome;
    if (!kernel->outline.declarations.empty()) {
        BinaryCache cache;
        const Build build =
            compileProgram(compiler, cache, kernel->frontEnd->textToCheck(*kernel), source.path);
        outcome.diagnostics = build.messages.diagnostics;
        outcome.compilerLog = build.messages.log;
        outcome.compiled = build.compilation.binary && !build.wasCached ? 1 : 0;
    }
    for (Diagnostic each : kernel->diagnostics) {
        if (kernel->needsKernelChoice && each.severity == Severity::Error)
            each.severity = Severity::Note;
        outcome.diagnostics.push_back(each);
    }
    for (const Diagnostic& warning : findPortabilityProblems(*kernel, device))
        outcome.diagnostics.push_back(warning);
    outcome.status = hasErrors(outcome.diagnostics) ? Outcome::Status::Refused : Outcome::Status::Done;
    return outcome;
}

} // namespace lw
