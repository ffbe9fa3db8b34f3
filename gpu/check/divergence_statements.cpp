#include "gpu/check/divergence_walker.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace lw {

void DivergenceWalker::State::join(const State& other)
{
    if (!other.isReached)
        return;
    if (!isReached) {
        // Variables go out of scope with their block, whichever way it was left.
        std::vector<Slot> inScope = std::move(variables);
        *this = other;
        if (!inScope.empty()) {
            std::copy_n(variables.begin(), std::min(variables.size(), inScope.size()), inScope.begin());
            variables = std::move(inScope);
        }
        return;
    }
    for (size_t index = 0; index < std::min(variables.size(), other.variables.size()); ++index)
        variables[index].value = variables[index].value | other.variables[index].value;
    returned = returned ? returned : other.returned;
    broke = broke ? broke : other.broke;
    continued = continued ? continued : other.continued;
}

DivergenceWalker::Parting DivergenceWalker::Frame::parting() const
{
    for (const Parting each : {state.returned, state.broke, state.continued}) {
        if (each)
            return each;
    }
    return condition;
}

void DivergenceWalker::walkKernel(const Declaration& function, const Pass* pass)
{
    group_ = pass ? pass->group : std::nullopt;
    lacksGroup_ = pass && pass->find(Role::Position) && !pass->group;
    const auto hasRole = [&](const SyntaxNode& parameter, std::initializer_list<Role> roles) {
        return pass && std::ranges::any_of(roles, [&](Role role) {
                   const Argument* argument = pass->find(role);
                   return argument && argument->name() == parameter.text;
               });
    };
    const FunctionTree& tree = functions_.of(function);
    frame_ = {};
    for (const SyntaxNode& parameter : tree.parameters) {
        Slot slot{parameter.text};
        slot.holds = parameter.type->isPointerOrArray() ? Slot::Holds::PointerToShared : Slot::Holds::Value;
        slot.isFloating = isFloatType(parameter.type);
        if (hasRole(parameter, {Role::Position}))
            slot.value = pass->block.empty() ? Variation{0, {{"x", globalId(0)}, {"y", globalId(1)}}}
                                             : Variation{Variation::Placed};
        else if (hasRole(parameter, {Role::Width, Role::Height, Role::Size}))
            slot.value = {Variation::ImageSized};
        frame_.state.variables.push_back(slot);
    }
    execute(tree.body);
}

void DivergenceWalker::execute(const SyntaxNode& node)
{
    if (!frame_.state.isReached || stepsLeft_ <= 0)
        return;
    // Each statement may copy all the variables.
    stepsLeft_ -= 1 + int(frame_.state.variables.size() / 32);
    const size_t outer = frame_.state.variables.size();
    switch (node.kind) {
    case Kind::Block:
    case Kind::Declaration:
        for (const SyntaxNode& child : node.children)
            execute(child);
        if (node.kind == Kind::Block)
            frame_.state.variables.resize(outer);
        return;
    case Kind::Declare:
    case Kind::DeclareReference:
    case Kind::DeclareLocal:
        return declare(node);
    case Kind::DeclareLambda:
        return;
    case Kind::If:
        return branch(node);
    case Kind::Loop:
        execute(node.children[3]);
        loop(node);
        return frame_.state.variables.resize(outer);
    case Kind::Switch:
        return choose(node);
    case Kind::Jump:
        return jump(node);
    default:
        evaluate(node);
    }
}

DivergenceWalker::Slot::Holds DivergenceWalker::holdsOf(const SyntaxNode& declaration)
{
    if (declaration.kind != Kind::Declare)
        return Slot::Holds::SharedMemory;
    const Type::Kind kind = declaration.type->kind;
    return kind == Type::Kind::Pointer ? Slot::Holds::PointerToShared
           : kind == Type::Kind::Array ? Slot::Holds::OwnMemory
                                       : Slot::Holds::Value;
}

void DivergenceWalker::declare(const SyntaxNode& node)
{
    const SyntaxNode& initializer = node.children.front();
    const Variation value =
        initializer.kind == Kind::List ? evaluateList(initializer, node.type.get()) : evaluate(initializer);
    frame_.state.variables.push_back({node.text, value, holdsOf(node), isFloatType(node.type)});
}

void DivergenceWalker::branch(const SyntaxNode& node)
{
    const bool varies = evaluate(node.children[0]).any();
    const QScopedValueRollback condition(frame_.condition, varies ? &node : frame_.condition);
    const QScopedValueRollback breakable(frame_.sinceBreakable, varies ? &node : frame_.sinceBreakable);
    const QScopedValueRollback inLoop(frame_.sinceLoop, varies ? &node : frame_.sinceLoop);
    const std::optional<double> constant = constantOf(node.children[0]);
    if (constant)
        return execute(node.children[*constant != 0 ? 1 : 2]);
    State other = frame_.state;
    execute(node.children[1]);
    std::swap(other, frame_.state);
    execute(node.children[2]);
    frame_.state.join(other);
}

