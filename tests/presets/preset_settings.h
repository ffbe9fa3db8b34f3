#pragma once

#include "gpu/kernel/kernel.h"

#include <QMultiMap>

namespace lw {

/// The defaults, then each parameter changed by itself, then the passes that no such change reaches.
inline std::vector<Values> settingsOf(const QString& preset, const Kernel& filter)
{
    std::vector<Values> settings = {{}};
    for (const Parameter& parameter : filter.parameters) {
        Numbers numbers;
        if (parameter.kind == Parameter::Kind::Toggle)
            numbers = {0, 1};
        for (const Choice& choice : parameter.choices)
            numbers.push_back(choice.value);
        // The cap keeps sizes and radii small.
        if (const std::optional<Range> range = parameter.usualRange())
            numbers = {range->lowest, std::clamp<Number>(12, range->lowest, range->highest)};
        for (const Number number : numbers)
            settings.push_back({{parameter.name, formatValue(parameter, Numbers(parameter.count, number))}});
    }
    static const QMultiMap<QString, Values> further = {
        {"bloom", {{"sigma", "20"}}},
        {"median", {{"radius", "1"}}},
        {"median", {{"radius", "3"}}},
        {"median", {{"radius", "5"}}},
        {"nl-means", {{"search", "10"}, {"patch", "4"}}},
        {"convolve", {{"matrix", "1 2 1; 2 4 2; 1 2 1"}}},
        {"convolve", {{"matrix", "1 4 6 4 1"}}},
        {"convolve", {{"matrix", QString("1 ").repeated(17 * 17)}}},
        {"resize", {{"factor", "0.03"}}},
        {"rotate", {{"background", "1,0,0,1"}}}};
    for (const Values& values : further.values(preset))
        settings.push_back(values);
    return settings;
}

} // namespace lw
