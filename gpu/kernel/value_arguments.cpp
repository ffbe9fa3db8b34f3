#include "gpu/kernel/value_arguments.h"

#include "gpu/kernel/drawing.h"
#include "gpu/kernel/handles.h"
#include "gpu/kernel/keyframes.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

constexpr qint64 largestValueBytes = 1 << 20;
constexpr size_t mostParameters = 1000;

void addOffsets(const Type& type, qint64 offset, Language language, std::vector<qint64>& offsets)
{
    if (type.kind == Type::Kind::Array) {
        for (int index = 0; index < type.length; ++index)
            addOffsets(*type.element, offset + index * type.element->sizeIn(language), language, offsets);
    } else {
        for (int lane = 0; lane < type.lanes; ++lane)
            offsets.push_back(offset + lane * scalarSize(type.scalar));
    }
}

bool holdsOnlyNumbers(const Type& type)
{
    return type.kind == Type::Kind::Number ||
           (type.kind == Type::Kind::Array && holdsOnlyNumbers(*type.element));
}

void collectLeaves(const Type& type, const Variable& variable, const QString& name, qint64 offset,
                   Language language, std::vector<Leaf>& leaves)
{
    if (leaves.size() > mostParameters)
        throw SourceError(variable.at,
                          Tr::tr("A filter may have at most %1 parameters.").arg(mostParameters));
    if (holdsOnlyNumbers(type) && type.sizeIn(language) > 0) {
        leaves.push_back({name, &type.innermost(), {}, &variable});
        addOffsets(type, offset, language, leaves.back().offsets);
    } else if (type.kind == Type::Kind::Array && type.length > 0) {
        for (int index = 0; index < type.length; ++index) {
            collectLeaves(*type.element, variable, name + QString("[%1]").arg(index),
                          offset + index * type.element->sizeIn(language), language, leaves);
        }
    } else if (type.kind == Type::Kind::Struct && !type.fields.empty()) {
        const std::vector<qint64> offsets = fieldOffsets(type, language);
        for (size_t index = 0; index < offsets.size(); ++index) {
            const Variable& field = type.fields[index];
            collectLeaves(*field.type, field, name + '.' + field.name, offset + offsets[index], language,
                          leaves);
        }
    } else if (type.kind == Type::Kind::Pointer) {
        throw SourceError(
            variable.at,
            Tr::tr("'%1' is a pointer inside an argument. The host's addresses mean nothing on the "
                   "device, so make it a kernel argument of its own, or an array of fixed length "
                   "such as '%2 %3[16]'.")
                .arg(name, type.element->spelling(), variable.name));
    } else {
        throw SourceError(variable.at,
                          Tr::tr("'%1' has the type '%2', which Lampwork cannot pass. It passes numbers, "
                                 "vectors, enums, and structs and arrays of those.")
                              .arg(name, type.spelling()));
    }
}

void readKind(Parameter& parameter, const Annotations& annotations)
{
    using Kind = Parameter::Kind;
    const auto marked = [&](const char* word, Kind kind, int fewest, int most) {
        const Annotation* annotation = annotations.find(word);
        if (annotation && parameter.scalar == Scalar::Bool)
            throw SourceError(annotation->at,
                              Tr::tr("@%1 does not suit '%2', which is a bool.").arg(word, parameter.name));
        if (annotation && (parameter.count < fewest || parameter.count > most)) {
            throw SourceError(annotation->at, Tr::tr("@%1 does not suit '%2', which holds %n number(s).",
                                                     nullptr, parameter.count)
                                                  .arg(word, parameter.name));
        }
        if (annotation)
            parameter.kind = kind;
    };
    if (parameter.scalar == Scalar::Bool && parameter.count == 1)
        parameter.kind = Kind::Toggle;
    if (!parameter.choices.empty())
        parameter.kind = Kind::Choice;
    marked("point", Kind::Point, 2, 2);
    marked("length", Kind::Length, 1, 4);
    marked("color", Kind::Color, 3, 4);
    marked("time", Kind::Time, 1, 1);
    marked("choice", Kind::Choice, 1, 1);
    if (const Annotation* choice = annotations.find("choice")) {
        parameter.choices.clear();
        Number next = 0;
        for (const QString& word : choice->words()) {
            next = parseNumber(word.section('=', 1)).value_or(parseNumber(word).value_or(next));
            parameter.choices.push_back({word.section('=', 0, 0), next++});
        }
        if (parameter.choices.empty())
            throw SourceError(choice->at, Tr::tr("@choice takes the names to choose from."));
    }
}

