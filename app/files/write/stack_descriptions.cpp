#include "app/files/write/stack_descriptions.h"

namespace lw {

StackChange::StackChange(StackAxes source, const ClipPlan& plan, const EncoderJob& first)
    : before(std::move(source)), after(plan.info.axes), firstPage(plan.firstSourceFrame),
      movesPixels(first.metadata.movement.mapping != PixelMapping() ||
                  !first.metadata.movement.distortedBy.isEmpty()),
      changesDepth(first.metadata.stack.depth != first.rows.packed().depth)
{
    const int count = plan.info.frameCount();
    std::erase_if(after, [](const ClipInfo::Axis& axis) { return axis.length <= 1 || axis.name == 'I'; });
    const bool arePlain = count > 1 && pageCountOf(after) != count;
    if (arePlain) {
        // A part of a run of slices or of moments is still such a run.
        const bool isOfOneRun = before.size() == 1 && before.front().name != 'C';
        after = {{isOfOneRun ? before.front().name : 'I', count}};
    }
    followsPages = keepsPages() || (arePlain && firstPage + count <= pageCountOf(before));
}

} // namespace lw
