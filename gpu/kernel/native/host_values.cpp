#include "gpu/kernel/native/host_values.h"

#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

HostValue hostNumber(double number, bool isReal = false)
{
    return {.number = number, .isReal = isReal, .ingredients = {number}};
}

HostValue hostSides(const std::vector<HostValue>& sides)
{
    if (sides.size() == 1 && sides.front().fields.contains("x"))
        return sides.front();
    HostValue all;
    for (size_t index = 0; index < 3; ++index) {
        const HostValue side = index < sides.size() ? sides[index] : hostNumber(1);
        all.fields[QChar("xyz"[index])] = side.number;
        all.ingredients += side.ingredients;
        all.sides << side.variable;
    }
    return all;
}

} // namespace

void HostValue::forget()
{
    number = NAN;
    spelling.clear();
    elements.clear();
    for (double& field : fields)
        field = NAN;
}

void HostValue::merge(const HostValue& other)
{
    number = number == other.number ? number : NAN;
    if (spelling != other.spelling)
        spelling.clear();
    if (elements != other.elements)
        elements.clear();
    for (const QString& name : fields.keys() + other.fields.keys()) {
        if (fields.value(name, NAN) != other.fields.value(name, NAN))
            fields[name] = NAN;
    }
    ingredients += other.ingredients;
    isEither = isEither || other.isEither || variable != other.variable;
}

HostValue convertedTo(const Type& type, HostValue value)
{
    if (!type.isScalar())
        return value;
    const auto convert = [&](double& number) {
        if (!isFloating(type.scalar) && std::isfinite(number))
            number = type.scalar == Scalar::Bool ? double(number != 0) : std::trunc(number);
        if (number < lowestValue(type.scalar) || number > highestValue(type.scalar))
            number = NAN;
    };
    convert(value.number);
    std::ranges::for_each(value.elements, convert);
    value.isReal = isFloating(type.scalar);
    if (type.enumerators.empty())
        value.spelling.clear();
    return value;
}

HostVariables::Entry* HostVariables::find(const QString& name)
{
    for (size_t index = entries.size(); index-- > 0;) {
        if ((index >= firstOfFunction || index < globalCount) && entries[index].name == name)
            return &entries[index];
    }
    return nullptr;
}

void HostVariables::declare(const QString& name, HostValue value, bool isConst)
{
    entries.push_back({name, std::move(value), isConst});
}

QString HostVariables::identity(const QString& name, size_t token)
{
    QList<size_t>& places = identities_[name];
    if (!places.contains(token))
        places << token;
    return places.front() == token ? name : name + '#' + QString::number(places.indexOf(token) + 1);
}

void HostVariables::forget(const QString& name)
{
    Entry* entry = find(name);
    if (!entry || entry->isConst)
        return;
    entry->value.forget();
    for (Entry& each : entries) {
        if (each.value.variable == entry->value.variable)
            each.value.elements.clear();
    }
}

HostValue HostVariables::valueOf(TokenRange expression)
{
    const Tokens& tokens = kernel_.tokens();
    if (expression.end - expression.begin > 2 && tokens[expression.begin].is("dim3") &&
        pastBrackets(tokens, expression.begin + 1, expression.end) == expression.end)
        return sidesOf(insideBrackets(tokens, expression.begin + 1, expression.end));
    return valueOf(Parser(kernel_.preprocessed, kernel_.language, kernel_.outline.scope).value(expression));
}

HostValue HostVariables::sidesOf(TokenRange list)
{
    const Tokens& tokens = kernel_.tokens();
    if (list.begin < list.end && tokens[list.begin].is("{"))
        list = insideBrackets(tokens, list.begin, list.end);
    std::vector<HostValue> sides;
    for (const TokenRange side : splitOutsideBrackets(tokens, list, ",")) {
        const bool isWhole = side.begin == list.begin && side.end == list.end && side.end - side.begin < 64;
        sides.push_back(
            isWhole
                ? valueOf(side)
                : valueOf(Parser(kernel_.preprocessed, kernel_.language, kernel_.outline.scope).value(side)));
    }
    return hostSides(sides);
}

