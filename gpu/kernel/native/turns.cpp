#include "gpu/kernel/native/turns.h"

#include "gpu/language/token_ranges.h"

#include <cmath>

namespace lw {
namespace {

/// The dimension whose items move along the image's rows; -1 if they move aslant, or not at all.
int dimensionAlongRows(const Moves& moves)
{
    constexpr double largestPixel = 64;
    if (moves.smaller() == 0 || moves.smaller() > largestPixel || moves.larger() < shortestRow)
        return -1;
    return moves.steps[0] < moves.steps[1] ? 0 : 1;
}

/// The values that the code tells apart, and last one that stands for all others. None if it tests nothing.
QList<double> valuesTestedOf(const Argument& argument, const Kernel& kernel)
{
    const Tokens& tokens = kernel.tokens();
    QList<double> values;
    const auto addAt = [&](size_t index) {
        const bool isNegative = tokens[index].is("-");
        const QString& text = tokens[index + (isNegative ? 1 : 0)].text;
        const QHash<QString, double>& constants = kernel.outline.scope.constants;
        if (const auto value = constants.contains(text) ? constants[text] : literalValue(text))
            values << (isNegative ? -*value : *value);
    };
    bool isSwitchedOn = false;
    for (size_t index = 2; index + 3 < tokens.size(); ++index) {
        const auto isNext = [&](std::initializer_list<const char*> words) {
            return mentions({&tokens[index + 1], 1}, words);
        };
        if (isSwitchedOn && tokens[index].is("case"))
            addAt(index + 1);
        if (tokens[index].text != argument.name())
            continue;
        isSwitchedOn = isSwitchedOn || tokens[index - 2].is("switch");
        if (isNext({"==", "!="}))
            addAt(index + 2);
        else if (isNext({"&", "%"}))
            values << 0 << 1 << 2 << 3 << 90 << 180 << 270;
        else if (isNext({"?"}) || tokens[index - 1].is("!") || (isNext({")"}) && tokens[index - 2].is("if")))
            values << 0;
    }
    constexpr int mostValues = 10;
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    values = values.mid(0, mostValues);
    if (!values.isEmpty())
        values << (values.contains(1) ? 1000 : 1);
    return values;
}

class TurnFinder {
public:
    TurnFinder(Binding& binding, KernelProbe& probe, Geometry& geometry)
        : binding_(binding), probe_(probe), geometry_(geometry), scene_(geometry.scene)
    {
    }

    std::optional<Turn> find()
    {
        if (scene_.items.height() == 1)
            return findInRun();
        for (int index = 0; index < binding_.count(); ++index) {
            const Argument& argument = binding_.arguments[index];
            if (argument.role != Role::Parameter || !argument.type().isScalar() ||
                argument.variable.annotations.has("value"))
                continue;
            if (const std::optional<Turn> turn = findBy(index))
                return turn;
        }
        return turnsIn(scene_).value_or(false) ? std::optional(Turn()) : std::nullopt;
    }

private:
    int alongRowsOf(int image, const ProbeScene& scene)
    {
        return dimensionAlongRows(probe_.movesOf(image, scene));
    }

    std::optional<bool> turnsIn(const ProbeScene& scene)
    {
        const int read = alongRowsOf(geometry_.input, scene);
        const int written = alongRowsOf(geometry_.output, scene);
        return read < 0 || written < 0 ? std::nullopt : std::optional(read != written);
    }

    std::optional<Turn> findBy(int index)
    {
        const Argument& argument = binding_.arguments[index];
        const QList<double> values = valuesTestedOf(argument, binding_.kernel);
        QList<double> turning;
        QList<double> others;
        for (const double value : values)
            (turnsIn(scene_.with(index, value)).value_or(false) ? turning : others) << value;
        const auto upright = std::ranges::find_if(
            others, [&](double value) { return turnsIn(scene_.with(index, value)).has_value(); });
        if (turning.isEmpty() || upright == others.end())
            return std::nullopt;
        // Any angle goes, and the picture keeps its frame.
        if (!turnsIn(scene_.with(index, values.last())) && binding_.uses({"sin", "sinf", "__sinf", "sincos"}))
            return std::nullopt;

        const bool turnsOtherwise = turning.contains(values.last());
        QStringList tests;
        for (const double value : turnsOtherwise ? others : turning)
            tests << QString("%1 %2 %3")
                         .arg(argument.name(), turnsOtherwise ? "!=" : "==", formatNumber(value));
        scene_.values[index] = *upright;
        binding_.open.remove(index);
        const bool gathers = alongRowsOf(geometry_.output, scene_) ==
                             alongRowsOf(geometry_.output, scene_.with(index, turning.front()));
        geometry_.follow(gathers ? geometry_.output : geometry_.input);
        return Turn{tests.join(turnsOtherwise ? " && " : " || "), index, turning.front()};
    }

