#include "gpu/kernel/native/result_size.h"

#include "gpu/kernel/native/argument_names.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

/// The arguments for one side, but for those of further images.
QList<int> sidesOf(const Binding& binding, Role side)
{
    const auto isOfFurtherImage = [&](const Argument& measure) {
        return std::ranges::any_of(binding.arguments, [&](const Argument& each) {
            return each.role == Role::FurtherImage && each.name() == measure.image;
        });
    };
    return binding.those([&](const Argument& each) { return each.role == side && !isOfFurtherImage(each); });
}

/// Documentation tools have a @result too, so only two expressions make it ours.
void readGivenResult(Binding& binding)
{
    const Annotation* given = binding.entry.annotations.find("result");
    if (!given)
        return;
    try {
        const std::vector<Expression> pair =
            Expression::parseList(tokensAt(given->text, given->at), given->at);
        if (pair.size() == 2) {
            for (const size_t side : {0, 1}) {
                QString& own = binding.resultSides[side];
                const QString said = joinTokens(pair[side].tokens());
                // The code decides which way half of an odd side is rounded.
                own = own.isEmpty() ? said : QString("abs((%1) - (%2)) < 1 ? (%2) : (%1)").arg(said, own);
                binding.kernel.result.push_back(Expression::parse(own, given->at));
            }
            return;
        }
    } catch (const SourceError&) { // NOLINT(bugprone-empty-catch): the warning below reports it.
    }
    binding.note(given->at,
                 Tr::tr("This @result is ignored: it would take two expressions, "
                        "the result's width and height."),
                 Severity::Warning);
}

/// The argument for that side of the result that nothing ties to the input, if there is one.
int freeSideOf(const Binding& binding, Geometry& geometry, Role side, bool hasFreeWidth)
{
    const QList<int> sides = sidesOf(binding, side);
    for (const int index : sides) {
        const Argument& argument = binding.arguments[index];
        if (argument.image != binding.arguments[geometry.output].name() || !argument.type().isInteger())
            continue;
        const bool isRowLength = side == Role::Width && geometry.multipliesRows(index, geometry.output);
        const bool isUsed = isRowLength || geometry.guards(index);
        // Any other parameter that guards the writes may as well mark off a region.
        const bool soundsLikeSide = measureNamedBy(argument.name(), {}).kind != MeasureName::Kind::None;
        const bool isAskedFor =
            binding.isGiven(index) ? isRowLength || soundsLikeSide
                                   : geometry.input >= 0 && directionNamedBy(argument.name()) == Role::Output;
        if (hasFreeWidth || (isUsed && (isAskedFor || (sides.size() > 1 && !binding.isGiven(index)))))
            return index;
    }
    return -1;
}

void offerFreeSides(Binding& binding, Geometry& geometry)
{
    const int width = freeSideOf(binding, geometry, Role::Width, false);
    const int height = freeSideOf(binding, geometry, Role::Height, width >= 0);
    if (width < 0 && height < 0)
        return;
    if (!binding.resizes())
        binding.resultSides = {"lw_width", "lw_height"};
    for (const int side : {0, 1}) {
        const int index = side == 0 ? width : height;
        if (index < 0)
            continue;
        const QString& name = binding.arguments[index].name();
        std::vector<NativeLaunch::GivenMeasure>& given = binding.launch.givenMeasures;
        std::erase_if(given, [&](const NativeLaunch::GivenMeasure& each) { return each.name == name; });
        given.push_back({.name = name, .setsResult = true});
        binding.resultSides[side] = QString("%1 > 0 ? %1 : (%2)").arg(name, binding.resultSides[side]);
    }
}

} // namespace

void bindOwnersOfSides(Binding& binding, KernelProbe& probe, Geometry& geometry, bool commonWidthIsResults)
{
    const int input = geometry.input;
    const int output = geometry.output;
    if (output < 0)
        return;
    const bool itemsAreResults = geometry.guide != input || input < 0;
    bool widthIsResults = commonWidthIsResults;
    for (const Role side : {Role::Width, Role::Height}) {
        const QList<int> sides = sidesOf(binding, side);
        const int dimension = side == Role::Width ? geometry.columns() : geometry.rows();
        const auto guards = [&](int index) { return geometry.guards(index); };
        for (const int index : sides) {
            Argument& argument = binding.arguments[index];
            const bool inInput = side == Role::Width && input >= 0 && geometry.multipliesRows(index, input);
            const bool inResult = side == Role::Width && geometry.multipliesRows(index, output);
            const std::optional<Role> named = directionNamedBy(argument.name());
            bool isResults = named ? named == Role::Output : sides.size() == 1 && widthIsResults;
            if (inInput || inResult) {
                isResults = commonWidthIsResults || (inResult && !inInput && !geometry.scalesWidth(output));
            } else if (std::ranges::count_if(sides, guards) > 1 && guards(index)) {
                isResults = named ? isResults : index == sides.last();
            } else if (guards(index)) {
                // A guard such as `y < height / 2` has the other image's side.
                const std::optional<int> limit =
                    geometry.isScaled ? probe.limit(geometry.scene, dimension) : std::nullopt;
                const int whole = along(geometry.scene.image, side == Role::Width ? 0 : 1);
                isResults = itemsAreResults == (!limit || std::abs(*limit - whole) < whole / 8);
            } else if (!named && std::ranges::any_of(sides, guards)) {
                isResults = !itemsAreResults;
            }
            argument.image = binding.arguments[isResults || input < 0 ? output : input].name();
            if (side == Role::Width && sides.size() == 1 && inInput)
                widthIsResults = isResults;
        }
    }
    for (const int index : input < 0 ? QList<int>() : sidesOf(binding, Role::Size)) {
        const bool isResults = !geometry.multipliesRows(index, input) &&
                               (geometry.multipliesRows(index, output) || geometry.guards(index));
        binding.arguments[index].image = binding.arguments[isResults ? output : input].name();
    }
}

void bindResultSize(Binding& binding, Geometry& geometry)
{
    const bool wasSeenToResize = binding.resizes();
    readGivenResult(binding);
    if (!binding.kernel.result.empty()) {
        if (!wasSeenToResize && !binding.has(Role::InPlace) && geometry.input < 0)
            return;
        if (!wasSeenToResize)
            binding.launch.sharesRows = binding.has(Role::InPlace) || geometry.sharesRows();
        return;
    }
    if (geometry.output >= 0 && binding.launch.aprons.isEmpty() && !binding.kernel.traits.needsSquare)
        offerFreeSides(binding, geometry);
    if (!binding.resizes())
        return;
    const Location& at = binding.function().at;
    for (const QString& side : binding.resultSides)
        binding.kernel.result.push_back(Expression::parse(side, at));
    if (wasSeenToResize) {
        binding.note(at,
                     Tr::tr("The result has another size, as if by '// @result %1'.")
                         .arg(QString(binding.resultSides[0] + ", " + binding.resultSides[1]).remove("lw_")));
    }
}

} // namespace lw
