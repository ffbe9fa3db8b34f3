#include "app/cli/stack_options.h"

#include "app/files/image_file.h"
#include "app/project/stored_step.h"
#include "gpu/kernel/table_file.h"
#include "gpu/library/library.h"

#include <QtEndian>

namespace lw {
namespace {

void assignValue(LoadedStep& loaded, const QString& name, const QString& value)
{
    if (!loaded.filter->isRunnable()) {
        loaded.step.values[name] = value;
        return;
    }
    const Parameter* parameter = nullptr;
    try {
        parameter = &findParameter(loaded.filter->parameters, name);
    } catch (const Error& error) {
        throw UsageError(loaded.name + ": " + error.message());
    }
    const QString meant = parameter->kind == Parameter::Kind::Image ? asPath(value) : value;
    loaded.step.values[parameter->name] = meant;
    if (parameter->table != Parameter::Table::None)
        loadTable(*parameter, meant);
    if (parameter->isPicture())
        loaded.step.images[parameter->name] = loadImage(meant).image;
}

/// As the window decides it for a value that an edit of the kernel has set aside.
bool hasUseFor(const Kernel& filter, const QString& name, const QString& value)
{
    try {
        const Parameter& parameter = findParameter(filter.parameters, name);
        return parameter.kind == Parameter::Kind::Image ||
               (!(value.contains('%') && parameter.range) && !parseValue(parameter, value, {1, 1}).empty());
    } catch (const Error&) {
        return false;
    }
}

LoadedStack loadRecipe(const FilterOption& recipe, const Options& options)
{
    LoadedStack stack;
    for (StoredStep stored : readProject(recipe.name).stack) {
        if (!stored.isOn)
            continue;
        stored.includeFolders += options.includeFolders;
        stored.defines += options.defines;
        try {
            const KernelSource source = sourceOfStored(stored);
            LoadedStep& loaded = stack.emplace_back(LoadedStep{nameOfStored(stored),
                                                               {.source = source, .reach = stored.reach},
                                                               parseKernel(source),
                                                               recipe.name});
            for (const Values& values : {stored.setAside, stored.files}) {
                for (auto each = values.cbegin(); each != values.cend(); ++each) {
                    if (hasUseFor(*loaded.filter, each.key(), *each))
                        assignValue(loaded, each.key(), *each);
                }
            }
            for (auto each = stored.values.cbegin(); each != stored.values.cend(); ++each)
                assignValue(loaded, each.key(), *each);
            checkValues({loaded});
        } catch (const Error& error) {
            throw Error(Tr::tr("%1: %2").arg(recipe.name, error.message()));
        }
    }
    if (stack.empty())
        throw Error(Tr::tr("'%1' has no step that is switched on.").arg(recipe.name));
    if (!recipe.csv.isEmpty() && !stack.back().filter->hasCsv())
        throw UsageError(Tr::tr("'%1' lists no rows for --csv.").arg(stack.back().name));
    stack.back().step.csvPath = recipe.csv;
    return stack;
}

} // namespace

KernelSource loadSource(const QString& name, const QStringList& bindings, const Options& options)
{
    KernelSource source;
    try {
        source = loadKernelSource(name);
    } catch (const UnknownFilter& error) {
        throw UsageError(error.message());
    }
    source.bindings = bindings;
    // A macro meant for the user's own kernel must not change a preset beside it.
    if (!isPresetPath(source.path))
        std::tie(source.includeFolders, source.defines) = std::tie(options.includeFolders, options.defines);
    return source;
}

LoadedStack loadStack(const Options& options)
{
    if (!options.filters.empty() && options.filters.front().isRecipe)
        return loadRecipe(options.filters.front(), options);
    LoadedStack stack;
    for (const FilterOption& option : options.filters) {
        const KernelSource source = loadSource(option.name, option.bindings, options);
        LoadedStep& loaded =
            stack.emplace_back(LoadedStep{option.name,
                                          {.source = source, .reach = option.reach, .csvPath = option.csv},
                                          parseKernel(source)});
        if (!option.csv.isEmpty() && loaded.filter->isRunnable() && !loaded.filter->hasCsv())
            throw UsageError(Tr::tr("'%1' lists no rows for --csv.").arg(option.name));
        for (const auto& [name, value] : option.values)
            assignValue(loaded, name, value);
    }
    return stack;
}

void checkValues(const LoadedStack& stack)
{
    for (const LoadedStep& loaded : stack) {
        for (const Parameter& parameter : loaded.filter->parameters) {
            if (parameter.kind == Parameter::Kind::Image || !loaded.step.values.contains(parameter.name))
                continue;
            const QString& value = loaded.step.values[parameter.name];
            // Whether a percentage is in range depends on the image, and is for the engine to say.
            Parameter checked = parameter;
            if (value.contains('%'))
                checked.range.reset();
            try {
                parseValue(checked, value, {1, 1});
            } catch (const Error& error) {
                throw UsageError(loaded.name + ": " + error.message());
            }
        }
    }
}

QStringList filesReadBy(const LoadedStack& stack)
{
    QStringList paths;
    for (const LoadedStep& loaded : stack) {
        paths << loaded.recipe << loaded.step.source.path << loaded.filter->includedFiles();
        for (const Parameter& parameter : loaded.filter->parameters) {
            if (parameter.kind == Parameter::Kind::Image && loaded.step.values.contains(parameter.name))
                paths << loaded.step.values[parameter.name];
        }
    }
    return paths;
}

Stack stepsOf(const LoadedStack& stack)
{
    Stack steps;
    for (const LoadedStep& loaded : stack)
        steps.push_back(loaded.step);
    return steps;
}

std::optional<QSize> blankSize(const Options& options, const LoadedStack& stack)
{
    return options.size || stack.empty() ? options.size : stack.front().filter->ownSize;
}

HostImage blankImage(QSize size)
{
    HostImage image = HostImage::allocate({size});
    const std::span<quint32> pixels = image.samples<quint32>();
    for (size_t first = 0; first < pixels.size(); first += size.width()) {
        std::ranges::fill(pixels.subspan(first, size.width()), qToLittleEndian<quint32>(0xff000000));
        image.pixels->noteUse(4 * size_t(size.width()));
    }
    return image;
}

} // namespace lw
