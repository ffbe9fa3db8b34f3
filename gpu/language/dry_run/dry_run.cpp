#include "gpu/language/dry_run/interpreter.h"

#include "gpu/language/token_ranges.h"

#include <QScopedValueRollback>

namespace lw {

Trace DryRun::run(const std::vector<DryValue>& values, const QStringList& globals, const WorkItem& item,
                  QSize imageSize)
{
    return DryInterpreter(*this, item, imageSize).run(values, globals);
}

Location DryRun::locationOf(const MemoryAccess& access) const
{
    return tokens_[static_cast<const SyntaxNode*>(access.site)->tokens.begin].at;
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
        invoke(program_.entry_, places, {names_.size()});
    } catch (const OutOfSteps&) {
        trace_.isComplete = false;
    }
    return std::move(trace_);
}

void DryInterpreter::step()
{
    constexpr int mostSteps = 100'000;
    constexpr int deepest = 250;
    if (++steps_ > mostSteps || depth_ > deepest || program_.stepsLeft == 0)
        throw OutOfSteps();
    --program_.stepsLeft;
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
        block(node);
        return names_.resize(outerNames);
    case Kind::Declaration:
        return block(node);
    case Kind::If:
        return choose(conditionOf(node.children[0]), [&](bool yes) { execute(node.children[yes ? 1 : 2]); });
    case Kind::Loop:
        execute(node.children[3]);
        isExact() ? exactLoop(node) : loop(node);
        return names_.resize(outerNames);
    case Kind::Switch:
        select(node);
        return names_.resize(outerNames);
    case Kind::Jump:
        if (node.text == "return")
            return giveBack(node.children[0]);
        return jump(node.text == "break" ? Jump::Break : Jump::Continue);
    case Kind::Nothing:
        return passOver(node);
    default:
        evaluate(node);
    }
}

/// A `goto` lands in the innermost block around it that has its label.
void DryInterpreter::block(const SyntaxNode& node)
{
    const bool wasReached = isReached_;
    const bool hadJumped = frame_.jump != Jump::None;
    int rounds = 0;
    for (auto next = node.children.begin(); next != node.children.end();) {
        execute(*next++);
        if (hadJumped || frame_.jump != Jump::Goto)
            continue;
        const auto label = std::ranges::find_if(node.children, [&](const SyntaxNode& each) {
            return each.kind == Kind::Label && each.text == frame_.label;
        });
        if (label == node.children.end())
            continue;
        while (next < label)
            execute(*next++);
        land(wasReached);
        if (next == label || ++rounds < program_.loopRounds)
            next = label;
        else if (isExact())
            trace_.isComplete = false;
    }
}

DryValue DryInterpreter::valueOfBlock(const SyntaxNode& node)
{
    const size_t outerNames = names_.size();
    DryValue value;
    for (const SyntaxNode& child : node.children) {
        if (&child == &node.children.back() && child.kind < Kind::Declaration)
            value = evaluate(child);
        else
            execute(child);
    }
    names_.resize(outerNames);
    return value;
}

/// The tree keeps only the tokens of a `goto` and of assembly.
void DryInterpreter::passOver(const SyntaxNode& node)
{
    const TokenSpan words = node.tokens.in(program_.tokens_);
    if (words.size() < 2)
        return;
    if (words.front().is("goto")) {
        if (frame_.jump == Jump::None)
            frame_.label = words[1].text;
        jump(Jump::Goto);
    } else if (words.front().text.contains("asm") && isExact()) {
        trace_.isComplete = false;
    }
}

