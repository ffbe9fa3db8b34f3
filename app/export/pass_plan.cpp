#include "app/export/pass_plan.h"

#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

bool isSettledByExport(const ExportStep& step, const QString& name)
{
    for (const Argument* argument : allArguments(*step.filter)) {
        if (argument->name() == name)
            return false;
    }
    return name == "depth" || (name == "gpu" && step.backend == Backend::Cuda) ||
           (step.filter->outline.scope.constants.contains(name) && name != "width" && name != "height");
}

/// Nothing where that depends on the parameters or the image.
std::optional<bool> settledCondition(const ExportStep& step, const Expression& condition)
{
    const Tokens& tokens = condition.tokens();
    const TokenRange all = {0, tokens.size()};
    const bool isConjunction =
        findOutsideBrackets(tokens, all, "||") == all.end && findOutsideBrackets(tokens, all, "?") == all.end;
    std::optional<bool> holds = true;
    for (const TokenRange range :
         isConjunction ? splitOutsideBrackets(tokens, all, "&&") : std::vector{all}) {
        const Expression part = Expression::parseList(range.in(tokens), condition.location()).front();
        if (!std::ranges::all_of(part.variables(),
                                 [&](const QString& name) { return isSettledByExport(step, name); }))
            holds.reset();
        else if (step.variables.evaluate(part) == 0)
            return false;
    }
    return holds;
}

QMap<QString, double> specializedIn(const ExportStep& step, const Pass& pass)
{
    QMap<QString, double> constants;
    if (pass.when && step.variables.evaluate(*pass.when) == 0)
        return constants;
    for (const Argument& argument : pass.arguments) {
        const bool isMarked = argument.variable.annotations.has("specialize") ||
                              std::ranges::any_of(step.filter->parameters, [&](const Parameter& each) {
                                  return each.specialized && each.name == argument.name();
                              });
        if (isMarked && argument.type().isScalar() && argument.name() != "i" && argument.name() != "pi")
            constants[argument.name()] = step.variables.evaluate(Expression::parse(argument.name(), {}));
    }
    return constants;
}

} // namespace

std::vector<PlannedPass> planPasses(const ExportStep& step)
{
    std::vector<PlannedPass> planned;
    for (const Pass& pass : step.filter->passes) {
        const std::optional<bool> runs = pass.when ? settledCondition(step, *pass.when) : true;
        if (runs.value_or(true))
            planned.push_back({.pass = &pass,
                               .isConditional = !runs,
                               .stored = pass.store.value_or(step.input),
                               .constants = specializedIn(step, pass)});
    }
    PlannedPass::Final next = PlannedPass::Final::Always;
    for (auto each = planned.rbegin(); each != planned.rend(); ++each) {
        if (!each->pass->makesPixels)
            continue;
        each->isFinal = next;
        next = each->isConditional && next != PlannedPass::Final::Never ? PlannedPass::Final::Maybe
                                                                        : PlannedPass::Final::Never;
    }
    return planned;
}

} // namespace lw
