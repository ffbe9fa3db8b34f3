#pragma once

#include "tests/support/worker_fixture.h"

#include <QFileInfo>

namespace lw {

/// Presets with branches, masks and opacities, from so few that their programs repeat. `gathering` is to fill
/// a buffer, and `file` is "mask.pam".
inline Stack randomGraph(QRandomGenerator& random, const Step& gathering, const HostImage& file)
{
    const Stack choices = {presetStep("invert"),
                           presetStep("exposure", {{"stops", "0.4"}}),
                           presetStep("white-balance", {{"temperature", "4000"}}),
                           presetStep("gaussian", {{"sigma", "1"}}),
                           presetStep("sobel"),
                           gathering,
                           presetStep("blend")};
    Stack stack;
    for (int index = 0, count = random.bounded(2, 6); index < count; ++index) {
        const auto anyEarlier = [&] {
            const int place = random.bounded(-1, index);
            return place < 0 ? inputName : stack[place].name;
        };
        Step step = choices[random.bounded(int(choices.size()))];
        step.name = QString("s%1").arg(index);
        if (step.source.path.endsWith("blend.cl"))
            step.values["other"] = '@' + anyEarlier();
        if (random.bounded(5) == 0)
            step.from = anyEarlier();
        if (const int mask = random.bounded(7); mask == 0) {
            step.values[maskKey] = '@' + anyEarlier();
        } else if (mask == 1) {
            step.values[maskKey] = "mask.pam";
            step.images[maskKey] = file;
        }
        step.opacity = random.bounded(6) == 0 ? 0.6 : 1;
        stack.push_back(step);
    }
    return stack;
}

/// As on the command line.
inline QString optionsOf(const Stack& stack)
{
    QStringList words;
    for (const Step& step : stack) {
        words << "-f" << QFileInfo(step.source.path).baseName() << "--as" << step.name << "--opacity"
              << QString::number(step.opacity);
        if (!step.from.isEmpty())
            words << "--from" << '@' + step.from;
        for (auto each = step.values.cbegin(); each != step.values.cend(); ++each)
            words << (each.key() == maskKey ? maskKey + ' ' + *each : "-p " + each.key() + '=' + *each);
    }
    return words.join(' ');
}

} // namespace lw
