#include "gpu/kernel/pixel/fourier_lowering.h"

namespace lw {

void lowerTransform(const Pass& pass, const PlannedImage& made, PlanBuilder& plan)
{
    plan.transform({made.slot, made.size, 2, pass.image + ": VkFFT"});
    PlannedImage joined = made;
    joined.slot = -1;
    joined = plan.newImage(joined, pass.image + " joined");
    plan.launchOver(ownProgram("join_planes.cl", {"lw_join_planes"}), 0, made.size,
                    {BufferOperand{made.slot}, BufferOperand{joined.slot}, ints(made.size),
                     oneInt(pass.fourier == Fourier::Inverse)},
                    pass.image + ": join", 2 * made.storedBytes());
    plan.replace(made.slot, joined.slot);
}

} // namespace lw
