#include "app/window/neutral_balance.h"

#include "gpu/kernel/variables.h"
#include "widgets/parameters/slider_scale.h"

#include <cmath>

namespace lw {
namespace {

/// `share` of the way through its usual range, to about a ten-thousandth of that.
QString valueAtShare(const Parameter& parameter, double share)
{
    const auto [lowest, highest] = parameter.usualRange().value_or(Range{0, 1});
    const int power = highest > lowest ? int(std::floor(std::log10(highest - lowest))) - 3 : 0;
    const Number number = roundedToPowerOfTen(lowest + share * (highest - lowest), power);
    return formatValue(parameter, {std::clamp(number, lowest, highest)});
}

} // namespace

/// The gains are any formulas, so this searches a grid that closes in on its best point.
Values neutralValues(const Kernel& kernel, const Parameter& parameter, Values values, QSize imageSize,
                     const std::array<double, 3>& color)
{
    constexpr int rounds = 12;
    constexpr int stepsEachWay = 4;
    if (!std::ranges::all_of(color, [](double light) { return light > 0 && std::isfinite(light); }))
        throw Error(Tr::tr("That pixel lacks red, green or blue. Click a paler one."));
    const Parameter& other = findParameter(kernel.parameters, parameter.partners.front());
    const auto valuesAt = [&](QPointF shares) {
        return Values{{parameter.name, valueAtShare(parameter, shares.x())},
                      {other.name, valueAtShare(other, shares.y())}};
    };
    const auto castAt = [&](QPointF shares) {
        values.insert(valuesAt(shares));
        const Variables variables(kernel, values, imageSize, imageSize, 1);
        const auto balanced = [&](int channel) {
            return std::log(color[size_t(channel)] *
                            double(variables.lookUp(parameter.partners[channel + 1]).value()));
        };
        return std::hypot(balanced(0) - balanced(2), balanced(1) - (balanced(0) + balanced(2)) / 2);
    };
    QPointF best(0.5, 0.5);
    double least = INFINITY;
    for (int round = 0; round < rounds; ++round) {
        const QPointF middle = best;
        const double step = std::ldexp(0.5 / stepsEachWay, -round);
        for (int v = -stepsEachWay; v <= stepsEachWay; ++v) {
            for (int u = -stepsEachWay; u <= stepsEachWay; ++u) {
                const QPointF shares(std::clamp(middle.x() + u * step, 0.0, 1.0),
                                     std::clamp(middle.y() + v * step, 0.0, 1.0));
                if (const double cast = castAt(shares); cast < least)
                    std::tie(least, best) = std::tie(cast, shares);
            }
        }
    }
    return valuesAt(best);
}

} // namespace lw
