#include "gpu/language/dry_run/interpreter.h"

#include <QScopedValueRollback>

#include <cmath>

namespace lw {
namespace {

bool isWord(const DryValue& value)
{
    return !value.type || (value.type->isInteger() && scalarSize(value.type->scalar) == 4);
}

bool isOneOf(double number, std::initializer_list<double> candidates)
{
    return std::ranges::find(candidates, number) != candidates.end();
}

} // namespace

DryValue DryInterpreter::evaluate(const SyntaxNode& node)
{
    DryValue value = valueOf(node);
    const bool isInt = !value.isWide && (!value.type || value.type->isInteger());
    if (isInt && isReached_ && node.kind != Kind::Literal && (value.origins & FromData) == 0 &&
        value.number > highestValue(Scalar::Int))
        trace_.overflowsInt = true;
    if (isExact())
        makeExact(node, value);
    return value;
}

DryValue DryInterpreter::valueOf(const SyntaxNode& node)
{
    const QScopedValueRollback deeper(depth_, depth_ + 1);
    step();
    switch (node.kind) {
    case Kind::Literal:
        return {node.number, 0, node.type};
    case Kind::Name:
    case Kind::Index:
        return load(placeOf(node), &node);
    case Kind::Member: {
        DryValue picked = load(placeOf(node), &node);
        noteUse(picked);
        return picked;
    }
    case Kind::Prefix:
    case Kind::Postfix:
        return prefix(node);
    case Kind::Measure: {
        if (node.text != "sizeof")
            return DryValue::unknown();
        const TypePtr type = node.type ? node.type : placeOf(node.children[0]).type;
        return {type ? double(type->sizeIn(language_)) : 4};
    }
    case Kind::BlockAsValue:
        return valueOfBlock(node);
    case Kind::Designated:
        trace_.isComplete = false;
        return DryValue::unknown();
    case Kind::Binary: {
        if (node.text == "&&" || node.text == "||")
            return logical(node);
        const DryValue left = evaluate(node.children[0]);
        return arithmetic(node, left, evaluate(node.children[1]));
    }
    case Kind::Assign:
        return assign(node);
    case Kind::Conditional: {
        const DryValue condition = conditionOf(node.children[0]);
        DryValue result;
        unsigned origins = condition.isUncertain() ? condition.origins : 0;
        choose(condition, [&](bool yes) {
            result = evaluate(node.children[yes ? 1 : 2]);
            origins |= result.origins & (FromPosition | FromPacking);
        });
        result.origins |= origins;
        return result;
    }
    case Kind::Call:
        return load(call(node), &node);
    case Kind::Cast:
        return cast(node);
    case Kind::List: {
        DryValue list;
        for (const SyntaxNode& child : node.children) {
            list.parts.push_back(evaluate(child));
            list.origins |= list.parts.back().origins;
        }
        return list;
    }
    default:
        return {};
    }
}

DryValue DryInterpreter::prefix(const SyntaxNode& node)
{
    const SyntaxNode& operand = node.children[0];
    if (node.text == "*")
        return load(placeOf(node), &node);
    if (node.text == "&") {
        Place place = placeOf(operand);
        place.at.type = place.type ? pointerTo(place.type) : nullptr;
        return place.at;
    }
    if (node.text == "++" || node.text == "--") {
        const Place place = placeOf(operand);
        const DryValue before = load(place, &operand);
        const DryValue after = combine(node.text.left(1), before, {1}, language_);
        store(place, after, &node);
        return node.kind == Kind::Postfix ? before : after;
    }
    const DryValue value = evaluate(operand);
    if (node.text != "~")
        return combine(node.text == "!" ? "==" : node.text, {0}, value, language_);
    DryValue inverse = combine("-", {-1}, value, language_);
    std::tie(inverse.sampleOf, inverse.sampleAt) = std::tie(value.sampleOf, value.sampleAt);
    if (value.isCopy && isWord(value)) {
        trace_.unpacks = true;
        inverse.origins |= FromPacking;
    }
    return inverse;
}

/// One side that is certain can settle it, whatever the other was made from.
DryValue DryInterpreter::logical(const SyntaxNode& node)
{
    const auto settles = [&](const DryValue& side) {
        return !side.isUncertain() && (side.number != 0) == (node.text == "||");
    };
    const DryValue left = conditionOf(node.children[0]);
    if (settles(left)) {
        walkWithoutEffect(false, [&] { evaluate(node.children[1]); });
        return left;
    }
    const QScopedValueRollback doubtful(isInDoubt_, isInDoubt_ || left.isUncertain());
    const size_t firstChange = changes_.size();
    const DryValue right = conditionOf(node.children[1]);
    if (isExact() && left.isUncertain())
        doubt(changedSince(firstChange));
    if (settles(right))
        return right;
    DryValue result = combine(node.text, left, right, language_);
    result.origins |= left.isUncertain() || right.isUncertain() ? unsigned(FromData) : 0;
    return result;
}

DryValue DryInterpreter::arithmetic(const SyntaxNode& node, const DryValue& left, const DryValue& right)
{
    const QString& symbol = node.text;
    DryValue result = operate(symbol, left, right);
    noteUse(result);
    if (symbol == "-")
        noteLargeFloats(symbol, right, left);
    noteLargeFloats(symbol == "-" ? "+" : symbol, left, right);
    noteWeights(symbol, left, right);
    if (symbol == "*")
        noteFactor(left, right);
    if ((symbol == "==" || symbol == "!=") && (left.origins | right.origins) == FromSetting)
        trace_.hasModes = true;
    if ((left.origins & (FromPosition | FromData)) == FromPosition) {
        if (symbol == "/")
            trace_.divisorValues << right.number;
        if (symbol == "/" || symbol == "%")
            (symbol == "/" ? trace_.divisors : trace_.moduli) << right.argument;
        if ((symbol == "%" || symbol == "&") && right.origins == 0 && isOneOf(right.number, {3, 4}))
            trace_.constantModuli << (symbol == "&" ? 4 : int(right.number));
    }

    const DryValue& constant = left.origins == 0 ? left : right;
    const DryValue& other = left.origins == 0 ? right : left;
    if (symbol == "|" && trace_.unpacks && (left.origins & right.origins & FromData) != 0)
        result.origins |= FromPacking;
    if (symbol == "<<" && right.origins == 0 && isOneOf(right.number, {8, 16, 24}))
        noteColour(node.children[0], DryValue::none, right.number / 8);
    if (constant.origins != 0 || other.origins == 0)
        return result;
    const bool masksBytes =
        (symbol == "&" || symbol == "|" || symbol == "^" || symbol == "-" || symbol == "*") &&
        isOneOf(constant.number, {0xFF00, 0xFF0000, 0xFF000000, 0xFFFFFF, 0xFF00FF, 0x10101, 0x1010101});
    if (other.sampleOf != DryValue::none && isWord(other) &&
        ((masksBytes && symbol != "*") || (symbol == ">>" && isOneOf(right.number, {16, 24})) ||
         (symbol == "&" && constant.number == 0xFF && std::fmod(other.sampleAt, 4) != 0)))
        trace_.unpacks = true;
    if (!result.isReal() && ((symbol == "<<" && isOneOf(right.number, {16, 24})) ||
                             (masksBytes && symbol != "&") || (symbol == "|" && constant.number > 0xFFFF)))
        result.origins |= FromPacking;
    return result;
}

DryValue DryInterpreter::assign(const SyntaxNode& node)
{
    const DryValue given = evaluate(node.children[1]);
    const Place place = placeOf(node.children[0]);
    const DryValue value =
        node.text.isEmpty() ? given : arithmetic(node, load(place, &node.children[0]), given);
    noteColour(node.children[0], given.sampleOf, given.sampleAt);
    if (place.at.memory >= 0 && !place.isTemporary)
        noteColour(node.children[1], place.at.memory, place.at.number);
    store(place, value, &node);
    return value.convertedTo(place.type);
}

DryValue DryInterpreter::cast(const SyntaxNode& node)
{
    const DryValue operand = construct(node.type, node.children[0]);
    if (const std::optional<DryValue> tried = castInTrial(node, operand))
        return *tried;
    DryValue result = operand.convertedTo(node.type);
    const bool keepsBits = node.type && node.text.startsWith("as_");
    if (keepsBits && node.type->lanes == 4 && scalarSize(node.type->scalar) == 1) {
        trace_.unpacks = trace_.unpacks || isWord(operand);
        result.laneBytes = 1;
    }
    if (keepsBits && isWord(result) && operand.type && operand.type->lanes == 4)
        result.origins |= FromPacking;
    return result;
}

DryInterpreter::Place DryInterpreter::placeOf(const SyntaxNode& node)
{
    const QScopedValueRollback deeper(depth_, depth_ + 1);
    step();
    if (node.kind == Kind::Name)
        return named(node.text);
    if (node.kind == Kind::Index)
        return indexed(node);
    if (node.kind == Kind::Member)
        return member(node);
    if (node.kind == Kind::Call)
        return call(node);
    if (node.kind == Kind::Prefix && node.text == "*")
        return pointedAt(evaluate(node.children[0]));
    return temporary(evaluate(node));
}

DryInterpreter::Place DryInterpreter::named(const QString& name)
{
    for (size_t index = names_.size(); index > frame_.firstName; --index) {
        if (names_[index - 1].first == name)
            return names_[index - 1].second;
    }
    if (globals_.contains(name))
        return globals_[name];
    if (program_.functions_.scope.constants.contains(name))
        return temporary({program_.functions_.scope.constants[name]});
    if (name == "true" || name == "false")
        return temporary({name == "true" ? 1.0 : 0.0});
    return fixedNamed(name).value_or(temporary(DryValue::unknown()));
}

DryInterpreter::Place DryInterpreter::pointedAt(const DryValue& pointer)
{
    const TypePtr element = pointer.isPointer() ? pointer.type->element : nullptr;
    if (pointer.variable == DryValue::none && (pointer.memory == DryValue::none || !element))
        return temporary(DryValue::unknown(element));
    return {pointer, false, element, element};
}

DryInterpreter::Place DryInterpreter::indexed(const SyntaxNode& node)
{
    Place base = placeOf(node.children[0]);
    if (base.type && base.type->kind == Type::Kind::Struct)
        return callMethod(base, "[]", std::span(node.children).subspan(1));
    const DryValue index = evaluate(node.children[1]);
    if (base.fixed && !base.fixed->parts.empty() && base.fixed->isPointer()) {
        const std::vector<DryValue>& entries = base.fixed->parts;
        base.fixed = &entries[size_t(std::clamp(index.number, 0.0, double(entries.size() - 1)))];
        base.type = base.fixed->type;
        base.at.origins |= index.origins;
        heed(index);
        return base;
    }
    doubtElement(base, index);
    const DryValue whole = load(base, &node.children[0]);
    if (whole.memory != DryValue::none) {
        const int length = whole.isPointer() ? whole.type->length : 0;
        if (whole.memory == DryValue::localMemory && length > 0 && isReached_ &&
            (index.origins & FromData) == 0)
            trace_.overrunsLocalArray = trace_.overrunsLocalArray || index.number >= length;
        return pointedAt(combine("+", whole, index, language_));
    }
    if (whole.variable != DryValue::none)
        return index.number == 0 ? pointedAt(whole) : temporary(DryValue::unknown(typeOfPart(whole.type, 0)));
    const int part = std::abs(index.number) < 1e6 ? int(index.number) : -1;
    if (base.isTemporary || base.at.variable == DryValue::none)
        return temporary(whole.part(part, language_));
    base.at.path << part;
    base.type = typeOfPart(base.type, part);
    return base;
}

DryInterpreter::Place DryInterpreter::member(const SyntaxNode& node)
{
    const SyntaxNode& owner = node.children[0];
    if (owner.kind == Kind::Name && language_ == Language::CudaCpp) {
        if (const std::optional<DryValue> answer =
                workItemQuery(owner.text, int(QString("xyz").indexOf(node.text))))
            return temporary(*answer);
    }
    Place place = placeOf(owner);
    const QList<int> picked = membersNamed(place.type, node.text);
    if (picked.isEmpty() || place.isTemporary || !place.lanes.isEmpty()) {
        const DryValue whole = load(place, &owner);
        if (picked.size() == 1)
            return temporary(whole.part(picked.front(), language_));
        if (picked.isEmpty())
            return temporary(DryValue::unknown({}, whole.origins));
        place = newVariable(whole, whole.type);
    }
    if (place.at.memory != DryValue::none && place.type)
        place.at.number += double(offsetOfPart(*place.type, *std::ranges::min_element(picked), language_));
    if (picked.size() == 1) {
        place.at.path << picked.front();
        place.type = typeOfPart(place.type, picked.front());
    } else {
        place.lanes = picked;
        place.type = numberType(place.type ? place.type->scalar : Scalar::Int, int(picked.size()));
    }
    return place;
}

DryValue DryInterpreter::load(const Place& place, const void* site)
{
    if (place.isTemporary)
        return place.fixed ? loadFixed(place) : place.at;
    if (place.at.memory != DryValue::none) {
        if (place.type && place.type->kind == Type::Kind::Array)
            return {.number = place.at.number,
                    .origins = place.at.origins,
                    .type = place.type,
                    .memory = place.at.memory};
        record(place, site, nullptr);
        if (const auto known = program_.entries.find({place.at.memory, qint64(place.at.number)});
            known != program_.entries.end())
            return {known->second, 0, place.type};
        if (item_.samples && place.type)
            return loadInTrial(place);
        DryValue sample = place.at.memory >= 0 ? DryValue::unknown(place.type, originOfSamples(place.type))
                                               : loadLocal(place);
        sample.isCopy = true;
        sample.sampleOf = place.at.memory;
        sample.sampleAt = place.at.number;
        sample.laneBytes = place.type && place.type->lanes > 1 ? scalarSize(place.type->scalar) : 0;
        return sample;
    }
    DryValue value = variables_[place.at.variable];
    for (const int index : place.at.path)
        value = value.part(index, language_);
    if (place.lanes.isEmpty())
        return value;
    DryValue picked{.origins = value.origins, .type = place.type, .sampleOf = value.sampleOf};
    for (const int lane : place.lanes)
        picked.parts.push_back(value.part(lane, language_));
    return picked;
}

void DryInterpreter::store(const Place& place, const DryValue& value, const void* site)
{
    if (place.isTemporary)
        return;
    if (place.at.memory != DryValue::none)
        return record(place, site, &value);
    const DryValue converted = value.convertedTo(place.type);
    DryValue& variable = variables_[place.at.variable];
    changes_.emplace_back(place.at.variable, variable);
    if (place.lanes.isEmpty())
        variable.setPart({place.at.path.constData(), size_t(place.at.path.size())}, converted, language_);
    for (int lane = 0; lane < place.lanes.size(); ++lane) {
        const QList<int> path = place.at.path + QList{place.lanes[lane]};
        variable.setPart({path.constData(), size_t(path.size())}, converted.part(lane, language_), language_);
    }
}

void DryInterpreter::record(const Place& place, const void* site, const DryValue* written)
{
    const bool isLocal = place.at.memory == DryValue::localMemory;
    if (!place.type)
        return;
    if (written)
        noteUse(*written);
    const bool isSwizzle = !place.lanes.isEmpty();
    const bool isPacked =
        written && isWord(*written) &&
        ((written->origins & FromPacking) != 0 || (written->origins == 0 && written->number > 0xFFFF));
    trace_.packs = trace_.packs || isPacked;
    if (isPacked && written->origins == 0)
        trace_.colourBits |= quint32(qint64(written->number));
    if (isLocal && written && (written->origins & (FromData | FromTrial)) != 0) {
        DryValue& contents = localContents_[place.type->name];
        const unsigned scale = contents.origins & FromScale;
        contents = written->convertedTo(place.type);
        contents.origins |= scale;
    }
    (!isLocal  ? trace_.accesses
     : written ? trace_.localWrites
               : trace_.localReads)
        .push_back({.memory = place.at.memory,
                    .site = site,
                    .offset = place.at.number,
                    .bytes = int(isSwizzle ? place.lanes.size() * scalarSize(place.type->scalar)
                                           : place.type->sizeIn(language_)),
                    .element = place.element,
                    .origins = place.at.origins,
                    .isWrite = written != nullptr,
                    .isReached = isReached_,
                    .isCertain = isCertain(),
                    .storesCopy = written && written->isCopy && isWord(*written),
                    .storedOrigins = written ? written->convertedTo(place.type).firstLane().origins : 0});
    if (item_.samples && written && !isLocal)
        trace_.accesses.back().stored = numbersIn(*written, place.type);
}

} // namespace lw
