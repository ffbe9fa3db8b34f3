#include "gpu/language/dry_run/interpreter.h"

#include <QScopedValueRollback>

namespace lw {

Trace DryRun::run(const std::vector<DryValue>& values, const QStringList& globals, const WorkItem& item,
                  QSize imageSize)
{
    return DryInterpreter(*this, item, imageSize).run(values, globals);
}

Trace DryInterpreter::run(const std::vector<DryValue>& values, const QStringList& globals)
{
    std::vector<Place> places;
    for (const DryValue& value : values) {
        // A pointer that comes with parts points at them.
        const bool bringsTarget = value.isPointer() && !value.parts.empty();
        DryValue held = bringsTarget ? newVariable(value.parts.front(), value.type->element).at : value;
        held.type = value.type;
        places.push_back(newVariable(held, held.type));
    }
    for (qsizetype index = 0; index < globals.size(); ++index)
        globals_[globals[index]] = places[places.size() - globals.size() + index];
    try {
        invoke(program_.functions_.of(program_.entry_), places);
    } catch (const OutOfSteps&) {
        trace_.isComplete = false;
    }
    return std::move(trace_);
}

void DryInterpreter::step()
{
    constexpr int mostSteps = 100'000;
    constexpr int deepest = 250;
    if (++steps_ > mostSteps || depth_ > deepest || program_.stepsLeft_ == 0)
        throw OutOfSteps();
    --program_.stepsLeft_;
}

void DryInterpreter::execute(const SyntaxNode& node)
{
    const QScopedValueRollback deeper(depth_, depth_ + 1);
    step();
    const size_t outerNames = names_.size();
    switch (node.kind) {
    case Kind::Declare:
    case Kind::DeclareReference:
    case Kind::DeclareLocal:
    case Kind::DeclareLambda:
        return declare(node);
    case Kind::Block:
    case Kind::Declaration:
        for (const SyntaxNode& child : node.children)
            execute(child);
        if (node.kind == Kind::Block)
            names_.resize(outerNames);
        return;
    case Kind::If:
        return choose(evaluate(node.children[0]), [&](bool yes) { execute(node.children[yes ? 1 : 2]); });
    case Kind::Loop:
        execute(node.children[3]);
        loop(node);
        return names_.resize(outerNames);
    case Kind::Switch: {
        const QScopedValueRollback ignoring(frame_.ignoresJumps, true);
        const size_t firstChange = changes_.size();
        execute(node.children[0]);
        return doubt(changedSince(firstChange));
    }
    case Kind::Jump:
        return jump(node);
    default:
        evaluate(node);
    }
}

void DryInterpreter::declare(const SyntaxNode& node)
{
    const SyntaxNode& initializer = node.children[0];
    Place place;
    if (node.kind == Kind::DeclareLocal) {
        place = {{.memory = DryValue::localMemory}, false, node.type, node.type};
    } else if (node.kind == Kind::DeclareLambda) {
        place = {.isTemporary = true, .lambda = &node};
    } else if (node.kind == Kind::DeclareReference) {
        place = placeOf(initializer);
    } else {
        const DryValue value =
            initializer.kind == Kind::Nothing ? DryValue::unknown({}, FromNothing) : evaluate(initializer);
        noteColour(node, value.sampleOf, value.sampleAt);
        place = newVariable(value, node.type);
    }
    names_.emplace_back(node.text, place);
}

void DryInterpreter::choose(const DryValue& condition, const std::function<void(bool)>& branch)
{
    const bool taken = condition.number != 0;
    const bool isUncertain = condition.isUncertain();
    const size_t firstChange = changes_.size();
    QSet<int> changed;
    walkWithoutEffect(isUncertain && isReached_, [&] {
        branch(!taken);
        changed = isUncertain ? changedSince(firstChange) : changed;
    });
    const QScopedValueRollback ignoring(frame_.ignoresJumps, frame_.ignoresJumps || isUncertain);
    branch(taken);
    if (isUncertain)
        doubt(changed + changedSince(firstChange));
}

QSet<int> DryInterpreter::changedSince(size_t first) const
{
    QSet<int> changed;
    for (size_t index = first; program_.isWary && index < changes_.size(); ++index)
        changed << changes_[index].first;
    return changed;
}

void DryInterpreter::doubt(const QSet<int>& variables)
{
    for (const int variable : variables) {
        changes_.emplace_back(variable, variables_[variable]);
        variables_[variable].addOrigin(FromData);
    }
}

void DryInterpreter::walkWithoutEffect(bool isReached, const std::function<void()>& code)
{
    const QScopedValueRollback reached(isReached_, isReached);
    const QScopedValueRollback ignoring(frame_.ignoresJumps, true);
    const size_t firstChange = changes_.size();
    code();
    undoChangesFrom(firstChange);
}

void DryInterpreter::loop(const SyntaxNode& node)
{
    // In a long kernel, just enough to reach its end.
    const int rounds = steps_ < 5000 ? program_.loopRounds : 1;
    const bool wasReached = isReached_;
    const bool hadJumped = frame_.jump != Jump::None;
    const size_t firstChange = changes_.size();
    bool dependsOnData = false;
    for (int round = 0; round < rounds; ++round) {
        const bool isForced = node.children[0].kind == Kind::Nothing || (round == 0 && node.text == "do");
        const DryValue condition = isForced ? DryValue{1} : evaluate(node.children[0]);
        dependsOnData = dependsOnData || condition.isUncertain();
        if (condition.number == 0) {
            if (round == 0)
                choose(condition, [&](bool enters) { enters ? execute(node.children[1]) : void(); });
            break;
        }
        execute(node.children[1]);
        const Jump taken = hadJumped ? Jump::None : frame_.jump;
        if (taken == Jump::Break || taken == Jump::Continue)
            land(wasReached);
        if (taken == Jump::Break || taken == Jump::Return)
            break;
        evaluate(node.children[2]);
    }
    if (dependsOnData)
        doubt(changedSince(firstChange));
}

void DryInterpreter::jump(const SyntaxNode& node)
{
    const DryValue value = evaluate(node.children[0]);
    const bool isTaken = !frame_.ignoresJumps && frame_.jump == Jump::None;
    if (node.text == "return" && (isTaken || !frame_.result))
        frame_.result = value;
    if (isTaken) {
        frame_.jump = node.text == "return"  ? Jump::Return
                      : node.text == "break" ? Jump::Break
                                             : Jump::Continue;
        frame_.changesAtJump = changes_.size();
        isReached_ = false;
    }
}

void DryInterpreter::land(bool isReached)
{
    undoChangesFrom(frame_.changesAtJump);
    frame_.jump = Jump::None;
    isReached_ = isReached;
}

void DryInterpreter::undoChangesFrom(size_t first)
{
    for (; changes_.size() > first; changes_.pop_back())
        variables_[changes_.back().first] = std::move(changes_.back().second);
}

DryValue DryInterpreter::invoke(const FunctionTree& function, const std::vector<Place>& arguments)
{
    trace_.isComplete = trace_.isComplete && function.isComplete;
    running_ << &function;
    const DryValue result = enter(function.body, function.parameters, arguments, names_.size());
    running_.removeLast();
    return result.convertedTo(function.result);
}

DryValue DryInterpreter::enter(const SyntaxNode& body, std::span<const SyntaxNode> parameters,
                               const std::vector<Place>& arguments, size_t firstName)
{
    const bool wasReached = isReached_;
    const size_t outerNames = names_.size();
    const QScopedValueRollback inner(frame_, Frame{firstName});
    for (size_t index = 0; index < parameters.size() && index < arguments.size(); ++index) {
        const SyntaxNode& parameter = parameters[index];
        names_.emplace_back(parameter.text,
                            parameter.kind == Kind::DeclareReference
                                ? arguments[index]
                                : newVariable(load(arguments[index], &parameter), parameter.type));
    }
    execute(body);
    if (frame_.jump != Jump::None)
        land(wasReached);
    names_.resize(outerNames);
    return frame_.result.value_or(DryValue::unknown());
}

DryInterpreter::Place DryInterpreter::newVariable(const DryValue& value, const TypePtr& type)
{
    variables_.push_back(value.convertedTo(type));
    return {{.variable = int(variables_.size()) - 1}, false, variables_.back().type};
}

} // namespace lw
