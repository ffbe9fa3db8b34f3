#include "gpu/language/dry_run/syntax_tree.h"

#include "gpu/language/dry_run/expression_reader.h"
#include "gpu/language/token_ranges.h"

#include <QScopedValueRollback>

namespace lw {
namespace {

class StatementReader {
public:
    using Kind = SyntaxNode::Kind;

    StatementReader(const Preprocessed& source, Language language, Scope& scope)
        : tokens_(source.tokens), scope_(scope), declarators_(source, language, scope),
          expressions_(source.tokens, language, declarators_)
    {
    }

    FunctionTree read(const Declaration& function)
    {
        tree_.parameters = parametersIn(function.arguments);
        const size_t head =
            function.templateParameters ? function.templateParameters->end + 1 : function.tokens.begin;
        for (const Variable& named : declarators_.declaration({head, function.arguments.begin - 1}))
            tree_.result = named.type;
        tree_.body = block(function.body);
        return std::move(tree_);
    }

private:
    std::vector<SyntaxNode> parametersIn(TokenRange range)
    {
        std::vector<SyntaxNode> parameters;
        for (const Variable& parameter : declarators_.arguments(range))
            parameters.push_back({isReference(parameter) ? Kind::DeclareReference : Kind::Declare,
                                  parameter.name,
                                  {},
                                  parameter.type});
        return parameters;
    }

    SyntaxNode block(TokenRange rest)
    {
        SyntaxNode node{Kind::Block};
        while (rest.begin < rest.end) {
            const size_t begin = rest.begin;
            try {
                node.children.push_back(statement(rest));
            } catch (const NotUnderstood&) {
                tree_.isComplete = false;
                rest.begin = std::max(findOutsideBrackets(tokens_, {begin, rest.end}, ";") + 1, rest.begin);
            }
        }
        return node;
    }

    bool accept(TokenRange& rest, const char* spelling) const
    {
        const bool matches = rest.begin < rest.end && tokens_[rest.begin].is(spelling);
        rest.begin += matches ? 1 : 0;
        return matches;
    }

    TokenRange brackets(TokenRange& rest) const
    {
        if (rest.begin >= rest.end || !opensBracket(tokens_[rest.begin]))
            throw NotUnderstood();
        const TokenRange inside = insideBrackets(tokens_, rest.begin, rest.end);
        rest.begin = pastBrackets(tokens_, rest.begin, rest.end);
        return inside;
    }

    TokenRange upTo(TokenRange& rest, const char* spelling) const
    {
        const TokenRange taken{rest.begin, findOutsideBrackets(tokens_, rest, spelling)};
        rest.begin = std::min(taken.end + 1, rest.end);
        return taken;
    }

    SyntaxNode statement(TokenRange& rest)
    {
        while (rest.begin < rest.end && tokens_[rest.begin].kind == TokenKind::Directive)
            ++rest.begin;
        const size_t first = rest.begin;
        SyntaxNode node = unplacedStatement(rest);
        if (node.kind != Kind::Call)
            node.token = first;
        return node;
    }

    SyntaxNode unplacedStatement(TokenRange& rest)
    {
        constexpr int deepest = 64;
        const QScopedValueRollback deeper(depth_, depth_ + 1);
        if (rest.begin >= rest.end)
            return {};
        if (depth_ > deepest)
            throw NotUnderstood();

        const Token& first = tokens_[rest.begin];
        if (first.is("{"))
            return block(brackets(rest));
        if (first.is("case") || (rest.begin + 1 < rest.end && tokens_[rest.begin + 1].is(":"))) {
            upTo(rest, ":");
            return {};
        }
        if (accept(rest, "__attribute__")) {
            brackets(rest);
            return {};
        }
        if (accept(rest, "if"))
            return conditional(rest);
        if (accept(rest, "switch")) {
            const TokenRange value = brackets(rest);
            SyntaxNode body = statement(rest);
            return nodeOf(Kind::Switch, {}, std::move(body), expressions_.read(value));
        }
        if (first.is("for") || first.is("while") || first.is("do"))
            return loop(rest);
        if (accept(rest, "return") || accept(rest, "break") || accept(rest, "continue"))
            return nodeOf(Kind::Jump, first.text, expressions_.read(upTo(rest, ";")));
        if (mentions({&first, 1}, {"goto", "asm", "__asm__", "using", "static_assert"})) {
            upTo(rest, ";");
            return {};
        }
        return simple(upTo(rest, ";"));
    }

    SyntaxNode conditional(TokenRange& rest)
    {
        accept(rest, "constexpr");
        SyntaxNode condition = expressions_.read(brackets(rest));
        SyntaxNode yes = statement(rest);
        SyntaxNode no = accept(rest, "else") ? statement(rest) : SyntaxNode();
        return nodeOf(Kind::If, {}, std::move(condition), std::move(yes), std::move(no));
    }

