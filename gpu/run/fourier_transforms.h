#pragma once

#include "gpu/device/device_info.h"
#include "gpu/fourier/recipe.h"
#include "gpu/plan/program_text.h"

#include <list>

namespace lw {

/// The recipes that were needed last, each with the programs of its launches.
class FourierTransforms {
public:
    struct Transform {
        FourierRequest request;
        FourierRecipe recipe;
        std::vector<PlannedProgram> programs;
    };

    /// It is valid until the next call.
    const Transform& get(const DeviceInfo& device, QSize size, int planes);

private:
    std::list<Transform> kept_;
};

} // namespace lw
