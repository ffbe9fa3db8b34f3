#include "gpu/language/translate/token_editor.h"

namespace lw {

TokenEditor::TokenEditor(TokenSpan tokens)
{
    for (const Token& token : tokens) {
        if (token.kind == TokenKind::Directive)
            edits_[size()].directives.push_back(token);
        else
            tokens_.push_back(token);
    }
    if (!tokens_.empty())
        end_.at = tokens_.back().at;
}

void TokenEditor::replace(size_t index, const QString& code)
{
    edits_[index].replacement = tokensAt(code, (*this)[index].at);
}

void TokenEditor::remove(TokenRange range)
{
    for (size_t index = range.begin; index < range.end; ++index)
        edits_[index] = {.replacement = Tokens()};
}

void TokenEditor::prepend(size_t index, const QString& code, size_t blamed)
{
    const Tokens added = tokensAt(code, (*this)[blamed].at);
    Tokens& before = edits_[index].before;
    before.insert(before.begin(), added.begin(), added.end());
}

void TokenEditor::append(size_t index, const Tokens& tokens)
{
    appendTokens(edits_[index].after, tokens);
}

void TokenEditor::wrap(TokenRange range, const QString& opening, const QString& closing, size_t blamed)
{
    prepend(range.begin, opening, blamed);
    append(range.end - 1, closing);
}

Tokens* TokenEditor::directivesBefore(size_t index)
{
    const auto edit = edits_.find(index);
    return edit == edits_.end() ? nullptr : &edit->second.directives;
}

Tokens TokenEditor::render(TokenRange range) const
{
    Tokens result;
    for (size_t index = range.begin; index < range.end; ++index) {
        const auto found = edits_.find(index);
        if (found == edits_.end()) {
            result.push_back((*this)[index]);
            continue;
        }
        const Edit& edit = found->second;
        appendTokens(result, edit.directives);
        appendTokens(result, edit.before);
        appendTokens(result, edit.replacement.value_or(Tokens{(*this)[index]}));
        appendTokens(result, edit.after);
    }
    return result;
}

void appendTokens(Tokens& tokens, const Tokens& more)
{
    tokens.insert(tokens.end(), more.begin(), more.end());
}

} // namespace lw
