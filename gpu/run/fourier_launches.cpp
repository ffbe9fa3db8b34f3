#include "gpu/run/fourier_launches.h"

#include "gpu/run/launch_limits.h"

namespace lw {

std::optional<PassTiming> launchTransform(Dispatcher& dispatcher, Buffer& buffer, QSize size, int planes)
{
    Rig& rig = dispatcher.rig;
    const FourierTransforms::Transform& transform = rig.transforms.get(rig.device.info(), size, planes);
    const FourierRecipe& recipe = transform.recipe;
    const std::vector<PlannedProgram>& planned = transform.programs;
    if (planned.empty())
        return std::nullopt;

    std::vector<std::shared_ptr<Buffer>> scratch(recipe.memories.size());
    std::vector<const Buffer*> memories = {&buffer};
    for (const auto& [bytes, table] : std::span(recipe.memories).subspan(1)) {
        std::shared_ptr<Buffer>& own = scratch[memories.size()];
        own = table.isEmpty() ? rig.pool.take(bytes) : nullptr;
        memories.push_back(own ? own.get() : rig.pool.holding(table));
    }
    std::vector<PlacedProgram> programs;
    for (const PlannedProgram& each : planned) {
        dispatcher.progress.stopIfCancelled();
        programs.push_back(dispatcher.load(each));
    }

    PassTiming timing{
        .pass = {.bytes = 2 * recipe.memories.front().bytes, .launches = double(planned.size())},
        .isAuthors = false};
    timing.interval = rig.device.time([&] {
        auto program = programs.begin();
        for (const auto& step : recipe.steps) {
            if (const auto* write = std::get_if<FourierRecipe::Write>(&step)) {
                rig.device.write(
                    *scratch[write->memory], 0,
                    std::as_bytes(std::span(write->bytes.constData(), size_t(write->bytes.size()))));
                continue;
            }
            const auto& recorded = std::get<FourierRecipe::Launch>(step);
            Launch launch{recorded.groups, recorded.group, {}, recorded.layers};
            for (const auto& argument : recorded.arguments) {
                const size_t* memory = std::get_if<size_t>(&argument);
                launch.arguments.push_back(memory ? KernelArgument(memories[*memory])
                                                  : std::get<QByteArray>(argument));
            }
            timing.pass.facts = program->program().facts(0);
            timing.pass.shape = shapeOf(timing.pass.facts, launch);
            checkLimits(rig.device.info(), timing.pass.facts, launch, {});
            dispatcher.launcher.launch(*program++, 0, launch, pixelCount(size) * size_t(planes));
        }
    });
    return timing;
}

} // namespace lw
