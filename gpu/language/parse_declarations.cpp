#include "gpu/language/expression.h"
#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

bool isFunctionType(const Type& type)
{
    return type.name == u"()";
}

bool hasSpecifier(const SyntaxNode& declaration, QStringView word)
{
    return std::ranges::any_of(declaration.typeSyntax[0].children,
                               [&](const SyntaxNode& each) { return each.text == word; });
}

bool isOfIntegers(const SyntaxNode& constant)
{
    using enum SyntaxNode::Kind;
    return constant.kind == Cast || constant.kind == Measure ||
           (constant.kind != Call && !constant.type && constant.text != u"pi" &&
            std::ranges::all_of(constant.children, isOfIntegers));
}

} // namespace

std::vector<Variable> Parser::variables(TokenRange range)
{
    std::vector<Variable> declared;
    within(range, [&] {
        if (!isCpp() || !nextIs("using")) {
            declaration(declared);
        } else if (peek(2).is("=")) {
            for (const Variable& aliased : arguments({next_ + 3, end_}))
                declare(peek(1).text, {aliased.type});
        }
    });
    return declared;
}

std::vector<Variable> Parser::arguments(TokenRange range)
{
    SyntaxNode list;
    std::vector<Variable> declared;
    within(range, [&] { parametersInto(list, declared); });
    attachComments(declared, range);
    return declared;
}

SyntaxNode Parser::declaration(std::vector<Variable>& variables, bool isMember)
{
    SyntaxNode all = start(Kind::Declaration);
    Variable shared;
    addType(all, specifiers(shared));
    const bool isTypedef = hasSpecifier(all, u"typedef");
    const bool isField = isMember && !isTypedef && !hasSpecifier(all, u"static");
    for (bool hasMore = next_ < end_ && !nextIs(";"); hasMore; hasMore = accept(",")) {
        SyntaxNode node = start(Kind::Declare);
        Variable variable = shared;
        declarator(node, variable, !isMember && blocks_.size() > 1);
        if (variable.name.isEmpty() && !isMember)
            refuse(Tr::tr("a name"));
        if (isTypedef) {
            Type named = *variable.type;
            if (named.name.isEmpty() && !named.isPointerOrArray())
                named.name = variable.name;
            if (named.kind == Type::Kind::Struct)
                named.alignment = std::max(named.alignment, variable.alignment);
            declare(variable.name, {finished(named)});
            add(all, finish(node, start(Kind::Nothing)));
            continue;
        }
        if (!isField)
            declare(variable.name, {});
        if (isFunctionType(*variable.type) && !forgives() && !isMember && blocks_.size() == 1 &&
            nextIs("{")) {
            const auto scope = innerScope();
            for (const SyntaxNode& step : node.typeSyntax) {
                for (const SyntaxNode& parameter : step.children)
                    declare(step.kind == Kind::Function ? parameter.text : QString(), {});
            }
            return finish(all, finish(node, block()));
        }
        define(node, variable);
        variable.tokens = {all.children.empty() ? all.tokens.begin : node.tokens.begin, next_};
        if (variable.type->name == u"auto" && std::isfinite(valueOf(node.children[0])) && variable.isConst &&
            isOfIntegers(node.children[0]))
            variable.type = numberType(Scalar::Int);
        if (variable.isConst && variable.type->isInteger() && !isField)
            declare(variable.name, {.value = valueOf(node.children[0])});
        if (variable.space == AddressSpace::Local && variable.type->kind != Type::Kind::Pointer) {
            node.kind = Kind::DeclareLocal;
            noteBounds(variable);
        }
        if (!isMember || (isField && !isFunctionType(*variable.type)))
            variables.push_back(std::move(variable));
        add(all, finish(node));
    }
    if (!forgives() || next_ < end_)
        expect(";");
    return finish(all);
}

/// Reads what follows a declarator: an initializer, or a bit field's width.
void Parser::define(SyntaxNode& node, Variable& variable)
{
    if (isFunctionType(*variable.type) && !nextIs("="))
        return add(node, start(Kind::Nothing));
    if (nextIs(":"))
        variable.type = unknownType(variable.type->spelling() + ':');
    const bool isDirect = isCpp() && (nextIs("{") || nextIs("("));
    if (!isDirect && !accept("=") && !accept(":"))
        return add(node, start(Kind::Nothing));
    if (!isCpp() || !nextIs("[") || blocks_.size() == 1) {
        add(node, givenValue());
        variable.initializer = node.children[0].tokens;
        return;
    }
    node.kind = Kind::DeclareLambda;
    next_ = pastBrackets(tokens_, next_, end_);
    SyntaxNode list;
    std::vector<Variable> parameters;
    expect("(");
    parametersInto(list, parameters);
    expect(")");
    next_ = findOutsideBrackets(tokens_, {next_, end_}, "{");
    const auto scope = innerScope();
    for (const Variable& parameter : parameters)
        declare(parameter.name, {});
    add(node, block());
    for (SyntaxNode& parameter : list.children)
        add(node, std::move(parameter));
}

