#include "gpu/kernel/native/side_hints.h"

#include "gpu/kernel/native/argument_names.h"

namespace lw {
namespace {

class SideHints {
public:
    SideHints(Binding& binding, KernelProbe& probe) : binding_(binding), probe_(probe) {}

    void weigh()
    {
        for (const int index : binding_.those(isSide)) {
            if (!binding_.bound.contains(index) && isOfWindowOrCell(index))
                binding_.arguments[index].role = Role::Parameter;
        }
        openParameters();
        for (int index = 0; index < binding_.count(); ++index) {
            const Argument& argument = binding_.arguments[index];
            const Type& type = argument.type();
            if (argument.role != Role::Parameter || argument.variable.annotations.has("value"))
                continue;
            if (type.kind == Type::Kind::Number && type.lanes > 1 && !isFloating(type.scalar))
                weighVector(index);
            else if (type.isPointerOrArray() && type.element->isScalar() && placesFollowData())
                weighTable(index);
        }
    }

private:
    using Change = std::function<ProbeScene(double)>;

    Change changeOf(int index) const
    {
        return [this, index](double value) { return scene_.with(index, value); };
    }

    bool guards(const Change& with) { return !writesIn(with(1)) && writesIn(with(scene_.unknown)); }
    bool writesIn(const ProbeScene& scene) { return probe_.writes(scene, scene.inner()) > 0; }

    bool multipliesRows(const Change& with)
    {
        constexpr double largestPixel = 32;
        return std::ranges::any_of(binding_.buffers(), [&](int image) {
            const Moves before = probe_.movesOf(image, with(scene_.unknown));
            const Moves after = probe_.movesOf(image, with(2 * scene_.unknown));
            return before.smaller() == after.smaller() && before.larger() >= scene_.unknown &&
                   before.larger() <= largestPixel * scene_.unknown && after.larger() == 2 * before.larger();
        });
    }

    /// A small value then lets every item write its own pixel, which no side of the image would.
    bool isOfWindowOrCell(int index)
    {
        const ProbeScene small = scene_.with(index, 3);
        const QList<int> images = binding_.images();
        if (!writesIn(small) || !binding_.uses({binding_.arguments[index].name()}))
            return false;
        const auto reads = [&](const ProbeScene& scene) {
            return std::ranges::count_if(probe_.trace(scene).accesses, [&](const MemoryAccess& each) {
                return each.isReached && !each.isWrite && images.contains(each.memory);
            });
        };
        bool isStuckAtFullSize = false;
        for (const int image : images) {
            const Moves full = probe_.movesOf(image, scene_);
            const Moves reduced = probe_.movesOf(image, small);
            for (const int dimension : {0, 1}) {
                const double before = full.steps[dimension];
                const double after = reduced.steps[dimension];
                if (before != after && (before > 0 || binding_.arguments[image].isWritten()))
                    return false;
                isStuckAtFullSize = isStuckAtFullSize || before != after;
            }
        }
        if (isStuckAtFullSize)
            return probe_.trace(small).divisors.contains(index) && probe_.trace(small).factors.contains(3) &&
                   probe_.trace(scene_).normalized.isEmpty();
        return reads(small) > reads(scene_.with(index, 1)) && readsFollowItem(small);
    }

    /// As those of a window do, and not those of a loop over a whole row.
    bool readsFollowItem(const ProbeScene& scene)
    {
        const Trace own = probe_.trace(scene);
        const Trace right = probe_.trace(scene, scene.inner() + QPoint(48, 0));
        const Trace below = probe_.trace(scene, scene.inner() + QPoint(0, 48));
        return std::ranges::all_of(own.accesses, [&](const MemoryAccess& each) {
            const auto moves = [&](const Trace& trace) {
                const MemoryAccess* other = counterpart(own, each, trace);
                return other && other->offset != each.offset;
            };
            return !binding_.arguments[each.memory].isImage() || (moves(right) && moves(below));
        });
    }

