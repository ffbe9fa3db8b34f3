#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"

namespace lw {

FunctionTree Parser::function(const Declaration& declared)
{
    const auto scope = innerScope();
    const size_t head =
        declared.templateParameters ? declared.templateParameters->end + 1 : declared.tokens.begin;
    Variable named;
    const bool hasResult = within({head, declared.arguments.begin - 1}, [&] { parameter(named); });
    SyntaxNode list;
    std::vector<Variable> variables;
    within(declared.arguments, [&] { parametersInto(list, variables); });
    for (const Variable& variable : variables)
        declare(variable.name, {});
    function_ = {std::move(list.children), hasResult ? named.type : nullptr};
    within({declared.body.begin - 1, declared.tokens.end}, [&] { function_.body = block(); });
    return std::move(function_);
}

SyntaxNode Parser::block()
{
    const auto scope = innerScope();
    SyntaxNode node = start(Kind::Block);
    expect("{");
    while (next_ < end_ && !nextIs("}")) {
        if (peek().kind == TokenKind::Directive)
            ++next_;
        else if (!attempt([&] { add(node, statement()); }))
            skipStatement();
    }
    expect("}");
    return finish(node);
}

SyntaxNode Parser::statement()
{
    const auto level = deeper();
    while (peek().kind == TokenKind::Directive)
        ++next_;
    if (nextIs("{"))
        return block();
    if (nextIs("if"))
        return conditional();
    if (nextIs("for") || nextIs("while") || nextIs("do"))
        return loop();
    if (wordAt(next_) == Kind::Attributes)
        return attributes();
    if (nextIs("case") || (peek().isIdentifier() && peek(1).is(":"))) {
        SyntaxNode label = take(Kind::Label);
        if (label.text == u"case")
            add(label, assignment());
        expect(":");
        return finish(label);
    }
    if (nextIs("switch")) {
        SyntaxNode node = take(Kind::Switch);
        SyntaxNode value = condition();
        add(node, body());
        return finish(node, std::move(value));
    }
    if (nextIs("return") || nextIs("break") || nextIs("continue")) {
        SyntaxNode jump = take(Kind::Jump);
        return finish(jump, expressionBefore(";"));
    }
    if (accept("goto")) {
        SyntaxNode node = start(Kind::Nothing);
        node.tokens.begin = next_ - 1;
        expectName();
        expect(";");
        return finish(node);
    }
    if (forgives() && mentions({&peek(), 1}, {"asm", "__asm__", "using", "static_assert"})) {
        SyntaxNode node = start(Kind::Nothing);
        skipStatement();
        return finish(node);
    }
    return simpleStatement();
}

/// A statement together with the labels and attributes before it.
SyntaxNode Parser::body()
{
    SyntaxNode all = start(Kind::Block);
    for (;;) {
        SyntaxNode node = statement();
        if (node.kind != Kind::Label && node.kind != Kind::Attributes)
            return all.children.empty() ? std::move(node) : finish(all, std::move(node));
        add(all, std::move(node));
    }
}

SyntaxNode Parser::simpleStatement()
{
    std::vector<Variable> variables;
    return startsDeclaration() ? declaration(variables) : expressionBefore(";");
}

bool Parser::startsDeclaration() const
{
    if (wordAt(next_) != Kind::Name || (lookUp(peek().text) && !peek(1).is("::")))
        return startsType(next_);
    // Two names in a row can only be a declaration, of a type that is misspelt or that a header has.
    size_t next = next_ + 1;
    while (isCpp() && tokenAt(next).is("::"))
        next += 2;
    if (isCpp() && tokenAt(next).is("<"))
        next = pastAngles(tokens_, next, end_);
    const bool hasEnded = tokenAt(next - 1).is(";");
    while (forgives() && (tokenAt(next).is("*") || tokenAt(next).is("&")))
        ++next;
    return !hasEnded && tokenAt(next).isIdentifier() && wordAt(next) != Kind::Jump;
}

/// A loop, so that a long chain of `else if` does not count as nesting.
SyntaxNode Parser::conditional()
{
    std::vector<SyntaxNode> links;
    bool hasElse = false;
    do {
        SyntaxNode link = take(Kind::If);
        if (isCpp())
            accept("constexpr");
        add(link, condition());
        links.push_back(finish(link, body()));
        hasElse = accept("else");
    } while (hasElse && nextIs("if"));
    SyntaxNode rest = hasElse ? body() : start(Kind::Nothing);
    for (auto link = links.rbegin(); link != links.rend(); ++link)
        rest = finish(*link, std::move(rest));
    return rest;
}

SyntaxNode Parser::loop()
{
    const auto scope = innerScope();
    SyntaxNode node = take(Kind::Loop);
    SyntaxNode first = start(Kind::Nothing);
    SyntaxNode step = start(Kind::Nothing);
    if (node.text == u"do") {
        SyntaxNode turn = body();
        expect("while");
        add(node, condition());
        expect(";");
        return finish(node, std::move(turn), std::move(step), std::move(first));
    }
    if (node.text == u"while") {
        add(node, condition());
    } else {
        expect("(");
        first = simpleStatement();
        add(node, expressionBefore(";"));
        step = expressionBefore(")");
    }
    add(node, body());
    return finish(node, std::move(step), std::move(first));
}

SyntaxNode Parser::condition()
{
    expect("(");
    SyntaxNode node = expression();
    expect(")");
    return node;
}

SyntaxNode Parser::initialValue(TokenRange range)
{
    SyntaxNode value;
    within(range, [&] { value = nextIs("{") ? initializer() : assignment(); });
    return value;
}

FunctionTrees::FunctionTrees(const Preprocessed& source, const Outline& outline, Language language,
                             Scope scope)
    : language(language), scope(std::move(scope)), source_(source)
{
    for (const Declaration& each : outline.declarations) {
        if (each.kind == Declaration::Kind::Function)
            byName.insert(each.name, &each);
        for (const Variable& variable : each.variables) {
            if ((variable.isConst || variable.space == AddressSpace::Constant) &&
                variable.initializer.end > variable.initializer.begin)
                fixedVariables[variable.name] = &variable;
        }
    }
}

SyntaxNode FunctionTrees::initialValueOf(const Variable& variable) const
{
    return Parser(source_, language, scope).initialValue(variable.initializer);
}

const FunctionTree& FunctionTrees::of(const Declaration& function)
{
    if (!trees_.contains(&function))
        trees_[&function] = Parser(source_, language, scope).function(function);
    return trees_[&function];
}

} // namespace lw
