#include "gpu/language/dry_run/interpreter.h"
#include "gpu/language/expression.h"

#include <cmath>

namespace lw {
namespace {

/// A DryValue holds no larger number. So an unsigned integer of 64 bits that has fallen below 0 stays there.
constexpr double largestExactNumber = 1e15;

const TypePtr& scalarTypeOf(Scalar scalar)
{
    static const auto types = [] {
        std::vector<TypePtr> all;
        for (int each = 0; each <= int(Scalar::Double); ++each)
            all.push_back(numberType(Scalar(each)));
        return all;
    }();
    return types[size_t(scalar)];
}

Scalar promotedScalarOf(const DryValue& value)
{
    if (value.type && value.type->kind == Type::Kind::Number)
        return std::max(value.type->scalar, Scalar::Int);
    return value.isWide ? Scalar::Long : Scalar::Int;
}

bool isWithinType(double number, Scalar scalar)
{
    return number >= lowestValue(scalar) && number <= highestValue(scalar);
}

double wrappedInto(Scalar scalar, double number)
{
    const double range = std::exp2(8 * scalarSize(scalar));
    return number - range * std::floor((number - double(lowestValue(scalar))) / range);
}

bool isComparisonSymbol(const QString& symbol)
{
    return precedenceOf(symbol) == precedenceOf("==") || precedenceOf(symbol) == precedenceOf("<");
}

bool isAddress(const DryValue& value)
{
    return value.memory != DryValue::none || value.variable != DryValue::none;
}

bool hasLanes(const DryValue& value)
{
    return value.type && value.type->kind == Type::Kind::Number && value.type->lanes > 1;
}

bool isPlainNumber(const DryValue& value)
{
    return !isAddress(value) && value.parts.empty() && (!value.type || value.type->isScalar());
}

TypePtr typeOfIntegerLiteral(const SyntaxNode& literal)
{
    const bool isHexadecimal = literal.text.startsWith("0x", Qt::CaseInsensitive);
    const bool isUnsigned = literal.text.contains('u', Qt::CaseInsensitive) ||
                            (isHexadecimal && !isWithinType(literal.number, Scalar::Int));
    const Scalar narrow = isUnsigned ? Scalar::UInt : Scalar::Int;
    const bool isLong =
        literal.text.contains('l', Qt::CaseInsensitive) || !isWithinType(literal.number, narrow);
    return scalarTypeOf(!isLong ? narrow : isUnsigned ? Scalar::ULong : Scalar::Long);
}

} // namespace

bool DryInterpreter::isCertain() const
{
    return isExact() && isReached_ && !isInDoubt_ && frame_.mayHaveJumped == Jump::None && trace_.isComplete;
}

void DryInterpreter::heed(const DryValue& value)
{
    trace_.heedsArguments =
        trace_.heedsArguments || (value.origins & (FromArgument | FromData)) == FromArgument;
}

void DryInterpreter::forget(DryValue& value)
{
    heed(value);
    value.addOrigin(FromData);
}

DryValue DryInterpreter::conditionOf(const SyntaxNode& node)
{
    DryValue value = evaluate(node);
    if (!isExact())
        return value;
    heed(value);
    return {value.number != 0 ? 1.0 : 0.0, value.origins | (isPlainNumber(value) ? 0 : unsigned(FromData))};
}

DryValue DryInterpreter::operate(const QString& symbol, const DryValue& left, const DryValue& right)
{
    DryValue result = combine(symbol, left, right, language_);
    if (!isExact())
        return result;
    if (left.memory != DryValue::none && left.memory == right.memory && isComparisonSymbol(symbol))
        return {applyOperation(symbol, std::array{left.number, right.number}), left.origins | right.origins};
    if (left.memory != DryValue::none || right.memory != DryValue::none)
        return result;
    if ((symbol == "/" || symbol == "%") && right.number == 0 && isPlainNumber(right) && !right.isReal() &&
        (right.origins & (FromArgument | FromData)) == FromArgument && isCertain())
        trace_.dividesByZero = true;
    if ((result.origins & FromData) != 0 && result.parts.empty())
        return result;

    if (hasLanes(result)) {
        const auto laneOf = [&](const DryValue& value, int lane) {
            return hasLanes(value) ? value.part(lane, language_).convertedTo(typeOfPart(value.type, lane))
                                   : value;
        };
        result.parts.resize(size_t(result.type->lanes));
        for (int lane = 0; lane < result.type->lanes; ++lane) {
            DryValue& part = result.parts[lane] = operate(symbol, laneOf(left, lane), laneOf(right, lane));
            part.number *= isComparisonSymbol(symbol) ? -1 : 1;
            result.origins |= part.origins;
        }
    } else if (isPlainNumber(left) && isPlainNumber(right)) {
        operateOnNumbers(symbol, left, right, result);
    } else {
        forget(result);
    }
    return result;
}

void DryInterpreter::operateOnNumbers(const QString& symbol, const DryValue& left, const DryValue& right,
                                      DryValue& result)
{
    const bool shifts = symbol == "<<" || symbol == ">>";
    const bool compares = isComparisonSymbol(symbol);
    const Scalar common = std::max(promotedScalarOf(left), shifts ? Scalar::Int : promotedScalarOf(right));
    std::array operands = {left.number, right.number};
    bool isKnown = true;
    for (double& each : operands) {
        if (common == Scalar::UInt)
            each = wrappedInto(common, each);
        if (common == Scalar::ULong && each < 0) {
            isKnown = isKnown && symbol != "/" && symbol != "%" && symbol != ">>";
            each += compares ? largestExactNumber : 0;
        }
    }
    const double number = applyOperation(symbol, operands);
    if (!isKnown || !(std::abs(number) < largestExactNumber) ||
        (common == Scalar::Int && !isWithinType(number, common)))
        return forget(result);
    result.number = isFloating(common) ? number : std::trunc(number);
    result.type = compares ? nullptr : scalarTypeOf(common);
}

void DryInterpreter::makeExact(const SyntaxNode& node, DryValue& value)
{
    const bool isCast = node.kind == Kind::Cast;
    if ((node.kind == Kind::Literal && !literalValue(node.text)) || (isCast && node.text.startsWith("as_")) ||
        (node.kind == Kind::Measure && (!node.type || value.number <= 0))) {
        forget(value);
    } else if (node.kind == Kind::Measure) {
        value.type = scalarTypeOf(Scalar::ULong);
    } else if (node.kind == Kind::Literal && !value.type) {
        value.type = typeOfIntegerLiteral(node);
    } else if (node.kind == Kind::Name && !isAddress(value) && value.isPointer()) {
        // A private array is handed on as a copy, so what is written through the pointer would be missed.
        if (const int variable = named(node.text).at.variable; variable != DryValue::none)
            doubt({variable});
    }
    fitToType(value, !isCast || !node.text.contains("_sat"));
}

void DryInterpreter::fitToType(DryValue& value, bool wraps)
{
    for (DryValue& part : value.parts)
        fitToType(part, wraps);
    if (isAddress(value) || !value.parts.empty() || (value.origins & FromData) != 0 ||
        (value.type && value.type->kind != Type::Kind::Number))
        return;
    const Scalar scalar = value.type ? value.type->scalar : promotedScalarOf(value);
    if (isFloating(scalar))
        value.number = scalar == Scalar::Double ? value.number : double(float(value.number));
    else if (scalar == Scalar::Bool)
        value.number = value.number != 0 ? 1 : 0;
    else if (value.number != std::trunc(value.number))
        value.type = scalarTypeOf(Scalar::Float); // A maths function gave it for an integer.
    else if (scalarSize(scalar) == 8 || isWithinType(value.number, scalar))
        return;
    else if (wraps && (value.origins & FromRounding) == 0)
        value.number = wrappedInto(scalar, value.number);
    else
        forget(value);
}

/// An unknown index may mean any element of a private array, and only the first elements are kept.
void DryInterpreter::doubtElement(Place& array, const DryValue& index)
{
    constexpr int keptElements = 64;
    if (!isExact() || array.at.memory != DryValue::none)
        return;
    const DryValue whole = load(array, nullptr);
    if (whole.memory != DryValue::none)
        return;
    heed(index);
    if (!index.isUncertain() && index.number >= 0 && index.number < keptElements)
        return;
    if (whole.variable != DryValue::none)
        doubt({whole.variable});
    else if (array.isTemporary)
        forget(array.at);
    else
        doubt({array.at.variable});
}

void DryInterpreter::doubtBuiltInCall(const SyntaxNode& node, const std::vector<DryValue>& arguments,
                                      DryValue& result)
{
    bool hasUnsigned = false;
    bool hasNegative = false;
    for (size_t index = 0; index < arguments.size(); ++index) {
        const DryValue& each = arguments[index];
        const bool isSwapped = node.text.contains("swap") && node.children[index].kind == Kind::Name;
        const int changed = isSwapped ? named(node.children[index].text).at.variable : each.variable;
        if (changed != DryValue::none)
            doubt({changed});
        const Scalar scalar = promotedScalarOf(each);
        hasUnsigned = hasUnsigned || scalar == Scalar::UInt || scalar == Scalar::ULong;
        hasNegative = hasNegative || each.number < 0;
    }
    if (hasUnsigned && hasNegative)
        forget(result);
}

} // namespace lw
