#include "gpu/kernel/native/host_settings.h"

#include "gpu/kernel/native/host_run.h"
#include "gpu/kernel/value_arguments.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

/// What all launches of the kernel agree on.
std::optional<HostRun::Launch> commonLaunchOf(const Binding& binding)
{
    std::optional<HostRun::Launch> common;
    for (const HostRun::Launch& each : binding.entry.host->launches) {
        if (each.kernel != &binding.function() ||
            (!each.templateArguments.isEmpty() &&
             QString(each.kernel->qualifiedName + each.templateArguments).remove(' ') !=
                 QString(binding.entry.entry).remove(' ')))
            continue;
        if (!common)
            common = each;
        common->grid.merge(each.grid);
        common->block.merge(each.block);
        common->sharedBytes.merge(each.sharedBytes);
        common->arguments.resize(std::min(common->arguments.size(), each.arguments.size()));
        for (size_t index = 0; index < common->arguments.size(); ++index)
            common->arguments[index].merge(each.arguments[index]);
    }
    return common;
}

HostValue hostValueOf(const Binding& binding, int index)
{
    if (index >= binding.ownCount)
        return binding.entry.host->deviceVariables.value(binding.arguments[index].name());
    const std::optional<HostRun::Launch> launch = commonLaunchOf(binding);
    return launch && size_t(index) < launch->arguments.size() ? launch->arguments[size_t(index)]
                                                              : HostValue();
}

/// The host's image has a size too, and numbers that follow from it do not suit another.
bool followsHostsImage(const Binding& binding, const HostValue& value)
{
    constexpr double smallestSide = 48;
    QSet<double> sizes;
    for (const HostRun::Launch& each : binding.entry.host->launches)
        sizes += each.grid.ingredients - each.block.ingredients;
    for (const int index : binding.those([](const Argument& each) {
             return each.role >= Role::Width && each.role <= Role::PitchInElements;
         }))
        sizes << hostValueOf(binding, index).number;
    return std::ranges::any_of(value.ingredients,
                               [&](double each) { return each >= smallestSide && sizes.contains(each); });
}

} // namespace

std::optional<QSize> hostGroupOf(const Binding& binding)
{
    const std::optional<HostRun::Launch> launch = commonLaunchOf(binding);
    if (!launch)
        return std::nullopt;
    const double width = launch->block.fields["x"];
    const double height = launch->block.fields["y"];
    const bool isValid =
        width >= 1 && height >= 1 && width * height <= 1024 && launch->block.fields["z"] == 1;
    return isValid ? std::optional(QSize(int(width), int(height))) : std::nullopt;
}

void refuseGroupThatFollowsArgument(const Binding& binding)
{
    const std::optional<HostRun::Launch> launch = commonLaunchOf(binding);
    for (int index = 0; launch && index < binding.ownCount; ++index) {
        const Argument& argument = binding.arguments[index];
        const HostValue given = hostValueOf(binding, index);
        const qsizetype side = given.variable.isEmpty() ? -1 : launch->block.sides.indexOf(given.variable);
        if (side < 0 || side > 1 || argument.role != Role::Parameter ||
            argument.variable.annotations.has("value"))
            continue;
        throw SourceError(
            argument.variable.at,
            Tr::tr("The host code makes the size of the groups follow '%1'. Give both, with lines such "
                   "as '// @group 16 %2' and '// @arg %1 @value group.%3'.")
                .arg(argument.name(), launch->block.fields["y"] == 1 ? "1" : "16", side == 0 ? "x" : "y"));
    }
}

std::optional<HostSharedBytes> hostSharedBytesOf(const Binding& binding)
{
    const std::optional<HostRun::Launch> launch = commonLaunchOf(binding);
    if (!launch || !(launch->sharedBytes.number >= 1 && launch->sharedBytes.number <= 1 << 20))
        return std::nullopt;
    const bool hasIntegers = std::ranges::any_of(binding.arguments, [](const Argument& each) {
        return each.role == Role::Parameter && !isFloating(each.type().innermost().scalar);
    });
    return HostSharedBytes{int(launch->sharedBytes.number),
                           !hasIntegers && binding.group && binding.group == hostGroupOf(binding) &&
                               !followsHostsImage(binding, launch->sharedBytes)};
}