/// Outside of functions only constants matter to a forgiving reader, so tables and host code are passed over.
SyntaxNode Parser::givenValue()
{
    if (!forgives() || blocks_.size() > 1)
        return initializer();
    SyntaxNode skipped = start(Kind::Nothing);
    skipPart();
    SyntaxNode node;
    if (!tokenAt(skipped.token).is("{") || (isCpp() && next_ == skipped.token + 3))
        within({skipped.token, next_}, [&] { node = assignment(); });
    return node.tokens.end == next_ ? std::move(node) : finish(skipped);
}

void Parser::declarator(SyntaxNode& node, Variable& variable, bool isStatement)
{
    derivations(node, variable, isStatement);
    TypePtr& type = variable.type;
    for (auto step = node.typeSyntax.rbegin(); step != node.typeSyntax.rend(); ++step) {
        constexpr int longestArray = 1 << 24;
        if (step->kind == Kind::Pointer)
            type = step->text == u"*" && !isFunctionType(*type) ? pointerTo(type)
                                                                : unknownType(type->spelling() + step->text);
        else if (step->kind == Kind::Array && step->number >= 0 && step->number <= longestArray)
            type = arrayOf(type, int(step->number));
        else if (step->kind == Kind::Array)
            type = unknownType(type->spelling() + "[?]");
        else if (step->kind == Kind::Function)
            type = unknownType("()");
        else if (step->kind == Kind::Attributes)
            variable.alignment = std::max(variable.alignment, int(step->number));
    }
    node.type = type;
    if (type->kind == Type::Kind::Unknown && type->name.endsWith(u'&'))
        node.kind = Kind::DeclareReference;
}

/// Lists the steps from the name outward, as one reads them: "array of pointer to...".
void Parser::derivations(SyntaxNode& node, Variable& variable, bool isStatement)
{
    const auto level = deeper();
    const auto addAttributes = [&] {
        if (wordAt(next_) == Kind::Attributes)
            addType(node, attributes());
    };
    Variable ofPointer;
    addAttributes();
    if (nextIs("*") || (isCpp() && (nextIs("&") || nextIs("&&")))) {
        SyntaxNode pointer = take(Kind::Pointer);
        qualifiersInto(pointer, ofPointer);
        pointer.tokens.end = next_;
        derivations(node, variable, isStatement);
        return addType(node, std::move(pointer));
    }
    const auto opensParameters = [&] { return startsType(next_ + 1) || peek(1).is(")"); };
    if (nextIs("(") && (isCpp() ? peek(1).is("*") || peek(1).is("&") : !opensParameters())) {
        ++next_;
        derivations(node, variable, false);
        expect(")");
    } else if (peek().isIdentifier()) {
        do {
            node.token = next_;
            variable.at = peek().at;
            node.text = variable.name = expectName();
        } while (isCpp() && accept("::"));
    }

    // In a statement of C++, `int x(3)` is no function.
    while (nextIs("[") || (nextIs("(") && (!isCpp() || !isStatement || opensParameters()))) {
        SyntaxNode step = take(nextIs("[") ? Kind::Array : Kind::Function);
        if (step.kind == Kind::Function) {
            std::vector<Variable> parameters;
            parametersInto(step, parameters);
        } else if (qualifiersInto(step, ofPointer); !nextIs("]")) {
            add(step, givenValue());
            step.number = valueOf(step.children.back());
        }
        expect(step.kind == Kind::Function ? ")" : "]");
        addType(node, finish(step));
    }
    addAttributes();
}

/// Also a type by itself, which has no name.
SyntaxNode Parser::parameter(Variable& variable)
{
    SyntaxNode node = start(Kind::Declare);
    variable.at = peek().at;
    addType(node, specifiers(variable));
    declarator(node, variable);
    if (forgives() && accept("="))
        variable.initializer = givenValue().tokens;
    return finish(node);
}

void Parser::parametersInto(SyntaxNode& function, std::vector<Variable>& variables)
{
    const auto isAtEnd = [&] { return next_ >= end_ || nextIs(")"); };
    for (bool hasMore = !isAtEnd(); hasMore; hasMore = accept(",") && !(forgives() && isAtEnd())) {
        SyntaxNode node = start(Kind::Declare);
        Variable variable;
        if (!attempt([&] {
                SyntaxNode read = parameter(variable);
                if (!isAtEnd() && !nextIs(","))
                    expect(")");
                node = std::move(read);
            })) {
            skipPart();
            node.tokens.end = next_;
            node.type = variable.type = unknownType(joinTokens(node.tokens.in(tokens_)));
            node.text = variable.name;
        }
        variable.tokens = node.tokens;
        if (variable.type->kind == Type::Kind::Void)
            continue;
        variables.push_back(std::move(variable));
        add(function, std::move(node));
    }
}

void Parser::noteBounds(const Variable& variable)
{
    for (const Type* array = variable.type.get(); array->kind == Type::Kind::Array;
         array = array->element.get())
        function_.localBounds << array->length;
    for (const Token& token : variable.tokens.in(tokens_)) {
        const double bound = literalValue(token.text).value_or(lookUp(token.text).value_or(Meaning()).value);
        if (bound > 0 && bound <= 1024)
            function_.localBounds << int(bound);
    }
}

/// A comment belongs to the variable before it on its line, or to the one whose comment it continues in
/// the same column, and otherwise to the next. The last one's may follow the closing bracket.
void Parser::attachComments(std::vector<Variable>& variables, TokenRange range) const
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

} // namespace lw
