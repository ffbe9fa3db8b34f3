#include "gpu/kernel/native/size_roles.h"

#include "gpu/kernel/native/result_size.h"
#include "gpu/kernel/native/scales.h"
#include "gpu/kernel/native/side_signs.h"
#include "gpu/kernel/native/turns.h"

namespace lw {
namespace {

class SizeBinder {
public:
    using Kind = Geometry::Kind;

    SizeBinder(Binding& binding, KernelProbe& probe, Geometry& geometry)
        : binding_(binding), probe_(probe), geometry_(geometry), scene_(geometry.scene)
    {
    }

    void bind()
    {
        dismissFalsePitches();
        const std::optional<Turn> turn = findTurn(binding_, probe_, geometry_);
        if (!binding_.open.isEmpty()) {
            bindBounds();
            bindRatios();
            bindRowMultipliers();
            bindOtherUses();
            markUnboundSizes();
            markRowsOfLocalMemory();
            zeroOffsets();
            binding_.open.clear();
            geometry_.measure();
        }
        if (!turn || !turn->condition.isEmpty()) {
            settleRowsOfHeight();
            bindOwnersOfSides(binding_, probe_, geometry_, false);
        }
        if (turn)
            bindTurn(*turn, binding_, probe_, geometry_);
        else if (!geometry_.isSquare)
            bindScale(binding_, probe_, geometry_);
    }

private:
    QList<int> openIntegers() const
    {
        QList<int> open = binding_.open.values();
        open.removeIf([&](int index) { return !binding_.uses({binding_.arguments[index].name()}); });
        std::ranges::sort(open, {}, [&](int index) { return std::pair(binding_.isGiven(index), index); });
        return open;
    }

    void settle(int index, Role role)
    {
        binding_.arguments[index].role = role;
        binding_.open.remove(index);
    }

    /// A `step` may as well be the distance between taps, or between levels of grey.
    void dismissFalsePitches()
    {
        bool hasDismissed = false;
        for (const int index : binding_.those(&Argument::isPitch)) {
            const QString& name = binding_.arguments[index].name();
            const bool isCertain =
                binding_.bound.contains(index) || !binding_.uses({name}) || !probe_.trace(scene_).isComplete;
            if (!isCertain && geometry_.imagesPitchedBy(index).isEmpty() &&
                !name.contains("pitch", Qt::CaseInsensitive)) {
                binding_.arguments[index].role = Role::Parameter;
                hasDismissed = true;
            }
        }
        if (hasDismissed)
            geometry_.measure();
    }

    void bindBounds()
    {
        const Trace inner = probe_.trace(scene_, geometry_.lowItem());
        for (const int index : openIntegers()) {
            if (geometry_.kind == Kind::Run) {
                if ((binding_.isGiven(index) || !binding_.hasSide(Role::Width)) &&
                    inner.divisors.contains(index) && inner.moduli.contains(index))
                    settle(index, Role::Width);
                else if (!binding_.has(Role::Count) && geometry_.bounds(index, 0))
                    settle(index, Role::Count);
                continue;
            }
            // A parameter stands beside any side that is known, since it may be the result's.
            const bool isGiven = binding_.isGiven(index);
            const bool isWidth = (isGiven || !binding_.hasSide(Role::Width)) && geometry_.columns() >= 0 &&
                                 geometry_.bounds(index, geometry_.columns());
            const bool isHeight = (isGiven || !binding_.hasSide(Role::Height)) && geometry_.rows() >= 0 &&
                                  geometry_.bounds(index, geometry_.rows());
            if (isGiven && isWidth && isHeight)
                continue;
            binding_.kernel.traits.needsSquare = binding_.kernel.traits.needsSquare || (isWidth && isHeight);
            if (isWidth || isHeight)
                settle(index, isWidth ? Role::Width : Role::Height);
            else if (geometry_.kind == Kind::Grid && geometry_.boundsWholeGrid(index))
                settle(index, Role::Count);
        }
    }

