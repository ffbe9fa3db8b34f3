#include "gpu/language/declarator_parser.h"

#include "gpu/language/expression.h"
#include "gpu/language/token_ranges.h"

#include <QScopedValueRollback>
#include <QSet>

#include <cmath>

namespace lw {
namespace {

bool isIgnoredQualifier(const QString& word)
{
    static const QSet<QString> words = {"volatile",   "restrict",    "__restrict",       "__restrict__",
                                        "static",     "extern",      "register",         "inline",
                                        "__inline__", "__device__",  "__forceinline__",  "__host__",
                                        "__global__", "__kernel",    "typename",         "__read_write",
                                        "__private",  "__managed__", "__grid_constant__"};
    return words.contains(word);
}

bool isBasicTypeWord(const QString& word)
{
    static const QSet<QString> words = {"unsigned", "signed", "char", "short", "int", "long"};
    return words.contains(word);
}

bool isTagWord(const Token& token)
{
    return token.is("struct") || token.is("class") || token.is("union") || token.is("enum");
}

TypePtr unknownType(const QString& name)
{
    return finished({Type::Kind::Unknown, name});
}

int boundedInt(std::optional<double> value, int highest)
{
    return value && *value >= 0 && *value <= highest ? int(*value) : -1;
}

} // namespace

bool isAttributeWord(const Token& token)
{
    static const QSet<QString> words = {"__attribute__", "__attribute", "__align__",         "alignas",
                                        "__declspec",    "_Alignas",    "__launch_bounds__", "__maxnreg__"};
    return words.contains(token.text);
}

std::vector<Variable> DeclaratorParser::declaration(TokenRange range)
{
    TokenRange rest = range;
    const Specifiers found = specifiers(rest);
    std::vector<Variable> variables;
    for (const TokenRange part : splitOutsideBrackets(tokens_, rest, ",")) {
        Variable variable = declarator(part, found.shared);
        variable.tokens = {variables.empty() ? range.begin : part.begin, part.end};
        if (found.isTypedef) {
            Type named = *variable.type;
            if (named.name.isEmpty() && !named.isPointerOrArray())
                named.name = variable.name;
            if (named.kind == Type::Kind::Struct)
                named.alignment = std::max(named.alignment, variable.alignment);
            scope_.types[variable.name] = finished(named);
            continue;
        }
        if (variable.isConst && variable.type->isInteger()) {
            if (const std::optional<double> value = constant(variable.initializer))
                scope_.constants[variable.name] = *value;
        }
        variables.push_back(variable);
    }
    return variables;
}

std::vector<Variable> DeclaratorParser::arguments(TokenRange range)
{
    std::vector<Variable> variables;
    for (const TokenRange part : splitOutsideBrackets(tokens_, range, ",")) {
        TokenRange rest = part;
        const Specifiers found = specifiers(rest);
        Variable variable = declarator(rest, found.shared);
        variable.tokens = part;
        if (variable.name.isEmpty())
            variable.at = tokens_[part.begin].at;
        if (variable.type->kind != Type::Kind::Void)
            variables.push_back(variable);
    }
    attachComments(variables, range);
    return variables;
}

std::optional<double> DeclaratorParser::constant(TokenRange range) const
{
    if (range.begin == range.end)
        return std::nullopt;
    try {
        const auto list = Expression::parseList(range.in(tokens_), {}, Expression::Division::Integer);
        const double value =
            list.front().evaluate([&](const QString& name) { return scope_.constants.value(name, NAN); });
        return std::isfinite(value) ? std::optional(value) : std::nullopt;
    } catch (const SourceError&) {
        return std::nullopt;
    }
}

bool DeclaratorParser::startsType(size_t index) const
{
    TokenRange rest{index, tokens_.size()};
    Specifiers ignored;
    const Token& token = tokens_[index];
    return token.isIdentifier() && (qualifier(rest, ignored) || isTagWord(token) ||
                                    isBasicTypeWord(token.text) || lookUp(token.text));
}

DeclaratorParser::Specifiers DeclaratorParser::specifiers(TokenRange& rest)
{
    Specifiers found;
    TypePtr& type = found.shared.type;
    while (rest.begin < rest.end) {
        const Token& token = tokens_[rest.begin];
        if (qualifier(rest, found))
            continue;
        if (type || !(token.isIdentifier() || token.is("::")))
            break;
        type = isTagWord(token)              ? taggedType(rest)
               : isBasicTypeWord(token.text) ? basicType(rest, found)
                                             : namedType(rest);
    }
    if (!type)
        type = unknownType("?");
    return found;
}

bool DeclaratorParser::qualifier(TokenRange& rest, Specifiers& found) const
{
    bool isPacked = false;
    if (attribute(rest, found.shared.alignment, isPacked))
        return true;

    static const QSet<QString> keywordsOfOpenCl = {"global",    "local",      "constant",   "private",
                                                   "read_only", "write_only", "read_write", "kernel"};
    QString word = tokens_[rest.begin].text;
    if (language_ == Language::OpenClC && keywordsOfOpenCl.contains(word))
        word.prepend("__");
    Variable& shared = found.shared;
    if (word == "const" || word == "constexpr" || word == "__read_only")
        shared.isConst = true;
    else if (word == "__write_only")
        shared.isWriteOnly = true;
    else if (word == "__global")
        shared.space = AddressSpace::Global;
    else if (word == "__local" || word == "__shared__")
        shared.space = AddressSpace::Local;
    else if (word == "__constant" || word == "__constant__")
        std::tie(shared.space, shared.isConst) = std::pair(AddressSpace::Constant, true);
    else if (word == "typedef")
        found.isTypedef = true;
    else if (!isIgnoredQualifier(word))
        return false;
    ++rest.begin;
    return true;
}

bool DeclaratorParser::attribute(TokenRange& rest, int& alignment, bool& isPacked) const
{
    if (rest.begin + 1 >= rest.end || !isAttributeWord(tokens_[rest.begin]))
        return false;
    const size_t end = pastBrackets(tokens_, rest.begin + 1, rest.end);
    for (size_t index = rest.begin; index + 1 < end; ++index) {
        const TokenSpan word(&tokens_[index], 1);
        isPacked = isPacked || mentions(word, {"packed", "__packed__"});
        if (mentions(word, {"aligned", "__aligned__", "__align__", "alignas", "_Alignas"}))
            alignment =
                std::max(alignment, boundedInt(constant(insideBrackets(tokens_, index + 1, end)), 4096));
    }
    rest.begin = end;
    return true;
}

TypePtr DeclaratorParser::basicType(TokenRange& rest, Specifiers& found) const
{
    QString name = "int";
    bool isUnsigned = false;
    while (rest.begin < rest.end) {
        if (qualifier(rest, found))
            continue;
        const QString& word = tokens_[rest.begin].text;
        if (!isBasicTypeWord(word))
            break;
        isUnsigned = isUnsigned || word == "unsigned";
        if (word == "char" || word == "short" || word == "long")
            name = word;
        ++rest.begin;
    }
    return builtInType((isUnsigned ? "u" : "") + name, language_);
}

TypePtr DeclaratorParser::namedType(TokenRange& rest) const
{
    const size_t begin = rest.begin;
    QString name;
    do {
        rest.begin += nextIs(rest, "::") ? 1 : 0;
        if (rest.begin < rest.end)
            name = tokens_[rest.begin++].text;
        if (nextIs(rest, "<")) {
            rest.begin = pastAngles(tokens_, rest.begin, rest.end);
            name.clear();
        }
    } while (nextIs(rest, "::"));
    const TypePtr type = lookUp(name);
    return type ? type : unknownType(joinTokens(TokenRange{begin, rest.begin}.in(tokens_)));
}

TypePtr DeclaratorParser::taggedType(TokenRange& rest)
{
    constexpr int deepest = 32;
    const QScopedValueRollback deeper(depth_, depth_ + 1);
    const QString keyword = tokens_[rest.begin++].text;
    const bool isEnum = keyword == "enum";
    Type type{isEnum ? Type::Kind::Number : Type::Kind::Struct};
    rest.begin += isEnum && (nextIs(rest, "class") || nextIs(rest, "struct")) ? 1 : 0;
    while (attribute(rest, type.alignment, type.isPacked)) {
    }
    QString tag;
    if (rest.begin < rest.end && tokens_[rest.begin].isIdentifier()) {
        tag = tokens_[rest.begin++].text;
        type.name = language_ == Language::OpenClC ? keyword + ' ' + tag : tag;
    }
    if (nextIs(rest, ":")) {
        ++rest.begin;
        const TypePtr base = specifiers(rest).shared.type;
        type.scalar = base->scalar;
        type.kind = isEnum ? type.kind : Type::Kind::Unknown;
        rest.begin = findOutsideBrackets(tokens_, rest, "{");
    }
    if (!nextIs(rest, "{"))
        return scope_.types.value("struct " + tag, unknownType(type.name));

    const TokenRange body = insideBrackets(tokens_, rest.begin, rest.end);
    rest.begin = pastBrackets(tokens_, rest.begin, rest.end);
    if (isEnum)
        readEnumerators(body, type);
    else if (keyword == "union" || depth_ > deepest)
        type.kind = Type::Kind::Unknown;
    else
        readFields(body, type);
    while (attribute(rest, type.alignment, type.isPacked)) {
    }

    TypePtr result = finished(type);
    if (!tag.isEmpty())
        scope_.types["struct " + tag] = result;
    if (!tag.isEmpty() && language_ == Language::CudaCpp)
        scope_.types[tag] = result;
    return result;
}

void DeclaratorParser::readFields(TokenRange body, Type& type)
{
    for (size_t index = body.begin, begin = index; index < body.end;) {
        const Token& token = tokens_[index];
        const bool afterParentheses =
            index > begin && (tokens_[index - 1].is(")") || tokens_[index - 1].is("const"));
        const bool endsMethod = token.is("{") && afterParentheses && !isTagWord(tokens_[begin]);
        const bool endsLabel = token.is(":") && index == begin + 1;
        const TokenRange member{begin, index};
        index = pastBrackets(tokens_, index, body.end);
        if (endsMethod || endsLabel || token.is(";"))
            begin = index;
        if (!token.is(";") || member.begin == member.end ||
            mentions(member.in(tokens_), {"friend", "using", "operator"}))
            continue;
        const std::vector<Variable> declared = declaration(member);
        if (mentions(member.in(tokens_), {"static", "typedef"}))
            continue;
        const bool isAnonymousMember = declared.empty() && isTagWord(tokens_[member.begin]) &&
                                       !tokens_[member.begin].is("enum") && tokens_[member.begin + 1].is("{");
        if (isAnonymousMember)
            type.kind = Type::Kind::Unknown;
        for (const Variable& field : declared) {
            const bool isMethod = field.name.isEmpty() || field.type->name == "()";
            if (!isMethod)
                type.fields.push_back(field);
        }
    }
    attachComments(type.fields, body);
}

void DeclaratorParser::readEnumerators(TokenRange body, Type& type)
{
    double value = 0;
    for (const TokenRange part : splitOutsideBrackets(tokens_, body, ",")) {
        if (part.end - part.begin > 2)
            value = constant({part.begin + 2, part.end}).value_or(NAN);
        if (std::isnan(value))
            type.kind = Type::Kind::Unknown;
        type.enumerators.push_back({tokens_[part.begin].text, value});
        scope_.constants[tokens_[part.begin].text] = value++;
    }
}

Variable DeclaratorParser::declarator(TokenRange range, Variable variable) const
{
    constexpr int longestArray = 1 << 24;
    std::vector<int> bounds;
    int pointersInParentheses = 0;
    TokenRange rest = range;
    while (rest.begin < rest.end) {
        const Token& token = tokens_[rest.begin];
        Specifiers ofPointer;
        bool isPacked = false;
        if (attribute(rest, variable.alignment, isPacked) || qualifier(rest, ofPointer))
            continue;
        if (token.is("=") || token.is("{")) {
            variable.initializer = {rest.begin + (token.is("=") ? 1 : 0), rest.end};
            break;
        }
        const TokenRange inside = insideBrackets(tokens_, rest.begin, rest.end);
        if (token.is("*")) {
            variable.type = pointerTo(variable.type);
        } else if (token.is("[")) {
            bounds.push_back(inside.begin == inside.end ? 0 : boundedInt(constant(inside), longestArray));
        } else if (token.is("(") && variable.name.isEmpty() && nextIs(inside, "*")) {
            ++pointersInParentheses;
            variable.name = tokens_[inside.end - 1].text;
            variable.at = tokens_[inside.end - 1].at;
        } else if (token.isIdentifier() && variable.name.isEmpty()) {
            variable.name = token.text;
            variable.at = token.at;
        } else {
            variable.type = unknownType(token.is("(") ? "()" : variable.type->spelling() + token.text);
            if (token.is("("))
                return variable;
        }
        rest.begin = pastBrackets(tokens_, rest.begin, rest.end);
    }
    for (auto bound = bounds.rbegin(); bound != bounds.rend(); ++bound)
        variable.type =
            *bound < 0 ? unknownType(variable.type->spelling() + "[?]") : arrayOf(variable.type, *bound);
    if (pointersInParentheses > 0)
        variable.type = pointerTo(variable.type);
    return variable;
}

/// A comment belongs to the variable before it on its line, or to the one whose comment it continues in
/// the same column, and otherwise to the next. The last one's may follow the closing bracket.
void DeclaratorParser::attachComments(std::vector<Variable>& variables, TokenRange range) const
{
    auto comment = std::partition_point(comments_.begin(), comments_.end(),
                                        [&](const Comment& each) { return each.position < range.begin; });
    Location lastTrailing;
    for (; comment != comments_.end() && comment->position <= range.end + 2; ++comment) {
        const auto next = std::partition_point(variables.begin(), variables.end(), [&](const Variable& each) {
            return each.tokens.begin < comment->position;
        });
        const Location& at = comment->at;
        const bool trails = next != variables.begin() &&
                            (std::prev(next)->at.line == at.line ||
                             (at.line == lastTrailing.line + 1 && at.column == lastTrailing.column));
        if (trails) {
            std::prev(next)->annotations.addComment(*comment);
            lastTrailing = at;
        } else if (next != variables.end()) {
            next->annotations.addComment(*comment);
        }
    }
}

TypePtr DeclaratorParser::lookUp(const QString& name) const
{
    return scope_.types.value(name, builtInType(name, language_));
}

} // namespace lw
