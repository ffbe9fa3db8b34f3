#pragma once

#include "gpu/language/type.h"

#include <optional>
#include <unordered_map>

namespace lw {

/// Collects changes to tokens without moving them, so that indexes stay valid. Directives have no index.
class TokenEditor {
public:
    explicit TokenEditor(TokenSpan tokens);

    const Tokens& tokens() const { return tokens_; }
    size_t size() const { return tokens_.size(); }
    /// As it was before any change. Past the end, an empty token at the place of the last.
    const Token& operator[](size_t index) const { return index < size() ? tokens_[index] : end_; }

    void replace(size_t index, const QString& code);
    void remove(size_t index) { replace(index, {}); }
    void remove(TokenRange range);
    /// Goes outside of what was added there before. An error in `code` is reported at the token `blamed`.
    void prepend(size_t index, const QString& code, size_t blamed);
    void append(size_t index, const QString& code) { append(index, tokensAt(code, (*this)[index].at)); }
    void append(size_t index, const Tokens& tokens);
    void wrap(TokenRange range, const QString& opening, const QString& closing, size_t blamed);

    /// Those between this token and the one before it. They may be changed.
    Tokens* directivesBefore(size_t index);

    Tokens render(TokenRange range) const;

private:
    struct Edit {
        Tokens directives;
        Tokens before;
        std::optional<Tokens> replacement;
        Tokens after;
    };

    Tokens tokens_;
    Token end_;
    std::unordered_map<size_t, Edit> edits_;
};

void appendTokens(Tokens& tokens, const Tokens& more);

} // namespace lw
