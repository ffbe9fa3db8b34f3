#include "gpu/kernel/native/side_signs.h"

#include <cmath>

namespace lw {
namespace {

class SideSigns {
public:
    using Kind = Geometry::Kind;

    SideSigns(int index, const Binding& binding, KernelProbe& probe, const Geometry& geometry,
              const ProbeScene& scene)
        : index_(index), binding_(binding), probe_(probe), geometry_(geometry), scene_(scene),
          side_(int(scene.unknown))
    {
    }

    std::optional<Role> side()
    {
        const bool lacksWidth = !binding_.hasSide(Role::Width);
        const bool lacksHeight = !binding_.hasSide(Role::Height);
        if (geometry_.kind == Kind::Grid) {
            const bool endsColumns = endsLines(geometry_.columns());
            const bool endsRows = endsLines(geometry_.rows());
            if (endsColumns != endsRows)
                return endsColumns ? Role::Width : Role::Height;
        }
        if (lacksWidth && geometry_.kind != Kind::Run && flips(geometry_.columns()))
            return Role::Width;
        if (lacksWidth && geometry_.kind == Kind::Run && stepsUpAndDown())
            return Role::Width;
        if (lacksWidth && geometry_.kind == Kind::Rows && endsLoopOfWrites())
            return Role::Width;
        if (lacksHeight && (flips(geometry_.rows()) || (!lacksWidth && countsRows())))
            return Role::Height;
        return std::nullopt;
    }

private:
    Trace traceAt(double value, QPoint item) { return probe_.trace(scene_.with(index_, value), item); }

    bool mattersAt(QPoint item)
    {
        const auto place = [](const MemoryAccess& each) { return std::pair(each.offset, each.isReached); };
        return !std::ranges::equal(traceAt(side_, item).accesses, traceAt(1e7, item).accesses, {}, place,
                                   place);
    }

    /// The last line is treated as an edge, or those beyond it are held back.
    bool endsLines(int dimension)
    {
        const auto at = [&](int line) { return movedTo(scene_.inner(), dimension, line); };
        if (mattersAt(scene_.inner()))
            return false;
        if (mattersAt(at(side_ - 1)))
            return true;
        return mattersAt(at(side_ + 48)) && std::ranges::any_of(binding_.images(), [&](int image) {
                   const auto reach = [&](int line) { return reachOf(traceAt(side_, at(line)), image); };
                   return reach(side_ + 48) == reach(side_ + 96) && reach(side_ - 48) != reach(side_ - 96);
               });
    }

    bool flips(int dimension)
    {
        if (dimension < 0)
            return false;
        const Trace own = traceAt(side_, scene_.inner());
        const Trace longer = traceAt(side_ + 1, scene_.inner());
        const Trace next = traceAt(side_, scene_.inner() + movedTo({}, dimension, 1));
        return std::ranges::any_of(own.accesses, [&](const MemoryAccess& each) {
            const MemoryAccess* inLonger = counterpart(own, each, longer);
            const MemoryAccess* ofNext = counterpart(own, each, next);
            return inLonger && ofNext && binding_.arguments[each.memory].isImage() &&
                   inLonger->offset > each.offset &&
                   inLonger->offset - each.offset == each.offset - ofNext->offset;
        });
    }

    bool endsLoopOfWrites()
    {
        const auto writes = [&](double value) { return probe_.writesIn(traceAt(value, scene_.inner())); };
        return writes(0) == 0 && writes(side_) > writes(1);
    }

    bool countsRows()
    {
        if (geometry_.kind == Kind::Columns || binding_.isSerial())
            return endsLoopOfWrites() || (probe_.writesIn(traceAt(0, {})) == 0 && writesAt(side_, {}));
        const QPoint beyond(4 * scene_.image.width() * side_ + scene_.inner().x(), 0);
        if (geometry_.kind == Kind::Run && writesAt(side_, scene_.inner()) && !writesAt(side_, beyond) &&
            writesAt(1e5, beyond))
            return true;
        const QPoint inLastRow(scene_.image.width() * (side_ - 1) + scene_.inner().x(), 0);
        if (geometry_.kind == Kind::Run && mattersAt(inLastRow) && !mattersAt(geometry_.lowItem()))
            return true;
        return partsPlanes() || dividesAsWidthDoes();
    }

    bool writesAt(double value, QPoint item) { return probe_.writesIn(traceAt(value, item)) > 0; }

    /// By how many elements the accesses to that image move when it grows by one.
    QSet<double> growthsIn(int image)
    {
        const Trace own = traceAt(side_, scene_.inner());
        const Trace larger = traceAt(side_ + 1, scene_.inner());
        QSet<double> growths;
        for (const MemoryAccess& each : own.accesses) {
            if (const MemoryAccess* other = each.memory == image ? counterpart(own, each, larger) : nullptr)
                growths << (other->offset - each.offset) / each.bytes;
        }
        return growths;
    }

    bool stepsUpAndDown()
    {
        return std::ranges::any_of(binding_.buffers(), [&](int image) {
            const QSet<double> growths = growthsIn(image);
            return std::ranges::any_of(growths,
                                       [&](double each) { return each > 0 && growths.contains(-each); });
        });
    }

    /// One more row moves the second plane by a row, and the third by two.
    bool partsPlanes()
    {
        const double row = scene_.image.width();
        return std::ranges::any_of(binding_.buffers(), [&](int image) {
            return growthsIn(image) - QSet<double>{3 * row} == QSet<double>{0, row, 2 * row};
        });
    }

    /// As in `x / width, y / height`.
    bool dividesAsWidthDoes()
    {
        const QSet<int> divisors = traceAt(side_, scene_.inner()).divisors;
        const auto isWidth = [&](int each) {
            return each >= 0 && binding_.arguments[each].role == Role::Width;
        };
        return geometry_.kind == Kind::Grid && divisors.contains(index_) &&
               std::ranges::any_of(divisors, isWidth) && std::ranges::none_of(divisors, [&](int each) {
                   return each != index_ && binding_.open.contains(each);
               });
    }

    int index_;
    const Binding& binding_;
    KernelProbe& probe_;
    const Geometry& geometry_;
    const ProbeScene& scene_;
    /// The value that it is tried with.
    int side_;
};

} // namespace

std::optional<Role> sideShownByRatio(int index, KernelProbe& probe, const Geometry& geometry)
{
    if (geometry.kind != Geometry::Kind::Grid || geometry.input < 0)
        return std::nullopt;
    for (const Role role : {Role::Width, Role::Height}) {
        const int side = role == Role::Width ? 0 : 1;
        const int dimension = side == 0 ? geometry.columns() : geometry.rows();
        const auto moveWith = [&](int own, int known) {
            ProbeScene scene = geometry.scene.with(index, own * along(geometry.scene.image, side));
            along(scene.image, side) *= known;
            return probe.movesOf(geometry.input, scene).steps[dimension];
        };
        const double move = moveWith(1, 1);
        if (move > 0 && moveWith(2, 1) == 2 * move && moveWith(2, 2) == move)
            return role;
    }
    return std::nullopt;
}

std::optional<Role> sideShownByUse(int index, const Binding& binding, KernelProbe& probe,
                                   const Geometry& geometry, const ProbeScene& scene)
{
    return SideSigns(index, binding, probe, geometry, scene).side();
}

} // namespace lw
