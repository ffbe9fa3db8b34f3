#include "gpu/language/dry_run/interpreter.h"
#include "gpu/language/names.h"

#include <cmath>

namespace lw {

void DryInterpreter::noteLargeFloats(const QString& operation, const DryValue& sample, const DryValue& other)
{
    const DryValue& constant = other.firstLane();
    if ((sample.firstLane().origins & FromFloats) == 0 || constant.origins != 0)
        return;
    static const QStringList comparisons = {"<", "<=", ">", ">="};
    static const QStringList caps = {"min", "fmin", "fminf", "clamp"};
    const bool isWhite = constant.number == 255;
    const bool isHalf = constant.number >= 127 && constant.number <= 128;
    const bool compares = comparisons.contains(operation);
    if (isWhite && (compares || caps.contains(operation)))
        trace_.capsFloats = true;
    else if ((isHalf && (compares || operation == "+")) ||
             (isWhite && (operation == "-" || operation == "+" || operation == "/")))
        trace_.expectsLargeFloats = true;
}

void DryInterpreter::noteWeights(const QString& operation, const DryValue& left, const DryValue& right)
{
    const bool isConstantFirst = left.origins == 0;
    const DryValue& constant = isConstantFirst ? left : right;
    const DryValue& data = isConstantFirst ? right : left;
    if (constant.origins != 0 || (data.origins & FromData) == 0)
        return;
    const bool multiplies = operation == "*" || operation.endsWith("mul24") || operation.startsWith("mad") ||
                            operation.startsWith("fma");
    const double number = constant.firstLane().number;
    if (multiplies || operation == "/" || operation.endsWith("divide")) {
        for (const double white : {255.0, 65535.0}) {
            const auto isNear = [&](double factor) { return std::abs(factor / white - 1) < 0.003; };
            trace_.convertsRange = trace_.convertsRange || isNear(number) || isNear(1 / number);
        }
    }
    if (data.sampleOf < 0)
        return;
    if ((operation == "-" && !isConstantFirst) || operation == "+")
        trace_.subtrahends << (operation == "-" ? number : -number);
    if (!multiplies && operation != "dot")
        return;
    if (constant.parts.empty())
        trace_.weights.push_back({data.sampleOf, data.sampleAt, number});
    for (int lane = 0; lane < int(constant.parts.size()); ++lane)
        trace_.weights.push_back(
            {data.sampleOf, data.part(lane, language_).sampleAt, constant.parts[lane].number});
}

void DryInterpreter::noteUse(const DryValue& value)
{
    trace_.readsLaterLanes = trace_.readsLaterLanes || (value.origins & FromLaterLanes) != 0;
}

void DryInterpreter::noteFactor(const DryValue& left, const DryValue& right)
{
    if (((left.origins ^ right.origins) & FromPosition) != 0)
        trace_.factors << ((left.origins & FromPosition) != 0 ? right : left).number;
}

void DryInterpreter::noteColour(const SyntaxNode& named, int memory, double offset)
{
    const SyntaxNode* node = &named;
    const bool isShifted = memory == DryValue::none && offset > 0;
    const auto wraps = [&] {
        return node->kind == Kind::Cast || (node->kind == Kind::Binary && node->text == "&") ||
               (isShifted && !node->children.empty() &&
                (node->kind == Kind::Call || node->kind == Kind::Binary));
    };
    while (wraps())
        node = &node->children[node->children[0].kind == Kind::Literal ? node->children.size() - 1 : 0];
    if (isShifted && node->kind == Kind::Member) {
        const QChar colour = node->text == "x" ? 'r' : node->text == "z" ? 'b' : colourNamedBy(node->text);
        if (colour == 'r' || colour == 'b')
            trace_.colourHints.push_back({memory, offset, colour == 'r', false});
    }
    const bool hasName = node->kind == Kind::Name || node->kind == Kind::Declare;
    if (!hasName || (memory < 0 && offset == 0))
        return;
    if (const QChar colour = colourNamedBy(node->text); colour == 'r' || colour == 'b')
        trace_.colourHints.push_back({memory, offset, colour == 'r'});
}

void DryInterpreter::noteLanesOfWrite(const DryValue& colour)
{
    const auto isBlank = [&](int index) {
        const DryValue lane = colour.part(index, language_);
        return lane.origins == (FromData | FromNothing) || (lane.origins == 0 && lane.number == 0);
    };
    trace_.writesLaterLanes = trace_.writesLaterLanes || !isBlank(1) || !isBlank(2);
    trace_.keepsRed = trace_.keepsRed || (colour.firstLane().sampleOf >= 0 && !isBlank(3));
}

} // namespace lw
