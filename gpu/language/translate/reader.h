#pragma once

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

struct ProgramOutline {
    std::vector<KernelDefinition> kernels;
    /// What the program needs of the prelude: built-ins, types, helpers and vector operators.
    QSet<QString> needs;
};

/// Parses OpenCL C by recursive descent, and on the way edits whatever C++ would refuse or read
/// differently. Throws SourceError.
class OpenClReader {
public:
    explicit OpenClReader(TokenEditor& editor) : editor_(editor) {}

    /// The types in the result point into this reader.
    ProgramOutline readProgram() &;

private:
    struct Symbol {
        CType type;
        bool isTypeName = false;
        /// Earlier functions of the same name.
        std::vector<CType> overloads;
    };

    struct Attributes {
        std::vector<Tokens> groupSize;
        bool forbidsInlining = false;
    };

    struct Specifiers {
        CType type;
        IndexRange source;
        bool isTypedef = false;
        bool isKernel = false;
        bool isConst = false;
        /// The token `static` or `extern`.
        std::optional<size_t> linkage;
        Attributes attributes;
    };

    struct Declarator {
        CType type;
        std::optional<size_t> name;
    };

    struct Swizzle {
        size_t name = 0;
        QList<int> lanes;
    };

    struct Expression {
        CType type;
        size_t first = 0;
        /// Set where the expression is nothing but several lanes of a vector.
        std::optional<Swizzle> swizzle;
    };

    /// Counts one level of recursion for as long as it lives.
    class Nesting {
    public:
        explicit Nesting(OpenClReader& reader);
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { --depth_; }

    private:
        int& depth_;
    };

    // reader.cpp
    const Token& peek(size_t ahead = 0) const { return editor_[next_ + ahead]; }
    bool accept(const char* spelling);
    size_t expect(const char* spelling);
    size_t expectName();
    [[noreturn]] void refuse(const QString& expected) const;
    void skipParentheses();
    const Symbol* lookUp(const QString& name) const;
    void declare(const QString& name, const CType& type, bool isTypeName = false);
    CType derive(CType::Kind kind, const CType& target);
    QString helper(const QString& name);
    void readPragmas();

    // read_types.cpp
    static bool isKeyword(const Token& token);
    bool startsType(size_t ahead = 0) const;
    Specifiers readSpecifiers();
    bool readQualifier(CSpace& space);
    bool readAttributes(Attributes& attributes);
    void readAttribute(Attributes& attributes, Tokens& kept);
    CType readTypeOf();
    CType readRecord();
    void readEnum(const Specifiers& specifiers);
    Declarator readDeclarator(const CType& base, Attributes& attributes);
    void readDerivations(std::vector<CType>& steps, Declarator& declarator, Attributes& attributes);
    std::vector<CField>* readParameters();
    CType readTypeName();

    // read_declarations.cpp
    void readDeclaration();
    QString storageOf(const Specifiers& specifiers, const CType& type) const;
    void readFunction(const Specifiers& specifiers, size_t name, const CType& type);
    void readInitializer(const CType& type);
    void readInitializerList(const CType& type);
    size_t readDesignator(const CType& type);

    // read_statements.cpp
    void readStatement();
    bool startsDeclaration() const;
    void readSimpleStatement();
    bool readLabel();
    void readBlock();
    Expression readStatementExpression();
    void readCondition();
    void readIf();
    void readFor();

    // read_expressions.cpp
    Expression readExpression();
    Expression readAssignment();
    Expression readConditional();
    Expression readBinary(int lowestPrecedence);
    CType applyOperator(size_t operation, const CType& left, const Expression& right);
    Expression readUnary();
    Expression readSizeQuery();
    Expression readCast();
    void prepareForWriting(const Expression& target);
    void convertTo(const CType& type, const Expression& value);

    // read_operands.cpp
    Expression readPrimary();
    Expression readSuffixes(Expression operand);
    Expression readMember(const Expression& operand);
    void spellSwizzle(const Swizzle& swizzle, const char* function);
    CType readCall(const Expression& callee);

    TokenEditor& editor_;
    size_t next_ = 0;
    int depth_ = 0;
    ProgramOutline outline_;
    /// Tags are in here too, under "struct NAME".
    std::deque<QHash<QString, Symbol>> scopes_{1};
    /// What the pointers in CType point to.
    std::deque<CType> targets_;
    std::deque<std::vector<CField>> fieldLists_;
    /// Unset where `return` cannot be translated.
    std::optional<CType> returnType_;
    /// The latest statement that was only an expression, and the index after its semicolon.
    Expression lastValue_;
    size_t lastValueEnd_ = 0;
    /// Elements that designators have skipped so far.
    size_t gaps_ = 0;
    /// `#pragma OPENCL FP_CONTRACT`.
    bool mayFuse_ = true;
};

} // namespace lw
