#include "gpu/kernel/native/row_lengths.h"

#include "gpu/kernel/native/aprons.h"

#include <cmath>

namespace lw {
namespace {

class RowBinder {
public:
    RowBinder(Binding& binding, KernelProbe& probe, Geometry& geometry)
        : binding_(binding), probe_(probe), geometry_(geometry)
    {
    }

    void bind(int image)
    {
        Argument& argument = binding_.arguments[image];
        const PixelLayout& layout = argument.layout;
        const int pixelBytes = layout.isPlanar ? scalarSize(layout.sample) : layout.bytesPerPixel();
        std::array<double, 2> spare = {};
        for (size_t index = 0; index < widths.size(); ++index)
            spare[index] =
                rowBytes(probe_.strides(widened(widths[index])), image) - widths[index] * pixelBytes;
        constexpr double mostSpare = 512;
        if (std::abs(spare[0]) > mostSpare || std::abs(spare[1]) > mostSpare)
            return;
        if (spare[0] == spare[1])
            return bindBorder(image, pixelBytes, spare[0] / pixelBytes);
        for (int alignment = 2; alignment <= mostSpare; alignment *= 2) {
            const auto spareAt = [&](int width) {
                return (alignment - width * pixelBytes % alignment) % alignment;
            };
            if (spareAt(widths[0]) == spare[0] && spareAt(widths[1]) == spare[1]) {
                argument.rowAlignment = alignment;
                binding_.note(argument.variable.at, Tr::tr("The rows of '%1' start at multiples of %2 bytes.")
                                                        .arg(argument.name())
                                                        .arg(alignment));
                return;
            }
        }
    }

private:
    /// Just past a multiple of every alignment.
    static constexpr std::array widths = {2049, 2050};

    ProbeScene widened(int width) const
    {
        ProbeScene scene = geometry_.scene;
        scene.image.setWidth(width);
        if (geometry_.columns() >= 0)
            along(scene.items, geometry_.columns()) = width;
        return scene;
    }

    double rowBytes(const std::vector<Strides>& strides, int image) const
    {
        return strides[image].larger() / geometry_.rowsPerItem;
    }

    /// A rotation or a shear also moves on by more than a row, but never multiplies by such a length.
    bool multipliesBy(const ProbeScene& scene, double rowLength) const
    {
        return std::ranges::any_of(probe_.trace(scene).factors, [&](double factor) {
            return factor >= rowLength && std::fmod(factor, rowLength) == 0;
        });
    }

    /// `spare` is how many pixels its rows are longer than the width, with all parameters at 1.
    void bindBorder(int image, int pixelBytes, double spare)
    {
        Argument& argument = binding_.arguments[image];
        const auto spareIn = [&](const ProbeScene& scene) {
            return rowBytes(probe_.strides(scene), image) / pixelBytes - widths[0];
        };
        ProbeScene larger = widened(widths[0]);
        larger.setting = 3;
        const double largerSpare = spareIn(larger);
        if ((spare == 0 && largerSpare == 0) || !multipliesBy(larger, widths[0] + largerSpare))
            return;
        const double sign = largerSpare < 0 ? -1 : 1;
        QString columns = formatNumber(std::abs(spare));
        for (const int index : largerSpare == spare ? QList<int>() : binding_.those(isNumberParameter)) {
            const Argument& parameter = binding_.arguments[index];
            const std::optional<QString> growth = growthWith(parameter, parameter.name(), [&](double value) {
                return sign * (spareIn(widened(widths[0]).with(index, value)) - spare);
            });
            if (!growth) {
                throw SourceError(
                    parameter.variable.at,
                    Tr::tr(
                        "The rows differ from the width by an amount that depends on '%1' in "
                        "a way that Lampwork cannot follow. Make the row's length an argument 'int pitch'.")
                        .arg(parameter.name()));
            }
            columns += *growth;
        }
        if (argument.isWritten() && sign > 0 && !binding_.hasSide(Role::Width)) {
            binding_.inset = columns;
        } else if (image == geometry_.output && hasPlainInput(larger)) {
            bindResultWithBorder(sign, columns, larger);
        } else if (argument.isWritten() || sign < 0) {
            askForSides(argument, sign < 0 ? "+ " + columns : QString("- (%1)").arg(columns));
        } else {
            argument.border = Expression::parse(columns, argument.variable.at);
            argument.hasBorderRows = readsRowsBelow(image, larger, (widths[0] + largerSpare) * pixelBytes);
            binding_.note(
                argument.variable.at,
                Tr::tr(
                    "The rows of '%1' are longer than the width, so it gets a border that repeats its edge.")
                    .arg(argument.name()));
        }
    }

