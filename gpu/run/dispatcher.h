#pragma once

#include "gpu/run/launcher.h"
#include "gpu/run/progress.h"
#include "gpu/run/rig.h"

namespace lw {

/// Unwinds a request whose errors have been reported.
struct KernelRefused : std::exception {};
/// Kernels that compile apart did not compile as one.
struct FusingFailed : std::exception {};

/// What the compilers and the plans of one request had to say.
struct Messages {
    Diagnostics diagnostics;
    QString compilerLog;

    /// Each only once.
    void add(const Diagnostics& more);
};

/// Builds programs and launches their kernels, for one request.
class Dispatcher {
public:
    /// `stopsSoon` is as in Launcher.
    Dispatcher(Rig& rig, Progress& progress, bool stopsSoon);

    /// Reports its messages.
    const Build& build(const PlannedProgram& program);
    /// Placed where it asks for that and its code allows it. Throws KernelRefused or FusingFailed.
    PlacedProgram load(const PlannedProgram& program, QSize groupCount = {1, 1});
    /// A kernel of Lampwork's own, in the largest part of its group that the device takes.
    void launchOwn(const PlacedProgram& program, int kernel, Launch launch, size_t pixels);

    Rig& rig;
    Progress& progress;
    Launcher launcher;
    Messages messages;
    /// The last of an author's kernel. It is valid until several more have been built.
    const Build* lastBuild = nullptr;
    /// Gives what is launched in place of a build of an author's kernel.
    std::function<Build(const Build&)> standIn;
};

} // namespace lw
