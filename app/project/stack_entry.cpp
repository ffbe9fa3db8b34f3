#include "app/project/stack_entry.h"

#include "app/files/image_file.h"
#include "app/project/stack_links.h"
#include "gpu/base/file_name.h"
#include "gpu/graph/sizes.h"
#include "gpu/kernel/table_file.h"
#include "gpu/library/library.h"
#include "gpu/library/parse.h"
#include "gpu/library/sharing.h"
#include "gpu/library/step_binding.h"
#include "gpu/library/step_options.h"

#include <QFileInfo>

namespace lw {
namespace {

void parseIfChanged(StackEntry& entry)
{
    if (entry.obstacle != StackEntry::Obstacle::None ||
        (entry.filter && entry.filter->source == entry.step.source))
        return;
    entry.filter = parseKernel(entry.step.source);
    if (entry.filter->isRunnable())
        entry.parameters = entry.filter->parameters;
}

KernelPtr parseAs(StackEntry& entry, const KernelSource& source)
{
    entry.step.source = source;
    parseIfChanged(entry);
    return entry.filter;
}

void parseForStoredValues(StackEntry& entry)
{
    parseForValues(entry.step.source, entry.stored.values, std::bind_front(parseAs, std::ref(entry)));
    // Its file has been edited since it was stored.
    if (const KernelSource& source = entry.step.source;
        source.neverAsks && !source.keptBinding.isEmpty() && !hasKeptBinding(*entry.filter))
        parseAs(entry, withoutKeptBinding(source));
}

/// A kernel that cannot be bound now has an empty one, since a step without any is taken for an old one.
void storeBinding(StoredStep& stored, const Kernel& filter)
{
    const bool hasBinding = filter.traits.bindsArguments || !filter.binding.isEmpty() ||
                            (!filter.isRunnable() && !filter.frontEnd);
    if (!hasBinding || isUneditedPreset(filter.source))
        return;
    stored.binding = bindingAsJson(filter.isRunnable() ? filter.binding : filter.source.keptBinding);
    stored.neverAsks = filter.source.neverAsks;
}

void takePicture(Step& step, const QString& key, const QString& value)
{
    step.values[key] = asPath(value);
    if (isDrawing(value))
        parseDrawing(value);
    if (!namesFile(value))
        return;
    // Marks it as a path, also where the file is gone.
    step.images[key] = {};
    try {
        step.images[key] = loadImage(asPath(value)).image;
    } catch (const Error& error) {
        if (!isStepName(value) || QFileInfo::exists(value))
            throw;
        throw Error(error.message() + ' ' +
                    Tr::tr("An earlier result of that name is written '@%1'.").arg(value));
    }
}

bool isBufferLink(const Kernel& kernel, const QString& name, const QString& value)
{
    const Argument* argument = kernel.traits.bindsArguments ? kernel.findArgument(name) : nullptr;
    return argument && takesMemory(*argument) && !argumentIn(linkIn(value)).isEmpty();
}

void takeStoredValue(StackEntry& entry, const QString& name, const QString& value, bool isFile)
{
    Step& step = entry.step;
    if (name == maskKey)
        return takePicture(step, name, value);
    step.values[name] = value;
    if (isFile && std::ranges::none_of(entry.parameters, [&](const Parameter& each) {
            return each.name == QString(name).replace('-', '_') && each.kind == Parameter::Kind::Image;
        })) {
        // An edit may bring its parameter back. If that is a table's, its file is no image.
        try {
            step.images[name] = loadImage(value).image;
        } catch (const Error&) {
            step.images.remove(name);
        }
        return;
    }
    if (!entry.filter->isRunnable() || isBufferLink(*entry.filter, name, value))
        return;
    Parameter parameter;
    try {
        parameter = findParameter(entry.parameters, name);
        step.values.remove(name);
        step.values[parameter.name] = value;
        checkValue(parameter, value);
    } catch (const Error& error) {
        throw UsageError(error.message());
    }
    if (parameter.isPicture())
        takePicture(step, parameter.name, value);
    else if (parameter.kind == Parameter::Kind::Image)
        loadTable(parameter, step.values[parameter.name] = asPath(value));
}

} // namespace

void StackEntry::setText(const QString& text)
{
    if (std::exchange(step.source.text, text) != text)
        step.source.neverAsks = false;
}

Step StackEntry::stepToRun() const
{
    Step result = step;
    result.source.includeTexts = filter->preprocessed.files;
    result.source.includeTexts.remove(step.source.path);
    result.values.clear();
    result.images.clear();
    std::vector<Parameter> withMask = parameters;
    withMask.push_back({.name = maskKey, .kind = Parameter::Kind::Image});
    for (const Parameter& parameter : withMask) {
        const auto value = step.values.constFind(parameter.name);
        if (value == step.values.cend() || (value->startsWith('@') && !parameter.isPicture()))
            continue;
        try {
            if (parameter.isPicture() && namesFile(*value))
                result.images[parameter.name] = step.images.value(parameter.name);
            else if (parameter.kind != Parameter::Kind::Image)
                parseValue(parameter, *value, inputSize);
            result.values[parameter.name] = *value;
        } catch (const Error&) {
            continue;
        }
    }
    for (auto each = step.values.cbegin(); each != step.values.cend(); ++each) {
        if (isBufferLink(*filter, each.key(), *each))
            result.values[each.key()] = *each;
    }
    return result;
}

QSize StackEntry::resultSize() const
{
    try {
        return filter->isRunnable() ? lw::resultSize(Stack{onItsOwn(stepToRun())}, inputSize) : QSize();
    } catch (const Error&) {
        return {};
    }
}

StoredStep StackEntry::toStored() const
{
    StoredStep result = stored;
    if (obstacle == Obstacle::None) {
        const Values usable = filter->isRunnable() ? stepToRun().values : step.values;
        result = storedStepOf(step, *filter);
        result.unknown = stored.unknown;
        result.part = part;
        storeBinding(result, *filter);
        for (auto each = step.values.begin(); each != step.values.end(); ++each) {
            if (stored.files.value(each.key()) == *each && result.values.contains(each.key()))
                result.files[each.key()] = result.values.take(each.key());
            if (!usable.contains(each.key()) && !result.files.contains(each.key()))
                result.setAside[each.key()] = result.values.take(each.key());
        }
        // Text whose library has lost it keeps its name there.
        if (result.filter.isEmpty() && result.fileName == stored.fileName)
            result.filter = stored.filter;
    } else {
        std::tie(result.name, result.from) = std::tie(step.name, step.from);
        for (auto each = step.values.begin(); each != step.values.end(); ++each)
            (stored.values.contains(each.key()) ? result.values : result.setAside)[each.key()] = *each;
    }
    result.isOn = isOn;
    return result;
}

bool StackEntry::isSameWorkAs(const StackEntry& other) const
{
    const auto workOf = [](const StackEntry& each) {
        const KernelSource& source = each.step.source;
        return std::tie(source.path, source.text, source.kernel, source.bindings, source.keptBinding,
                        source.neverAsks, each.step.values, each.step.name, each.step.from, each.step.opacity,
                        each.isOn, each.stored);
    };
    return workOf(*this) == workOf(other);
}

void settleStack(StackEntries& entries, QSize imageSize)
{
    const std::vector<Feeds> feeds = feedsOf(entries);
    std::vector<QSize> sizes = {imageSize};
    for (StackEntry& entry : entries) {
        parseIfChanged(entry);
        entry.inputSize = sizes[feeds[sizes.size() - 1].input + 1];
        const QSize made = entry.runs() && &entry != &entries.back() ? entry.resultSize() : QSize();
        sizes.push_back(made.isValid() ? made : entry.inputSize);
    }
}

void separateKernelTexts(StackEntries& entries, size_t settled)
{
    QMap<QString, QString> texts;
    for (const StackEntry& entry : std::span(entries).first(settled)) {
        if (entry.filter)
            texts[entry.step.source.path] = entry.step.source.text;
    }
    // Those that carry no text keep their files.
    for (const bool carriesText : {false, true}) {
        for (StackEntry& entry : entries) {
            if (!entry.filter || entry.stored.text.has_value() != carriesText)
                continue;
            KernelSource& source = entry.step.source;
            const QFileInfo file(source.path);
            for (int number = 2; texts.value(source.path, source.text) != source.text; ++number)
                source.path = file.completeBaseName() + '-' + QString::number(number) + '.' + file.suffix();
            if (source.path != file.filePath() && file.isAbsolute())
                source.includeFolders.prepend(file.path());
            texts[source.path] = source.text;
        }
    }
}

void setValues(StackEntry& entry, const Values& values)
{
    parseForValues(entry.step.source, values, std::bind_front(parseAs, std::ref(entry)));
    for (auto each = values.begin(); each != values.end(); ++each)
        takeStoredValue(entry, each.key(), *each, false);
}

StackEntry unreadEntry(const StoredStep& stored)
{
    return {.step = outlineOfStep(stored),
            .isOn = stored.isOn,
            .obstacle = StackEntry::Obstacle::Unread,
            .problem = Tr::tr("This kernel came with the file, and does not run until you have seen it."),
            .stored = stored};
}

StackEntry entryOfStored(const StoredStep& stored, QStringList* warnings)
{
    StackEntry entry{
        .step = outlineOfStep(stored), .isOn = stored.isOn, .stored = stored, .part = stored.part};
    try {
        entry.step.source = sourceOfStored(stored);
    } catch (const Error& error) {
        if (!warnings)
            throw;
        entry.obstacle = StackEntry::Obstacle::Missing;
        entry.problem = error.message();
        *warnings << Tr::tr("The kernel %1 is missing, so its step does not run. %2")
                         .arg(entry.name(), entry.problem);
        return entry;
    }
    parseForStoredValues(entry);
    for (const Values* values : {&stored.files, &stored.values}) {
        for (auto each = values->begin(); each != values->end(); ++each) {
            try {
                takeStoredValue(entry, each.key(), *each, values == &stored.files);
            } catch (const Error& error) {
                if (warnings)
                    *warnings << Tr::tr("%1: %2").arg(entry.name(), error.message());
                else if (dynamic_cast<const UsageError*>(&error))
                    throw UsageError(Tr::tr("%1: %2").arg(nameOfStored(stored), error.message()));
                else
                    throw;
            }
        }
    }
    return entry;
}

} // namespace lw
