#include "gpu/language/dry_run/interpreter.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace lw {
namespace {

/// As convertedTo(), for a table of any length.
DryValue typedAs(DryValue value, const TypePtr& type)
{
    if (!type || !type->isPointerOrArray())
        return value.convertedTo(type);
    // Rows without their own braces are not sorted out.
    if (value.parts.empty() || (type->element->isPointerOrArray() && value.parts.front().parts.empty()))
        return DryValue::unknown(type);
    value.type = type;
    for (DryValue& part : value.parts) {
        part = typedAs(part, type->element);
        part.isTableEntry = true;
    }
    if (type->length > int(value.parts.size()))
        value.parts.push_back(DryValue().convertedTo(type->element));
    return value;
}

int lanesOf(const TypePtr& type)
{
    if (!type)
        return 1;
    return type->kind == Type::Kind::Number ? type->lanes : std::max(int(type->fields.size()), 1);
}

/// `numberOf` gives each lane or field.
DryValue trialValue(const TypePtr& type, const std::function<double(int)>& numberOf)
{
    DryValue value{numberOf(0), FromTrial, type};
    for (int lane = 0; !type->isScalar() && lane < lanesOf(type); ++lane)
        value.parts.push_back({numberOf(lane), FromTrial, typeOfPart(type, lane)});
    return value;
}

} // namespace

std::optional<DryInterpreter::Place> DryInterpreter::fixedNamed(const QString& name)
{
    const Variable* variable = program_.functions_.fixedVariables.value(name);
    if (!variable || variable->type->innermost().kind != Type::Kind::Number)
        return std::nullopt;
    const auto [entry, isNew] = program_.fixedValues_.try_emplace(name, DryValue::unknown());
    DryValue& value = entry->second;
    if (isNew) {
        const SyntaxNode tree = program_.functions_.initialValueOf(*variable);
        const QScopedValueRollback outside(frame_.firstName, names_.size());
        const QScopedValueRollback uncounted(steps_, 0);
        if (tree.kind != Kind::Nothing)
            value = typedAs(evaluate(tree), variable->type);
        const auto isColour = [](const SyntaxNode& each) {
            static const QRegularExpression sixDigits("^0[xX][0-9a-fA-F]{6}");
            return each.kind == Kind::Literal && each.text.contains(sixDigits);
        };
        if (value.isPointer() && std::ranges::any_of(tree.children, isColour)) {
            const auto bits = std::accumulate(
                value.parts.begin(), value.parts.end(), quint32(),
                [](quint32 all, const DryValue& each) { return all | quint32(qint64(each.number)); });
            value.addOrigin(FromPacking);
            for (DryValue& each : value.parts)
                each.sampleAt = bits;
        }
    }
    return Place{.isTemporary = true, .type = value.type, .fixed = &value};
}

DryValue DryInterpreter::loadFixed(const Place& place)
{
    DryValue value = *place.fixed;
    // An entry of a palette carries the bits of all.
    if ((value.origins & FromPacking) != 0)
        trace_.colourBits |= quint32(std::exchange(value.sampleAt, 0));
    if (place.at.origins != 0)
        value.addOrigin(item_.samples && (place.at.origins & FromData) == 0 ? FromTrial : FromData);
    return value;
}

DryValue DryInterpreter::loadLocal(const Place& place) const
{
    const auto originsOf = [&](const TypePtr& type) {
        return type ? localContents_.value(type->name).origins & FromScale : 0;
    };
    return DryValue::unknown(place.type, originsOf(place.type) | originsOf(place.element));
}

DryValue DryInterpreter::loadInTrial(const Place& place) const
{
    const double offset = place.at.number;
    const auto scalarOf = [&](int lane) {
        const TypePtr part = typeOfPart(place.type, lane);
        return part ? part->innermost().scalar : Scalar::Int;
    };
    if (place.at.memory == DryValue::localMemory) {
        const bool isPart =
            place.element && !place.at.path.isEmpty() && localContents_.contains(place.element->name);
        DryValue contents =
            localContents_.value((isPart ? place.element : place.type)->name, DryValue::unknown());
        contents = isPart ? contents.part(place.at.path.front(), language_) : contents;
        if (place.type->isInteger() && contents.number > 0xFFFF)
            return contents;
        // Its neighbours stored other pixels, which are taken to be somewhat darker.
        const auto element = double((place.element ? place.element : place.type)->sizeIn(language_));
        const double shade =
            1 - 0.1 * std::fmod(std::floor(std::abs(offset) / std::max(12 * element, 1.0)), 5);
        return combine("*", contents, {shade, 0, numberType(Scalar::Float)}, language_)
            .convertedTo(place.type);
    }
    for (auto each = trace_.accesses.rbegin(); each != trace_.accesses.rend(); ++each) {
        if (each->isReached && each->memory == place.at.memory && each->offset == offset &&
            each->stored.size() >= lanesOf(place.type) && !std::isnan(each->stored.front()))
            return trialValue(place.type, [&](int lane) { return each->stored[lane]; });
    }
    return trialValue(place.type, [&](int lane) {
        return item_.samples(place.at.memory, offset + double(offsetOfPart(*place.type, lane, language_)),
                             scalarOf(lane));
    });
}

