#include "app/window/stack_link.h"

#include "gpu/kernel/handles.h"
#include "gpu/kernel/keyframes.h"
#include "gpu/library/step_binding.h"
#include "widgets/panels/filter_panel.h"
#include "widgets/parameters/parameter_panel.h"
#include "widgets/pixel_text.h"
#include "widgets/stack/feeds_panel.h"
#include "widgets/stack/stack_panel.h"
#include "widgets/viewport/viewport.h"

#include <QFileInfo>
#include <QKeyEvent>
#include <QPointer>

namespace lw {
namespace {

QString pictureInWords(const QString& value)
{
    return isDrawing(value) ? StackLink::tr("drawn") : QFileInfo(value).fileName();
}

/// Links come first, in the order of linksAmong().
QStringList feedsInWords(const StackEntry& entry)
{
    const PresetWords words(entry.step.source.path);
    const Step& step = entry.step;
    QStringList feeds;
    if (!step.from.isEmpty())
        feeds << StackLink::tr("from @%1").arg(step.from);
    for (auto each = step.values.begin(); each != step.values.end(); ++each) {
        if (each->startsWith('@') && each.key() != maskKey)
            feeds << words(each.key()) + ' ' + *each;
    }
    if (step.values.contains(maskKey))
        feeds << StackLink::tr("mask %1").arg(pictureInWords(step.values[maskKey]));
    if (const QString opacity = StackLink::tr("opacity %1%").arg(100 * step.opacity, 0, 'g', 3);
        step.opacity != 1)
        feeds << (step.values.contains(maskKey) ? feeds.takeLast() + " · " + opacity : opacity);
    return feeds;
}

StackPanel::Row rowOfEntry(const StackEntry& entry)
{
    const PresetWords words(entry.step.source.path);
    QStringList details;
    for (const Parameter& parameter : entry.parameters) {
        const QString value = entry.step.values.value(parameter.name).simplified();
        if (value.isEmpty() || value.startsWith('@'))
            continue;
        const bool isSpecial = parameter.special && parseNumber(value) == parameter.special->value;
        const QString text = isSpecial                   ? words(parameter.special->name)
                             : isKeyed(value)            ? StackLink::tr("animated")
                             : parameter.choices.empty() ? value.left(40)
                                                         : words(value);
        details << (parameter.isPicture() ? pictureInWords(value) : words.labelOf(parameter) + ' ' + text);
    }
    return {entry.name(),
            details.join(" · "),
            entry.isOn,
            entry.isPreview,
            entry.problem,
            entry.step.name.isEmpty() || entry.step.name == entry.name() ? QString() : '@' + entry.step.name,
            feedsInWords(entry)};
}

std::vector<StepLink> linksAmong(const StackEntries& entries)
{
    using enum StepLink::Use;
    std::vector<StepLink> links;
    const std::vector<Feeds> feeds = feedsOf(entries);
    for (int row = 0; row < int(feeds.size()); ++row) {
        int line = 0;
        if (!entries[row].step.from.isEmpty())
            links.push_back({feeds[row].input, row, Input, line++});
        const QMap<QString, int>& pictures = feeds[row].pictures;
        for (auto each = pictures.begin(); each != pictures.end(); ++each) {
            if (each.key() != maskKey)
                links.push_back({*each, row, Picture, line++});
        }
        if (pictures.contains(maskKey))
            links.push_back({pictures[maskKey], row, Mask, line});
    }
    return links;
}

/// Also a buffer that is the row's result, where the user of the row names it.
QStringList buffersOffered(const StackEntry& giver, const Step& user)
{
    QStringList buffers = giver.filter ? imagesLeftBy(*giver.filter) : QStringList();
    for (const QString& value : user.values.values() + QStringList('@' + user.from)) {
        if (value.startsWith('@' + giver.step.name + '.'))
            buffers << argumentIn(value);
    }
    buffers.removeDuplicates();
    return buffers;
}

QStringList namesHandedOn(const StackEntry& giver, const StackEntry& taker)
{
    QStringList names;
    if (!giver.runs() || !taker.filter || !taker.filter->traits.bindsArguments ||
        !giver.filter->traits.bindsArguments)
        return names;
    for (const Argument* each : allArguments(*giver.filter))
        names += each->isChanged() ? QStringList(each->name()) : QStringList();
    return names;
}

EarlierResults resultsAbove(const StackEntries& entries, int selected)
{
    EarlierResults results = {{StackLink::tr("Original image"), inputName}};
    for (int row = 0; row < selected; ++row) {
        const QString& name = entries[row].step.name;
        const QString title = name.isEmpty() ? entries[row].name() : '@' + name;
        results.push_back({StackLink::tr("%1. %2").arg(QString::number(row + 1), title), name});
        results.back().namesakes = namesHandedOn(entries[row], entries[selected]);
        for (const QString& buffer : buffersOffered(entries[row], entries[selected].step))
            results.push_back({StackLink::tr("%1. %2").arg(QString::number(row + 1), title + '.' + buffer),
                               name + '.' + buffer, buffer});
    }
    return results;
}

} // namespace

StackLink::StackLink(Document& document, SceneLink& sceneLink, StackPanel& stack, FilterPanel& filter,
                     Viewport& viewport)
    : document_(document), sceneLink_(sceneLink), stack_(stack), filter_(filter), viewport_(viewport)
{
    connect(&document, &Document::changed, this, &StackLink::showDocument);
    connect(&viewport.renderer(), &Renderer::frameReady, this, &StackLink::noteOutputs);
    connect(&stack, &StackPanel::selected, &document, &Document::select);
    connect(&stack, &StackPanel::switched, &document, &Document::setOn);
    connect(&stack, &StackPanel::moved, &document, &Document::move);
    connect(&stack, &StackPanel::duplicationWanted, &document, &Document::duplicate);
    connect(&stack, &StackPanel::removalWanted, &document, &Document::remove);
    connect(&stack, &StackPanel::endsAtSelectionChanged, &document, &Document::setEndsAtSelection);
    connect(&filter.parameters(), &ParameterPanel::valueReset, this,
            [this](const QString& name) { document_.step().resetValue(name); });
    connect(&filter.parameters(), &ParameterPanel::valueEdited, this, &StackLink::editValue);
    connect(&filter.parameters(), &ParameterPanel::valueLinked, this,
            [this](const QString& key, int row, const QString& argument) {
                document_.step().setLink(key, row, argument);
            });
    connect(&filter, &FilterPanel::bufferChosen, &document, &Document::showBuffer);
    connectFeeds(filter.feeds());
    QCoreApplication::instance()->installEventFilter(this);
}

void StackLink::connectFeeds(FeedsPanel& feeds)
{
    connect(&feeds, &FeedsPanel::inputChosen, this, [this](std::optional<int> row, const QString& argument) {
        document_.step().setInput(row, argument);
    });
    connect(&feeds, &FeedsPanel::maskLinked, this,
            [this](int row, const QString& argument) { document_.step().setLink(maskKey, row, argument); });
    connect(&feeds, &FeedsPanel::maskFileChosen, this,
            [this](const QString& path) { emit imageValueEdited(maskKey, path); });
    connect(&feeds, &FeedsPanel::maskCleared, this, [this] { document_.step().resetValue(maskKey); });
    connect(&feeds, &FeedsPanel::opacityEdited, this,
            [this](double opacity) { document_.step().setOpacity(opacity); });
    connect(&feeds, &FeedsPanel::renamed, this,
            [this](const QString& name) { document_.step().setName(name); });
    // Its field also checks when it loses the focus, as the window goes.
    feeds.setNameCheck([document = QPointer(&document_)](const QString& name) {
        if (StackEntries trial = document ? document->entries() : StackEntries(); !trial.empty())
            renameStep(trial, document->selectedIndex(), name);
    });
}

bool StackLink::eventFilter(QObject*, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick ||
        (type == QEvent::KeyPress && !static_cast<QKeyEvent*>(event)->isAutoRepeat()))
        document_.endGesture();
    return false;
}

