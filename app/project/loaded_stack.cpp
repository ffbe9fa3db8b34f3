#include "app/project/loaded_stack.h"

#include "app/project/stack_links.h"
#include "app/project/step_results.h"

#include <QtEndian>

namespace lw {
namespace {

/// As the window decides it for a value that an edit of the kernel has set aside.
bool hasUseFor(const Kernel& filter, const QString& name, const QString& value)
{
    try {
        const Parameter& parameter = findParameter(filter.parameters, name);
        checkValue(parameter, value);
        return !(value.contains('%') && parameter.range);
    } catch (const Error&) {
        return name == maskKey;
    }
}

void checkCsv(const LoadedStack& stack)
{
    const Kernel& last = *stack.kernels.back();
    if (!stack.steps.back().csvPath.isEmpty() && last.isRunnable() && !listsRows(last))
        throw UsageError(Tr::tr("'%1' lists no rows for --csv.").arg(stack.names.back()));
}

void addLoadedStep(LoadedStack& stack, const StackEntry& entry, const QString& name)
{
    Step& step = stack.steps.emplace_back(entry.step);
    step.values.removeIf([&](Values::iterator each) {
        const bool isSpare =
            entry.stored.setAside.contains(each.key()) || entry.stored.files.contains(each.key());
        return isSpare && !entry.stored.values.contains(each.key()) &&
               !hasUseFor(*entry.filter, each.key(), *each);
    });
    step.images.removeIf(
        [&](QMap<QString, HostImage>::iterator each) { return !step.values.contains(each.key()); });
    stack.names << name;
    stack.kernels.push_back(entry.filter);
    stack.filesRead << step.source.path << entry.filter->includedFiles();
    for (const QString& key : step.images.keys())
        stack.filesRead << step.values[key];
    for (const Parameter& parameter : entry.parameters) {
        if (parameter.table != Parameter::Table::None && step.values.contains(parameter.name))
            stack.filesRead << step.values[parameter.name];
    }
    checkCsv(stack);
}

} // namespace

LoadedStack loadSteps(const std::vector<StoredStep>& steps)
{
    try {
        checkLinks(steps);
    } catch (const Error& error) {
        throw UsageError(error.message());
    }
    LoadedStack stack;
    for (const StoredStep& stored : steps)
        addLoadedStep(stack, entryOfStored(stored), stored.filter);
    return stack;
}

LoadedStack loadRecipe(const Project& recipe)
{
    LoadedStack stack{.depth = recipe.depth, .warnings = warningsAbout(recipe.stack)};
    StackEntries entries;
    for (const StoredStep& stored : recipe.stack)
        entries.push_back(stored.isOn ? entryOfStored(stored) : unreadEntry(stored));
    for (const StackEntry& entry : runningEntries(entries))
        addLoadedStep(stack, entry, nameOfStored(entry.stored));
    return stack;
}

LoadedStack loadRecipe(const QString& path, const StoredStep& common)
{
    Project recipe = readProject(path);
    for (StoredStep& stored : recipe.stack) {
        stored.includeFolders += common.includeFolders;
        stored.defines += common.defines;
    }
    LoadedStack stack;
    try {
        stack = loadRecipe(recipe);
    } catch (const Error& error) {
        throw Error(Tr::tr("%1: %2").arg(path, error.message()));
    }
    if (stack.steps.empty())
        throw Error(std::ranges::any_of(recipe.stack, &StoredStep::isOn)
                        ? Tr::tr("In '%1', no step that is switched on leads to the result.").arg(path)
                        : Tr::tr("'%1' has no step that is switched on.").arg(path));
    stack.filesRead.prepend(path);
    stack.steps.back().csvPath = common.csvPath;
    checkCsv(stack);
    return stack;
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
