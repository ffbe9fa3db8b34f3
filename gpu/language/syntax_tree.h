#pragma once

#include "gpu/language/type.h"

namespace lw {

/// A piece of OpenCL C or CUDA C++, of a condition or of an annotation's arithmetic.
struct SyntaxNode {
    enum class Kind {
        /// Stands for a child that is absent, and for a statement without effect.
        Nothing,

        /// `type` is set for a fraction.
        Literal,
        Name,
        /// `text` is the operator; for an assignment, what stands before its `=`. `p->x` is `(*p).x`.
        Prefix,
        Postfix,
        Binary,
        Assign,
        Conditional,
        /// `sizeof` and its like, of a child or of `type`.
        Measure,
        /// Without a name in `text`, the last child is what is called. `type` is the first template argument.
        Call,
        Index,
        Member,
        /// Also `convert_float4(...)`, `make_int2(...)` and the like, which have their name in `text`.
        Cast,
        /// `text` is "{" for braces, "(" for arguments and "," for the operator.
        List,
        /// `.x = child` or `[1] = child`.
        Designated,
        /// GNU's `({ ... })`.
        BlockAsValue,

        /// Its children are what it declares.
        Declaration,
        /// Its child is the initializer, a bit field's width or a function's body.
        Declare,
        /// The same for a reference, and for local memory.
        DeclareReference,
        DeclareLocal,
        /// Its children are the body and then the parameters.
        DeclareLambda,
        Block,
        If,
        /// Condition, body, step and start. `text` is the keyword.
        Loop,
        /// Body and value.
        Switch,
        /// `text` is the keyword.
        Jump,
        Label,

        /// The rest are parts of `typeSyntax`. Specifiers hold the kinds up to Attributes.
        Specifiers,
        /// Keywords. `text` is without the underscores around them.
        Basic,
        Storage,
        Qualifier,
        TypeName,
        TypeOf,
        /// A struct, union or enum: attributes, members and more attributes. `text` is the tag.
        Tagged,
        /// `number` is the alignment that they ask for.
        Attributes,
        Attribute,
        /// With their qualifiers and bound, or parameters.
        Pointer,
        Array,
        Function,
    };

    SyntaxNode() = default;
    SyntaxNode(SyntaxNode&&) = default;
    SyntaxNode& operator=(SyntaxNode&&) = default;
    ~SyntaxNode();

    /// The operators of `a + b - c`, in the order in which they apply. Such a chain, and one of `else if`,
    /// may be too long to follow by recursion.
    std::vector<const SyntaxNode*> chain() const;

    Kind kind = Kind::Nothing;
    QString text;
    std::vector<SyntaxNode> children;
    /// How its type is written: any Specifiers, and then the steps from the name outward.
    std::vector<SyntaxNode> typeSyntax;
    TypePtr type;
    double number = 0;
    int height = 0;
    /// All of it, with the parentheses around an expression.
    TokenRange tokens;
    /// Its operator, keyword or name.
    size_t token = 0;
};

} // namespace lw
