#include "gpu/kernel/pixel/pixel_front_end.h"

#include "gpu/kernel/pixel/block_convolution.h"
#include "gpu/kernel/pixel/pixel_lowering.h"
#include "gpu/kernel/pixel/pixel_program.h"
#include "gpu/kernel/pixel/pixel_traits.h"
#include "gpu/kernel/shared_buffers.h"

namespace lw {
namespace {

QString tileObstacleIn(const Call& call)
{
    const Kernel& kernel = *call.kernel;
    if (!call.reach() && std::ranges::all_of(kernel.passes, [](const Pass& each) {
            return each.levels.empty() && each.fourier == Fourier::None;
        }))
        return Tr::tr(
            "To run it in tiles, say how far from p it reads: add '// @reach N', or give --reach N.");
    if (kernel.traits.asksForItsPlace)
        return Tr::tr(
            "To run it in tiles, use p in place of get_global_id, get_group_id and the launch's size.");
    if (!kernel.result.empty() && kernel.from.empty())
        return Tr::tr("To run it in tiles, say where the result's pixels come from: add '// @from X, Y'.");
    if (!kernel.result.empty() && (kernel.edge == Edge::Mirror || kernel.edge == Edge::Wrap))
        return Tr::tr("A result of another size runs in tiles only with '@edge repeat' or '@edge zero'.");
    return {};
}

QString tileObstacleIn(const Call& call, const Pass& pass)
{
    const auto readsPicture = [&](const Argument& each) {
        return each.type().kind == Type::Kind::Image &&
               (each.role != Role::FurtherImage || call.variables.table(each.name()).isNull());
    };
    const QSize input = call.input.size.value();
    const QSize result = call.result.size.value();
    const QSize made = pass.makes.empty() ? input : call.variables.size(pass.makes).value();
    if (scatters(pass))
        return Tr::tr(
            "A pass that may write anywhere cannot run in tiles. Return its pixel, or give it @pixels.");
    if (pass.repeat)
        return Tr::tr("A pass that repeats cannot run in tiles.");
    if (!pass.levels.empty())
        return Tr::tr("A pass with levels cannot run in tiles.");
    if (pass.convolves() && call.kernel->edge == Edge::Wrap)
        return Tr::tr("A pass with @convolve cannot run in tiles with '@edge wrap'.");
    if (pass.makesPixels && pass.fillsBuffer())
        return Tr::tr("To run it in tiles, fill buffers in a pass that makes no pixels, and mark them const "
                      "in '%1'.")
            .arg(pass.function.name);
    if (!pass.items.empty() && std::ranges::any_of(pass.arguments, readsPicture))
        return Tr::tr("A pass over @items that reads a picture cannot run in tiles.");
    if (!pass.makesPixels && pass.items.empty() && (!call.kernel->result.empty() || made != input))
        return Tr::tr("A filter that changes the size and fills a buffer from pixels cannot run in tiles.");
    if (!pass.cell && ((made.width() != input.width() && made.width() != result.width()) ||
                       (made.height() != input.height() && made.height() != result.height())))
        return Tr::tr(
                   "To run it in tiles, give each side of '%1' the length of the input's or of the result's.")
            .arg(pass.function.name);
    return {};
}

class PixelFrontEnd final : public FrontEnd {
public:
    ProgramText textToCheck(const Kernel& kernel) const override
    {
        PixelVariant variant{.kernel = KernelPtr(KernelPtr(), &kernel)};
        if (kernel.inLinearLight)
            variant.linearLight.emplace();
        for (size_t index = 0; kernel.isRunnable() && index < kernel.passes.size(); ++index) {
            const Pass& pass = kernel.passes[index];
            const bool isFinal = index + 1 == kernel.passes.size();
            const Storage stores{isFinal ? Depth::UInt8 : pass.store.value_or(Depth::UInt8)};
            variant.entries.push_back({&pass, "lw_run_" + pass.function.name, stores, isFinal});
            variant.images[pass.image] = stores;
        }
        return pixelProgram({&variant, 1}, kernel.isRunnable() && isPointFilter(kernel));
    }

    TileNeeds tileNeeds(const Call& call) const override
    {
        const Kernel& kernel = *call.kernel;
        if (const QString obstacle = tileObstacleIn(call); !obstacle.isEmpty())
            throw SourceError(kernel.passes.back().function.at, obstacle);
        TileNeeds needs{.footprint = {.wraps = kernel.edge == Edge::Wrap}};
        // A transform anywhere is the obstacle to name, whatever comes before it.
        for (const Pass& pass : kernel.passes) {
            if (pass.fourier != Fourier::None && (!pass.when || call.variables.evaluate(*pass.when) != 0))
                throw SourceError(
                    pass.function.at,
                    Tr::tr("A pass with @fourier needs the whole image, so it cannot run in tiles."));
        }
        QSize overhang = overhangOfBlocks(call);
        for (const Pass& pass : kernel.passes) {
            if (pass.when && call.variables.evaluate(*pass.when) == 0)
                continue;
            if (const QString obstacle = tileObstacleIn(call, pass); !obstacle.isEmpty())
                throw SourceError(pass.function.at, obstacle);
            const QSize coverage = coverageOf(pass, call.variables).value();
            if (!pass.makesPixels) {
                needs.fillings.push_back({size_t(&pass - kernel.passes.data()),
                                          pass.items.empty() ? std::optional(coverage) : std::nullopt});
            }
            for (const Argument& argument : pass.arguments) {
                if (argument.role == Role::Buffer)
                    needs.buffers[argument.name()] = quint64(bytesOfBuffer(argument, call.variables).whole());
            }
            // A guard cannot tell which pixels of a block a read is for.
            const int cell = pass.cell ? int(call.variables.evaluate(*pass.cell)) : 1;
            if (!call.hasProvenReach && pass.items.empty())
                overhang +=
                    (sharesWithinGroup(pass, kernel) ? coverage : pass.pixelsPerItem) * cell - QSize(1, 1);
            // A coarse grid reaches a few cells further. To a guard, its search for faint pixels does too.
            if (pass.cell)
                overhang +=
                    QSize(1, 1) * (2 * cell + (call.hasProvenReach ? 0 : int(call.reach().value_or(0))));
        }
        const QSize size = call.input.size.value();
        const int margin = marginFor(call.reach().value_or(0), size);
        needs.footprint.margin = (QSize(margin, margin) + overhang + call.extraMargin).boundedTo(size);
        if (!kernel.from.empty())
            needs.footprint.from = call.variables.mapping();
        return needs;
    }

    void lower(std::span<const Call> calls, PlanBuilder& plan) const override
    {
        lowerPixelFilters(calls, plan);
    }

    QRect pixelsOf(const Kernel&, const Pass& pass, const LaunchedItem& item) const override
    {
        if (!pass.items.empty())
            return {};
        if (!pass.block.empty())
            return {QPoint(item.group[0] * item.block.width(), item.group[1] * item.block.height()),
                    item.block};
        const QSize size = pass.pixelsPerItem;
        return {QPoint((item.group[0] * item.groupSize.width() + item.local[0]) * size.width(),
                       (item.group[1] * item.groupSize.height() + item.local[1]) * size.height()),
                size};
    }
};

} // namespace

const FrontEnd& pixelFrontEnd()
{
    static const PixelFrontEnd frontEnd;
    return frontEnd;
}

} // namespace lw