    bool hasPlainInput(const ProbeScene& scene) const
    {
        const Moves moves = geometry_.input < 0 ? Moves() : probe_.movesOf(geometry_.input, scene);
        return moves.smaller() > 0 && moves.larger() == moves.smaller() * scene.image.width();
    }

    /// It has only the pixels whose window lies within the input, or it is the input with a border.
    void bindResultWithBorder(double sign, const QString& columns, const ProbeScene& larger)
    {
        const Trace inner = probe_.trace(larger);
        const int row = geometry_.rows() == 0 ? larger.inner().x() : larger.inner().y();
        const bool changesRows = std::ranges::any_of(inner.accesses, [&](const MemoryAccess& each) {
            return (each.memory == geometry_.input || each.memory == geometry_.output) &&
                   std::floor(each.offset / probe_.movesOf(each.memory, larger).larger()) != row;
        });
        const QString change = QString(sign < 0 ? " - (%1)" : " + (%1)").arg(columns);
        binding_.resultSides = {"lw_width" + change, changesRows ? "lw_height" + change : "lw_height"};
        const bool startsResult =
            std::ranges::any_of(probe_.trace(larger, QPoint(0, 0)).accesses, [&](const MemoryAccess& each) {
                return each.memory == geometry_.output && each.isReached && each.offset == 0;
            });
        geometry_.follow(startsResult ? geometry_.output : geometry_.input);
        for (const int index : binding_.those(isSide))
            binding_.arguments[index].image = binding_.arguments[geometry_.input].name();
    }

    bool readsRowsBelow(int image, const ProbeScene& scene, double bytesPerRow) const
    {
        const int row = geometry_.rows() == 0 ? scene.inner().x() : scene.inner().y();
        return std::ranges::any_of(probe_.trace(scene).accesses, [&](const MemoryAccess& each) {
            return each.memory == image && each.offset >= (row + 1) * geometry_.rowsPerItem * bytesPerRow;
        });
    }

    [[noreturn]] void askForSides(const Argument& image, const QString& change) const
    {
        QStringList values;
        for (const Argument& each : binding_.arguments) {
            if (each.role == Role::Width || each.role == Role::Height)
                values << QString("'// @arg %1 @value %2 %3'").arg(each.name(), roleId(each.role), change);
        }
        const QString problem =
            Tr::tr("The rows of '%1' are not as long as the width, and a result has the input's size.")
                .arg(image.name());
        throw SourceError(
            image.variable.at,
            values.isEmpty()
                ? problem
                : problem + ' ' + Tr::tr("To allow for a border, add %1.").arg(values.join(Tr::tr(" and "))));
    }

    Binding& binding_;
    KernelProbe& probe_;
    Geometry& geometry_;
};

} // namespace

void bindRowLengths(Binding& binding, KernelProbe& probe, Geometry& geometry)
{
    // The size of a launch in whole groups is rounded up too, but the image is padded to match it.
    const bool roundsLaunch =
        geometry.scene.itemsPerGroup != QSize(1, 1) && binding.uses({"get_num_groups", "gridDim"});
    if (binding.buffers().isEmpty() || roundsLaunch || binding.kernel.traits.needsSquare || binding.resizes())
        return;
    QList<int> images = binding.buffers();
    std::stable_partition(images.begin(), images.end(),
                          [&](int image) { return binding.arguments[image].isWritten(); });
    RowBinder binder(binding, probe, geometry);
    for (const int image : std::as_const(images)) {
        if (binding.inset.isEmpty() && geometry.rows() >= 0)
            binder.bind(image);
        if (binding.inset.isEmpty())
            bindApron(image, binding, probe, geometry);
    }
}

} // namespace lw
