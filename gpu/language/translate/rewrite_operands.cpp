#include "gpu/language/source_limits.h"
#include "gpu/language/translate/built_ins.h"
#include "gpu/language/translate/rewriter.h"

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

CType Rewriter::named(const QString& name)
{
    const Symbol* symbol = lookUp(name);
    if (!symbol)
        needs.insert(name);
    return symbol ? symbol->type : CType();
}

Rewriter::Value Rewriter::member(const SyntaxNode& node)
{
    const Value operand = expression(node.children[0]);
    const size_t name = node.token;
    if (!operand.type.isVector())
        return {typeOfField(operand.type, node.text)};

    if (editor_[name - 1].is("->"))
        editor_.replace(name - 1, "[0].");
    Swizzle swizzle{name, swizzleLanes(editor_[name], operand.type.lanes)};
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
        return {};
    }
    spellSwizzle(swizzle, "lw_pick");
    return {CType::withLanes(int(swizzle.lanes.size())), swizzle};
}

/// For an expression that is assigned to.
CType Rewriter::written(const SyntaxNode& node)
{
    const auto [type, swizzle] = expression(node);
    if (!swizzle)
        return type;
    if (QSet<int>(swizzle->lanes.begin(), swizzle->lanes.end()).size() != swizzle->lanes.size())
        throw SourceError(editor_[swizzle->name].at, Tr::tr("A component cannot be assigned twice at once."));
    spellSwizzle(*swizzle, "lw_place");
    return type;
}

void Rewriter::spellSwizzle(const Swizzle& swizzle, const char* function)
{
    QStringList numbers;
    for (const int lane : swizzle.lanes)
        numbers.append(QString::number(lane));
    editor_.replace(swizzle.name, QString("%1<%2>()").arg(function, numbers.join(u',')));
}

CType Rewriter::call(const SyntaxNode& node, std::span<const SyntaxNode> arguments)
{
    const QString& name = node.text;
    const CType callee = name.isEmpty() ? expression(node.children.back()).type : named(name);
    const Symbol* symbol = lookUp(name);
    const std::vector<CType> overloads = symbol ? symbol->overloads : std::vector<CType>();
    const bool isDeclared = callee.kind == CType::Kind::Function;
    if (name == u"_Static_assert")
        editor_.replace(node.token, "static_assert");
    if (name == u"printf" && !isDeclared) {
        for (size_t index = node.token + 2; editor_[index].kind == TokenKind::String; ++index)
            editor_.replace(index, scalarPrintFormat(editor_[index].text));
    }

    // The latest declaration may not be the overload that is meant, and a cast would fit them all.
    const bool isOverloaded = isDeclared && std::ranges::any_of(overloads, [&](const CType& each) {
                                  return !haveSameParameters(each, callee);
                              });
    QList<int> lanes;
    for (size_t index = 0; index < arguments.size(); ++index) {
        const bool converts = isDeclared && !isOverloaded && index < callee.fields->size();
        lanes.append(convertTo(converts ? (*callee.fields)[index].type : CType(), arguments[index]).lanes);
    }
    if (!isDeclared)
        return CType::withLanes(builtInResultLanes(name, lanes));

    CType chosen = callee;
    for (const CType& each : overloads) {
        if (overloadFit(each, lanes) > overloadFit(chosen, lanes))
            chosen = each;
    }
    return *chosen.target;
}

} // namespace lw
