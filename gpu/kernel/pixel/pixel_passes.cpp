#include "gpu/kernel/pixel/pixel_passes.h"

#include "gpu/language/token_ranges.h"

#include <QSet>

namespace lw {
namespace {

/// The `@specialize` numbers of a pass. Only an export has open ones.
struct Specialization {
    QMap<QString, Numbers> known;
    /// The known ones, and the examples of the others.
    QMap<QString, Numbers> all;
    Formula isAsInExamples = 1;
};

Specialization specializationOf(const Pass& pass, const Call& call, const QStringList& names)
{
    Specialization found;
    for (const Argument& argument : pass.arguments) {
        if (!names.contains(argument.name()))
            continue;
        bool isKnown = true;
        for (int lane = 0; lane < argument.type().lanes; ++lane) {
            const Formula number = argument.role == Role::Derived
                                       ? call.variables.formula(argument.value.front())
                                       : call.variables.numberOf(argument.name(), size_t(lane));
            found.all[argument.name()].push_back(number.value());
            found.isAsInExamples = found.isAsInExamples && areEqual(number, number.value());
            isKnown = isKnown && number.isKnown();
        }
        if (isKnown)
            found.known[argument.name()] = found.all[argument.name()];
    }
    return found;
}

QStringList specializedNames(const Kernel& kernel, const std::vector<PassInCall>& passes)
{
    QStringList names;
    for (const Parameter& parameter : kernel.parameters) {
        if (parameter.specialized)
            names << parameter.name;
    }
    for (const PassInCall& each : passes) {
        for (const Argument& argument : each.pass->arguments) {
            if (argument.role == Role::Derived && argument.type().isScalar() &&
                argument.variable.annotations.has("specialize"))
                names << argument.name();
        }
    }
    return names;
}

std::vector<PassInCall> passesThatMayRun(const Call& call, PlanBuilder& plan)
{
    std::vector<PassInCall> passes;
    QHash<QString, Formula> made;
    // Passes that have one condition share its formula, so that an export knows that they run together.
    QHash<QString, Formula> conditions = {{{}, 1}};
    for (const Pass& pass : call.kernel->passes) {
        const QString& name = pass.function.name;
        const QString condition = pass.when ? joinTokens(pass.when->tokens()) : QString();
        if (!conditions.contains(condition))
            conditions[condition] = call.variables.formula(*pass.when).called(name + "Runs");
        const Formula runs = conditions[condition];
        if (!runs.mayHold())
            continue;
        const Storage likeInput{call.input.storage.depth, call.result.storage.channels};
        passes.push_back(
            {.pass = &pass, .runs = runs, .stores = pass.store ? Storage{*pass.store} : likeInput});
        if (pass.taps && pass.image != name && !made.contains(pass.image)) {
            plan.require(Formula::of("%", {call.variables.count(*pass.taps), 2}), pass.taps->location(),
                         Tr::tr("A separable pass needs an odd number of weights."));
        }
        if (pass.makesPixels)
            made[pass.image] = made.value(pass.image) || runs;
        for (const Argument& argument : pass.arguments) {
            const Formula exists = made.value(argument.name());
            if (argument.role == Role::PassResult && argument.pyramid.isEmpty() && !exists.mustHold() &&
                !areEqual(exists, runs).mustHold() && argument.name() != name)
                plan.require(
                    !runs || exists, argument.variable.at,
                    Tr::tr("With these values the pass '%1' does not run, so it has no pixels to read.")
                        .arg(argument.name()));
        }
    }
    Formula anyLater;
    QSet<const Formula::Term*> laterConditions;
    for (auto each = passes.rbegin(); each != passes.rend(); ++each) {
        if (!each->pass->makesPixels || !each->pass->levels.empty() || each->pass->isTransformed() ||
            laterConditions.contains(each->runs.term()))
            continue;
        each->isFinal = (!anyLater).called(each->pass->function.name + "IsLast");
        anyLater = anyLater || each->runs;
        laterConditions << each->runs.term();
    }
    if (!anyLater.mustHold())
        plan.require(anyLater, call.kernel->passes.back().function.at,
                     Tr::tr("With these values no pass that makes pixels runs."));
    return passes;
}

} // namespace

PixelPasses::PixelPasses(const Call& call, PlanBuilder& plan)
    : passes(passesThatMayRun(call, plan)), variant{.kernel = call.kernel,
                                                    .input = call.input.storage,
                                                    .mustStayGrey = call.mustStayGrey},
      isLinear(call.kernel->linearIf ? Formula::of("!=", {call.variables.formula(*call.kernel->linearIf), 0})
                                     : Formula(call.kernel->inLinearLight))
{
    if (isLinear.mayHold())
        variant.linearLight = call.input.encoding;
    for (auto image = call.images.cbegin(); image != call.images.cend(); ++image)
        variant.images[image.key()] = image->storage;
    const QStringList specialized = specializedNames(*call.kernel, passes);
    for (PassInCall& each : passes) {
        const QString& name = each.pass->function.name;
        const Specialization numbers = specializationOf(*each.pass, call, specialized);
        const auto entryFor = [&](bool isFinal) {
            const QString suffix = isFinal || each.isFinal.isKnown() ? name : name + "_for_later";
            const Storage stores = isFinal ? call.result.storage : each.stores;
            const size_t general = variant.entries.size();
            variant.entries.push_back({each.pass, "lw_run_" + suffix, stores, isFinal, numbers.known});
            if (numbers.isAsInExamples.isKnown() || each.runs.value() == 0)
                return Formula(general);
            variant.entries.push_back({each.pass, "lw_specialized_" + suffix, stores, isFinal, numbers.all});
            return either(numbers.isAsInExamples, general + 1, general);
        };
        const Formula asFinal = each.isFinal.mayHold() ? entryFor(true) : 0;
        each.entry = either(each.isFinal, asFinal, each.isFinal.mustHold() ? 0 : entryFor(false));
        if (each.pass->makesPixels && each.isFinal.isKnown())
            variant.images[each.pass->image] = each.isFinal.mustHold() ? call.result.storage : each.stores;
        else if (each.pass->makesPixels)
            variant.images[each.pass->image] = std::nullopt;
        for (const Argument& argument : each.pass->arguments) {
            if (!argument.pyramid.isEmpty())
                variant.images[argument.name()] =
                    variant.images.value(argument.pyramid, Storage{Depth::Float32});
        }
    }
}

} // namespace lw
