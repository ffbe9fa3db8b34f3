#pragma once

#include "gpu/graph/graph.h"
#include "gpu/run/dispatcher.h"
#include "gpu/run/launch_limits.h"

#include <list>

namespace lw {

/// The kernels that were used last, as read for one device.
class KernelShelf {
public:
    explicit KernelShelf(Device& device) : device_(device) {}

    /// Gives each node its kernel. With `areTuned`, a source without a tuning gets the one that was
    /// remembered when it was first met. Throws KernelRefused for one with errors, and reports those.
    void supply(Graph& graph, bool areTuned, Dispatcher& dispatcher);

    /// A kernel's own limit is known only once it is compiled. This reads it again for a smaller group, and
    /// is false where that would not help.
    bool shrinkGroup(const Graph& graph, const GroupTooLarge& tooLarge);

    /// Between requests.
    void trim();

private:
    struct Parsed {
        KernelPtr asked;
        KernelPtr tuned;
        bool isPreset = false;
    };

    Parsed& find(const KernelSource& source);
    Parsed parse(const KernelSource& source, int largestGroup) const;

    Device& device_;
    std::list<Parsed> kernels_;
};

/// What a compiler can check of a kernel, even of one that cannot run.
PlannedProgram programToCheck(const KernelPtr& kernel);

} // namespace lw
