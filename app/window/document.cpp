#include "app/window/document.h"

#include "app/project/pipeline_steps.h"
#include "gpu/graph/sizes.h"
#include "gpu/kernel/keyframes.h"
#include "gpu/library/library.h"
#include "gpu/library/step_binding.h"

namespace lw {
namespace {

/// Points, drawings and keyframes are about things in one image.
void forgetPlaces(StackEntry& entry)
{
    for (const Parameter& parameter : entry.parameters) {
        const QString value = entry.step.values.value(parameter.name);
        if (parameter.kind == Parameter::Kind::Point || isDrawing(value) || isKeyed(value))
            entry.step.values.remove(parameter.name);
    }
}

void setTextOfKernel(StackEntries& entries, const QString& path, const QString& text)
{
    for (StackEntry& entry : entries) {
        if (entry.uses(path))
            entry.setText(text);
    }
}

/// What the user has set around a preview stays while filters are tried in it.
void takePlaceOf(const Step& old, Step& step)
{
    std::tie(step.name, step.from, step.opacity) = std::tie(old.name, old.from, old.opacity);
    if (old.values.contains(maskKey))
        step.values[maskKey] = old.values[maskKey];
    if (old.images.contains(maskKey))
        step.images[maskKey] = old.images[maskKey];
}

void removeRow(DocumentState& state, int index, QStringList& told)
{
    told += removeStep(state.entries, index);
    if (state.selected > index || (state.selected == index && (index > 0 || state.entries.empty())))
        --state.selected;
}

bool includesFiles(const StackEntry& entry)
{
    return entry.filter &&
           (entry.step.source.text.contains("include") || entry.step.source.text.contains("@step"));
}

} // namespace

DocumentContents Document::exchange(DocumentContents other)
{
    std::swap(contents_, other);
    for (StackEntry& entry : contents_.now.entries)
        entry.id = entry.id > 0 ? entry.id : ++lastId_;
    // Giving a pipeline its rows is no change to save.
    if (contents_.saved &&
        std::ranges::equal(contents_.saved->entries, entries(), &StackEntry::isSameWorkAs)) {
        settle();
        contents_.saved->entries = entries();
    }
    announce(true);
    std::for_each(remembered_.begin(), remembered_.end(), forgetPlaces);
    return other;
}

DocumentContents Document::withPreviewOn(const LoadedImage& image, const QString& path, bool isShared) const
{
    DocumentState state{image, path};
    // Any other image stays open, and keeps its preview.
    if ((isShared || contents_.isPlaceholder()) && hasPreview() && !onlyDemonstrates()) {
        StackEntry& entry = state.entries.emplace_back(wholeEntryAt(entries(), previewIndex()));
        entry.step = onItsOwn(entry.step);
        forgetPlaces(entry);
        state.selected = 0;
    }
    return DocumentContents::of(state);
}

void Document::replaceImage(const LoadedImage& image, const QString& path)
{
    change([&](DocumentState& state) { std::tie(state.image, state.path) = std::tie(image, path); });
}

void Document::select(int index)
{
    if (holds(index) && std::exchange(contents_.now.selected, index) != index)
        announce();
}

void Document::setEndsAtSelection(bool isOn)
{
    if (std::exchange(contents_.view.endsAtSelection, isOn) != isOn)
        emit changed();
}

void Document::setViewRange(const ViewRange& range)
{
    if (std::exchange(contents_.view.range, range) != range)
        emit changed();
}

void Document::setPacing(std::optional<double> duration, const QString& rate)
{
    std::tie(contents_.view.duration, contents_.view.rate) = std::pair(duration, rate);
    emit changed();
}

void Document::setPlace(int frame, int loopFirst, std::optional<int> loopLast)
{
    StoredView& view = contents_.view;
    std::tie(view.frame, view.loopFirst, view.loopLast) = std::tie(frame, loopFirst, loopLast);
}

void Document::setPin(const PinnedResult& pin)
{
    contents_.pin = pin;
    emit changed();
}

void Document::preview(const Step& step)
{
    const int replaced = previewIndex();
    change([&](DocumentState& state) {
        StackEntry entry{.step = step, .isPreview = true, .id = ++lastId_};
        // Text with errors has no parameters of its own.
        entry.parameters = remembered_.value(step.source.path).parameters;
        if (replaced >= 0) {
            takePlaceOf(wholeEntryAt(state.entries, replaced).step, entry.step);
            state.selected =
                replaced - int(std::erase_if(state.entries, std::mem_fn(&StackEntry::isPreview)));
        }
        ++state.selected;
        state.entries.insert(state.entries.begin() + state.selected, entry);
        setTextOfKernel(state.entries, step.source.path, step.source.text);
    });
}

void Document::previewKernel(const QString& path, const QString& text)
{
    if (hasPreview() && entries()[previewIndex()].uses(path)) {
        select(selected() && selected()->isPreview ? selectedIndex() : previewIndex());
        return editKernel(path, text);
    }
    Step step = onItsOwn(remembered_.value(path, {{isPresetPath(path) ? KernelSource() : defaults_}}).step);
    step.values.removeIf([](Values::iterator each) { return isDrawing(*each); });
    step.source = withoutKeptBinding(step.source);
    step.source.path = path;
    step.source.text = text;
    step.source.revision = 0;
    preview(step);
}

void Document::apply()
{
    if (const int index = previewIndex(); index >= 0)
        change([&](DocumentState& state) { state.entries[index].isPreview = false; });
}

void Document::keepAdjustedPreview(const QString& chosenPath)
{
    const auto isAdjusted = [&](const StackEntry& each) {
        const auto isSet = [&](const Parameter& parameter) {
            return each.step.values.contains(parameter.name);
        };
        return each.isPreview && each.isAdjusted && !each.uses(chosenPath) &&
               std::ranges::any_of(each.parameters, isSet);
    };
    const auto found = std::ranges::find_if(entries(), isAdjusted);
    if (found == entries().end() || onlyDemonstrates())
        return;
    emit notice(tr("%1 stays as a step, since you adjusted it.").arg(found->name()));
    apply();
}

void Document::discardPreview()
{
    if (!hasPreview())
        return;
    change([&](DocumentState& state) {
        QStringList told;
        while (hasPreview())
            removeRow(state, previewIndex(), told);
        tell(told);
    });
}

void Document::remove(int index)
{
    if (!holds(index))
        return;
    change([&](DocumentState& state) {
        QStringList told;
        removeRow(state, index, told);
        tell(told);
    });
}

void Document::duplicate(int index)
{
    if (!holds(index))
        return;
    change([&](DocumentState& state) {
        state.entries[index].isPreview = false;
        state.selected = index + 1;
        StackEntry copy = state.entries[index];
        copy.id = ++lastId_;
        copy.part.clear();
        if (const QString name = std::exchange(copy.step.name, {}); !usersOf(state.entries, index).empty())
            emit notice(tr("The steps that use @%1 keep the original, not the copy.").arg(name));
        state.entries.insert(state.entries.begin() + index + 1, copy);
    });
}

void Document::move(int from, int to)
{
    if (!holds(from) || !holds(to) || from == to)
        return;
    change([&](DocumentState& state) {
        tell(moveStep(state.entries, from, to));
        // Whoever gives a preview its place means to keep it.
        state.entries[to].isPreview = false;
        state.selected = to;
    });
}

void Document::setOn(int index, bool isOn)
{
    if (!holds(index) || entries()[index].isOn == isOn)
        return;
    change([&](DocumentState& state) { state.entries[index].isOn = isOn; });
    if (!isOn && !usersOf(entries(), index).empty())
        emit notice(tr("While %1 is off, the steps that use @%2 get its input.")
                        .arg(entries()[index].name(), entries()[index].step.name));
}

void Document::setEntries(const StackEntries& entries, int selected, std::optional<Depth> depth)
{
    change([&](DocumentState& state) {
        state.entries = entries;
        state.selected = selected;
        state.depth = depth;
        for (StackEntry& entry : state.entries)
            entry.id = ++lastId_;
    });
    emit restored();
}

void Document::append(const StackEntries& further)
{
    StackEntries all = entries();
    for (StackEntry& entry : all)
        entry.isPreview = false;
    tell(appendSteps(all, further));
    separateKernelTexts(all, entries().size());
    setEntries(all, int(all.size()) - 1, depth());
}

void Document::setDepth(std::optional<Depth> depth)
{
    if (depth != this->depth())
        change([&](DocumentState& state) { state.depth = depth; });
}

void Document::editKernel(const QString& path, const QString& text)
{
    const auto isOfKernel = [&](const StackEntry& each) { return each.uses(path); };
    const auto last = std::find_if(entries().rbegin(), entries().rend(), isOfKernel);
    if (last == entries().rend())
        return previewKernel(path, text);
    if (!selected() || !isOfKernel(*selected()))
        select(int(entries().rend() - last) - 1);
    setKernelText(path, text);
}

void Document::setKernelText(const QString& path, const QString& text)
{
    if (std::ranges::any_of(entries(), [&](const StackEntry& each) {
            return each.uses(path) && each.step.source.text != text;
        }))
        change([&](DocumentState& state) { setTextOfKernel(state.entries, path, text); });
}

/// Also in the history, since the editor's tab has moved for good.
void Document::renameKernel(const QString& oldPath, const QString& newPath)
{
    const auto rename = [&](DocumentState& state) {
        for (StackEntry& entry : state.entries)
            entry.step.source.path = entry.uses(oldPath) ? newPath : entry.step.source.path;
    };
    rename(contents_.now);
    std::ranges::for_each(contents_.undoable, rename);
    std::ranges::for_each(contents_.redoable, rename);
    if (remembered_.contains(oldPath))
        remembered_.insert(newPath, remembered_.value(oldPath));
    announce();
}

void Document::rebuild()
{
    if (!filter())
        return;
    contents_.now.entries[selectedIndex()].step.source.revision = ++lastRevision_;
    emit aboutToRebuild();
    announce();
}

void Document::rereadIncludes()
{
    for (StackEntry& entry : contents_.now.entries)
        entry.step.source.revision = includesFiles(entry) ? ++lastRevision_ : entry.step.source.revision;
    announce();
}

void Document::setPreprocessorOptions(const QStringList& includeFolders, const QStringList& defines)
{
    defaults_ = {.includeFolders = includeFolders, .defines = defines};
}

QString Document::shownBuffer() const
{
    const auto& [id, argument] = shownBuffer_;
    const bool isThere = selected() && selected()->id == id && selected()->runs() &&
                         buffersLeftBy(*filter()).contains(argument);
    return isThere ? argument : QString();
}

void Document::showBuffer(const QString& argument)
{
    shownBuffer_ = {selected() ? selected()->id : 0, argument};
    emit changed();
}

int Document::lastRow(bool endsAtSelection) const
{
    return endsAtSelection ? selectedIndex() : int(entries().size()) - 1;
}

StackEntries Document::entriesToRun(int lastRow) const
{
    return runningEntries({entries().begin(), entries().begin() + (lastRow + 1)});
}

std::vector<const StackEntry*> Document::running(bool endsAtSelection) const
{
    std::vector<const StackEntry*> all;
    for (const StackEntry& entry : entriesToRun(lastRow(endsAtSelection)))
        all.push_back(&*std::ranges::find(entries(), entry.id, &StackEntry::id));
    return all;
}

Stack Document::stack(bool endsAtSelection) const
{
    return stackUpTo(lastRow(endsAtSelection));
}

Stack Document::stackUpTo(int row) const
{
    Stack steps;
    for (const StackEntry& entry : entriesToRun(row))
        steps.push_back(entry.stepToRun());
    return steps;
}

Stack Document::shownStack(bool endsAtSelection) const
{
    Stack steps = stack(endsAtSelection);
    if (!endsAtSelection || steps.empty())
        return steps;
    const Kernel& last = *running(true).back()->filter;
    // A kernel that only counts has nothing else to show.
    const bool showsTable = shownBuffer().isEmpty() && !last.traits.makesImage;
    steps.back().shown = showsTable ? buffersLeftBy(last).value(0) : shownBuffer();
    return steps;
}

QSize Document::resultSize(bool endsAtSelection) const
{
    const std::vector<const StackEntry*> all = running(endsAtSelection);
    if (all.empty())
        return image().image.format.size;
    // A native kernel may take its size from a buffer of any earlier step.
    if (!all.back()->filter->traits.bindsArguments || !all.back()->filter->isRunnable())
        return all.back()->resultSize();
    try {
        return lw::resultSize(shownStack(endsAtSelection), image().image.format.size);
    } catch (const Error&) {
        return {};
    }
}

QString Document::whyIncomplete() const
{
    for (const StackEntry& entry : entries()) {
        if (entry.isOn && !entry.runs())
            return tr("The step %1 cannot run. Mend it or switch it off first.").arg(entry.name()) + "\n\n" +
                   entry.problem;
    }
    return {};
}

void Document::markSaved(const DocumentState& state, const QString& projectPath,
                         const QString& projectChecksum)
{
    if (projectPath.isEmpty() && !contents_.projectPath.isEmpty())
        return;
    // Saving a project gives an image without a file its own.
    if (state.image.image == image().image)
        contents_.now.path = state.path;
    contents_.saved = state;
    contents_.projectPath = projectPath;
    contents_.projectChecksum = projectChecksum;
    endGesture();
    emit changed();
}

void Document::moveImage(const QString& from, const QString& to)
{
    const auto move = [&](DocumentState& state) { state.moveImage(from, to); };
    move(contents_.now);
    std::ranges::for_each(contents_.undoable, move);
    std::ranges::for_each(contents_.redoable, move);
    announce();
}

int Document::previewIndex() const
{
    const auto found =
        std::find_if(entries().rbegin(), entries().rend(), std::mem_fn(&StackEntry::isPreview));
    return int(entries().rend() - found) - 1;
}

bool Document::onlyDemonstrates() const
{
    return hasPreview() && entries()[previewIndex()].id == demonstrationId_ &&
           isUneditedPreset(entries()[previewIndex()].step.source);
}

void Document::change(const std::function<void(DocumentState&)>& edit, const QString& gesture)
{
    constexpr size_t mostUndoable = 500;
    const QString own = gesture.isEmpty() ? gesture : QString::number(selected()->id) + gesture;
    if (std::exchange(gesture_, own) != own || own.isEmpty())
        contents_.undoable.push_back(contents_.now);
    if (contents_.undoable.size() > mostUndoable)
        contents_.undoable.erase(contents_.undoable.begin());
    contents_.redoable.clear();
    edit(contents_.now);
    announce();
}

void Document::tell(const QStringList& sentences)
{
    if (!sentences.isEmpty())
        emit notice(sentences.join(' '));
}

void Document::travel(std::vector<DocumentState>& from, std::vector<DocumentState>& to)
{
    if (from.empty())
        return;
    to.push_back(std::exchange(contents_.now, from.back()));
    from.pop_back();
    announce(true);
}

void Document::settle()
{
    DocumentState& now = contents_.now;
    settleStack(now.entries, image().image.format.size);
    const int selectedId = selected() ? selected()->id : 0;
    if (shownBuffer_.first != selectedId)
        shownBuffer_ = {};
    if (!followPipelines(now.entries, lastId_))
        return;
    settleStack(now.entries, image().image.format.size);
    const auto same = std::ranges::find(now.entries, selectedId, &StackEntry::id);
    now.selected = same == now.entries.end() ? std::min(now.selected, int(now.entries.size()) - 1)
                                             : int(same - now.entries.begin());
}

void Document::announce(bool isRestored)
{
    for (StackEntry& entry : contents_.now.entries) {
        // Its includes were not watched in the meantime.
        if (isRestored && includesFiles(entry))
            entry.filter.reset();
    }
    settle();
    if (filter())
        remembered_[filter()->source.path] = wholeEntryAt(entries(), selectedIndex());
    if (const LoadedImage before = std::exchange(announcedImage_, image());
        before.image != image().image || before.metadata != image().metadata)
        emit imageChanged();
    if (const std::pair step(selected() ? selected()->id : 0, filter());
        std::exchange(announcedStep_, step) != step)
        emit filterChanged();
    if (isRestored) {
        endGesture();
        emit restored();
    }
    emit changed();
}

} // namespace lw
