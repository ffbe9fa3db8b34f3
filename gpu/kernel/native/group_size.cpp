#include "gpu/kernel/native/group_size.h"

#include "gpu/kernel/native/host_settings.h"

#include <bit>
#include <cmath>

namespace lw {
namespace {

class GroupSizer {
public:
    GroupSizer(const Binding& binding, KernelProbe& probe, const ProbeScene& scene, int mostItems)
        : binding_(binding), probe_(probe), scene_(scene), isFlat_(scene.items.height() == 1),
          mostItems_(mostItems)
    {
    }

    QSize find(QSize covered)
    {
        if (const std::optional<QSize> host = hostGroupOf(binding_);
            host && (!isFlat_ || host->height() == 1))
            return *host;
        refuseGroupThatFollowsArgument(binding_);
        return firstThatFits(candidatesAlong(0, covered.width()), candidatesAlong(1, covered.height()));
    }

private:
    /// The sizes that a group might have along that dimension, the likeliest first.
    QList<int> candidatesAlong(int dimension, int fixed)
    {
        if ((dimension == 1 && isFlat_) || (fixed == 0 && sharesNothingAlong(dimension)))
            return {1};
        QList<int> bounds = probe_.localBounds();
        std::ranges::sort(bounds, std::greater());
        QList<int> sides;
        if (fixed > 0 && !bounds.isEmpty() && hasIdleMargin(dimension, fixed)) {
            for (const int bound : std::as_const(bounds)) {
                const int root = int(std::lround(std::sqrt(bound)));
                const int side = !isFlat_ && bound > 64 && root * root == bound ? root : bound;
                if (side > fixed && side < fixed + 64 && !sides.contains(side))
                    sides << side;
            }
        }
        if (fixed > 0) {
            for (int side = fixed; side > 0; side = side % 2 == 0 ? side / 2 : 0)
                sides << side;
            return sides;
        }
        if (const int side = sideOfLocalRows(); side > 0 && bounds.isEmpty())
            return {side};
        const int usual = isFlat_ || sharesNothingAlong(1 - dimension) ? 256 : 16;
        for (const int bound : std::as_const(bounds)) {
            if (bound % 2 == 0 && bound >= usual / 8 && bound >= 4 && bound <= usual * 4 &&
                !sides.contains(bound))
                sides << bound;
        }
        const bool hasRoomForMore =
            std::ranges::any_of(bounds, [&](int bound) { return bound > 2 * usual && bound < 3 * usual; });
        for (int side = hasRoomForMore ? 2 * usual : usual; side > 1; side /= 2) {
            if (!sides.contains(side))
                sides << side;
        }
        if (!hasRoomForMore && sides.front() < usual && !probe_.localBounds().contains(sides.front()))
            sides.prepend(usual);
        return sides;
    }

    /// Whether the items at the edge of a group larger than what it covers only load, and write nothing.
    bool hasIdleMargin(int dimension, int covered)
    {
        const auto writesAt = [&](int place) {
            WorkItem item = itemIn({16, 16});
            item.local = movedTo({4, 4}, dimension, place);
            along(item.groupSize, dimension) = covered + 8;
            return probe_.writesIn(probe_.trace(scene_, item)) > 0;
        };
        return writesAt(covered / 2) && writesAt(0) != writesAt(covered);
    }

    /// The elements between what two neighbours in a group write to local memory, at the first place where
    /// the position has a say. `group` tells a constant from one that follows the group's size.
    std::optional<double> localStepAlong(int dimension, int group)
    {
        WorkItem item = itemIn({group, group});
        const Trace own = probe_.trace(scene_, item);
        item.local += movedTo({}, dimension, 1);
        const Trace next = probe_.trace(scene_, item);
        std::optional<double> step;
        for (const MemoryAccess& write : own.localWrites) {
            const auto other = std::ranges::find(next.localWrites, write.site, &MemoryAccess::site);
            const bool isFirst =
                &*std::ranges::find(own.localWrites, write.site, &MemoryAccess::site) == &write;
            if (isFirst && other != next.localWrites.end() && (write.origins & FromPosition) != 0 &&
                step.value_or(0) == 0)
                step = (write.origins & (FromData | FromSetting)) != 0 && other->offset != write.offset
                           ? 1
                           : std::abs(other->offset - write.offset) / write.bytes;
        }
        return step;
    }

    /// Neighbours along it would overwrite each other's local memory, as in a cache for one row.
    bool sharesNothingAlong(int dimension) { return !isFlat_ && localStepAlong(dimension, 16) == 0; }

    /// The square group that rows of a constant length in a `__local` argument are meant for; else 0.
    int sideOfLocalRows()
    {
        const auto rowLength = [&](int group) {
            return std::max(localStepAlong(0, group).value_or(0), localStepAlong(1, group).value_or(0));
        };
        const double length = isFlat_ ? 0 : rowLength(16);
        return length >= 4 && length < 64 && length == rowLength(32) ? int(std::bit_floor(unsigned(length)))
                                                                     : 0;
    }

    bool fitsLocalArrays(QSize group)
    {
        WorkItem last = itemIn(group);
        last.local = {group.width() - 1, group.height() - 1};
        WorkItem first = last;
        first.local = {};
        return probe_.localBounds().isEmpty() || (!probe_.trace(scene_, last).overrunsLocalArray &&
                                                  !probe_.trace(scene_, first).overrunsLocalArray);
    }

    QSize firstThatFits(const QList<int>& widths, const QList<int>& heights)
    {
        constexpr qsizetype mostTried = 8;
        std::vector<std::pair<qsizetype, QSize>> groups;
        for (qsizetype x = 0; x < std::min(widths.size(), mostTried); ++x) {
            for (qsizetype y = 0; y < std::min(heights.size(), mostTried); ++y) {
                if (widths[x] * heights[y] <= mostItems_)
                    groups.emplace_back(x + y, QSize(widths[x], heights[y]));
            }
        }

        std::ranges::stable_sort(groups, {}, &std::pair<qsizetype, QSize>::first);
        for (const auto& [rank, group] : groups) {
            if (fitsLocalArrays(group))
                return group;
        }
        throw SourceError(
            binding_.function().at,
            Tr::tr("No usual size of group suits the local memory of '%1'. Give its size with a "
                   "line such as '// @group 16 16'.")
                .arg(binding_.function().name));
    }

    const Binding& binding_;
    KernelProbe& probe_;
    const ProbeScene& scene_;
    bool isFlat_;
    int mostItems_;
};

} // namespace

QSize findGroupSize(const Binding& binding, KernelProbe& probe, const ProbeScene& scene, QSize covered,
                    int mostItems)
{
    return GroupSizer(binding, probe, scene, mostItems).find(covered);
}

} // namespace lw