std::optional<Range> readRange(const Parameter& parameter, const Annotations& annotations, const char* word)
{
    const Annotation* range = annotations.find(word);
    if (!range)
        return std::nullopt;
    const QStringList words = range->words();
    const std::optional<Number> lowest = parseNumber(words.value(0));
    const std::optional<Number> highest = parseNumber(words.value(1));
    if (words.size() != 2 || !lowest || !highest || *lowest > *highest)
        throw SourceError(
            range->at,
            Tr::tr("@%1 takes the lowest and the highest value, not '%2'.").arg(word, range->text));
    if (*lowest < lowestValue(parameter.scalar) || *highest > highestValue(parameter.scalar))
        throw SourceError(range->at,
                          Tr::tr("The range does not fit a '%1'.").arg(scalarName(parameter.scalar)));
    if (parameter.range && (*lowest < parameter.range->lowest || *highest > parameter.range->highest))
        throw SourceError(range->at, Tr::tr("@slider must lie within @range."));
    return Range{*lowest, *highest};
}

QString impliedDefault(const Parameter& parameter)
{
    if (parameter.kind == Parameter::Kind::Point)
        return "50%,50%";
    Number value = 0;
    if (parameter.kind == Parameter::Kind::Color)
        value = parameter.scalar == Scalar::UChar ? 255 : 1;
    if (parameter.kind == Parameter::Kind::Choice)
        value = parameter.choices.front().value;
    if (const std::optional<Range> usual = parameter.usualRange())
        value = std::clamp(value, usual->lowest, usual->highest);
    return formatValue(parameter, Numbers(parameter.count, value));
}

bool accepts(const Parameter& parameter, const QString& value, QString* complaint = nullptr)
{
    try {
        parseValue(parameter, value, {100, 100});
        return true;
    } catch (const Error& error) {
        if (complaint)
            *complaint = error.message();
        return false;
    }
}

void readGivenDefault(Parameter& parameter, const Annotation& given)
{
    if (isKeyed(given.text))
        throw SourceError(given.at, Tr::tr("A default has no keyframes. Give them as the step's value."));
    const QStringList words = given.words();
    const bool fillsAllLanes = words.size() == 1 && parameter.count > 1;
    parameter.defaultValue = (fillsAllLanes ? QStringList(parameter.count, words.front()) : words).join(',');
    if (QString complaint; !accepts(parameter, parameter.defaultValue, &complaint))
        throw SourceError(given.at, complaint);
}

void readDefault(Parameter& parameter, const Leaf& leaf, const Annotations& annotations, Kernel& kernel)
{
    if (const Annotation* given = annotations.find("default"))
        return readGivenDefault(parameter, *given);
    // C++ lets the author say it already.
    const QString initializer =
        joinTokens(leaf.variable->initializer.in(kernel.tokens())).remove('{').remove('}');
    if (!initializer.isEmpty() && accepts(parameter, initializer)) {
        parameter.defaultValue = initializer;
        return;
    }
    const bool isArray = parameter.count == 0 || parameter.count > leaf.number->lanes;
    if (isArray && !parameter.name.contains('.') && parameter.kind == Parameter::Kind::Plain)
        return;
    parameter.defaultValue = impliedDefault(parameter);
    if (parameter.kind == Parameter::Kind::Plain || parameter.kind == Parameter::Kind::Length) {
        (kernel.traits.bindsArguments ? kernel.bindingNotes : kernel.diagnostics)
            .push_back({Severity::Note, leaf.variable->at,
                        Tr::tr("'%1' has no @default, so it starts at %2.")
                            .arg(parameter.name, parameter.defaultValue)});
    }
}

} // namespace