void StackLink::editValue(const QString& name, const QString& value)
{
    const Parameter parameter = findParameter(document_.parameters(), name);
    if (parameter.isPicture())
        emit imageValueEdited(name, value);
    else
        document_.step().setValue(name, value);
}

void StackLink::showDocument()
{
    std::vector<StackPanel::Row> rows;
    std::ranges::transform(document_.entries(), std::back_inserter(rows), rowOfEntry);
    stack_.showRows(rows, document_.selectedIndex(), document_.endsAtSelection(),
                    linksAmong(document_.entries()));

    const StackEntry* selected = document_.selected();
    const std::vector<Parameter> parameters = document_.parameters();
    // Two steps may have the same controls, but not each other's half-typed values.
    if (const int id = selected ? selected->id : 0; std::exchange(shownId_, id) != id)
        filter_.parameters().setParameters({}, {});
    if (selected && !selected->filter)
        filter_.showObstacle(selected->name(), selected->problem);
    else
        filter_.showFilter(document_.filter().get(),
                           std::ranges::count(parameters, Parameter::Kind::Point, &Parameter::kind) > 0);
    filter_.showBuffers(selected && selected->runs() ? buffersLeftBy(*selected->filter) : QStringList(),
                        document_.shownBuffer());
    filter_.parameters().setParameters(parameters, document_.inputSize(),
                                       PresetWords(selected ? selected->step.source.path : QString()));
    const EarlierResults results = resultsAbove(document_.entries(), document_.selectedIndex());
    filter_.parameters().setDepth(document_.image().image.format.depth);
    filter_.parameters().setResults(results);
    filter_.parameters().setValues(document_.step().values());
    if (selected) {
        const Step& step = selected->step;
        filter_.feeds().showStep(
            {selected->id, results, step.from, step.values.value(maskKey), step.opacity, step.name});
    }
    showOutputs();
}

void StackLink::noteOutputs(const Frame& frame)
{
    areOutputsCurrent_ = !frame.isDraft && !frame.isStale && viewport_.renderer().hasRunCurrentKernels();
    const std::vector<const StackEntry*> shown = document_.running(sceneLink_.endsAtSelection());
    const std::vector<StepReport>& ran = frame.reply.steps;
    for (size_t step = 0; areOutputsCurrent_ && step < std::min(shown.size(), ran.size()); ++step) {
        if (!ran[step].passes.empty())
            outputs_[shown[step]->id] = ran[step].outputs;
    }
    showOutputs();
}

void StackLink::showOutputs()
{
    const StackEntry* selected = document_.selected();
    const bool runs = selected && selected->runs();
    const ResultText text{runs ? reportedIntensities(*selected->filter) : QStringList(),
                          document_.image().image.format.depth};
    filter_.showOutputs(text.linesOf(outputs_.value(runs ? selected->id : 0)), areOutputsCurrent_);
}

} // namespace lw
