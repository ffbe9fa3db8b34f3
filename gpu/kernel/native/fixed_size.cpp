#include "gpu/kernel/native/fixed_size.h"

#include <cmath>

namespace lw {
namespace {

/// The length of a row by which a kernel of one dimension finds the pixels above or below; 0 without one.
double constantRowOfRun(KernelProbe& probe, const Geometry& geometry, double pixelBytes)
{
    constexpr double shortest = 16;
    const int image = geometry.input >= 0 ? geometry.input : geometry.guide;
    const double step = probe.movesOf(image, geometry.scene).steps[0];
    const auto lengthsIn = [&](const ProbeScene& scene) {
        const QPoint item(100'003, 0);
        const Trace trace = probe.trace(scene, item);
        QSet<double> distances;
        for (const MemoryAccess& each : trace.accesses) {
            if (each.memory == image && step > 0 && (each.origins & FromData) == 0)
                distances << std::floor(each.offset / step) - item.x();
        }
        QSet<double> lengths = trace.divisorValues & trace.factors;
        const bool movesPixels = std::ranges::any_of(distances, [](double each) { return each != 0; });
        if (!movesPixels || trace.moduli.isEmpty())
            lengths.clear();
        // Or it steps a row up and a row down, with as many columns to either side.
        QList<double> rows = distances.values();
        rows.removeIf([&](double each) { return each < 2 * shortest || !distances.contains(-each); });
        std::ranges::sort(rows);
        rows.removeIf([&, nearest = rows.value(0)](double each) { return each > nearest + shortest; });
        if (lengths.isEmpty() && !rows.isEmpty())
            lengths << (rows.front() + rows.back()) / 2;
        return lengths;
    };
    ProbeScene other = geometry.scene;
    other.image += QSize(16, 16);
    other.items.rwidth() += 256;
    other.setting = 2;
    QList<double> lengths = (lengthsIn(geometry.scene) & lengthsIn(other)).values();
    lengths.removeIf([](double each) { return each < shortest; });
    return lengths.size() == 1 ? lengths.front() * geometry.itemBytes / pixelBytes : 0;
}

/// The rows to which reads are clamped, or about which they are flipped; 0 where they are neither.
int constantRowsOfReads(KernelProbe& probe, const Geometry& geometry, int width)
{
    const bool isRun = geometry.kind == Geometry::Kind::Run;
    if (geometry.input < 0 || (!isRun && geometry.rows() < 0))
        return 0;
    const auto reachAt = [&](int row) {
        const QPoint item = isRun ? QPoint(row * width, 0) : movedTo({}, geometry.rows(), row);
        return reachOf(probe.trace(geometry.scene, item), geometry.input);
    };
    const double rowBytes = reachAt(5) - reachAt(4);
    constexpr int farDown = 20'000;
    if (rowBytes < 0)
        return int(reachAt(0) / -rowBytes) + 1;
    return rowBytes > 0 && reachAt(farDown) == reachAt(farDown + 7) ? int(reachAt(farDown) / rowBytes) + 1
                                                                    : 0;
}

} // namespace

void bindFixedSize(Binding& binding, KernelProbe& probe, const Geometry& geometry, double pixelBytes)
{
    constexpr double longestSide = 1 << 16;
    const ProbeScene& scene = geometry.scene;
    double width = 0;
    if (geometry.hasFixedRows) {
        ProbeScene changed = scene;
        changed.setting = 2;
        if (probe.strides(changed)[geometry.guide].steps == geometry.strides[geometry.guide].steps)
            width = geometry.rowBytes / pixelBytes;
    } else if (geometry.kind == Geometry::Kind::Run && geometry.guide >= 0 && !binding.hasSide(Role::Width)) {
        width = constantRowOfRun(probe, geometry, pixelBytes);
    }
    if (width == 0 || width != std::floor(width) || width > longestSide)
        return;
    QSize& fixed = binding.kernel.traits.fixedSize;
    fixed.setWidth(int(width));
    if (binding.hasSide(Role::Height))
        return;
    // A guard may leave out a border, so this is good enough only for a kernel that takes no input.
    const int guarded =
        geometry.rows() < 0 ? 0 : probe.limit(scene, geometry.rows()).value_or(0) * geometry.rowsPerItem;
    const bool isGenerator = !binding.has(Role::Input) && !binding.has(Role::InPlace);
    const int rows = guarded > 0 && (isGenerator || guarded % 8 == 0)
                         ? guarded
                         : constantRowsOfReads(probe, geometry, int(width));
    if (rows != scene.image.height())
        fixed.setHeight(rows);
}

} // namespace lw
