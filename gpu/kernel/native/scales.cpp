#include "gpu/kernel/native/scales.h"

#include "gpu/kernel/native/result_size.h"

#include <cmath>

namespace lw {
namespace {

bool isWholeFactor(double scale)
{
    constexpr double largest = 16;
    const double factor = scale < 1 ? 1 / scale : scale;
    return factor <= largest && std::abs(factor - std::round(factor)) < 1e-9;
}

class ScaleBinder {
public:
    ScaleBinder(Binding& binding, KernelProbe& probe, Geometry& geometry)
        : binding_(binding), probe_(probe), geometry_(geometry), scene_(geometry.scene),
          input_(geometry.input), output_(geometry.output)
    {
        scene_.pitch = scene_.image.width();
    }

    void bind()
    {
        ProbeScene changed = scene_;
        changed.setting = 2;
        const auto staysIn = [&](int image) {
            return probe_.movesOf(image, changed) == probe_.movesOf(image, scene_);
        };
        if (staysIn(input_) && staysIn(output_)) {
            if (const std::optional<Scale> scale = scaleIn(scene_))
                settle(*scale, {});
            return;
        }
        // Where nothing in the code gives the result a size, a factor may as well be a zoom.
        for (const int index : binding_.those(isNumberParameter)) {
            Argument& factor = binding_.arguments[index];
            const std::optional<Scale> scale =
                factor.type().isInteger() ? scaleIn(scene_.with(index, 2)) : std::nullopt;
            if (scale && scale->hasOwnRows && (scale->across == 2 || scale->across == 0.5) &&
                !scaleIn(scene_)) {
                scene_.values[index] = 2;
                factor.isLength = true;
                return settle(*scale, "max(" + factor.name() + ", 1)");
            }
        }
    }

private:
    /// Of the result against the input.
    struct Scale {
        double across = 1;
        double down = 1;
        /// Its rows have an argument or a formula of their own.
        bool hasOwnRows = false;
    };

    struct Walk {
        /// The elements from one item to the next along a row.
        double elements = 0;
        /// How many times further the item below is, in widths.
        double widths = 0;
    };

    TypePtr elementOf(int image)
    {
        const Trace trace = probe_.trace(scene_);
        const auto first = std::ranges::find(trace.accesses, image, &MemoryAccess::memory);
        return first == trace.accesses.end() ? nullptr : first->element;
    }

    bool isOfTexture(int image) const { return isTexture(binding_.arguments[image]); }

    bool holdsWholePixels(int image)
    {
        const TypePtr element = elementOf(image);
        return isOfTexture(image) || (element && !element->isScalar());
    }

    Walk walkOf(int image, const ProbeScene& scene)
    {
        const Moves moves = probe_.movesOf(image, scene);
        const TypePtr element = elementOf(image);
        const double bytes =
            isOfTexture(image) || !element ? 1 : double(element->sizeIn(binding_.kernel.language));
        const double across = moves.steps[geometry_.columns()];
        if (across == 0 || bytes == 0)
            return {};
        return {across / bytes, moves.steps[geometry_.rows()] / across / scene.image.width()};
    }

    std::optional<Scale> scaleIn(const ProbeScene& scene)
    {
        const Walk in = walkOf(input_, scene);
        const Walk out = walkOf(output_, scene);
        if (in.widths == 0 || out.widths == 0 || !startsAtCorner(scene))
            return std::nullopt;
        const double across = out.elements / in.elements;
        const double rows = out.widths / in.widths;
        if (!isWholeFactor(rows) || (across == 1 && rows == 1))
            return std::nullopt;
        if (isOfTexture(input_) && isOfTexture(output_)) {
            const bool isPlain = isWholeFactor(across) && isWholeFactor(across * rows) &&
                                 (across == 1 || across * rows == 1 || rows == 1);
            // Within the input's size that is a zoom, which is what older projects show.
            const bool staysZoom = binding_.kernel.source.neverAsks && across > 1 &&
                                   isSharedByItems(input_, geometry_.columns(), scene);
            return isPlain && !staysZoom ? std::optional(Scale{across, across * rows}) : std::nullopt;
        }
        // A pitch may count bytes, so only widths tell how long the rows are.
        if (rows != 1 &&
            (!binding_.those(&Argument::isPitch).isEmpty() || (in.widths != 1 && out.widths != 1)))
            return std::nullopt;
        // What is left over is then a difference in channels.
        const double channels = std::max(across / rows, rows / across);
        if (rows != 1 && across != 1 && (channels == 1 || std::abs(channels - 3) < 1e-9 || channels == 4))
            return Scale{rows, rows, true};
        if (rows != 1)
            return across == 1 && (rows == 2 || rows == 0.5) && (rows < 1 ? out : in).widths == 1
                       ? std::optional(Scale{1, rows})
                       : std::nullopt;
        const bool arePixels = holdsWholePixels(input_) && holdsWholePixels(output_);
        if (across != 2 && across != 0.5 && !(arePixels && isWholeFactor(across)))
            return std::nullopt;
        if (in.widths == 1 / std::max(across, 1 / across))
            return across < 1 ? std::optional(Scale{across, 1, true}) : std::nullopt;
        const bool hasOwnRows = !geometry_.sharesRows();
        const int larger = across < 1 ? input_ : output_;
        const int smaller = across < 1 ? output_ : input_;
        const bool isScaled = (across < 1 && (arePixels || hasOwnRows)) || touchesRowBetween(larger, scene) ||
                              isSharedByItems(smaller, geometry_.rows(), scene);
        return isScaled ? std::optional(Scale{across, across, hasOwnRows}) : std::nullopt;
    }