const Type& valueTypeOf(const Argument& argument)
{
    const Type& type = argument.type();
    return type.isPointerOrArray() && type.length == 0 ? *type.element : type;
}

bool isTable(const Argument& argument)
{
    return &valueTypeOf(argument) != &argument.type() && holdsOnlyNumbers(valueTypeOf(argument));
}

std::vector<Leaf> leavesOf(const Argument& argument, int elements, Language language)
{
    const Type& value = valueTypeOf(argument);
    const qint64 stride = value.sizeIn(language);
    std::vector<Leaf> leaves;
    for (int index = 0; index < elements; ++index) {
        if (index > 0 && holdsOnlyNumbers(value)) {
            addOffsets(value, index * stride, language, leaves.front().offsets);
        } else {
            const bool isIndexed = elements > 1 && !holdsOnlyNumbers(value);
            collectLeaves(value, argument.variable,
                          argument.name() + (isIndexed ? QString("[%1]").arg(index) : ""), index * stride,
                          language, leaves);
        }
    }
    return leaves;
}

void readDerivation(Argument& argument)
{
    const Annotations& annotations = argument.variable.annotations;
    if (const Annotation* count = annotations.find("count"))
        argument.count = Expression::parse(count->text, count->at);
    if (const Annotation* value = annotations.find("value"))
        argument.value = Expression::parseList(tokensAt(value->text, value->at), value->at);
    argument.normalize = annotations.has("normalize");
}

void refuseOtherFrames(const Argument& argument)
{
    for (const char* word : {"previous", "frame"}) {
        if (const Annotation* stray = argument.variable.annotations.find(word))
            throw SourceError(stray->at, Tr::tr("@%1 is for an image, which '%2' is not. For the frame's "
                                                "number, write '@value frame'.")
                                             .arg(word, argument.name()));
    }
}

void readValueArgument(Argument& argument, const Annotations& outer, Kernel& kernel)
{
    readDerivation(argument);
    const Location& at = argument.variable.at;
    const Type& value = valueTypeOf(argument);
    refuseOtherFrames(argument);
    if (value.sizeIn(kernel.language) > largestValueBytes)
        throw SourceError(
            at, Tr::tr("'%1' is larger than the 1 MB that an argument may hold.").arg(argument.name()));

    if (!argument.value.empty()) {
        argument.role = Role::Derived;
        if (!holdsOnlyNumbers(value) || value.sizeIn(kernel.language) == 0)
            throw SourceError(
                at,
                Tr::tr("@value fills numbers, vectors and arrays of them, not '%1'.").arg(value.spelling()));
        if (argument.value.size() != 1 && int(argument.value.size()) != value.innermost().lanes)
            throw SourceError(
                at,
                Tr::tr("@value takes one expression, or one for each lane of '%1'.").arg(argument.name()));
        if (isTable(argument) && !argument.count)
            throw SourceError(
                at, Tr::tr("'%1' has a @value but no length. Add @count to it.").arg(argument.name()));
        return;
    }

    argument.role = Role::Parameter;
    int elements = 1;
    if (argument.count && !isTable(argument)) {
        const double count = argument.count->evaluate([&](const QString&) -> double {
            throw SourceError(argument.count->location(),
                              Tr::tr("The @count of structs must be a constant."));
        });
        elements = count >= 1 ? int(std::min<double>(count, mostParameters + 2)) : 1;
    }
    for (const Leaf& leaf : leavesOf(argument, elements, kernel.language)) {
        Annotations annotations = leaf.variable->annotations;
        annotations.add(outer.about(leaf.name));
        if (const Annotation* derived = annotations.find("value")) {
            argument.derivedFields[leaf.name] = Expression::parse(derived->text, derived->at);
            continue;
        }
        Parameter parameter{.name = leaf.name,
                            .scalar = leaf.number->scalar,
                            .count = isTable(argument) ? 0 : int(leaf.offsets.size()),
                            .help = annotations.help(),
                            .specialized = annotations.has("specialize")};
        if (parameter.count == 1)
            parameter.choices = leaf.number->enumerators;
        if (parameter.specialized && argument.type().kind != Type::Kind::Number)
            throw SourceError(at, Tr::tr("@specialize is for a number or a vector."));
        readKind(parameter, annotations);
        readPresentation(parameter, annotations);
        parameter.range = readRange(parameter, annotations, "range");
        parameter.slider = readRange(parameter, annotations, "slider");
        readDefault(parameter, leaf, annotations, kernel);
        kernel.parameters.push_back(parameter);
    }
}

