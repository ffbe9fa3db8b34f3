#include "app/window/stack_link.h"

#include "widgets/panels/filter_panel.h"
#include "widgets/parameters/parameter_panel.h"
#include "widgets/stack/stack_panel.h"
#include "widgets/viewport/viewport.h"

#include <QFileInfo>
#include <QKeyEvent>

namespace lw {
namespace {

StackPanel::Row rowOfEntry(const StackEntry& entry)
{
    const PresetWords words(entry.step.source.path);
    QStringList details;
    for (const Parameter& parameter : entry.parameters) {
        if (const QString value = entry.step.values.value(parameter.name).simplified(); !value.isEmpty())
            details << (parameter.isPicture()
                            ? QFileInfo(value).fileName()
                            : words(parameter.name) + ' ' +
                                  (parameter.choices.empty() ? value.left(40) : words(value)));
    }
    return {entry.name(), details.join(" · "), entry.isOn, entry.isPreview, entry.problem};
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
    connect(&filter.parameters(), &ParameterPanel::valueReset, &document, &Document::resetValue);
    connect(&filter.parameters(), &ParameterPanel::valueEdited, this, &StackLink::editValue);
    QCoreApplication::instance()->installEventFilter(this);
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
    else if (parameter.kind == Parameter::Kind::Time && filter_.parameters().isPlaying())
        document_.advanceValue(name, value);
    else
        document_.setValue(name, value);
}

void StackLink::showDocument()
{
    std::vector<StackPanel::Row> rows;
    std::ranges::transform(document_.entries(), std::back_inserter(rows), rowOfEntry);
    stack_.showRows(rows, document_.selectedIndex(), document_.endsAtSelection());

    const StackEntry* selected = document_.selected();
    const std::vector<Parameter> parameters = document_.parameters();
    // Two steps may have the same controls, but not each other's half-typed or playing values.
    if (const int id = selected ? selected->id : 0; std::exchange(shownId_, id) != id)
        filter_.parameters().setParameters({}, {});
    if (selected && !selected->filter)
        filter_.showObstacle(selected->name(), selected->problem);
    else
        filter_.showFilter(document_.filter().get(),
                           std::ranges::count(parameters, Parameter::Kind::Point, &Parameter::kind) > 0);
    filter_.parameters().setParameters(parameters, document_.inputSize(),
                                       PresetWords(selected ? selected->step.source.path : QString()));
    filter_.parameters().setValues(document_.values());
    showOutputs();
}

void StackLink::noteOutputs(const Frame& frame)
{
    if (frame.reply.status == Outcome::Status::Faulted)
        filter_.parameters().pause();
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
    filter_.showOutputs(outputs_.value(selected && selected->runs() ? selected->id : 0), areOutputsCurrent_);
}

} // namespace lw
