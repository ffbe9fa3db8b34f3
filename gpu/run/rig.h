#pragma once

#include "gpu/run/carried_state.h"
#include "gpu/run/decoded_jpegs.h"
#include "gpu/run/fourier_transforms.h"
#include "gpu/run/kept_results.h"
#include "gpu/run/pipeline.h"
#include "gpu/run/program_store.h"

namespace lw {

/// A device, and what outlasts a request on it.
struct Rig {
    explicit Rig(Device& on, JpegCodec* codec = nullptr)
        : device(on), programs(on), pool(on), pipeline(on, pool), jpegs(on, codec)
    {
    }

    Device& device;
    ProgramStore programs;
    BufferPool pool;
    Pipeline pipeline;
    KeptResults kept;
    CarriedState carried;
    DecodedJpegs jpegs;
    FourierTransforms transforms;
};

} // namespace lw
