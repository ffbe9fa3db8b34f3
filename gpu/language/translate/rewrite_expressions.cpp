#include "gpu/language/token_ranges.h"
#include "gpu/language/translate/rewriter.h"

namespace lw {

Rewriter::Value Rewriter::expression(const SyntaxNode& node)
{
    const std::span<const SyntaxNode> children = node.children;
    CType type;
    switch (node.kind) {
    case Kind::Literal:
        // A string is as good as untyped, since C++'s plain char is not the program's signed char.
        return {editor_[node.token].kind == TokenKind::String
                    ? derive(CType::Kind::Array, {CType::Kind::Void})
                    : type};
    case Kind::Name:
        return {named(node.text)};
    case Kind::Prefix:
    case Kind::Postfix:
        return {unary(node)};
    case Kind::Binary: {
        const std::vector<const SyntaxNode*> links = node.chain();
        for (const SyntaxNode* link : links)
            noteAddedProducts(*link);
        type = expression(links[0]->children[0]).type;
        for (const SyntaxNode* link : links)
            type = binary(*link, type);
        return {type};
    }
    case Kind::Assign:
        noteAddedProducts(node);
        type = written(children[0]);
        node.text.isEmpty() ? convertTo(type, children[1]) : binary(node, type);
        return {type};
    case Kind::Conditional:
        return {conditional(node)};
    case Kind::Measure:
        measure(node);
        return {};
    case Kind::Call:
        return {call(node, children.first(children.size() - (node.text.isEmpty() ? 1 : 0)))};
    case Kind::Index:
        type = expression(children[0]).type;
        if (type.isVector())
            editor_.replace(node.token, ".lane[");
        expression(children[1]);
        return {type.isAddress() ? *type.target : CType()};
    case Kind::Member:
        return member(node);
    case Kind::Cast:
        if (node.text.isEmpty())
            return {cast(node)};
        return {call(node, children[0].kind == Kind::List && children[0].text == u"(" ? children[0].children
                                                                                      : children)};
    case Kind::BlockAsValue:
        return {blockAsValue(node)};
    default:
        for (const SyntaxNode& child : children)
            type = expression(child).type;
        return {type};
    }
}

CType Rewriter::unary(const SyntaxNode& node)
{
    const bool writes = node.text.size() == 2;
    const CType type = writes ? written(node.children[0]) : expression(node.children[0]).type;
    if (node.text == u"&")
        return derive(CType::Kind::Pointer, type);
    if (node.text == u"*")
        return type.isAddress() ? *type.target : CType();
    if (type.isVector())
        needs.insert(writes ? "lw_increment" : "lw_unary");
    return writes ? type : CType::withLanes(type.lanes);
}

void Rewriter::noteAddedProducts(const SyntaxNode& sum)
{
    if (contraction_ != Contraction::On || (sum.text != u"+" && sum.text != u"-"))
        return;
    for (const SyntaxNode& each : sum.children) {
        if (each.kind == Kind::Binary && each.text == u"*") {
            addedProducts_ << &each;
            needs << editor_[sum.token].text << sum.text;
        }
    }
}

/// For a binary operator or compound assignment whose left operand is done.
CType Rewriter::binary(const SyntaxNode& node, const CType& left)
{
    const SyntaxNode& operand = node.children[1];
    const CType right = expression(operand).type;
    const QString& symbol = node.text;
    const bool hasVector = left.isVector() || right.isVector();
    // No integer type would mask such a shift count.
    bool isPlain = false;
    const bool isSmall =
        operand.tokens.end == operand.tokens.begin + 1 && operand.text.toUInt(&isPlain, 0) < 32 && isPlain;

    // Wrapping an operand makes C++ choose an operator of the prelude, also between scalars.
    const char* wrapper = nullptr;
    if ((symbol == u"<<" || symbol == u">>") && !hasVector && !isSmall)
        wrapper = "lw_shift_count";
    else if (symbol == u"*" && contraction_ != Contraction::Default)
        wrapper = addedProducts_.contains(&node) ? "lw_added" : "lw_unfused";
    if (wrapper)
        editor_.wrap(operand.tokens, helper(wrapper) + "(", ")", node.token);
    if (wrapper || hasVector)
        needs << editor_[node.token].text << symbol;

    if (hasVector)
        return CType::withLanes(std::max(left.lanes, right.lanes));
    if ((symbol == u"+" || symbol == u"-") && left.isAddress() != right.isAddress())
        return left.isAddress() ? left : right;
    return {};
}

CType Rewriter::conditional(const SyntaxNode& node)
{
    const CType condition = expression(node.children[0]).type;
    const CType chosen = expression(node.children[1]).type;
    const CType other = expression(node.children[2]).type;
    if (!condition.isVector())
        return chosen.kind == CType::Kind::Scalar ? other : chosen;

    editor_.wrap(node.children[1].tokens, "(", ")", node.token);
    editor_.replace(node.token, ",");
    editor_.replace(node.children[1].tokens.end, ",");
    editor_.wrap({node.children[0].tokens.begin, node.children[2].tokens.end}, helper("lw_choose") + "(", ")",
                 node.token);
    return condition;
}

void Rewriter::measure(const SyntaxNode& node)
{
    const CType type = node.type ? typeName(node.typeSyntax[0]) : expression(node.children[0]).type;
    if (node.text == u"vec_step") {
        editor_.remove(
            {node.token, node.type ? node.typeSyntax[0].tokens.end + 1 : node.children[0].tokens.end});
        editor_.replace(node.token, QString::number(type.lanes == 3 ? 4 : type.lanes));
    } else if (node.text == u"_Alignof") {
        editor_.replace(node.token, "alignof");
    }
}

/// A cast, a vector literal or a compound literal.
CType Rewriter::cast(const SyntaxNode& node)
{
    const SyntaxNode& name = node.typeSyntax[0];
    const SyntaxNode& operand = node.children[0];
    const CType type = typeName(name);
    const auto [first, end] = operand.tokens;
    const bool isVectorLiteral = type.isVector() && editor_[first].is("(") && !editor_[first + 1].is("{") &&
                                 pastBrackets(editor_.tokens(), first, editor_.size()) == end;
    if (!isVectorLiteral && !editor_[first].is("{")) {
        expression(operand);
        return type;
    }

    // Braces, because with parentheses C++ may read a literal as the type of a function.
    const bool isOneName =
        name.tokens.end == name.tokens.begin + 1 && name.typeSyntax[0].children[0].kind == Kind::TypeName;
    editor_.replace(node.token, isOneName ? QString() : helper("lw_same") + "<");
    editor_.replace(name.tokens.end, isOneName ? "" : ">");
    if (!isVectorLiteral) {
        initializer(operand, type);
        return type;
    }
    const bool hasSeveral = operand.kind == Kind::List && operand.children[0].tokens.begin == first + 1;
    int lanes = 0;
    for (const SyntaxNode& component : hasSeveral ? operand.children : node.children)
        lanes += expression(component).type.lanes;
    editor_.replace(first, "{");
    editor_.replace(end - 1, "}");
    if (lanes != 1 && lanes != type.lanes)
        throw SourceError(editor_[node.token].at,
                          Tr::tr("A vector of %1 is given %n component(s).", nullptr, lanes).arg(type.lanes));
    return type;
}

/// Gives the type that it had. Unlike C++, C converts any pointer to any other, at worst with a warning.
CType Rewriter::convertTo(const CType& type, const SyntaxNode& node)
{
    const CType given = expression(node).type;
    if (type.kind == CType::Kind::Pointer && given.isAddress() &&
        (!given.target->isLike(*type.target) || (given.target->isConst && !type.target->isConst)))
        editor_.wrap(node.tokens, helper("lw_any_pointer") + "{(", ")}", node.tokens.begin);
    return given;
}

} // namespace lw