void DryInterpreter::declare(const SyntaxNode& node)
{
    const SyntaxNode& initializer = node.children[0];
    Place place;
    if (node.kind == Kind::DeclareLocal) {
        place = {{.memory = DryValue::localMemory}, false, node.type, node.type};
        if (QList<const SyntaxNode*>& known = program_.localDeclarations_; isExact()) {
            if (!known.contains(&node))
                known << &node;
            place.at.number = double(firstDeclaredLocalMemory + known.indexOf(&node)) * localMemorySpacing;
        }
    } else if (node.kind == Kind::DeclareLambda) {
        place = {.isTemporary = true, .lambda = &node, .captured = {frame_.firstName, names_.size()}};
    } else if (node.kind == Kind::DeclareReference) {
        place = placeOf(initializer);
    } else {
        const DryValue value = initializer.kind == Kind::Nothing ? DryValue::unknown({}, FromNothing)
                                                                 : construct(node.type, initializer);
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
    const QScopedValueRollback doubtful(isInDoubt_, isInDoubt_ || isUncertain);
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
    for (size_t index = first; program_.care != DryRun::Care::Rough && index < changes_.size(); ++index)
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

void DryInterpreter::jump(Jump kind)
{
    if (frame_.jump != Jump::None)
        return;
    if (!frame_.ignoresJumps && frame_.mayHaveJumped == Jump::None) {
        frame_.jump = kind;
        frame_.changesAtJump = changes_.size();
        isReached_ = false;
    } else if (isExact() && isReached_) {
        frame_.mayHaveJumped = std::max(frame_.mayHaveJumped, kind);
    }
}

void DryInterpreter::giveBack(const SyntaxNode& value)
{
    const Place result = frame_.givesReference ? placeOf(value) : temporary(evaluate(value));
    const Jump before = frame_.jump;
    jump(Jump::Return);
    if (frame_.jump != before || !frame_.result)
        frame_.result = result;
}

void DryInterpreter::land(bool isReached)
{
    undoChangesFrom(frame_.changesAtJump);
    frame_.jump = Jump::None;
    isReached_ = isReached;
}

void DryInterpreter::undoChangesFrom(size_t first)
{
    for (; changes_.size() > first; changes_.pop_back()) {
        variables_[changes_.back().first] = std::move(changes_.back().second);
        if (isExact())
            undone_.push_back(changes_.back().first);
    }
}

DryInterpreter::Place DryInterpreter::invoke(const Declaration& function, const std::vector<Place>& arguments,
                                             Frame frame)
{
    const FunctionTree& tree = program_.functions_.of(function);
    trace_.isComplete = trace_.isComplete && tree.isComplete;
    frame.givesReference = mentions(function.head().in(program_.tokens_), {"&"});
    running_ << &function;
    const Place result = enter(tree.body, tree.parameters, arguments, frame);
    running_.removeLast();
    return result.isTemporary ? temporary(load(result, &tree.body).convertedTo(tree.result)) : result;
}

DryInterpreter::Place DryInterpreter::enter(const SyntaxNode& body, std::span<const SyntaxNode> parameters,
                                            const std::vector<Place>& arguments, const Frame& frame)
{
    const bool wasReached = isReached_;
    const Moment start = now();
    const QScopedValueRollback doubtful(isInDoubt_, isInDoubt_ || frame_.mayHaveJumped != Jump::None);
    const QScopedValueRollback inner(frame_, frame);
    for (size_t index = 0; index < parameters.size() && index < arguments.size(); ++index) {
        const SyntaxNode& parameter = parameters[index];
        names_.emplace_back(parameter.text,
                            parameter.kind == Kind::DeclareReference || arguments[index].lambda
                                ? arguments[index]
                                : newVariable(load(arguments[index], &parameter), parameter.type));
    }
    execute(body);
    trace_.isComplete = trace_.isComplete && frame_.jump != Jump::Goto;
    if (frame_.jump != Jump::None)
        land(wasReached);
    names_.resize(frame.firstName);
    Place result = frame_.result.value_or(temporary(DryValue::unknown()));
    if (frame_.mayHaveJumped != Jump::None) {
        doubt(assignedSince(start));
        result.at.addOrigin(FromData);
    }
    return result;
}

DryInterpreter::Place DryInterpreter::newVariable(const DryValue& value, const TypePtr& type)
{
    // A template's `T*` is whatever it is given.
    const bool isDeduced = type && type->kind == Type::Kind::Pointer &&
                           type->element->kind == Type::Kind::Unknown && value.isPointer();
    variables_.push_back(isDeduced ? value : value.convertedTo(type));
    return {{.variable = int(variables_.size()) - 1}, false, variables_.back().type};
}

} // namespace lw
