#include "gpu/run/dispatcher.h"

#include "gpu/plan/placing.h"
#include "gpu/plan/windows.h"

namespace lw {
namespace {

PlannedProgram placedVersionOf(PlannedProgram program)
{
    program.key += " placed";
    program.text = [plain = program.text] {
        const ProgramText text = plain();
        const ProgramSource placed = withPlace(text.joined());
        return ProgramText{.language = text.language,
                           .code = {.tokens = placed.tokens, .files = text.code.files},
                           .kernels = placed.kernels,
                           .allowsQuickCompile = text.allowsQuickCompile};
    };
    return program;
}

} // namespace

void Messages::add(const Diagnostics& more)
{
    for (const Diagnostic& each : more) {
        if (std::ranges::find(diagnostics, each) == diagnostics.end())
            diagnostics.push_back(each);
    }
}

Dispatcher::Dispatcher(Rig& on, Progress& by, bool stopsSoon)
    : rig(on), progress(by), launcher(on.device, stopsSoon, [&by](double done) {
          by.stopIfCancelled();
          by.report(done);
      })
{
}

const Build& Dispatcher::build(const PlannedProgram& program)
{
    const Build& built = rig.programs.get(program);
    messages.add(built.messages.diagnostics);
    if (!messages.compilerLog.contains(built.messages.log))
        messages.compilerLog += built.messages.log + '\n';
    if (!program.at.file.startsWith(":/") || !lastBuild)
        lastBuild = &built;
    return built;
}

PlacedProgram Dispatcher::load(const PlannedProgram& program, QSize groupCount)
{
    using Placing = PlannedProgram::Placing;
    const bool wantsPlace = program.placing == Placing::Always ||
                            (program.placing == Placing::WhereItMustBeCut && launcher.mustCut(groupCount));
    const bool isStoodInFor = standIn && !program.at.file.isEmpty();
    if (wantsPlace && program.canBePlaced) {
        const PlannedProgram placed = placedVersionOf(program);
        const Build& built = rig.programs.get(placed);
        if (built.program && isStoodInFor)
            return PlacedProgram(standIn(build(placed)));
        if (built.program)
            return PlacedProgram(program.at.file.isEmpty() ? built : build(placed));
        if (program.at.file.isEmpty()) {
            throw Error(Tr::tr("Lampwork's own kernels do not compile on %1: %2")
                            .arg(rig.device.info().name, built.messages.diagnostics.front().toString()));
        }
    }
    if (program.isFused && !rig.programs.get(program).program)
        throw FusingFailed();
    // Errors are told of the code as its author wrote it.
    const Build& built = build(program);
    if (!built.program)
        throw KernelRefused();
    if (wantsPlace && rig.device.info().hasWatchdog) {
        messages.add(
            {{Severity::Warning, program.at,
              Tr::tr("This kernel cannot be launched in parts, so a long run may freeze the display.")}});
    }
    return PlacedProgram(isStoodInFor ? *standIn(built).program : *built.program);
}

void Dispatcher::launchOwn(const PlacedProgram& program, int kernel, Launch launch, size_t pixels)
{
    const QSize wanted = std::exchange(
        launch.groupSize, groupWithin(launch.groupSize, program.program().facts(kernel).largestGroup));
    launch.groupCount.rwidth() *= wanted.width() / launch.groupSize.width();
    launch.groupCount.rheight() *= wanted.height() / launch.groupSize.height();
    launcher.launch(program, kernel, launch, pixels);
}

} // namespace lw
