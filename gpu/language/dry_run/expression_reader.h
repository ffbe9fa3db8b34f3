#pragma once

#include "gpu/language/dry_run/syntax_tree.h"

namespace lw {

struct NotUnderstood : std::exception {};

/// Throws NotUnderstood where the tree would be too high to walk by recursion.
void addChild(SyntaxNode& parent, SyntaxNode child);

template <typename... Children>
SyntaxNode nodeOf(SyntaxNode::Kind kind, const QString& text, Children... children)
{
    SyntaxNode node{kind, text};
    (addChild(node, std::move(children)), ...);
    return node;
}

class ExpressionReader {
public:
    ExpressionReader(const Tokens& tokens, Language language, DeclaratorParser& declarators)
        : tokens_(tokens), language_(language), declarators_(declarators)
    {
    }

    /// Throws NotUnderstood.
    SyntaxNode read(TokenRange range);

private:
    SyntaxNode assignment();
    SyntaxNode binary(int weakest);
    SyntaxNode prefixed();
    SyntaxNode suffixed(SyntaxNode node);
    SyntaxNode primary();
    SyntaxNode named();
    SyntaxNode list(TokenRange range);
    SyntaxNode cast(const TypePtr& type, SyntaxNode operand, const QString& manner = {}) const;
    TypePtr typeIn(TokenRange range) const;
    bool nextIs(const char* spelling) const
    {
        return rest_.begin < rest_.end && tokens_[rest_.begin].is(spelling);
    }
    bool accept(const char* spelling);
    const Token& take();
    TokenRange takeBrackets();

    const Tokens& tokens_;
    Language language_;
    DeclaratorParser& declarators_;
    TokenRange rest_;
    int depth_ = 0;
};

} // namespace lw
