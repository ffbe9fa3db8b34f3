#include "gpu/run/fourier_transforms.h"

#include <QCryptographicHash>

namespace lw {
namespace {

PlannedProgram programOf(const FourierRecipe::Launch& launch)
{
    return {.key = QCryptographicHash::hash(launch.source, QCryptographicHash::Sha1).toHex(),
            .text =
                [source = launch.source, kernel = launch.kernel] {
                    return ProgramText{.prelude = preprocess(source, ":/VkFFT.cl", {}), .kernels = {kernel}};
                },
            .placing = PlannedProgram::Placing::Always};
}

} // namespace

const FourierTransforms::Transform& FourierTransforms::get(const DeviceInfo& device, QSize size, int planes)
{
    // Larger groups would save no launch at the sizes of photos, and these give nearly all devices the same
    // kernels.
    FourierRequest request{size, planes};
    request.largestGroup = std::min(request.largestGroup, device.largestGroup);
    request.localBytes = std::min<quint64>(request.localBytes, device.localMemory);
    if (const auto found = std::ranges::find(kept_, request, &Transform::request); found != kept_.end()) {
        kept_.splice(kept_.begin(), kept_, found);
        return *found;
    }

    Transform transform{request, fourierRecipe(request)};
    for (const auto& step : transform.recipe.steps) {
        if (const auto* launch = std::get_if<FourierRecipe::Launch>(&step))
            transform.programs.push_back(programOf(*launch));
    }
    constexpr size_t mostKept = 16;
    if (kept_.size() == mostKept)
        kept_.pop_back();
    return kept_.emplace_front(std::move(transform));
}

} // namespace lw
