#include "gpu/language/precedence.h"
#include "gpu/language/translate/reader.h"

namespace lw {
namespace {

bool isAssignmentOperator(const Token& token)
{
    return token.kind == TokenKind::Punctuator && token.text.endsWith(u'=') &&
           binaryPrecedence(token.text) == 0;
}

/// Whether it is a literal that no integer type would mask as a shift count.
bool isSmallShiftCount(const Token& token)
{
    bool isPlain = false;
    return token.text.toUInt(&isPlain, 0) < 32 && isPlain;
}

} // namespace

OpenClReader::Expression OpenClReader::readExpression()
{
    Expression result = readAssignment();
    while (accept(","))
        result = {readAssignment().type, result.first};
    return result;
}

OpenClReader::Expression OpenClReader::readAssignment()
{
    const Nesting nesting(*this);
    const Expression target = readConditional();
    if (!isAssignmentOperator(peek()))
        return target;
    const size_t operation = next_++;
    prepareForWriting(target);
    const Expression value = readAssignment();
    if (editor_[operation].is("="))
        convertTo(target.type, value);
    else
        applyOperator(operation, target.type, value);
    return {target.type, target.first};
}

OpenClReader::Expression OpenClReader::readConditional()
{
    const Expression condition = readBinary(1);
    if (!accept("?"))
        return condition;
    const Nesting nesting(*this);
    const size_t question = next_ - 1;
    const Expression chosen = readExpression();
    if (condition.type.isVector())
        editor_.wrap({chosen.first, next_}, "(", ")", question);
    const size_t colon = expect(":");
    const CType other = readConditional().type;
    if (!condition.type.isVector())
        return {chosen.type.kind == CType::Kind::Scalar ? other : chosen.type, condition.first};

    editor_.replace(question, ",");
    editor_.replace(colon, ",");
    editor_.wrap({condition.first, next_}, helper("lw_choose") + "(", ")", question);
    return {condition.type, condition.first};
}

OpenClReader::Expression OpenClReader::readBinary(int lowestPrecedence)
{
    Expression left = readUnary();
    while (binaryPrecedence(peek().text) >= lowestPrecedence) {
        const size_t operation = next_++;
        const Expression right = readBinary(binaryPrecedence(editor_[operation].text) + 1);
        left = {applyOperator(operation, left.type, right), left.first};
    }
    return left;
}

/// For a binary operator or compound assignment whose right operand has just been read.
CType OpenClReader::applyOperator(size_t operation, const CType& left, const Expression& right)
{
    const Token& token = editor_[operation];
    const QString plain = isAssignmentOperator(token) ? token.text.chopped(1) : token.text;
    const bool hasVector = left.isVector() || right.type.isVector();

    // Wrapping an operand makes C++ choose an operator of the prelude, also between scalars.
    const char* wrapper = nullptr;
    if ((plain == u"<<" || plain == u">>") && !hasVector &&
        !(next_ == right.first + 1 && isSmallShiftCount(editor_[right.first])))
        wrapper = "lw_shift_count";
    else if (plain == u"*" && !mayFuse_)
        wrapper = "lw_unfused";
    if (wrapper)
        editor_.wrap({right.first, next_}, helper(wrapper) + "(", ")", operation);
    if (wrapper || hasVector)
        outline_.needs << token.text << plain;

    if (hasVector)
        return CType::withLanes(std::max(left.lanes, right.type.lanes));
    if ((plain == u"+" || plain == u"-") && left.isAddress() != right.type.isAddress())
        return left.isAddress() ? left : right.type;
    return {};
}

OpenClReader::Expression OpenClReader::readUnary()
{
    const size_t first = next_;
    const Token& token = peek();
    if (token.is("sizeof") || token.is("vec_step") || token.is("_Alignof") || token.is("__alignof__"))
        return readSizeQuery();
    if (token.is("(") && startsType(1))
        return readCast();
    const bool writes = token.is("++") || token.is("--");
    if (!writes && !token.is("+") && !token.is("-") && !token.is("~") && !token.is("!") && !token.is("*") &&
        !token.is("&"))
        return readSuffixes(readPrimary());

    const Nesting nesting(*this);
    ++next_;
    const Expression operand = readUnary();
    if (token.is("&"))
        return {derive(CType::Kind::Pointer, operand.type), first};
    if (token.is("*"))
        return {operand.type.isAddress() ? *operand.type.target : CType(), first};
    if (writes)
        prepareForWriting(operand);
    if (operand.type.isVector())
        outline_.needs.insert(writes ? "lw_increment" : "lw_unary");
    return {writes ? operand.type : CType::withLanes(operand.type.lanes), first};
}

OpenClReader::Expression OpenClReader::readSizeQuery()
{
    const Nesting nesting(*this);
    const size_t first = next_++;
    CType type;
    if (peek().is("(") && startsType(1)) {
        ++next_;
        type = readTypeName();
        expect(")");
    } else {
        type = readUnary().type;
    }
    if (editor_[first].is("vec_step")) {
        editor_.remove({first, next_});
        editor_.replace(first, QString::number(type.lanes == 3 ? 4 : type.lanes));
    } else if (editor_[first].is("_Alignof")) {
        editor_.replace(first, "alignof");
    }
    return {{}, first};
}

/// A cast, a vector literal or a compound literal.
OpenClReader::Expression OpenClReader::readCast()
{
    const Nesting nesting(*this);
    const size_t opening = expect("(");
    const CType type = readTypeName();
    const size_t closing = expect(")");
    const bool isVectorLiteral = type.isVector() && peek().is("(") && !startsType(1);
    if (!isVectorLiteral && !peek().is("{")) {
        readUnary();
        return {type, opening};
    }

    // Braces, because with parentheses C++ may read a literal as the type of a function.
    const bool isOneName = closing == opening + 2 && !isKeyword(editor_[opening + 1]);
    editor_.replace(opening, isOneName ? QString() : helper("lw_same") + "<");
    editor_.replace(closing, isOneName ? "" : ">");
    if (peek().is("{")) {
        readInitializerList(type);
    } else {
        editor_.replace(expect("("), "{");
        int lanes = 0;
        do
            lanes += readAssignment().type.lanes;
        while (accept(","));
        editor_.replace(expect(")"), "}");
        if (lanes != 1 && lanes != type.lanes)
            throw SourceError(
                editor_[opening].at,
                Tr::tr("A vector of %1 is given %n component(s).", nullptr, lanes).arg(type.lanes));
    }
    return readSuffixes({type, opening});
}

void OpenClReader::prepareForWriting(const Expression& target)
{
    if (!target.swizzle)
        return;
    const QList<int>& lanes = target.swizzle->lanes;
    if (QSet<int>(lanes.begin(), lanes.end()).size() != lanes.size())
        throw SourceError(editor_[target.swizzle->name].at,
                          Tr::tr("A component cannot be assigned twice at once."));
    spellSwizzle(*target.swizzle, "lw_place");
}

/// For a value that has just been read. Unlike C++, C converts any pointer to any other, at worst with
/// a warning.
void OpenClReader::convertTo(const CType& type, const Expression& value)
{
    if (type.kind != CType::Kind::Pointer || !value.type.isAddress())
        return;
    const CType& from = *value.type.target;
    const CType& to = *type.target;
    if (!from.isLike(to) || (from.isConst && !to.isConst))
        editor_.wrap({value.first, next_}, helper("lw_any_pointer") + "{(", ")}", value.first);
}

} // namespace lw
