#include "app/project/pipeline_steps.h"

#include "app/project/stack_links.h"
#include "gpu/library/parse.h"
#include "gpu/library/step_binding.h"

namespace lw {
namespace {

/// A part that comes again starts another use of the same pipeline.
std::vector<int> rowsOfPipelineAt(const StackEntries& entries, int row)
{
    std::vector<int> rows;
    QStringList parts;
    for (int each = 0; each < int(entries.size()); ++each) {
        const StackEntry& entry = entries[each];
        if (entry.part.isEmpty() || !entry.uses(entries[row].step.source.path))
            continue;
        if (parts.contains(entry.part)) {
            if (each > row)
                break;
            rows.clear();
            parts.clear();
        }
        rows.push_back(each);
        parts << entry.part;
    }
    return rows;
}

bool isPartOfPipeline(const StackEntry& entry)
{
    return entry.filter && !entry.part.isEmpty();
}

KernelSource wholeSourceOf(const StackEntry& part)
{
    KernelSource source = withoutKeptBinding(part.step.source);
    source.kernel.clear();
    source.bindings = part.followedPipeline ? part.followedPipeline->source.bindings : QStringList();
    return source;
}

bool isSoundPipeline(const Kernel& kernel)
{
    return kernel.isPipeline && kernel.isRunnable() && !kernel.parts.empty();
}

/// What a part says apart from the parameters that it hands on.
Values fixedValuesOf(const Step& part)
{
    Values values = part.values;
    values.removeIf([](Values::iterator each) { return each->startsWith('$'); });
    return values;
}

bool haveSameParts(const Kernel& first, const Kernel& second)
{
    return std::ranges::equal(first.parts, second.parts, [](const Step& a, const Step& b) {
        return std::tie(a.name, a.from, a.source.kernel, a.source.bindings) ==
                   std::tie(b.name, b.from, b.source.kernel, b.source.bindings) &&
               fixedValuesOf(a) == fixedValuesOf(b);
    });
}

/// Makes some rows those of a pipeline. Rows that stay keep what the user has set, and other steps between
/// them keep their places.
class PipelineRows {
public:
    PipelineRows(StackEntries& entries, const std::vector<int>& rows, KernelPtr pipeline, int& lastId)
        : entries_(entries), pipeline_(std::move(pipeline)), whole_(wholeEntryAt(entries, rows.front())),
          first_(rows.front()), lastId_(lastId)
    {
        for (const int row : rows)
            ids_[entries[row].part] = entries[row].id;
    }

    void arrange()
    {
        for (const QString& part : ids_.keys()) {
            if (!part.isEmpty() && std::ranges::count(pipeline_->parts, part, &Step::name) == 0)
                removeStep(entries_, rowOf(part));
        }
        int previous = first_ - 1;
        for (const Step& part : pipeline_->parts) {
            previous = place(part, previous);
            link(part, previous);
        }
        for (const Step& part : pipeline_->parts)
            entries_[rowOf(part.name)].isPreview = whole_.isPreview;
    }

private:
    int rowOf(const QString& part) const
    {
        return int(std::ranges::find(entries_, ids_.value(part), &StackEntry::id) - entries_.begin());
    }

    int place(const Step& part, int previous)
    {
        // The row of a whole pipeline goes to its last kernel, whose result later steps mean.
        if (ids_.contains(QString()) && &part == &pipeline_->parts.back()) {
            const int row = rowOf({});
            StackEntry entry = entryFor(part, whole_.step.name);
            entry.id = ids_[part.name] = whole_.id;
            entry.stored = whole_.stored;
            entries_[row] = entry;
            return row;
        }
        if (!ids_.contains(part.name)) {
            StackEntry entry = entryFor(part, {});
            entry.id = ids_[part.name] = ++lastId_;
            entries_.insert(entries_.begin() + previous + 1, entry);
            return previous + 1;
        }
        if (rowOf(part.name) < previous)
            moveStep(entries_, rowOf(part.name), previous);
        update(entries_[rowOf(part.name)], part);
        return rowOf(part.name);
    }

    StackEntry entryFor(const Step& part, const QString& name) const
    {
        StackEntry entry{.step = {part.source}, .isOn = whole_.isOn, .part = part.name};
        Step& step = entry.step;
        step.source.includeTexts.clear();
        step.reach = whole_.step.reach;
        step.name = name.isEmpty() ? freeStepName(entries_, part.name) : name;
        entry.filter = parseKernel(step.source);
        entry.parameters = entry.filter->parameters;
        for (const Parameter& parameter : entry.parameters) {
            const QString variable = part.values.value(parameter.name);
            if (!variable.startsWith('$'))
                continue;
            const Parameter& given = findParameter(pipeline_->parameters, variable.mid(1));
            if (whole_.step.values.contains(given.name) || given.defaultValue != parameter.defaultValue)
                step.values[parameter.name] = whole_.step.values.value(given.name, given.defaultValue);
            if (whole_.step.images.contains(given.name))
                step.images[parameter.name] = whole_.step.images[given.name];
        }
        return entry;
    }

    /// Takes back what the pipeline said before.
    static void update(StackEntry& entry, const Step& part)
    {
        KernelSource& source = entry.step.source;
        for (const Step& old : entry.followedPipeline ? entry.followedPipeline->parts : Stack()) {
            if (old.name != part.name)
                continue;
            for (const QString& key : fixedValuesOf(old).keys())
                entry.step.values.remove(key);
            source.bindings.removeIf([&](const QString& each) { return old.source.bindings.contains(each); });
        }
        source.kernel = part.source.kernel;
        source.bindings = part.source.bindings + source.bindings;
        source.bindings.removeDuplicates();
    }

