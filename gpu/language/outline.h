#pragma once

#include "gpu/language/preprocessor.h"
#include "gpu/language/type.h"

#include <QHash>

namespace lw {

/// The types and constants that a file declares. Namespaces are not told apart.
struct Scope {
    /// A tag is also listed as "struct NAME".
    QHash<QString, TypePtr> types;
    QHash<QString, double> constants;
};

/// One declaration at the top level of a file or of a namespace.
struct Declaration {
    enum class Kind { Function, Prototype, Other };

    Kind kind = Kind::Other;
    TokenRange tokens;
    /// The variables that it declares, if it is no function.
    std::vector<Variable> variables;

    QString name;
    /// With its namespaces. Of what is no function, only those, each with its `::`.
    QString qualifiedName;
    Location at;
    /// Between the angle brackets of `template<...>`, between the parentheses, and between the braces.
    std::optional<TokenRange> templateParameters;
    TokenRange arguments;
    TokenRange body;
    bool isKernel = false;

    /// From the comments between the declaration before it and this one.
    Annotations annotations;

    /// All before the arguments: attributes, result type and name.
    TokenRange head() const { return {tokens.begin, arguments.begin}; }
};

/// What a file declares, without the insides of its functions.
struct Outline {
    std::vector<Declaration> declarations;
    Scope scope;
    /// From all the main file's comments that stand between declarations.
    Annotations annotations;

    const Declaration* findFunction(const QString& name) const;
    std::vector<const Declaration*> kernels() const;
};

Outline outlineOf(const Preprocessed& source, const QString& mainFile, Language language);

} // namespace lw