void overrideParameter(Parameter& parameter, const Annotations& annotations)
{
    const bool isFile = parameter.kind == Parameter::Kind::Image;
    for (const Annotation& each : annotations.all()) {
        const bool isRange = each.word == "range" || each.word == "slider";
        if (each.word != "help" && each.word != "label" && each.word != "default" && (!isRange || isFile))
            throw SourceError(each.at,
                              Tr::tr("@%1 has no effect on '%2' here.").arg(each.word, parameter.name));
    }
    if (!annotations.help().isEmpty())
        parameter.help = annotations.help();
    if (annotations.has("label"))
        parameter.label = annotations.text("label");
    const Annotation* range = annotations.find("range");
    if (range) {
        const std::optional<Range> outer = std::exchange(parameter.range, {});
        parameter.range = readRange(parameter, annotations, "range");
        parameter.slider.reset();
        if (outer && (parameter.range->lowest < outer->lowest || parameter.range->highest > outer->highest))
            throw SourceError(range->at, Tr::tr("The range must lie within the step's own, from %1 to %2.")
                                             .arg(formatNumber(outer->lowest), formatNumber(outer->highest)));
    }
    if (annotations.has("slider"))
        parameter.slider = readRange(parameter, annotations, "slider");
    if (const Annotation* given = annotations.find("default"); given && isFile)
        parameter.defaultValue = given->text;
    else if (given)
        readGivenDefault(parameter, *given);
    else if (QString complaint; range && !parameter.defaultValue.isEmpty() &&
                                !accepts(parameter, parameter.defaultValue, &complaint))
        throw SourceError(range->at, complaint + ' ' + Tr::tr("Give it another @default."));
}

QString otherFrameFor(const Annotations& annotations)
{
    const Annotation* frame = annotations.find("frame");
    if (!frame)
        return annotations.has("previous") ? previousResult : QString();
    if (annotations.has("previous"))
        throw SourceError(frame->at, Tr::tr("An image is either @previous or another @frame of the input."));
    try {
        return framePrefix + QString::number(frameOffsetIn(framePrefix + frame->text).value_or(0));
    } catch (const Error& error) {
        throw SourceError(frame->at, error.message());
    }
}

void addImageParameter(const Argument& argument, Kernel& kernel)
{
    const Annotations& annotations = argument.variable.annotations;
    kernel.parameters.push_back(
        {.name = argument.name(),
         .kind = Parameter::Kind::Image,
         .defaultValue = annotations.has("drawn") ? drawingPrefix : otherFrameFor(annotations),
         .help = annotations.help()});
    Parameter& parameter = kernel.parameters.back();
    readPresentation(parameter, annotations);
    if (const Annotation* same = annotations.find("samesize"))
        parameter.size = same->text.isEmpty() || same->oneOf({"warn", "refuse"}) == 1
                             ? Parameter::Size::MustMatch
                             : Parameter::Size::ShouldMatch;
}

} // namespace lw