QMap<QString, int> hostTextureFieldsOf(const Binding& binding, int index)
{
    HostValue texture = hostValueOf(binding, index);
    const std::vector<HostValue>& made = binding.entry.host->textures;
    if (index >= binding.ownCount && !texture.fields.isEmpty()) {
        // A reference starts clamped, nearest and unnormalized.
        QMap<QString, double> fields = {
            {"addressMode0", 1}, {"addressMode1", 1}, {"filterMode", 0}, {"normalizedCoords", 0}};
        fields.insert(texture.fields);
        texture.fields = fields;
    } else if (std::ranges::none_of(texture.fields, [](double each) { return std::isfinite(each); }) &&
               !made.empty() && !binding.arguments[index].type().element) {
        texture = made.front();
        for (const HostValue& each : made)
            texture.merge(each);
    }
    QMap<QString, int> known;
    for (auto each = texture.fields.cbegin(); each != texture.fields.cend(); ++each) {
        if (each.value() >= 0 && each.value() <= 3)
            known[each.key()] = int(each.value());
    }
    return known;
}

bool isFilledElsewhere(const Variable& global, const Declaration& declaration, const Binding& binding)
{
    const Tokens& tokens = binding.kernel.tokens();
    if (!mentions(declaration.tokens.in(tokens), {"__device__"}) ||
        global.initializer.begin != global.initializer.end || !global.type->innermost().isScalar() ||
        global.type->kind == Type::Kind::Pointer)
        return false;
    const bool isCopiedTo = binding.entry.host->deviceVariables.contains(global.name);
    const auto mayChangeIt = [&](const Declaration& function) {
        const TokenRange body = function.body;
        for (size_t index = body.begin; index < body.end; ++index) {
            const bool isHandedOn = global.type->kind == Type::Kind::Array && !tokens[index + 1].is("[");
            if (tokens[index].text == global.name &&
                (tokens[index - 1].is("&") || (isHandedOn && !isCopiedTo) ||
                 startsWithTarget(tokens, {index, body.end})))
                return true;
        }
        return false;
    };
    return std::ranges::none_of(binding.kernel.outline.declarations, [&](const Declaration& each) {
        return (&each == &binding.function() || (!each.isKernel && binding.uses({each.name}))) &&
               mayChangeIt(each);
    });
}

bool isHandedOnByHost(const Binding& binding, int index)
{
    const QString variable = hostValueOf(binding, index).variable;
    return !variable.isEmpty() &&
           std::ranges::any_of(binding.entry.host->launches, [&](const HostRun::Launch& each) {
               return each.kernel != &binding.function() &&
                      std::ranges::count(each.arguments, variable, &HostValue::variable) > 0;
           });
}

void takeDefaultsFromHost(Binding& binding)
{
    // Work that was stored then holds only the values that differ from the defaults of then.
    if (binding.kernel.source.neverAsks)
        return;
    for (int index = 0; index < binding.count(); ++index) {
        Argument& argument = binding.arguments[index];
        const Type& type = argument.type();
        Annotations& annotations = argument.variable.annotations;
        const bool isDescribed = std::ranges::any_of(
            QStringList{"default", "value", "count", "range", "choice", "length", "point"},
            [&](const QString& word) { return annotations.has(word); });
        if (argument.role != Role::Parameter || isDescribed || !type.innermost().isScalar())
            continue;
        const HostValue given = convertedTo(type.innermost(), hostValueOf(binding, index));
        const QList<double> numbers = type.isScalar() ? QList{given.number} : given.elements;
        const auto isEnumerator = [&](const Choice& each) { return each.value == given.number; };
        if (numbers.isEmpty() || std::ranges::any_of(numbers, [](double each) { return std::isnan(each); }) ||
            (type.isScalar() && followsHostsImage(binding, given)) ||
            (!type.enumerators.empty() && std::ranges::none_of(type.enumerators, isEnumerator)) ||
            (type.isPointerOrArray() && (!isTable(argument) || !valueTypeOf(argument).isScalar()) &&
             numbers.size() % (valueTypeOf(argument).sizeIn(Language::CudaCpp) /
                               scalarSize(type.innermost().scalar)) !=
                 0))
            continue;
        QStringList words;
        for (const double number : numbers) {
            words << (type.innermost().scalar == Scalar::Bool    ? QString(number != 0 ? "true" : "false")
                      : type.innermost().scalar == Scalar::Float ? QString::number(number, 'g', 9)
                                                                 : formatNumber(number));
        }
        annotations.addText("@default " + words.join(' '), argument.variable.at);
        binding.note(argument.variable.at,
                     Tr::tr("'%1' starts at what the host code gives it. @default changes that.")
                         .arg(argument.name()));
    }
}

} // namespace lw