    void bindRatios()
    {
        for (const int index : openIntegers()) {
            const bool mayBeSide = !binding_.isGiven(index) && binding_.hasSide(Role::Width);
            if (const std::optional<Role> side =
                    mayBeSide ? sideShownByRatio(index, probe_, geometry_) : std::nullopt)
                settle(index, *side);
        }
    }

    void bindRowMultipliers()
    {
        for (const int index : openIntegers()) {
            const QList<int> images = geometry_.imagesPitchedBy(index);
            const bool isOfResultAlone =
                binding_.isGiven(index) && images == QList{geometry_.output} &&
                std::ranges::none_of(binding_.those(isSide), [&](int side) {
                    return binding_.arguments[side].role == Role::Width && geometry_.guards(side);
                });
            if (!images.isEmpty())
                settle(index, binding_.hasSide(Role::Width) && !isOfResultAlone ? Role::PitchInElements
                                                                                : Role::Width);
        }
    }

    void bindOtherUses()
    {
        for (const int index : openIntegers()) {
            if (const std::optional<Role> side =
                    sideShownByUse(index, binding_, probe_, geometry_, withOpenIntegers(1)))
                settle(index, *side);
        }
    }

    /// Rows that are as long as the image is high: the author's two names are swapped, or it transposes.
    void settleRowsOfHeight()
    {
        const QList<int> all = binding_.buffers();
        const auto turned = std::ranges::count_if(all, [&](int image) {
            return geometry_.strides[image].isEven() && geometry_.rowsFollowHeight(image);
        });
        if (turned == 0 || geometry_.kind == Kind::Run)
            return;
        const auto isGiven = [&](int index) { return binding_.bound.contains(index); };
        const QList<int> sides = binding_.those(isSide);
        const std::optional<int> limit =
            geometry_.columns() >= 0 ? probe_.limit(scene_, geometry_.columns()) : std::nullopt;
        const bool guardAgrees = !limit || *limit < (scene_.image.width() + scene_.image.height()) / 2;
        if (turned == all.size() && guardAgrees && !sides.isEmpty() && std::ranges::none_of(sides, isGiven)) {
            for (const int index : sides) {
                Argument& side = binding_.arguments[index];
                side.role = side.role == Role::Width ? Role::Height : Role::Width;
                if (side.role == Role::Width)
                    binding_.note(
                        side.variable.at,
                        Tr::tr("'%1' is used as the length of a row, so it is given the width. Code "
                               "for an image that is stored column by column sees it transposed.")
                            .arg(side.name()),
                        Severity::Warning);
            }
            geometry_.measure();
        } else {
            binding_.kernel.traits.needsSquare = true;
            geometry_.makeSquare();
        }
    }

    /// As parameters they would start at 0, and leave the result black or divide by it.
    void markUnboundSizes()
    {
        if ((binding_.hasSide(Role::Width) && binding_.hasSide(Role::Height)) || binding_.has(Role::Count))
            return;
        const ProbeScene large = withOpenIntegers(scene_.unknown);
        for (const int index : openIntegers()) {
            const bool guards = probe_.writes(large, scene_.inner()) > 0 &&
                                probe_.writes(large.with(index, 0), scene_.inner()) == 0;
            // Where the picture is turned or warped, only the middle may be left.
            const QPoint middle =
                geometry_.kind == Kind::Grid ? QRect({}, scene_.items).center() : scene_.inner();
            const bool guardsMiddle = probe_.writes(large.with(index, scene_.image.height()), middle) > 0 &&
                                      probe_.writes(large.with(index, 0), middle) == 0;
            binding_.arguments[index].isLength =
                guards || guardsMiddle || probe_.trace(large).divisors.contains(index);
        }
    }

    /// Left at 0, such a length has the rows of a group overwrite each other.
    void markRowsOfLocalMemory()
    {
        const auto rowsCollide = [&](int index, double value) {
            const ProbeScene scene = withOpenIntegers(1).with(index, value);
            const Trace own = probe_.trace(scene, scene.inner());
            const Trace below = probe_.trace(scene, scene.inner() + QPoint(0, 1));
            return !own.localWrites.empty() &&
                   std::ranges::equal(own.localWrites, below.localWrites, {}, &MemoryAccess::offset,
                                      &MemoryAccess::offset);
        };
        if (geometry_.kind != Kind::Grid || geometry_.isTransposed || !binding_.group)
            return;
        for (const int index : openIntegers()) {
            if (rowsCollide(index, 0) && !rowsCollide(index, 64))
                binding_.arguments[index].isLength = true;
        }
    }