    void openParameters()
    {
        QList<int> given = binding_.those([&](const Argument& each) {
            return each.role == Role::Parameter && each.type().isInteger() &&
                   each.type().enumerators.empty() && !each.variable.annotations.has("value") &&
                   binding_.uses({each.name()});
        });
        given.removeIf([&](int index) { return binding_.open.contains(index); });
        // All at once, so that none of them decides a condition while another is tried.
        for (const int index : std::as_const(given))
            binding_.open << index;
        QList<int> others;
        for (const int index : std::as_const(given)) {
            Argument& argument = binding_.arguments[index];
            const bool isChannels = measureNamedBy(argument.name(), {}).kind == MeasureName::Kind::Channels;
            const bool isRowLength = multipliesRows(changeOf(index));
            if (isChannels || isRowLength || guards(changeOf(index)) || splitsIndex(index))
                binding_.launch.givenMeasures.push_back({.name = argument.name(), .mustFit = isRowLength});
            else
                others << index;
        }
        for (const int index : std::as_const(others))
            binding_.open.remove(index);
    }

    bool splitsIndex(int index)
    {
        const Trace trace = probe_.trace(scene_.with(index, scene_.unknown));
        return trace.divisors.contains(index) && trace.moduli.contains(index) &&
               trace.factors.contains(scene_.unknown);
    }

    void weighVector(int index)
    {
        Argument& vector = binding_.arguments[index];
        if (binding_.bound.contains(index) || isDescribedAsValue(vector.variable.annotations))
            return;
        const bool isPair = vector.type().lanes == 2 && !binding_.hasSide(Role::Width);
        if (multipliesRows(changeOf(index)) || (isPair && guards(changeOf(index))))
            vector.role = Role::Size;
    }

    bool placesFollowData()
    {
        const Trace trace = probe_.trace(scene_);
        return std::ranges::any_of(trace.accesses, [&](const MemoryAccess& each) {
            return binding_.arguments[each.memory].isImage() && (each.origins & FromData) != 0;
        });
    }

    void weighTable(int index)
    {
        constexpr int mostEntries = 16;
        const qint64 bytes = scalarSize(binding_.arguments[index].type().element->scalar);
        QList<qint64> offsets;
        for (const MemoryAccess& each : probe_.trace(scene_).accesses) {
            if (each.memory == index && each.origins == 0 && !offsets.contains(qint64(each.offset)))
                offsets << qint64(each.offset);
        }
        if (offsets.size() > mostEntries || (binding_.hasSide(Role::Width) && binding_.hasSide(Role::Height)))
            return;
        for (const qint64 offset : std::as_const(offsets)) {
            const Change with = [&](double value) {
                ProbeScene scene = scene_;
                scene.entries[{index, offset}] = value;
                return scene;
            };
            const bool isRowLength = multipliesRows(with);
            if (!isRowLength && !guards(with))
                continue;
            const QPoint farRight = movedTo(scene_.inner(), 0, 20'000);
            const bool isWidth = isRowLength || probe_.writes(with(scene_.unknown), farRight) == 0;
            binding_.launch.givenMeasures.push_back({.name = binding_.arguments[index].name(),
                                                     .entry = int(offset / bytes),
                                                     .role = isWidth ? Role::Width : Role::Height,
                                                     .mustFit = isRowLength});
        }
    }

    Binding& binding_;
    KernelProbe& probe_;
    const ProbeScene scene_;
};

} // namespace

void weighSideHints(Binding& binding, KernelProbe& probe)
{
    SideHints(binding, probe).weigh();
}

void restoreParameters(Binding& binding)
{
    for (Argument& argument : binding.arguments) {
        for (NativeLaunch::GivenMeasure& given : binding.launch.givenMeasures) {
            if (given.name != argument.name() || given.entry >= 0)
                continue;
            given.role = std::exchange(argument.role, Role::Parameter);
            given.mustFit = (given.mustFit || given.role == Role::Channels) && !given.setsResult;
            if (given.setsResult && !argument.variable.annotations.has("default")) {
                argument.variable.annotations.addText("@default 0", argument.variable.at);
                binding.note(argument.variable.at,
                             Tr::tr("'%1' sets the size of the result. At 0 it follows the input.")
                                 .arg(argument.name()));
            }
        }
    }
    std::erase_if(binding.launch.givenMeasures, [](const NativeLaunch::GivenMeasure& each) {
        return each.role == Role::Parameter || !(each.mustFit || each.setsResult);
    });
}

} // namespace lw
