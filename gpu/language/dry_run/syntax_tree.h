#pragma once

#include "gpu/language/outline.h"

namespace lw {

struct SyntaxNode {
    enum class Kind {
        Nothing,
        Number,
        Name,
        /// `text` is the operator; for an assignment, what stands before its `=`.
        Prefix,
        Postfix,
        Binary,
        Assign,
        Conditional,
        /// `type` is the first template argument, if there is one.
        Call,
        Index,
        Member,
        /// Also `convert_float4(...)`, `make_int2(...)` and the like. `text` is "as" where it keeps the bits.
        Cast,
        /// In braces, or with commas.
        List,

        /// Its child is the initializer.
        Declare,
        /// The same for a reference, and for local memory.
        DeclareReference,
        DeclareLocal,
        /// Its children are the body and then the parameters.
        DeclareLambda,
        /// Its children are statements, in a scope of their own unless it is a Sequence.
        Block,
        Sequence,
        If,
        /// Condition, body and step. `text` is "do" where the body runs first.
        Loop,
        /// Body and value. Each label is a Nothing.
        Switch,
        /// `text` is the keyword.
        Jump,
    };

    Kind kind = Kind::Nothing;
    QString text;
    std::vector<SyntaxNode> children;
    TypePtr type;
    double number = 0;
    int height = 0;
    /// The index of the first token of a statement, and of the name in a call.
    size_t token = 0;
};

struct FunctionTree {
    std::vector<SyntaxNode> parameters;
    TypePtr result;
    SyntaxNode body;
    /// False where a statement was not understood, and left out.
    bool isComplete = true;
    /// The numbers that the bounds of its local arrays are, or are made from.
    QList<int> localBounds;
};

/// Never throws: faults are the compiler's to report.
FunctionTree parseFunction(const Preprocessed& source, Language language, Scope scope,
                           const Declaration& function);

} // namespace lw