DryValue DryInterpreter::fetchInTrial(const MemoryAccess& access, const DryValue& written)
{
    if (access.isWrite)
        trace_.accesses.back().stored = numbersIn(written, access.element);
    return trialValue(access.element, [&](int lane) {
        return item_.samples(access.memory, 4 * access.offset + lane, access.element->scalar);
    });
}

QList<double> DryInterpreter::numbersIn(const DryValue& value, const TypePtr& type) const
{
    const DryValue converted = value.convertedTo(type);
    QList<double> numbers;
    for (int lane = 0; lane < lanesOf(type); ++lane) {
        const DryValue part = converted.part(lane, language_);
        numbers << ((part.origins & FromData) != 0 ? NAN : part.number);
    }
    return numbers;
}

std::optional<DryValue> DryInterpreter::castInTrial(const SyntaxNode& node, const DryValue& operand) const
{
    if (!item_.samples || !node.type || node.type->kind != Type::Kind::Number ||
        (operand.origins & FromData) != 0)
        return std::nullopt;
    if (node.text.contains("_sat") && node.type->scalar == Scalar::UChar) {
        const auto saturated = [](const std::vector<double>& lanes) {
            return std::clamp(lanes[0], 0.0, 255.0);
        };
        return mapLanes({operand}, language_, saturated).convertedTo(node.type);
    }
    const auto isBytes = [](const TypePtr& type) {
        return type && type->lanes == 4 && scalarSize(type->scalar) == 1;
    };
    if (!node.text.startsWith("as_") || isBytes(node.type) == isBytes(operand.type))
        return std::nullopt;
    return trialValue(node.type, [&](int lane) {
        if (isBytes(node.type))
            return double(qint64(operand.number) >> (8 * lane) & 255);
        double word = 0;
        for (int byte = 3; byte >= 0; --byte)
            word = 256 * word + operand.part(byte, language_).number;
        return word;
    });
}

/// For the functions that a dry run needs no number of.
DryValue DryInterpreter::callInTrial(const QString& name, const std::vector<DryValue>& arguments) const
{
    using Lanes = std::vector<double>;
    static const QHash<QString, std::pair<size_t, double (*)(const Lanes&)>> functions = {
        {"mix", {3, [](const Lanes& v) { return v[0] + (v[1] - v[0]) * v[2]; }}},
        {"lerp", {3, [](const Lanes& v) { return v[0] + (v[1] - v[0]) * v[2]; }}},
        {"smoothstep",
         {3, [](const Lanes& v) { return std::clamp((v[2] - v[0]) / (v[1] - v[0]), 0.0, 1.0); }}},
        {"step", {2, [](const Lanes& v) { return double(v[1] >= v[0]); }}},
        {"saturate", {1, [](const Lanes& v) { return std::clamp(v[0], 0.0, 1.0); }}},
        {"powr", {2, [](const Lanes& v) { return std::pow(v[0], v[1]); }}},
        {"pown", {2, [](const Lanes& v) { return std::pow(v[0], v[1]); }}},
        {"rsqrt", {1, [](const Lanes& v) { return 1 / std::sqrt(v[0]); }}},
        {"hadd", {2, [](const Lanes& v) { return std::floor((v[0] + v[1]) / 2); }}},
        {"abs_diff", {2, [](const Lanes& v) { return std::abs(v[0] - v[1]); }}},
        {"add_sat", {2, [](const Lanes& v) { return std::min(v[0] + v[1], 255.0); }}},
        {"sub_sat", {2, [](const Lanes& v) { return std::max(v[0] - v[1], 0.0); }}}};
    static const QRegularExpression decoration("^(__|native_|half_|fast_)|(?<!dif)f$");
    const QString plain = QString(name).remove(decoration);
    if (const auto known = functions.find(plain);
        known != functions.end() && known->first == arguments.size())
        return mapLanes(arguments, language_, known->second);
    if (plain == "dot" || plain == "length" || plain == "distance") {
        const DryValue first = plain == "distance"
                                   ? combine("-", arguments.front(), arguments.back(), language_)
                                   : arguments.front();
        const DryValue products = combine("*", first, plain == "dot" ? arguments.back() : first, language_);
        DryValue sum{0, 0, numberType(Scalar::Float)};
        for (int lane = 0; lane < lanesOf(products.type); ++lane)
            sum = combine("+", sum, products.part(lane, language_), language_);
        sum.number = plain == "dot" ? sum.number : std::sqrt(sum.number);
        return sum;
    }
    // Any other stands in as one that is small, bent and the same for each lane.
    return mapLanes(arguments, language_,
                    [](const Lanes& v) { return std::atan(std::accumulate(v.begin(), v.end(), 0.0)); });
}

} // namespace lw
