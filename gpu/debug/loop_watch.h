#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// What a watched loop tells whenever its turns have doubled. Oclgrind's log is all that is left of a run
/// that is killed, so it does so by reading an invalid address that holds these.
struct LoopSignal {
    /// Its keyword, among the filter's tokens.
    size_t token = 0;
    int turns = 0;

    static std::optional<LoopSignal> fromAddress(quint64 address);
};

/// The program, with a watch on each loop that the filter's author wrote.
Tokens withWatchedLoops(const Tokens& program, const Kernel& kernel);

} // namespace lw
