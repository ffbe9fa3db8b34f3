#include "gpu/language/translate/reader.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace lw {

void OpenClReader::readStatement()
{
    const Nesting nesting(*this);
    Attributes attributes;
    do
        readPragmas();
    while (readLabel() || readAttributes(attributes));

    if (peek().is("{")) {
        scopes_.emplace_back();
        readBlock();
        scopes_.pop_back();
    } else if (accept("if")) {
        readIf();
    } else if (accept("while") || accept("switch")) {
        readCondition();
        readStatement();
    } else if (accept("for")) {
        readFor();
    } else if (startsDeclaration()) {
        readDeclaration();
    } else {
        readSimpleStatement();
        expect(";");
    }
}

bool OpenClReader::startsDeclaration() const
{
    // Two names in a row can only be a declaration, perhaps with a misspelt type.
    const bool isTwoNames =
        peek().isIdentifier() && !isKeyword(peek()) && peek(1).isIdentifier() && !lookUp(peek().text);
    return startsType() || isTwoNames || peek().is("_Static_assert");
}

/// One that ends in a semicolon, up to there.
void OpenClReader::readSimpleStatement()
{
    if (accept("do")) {
        readStatement();
        expect("while");
        readCondition();
    } else if (accept("goto")) {
        expectName();
    } else if (accept("return")) {
        if (!returnType_)
            throw SourceError(editor_[next_ - 1].at, Tr::tr("On CUDA a statement expression cannot return."));
        if (const CType type = *returnType_; !peek().is(";"))
            convertTo(type, readExpression());
    } else if (!accept("break") && !accept("continue") && !peek().is(";")) {
        lastValue_ = readExpression();
        lastValueEnd_ = next_ + 1;
    }
}

bool OpenClReader::readLabel()
{
    if (accept("case"))
        readConditional();
    else if (peek().isIdentifier() && peek(1).is(":"))
        ++next_;
    else
        return false;
    expect(":");
    return true;
}

/// Declares into the current scope.
void OpenClReader::readBlock()
{
    const QScopedValueRollback restore(mayFuse_);
    expect("{");
    while (next_ < editor_.size() && !peek().is("}"))
        readStatement();
    readPragmas();
    expect("}");
}

/// GNU's `({ ... })`, which macros use, becomes a lambda that is called at once.
OpenClReader::Expression OpenClReader::readStatementExpression()
{
    const QScopedValueRollback restore(returnType_, std::optional<CType>());
    const size_t opening = expect("(");
    expect("{");
    scopes_.emplace_back();
    size_t lastStatement = next_;
    while (next_ < editor_.size() && !peek().is("}")) {
        lastStatement = next_;
        readStatement();
    }
    scopes_.pop_back();
    const bool hasValue = lastValue_.first == lastStatement && lastValueEnd_ == next_;
    if (hasValue)
        editor_.prepend(lastStatement, "return", lastStatement);
    expect("}");
    editor_.replace(opening, "([&]");
    editor_.replace(expect(")"), "())");
    return {hasValue ? lastValue_.type : CType(), opening};
}

void OpenClReader::readCondition()
{
    expect("(");
    readExpression();
    expect(")");
}

/// A loop, so that a long chain of `else if` does not count as nesting.
void OpenClReader::readIf()
{
    do {
        readCondition();
        readStatement();
        if (!accept("else"))
            return;
    } while (accept("if"));
    readStatement();
}

void OpenClReader::readFor()
{
    const auto& counters = scopes_.emplace_back();
    expect("(");
    if (startsDeclaration()) {
        readDeclaration();
    } else if (!accept(";")) {
        readExpression();
        expect(";");
    }
    for (const char* closing : {";", ")"}) {
        if (!peek().is(closing))
            readExpression();
        expect(closing);
    }

    if (peek().is("{")) {
        const size_t opening = next_;
        const auto& locals = scopes_.emplace_back();
        readBlock();
        // C lets the body declare the counter's name again, and C++ only a block within it.
        if (std::any_of(locals.keyBegin(), locals.keyEnd(),
                        [&](const QString& name) { return counters.contains(name); }))
            editor_.wrap({opening, next_}, "{", "}", opening);
        scopes_.pop_back();
    } else {
        readStatement();
    }
    scopes_.pop_back();
}

} // namespace lw
