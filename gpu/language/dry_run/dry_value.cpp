#include "gpu/language/dry_run/dry_value.h"

#include "gpu/language/expression.h"

#include <cmath>

namespace lw {
namespace {

constexpr int mostParts = 64;
/// Keeps a value that is put into itself again and again from growing without end.
constexpr size_t heaviestValue = 256;

size_t weightOf(const DryValue& value)
{
    size_t weight = 1;
    for (const DryValue& part : value.parts)
        weight += weightOf(part);
    return weight;
}

bool isVector(const TypePtr& type)
{
    return type && type->kind == Type::Kind::Number && type->lanes > 1;
}

double tamed(double number)
{
    return std::abs(number) < 1e15 ? number : 0;
}

/// What is known of a sample survives scaling it, and cutting a byte out of it.
void followSample(DryValue& result, const QString& symbol, const DryValue& left, const DryValue& right)
{
    const bool leftIsSample = left.sampleOf != DryValue::none;
    const DryValue& sample = leftIsSample ? left : right;
    const DryValue& other = leftIsSample ? right : left;
    if (other.sampleOf != DryValue::none ||
        (symbol != "*" && symbol != "/" && symbol != "&" && symbol != ">>"))
        return;
    result.sampleOf = sample.sampleOf;
    result.sampleAt = sample.sampleAt + (symbol == ">>" ? std::floor(other.number / 8) : 0);
    result.laneBytes = sample.laneBytes;
}

/// Whether that factor or divisor may take a sample to another scale.
bool mayRescale(const DryValue& sample, const DryValue& operand, bool divides)
{
    const DryValue& factor = operand.firstLane();
    if (factor.isTableEntry && !divides)
        return false;
    // A constant of the file that the dry run does not know has no type.
    if ((factor.origins & FromData) != 0)
        return !factor.type || (divides && (sample.origins & factor.origins & FromScale) != 0);
    const double gain = std::abs(divides && factor.number != 0 ? 1 / factor.number : factor.number);
    return (factor.origins & FromSetting) != 0 || (gain > 0 && gain <= 0.01) ||
           gain > ((sample.origins & FromFloats) != 0 ? 1 : 100);
}

} // namespace

void DryValue::forgetScale()
{
    origins &= ~FromScale;
    for (DryValue& each : parts)
        each.forgetScale();
}

void DryValue::addOrigin(Origin origin)
{
    origins |= origin;
    for (DryValue& each : parts)
        each.addOrigin(origin);
}

DryValue DryValue::part(int index, Language language) const
{
    if (index >= 0 && index < int(parts.size()))
        return parts[index];
    DryValue part{
        .number = number, .origins = origins, .type = typeOfPart(type, index), .sampleOf = sampleOf};
    const bool isStruct = type && type->kind == Type::Kind::Struct;
    part.sampleAt =
        sampleAt + (isStruct ? double(offsetOfPart(*type, index, language)) : double(index) * laneBytes);
    return part;
}

void DryValue::setPart(std::span<const int> where, const DryValue& value, Language language)
{
    if (where.empty()) {
        *this = value;
        return;
    }
    if (where.front() < 0 || where.front() >= mostParts)
        return;
    const int wanted = isVector(type) ? std::max(type->lanes, where.front() + 1) : where.front() + 1;
    while (int(parts.size()) < wanted)
        parts.push_back(part(int(parts.size()), language));
    parts[where.front()].setPart(where.subspan(1), value, language);
    origins |= value.origins;
    if (weightOf(*this) > heaviestValue)
        *this = unknown(type, origins);
}

DryValue DryValue::convertedTo(const TypePtr& target) const
{
    if (weightOf(*this) > heaviestValue)
        return unknown(target, origins);
    if (!target || target->kind == Type::Kind::Unknown)
        return *this;
    if (target->isScalar() && !parts.empty())
        return parts.back().convertedTo(target);

    DryValue result = *this;
    result.type = target;
    result.isWide = target->isInteger() && scalarSize(target->scalar) == 8;
    if (isVector(target)) {
        result.parts.clear();
        for (const DryValue& each : parts) {
            const int lanes = isVector(each.type) ? each.type->lanes : 1;
            for (int lane = 0; lane < lanes; ++lane)
                result.parts.push_back(isVector(each.type) ? each.part(lane, Language::OpenClC) : each);
        }
    }
    for (int index = 0; index < int(result.parts.size()); ++index)
        result.parts[index] = result.parts[index].convertedTo(typeOfPart(target, index));
    if (result.isReal()) {
        result.origins &= ~FromPacking;
        result.isCopy = false;
    } else if (isReal() && target->kind == Type::Kind::Number) {
        result.origins |= FromRounding | ((origins & FromFloats) != 0 ? unsigned(FromCutFloats) : 0);
        result.number = std::trunc(number);
    }
    if ((origins & FromTrial) != 0 && target->kind == Type::Kind::Number && target->scalar == Scalar::UChar)
        result.number = isReal() ? std::clamp(result.number, 0.0, 255.0) : double(qint64(number) & 255);
    return result;
}

DryValue combine(const QString& symbol, const DryValue& left, const DryValue& right, Language language)
{
    DryValue result{.origins = left.origins | right.origins};
    if (left.memory != DryValue::none || right.memory != DryValue::none) {
        const DryValue& pointer = left.memory != DryValue::none ? left : right;
        const DryValue& distance = left.memory != DryValue::none ? right : left;
        if ((symbol != "+" && symbol != "-") || distance.memory != DryValue::none)
            return {.number = symbol == "==" ? 0.0 : 1.0, .origins = result.origins | FromData};
        const auto stride = double(pointer.isPointer() ? pointer.type->element->sizeIn(language) : 1);
        result.number = tamed(pointer.number + (symbol == "+" ? stride : -stride) * distance.number);
        result.type =
            pointer.isPointer() && pointer.type->length > 0 ? pointerTo(pointer.type->element) : pointer.type;
        result.memory = pointer.memory;
        if (pointer.isPointer() && pointer.type->element->kind == Type::Kind::Unknown)
            result.origins |= FromData;
        return result;
    }

    const int precedence = precedenceOf(symbol);
    const bool givesTruth = precedence <= precedenceOf("&&") || precedence == precedenceOf("==") ||
                            precedence == precedenceOf("<");
    if (isVector(left.type) || isVector(right.type))
        result.type = isVector(left.type) ? left.type : right.type;
    else if (!givesTruth && (left.isReal() || right.isReal()))
        result.type = left.isReal() ? left.type : right.type;
    const double number = applyOperation(symbol, std::array{left.number, right.number});
    result.number = tamed(symbol == "/" && !result.isReal() ? std::trunc(number) : number);
    result.isWide = left.isWide || right.isWide;
    followSample(result, symbol, left, right);
    if (symbol == "*")
        result.origins &= ~FromPacking;
    if (givesTruth || (symbol == "/" && mayRescale(left, right, true)) ||
        (symbol == "*" && (mayRescale(left, right, false) || mayRescale(right, left, false))))
        result.forgetScale();
    if (isVector(result.type) && !(left.parts.empty() && right.parts.empty())) {
        const auto laneOf = [&](const DryValue& value, int lane) {
            DryValue part = value.part(lane, language);
            part.type = isVector(value.type) ? typeOfPart(value.type, lane) : value.type;
            return part;
        };
        for (int lane = 0; lane < result.type->lanes; ++lane)
            result.parts.push_back(combine(symbol, laneOf(left, lane), laneOf(right, lane), language));
    }
    return result;
}

DryValue mapLanes(const std::vector<DryValue>& arguments, Language language,
                  const std::function<double(const std::vector<double>&)>& function)
{
    DryValue result{.type = arguments.front().type};
    std::vector<double> numbers;
    size_t lanes = 0;
    for (const DryValue& each : arguments) {
        result.origins |= each.origins;
        numbers.push_back(each.number);
        lanes = std::max(lanes, each.parts.size());
        if (isVector(each.type) || (each.isReal() && !isVector(result.type)))
            result.type = each.type;
    }
    result.number = tamed(function(numbers));
    for (int lane = 0; lane < int(lanes); ++lane) {
        DryValue part{.type = typeOfPart(result.type, lane)};
        for (size_t index = 0; index < arguments.size(); ++index) {
            const DryValue operand = arguments[index].part(lane, language);
            numbers[index] = operand.number;
            part.origins |= operand.origins;
        }
        part.number = tamed(function(numbers));
        result.parts.push_back(part);
    }
    return result;
}

unsigned originOfSamples(const TypePtr& type)
{
    if (!type || type->kind != Type::Kind::Number)
        return 0;
    return isFloating(type->scalar) ? FromFloats : FromIntegers;
}

QList<int> membersNamed(const TypePtr& type, const QString& name)
{
    if (!type || type->kind != Type::Kind::Struct)
        return lanesNamedBy(name, type ? type->lanes : 1);
    const auto field = std::ranges::find(type->fields, name, &Variable::name);
    return field == type->fields.end() ? QList<int>() : QList{int(field - type->fields.begin())};
}

TypePtr typeOfPart(const TypePtr& type, int index)
{
    static const auto scalars = [] {
        std::vector<TypePtr> types;
        for (int scalar = 0; scalar <= int(Scalar::Double); ++scalar)
            types.push_back(numberType(Scalar(scalar)));
        return types;
    }();
    if (!type || type->isPointerOrArray())
        return type ? type->element : nullptr;
    if (type->kind == Type::Kind::Number)
        return scalars[size_t(type->scalar)];
    return index >= 0 && index < int(type->fields.size()) ? type->fields[index].type : nullptr;
}

qint64 offsetOfPart(const Type& type, int index, Language language)
{
    if (type.kind != Type::Kind::Struct)
        return qint64(index) * scalarSize(type.scalar);
    return index >= 0 && index < int(type.fields.size()) ? fieldOffsets(type, language)[index] : 0;
}

} // namespace lw
