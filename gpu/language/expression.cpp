#include "gpu/language/expression.h"

#include "gpu/language/parser.h"
#include "gpu/language/source_limits.h"

namespace lw {
namespace {

qint64 asInteger(double value)
{
    return std::abs(value) < 9e18 ? qint64(value) : 0;
}

/// Few lengths, since each that is transformed has kernels of its own.
double fastSize(double least)
{
    const double unit = std::exp2(std::fmax(std::floor(std::log2(least)) - 3, 0));
    const double units = std::fmax(std::ceil(least / unit), 1);
    return unit * (units == 11 || units == 13 ? units + 1 : units);
}

SyntaxNode parseAnnotation(const Tokens& tokens, const Location& at)
{
    if (tokens.size() > sourceLimit::arithmetic)
        throw SourceError(at,
                          Tr::tr("An expression may have at most %1 tokens.").arg(sourceLimit::arithmetic));
    const auto unexpected = [&](size_t index) {
        return SourceError(at, index < tokens.size()
                                   ? Tr::tr("Unexpected '%1' in the expression.").arg(tokens[index].text)
                                   : Tr::tr("The expression is incomplete."));
    };
    SyntaxNode list = Parser::arithmetic(tokens, [&](size_t index, bool isTooDeep) {
        return isTooDeep ? SourceError(
                               at, Tr::tr("The code is nested more than %1 deep.").arg(sourceLimit::nesting))
                         : unexpected(index);
    });
    for (const SyntaxNode& each : list.children) {
        const SyntaxNode* odd = beyondArithmetic(each);
        if (odd && odd->kind == SyntaxNode::Kind::Call && !odd->text.isEmpty())
            throw SourceError(
                at, Tr::tr("There is no function '%1' of %n argument(s).", nullptr, int(odd->children.size()))
                        .arg(odd->text));
        if (odd)
            throw unexpected(odd->token);
    }
    return list;
}

} // namespace

std::vector<Expression> Expression::parseList(TokenSpan tokens, const Location& at)
{
    SyntaxNode list = parseAnnotation({tokens.begin(), tokens.end()}, at);
    std::vector<Expression> expressions;
    for (SyntaxNode& tree : list.children) {
        Expression& expression = expressions.emplace_back();
        expression.at_ = at;
        expression.tokens_.assign(tokens.begin() + qsizetype(tree.tokens.begin),
                                  tokens.begin() + qsizetype(tree.tokens.end));
        expression.tree_ = std::make_shared<const SyntaxNode>(std::move(tree));
        expression.evaluate([&](const QString& name) {
            expression.variables_ << name;
            return 0;
        });
    }
    return expressions;
}

Expression Expression::parse(const QString& text, const Location& at)
{
    std::vector<Expression> list = parseList(tokensAt(text, at), at);
    if (list.size() != 1)
        throw SourceError(at, Tr::tr("One expression is expected here, not a list."));
    return list.front();
}

double Expression::evaluate(const Lookup& lookup) const
{
    return fold<double>(std::identity(), lookup,
                        [](const QString& operation, const std::vector<double>& operands) {
                            return applyOperation(operation, operands);
                        });
}

const SyntaxNode* beyondArithmetic(const SyntaxNode& node)
{
    using enum SyntaxNode::Kind;
    for (const SyntaxNode& child : node.children) {
        if (const SyntaxNode* odd = beyondArithmetic(child))
            return odd;
    }
    const bool fits =
        node.kind == Binary || node.kind == Conditional || !dottedName(node).isEmpty() ||
        (node.kind == Literal && literalValue(node.text)) ||
        (node.kind == Prefix && (node.text == u"+" || node.text == u"-" || node.text == u"!")) ||
        (node.kind == Call && applyFunction(node.text, std::vector<double>(node.children.size())));
    return fits ? nullptr : &node;
}

QString dottedName(const SyntaxNode& node)
{
    if (node.kind != SyntaxNode::Kind::Member)
        return node.kind == SyntaxNode::Kind::Name ? node.text : QString();
    const QString owner = dottedName(node.children[0]);
    return owner.isEmpty() ? owner : owner + '.' + node.text;
}

std::optional<double> literalValue(const QString& spelling)
{
    QStringView digits = spelling;
    while (!digits.isEmpty() && QStringView(u"uUlL").contains(digits.back()))
        digits.chop(1);
    bool ok = false;
    if (const qulonglong whole = digits.toULongLong(&ok, 0); ok)
        return double(whole);
    const bool hasSuffix = spelling.endsWith('f', Qt::CaseInsensitive);
    const double real = QStringView(spelling).chopped(hasSuffix ? 1 : 0).toDouble(&ok);
    return ok && std::isfinite(real) ? std::optional(real) : std::nullopt;
}

int precedenceOf(const QString& symbol)
{
    static const QHash<QString, int> levels = {
        {"||", 1}, {"&&", 2}, {"|", 3},  {"^", 4},  {"&", 5}, {"==", 6}, {"!=", 6}, {"<", 7},  {">", 7},
        {"<=", 7}, {">=", 7}, {"<<", 8}, {">>", 8}, {"+", 9}, {"-", 9},  {"*", 10}, {"/", 10}, {"%", 10}};
    return levels.value(symbol);
}

double applyOperation(const QString& operation, std::span<const double> operands)
{
    using Operation = double (*)(double, double);
    static const QHash<QString, Operation> table = {
        {"||", [](double a, double b) { return double(a != 0 || b != 0); }},
        {"&&", [](double a, double b) { return double(a != 0 && b != 0); }},
        {"|", [](double a, double b) { return double(asInteger(a) | asInteger(b)); }},
        {"^", [](double a, double b) { return double(asInteger(a) ^ asInteger(b)); }},
        {"&", [](double a, double b) { return double(asInteger(a) & asInteger(b)); }},
        {"==", [](double a, double b) { return double(a == b); }},
        {"!=", [](double a, double b) { return double(a != b); }},
        {"<", [](double a, double b) { return double(a < b); }},
        {">", [](double a, double b) { return double(a > b); }},
        {"<=", [](double a, double b) { return double(a <= b); }},
        {">=", [](double a, double b) { return double(a >= b); }},
        {"<<", [](double a, double b) { return a * std::exp2(b); }},
        {">>", [](double a, double b) { return std::floor(a / std::exp2(b)); }},
        {"+", [](double a, double b) { return a + b; }},
        {"-", [](double a, double b) { return a - b; }},
        {"*", [](double a, double b) { return a * b; }},
        {"/", [](double a, double b) { return a / b; }},
        {"%", [](double a, double b) { return std::fmod(a, b); }}};
    if (operation == u"?")
        return operands[operands[0] != 0 ? 1 : 2];
    if (operands.size() == 1 && (operation == u"-" || operation == u"!"))
        return operation == u"-" ? -operands[0] : double(operands[0] == 0);
    const Operation binary = table.value(operation);
    return binary ? binary(operands[0], operands[1]) : applyFunction(operation, operands).value_or(NAN);
}

std::optional<double> applyFunction(const QString& name, std::span<const double> arguments)
{
    using OfOne = double (*)(double);
    using OfTwo = double (*)(double, double);
    static const QHash<QString, OfOne> ofOne = {
        {"abs", ::fabs},    {"fabs", ::fabs},   {"floor", ::floor}, {"ceil", ::ceil},
        {"round", ::round}, {"trunc", ::trunc}, {"sqrt", ::sqrt},   {"exp", ::exp},
        {"exp2", ::exp2},   {"log", ::log},     {"log2", ::log2},   {"sin", ::sin},
        {"cos", ::cos},     {"tan", ::tan},     {"erf", ::erf},     {"fast_size", fastSize}};
    static const QHash<QString, OfTwo> ofTwo = {{"min", ::fmin},   {"max", ::fmax}, {"fmin", ::fmin},
                                                {"fmax", ::fmax},  {"pow", ::pow},  {"atan2", ::atan2},
                                                {"hypot", ::hypot}};
    if (arguments.size() == 1 && ofOne.contains(name))
        return ofOne[name](arguments[0]);
    if (arguments.size() == 2 && ofTwo.contains(name))
        return ofTwo[name](arguments[0], arguments[1]);
    if (arguments.size() == 3 && name == "clamp")
        return std::fmin(std::fmax(arguments[0], arguments[1]), arguments[2]);
    return std::nullopt;
}

} // namespace lw
