#pragma once

#include "gpu/session/requests.h"

#include <tuple>

namespace lw {

/// What a worker is sent.
struct Order {
    Job job;
    Request request;

    static auto members(auto& self) { return std::tie(self.job, self.request); }
};

/// What a worker says while it has no answer yet.
struct ProgressNote {
    /// From 0 to 1.
    double part = 0;
    /// The paths of the kernels that it is running or compiling.
    QStringList paths;
    bool isCompiling = false;

    static auto members(auto& self) { return std::tie(self.part, self.paths, self.isCompiling); }
};

} // namespace lw
