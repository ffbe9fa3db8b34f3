#include "app/window/selected_step.h"

#include "app/window/document.h"
#include "gpu/library/step_binding.h"

#include <cmath>

namespace lw {
namespace {

QString linkTo(StackEntries& entries, int row, const QString& argument)
{
    return nameForLink(entries, row) + (argument.isEmpty() ? argument : '.' + argument);
}

} // namespace

Numbers SelectedStep::numbersOf(const QString& name) const
{
    Parameter parameter = findParameter(document_.selected()->parameters, name);
    // On a large image the default may be out of range, which the engine reports.
    parameter.range.reset();
    parameter.scalar = Scalar::Double;
    return parameter.defaultValue.isEmpty() && !document_.values().contains(name)
               ? Numbers(size_t(parameter.count))
               : parseValue(parameter, document_.values().value(name, parameter.defaultValue),
                            document_.inputSize());
}

QString SelectedStep::valueOf(const QString& name, Numbers numbers) const
{
    const Parameter& parameter = findParameter(document_.selected()->parameters, name);
    const auto [lowest, highest] =
        parameter.range.value_or(Range{lowestValue(parameter.scalar), highestValue(parameter.scalar)});
    for (Number& number : numbers)
        number = std::isnan(number) ? lowest : std::clamp(number, lowest, highest);
    return formatValue(parameter, numbers);
}

void SelectedStep::setBindings(const QString& kernel, const QStringList& bindings)
{
    if (!document_.filter() ||
        (document_.filter()->source.kernel == kernel && document_.filter()->source.bindings == bindings))
        return;
    document_.change([&](DocumentState& state) {
        StackEntry& entry = state.entries[state.selected];
        if (std::exchange(entry.step.source.kernel, kernel) != kernel)
            entry.part.clear();
        entry.step.source.bindings = bindings;
    });
}

void SelectedStep::dropKeptBinding()
{
    changeStep([](Step& step) { step.source = withoutKeptBinding(step.source); });
}

void SelectedStep::setValue(const QString& name, const QString& value, const HostImage& pixels)
{
    if (document_.filter() && document_.selected()->step.values.value(name) == value && pixels.isNull())
        return;
    adjust(
        name,
        [&](Step& step) {
            step.values[name] = value.startsWith('@') ? "./" + value : value;
            if (!pixels.isNull())
                step.images[name] = pixels;
            else if (isDrawing(value))
                step.images.remove(name);
        },
        "set " + name);
}

void SelectedStep::setValues(const Values& values)
{
    if (document_.filter() && !std::ranges::all_of(values.keys(), [&](const QString& name) {
            return document_.selected()->step.values.value(name) == values[name];
        }))
        adjust(
            {}, [&](Step& step) { step.values.insert(values); }, "set " + values.keys().join(' '));
}

void SelectedStep::setLink(const QString& key, int row, const QString& argument)
{
    if (!document_.filter() || row >= document_.selectedIndex() ||
        (feedsOf(document_.entries())[document_.selectedIndex()].pictures.value(
             key, document_.selectedIndex()) == row &&
         argumentIn(document_.selected()->step.values[key]) == argument))
        return;
    document_.change([&](DocumentState& state) {
        Step& step = state.entries[state.selected].step;
        step.values[key] = '@' + linkTo(state.entries, row, argument);
        step.images.remove(key);
        state.entries[state.selected].isAdjusted |= key != maskKey;
    });
}

void SelectedStep::setInput(std::optional<int> row, const QString& argument)
{
    if (!document_.filter() || row >= document_.selectedIndex() ||
        (!row && document_.selected()->step.from.isEmpty()))
        return;
    document_.change([&](DocumentState& state) {
        state.entries[state.selected].step.from = row ? linkTo(state.entries, *row, argument) : QString();
    });
}

void SelectedStep::setOpacity(double opacity)
{
    if (document_.filter() && document_.selected()->step.opacity != opacity)
        changeStep([&](Step& step) { step.opacity = opacity; }, "opacity");
}

void SelectedStep::setName(const QString& name)
{
    if (!document_.selected() || document_.selected()->step.name == name)
        return;
    StackEntries renamed = document_.entries();
    renameStep(renamed, document_.selectedIndex(), name);
    document_.change([&](DocumentState& state) { state.entries = renamed; });
}

/// Reset All is one gesture.
void SelectedStep::resetValue(const QString& name)
{
    changeStep(
        [&](Step& step) {
            step.values.remove(name);
            step.images.remove(name);
        },
        "reset");
}

void SelectedStep::changeStep(const std::function<void(Step&)>& edit, const QString& gesture)
{
    if (document_.filter())
        document_.change([&](DocumentState& state) { edit(state.entries[state.selected].step); }, gesture);
}

void SelectedStep::adjust(const QString& key, const std::function<void(Step&)>& edit, const QString& gesture)
{
    const auto change = [&](DocumentState& state) {
        StackEntry& entry = state.entries[state.selected];
        edit(entry.step);
        // A mask goes on to the next preview, so replacing this one loses nothing.
        entry.isAdjusted |= key != maskKey;
    };
    if (document_.filter())
        document_.change(change, gesture);
}

} // namespace lw
