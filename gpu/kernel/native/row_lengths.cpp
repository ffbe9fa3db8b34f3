#include "gpu/kernel/native/row_lengths.h"

#include <cmath>

namespace lw {
namespace {

bool isNumberParameter(const Argument& argument)
{
    return argument.role == Role::Parameter && argument.type().isScalar() &&
           !argument.variable.annotations.has("value");
}

/// The term that gives `growth`, the pixels that a border gains as the parameter rises from 1.
QString growthWith(const Argument& parameter, const std::function<double(double)>& growth)
{
    const double slope = growth(3) / 2;
    if (slope == 0)
        return {};
    const double between = parameter.type().isInteger() ? 4 : 4.75;
    const std::pair<const char*, double> forms[] = {{"%1", between},
                                                    {"floor(%1)", std::floor(between)},
                                                    {"ceil(%1)", std::ceil(between)},
                                                    {"floor(%1 / 2) * 2 + 1", 5}};
    const double grown = growth(between);
    for (const auto& [form, value] : forms) {
        if (slope * (value - 1) == grown)
            return QString(" + %1 * (%2 - 1)").arg(formatNumber(slope), QString(form).arg(parameter.name()));
    }
    throw SourceError(
        parameter.variable.at,
        Tr::tr("The rows differ from the width by an amount that depends on '%1' in "
               "a way that Lampwork cannot follow. Make the row's length an argument 'int pitch'.")
            .arg(parameter.name()));
}

class RowBinder {
public:
    RowBinder(Binding& binding, KernelProbe& probe, const Geometry& geometry)
        : binding_(binding), probe_(probe), geometry_(geometry)
    {
        for (size_t index = 0; index < widths.size(); ++index)
            strides_[index] = probe.strides(widened(widths[index]));
    }

    void bind(int image)
    {
        Argument& argument = binding_.arguments[image];
        const PixelLayout& layout = argument.layout;
        const int pixelBytes = layout.isPlanar ? scalarSize(layout.sample) : layout.bytesPerPixel();
        std::array<double, 2> spare = {};
        for (size_t index = 0; index < widths.size(); ++index)
            spare[index] = rowBytes(strides_[index], image) - widths[index] * pixelBytes;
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
            columns += growthWith(binding_.arguments[index], [&](double value) {
                return sign * (spareIn(widened(widths[0]).with(index, value)) - spare);
            });
        }
        if (argument.isWritten() && sign > 0 && !binding_.hasSide(Role::Width)) {
            binding_.inset = columns;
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
    const Geometry& geometry_;
    /// At each of the widths.
    std::array<std::vector<Strides>, 2> strides_;
};

} // namespace

void bindRowLengths(Binding& binding, KernelProbe& probe, const Geometry& geometry)
{
    // The size of a launch in whole groups is rounded up too, but the image is padded to match it.
    const bool roundsLaunch =
        geometry.scene.itemsPerGroup != QSize(1, 1) && binding.uses({"get_num_groups", "gridDim"});
    if (geometry.rows() < 0 || binding.buffers().isEmpty() || roundsLaunch ||
        binding.kernel.traits.needsSquare)
        return;
    RowBinder binder(binding, probe, geometry);
    QList<int> images = binding.buffers();
    std::stable_partition(images.begin(), images.end(),
                          [&](int image) { return binding.arguments[image].isWritten(); });
    for (const int image : std::as_const(images)) {
        if (binding.inset.isEmpty())
            binder.bind(image);
    }
}

} // namespace lw
