#pragma once

#include "gpu/language/syntax_tree.h"
#include "gpu/language/translate/c_type.h"
#include "gpu/language/translate/token_editor.h"

#include <QHash>
#include <QSet>

#include <deque>

namespace lw {

struct KernelDefinition {
    size_t name = 0;
    std::vector<CField> parameters;
    /// The arguments of `reqd_work_group_size`.
    std::vector<Tokens> groupSize;
};

/// Walks the tree of a program in OpenCL C, and edits the tokens of whatever C++ would refuse or read
/// differently. Throws SourceError.
class Rewriter {
public:
    Rewriter(TokenEditor& editor, const SyntaxNode& program);

    /// Their types point into this object.
    std::vector<KernelDefinition> kernels;
    /// What the program needs of the prelude: built-ins, types, helpers and vector operators.
    QSet<QString> needs;

private:
    using Kind = SyntaxNode::Kind;

    struct Symbol {
        CType type;
        /// Earlier functions of the same name.
        std::vector<CType> overloads;
    };
    using Symbols = QHash<QString, Symbol>;

    struct Specifiers {
        CType type;
        TokenRange source;
        bool isTypedef = false;
        bool isKernel = false;
        /// The token `static` or `extern`.
        std::optional<size_t> linkage;
        std::vector<Tokens> groupSize;
        bool forbidsInlining = false;
    };

    struct Swizzle {
        size_t name = 0;
        QList<int> lanes;
    };

    struct Value {
        CType type;
        /// Set where the expression is nothing but several lanes of a vector.
        std::optional<Swizzle> swizzle;
    };

    // rewrite_statements.cpp
    void statement(const SyntaxNode& node);
    Symbols block(const SyntaxNode& node, CType* lastValue = nullptr);
    void loop(const SyntaxNode& node);
    CType blockAsValue(const SyntaxNode& node);
    void pragmasBefore(size_t index);
    const Symbol* lookUp(const QString& name) const;
    void declare(const QString& name, const CType& type);
    CType derive(CType::Kind kind, const CType& target);
    QString helper(const QString& name);

    // rewrite_declarations.cpp
    void declaration(const SyntaxNode& node);
    QString storageOf(const Specifiers& specifiers, const CType& type, bool hasValue) const;
    void function(const Specifiers& specifiers, const SyntaxNode& node, const CType& type);
    void initializer(const SyntaxNode& node, const CType& type);
    size_t designatedPosition(const SyntaxNode& node, const CType& type) const;

    // rewrite_types.cpp
    Specifiers specifiersOf(const SyntaxNode& node);
    void qualifier(const SyntaxNode& node, Specifiers& found);
    void attributes(const SyntaxNode& node, Specifiers& found);
    CType typeOf(const SyntaxNode& node);
    CType record(const SyntaxNode& node);
    void enumeration(const SyntaxNode& node, const Specifiers& found);
    CType declared(const SyntaxNode& node, Specifiers& found);
    CType typeName(const SyntaxNode& node);

    // rewrite_expressions.cpp
    Value expression(const SyntaxNode& node);
    CType unary(const SyntaxNode& node);
    void noteAddedProducts(const SyntaxNode& sum);
    CType binary(const SyntaxNode& node, const CType& left);
    CType conditional(const SyntaxNode& node);
    void measure(const SyntaxNode& node);
    CType cast(const SyntaxNode& node);
    CType convertTo(const CType& type, const SyntaxNode& node);

    // rewrite_operands.cpp
    CType named(const QString& name);
    Value member(const SyntaxNode& node);
    CType written(const SyntaxNode& node);
    void spellSwizzle(const Swizzle& swizzle, const char* function);
    CType call(const SyntaxNode& node, std::span<const SyntaxNode> arguments);

    TokenEditor& editor_;
    /// Tags are in here too, under "struct NAME".
    std::deque<Symbols> scopes_{1};
    /// What the pointers in CType point to.
    std::deque<CType> targets_;
    std::deque<std::vector<CField>> fieldLists_;
    /// Unset where `return` cannot be translated.
    std::optional<CType> returnType_;
    /// Elements that designators have skipped so far.
    size_t gaps_ = 0;
    /// `#pragma OPENCL FP_CONTRACT`. On, a product joins only the sum that it stands in.
    enum class Contraction { Default, On, Off };
    Contraction contraction_ = Contraction::Default;
    QSet<const SyntaxNode*> addedProducts_;
};

} // namespace lw
