#include "gpu/language/dry_run/interpreter.h"
#include "gpu/language/names.h"

namespace lw {

void DryInterpreter::noteLargeFloats(const QString& operation, const DryValue& sample, const DryValue& other)
{
    const DryValue& constant = other.firstLane();
    if ((sample.firstLane().origins & FromFloats) == 0 || constant.origins != 0)
        return;
    static const QStringList comparisons = {"<", "<=", ">", ">="};
    static const QStringList usesOfWhite = {"-", "/", "min", "fmin", "fminf", "clamp"};
    const bool isWhite = constant.number == 255;
    const bool isHalf = constant.number >= 127 && constant.number <= 128;
    if (comparisons.contains(operation) ? isWhite || isHalf : isWhite && usesOfWhite.contains(operation))
        trace_.expectsLargeFloats = true;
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
    while (node->kind == Kind::Cast || (node->kind == Kind::Binary && node->text == "&"))
        node = &node->children[0];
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
