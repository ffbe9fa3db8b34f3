#include "gpu/language/dry_run/interpreter.h"
#include "gpu/language/token_ranges.h"

#include <QScopedValueRollback>

namespace lw {
namespace {

bool leadsToMemory(const DryValue& value)
{
    return value.memory >= 0 || std::ranges::any_of(value.parts, leadsToMemory);
}

bool isStructType(const TypePtr& type)
{
    return type && type->kind == Type::Kind::Struct;
}

/// How well an argument suits a parameter of one overload; below 0 where it cannot be meant.
int suitabilityOf(const TypePtr& wanted, const TypePtr& given, bool isSure)
{
    static const TypePtr plainInt = numberType(Scalar::Int);
    const TypePtr& type = given ? given : plainInt;
    if (!wanted || wanted->kind == Type::Kind::Unknown)
        return 1;
    if (wanted->isPointerOrArray() && type->isPointerOrArray())
        return wanted->element->name == type->element->name ? 3 : 1;
    if (wanted->kind != Type::Kind::Number || type->kind != Type::Kind::Number)
        return wanted->name == type->name ? 3 : 0;
    if (wanted->lanes != type->lanes)
        return isSure ? -1000 : 0;
    return wanted->scalar == type->scalar                           ? 3
           : isFloating(wanted->scalar) == isFloating(type->scalar) ? 2
                                                                    : 1;
}

} // namespace

DryInterpreter::Place DryInterpreter::call(const SyntaxNode& node)
{
    const std::span<const SyntaxNode> given = node.children;
    if (node.text.isEmpty()) {
        const SyntaxNode& callee = given.back();
        const bool isMember = callee.kind == Kind::Member;
        return callMethod(placeOf(isMember ? callee.children[0] : callee), isMember ? callee.text : "()",
                          given.first(given.size() - 1));
    }
    const Place own = named(node.text);
    if (own.lambda) {
        const std::span parameters = std::span(own.lambda->children).subspan(1);
        const std::vector<Place> arguments = argumentsFor(given, parameters);
        const Frame frame{.firstName = names_.size(), .self = frame_.self};
        for (size_t index = own.captured.first; index < own.captured.second; ++index)
            names_.push_back(names_[index]);
        return enter(own.lambda->children[0], parameters, arguments, frame);
    }
    if (own.at.variable != DryValue::none &&
        (isStructType(own.type) || leadsToMemory(variables_[own.at.variable])))
        return callMethod(own, "()", given);
    if (frame_.self && !methodsNamed(frame_.self->type->name, node.text).isEmpty())
        return callMethod(*frame_.self, node.text, given);

    QList<const Declaration*> overloads = program_.functions_.byName.values(node.text);
    // One that is called by its class's name.
    if (overloads.isEmpty() && program_.tokens_[node.token + 1].is("::"))
        overloads = methodsNamed(program_.tokens_[node.token].text, node.text);
    overloads = overloadsFor(overloads, given.size());
    const std::vector<Place> places =
        argumentsFor(given, overloads.isEmpty() ? std::span<const SyntaxNode>()
                                                : program_.functions_.of(*overloads.back()).parameters);
    if (std::optional<Place> result = invokeBest(overloads, places, nullptr))
        return *std::move(result);
    std::vector<DryValue> arguments;
    for (size_t index = 0; index < places.size(); ++index) {
        arguments.push_back(load(places[index], &given[index]));
        trace_.isComplete = trace_.isComplete && !places[index].lambda;
    }
    return temporary(builtInCall(node, arguments));
}

std::vector<DryInterpreter::Place> DryInterpreter::argumentsFor(std::span<const SyntaxNode> given,
                                                                std::span<const SyntaxNode> parameters)
{
    std::vector<Place> places;
    for (size_t index = 0; index < given.size(); ++index) {
        const SyntaxNode& each = given[index];
        const bool byReference =
            (index < parameters.size() && parameters[index].kind == Kind::DeclareReference) ||
            (language_ == Language::CudaCpp && each.kind == Kind::Name && named(each.text).lambda);
        places.push_back(byReference ? placeOf(each) : temporary(evaluate(each)));
    }
    return places;
}

QList<const Declaration*> DryInterpreter::overloadsFor(const QList<const Declaration*>& functions,
                                                       size_t arguments)
{
    QList<const Declaration*> found;
    size_t fewest = SIZE_MAX;
    for (const Declaration* each : functions) {
        const size_t count = program_.functions_.of(*each).parameters.size();
        step();
        // One that calls its own name most likely means an overload or a built-in of that name.
        if (running_.contains(each) || count < arguments || count > fewest)
            continue;
        if (std::exchange(fewest, count) != count)
            found.clear();
        found << each;
    }
    return found;
}

std::optional<DryInterpreter::Place> DryInterpreter::invokeBest(const QList<const Declaration*>& overloads,
                                                                const std::vector<Place>& arguments,
                                                                const Place* object)
{
    const Declaration* best = nullptr;
    int bestRank = 0;
    bool isTied = false;
    for (const Declaration* each : overloads) {
        const std::vector<SyntaxNode>& parameters = program_.functions_.of(*each).parameters;
        int rank = 0;
        for (size_t index = 0; index < arguments.size(); ++index) {
            const Place& given = arguments[index];
            const bool isSure = language_ == Language::CudaCpp && given.isTemporary &&
                                given.at.parts.empty() && (given.at.origins & FromData) == 0;
            rank += suitabilityOf(parameters[index].type, given.type, isSure);
        }
        if (rank >= bestRank) {
            // Methods are often written twice, with and without `const`.
            isTied = best && rank == bestRank && !object;
            std::tie(best, bestRank) = std::tie(each, rank);
        }
    }
    if (!best)
        return std::nullopt;
    const QScopedValueRollback doubtful(isInDoubt_, isInDoubt_ || isTied);
    const Moment start = now();
    Place result = invoke(*best, arguments, object ? frameOfMethod(*object) : Frame{names_.size()});
    if (isTied && isExact()) {
        doubt(assignedSince(start));
        forget(result.at);
    }
    return result;
}

QList<const Declaration*> DryInterpreter::methodsNamed(const QString& owner, const QString& name)
{
    if (!program_.methods_)
        program_.methods_ = classMethodsOf(program_.tokens_, program_.outline_);
    QList<const Declaration*> found;
    for (const ClassMethod& each : *program_.methods_) {
        if (each.owner == owner && each.function.name == name)
            found << &each.function;
    }
    return found;
}

DryInterpreter::Frame DryInterpreter::frameOfMethod(const Place& object)
{
    Frame frame{.firstName = names_.size(), .self = object};
    DryValue self = object.at;
    self.type = pointerTo(object.type);
    names_.emplace_back("this", temporary(self));
    for (int index = 0; index < int(object.type->fields.size()); ++index) {
        Place field = object;
        if (field.at.memory != DryValue::none)
            field.at.number += double(offsetOfPart(*object.type, index, language_));
        field.at.path << index;
        field.type = typeOfPart(object.type, index);
        names_.emplace_back(object.type->fields[index].name, field);
    }
    return frame;
}

DryInterpreter::Place DryInterpreter::callMethod(Place object, const QString& name,
                                                 std::span<const SyntaxNode> given)
{
    if (object.isTemporary)
        object = newVariable(object.at, object.type);
    const QList<const Declaration*> overloads =
        isStructType(object.type) ? overloadsFor(methodsNamed(object.type->name, name), given.size())
                                  : QList<const Declaration*>();
    const std::vector<Place> arguments =
        argumentsFor(given, overloads.isEmpty() ? std::span<const SyntaxNode>()
                                                : program_.functions_.of(*overloads.back()).parameters);
    if (std::optional<Place> result = invokeBest(overloads, arguments, &object))
        return *std::move(result);

    const DryValue whole =
        load(object, given.empty() ? &program_.functions_.of(*running_.back()).body : given.data());
    DryValue result = DryValue::unknown({}, whole.origins);
    trace_.isComplete = trace_.isComplete && !leadsToMemory(whole);
    for (const Place& each : arguments) {
        result.origins |= each.at.origins;
        trace_.isComplete = trace_.isComplete && !leadsToMemory(each.at);
    }
    if (isExact() && object.at.variable != DryValue::none)
        doubt({object.at.variable});
    return temporary(result);
}

DryValue DryInterpreter::construct(const TypePtr& type, const SyntaxNode& given)
{
    if (language_ != Language::CudaCpp || !isStructType(type))
        return evaluate(given);
    const std::span<const SyntaxNode> list =
        given.kind == Kind::List ? std::span<const SyntaxNode>(given.children) : std::span(&given, 1);
    const QList<const Declaration*> overloads =
        overloadsFor(methodsNamed(type->name, type->name), list.size());
    if (overloads.isEmpty())
        return evaluate(given);
    const Declaration& constructor = *overloads.back();
    const std::vector<SyntaxNode>& parameters = program_.functions_.of(constructor).parameters;
    const std::vector<Place> arguments = argumentsFor(list, parameters);
    const bool isCopy = arguments.size() == 1 && (arguments[0].type ? arguments[0].type->name == type->name
                                                                    : arguments[0].at.isUncertain());
    if (isCopy)
        return load(arguments[0], &given);

    // Of the initializers before its body, those such as `width(w)` are followed.
    DryValue value = DryValue::unknown().convertedTo(type);
    const Tokens& tokens = program_.tokens_;
    for (size_t index = constructor.arguments.end + 2; index + 4 < constructor.body.begin; ++index) {
        const auto field = std::ranges::find(type->fields, tokens[index].text, &Variable::name);
        const auto from = size_t(std::ranges::find(parameters, tokens[index + 2].text, &SyntaxNode::text) -
                                 parameters.begin());
        if (field != type->fields.end() && from < arguments.size() && opensBracket(tokens[index + 1]) &&
            pastBrackets(tokens, index + 1, constructor.body.begin) == index + 4)
            value.setPart(std::array{int(field - type->fields.begin())},
                          load(arguments[from], &given).convertedTo(field->type), language_);
    }
    const Place object = newVariable(value, type);
    invoke(constructor, arguments, frameOfMethod(object));
    value = variables_[object.at.variable];
    const bool losesPointer =
        !leadsToMemory(value) && std::ranges::any_of(arguments, leadsToMemory, &Place::at);
    trace_.isComplete = trace_.isComplete && !losesPointer;
    if (isExact() && overloads.size() > 1)
        forget(value);
    return value;
}

} // namespace lw