void DivergenceWalker::loop(const SyntaxNode& node)
{
    const QScopedValueRollback condition(frame_.condition);
    const QScopedValueRollback<Parting> breakable(frame_.sinceBreakable, nullptr);
    const QScopedValueRollback<Parting> inLoop(frame_.sinceLoop, nullptr);
    const QScopedValueRollback atBreak(frame_.atBreak, State{.isReached = false});
    const QScopedValueRollback atContinue(frame_.atContinue, State{.isReached = false});
    State& state = frame_.state;
    const Parting outerBroke = state.broke;
    const Parting outerContinued = state.continued;
    State atExit{.isReached = false};
    const auto test = [&] {
        if (state.isReached && evaluate(node.children[0]).any())
            frame_.condition = &node;
        atExit.join(state);
    };
    // A turn can only add to what varies, so this ends.
    for (bool hasChanged = true; hasChanged && stepsLeft_ > 0;) {
        const State before = state;
        const Parting conditionBefore = frame_.condition;
        if (node.text != "do")
            test();
        execute(node.children[1]);
        state.join(frame_.atContinue);
        state.continued = outerContinued;
        execute(node.children[2]);
        if (node.text == "do")
            test();
        State next = before;
        next.join(state);
        hasChanged = next != before || frame_.condition != conditionBefore;
        state = std::move(next);
    }
    state.isReached = false;
    state.join(atExit);
    state.join(frame_.atBreak);
    std::tie(state.broke, state.continued) = std::tie(outerBroke, outerContinued);
}

void DivergenceWalker::choose(const SyntaxNode& node)
{
    const bool varies = evaluate(node.children[1]).any();
    const QScopedValueRollback condition(frame_.condition, varies ? &node : frame_.condition);
    const QScopedValueRollback inLoop(frame_.sinceLoop, varies ? &node : frame_.sinceLoop);
    const QScopedValueRollback<Parting> breakable(frame_.sinceBreakable, nullptr);
    const QScopedValueRollback atBreak(frame_.atBreak, State{.isReached = false});
    const State entry = frame_.state;
    for (const SyntaxNode& child : node.children[0].children) {
        if (child.kind == Kind::Label)
            frame_.state.join(entry);
        execute(child);
    }
    frame_.state.variables.resize(entry.variables.size());
    frame_.state.join(frame_.atBreak);
    frame_.state.join(entry);
    frame_.state.broke = entry.broke;
}

void DivergenceWalker::jump(const SyntaxNode& node)
{
    State& state = frame_.state;
    const auto leave = [&](bool onlySome, Parting& parted, State& target) {
        if (onlySome) {
            parted = parted ? parted : &node;
        } else {
            target.join(state);
            state.isReached = false;
        }
    };
    if (node.text == "return") {
        const Variation value = evaluate(node.children[0]);
        frame_.result = frame_.result | value | Variation{Variation::traitsIf(frame_.parting() != nullptr)};
        leave(frame_.condition || state.broke || state.continued, state.returned, frame_.atReturn);
    } else if (node.text == "break") {
        leave(frame_.sinceBreakable || state.continued, state.broke, frame_.atBreak);
    } else {
        leave(frame_.sinceLoop != nullptr, state.continued, frame_.atContinue);
    }
}

void DivergenceWalker::reachBarrier(const SyntaxNode& node)
{
    const Parting parting = partedCall_ ? callParting_ : frame_.parting();
    // The line to change is in the function where the work-items part.
    const Location& at = kernel_.tokens()[(partedCall_ ? partedCall_ : &node)->token].at;
    if ((!parting && !lacksGroup_) || std::ranges::find(warnings_, at, &Diagnostic::at) != warnings_.end())
        return;
    const QString subject =
        partedCall_ ? Tr::tr("the barrier in '%1'").arg(partedCall_->text) : Tr::tr("this barrier");
    // An operator has no place of its own.
    const bool isStatement = parting && parting->kind != Kind::Binary && parting->kind != Kind::Conditional;
    const int line = isStatement ? kernel_.tokens()[parting->token].at.line : at.line;
    QString cause;
    if (!parting) {
        cause = Tr::tr("without whole groups, those past the image's edge do not run. Add a line such as "
                       "'// @group 16 16'.");
    } else if (parting->kind == Kind::Jump) {
        cause = Tr::tr("the '%1' on line %2 depends on the work-item. Let all go on, and put only the reads "
                       "and writes under its condition.")
                    .arg(parting->text)
                    .arg(line);
    } else if (parting->kind == Kind::Loop) {
        cause =
            Tr::tr("the turns of the loop on line %1 depend on the work-item. Give all the same number of "
                   "turns, and test inside the loop.")
                .arg(line);
    } else {
        cause = Tr::tr("the condition on line %1 depends on the work-item. Move the barrier out of it.")
                    .arg(line);
    }
    warnings_.push_back({Severity::Warning, at,
                         Tr::tr("Not all of a group may reach %1, which hangs or crashes some devices: %2")
                             .arg(subject, cause)});
}

} // namespace lw
