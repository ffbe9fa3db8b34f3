#pragma once

#include "gpu/run/interpreter.h"

namespace lw {

/// Counts what passes execute, by running them once from PTX that tallies itself. Hardware counters would
/// need a profiler's library and an administrator's leave.
class InstructionCounter {
public:
    explicit InstructionCounter(Device& device) : device_(device) {}

    /// The passes have their tallies, and times that mean nothing. Empty on a device that takes no PTX. A
    /// pass whose PTX the driver refuses, as one older than NVRTC does, has no tallies.
    std::vector<StageTiming> run(Dispatcher& dispatcher, Interpreter& interpreter, const Plan& plan);

private:
    class CountingProgram;
    struct Twin {
        std::weak_ptr<Program> original;
        /// Null where it cannot be counted.
        std::shared_ptr<Program> counting;
    };

    Build twinOf(Build build);
    std::shared_ptr<Program> loadTwin(const Build& build);

    Device& device_;
    std::vector<Twin> twins_;
    /// For each pass of the run so far.
    std::vector<Tallies> tallies_;
};

} // namespace lw