    /// One that moves an image by less than a pixel is where that starts. Left at 1, it would shift the
    /// channels.
    void zeroOffsets()
    {
        const ProbeScene small = withOpenIntegers(1);
        for (const int index : openIntegers()) {
            const Trace own = probe_.trace(small);
            const Trace moved = probe_.trace(small.with(index, 2));
            const auto shifts = [&](int image) {
                const auto hasMoved = [&](const MemoryAccess& each) {
                    const MemoryAccess* other = counterpart(own, each, moved);
                    return each.memory != image || (other && other->offset == each.offset + 1);
                };
                return probe_.movesOf(image, small).smaller() > 1 &&
                       std::ranges::all_of(own.accesses, hasMoved);
            };
            if (std::ranges::any_of(binding_.buffers(), shifts))
                scene_.values[index] = 0;
        }
    }

    ProbeScene withOpenIntegers(double value) const
    {
        ProbeScene scene = scene_;
        for (const int index : openIntegers())
            scene.values[index] = value;
        return scene;
    }

    Binding& binding_;
    KernelProbe& probe_;
    Geometry& geometry_;
    ProbeScene& scene_;
};

/// In elements, rising, each once.
std::vector<double> offsetsIn(const Trace& trace, int image)
{
    std::vector<double> offsets;
    for (const MemoryAccess& each : trace.accesses) {
        if (each.memory == image)
            offsets.push_back(each.offset / std::max(each.bytes, 1));
    }
    std::ranges::sort(offsets);
    offsets.erase(std::unique(offsets.begin(), offsets.end()), offsets.end());
    return offsets;
}

/// Whether one item's offsets, with an argument at 3 and at 4, are those of a pixel of that many samples.
bool followChannels(const std::vector<double>& three, const std::vector<double>& four)
{
    if (three.size() < 3 || four.empty())
        return false;
    const double pixel = four.front() - three.front();
    // In one dimension, a loop over that many elements may as well be an item's share of the work.
    const bool isShare = pixel < ProbeScene().image.width() && three.size() != four.size();
    return pixel > 0 && three.front() == 3 * pixel && three.back() - three.front() < 4 && !isShare;
}

/// The length of a row multiplies nothing in the first one.
bool multipliesColumns(KernelProbe& probe, int index, int image)
{
    const auto firstWith = [&](int value) {
        const ProbeScene scene = ProbeScene().with(index, value);
        const std::vector<double> offsets =
            offsetsIn(probe.trace(scene, movedTo(scene.inner(), 1, 0)), image);
        return offsets.empty() ? 0 : offsets.front();
    };
    return firstWith(3) != firstWith(4);
}

} // namespace

void bindChannelCount(Binding& binding, KernelProbe& probe)
{
    for (int index = 0; index < binding.count() && !binding.has(Role::Channels); ++index) {
        if (!binding.open.contains(index))
            continue;
        const Trace three = probe.trace(ProbeScene().with(index, 3));
        const Trace four = probe.trace(ProbeScene().with(index, 4));
        if (std::ranges::none_of(binding.buffers(), [&](int image) {
                return followChannels(offsetsIn(three, image), offsetsIn(four, image)) &&
                       multipliesColumns(probe, index, image);
            }))
            continue;
        Argument& channels = binding.arguments[index];
        channels.role = Role::Channels;
        binding.open.remove(index);
        binding.note(channels.variable.at,
                     Tr::tr("'%1' multiplies the index of a pixel, so it is the number of channels.")
                         .arg(channels.name()));
    }
}

void bindSizes(Binding& binding, KernelProbe& probe, Geometry& geometry)
{
    SizeBinder(binding, probe, geometry).bind();
}

} // namespace lw
