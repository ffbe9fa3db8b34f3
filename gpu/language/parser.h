#pragma once

#include "gpu/language/outline.h"
#include "gpu/language/syntax_tree.h"

#include <QScopeGuard>
#include <QScopedValueRollback>

#include <cmath>
#include <map>

namespace lw {

struct FunctionTree {
    std::vector<SyntaxNode> parameters;
    TypePtr result;
    SyntaxNode body;
    /// False where a statement was not understood, and left out.
    bool isComplete = true;
    /// The numbers that the bounds of its local arrays are, or are made from.
    QList<int> localBounds;
};

/// Reads tokens into syntax trees by recursive descent, and works out the types that they declare.
class Parser {
public:
    /// Words a fault at a token, which may lie past the last.
    using Complaint = std::function<SourceError(size_t token, bool isTooDeep)>;

    /// A List of expressions in which every word is a name.
    static SyntaxNode arithmetic(const Tokens& tokens, const Complaint& complaint);
    /// A Block of all that OpenCL C without directives declares. Throws SourceError.
    static SyntaxNode program(const Tokens& tokens);

    /// This one never throws, since a compiler's messages are better. It leaves out a statement that it
    /// cannot read, and gives such an argument or field an Unknown type.
    Parser(const Preprocessed& source, Language language, Scope scope);

    /// Reads `const float a, *b[4]`. Typedefs, structs, enums and integer constants enter the scope.
    std::vector<Variable> variables(TokenRange range);
    /// Reads what is between a function's parentheses, with the comments that annotate each argument.
    std::vector<Variable> arguments(TokenRange range);
    std::optional<double> constant(TokenRange range);
    /// An expression or a braced list; Nothing where the range is neither.
    SyntaxNode value(TokenRange range);
    FunctionTree function(const Declaration& declared);
    /// What follows the `=` of a variable; Nothing where it cannot be read.
    SyntaxNode initialValue(TokenRange range);
    const Scope& scope() const { return scope_; }

    /// Whether `name(...)` is an attribute, and so no function's name.
    static bool isAttributeWord(const Token& token);

private:
    using Kind = SyntaxNode::Kind;
    enum class Mode { Arithmetic, Strict, Forgiving };
    /// What a name stands for: a type, a constant, or with neither a variable.
    struct Meaning {
        TypePtr type;
        double value = NAN;
    };

    Parser(const Tokens& tokens, Mode mode) : tokens_(tokens), mode_(mode), end_(tokens.size()) {}

    // parser.cpp
    const Token& tokenAt(size_t index) const;
    const Token& peek(size_t ahead = 0) const { return tokenAt(next_ + ahead); }
    bool nextIs(const char* spelling) const { return peek().is(spelling); }
    /// The kind of node that a keyword starts, Name for other words, and Nothing for the rest.
    Kind wordAt(size_t index) const;
    bool accept(const char* spelling);
    void expect(const char* spelling);
    QString expectName();
    [[noreturn]] void refuse(const QString& expected) const;
    [[noreturn]] void refuseDepth() const;
    /// To the next comma, semicolon or closing bracket.
    void skipPart();
    void skipStatement();
    /// False after a fault that is forgiven.
    bool attempt(const std::function<void()>& read);
    bool within(TokenRange range, const std::function<void()>& read);
    /// These two hold for as long as their results live.
    QScopedValueRollback<int> deeper();
    auto innerScope()
    {
        blocks_.emplace_back();
        return qScopeGuard([this] { blocks_.pop_back(); });
    }
    std::optional<Meaning> lookUp(const QString& name) const;
    TypePtr typeNamed(const QString& name) const { return lookUp(name).value_or(Meaning()).type; }
    void declare(const QString& name, const Meaning& meaning);
    double valueOf(const SyntaxNode& node) const;
    bool isCpp() const { return language_ == Language::CudaCpp; }
    bool forgives() const { return mode_ == Mode::Forgiving; }

    /// A node that starts at the next token; one that also takes it; one that takes it after an operand.
    SyntaxNode start(Kind kind) const;
    SyntaxNode take(Kind kind);
    SyntaxNode takeAfter(SyntaxNode operand, Kind kind);
    void add(SyntaxNode& parent, SyntaxNode child) const;
    void addType(SyntaxNode& parent, SyntaxNode child) const;
    template <typename... Children>
    SyntaxNode finish(SyntaxNode& node, Children... children) const
    {
        (add(node, std::move(children)), ...);
        node.tokens.end = next_;
        return std::move(node);
    }

    // parse_expressions.cpp
    SyntaxNode expression();
    SyntaxNode expressionBefore(const char* closing);
    SyntaxNode assignment();
    SyntaxNode binary(int weakest);
    SyntaxNode prefixed();
    SyntaxNode cast();
    SyntaxNode suffixed(SyntaxNode node);
    SyntaxNode primary();
    SyntaxNode named();
    TypePtr templateArguments();
    SyntaxNode callArguments();
    SyntaxNode initializer();
    size_t endOfTypeName(size_t first) const;
    bool opensTypeName() const;

    // parse_statements.cpp
    SyntaxNode block();
    SyntaxNode statement();
    SyntaxNode body();
    SyntaxNode simpleStatement();
    SyntaxNode conditional();
    SyntaxNode loop();
    SyntaxNode condition();
    bool startsDeclaration() const;

    // parse_declarations.cpp
    SyntaxNode declaration(std::vector<Variable>& variables, bool isMember = false);
    void define(SyntaxNode& node, Variable& variable);
    SyntaxNode givenValue();
    void declarator(SyntaxNode& node, Variable& variable, bool isStatement = false);
    void derivations(SyntaxNode& node, Variable& variable, bool isStatement);
    SyntaxNode parameter(Variable& variable);
    void parametersInto(SyntaxNode& function, std::vector<Variable>& variables);
    void noteBounds(const Variable& variable);
    void attachComments(std::vector<Variable>& variables, TokenRange range) const;

    // parse_types.cpp
    bool startsType(size_t index) const
    {
        return wordAt(index) >= Kind::Basic ||
               (tokenAt(index).isIdentifier() && typeNamed(tokens_[index].text));
    }
    void typeNameInto(SyntaxNode& node);
    SyntaxNode specifiers(Variable& variable);
    void qualifiersInto(SyntaxNode& node, Variable& variable);
    SyntaxNode attributes();
    SyntaxNode namedType(TypePtr& type);
    SyntaxNode tagged(TypePtr& result);
    void membersInto(SyntaxNode& list, Type& type);
    void enumeratorsInto(SyntaxNode& list, Type& type);

    const Tokens& tokens_;
    Mode mode_;
    Complaint complaint_;
    size_t end_;
    size_t next_ = 0;
    int depth_ = 0;
    std::span<const Comment> comments_;
    Language language_ = Language::OpenClC;
    Scope scope_;
    /// The names of the file and of each open block.
    std::vector<QHash<QString, Meaning>> blocks_{1};
    FunctionTree function_;
};

/// The trees of a file's functions, each made when it is first asked for.
class FunctionTrees {
public:
    FunctionTrees(const Preprocessed& source, const Outline& outline, Language language, Scope scope);

    const FunctionTree& of(const Declaration& function);
    SyntaxNode initialValueOf(const Variable& variable) const;

    const Language language;
    const Scope scope;
    QMultiHash<QString, const Declaration*> byName;
    /// The variables of the file that are given a value and keep it.
    QHash<QString, const Variable*> fixedVariables;

private:
    const Preprocessed& source_;
    std::map<const Declaration*, FunctionTree> trees_;
};

} // namespace lw
