#include "gpu/engine/check.h"

#include "gpu/check/portability.h"
#include "gpu/device/compiler_macros.h"
#include "gpu/engine/native_program.h"
#include "gpu/engine/pixel_program.h"
#include "gpu/engine/program_store.h"
#include "gpu/kernel/pixel/pixel_filter.h"
#include "gpu/library/parse.h"

namespace lw {

ProgramSource programToCheck(const Kernel& kernel)
{
    if (!isPixelFilter(kernel))
        return nativeProgram(kernel, {});
    ProgramStage stage{&kernel, {.inLinearLight = kernel.inLinearLight}};
    for (size_t index = 0; kernel.isRunnable() && index < kernel.passes.size(); ++index)
        stage.variant.passes.push_back(&kernel.passes[index]);
    return pixelProgram({&stage, 1});
}

Outcome checkKernel(Compiler& compiler, const KernelSource& source, const DeviceInfo& device)
{
    const KernelPtr kernel =
        parseKernel(source, {macrosOf(compiler, languageOf(source.path)),
                             device.name.isEmpty() ? Target().largestGroup : device.largestGroup});
    Outcome reply;
    if (!kernel->outline.declarations.empty()) {
        BinaryCache cache;
        const Build build = compileProgram(compiler, cache, programToCheck(*kernel), kernel.get());
        reply.diagnostics = build.messages.diagnostics;
        reply.compilerLog = build.messages.log;
        reply.compiled = build.compilation.binary && !build.wasCached ? 1 : 0;
    }
    for (Diagnostic each : kernel->diagnostics) {
        if (kernel->needsKernelChoice && each.severity == Severity::Error)
            each.severity = Severity::Note;
        reply.diagnostics.push_back(each);
    }
    for (const Diagnostic& warning : findPortabilityProblems(*kernel, device))
        reply.diagnostics.push_back(warning);
    reply.status = hasErrors(reply.diagnostics) ? Outcome::Status::Refused : Outcome::Status::Done;
    return reply;
}

} // namespace lw
