#include "app/window/selected_step.h"

#include "app/window/document.h"
#include "gpu/kernel/keyframes.h"
#include "gpu/library/step_binding.h"

#include <cmath>

namespace lw {
namespace {

QString linkTo(StackEntries& entries, int row, const QString& argument)
{
    return nameForLink(entries, row) + (argument.isEmpty() ? argument : '.' + argument);
}

} // namespace

Values SelectedStep::values() const
{
    const StackEntry* entry = document_.selected();
    Values all = document_.filter() ? entry->stepToRun().values : Values();
    for (auto each = all.begin(); each != all.end(); ++each) {
        const auto parameter = std::ranges::find(entry->parameters, each.key(), &Parameter::name);
        if (!isKeyed(*each) || parameter == entry->parameters.end() ||
            parameter->kind == Parameter::Kind::Image)
            continue;
        *each = valueAt(*each, document_.playhead().seconds);
        if (!isKeyed(*each))
            continue;
        Numbers between = parseValue(*parameter, *each, document_.inputSize());
        // No more digits than a field shows.
        for (Number& number : between)
            number = number == std::round(number)
                         ? number
                         : Number(QString::number(double(number), 'g', 5).toDouble());
        *each = formatValue(*parameter, between);
    }
    return all;
}

Numbers SelectedStep::numbersOf(const QString& name) const
{
    Parameter parameter = findParameter(document_.selected()->parameters, name);
    // On a large image the default may be out of range, which the engine reports.
    parameter.range.reset();
    parameter.scalar = Scalar::Double;
    return parameter.defaultValue.isEmpty() && !values().contains(name)
               ? Numbers(size_t(parameter.count))
               : parseValue(parameter, values().value(name, parameter.defaultValue), document_.inputSize());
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

QString SelectedStep::storedValue(const QString& name, const QString& value) const
{
    const std::vector<Parameter> parameters = document_.parameters();
    const auto parameter = std::ranges::find(parameters, name, &Parameter::name);
    if (!document_.filter() || parameter == parameters.end() || parameter->kind == Parameter::Kind::Image ||
        isKeyed(value))
        return value;
    const auto [seconds, records, secondsBefore] = document_.playhead();
    const QString before = document_.selected()->stepToRun().values.value(name);
    if (!records && !isKeyed(before))
        return value;
    if (!records)
        return withKeyframe(before, {seconds, value});
    QString kept = withoutKeyframes(before, seconds, INFINITY);
    // A drag that has rested must not glide through its rest.
    if (!isKeyed(kept) || parseKeyframes(kept).back().seconds < secondsBefore)
        kept = withKeyframe(kept, {secondsBefore, values().value(name, parameter->defaultValue)});
    return withKeyframe(kept, {seconds, value});
}

void SelectedStep::toggleKeyframe(const QString& name)
{
    if (!document_.filter())
        return;
    const double seconds = document_.playhead().seconds;
    const QString usual = findParameter(document_.selected()->parameters, name).defaultValue;
    const QString before = document_.selected()->stepToRun().values.value(name, usual);
    const QString without = withoutKeyframes(before, seconds, seconds);
    const bool hadOne =
        isKeyed(before) && (!isKeyed(without) || parseKeyframes(without) != parseKeyframes(before));
    const QString after = hadOne ? without : withKeyframe(before, {seconds, values().value(name, usual)});
    adjust(name, [&](Step& step) { step.values[name] = after; }, {});
}

void SelectedStep::setValue(const QString& name, const QString& given, const HostImage& pixels)
{
    const QString value = storedValue(name, given);
    if (document_.filter() && document_.selected()->step.values.value(name) == value && pixels.isNull())
        return;
    adjust(
        name,
        [&](Step& step) {
            step.values[name] = value.startsWith('@') ? "./" + value : value;
            if (!pixels.isNull())
                step.images[name] = pixels;
            else if (isDrawing(value) || isOtherFrame(value))
                step.images.remove(name);
        },
        "set " + name);
    if (isKeyed(value))
        tellOfRecording();
}

void SelectedStep::setValues(Values given)
{
    for (auto each = given.begin(); each != given.end(); ++each)
        *each = storedValue(each.key(), *each);
    if (!document_.filter() || std::ranges::all_of(given.keys(), [&](const QString& name) {
            return document_.selected()->step.values.value(name) == given[name];
        }))
        return;
    adjust(
        {}, [&](Step& step) { step.values.insert(given); }, "set " + given.keys().join(' '));
    tellOfRecording();
}

void SelectedStep::tellOfRecording()
{
    if (document_.playhead().records)
        emit document_.recorded();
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
