#pragma once

#include "gpu/run/kept_results.h"
#include "gpu/run/pipeline.h"
#include "gpu/run/program_store.h"

namespace lw {

/// A device, and what outlasts a request on it.
struct Rig {
    explicit Rig(Device& on) : device(on), programs(on), pool(on), pipeline(on, pool) {}

    Device& device;
    ProgramStore programs;
    BufferPool pool;
    Pipeline pipeline;
    KeptResults kept;
};

} // namespace lw
