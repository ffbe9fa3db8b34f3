#pragma once

#include "gpu/language/token.h"

#include <optional>

namespace lw {

/// A token with what only the preprocessor needs to know of it.
struct Lexeme : Token {
    bool startsLine = false;
    bool followsSpace = false;
    /// It named a macro within that macro's own expansion, so it is never expanded.
    bool isFinal = false;
};

using Lexemes = std::vector<Lexeme>;
using LexemeSpan = std::span<const Lexeme>;

/// Cuts text into tokens. A quote that is never closed makes a Punctuator of the rest of its line.
class Lexer {
public:
    Lexer(const QString& text, QString file);

    /// Adds the comments that it passes to `comments`, where given.
    std::optional<Lexeme> next(std::vector<Comment>* comments = nullptr);
    Lexemes restOfLine();
    bool nextIsParenthesis() const;
    /// A comment or raw string that ran to the end of the text, or a comment whose end is in doubt.
    const std::optional<Diagnostic>& fault() const { return fault_; }

private:
    QChar charAt(qsizetype offset) const { return offset < text_.size() ? text_[offset] : QChar(); }
    Location locate(qsizetype offset);
    qsizetype endOfLine(qsizetype start) const;
    qsizetype endOfComment(qsizetype start) const;
    void skipSpace(bool stopAtLineEnd, std::vector<Comment>* comments);
    void readComment(qsizetype end, std::vector<Comment>* comments);
    Lexeme readToken();
    TokenKind scanWord();
    void scanNumber();
    TokenKind scanQuoted();
    bool scanRawString();

    /// Without line splices.
    QString text_;
    QString file_;
    std::vector<qsizetype> lineStarts_{0};
    size_t line_ = 0;
    qsizetype offset_ = 0;
    bool startsLine_ = true;
    bool followsSpace_ = false;
    std::optional<Diagnostic> fault_;
};

/// The tokens of one line, all placed at `at`.
Lexemes lexemesAt(const QString& line, const Location& at);

/// As written, with one space wherever there was any.
QString spellLexemes(LexemeSpan lexemes);

/// Whether the two would be read differently if written with nothing between them.
bool wouldMerge(const Token& left, const Token& right);

} // namespace lw