    /// One image is taken in order, and the other down its columns.
    std::optional<Turn> findInRun()
    {
        const Trace trace = probe_.trace(scene_);
        const double read = probe_.movesOf(geometry_.input, scene_).steps[0];
        const double written = probe_.movesOf(geometry_.output, scene_).steps[0];
        const QSet<int> splitters = (trace.divisors & trace.moduli) - QSet<int>{DryValue::none};
        if (splitters.isEmpty() || read == 0 || written == 0 ||
            (read < shortestRow) == (written < shortestRow))
            return std::nullopt;
        geometry_.follow(read < written ? geometry_.input : geometry_.output);
        return Turn();
    }

    Binding& binding_;
    KernelProbe& probe_;
    Geometry& geometry_;
    ProbeScene& scene_;
};

/// A turn about the centre keeps the frame, and loses the corners.
bool keepsCorners(KernelProbe& probe, const Binding& binding, const ProbeScene& scene)
{
    const auto isAtEdge = [&](double line) {
        return std::ranges::any_of(std::array{0, scene.image.width(), scene.image.height()},
                                   [&](int edge) { return std::abs(line - edge) <= 16; });
    };
    return std::ranges::all_of(probe.trace(scene, QPoint(0, 0)).accesses, [&](const MemoryAccess& each) {
        return !binding.arguments[each.memory].isImage() ||
               (each.offset > -double(pixelCount(scene.image)) / 64 && isAtEdge(each.texel.x()) &&
                isAtEdge(each.texel.y()));
    });
}

/// Makes each a side of the input. False where one is the length of both images' rows.
bool bindTurnedSides(Binding& binding, KernelProbe& probe, Geometry& geometry)
{
    const bool isRun = geometry.kind == Geometry::Kind::Run;
    const int alongInput = dimensionAlongRows(probe.movesOf(geometry.input, geometry.scene));
    const Trace trace = probe.trace(geometry.scene);
    QMap<int, Role> roles;
    for (const int index : binding.those(isSide)) {
        const bool ofInput = geometry.multipliesRows(index, geometry.input);
        const bool ofResult = geometry.multipliesRows(index, geometry.output);
        if (isRun) {
            const bool splits = trace.divisors.contains(index) && trace.moduli.contains(index);
            roles[index] = splits == (geometry.guide == geometry.input) ? Role::Width : Role::Height;
        } else if (ofInput && ofResult) {
            return false;
        } else if (ofInput || ofResult) {
            roles[index] = ofInput ? Role::Width : Role::Height;
        } else if (geometry.bounds(index, 0) || geometry.bounds(index, 1)) {
            roles[index] = geometry.bounds(index, alongInput) ? Role::Width : Role::Height;
        }
    }
    const auto hasOwnRows = [&](int image) {
        const QList<int> measures = binding.those(
            [](const Argument& each) { return isSide(each) || each.isPitch() || each.role == Role::Size; });
        return isTexture(binding.arguments[image]) || binding.uses({"get_global_size", "gridDim"}) ||
               std::ranges::any_of(measures,
                                   [&](int index) { return geometry.multipliesRows(index, image); });
    };
    if (!isRun && !(hasOwnRows(geometry.input) && hasOwnRows(geometry.output)))
        return false;
    for (const int index : binding.those(isSide)) {
        Argument& side = binding.arguments[index];
        if (!binding.bound.contains(index) || binding.isGiven(index))
            side.role = roles.value(index, side.role);
        if (roles.contains(index) || side.image.isEmpty())
            side.image = binding.arguments[geometry.input].name();
    }
    for (const int index : binding.those([](const Argument& each) { return each.role == Role::Size; }))
        binding.arguments[index].image = binding.arguments[geometry.input].name();
    return true;
}

} // namespace

std::optional<Turn> findTurn(Binding& binding, KernelProbe& probe, Geometry& geometry)
{
    if (geometry.input < 0 || geometry.output < 0)
        return std::nullopt;
    return TurnFinder(binding, probe, geometry).find();
}

void bindTurn(const Turn& turn, Binding& binding, KernelProbe& probe, Geometry& geometry)
{
    const bool isAlways = turn.condition.isEmpty();
    const ProbeScene turned = isAlways ? geometry.scene : geometry.scene.with(turn.argument, turn.value);
    if (geometry.kind == Geometry::Kind::Grid && !keepsCorners(probe, binding, turned))
        return;
    if (isAlways) {
        const bool isSquare = !bindTurnedSides(binding, probe, geometry) || binding.kernel.traits.needsSquare;
        binding.kernel.traits.needsSquare = isSquare;
        if (!isSquare)
            binding.resultSides = {"lw_height", "lw_width"};
        if (geometry.kind == Geometry::Kind::Run)
            geometry.follow(geometry.guide, 1.0 / geometry.scene.image.width());
        return geometry.makeSquare();
    }
    binding.resultSides = {turn.condition + " ? lw_height : lw_width",
                           turn.condition + " ? lw_width : lw_height"};
    for (const int index : binding.those(isSide)) {
        // The kernel swaps it itself.
        const int dimension =
            binding.arguments[index].role == Role::Width ? geometry.columns() : geometry.rows();
        const QPoint far = movedTo(turned.inner(), dimension, 20'000);
        if (geometry.bounds(index, dimension) && probe.writes(turned.with(index, 1e7), far) == 0)
            binding.arguments[index].image = binding.arguments[geometry.input].name();
    }
}

} // namespace lw
