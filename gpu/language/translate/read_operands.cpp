#include "gpu/language/source_limits.h"
#include "gpu/language/translate/built_ins.h"
#include "gpu/language/translate/reader.h"

#include <algorithm>

namespace lw {
namespace {

/// Also looks into anonymous members.
CType typeOfField(const CType& record, const QString& name)
{
    if (record.kind != CType::Kind::Record)
        return {};
    std::vector<const std::vector<CField>*> lists{record.fields};
    for (size_t index = 0; index < lists.size() && index < sourceLimit::nesting; ++index) {
        for (const CField& field : *lists[index]) {
            if (field.name == name)
                return field.type;
            if (field.name.isEmpty() && field.type.kind == CType::Kind::Record)
                lists.push_back(field.type.fields);
        }
    }
    return {};
}

/// How many arguments have the lanes of their parameter; -1 where their number is wrong.
int overloadFit(const CType& function, const QList<int>& argumentLanes)
{
    if (function.fields->size() != size_t(argumentLanes.size()))
        return -1;
    int fit = 0;
    for (qsizetype index = 0; index < argumentLanes.size(); ++index)
        fit += (*function.fields)[index].type.lanes == argumentLanes[index] ? 1 : 0;
    return fit;
}

bool haveSameParameters(const CType& one, const CType& other)
{
    return std::ranges::equal(*one.fields, *other.fields, [](const CField& a, const CField& b) {
        const CType& left = a.type.isAddress() ? *a.type.target : a.type;
        const CType& right = b.type.isAddress() ? *b.type.target : b.type;
        return a.type.kind == b.type.kind && left.isLike(right);
    });
}

} // namespace

OpenClReader::Expression OpenClReader::readPrimary()
{
    const size_t first = next_;
    const Token& token = peek();
    if (token.is("(") && peek(1).is("{"))
        return readStatementExpression();
    if (accept("(")) {
        Expression inner = readExpression();
        expect(")");
        inner.first = first;
        return inner;
    }
    if (token.kind == TokenKind::String) {
        while (peek().kind == TokenKind::String)
            ++next_;
        // As good as untyped, since C++'s plain char is not the program's signed char.
        return {derive(CType::Kind::Array, {CType::Kind::Void}), first};
    }
    if (token.kind == TokenKind::Punctuator || isKeyword(token))
        refuse(Tr::tr("an expression"));
    ++next_;
    if (!token.isIdentifier())
        return {{}, first};
    const Symbol* symbol = lookUp(token.text);
    if (!symbol)
        outline_.needs.insert(token.text);
    return {symbol ? symbol->type : CType(), first};
}

OpenClReader::Expression OpenClReader::readSuffixes(Expression operand)
{
    while (true) {
        if (peek().is(".") || peek().is("->")) {
            operand = readMember(operand);
        } else if (peek().is("(")) {
            operand = {readCall(operand), operand.first};
        } else if (peek().is("[")) {
            if (operand.type.isVector())
                editor_.replace(next_, ".lane[");
            ++next_;
            readExpression();
            expect("]");
            operand = {operand.type.isAddress() ? *operand.type.target : CType(), operand.first};
        } else if (accept("++") || accept("--")) {
            prepareForWriting(operand);
            if (operand.type.isVector())
                outline_.needs.insert("lw_increment");
            operand.swizzle.reset();
        } else {
            return operand;
        }
    }
}

OpenClReader::Expression OpenClReader::readMember(const Expression& operand)
{
    const size_t access = next_++;
    const size_t name = expectName();
    const bool isIndirect = editor_[access].is("->") && operand.type.isAddress();
    const CType whole = isIndirect ? *operand.type.target : operand.type;
    if (!whole.isVector())
        return {typeOfField(whole, editor_[name].text), operand.first};

    if (isIndirect)
        editor_.replace(access, "[0].");
    Swizzle swizzle{name, swizzleLanes(editor_[name], whole.lanes)};
    if (operand.swizzle) {
        // A chain becomes one swizzle of the first vector, so that it can be assigned to.
        const Swizzle& earlier = *operand.swizzle;
        for (int& lane : swizzle.lanes)
            lane = earlier.lanes.value(lane, earlier.lanes.last());
        editor_.replace(earlier.name - 1, editor_[earlier.name - 1].is("->") ? "[0]" : "");
        editor_.remove(earlier.name);
    }
    if (swizzle.lanes.size() == 1) {
        editor_.replace(name, QString("lane[%1]").arg(swizzle.lanes[0]));
        return {{}, operand.first};
    }
    spellSwizzle(swizzle, "lw_pick");
    return {CType::withLanes(int(swizzle.lanes.size())), operand.first, swizzle};
}

void OpenClReader::spellSwizzle(const Swizzle& swizzle, const char* function)
{
    QStringList numbers;
    for (const int lane : swizzle.lanes)
        numbers.append(QString::number(lane));
    editor_.replace(swizzle.name, QString("%1<%2>()").arg(function, numbers.join(u',')));
}

CType OpenClReader::readCall(const Expression& callee)
{
    const QString name = next_ == callee.first + 1 ? editor_[callee.first].text : QString();
    const Symbol* symbol = lookUp(name);
    const std::vector<CType> overloads = symbol ? symbol->overloads : std::vector<CType>();
    const bool isDeclared = callee.type.kind == CType::Kind::Function;
    expect("(");
    if (name == u"printf" && !isDeclared) {
        for (size_t index = next_; editor_[index].kind == TokenKind::String; ++index)
            editor_.replace(index, scalarPrintFormat(editor_[index].text));
    }

    // The latest declaration may not be the overload that is meant, and a cast would fit them all.
    const bool isOverloaded = isDeclared && std::ranges::any_of(overloads, [&](const CType& each) {
                                  return !haveSameParameters(each, callee.type);
                              });
    QList<int> lanes;
    while (!accept(")")) {
        if (!lanes.isEmpty() && !accept(","))
            expect(")");
        const Expression argument = readAssignment();
        if (isDeclared && !isOverloaded && size_t(lanes.size()) < callee.type.fields->size())
            convertTo((*callee.type.fields)[lanes.size()].type, argument);
        lanes.append(argument.type.lanes);
    }
    if (!isDeclared)
        return CType::withLanes(builtInResultLanes(name, lanes));

    CType chosen = callee.type;
    for (const CType& each : overloads) {
        if (overloadFit(each, lanes) > overloadFit(chosen, lanes))
            chosen = each;
    }
    return *chosen.target;
}

} // namespace lw
