#include "gpu/kernel/pixel/block_convolution.h"

namespace lw {
namespace {

/// Two planes of complex floats.
constexpr int bytesPerCell = 16;
/// As in block_convolution.cl.
constexpr int rowsPerSurveyor = 8;

/// Most of a block should come out right, and yet a tile should not need a much wider margin than its matrix.
Formula blockSideFor(const Formula& taps)
{
    const Formula least = Formula::of("max", {(taps - 1) * either(taps > 257, 2, 3), 64});
    return Formula::of("exp2", {Formula::of("ceil", {Formula::of("log2", {least})})});
}

} // namespace

BlockConvolution::BlockConvolution(const Pass& pass, const Call& call)
    : pass_(pass), call_(call), matrix_(*call.images.constFind(pass.matrix)), taps_(matrix_.size),
      flips_(pass.flips ? Formula::of("!=", {call.variables.formula(*pass.flips), 0}) : 0),
      side_(Extent(blockSideFor(taps_.width), blockSideFor(taps_.height)).called("blockSide")),
      step_(Extent(side_.width - taps_.width + 1, side_.height - taps_.height + 1).called("blockStep"))
{
}

void BlockConvolution::lower(const PlannedImage& made, std::optional<QRect> area, bool transforms,
                             PlanBuilder& plan) const
{
    PlannedImage result = made;
    result.slot = -1;
    result = plan.newImage(result, pass_.image + " convolved");
    if (area) {
        const QSize size = made.size.value();
        const QSize lost = loss();
        area->adjust(area->left() > 0 ? lost.width() : 0, area->top() > 0 ? lost.height() : 0,
                     area->right() + 1 < size.width() ? -lost.width() : 0,
                     area->bottom() + 1 < size.height() ? -lost.height() : 0);
    }
    if (!transforms)
        launch(Sum, made.size, {ImageOperand{made.slot}, BufferOperand{result.slot}}, plan);
    else if (!area || !area->isEmpty())
        lowerBlocks(made, result, area ? Region(*area) : Region(made.size), plan);
    plan.replace(made.slot, result.slot);
}

void BlockConvolution::lowerBlocks(const PlannedImage& made, const PlannedImage& result, const Region& wanted,
                                   PlanBuilder& plan) const
{
    const Extent first(dividedDown(wanted.left, step_.width), dividedDown(wanted.top, step_.height));
    const Extent end = blocksIn(Extent(wanted.left, wanted.top) + wanted.size, step_);
    const Extent blocks = Extent(end.width - first.width, end.height - first.height).called("blocks");
    // Enough to fill a GPU, and never much more than the picture itself takes.
    constexpr int mostCells = 8'000'000;
    const Formula fitting = dividedDown(Formula::of("min", {wanted.size.area(), mostCells}), side_.area());
    const Formula batch = Formula::of("clamp", {fitting, 1, blocks.area()}).called("batch");

    const Slot weights = plan.newBuffer("weights", side_.area() * bytesPerCell);
    const Slot cells = plan.newBuffer("cells", batch * side_.area() * bytesPerCell);
    const Slot largest = plan.newBuffer("largest", batch * 2 * sizeof(quint32));
    const QString transforms = pass_.image + ": VkFFT";
    launch(LayMatrix, side_, {BufferOperand{weights}}, plan);
    plan.transform({weights, side_, 2, transforms});

    plan.repeat(dividedUp(blocks.area(), batch), -1, [&] {
        const Formula done = Formula::variable(turnVariable, 0) * batch;
        const Formula count = Formula::of("min", {batch, blocks.area() - done});
        const std::vector<Operand> all = {ImageOperand{made.slot},
                                          ints({first.width, first.height, blocks.width, done}),
                                          BufferOperand{largest}, BufferOperand{cells}};
        const Extent stacked(side_.width, side_.height * count);
        plan.add(op::Fill{largest});
        launch(Survey, {stacked.width, stacked.height / rowsPerSurveyor}, all, plan);
        launch(Gather, stacked, all, plan);
        plan.transform({cells, side_, 2 * count, transforms});
        launch(Multiply, {side_.width, 2 * stacked.height}, {BufferOperand{cells}, BufferOperand{weights}},
               plan);
        plan.transform({cells, side_, 2 * count, transforms});
        std::vector<Operand> more = all;
        more.insert(more.end(), {BufferOperand{weights}, BufferOperand{result.slot}, ints(wanted)});
        launch(Scatter, stacked, more, plan);
    });
    for (const Slot slot : {weights, cells, largest})
        plan.release(slot);
}

void BlockConvolution::widenRim(const PlannedImage& made, Slot rims, int index, PlanBuilder& plan) const
{
    launch(WidenRim, QSize(1, 1),
           {ints(made.size), ints(made.window()), ints(Extent(loss())), BufferOperand{rims}, oneInt(index)},
           plan);
}

void BlockConvolution::launch(Entry entry, const Extent& items, std::vector<Operand> operands,
                              PlanBuilder& plan) const
{
    const QStringList kernels = {"lw_lay_matrix", "lw_survey", "lw_gather",   "lw_multiply",
                                 "lw_scatter",    "lw_sum",    "lw_widen_rim"};
    const PlannedProgram program =
        ownProgram("block_convolution.cl", kernels, {matrix_.storage}, {},
                   {"LW_EDGE=" + QString::number(int(call_.kernel->edge)),
                    "LW_MATRIX_STORAGE=" + QString::number(matrix_.storage.code())});
    operands.insert(operands.begin(),
                    {BufferOperand{matrix_.slot}, ints(taps_), oneInt(flips_), ints(side_)});
    plan.launchOver(program, entry, items, std::move(operands), pass_.image + ": blocks");
}

QSize overhangOfBlocks(const Call& call)
{
    QSize overhang(0, 0);
    for (const Pass& pass : call.kernel->passes) {
        if (pass.convolves() && (!pass.when || call.variables.evaluate(*pass.when) != 0))
            overhang += BlockConvolution(pass, call).overhang();
    }
    return overhang;
}

} // namespace lw