    SyntaxNode loop(TokenRange& rest)
    {
        const size_t first = rest.begin++;
        const QString keyword = tokens_[first].text;
        if (keyword == "do") {
            SyntaxNode body = statement(rest);
            accept(rest, "while");
            SyntaxNode condition = expressions_.read(upTo(rest, ";"));
            return nodeOf(Kind::Loop, keyword, std::move(condition), std::move(body), SyntaxNode());
        }
        TokenRange head = brackets(rest);
        SyntaxNode start = keyword == "for" ? simple(upTo(head, ";")) : SyntaxNode();
        SyntaxNode condition = expressions_.read(upTo(head, ";"));
        SyntaxNode step = expressions_.read(head);
        SyntaxNode turns =
            nodeOf(Kind::Loop, keyword, std::move(condition), statement(rest), std::move(step));
        turns.token = first;
        return nodeOf(Kind::Block, {}, std::move(start), std::move(turns));
    }

    SyntaxNode simple(TokenRange range)
    {
        if (!isDeclaration(range))
            return expressions_.read(range);
        SyntaxNode sequence{Kind::Sequence};
        for (const Variable& variable : declarators_.declaration(range)) {
            if (TokenRange rest = variable.initializer;
                rest.begin < rest.end && tokens_[rest.begin].is("[")) {
                sequence.children.push_back(lambda(variable.name, rest));
                continue;
            }
            const bool isLocal =
                variable.space == AddressSpace::Local && variable.type->kind != Type::Kind::Pointer;
            if (isLocal)
                noteBounds(variable);
            SyntaxNode node = nodeOf(isLocal                 ? Kind::DeclareLocal
                                     : isReference(variable) ? Kind::DeclareReference
                                                             : Kind::Declare,
                                     variable.name, initializerOf(variable));
            node.type = variable.type;
            sequence.children.push_back(std::move(node));
        }
        return sequence;
    }

    SyntaxNode lambda(const QString& name, TokenRange rest)
    {
        brackets(rest);
        std::vector<SyntaxNode> parameters = parametersIn(brackets(rest));
        rest.begin = findOutsideBrackets(tokens_, rest, "{");
        SyntaxNode node = nodeOf(Kind::DeclareLambda, name, block(brackets(rest)));
        std::ranges::move(parameters, std::back_inserter(node.children));
        return node;
    }

    SyntaxNode initializerOf(const Variable& variable)
    {
        // As in `int x(3)`, which the declarator takes for a function.
        if (variable.type->name == "()")
            return expressions_.read(
                {findOutsideBrackets(tokens_, variable.tokens, "("), variable.tokens.end});
        return expressions_.read(variable.initializer);
    }

    bool isDeclaration(TokenRange range) const
    {
        if (range.end - range.begin < 2)
            return false;
        if (declarators_.startsType(range.begin))
            return !mentions({&tokens_[range.begin + 1], 1}, {"=", ".", "+=", "["});
        size_t next = range.begin + 1;
        while (next + 2 < range.end && tokens_[next].is("::"))
            next += 2;
        if (tokens_[next].is("<"))
            next = pastAngles(tokens_, next, range.end);
        while (next < range.end && (tokens_[next].is("*") || tokens_[next].is("&")))
            ++next;
        return tokens_[range.begin].isIdentifier() && next < range.end && tokens_[next].isIdentifier();
    }

    bool isReference(const Variable& variable) const
    {
        return variable.type->kind == Type::Kind::Unknown && variable.type->name.endsWith('&');
    }

    void noteBounds(const Variable& variable)
    {
        for (const Type* array = variable.type.get(); array->kind == Type::Kind::Array;
             array = array->element.get())
            tree_.localBounds << array->length;
        for (size_t index = variable.tokens.begin; index < variable.tokens.end; ++index) {
            if (tokens_[index].kind != TokenKind::Number && !scope_.constants.contains(tokens_[index].text))
                continue;
            if (const double bound = declarators_.constant({index, index + 1}).value_or(0);
                bound > 0 && bound <= 1024)
                tree_.localBounds << int(bound);
        }
    }

    const Tokens& tokens_;
    const Scope& scope_;
    DeclaratorParser declarators_;
    ExpressionReader expressions_;
    FunctionTree tree_;
    int depth_ = 0;
};

} // namespace

FunctionTree parseFunction(const Preprocessed& source, Language language, Scope scope,
                           const Declaration& function)
{
    return StatementReader(source, language, scope).read(function);
}

} // namespace lw
