#pragma once

#include "gpu/language/macro.h"

#include <memory>

namespace lw {

/// The tokens of files, with their directives already carried out.
class LexemeSource {
public:
    virtual ~LexemeSource() = default;
    virtual std::optional<Lexeme> nextLexeme() = 0;
    virtual bool nextIsParenthesis() const = 0;
};

/// Holds the macros and expands them. Throws SourceError.
class MacroExpander {
public:
    explicit MacroExpander(LexemeSource& source) : main_{.source = &source} {}

    void define(Macro macro);
    void undefine(const QString& name) { macros_.remove(name); }
    const Macro* find(const QString& name) const { return macros_.value(name).get(); }
    bool isDefined(const QString& name) const;

    /// The source's next token after expansion.
    std::optional<Lexeme> next() { return nextExpanded(main_); }
    /// Expands a line by itself. In a condition, the operand of `defined` is left alone.
    Lexemes expand(LexemeSpan line, bool isCondition = false);

private:
    struct Expansion {
        std::shared_ptr<Macro> macro;
        /// It has been read once no more than this many tokens are pending.
        size_t end = 0;
    };

    struct Input {
        /// The next token last.
        Lexemes pending;
        std::vector<Expansion> expansions;
        LexemeSource* source = nullptr;
    };

    struct Call {
        const Macro& macro;
        Location at;
        std::vector<Lexemes> arguments;
        std::vector<std::optional<Lexemes>> expandedArguments;
    };

    std::optional<Lexeme> take(Input& input);
    std::optional<Lexeme> nextExpanded(Input& input);
    void replaceBuiltIn(Lexeme& name);
    void readArguments(Input& input, Call& call);
    Lexemes substitute(Call& call, LexemeSpan body);
    Lexemes replacementOf(Call& call, LexemeSpan body, size_t& index, bool isPasted);
    const Lexemes& expandedArgument(Call& call, int parameter);
    void charge(const Token& token, const Location& at);

    /// Shared, because a directive among a macro's arguments may remove that macro.
    QHash<QString, std::shared_ptr<Macro>> macros_;
    Input main_;
    qsizetype work_ = 0;
    int nesting_ = 0;
    int counter_ = 0;
};

} // namespace lw
