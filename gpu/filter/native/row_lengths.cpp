#include "gpu/filter/native/row_lengths.h"

#include <cmath>

namespace lw {
namespace {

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
        if (spare[0] < 0 || spare[0] > mostSpare || spare[1] < 0 || spare[1] > mostSpare)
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

    Scene widened(int width) const
    {
        Scene scene = geometry_.scene;
        scene.image.setWidth(width);
        if (geometry_.columns() >= 0)
            along(scene.items, geometry_.columns()) = width;
        return scene;
    }

    double rowBytes(const std::vector<Strides>& strides, int image) const
    {
        return strides[image].larger() / geometry_.rowsPerItem;
    }

    void bindBorder(int image, int pixelBytes, double spare)
    {
        Argument& argument = binding_.arguments[image];
        const auto spareIn = [&](const Scene& scene) {
            return rowBytes(probe_.strides(scene), image) / pixelBytes - widths[0];
        };
        QString columns = formatNumber(spare);
        Scene larger = widened(widths[0]);
        larger.setting = 3;
        if (spareIn(larger) != spare) {
            for (const int index : binding_.those([](const Argument& each) {
                     return each.role == Role::Parameter && each.type().isInteger();
                 })) {
                // Parameters are 1 in a scene. Odd values suit the width of a filter.
                if (const double slope = (spareIn(widened(widths[0]).with(index, 3)) - spare) / 2;
                    slope > 0 && slope <= 2)
                    columns += QString(" + %1 * (%2 - 1)")
                                   .arg(formatNumber(slope), binding_.arguments[index].name());
            }
        }
        if (columns == "0")
            return;
        if (argument.isWritten()) {
            throw SourceError(
                argument.variable.at,
                Tr::tr("The rows of '%1' are longer than the width, and a result has the input's size. If "
                       "the width is "
                       "meant without a border, say so with a line such as '// @arg %2 @value width - 2'.")
                    .arg(argument.name(), widthName()));
        }
        argument.border = Expression::parse(columns, argument.variable.at);
        binding_.note(
            argument.variable.at,
            Tr::tr("The rows of '%1' are longer than the width, so it gets a border that repeats its edge.")
                .arg(argument.name()));
    }

    QString widthName() const
    {
        const auto width = std::ranges::find(binding_.arguments, Role::Width, &Argument::role);
        return width == binding_.arguments.end() ? "width" : width->name();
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
    if (geometry.rows() < 0 || binding.buffers().isEmpty() || roundsLaunch || binding.launch.needsSquare)
        return;
    RowBinder binder(binding, probe, geometry);
    for (const int image : binding.buffers())
        binder.bind(image);
}

} // namespace lw
