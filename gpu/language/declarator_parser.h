#pragma once

#include "gpu/language/preprocessor.h"
#include "gpu/language/type.h"

#include <QHash>

namespace lw {

/// The types and constants that a file has declared so far. Namespaces are not told apart.
struct Scope {
    /// A tag is also listed as "struct NAME".
    QHash<QString, TypePtr> types;
    QHash<QString, double> constants;
};

/// Reads C declarations. What it cannot read becomes an Unknown type, which matters only if a kernel
/// takes it: syntax errors are left to the compiler, whose messages are better.
class DeclaratorParser {
public:
    DeclaratorParser(const Preprocessed& source, Language language, Scope& scope)
        : tokens_(source.tokens), comments_(source.comments), language_(language), scope_(scope)
    {
    }

    /// Reads `const float a, *b[4]`, without a semicolon. Typedefs, structs, enums and integer constants
    /// enter the scope.
    std::vector<Variable> declaration(TokenRange range);
    /// Reads what is between a function's parentheses, with the comments that annotate each argument.
    std::vector<Variable> arguments(TokenRange range);
    std::optional<double> constant(TokenRange range) const;
    bool startsType(size_t index) const;

private:
    struct Specifiers {
        Variable shared;
        bool isTypedef = false;
    };

    Specifiers specifiers(TokenRange& rest);
    bool qualifier(TokenRange& rest, Specifiers& found) const;
    bool attribute(TokenRange& rest, int& alignment, bool& isPacked) const;
    TypePtr basicType(TokenRange& rest, Specifiers& found) const;
    TypePtr namedType(TokenRange& rest) const;
    TypePtr taggedType(TokenRange& rest);
    void readFields(TokenRange body, Type& type);
    void readEnumerators(TokenRange body, Type& type);
    Variable declarator(TokenRange range, Variable variable) const;
    void attachComments(std::vector<Variable>& variables, TokenRange range) const;
    TypePtr lookUp(const QString& name) const;
    bool nextIs(TokenRange rest, const char* spelling) const
    {
        return rest.begin < rest.end && tokens_[rest.begin].is(spelling);
    }

    const Tokens& tokens_;
    const std::vector<Comment>& comments_;
    Language language_;
    Scope& scope_;
    int depth_ = 0;
};

/// Whether `name(...)` is an attribute, and so no function's name.
bool isAttributeWord(const Token& token);

} // namespace lw
