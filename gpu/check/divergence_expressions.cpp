#include "gpu/check/divergence_walker.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <cmath>

namespace lw {

bool isBarrierName(const QString& name)
{
    return name == u"barrier" || name == u"work_group_barrier" || name.startsWith(u"__syncthreads");
}

bool DivergenceWalker::variesAlong(int dimension) const
{
    if (!group_)
        return dimension < 2;
    return (dimension == 0 && group_->width() > 1) || (dimension == 1 && group_->height() > 1);
}

DivergenceWalker::Slot* DivergenceWalker::slotOf(const SyntaxNode& node)
{
    std::vector<Slot>& variables = frame_.state.variables;
    if (node.kind != Kind::Name)
        return nullptr;
    const auto found = std::find_if(variables.rbegin(), variables.rend(),
                                    [&](const Slot& each) { return each.name == node.text; });
    return found == variables.rend() ? nullptr : &*found;
}

std::optional<double> DivergenceWalker::constantOf(const SyntaxNode& node)
{
    const QHash<QString, double>& constants = kernel_.outline.scope.constants;
    if (node.kind == Kind::Literal)
        return node.number;
    if (node.kind == Kind::Name && !slotOf(node) && constants.contains(node.text))
        return constants[node.text];
    return std::nullopt;
}

Variation DivergenceWalker::evaluate(const SyntaxNode& node)
{
    --stepsLeft_;
    const std::vector<SyntaxNode>& children = node.children;
    switch (node.kind) {
    case Kind::Name:
        if (const Slot* slot = slotOf(node))
            return slot->value;
        if (node.text == "threadIdx")
            return {0, {{"x", localId(0)}, {"y", localId(1)}}};
        return node.text == "blockIdx" ? Variation{Variation::Placed} : Variation();
    case Kind::Prefix:
    case Kind::Postfix: {
        Variation value = evaluate(children[0]);
        if (node.text == "++" || node.text == "--")
            assign(children[0], value);
        return value;
    }
    case Kind::Binary:
        return node.text == "&&" || node.text == "||" ? evaluateGuarded(node) : combine(node);
    case Kind::Conditional:
        return evaluateGuarded(node);
    case Kind::Assign: {
        Variation value = node.text.isEmpty() ? evaluate(children[1]) : combine(node);
        assign(children[0], value);
        return value;
    }
    case Kind::Member:
        return evaluate(children[0]).part(node.text);
    case Kind::Index: {
        const Variation array = evaluate(children[0]);
        if (const std::optional<double> index = constantOf(children[1]))
            return array.part(QString::number(*index));
        return {Variation::traitsIf(evaluate(children[1]).any()) | array.rest | Variation::Placed};
    }
    case Kind::Cast:
        return children[0].kind == Kind::List ? evaluateList(children[0], node.type.get())
                                              : evaluate(children[0]);
    case Kind::Measure:
    case Kind::Designated:
    case Kind::BlockAsValue:
        return {};
    case Kind::Call:
        return call(node);
    default: {
        Variation value;
        for (const SyntaxNode& child : children)
            value = node.kind == Kind::List ? evaluate(child) : value | evaluate(child);
        return value;
    }
    }
}

bool DivergenceWalker::isFloatType(const TypePtr& type)
{
    return type && type->kind == Type::Kind::Number && isFloating(type->scalar);
}

bool DivergenceWalker::givesFloat(const SyntaxNode& node)
{
    --stepsLeft_;
    if (const Slot* slot = slotOf(node))
        return slot->isFloating;
    if (node.kind == Kind::Binary || node.kind == Kind::Member)
        return std::ranges::any_of(node.children,
                                   [this](const SyntaxNode& each) { return givesFloat(each); });
    return (node.kind == Kind::Literal || node.kind == Kind::Cast) && isFloatType(node.type);
}

/// A group's own place is often worked out from a work-item's: `id / 16`, `id & ~15`, `id - local_id`.
Variation DivergenceWalker::combine(const SyntaxNode& node)
{
    const QString& symbol = node.text;
    const Variation left = evaluate(node.children[0]);
    const Variation right = evaluate(node.children[1]);
    const Variation both = left | right;
    // A part of the image's size may well be a group's.
    if (symbol == "/" && !both.any())
        return {Variation::Placed};
    if (symbol == "-" && (left.traits() & right.traits() & Variation::Varies) != 0)
        return {Variation::Placed};
    if ((left.traits() & Variation::Placed) == 0)
        return both;
    const std::optional<double> constant = constantOf(node.children[1]);
    const int side =
        group_ ? std::min(group_->width(), variesAlong(1) ? group_->height() : group_->width()) : 16;
    const auto mayDivideByGroup = [&] {
        return !(constant && *constant < side) && right.traits() != Variation::ImageSized &&
               !givesFloat(node.children[0]) && !givesFloat(node.children[1]);
    };
    const bool mayCancel = (symbol == "/" && !right.any() && mayDivideByGroup()) ||
                           (symbol == ">>" && !right.any() &&
                            !(constant && *constant < 31 && (1 << int(std::max(*constant, 0.0))) < side)) ||
                           (symbol == "&" && !right.any() && !(constant && std::fmod(*constant, 2) == 1));
    return mayCancel ? Variation{Variation::Placed} : both;
}

Variation DivergenceWalker::evaluateGuarded(const SyntaxNode& node)
{
    Variation value = evaluate(node.children[0]);
    const QScopedValueRollback condition(frame_.condition, value.any() ? &node : frame_.condition);
    for (size_t index = 1; index < node.children.size(); ++index)
        value = value | evaluate(node.children[index]);
    return value;
}

Variation DivergenceWalker::evaluateList(const SyntaxNode& list, const Type* type)
{
    const bool isByLane = type && type->lanes > 1 && size_t(type->lanes) == list.children.size();
    Variation value;
    for (size_t index = 0; index < list.children.size(); ++index) {
        const Variation::Traits traits = evaluate(list.children[index]).traits();
        if (isByLane)
            value.parts[Variation::laneName(qsizetype(index))] = traits;
        else if (type && index < type->fields.size())
            value.setPart(type->fields[index].name, {traits});
        else if (type && type->kind == Type::Kind::Array)
            value.parts[QString::number(index)] = traits;
        else
            value.rest = (index == 0 ? traits : value.rest & traits) | Variation::Placed;
    }
    return value;
}

void DivergenceWalker::assign(const SyntaxNode& target, const Variation& value)
{
    // Those that have returned do not count, since they never see the value.
    const Variation stored =
        value |
        Variation{Variation::traitsIf(frame_.condition || frame_.state.broke || frame_.state.continued)};
    const auto isDereference = [](const SyntaxNode& node) {
        return node.kind == Kind::Prefix && node.text == "*";
    };
    const auto wholeOf = [&](const SyntaxNode& node) -> Variation* {
        Slot* slot = slotOf(isDereference(node) ? node.children[0] : node);
        const bool isOwn = slot && (isDereference(node) ? slot->holds == Slot::Holds::OwnMemory
                                                        : slot->holds != Slot::Holds::SharedMemory);
        return isOwn ? &slot->value : nullptr;
    };
    if (Variation* whole = wholeOf(target)) {
        *whole = stored;
    } else if (target.kind == Kind::Member) {
        if (Variation* owner = wholeOf(target.children[0]))
            owner->setPart(target.text, stored);
    } else if (target.kind == Kind::Index) {
        const bool indexVaries = evaluate(target.children[1]).any();
        Slot* array = slotOf(target.children[0]);
        if (!array || array->holds != Slot::Holds::OwnMemory)
            return;
        if (const std::optional<double> index = constantOf(target.children[1]))
            array->value.setPart(QString::number(*index), stored);
        else
            array->value.rest |= Variation::traitsIf(indexVaries) | stored.traits();
    }
}

Variation DivergenceWalker::call(const SyntaxNode& node)
{
    std::vector<Variation> arguments;
    Variation all;
    for (const SyntaxNode& child : node.children)
        all = all | arguments.emplace_back(evaluate(child));
    const QString& name = node.text;
    std::vector<const FunctionTree*> overloads;
    for (const Declaration* each : functions_.byName.values(name))
        overloads.push_back(&functions_.of(*each));
    stepsLeft_ -= int(overloads.size());
    if (overloads.size() > 1)
        std::erase_if(overloads,
                      [&](const FunctionTree* each) { return each->parameters.size() != arguments.size(); });
    if (!overloads.empty())
        return overloads.size() == 1 ? callOwn(node, *overloads.front(), arguments) : Variation();

    if (isBarrierName(name)) {
        reachBarrier(node);
        return {};
    }
    if ((name == "get_global_id" || name == "get_local_id") && arguments.size() == 1) {
        const int dimension = int(std::clamp(constantOf(node.children[0]).value_or(2), 0.0, 2.0));
        return {name == "get_local_id" ? localId(dimension) : globalId(dimension)};
    }
    if (name == "get_group_id")
        return {Variation::Placed};
    if (name == "size" || name == "get_image_width" || name == "get_image_height" || name == "get_image_dim")
        return {Variation::ImageSized};
    if (name.endsWith("_linear_id") || name.startsWith("atom"))
        return {Variation::traitsIf(name != "atomic_load" && (variesAlong(0) || variesAlong(1)))};
    if (name.startsWith("work_group_") && !name.contains("scan"))
        return {};
    static const QStringList laneByLane = {"min",   "max",   "clamp", "abs", "select",
                                           "mad24", "mul24", "floor", "ceil"};
    return laneByLane.contains(name) ? all : Variation{all.traits()};
}

Variation DivergenceWalker::callOwn(const SyntaxNode& node, const FunctionTree& function,
                                    const std::vector<Variation>& arguments)
{
    constexpr int deepest = 8;
    if (depth_ >= deepest || stepsLeft_ <= 0)
        return {};
    const QScopedValueRollback deeper(depth_, depth_ + 1);
    const bool partsHere = !partedCall_ && frame_.parting();
    const QScopedValueRollback partedCall(partedCall_, partsHere ? &node : partedCall_);
    const QScopedValueRollback callParting(callParting_, partsHere ? frame_.parting() : callParting_);

    Frame callee;
    // The caller's variables that the function can change, by parameter.
    std::map<size_t, const SyntaxNode*> results;
    for (size_t index = 0; index < function.parameters.size(); ++index) {
        const SyntaxNode& parameter = function.parameters[index];
        Slot& slot = callee.state.variables.emplace_back(Slot{parameter.text});
        if (index >= arguments.size())
            continue;
        const SyntaxNode& argument = node.children[index];
        const bool isAddress = argument.kind == Kind::Prefix && argument.text == "&";
        const SyntaxNode& named = isAddress ? argument.children[0] : argument;
        const Slot* passed = slotOf(named);
        const bool isReference = parameter.kind == Kind::DeclareReference;
        const bool isOwn = passed && passed->holds == (isAddress || isReference ? Slot::Holds::Value
                                                                                : Slot::Holds::OwnMemory);
        slot.value = arguments[index];
        slot.isFloating = isFloatType(parameter.type);
        if (isReference)
            slot.holds = isOwn ? Slot::Holds::Value : Slot::Holds::SharedMemory;
        else if (parameter.type->isPointerOrArray())
            slot.holds = isOwn ? Slot::Holds::OwnMemory : Slot::Holds::PointerToShared;
        if (isOwn)
            results[index] = &named;
    }
    std::swap(frame_, callee);
    execute(function.body);
    std::swap(frame_, callee);
    callee.state.join(callee.atReturn);
    for (const auto& [index, named] : results) {
        const Variation& value = callee.state.variables[index].value;
        if (value != arguments[index])
            assign(*named, value);
    }
    return callee.result;
}

} // namespace lw