    /// A zoom about the centre does not.
    bool startsAtCorner(const ProbeScene& scene)
    {
        constexpr double nearby = 16;
        const Trace corner = probe_.trace(scene, QPoint(0, 0));
        return std::ranges::all_of(std::array{input_, output_}, [&](int image) {
            return reachOf(corner, image) <= nearby * probe_.movesOf(image, scene).larger();
        });
    }

    /// Two channels would otherwise explain its steps as well.
    bool touchesRowBetween(int image, const ProbeScene& scene)
    {
        const double half = probe_.movesOf(image, scene).larger() / 2;
        QSet<double> offsets;
        for (const MemoryAccess& each : probe_.trace(scene).accesses) {
            if (each.memory == image)
                offsets << each.offset;
        }
        return std::ranges::any_of(offsets, [&](double offset) { return offsets.contains(offset + half); });
    }

    bool isSharedByItems(int image, int dimension, const ProbeScene& scene)
    {
        const auto reachAt = [&](int place) {
            return reachOf(probe_.trace(scene, movedTo(scene.inner(), dimension, place)), image);
        };
        return reachAt(96) == reachAt(97) || reachAt(97) == reachAt(98);
    }

    /// `factor` is the expression of a parameter, or empty for a constant.
    void settle(const Scale& scale, const QString& factor)
    {
        const double most = scale.across == 1 ? scale.down : scale.across;
        const int smaller = most < 1 ? output_ : input_;
        const int larger = most < 1 ? input_ : output_;
        const int dimension = scale.down == 1 ? geometry_.columns() : geometry_.rows();
        const int guide = isSharedByItems(smaller, dimension, scene_) ? larger : smaller;
        const Walk in = walkOf(input_, scene_);
        const Walk out = walkOf(output_, scene_);
        const bool isEven = scale.across == scale.down;
        const bool widthIsResults = isEven && out.widths == 1 && in.widths != 1;

        ProbeScene odd = scene_;
        ++odd.image.rwidth();
        const bool roundsUp = out.widths < in.widths && walkOf(output_, odd).widths > out.widths;
        for (const int side : {0, 1}) {
            const double own = side == 0 ? scale.across : scale.down;
            const QString length = side == 0 ? "lw_width" : "lw_height";
            const QString by = factor.isEmpty() ? formatNumber(std::round(std::max(own, 1 / own))) : factor;
            binding_.resultSides[side] =
                own == 1  ? length
                : own > 1 ? length + " * " + by
                          : QString(roundsUp ? "ceil(%1 / %2)" : "floor(%1 / %2)").arg(length, by);
        }
        binding_.launch.sharesRows = !scale.hasOwnRows && geometry_.sharesRows();
        if (most < 1 && guide == output_)
            binding_.shrinksBy = {int(std::lround(1 / scale.across)), int(std::lround(1 / scale.down))};
        // The code takes the input for just twice as wide.
        if (widthIsResults && most < 1)
            binding_.launch.padding.setWidth(int(std::lround(1 / most)));

        const double ratio = guide == output_ ? scale.across : 1 / scale.across;
        geometry_.isScaled = true;
        geometry_.scene.values = scene_.values;
        geometry_.follow(guide, ratio);
        bindOwnersOfSides(binding_, probe_, geometry_,
                          widthIsResults || (binding_.launch.sharesRows && most > 1));
    }

    Binding& binding_;
    KernelProbe& probe_;
    Geometry& geometry_;
    ProbeScene scene_;
    int input_;
    int output_;
};

} // namespace

void bindScale(Binding& binding, KernelProbe& probe, Geometry& geometry)
{
    if (geometry.kind == Geometry::Kind::Grid && geometry.input >= 0 && geometry.output >= 0)
        ScaleBinder(binding, probe, geometry).bind();
}

} // namespace lw