QString HostVariables::typeOf(TokenRange words)
{
    QStringList kept;
    for (const Token& word : words.in(kernel_.tokens())) {
        if (mentions({&word, 1}, {"const", "constexpr", "static", "volatile", "struct", "typedef", "*", "&",
                                  "__restrict__", "std", "::"}))
            continue;
        const Entry* alias = find(word.text);
        if (!alias && !word.text.endsWith("signed") && !kernel_.outline.scope.types.contains(word.text) &&
            !builtInType(word.text, kernel_.language))
            return {};
        kept << (alias ? alias->value.type : word.text);
    }
    return kept.contains(QString()) ? QString() : kept.join(' ');
}

HostValue HostVariables::named(const QString& name)
{
    static const QHash<QString, double> ofToolkit = {{"false", 0},
                                                     {"true", 1},
                                                     {"M_PI", std::numbers::pi},
                                                     {"cudaFilterModePoint", 0},
                                                     {"cudaFilterModeLinear", 1},
                                                     {"cudaAddressModeWrap", 0},
                                                     {"cudaAddressModeClamp", 1},
                                                     {"cudaAddressModeMirror", 2},
                                                     {"cudaAddressModeBorder", 3}};
    if (const Entry* entry = find(name))
        return entry->value;
    if (ofToolkit.contains(name))
        return hostNumber(ofToolkit[name], name == u"M_PI");
    if (!kernel_.outline.scope.constants.contains(name))
        return {};
    HostValue constant = hostNumber(kernel_.outline.scope.constants[name]);
    constant.spelling = name;
    return constant;
}

HostValue HostVariables::valueOf(const SyntaxNode& node)
{
    using enum SyntaxNode::Kind;
    if (node.kind == Literal)
        return literalValue(node.text) ? hostNumber(node.number, node.type != nullptr) : HostValue();
    if (node.kind == Name)
        return named(node.text);
    if (node.kind == Measure && node.type && node.type->kind != Type::Kind::Unknown)
        return {.number = double(node.type->sizeIn(kernel_.language))};
    if (node.kind == Cast && node.type) {
        HostValue value = convertedTo(*node.type, valueOf(node.children.front()));
        value.type =
            node.type->innermost().kind == Type::Kind::Unknown ? QString() : node.type->innermost().name;
        return value;
    }
    if (node.kind == Member) {
        const HostValue owner = valueOf(node.children.front());
        HostValue field = hostNumber(owner.fields.value(node.text, NAN));
        field.ingredients = owner.ingredients;
        field.variable = owner.variable.isEmpty() ? QString() : owner.variable + '.' + node.text;
        field.isEither = owner.isEither;
        return field;
    }
    // As in `images->first`.
    if (node.kind == Prefix && node.text == u"*") {
        const HostValue pointer = valueOf(node.children.front());
        return {.variable = pointer.variable, .isEither = pointer.isEither};
    }
    return combined(node);
}

HostValue HostVariables::combined(const SyntaxNode& node)
{
    using enum SyntaxNode::Kind;
    HostValue result;
    std::vector<double> numbers;
    for (const SyntaxNode& child : node.children) {
        const HostValue operand = valueOf(child);
        numbers.push_back(operand.number);
        result.isReal = result.isReal || operand.isReal;
        result.ingredients += operand.ingredients;
        result.isEither = result.isEither || node.kind == Conditional;
        if (node.kind == List)
            result.elements << (operand.elements.isEmpty() ? QList{operand.number} : operand.elements);
    }
    if (node.kind == List && numbers.size() == 1)
        result.number = numbers.front();
    if (numbers.empty() || std::ranges::any_of(numbers, [](double each) { return std::isnan(each); }))
        return result;
    if (node.kind == Prefix && node.text == u"+") {
        result.number = numbers.front();
    } else if (node.kind == Binary || node.kind == Conditional ||
               (node.kind == Prefix && (node.text == u"-" || node.text == u"!"))) {
        result.number = applyOperation(node.text, numbers);
        result.number = result.isReal ? result.number : std::trunc(result.number);
    } else if (node.kind == Call) {
        result.number =
            applyFunction(node.text.endsWith('f') ? node.text.chopped(1) : node.text, numbers).value_or(NAN);
        result.isReal = result.isReal || !QStringList{"min", "max", "abs"}.contains(node.text);
    }
    if (std::isfinite(result.number))
        result.ingredients << result.number;
    else
        result.number = NAN;
    return result;
}

} // namespace lw