    void link(const Step& part, int row)
    {
        const bool isFirst = &part == &pipeline_->parts.front();
        StackEntry& entry = entries_[row];
        entry.step.from = isFirst ? whole_.step.from : part.from.isEmpty() ? QString() : inStack(part.from);
        const Values values = fixedValuesOf(part);
        for (auto each = values.begin(); each != values.end(); ++each) {
            entry.step.values[each.key()] = each->startsWith('@') ? '@' + inStack(linkIn(*each)) : *each;
            entry.step.images.remove(each.key());
        }
        entry.pipeline = entry.followedPipeline = pipeline_;
    }

    /// What the stack calls a `NAME` or `NAME.ARGUMENT` of the pipeline.
    QString inStack(const QString& link)
    {
        if (link == inputName)
            return whole_.step.from.isEmpty() ? nameForLink(entries_, first_ - 1) : whole_.step.from;
        const QString part = stepIn(link);
        return nameForLink(entries_, rowOf(part)) + link.mid(part.size());
    }

    StackEntries& entries_;
    KernelPtr pipeline_;
    StackEntry whole_;
    int first_;
    int& lastId_;
    /// By part; the row of a pipeline that is still whole has none.
    QMap<QString, int> ids_;
};

/// For a file that has become a single filter.
void joinRows(StackEntries& entries, const std::vector<int>& rows)
{
    StackEntry whole = wholeEntryAt(entries, rows.front());
    const StackEntry& last = entries[rows.back()];
    std::tie(whole.id, whole.isOn, whole.step.name) = std::tie(last.id, last.isOn, last.step.name);
    entries[rows.back()] = whole;
    for (size_t index = rows.size() - 1; index-- > 0;)
        removeStep(entries, rows[index]);
}

bool followText(StackEntries& entries, const std::vector<int>& rows, int& lastId)
{
    const StackEntry& first = entries[rows.front()];
    const KernelSource source = wholeSourceOf(first);
    const KernelPtr followed = first.followedPipeline;
    const KernelPtr now =
        first.pipeline && first.pipeline->source == source ? first.pipeline : parseKernel(source);
    // Rows that come from a file are as they were saved, until the text is edited.
    if (first.pipeline && first.pipeline != now && now->isRunnable() && !now->isPipeline) {
        joinRows(entries, rows);
        return true;
    }
    const bool isChanged =
        isSoundPipeline(*now) && first.pipeline && (!followed || !haveSameParts(*followed, *now));
    const bool isPreview = std::ranges::all_of(rows, [&](int row) { return entries[row].isPreview; });
    for (const int row : rows) {
        entries[row].isPreview = isPreview;
        entries[row].pipeline = now;
        if (isSoundPipeline(*now) && !isChanged)
            entries[row].followedPipeline = now;
    }
    if (isChanged)
        PipelineRows(entries, rows, now, lastId).arrange();
    return isChanged;
}

} // namespace

bool followPipelines(StackEntries& entries, int& lastId)
{
    bool isChanged = false;
    for (int row = 0; row < int(entries.size()); ++row) {
        const StackEntry& entry = entries[row];
        if (isPartOfPipeline(entry)) {
            if (const std::vector<int> rows = rowsOfPipelineAt(entries, row); rows.front() == row)
                isChanged = followText(entries, rows, lastId) || isChanged;
        } else if (entry.filter && isSoundPipeline(*entry.filter) && entry.step.opacity == 1 &&
                   !entry.step.values.contains(maskKey)) {
            PipelineRows(entries, {row}, entry.filter, lastId).arrange();
            isChanged = true;
        }
    }
    return isChanged;
}

StackEntry wholeEntryAt(const StackEntries& entries, int row)
{
    const StackEntry& part = entries[row];
    if (!isPartOfPipeline(part))
        return part;
    const std::vector<int> rows = rowsOfPipelineAt(entries, row);
    StackEntry whole{.step = {.source = wholeSourceOf(part),
                              .reach = part.step.reach,
                              .from = entries[rows.front()].step.from},
                     .isPreview = part.isPreview};
    for (const int each : rows) {
        const Step& step = entries[each].step;
        for (auto value = step.values.begin(); value != step.values.end(); ++value) {
            if (value->startsWith('@') || value.key() == maskKey)
                continue;
            QString name = value.key();
            for (const Step& own :
                 part.followedPipeline ? std::span(part.followedPipeline->parts) : std::span<const Step>()) {
                if (own.source.kernel == step.source.kernel && own.values.value(value.key()).startsWith('$'))
                    name = own.values[value.key()].mid(1);
            }
            whole.step.values[name] = *value;
            if (step.images.contains(value.key()))
                whole.step.images[name] = step.images[value.key()];
        }
    }
    if (part.followedPipeline)
        whole.parameters = part.followedPipeline->parameters;
    return whole;
}

Diagnostics errorsOfPipeline(const StackEntry& entry)
{
    Diagnostics errors;
    const Annotation* line = entry.pipeline ? entry.pipeline->outline.annotations.find("pipeline") : nullptr;
    for (const Diagnostic& each :
         line&& entry.filter->isRunnable() ? entry.pipeline->diagnostics : Diagnostics()) {
        if (each.severity == Severity::Error && each.at.file == line->at.file &&
            each.at.line == line->at.line)
            errors.push_back(each);
    }
    return errors;
}

} // namespace lw
