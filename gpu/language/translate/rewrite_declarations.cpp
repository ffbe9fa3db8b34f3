#include "gpu/language/translate/rewriter.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <map>

namespace lw {

void Rewriter::declaration(const SyntaxNode& node)
{
    Specifiers specifiers = specifiersOf(node.typeSyntax[0]);
    QString firstStorage;
    QString previousStorage;
    size_t blamed = node.tokens.begin;
    for (const SyntaxNode& each : node.children) {
        const CType type = declared(each, specifiers);
        const SyntaxNode& value = each.children[0];
        declare(each.text, type);
        if (type.kind == CType::Kind::Function && !specifiers.isTypedef && specifiers.linkage)
            editor_.remove(*specifiers.linkage);
        const QString storage = storageOf(specifiers, type, value.kind != Kind::Nothing);
        if (&each == &node.children.front()) {
            firstStorage = storage;
        } else if (storage != previousStorage) {
            // In `__local int a[4], *p` only the array is shared, so it takes two declarations.
            constexpr size_t longestRepeatedType = 32;
            if (specifiers.source.end - specifiers.source.begin > longestRepeatedType)
                throw SourceError(editor_[each.token].at,
                                  Tr::tr("On CUDA this needs a declaration of its own."));
            editor_.replace(each.tokens.begin - 1, "; " + storage);
            editor_.append(each.tokens.begin - 1, editor_.render(specifiers.source));
        }
        previousStorage = storage;

        if (value.kind == Kind::Block && type.kind == CType::Kind::Function) {
            blamed = each.token;
            function(specifiers, each, type);
            continue;
        }
        // The compiler works out constants itself, and could not if products were calls.
        const bool isConstant =
            scopes_.size() == 1 || type.space == AddressSpace::Constant || specifiers.linkage;
        const QScopedValueRollback restore(contraction_, isConstant ? Contraction::Default : contraction_);
        initializer(value, type);
    }
    editor_.prepend(node.tokens.begin, firstStorage, blamed);
}

/// What CUDA needs in front of the declaration.
QString Rewriter::storageOf(const Specifiers& specifiers, const CType& type, bool hasValue) const
{
    const bool isAtProgramScope = scopes_.size() == 1;
    if (specifiers.isTypedef)
        return {};
    if (type.kind == CType::Kind::Function && isAtProgramScope)
        return specifiers.forbidsInlining ? "__noinline__" : "__forceinline__";
    // Kernels cast their tiles to wider types, and neighbours can then be loaded together.
    if (type.space == AddressSpace::Local)
        return type.kind == CType::Kind::Array ? "__shared__ __align__(16)" : "__shared__";
    if (type.space == AddressSpace::Constant && type.kind == CType::Kind::Array)
        return isAtProgramScope || specifiers.linkage ? "__constant__" : "static __constant__";
    // One constant may be worked out from another, which in C++ takes more than `const`.
    const bool isConstant = type.space == AddressSpace::Constant || (isAtProgramScope && type.isConst);
    if (isConstant && !type.isAddress() && hasValue)
        return "constexpr";
    return {};
}

void Rewriter::function(const Specifiers& specifiers, const SyntaxNode& node, const CType& type)
{
    if (specifiers.isKernel)
        kernels.push_back({node.token, *type.fields, specifiers.groupSize});
    returnType_ = *type.target;
    scopes_.emplace_back();
    for (const CField& parameter : *type.fields) {
        if (specifiers.isKernel && parameter.name.isEmpty())
            throw SourceError(editor_[parameter.source.begin].at, Tr::tr("This argument needs a name."));
        declare(parameter.name, parameter.type);
    }
    block(node.children[0]);
    scopes_.pop_back();
}

/// C++17 has no designators, so their values are put in order, with `{}` in the gaps.
void Rewriter::initializer(const SyntaxNode& node, const CType& type)
{
    if (node.kind != Kind::List || node.text != u"{") {
        convertTo(type, node);
        return;
    }
    const size_t opening = node.token;
    const size_t closing = node.tokens.end - 1;
    std::map<size_t, TokenRange> values;
    bool hasDesignators = false;
    size_t next = 0;
    for (const SyntaxNode& each : node.children) {
        const bool isDesignated = each.kind == Kind::Designated;
        const size_t position = isDesignated ? designatedPosition(each, type) : next;
        const SyntaxNode& value = isDesignated ? each.children[0] : each;
        if (type.kind == CType::Kind::Record && position < type.fields->size())
            initializer(value, (*type.fields)[position].type);
        else
            initializer(value, type.kind == CType::Kind::Array ? *type.target : CType());
        values[position] = value.tokens;
        hasDesignators = hasDesignators || isDesignated;
        next = position + 1;
    }
    if (!hasDesignators)
        return;
    // No order reaches a union's later members, so that one is assigned.
    if (type.spelling == u"union" && values.size() == 1 && values.begin()->first > 0) {
        editor_.replace(opening, '(' + helper("lw_filled") + "{[&](auto& lw_union) { lw_union");
        editor_.remove({values.begin()->second.end, closing});
        editor_.replace(closing, "; }})");
        return;
    }

    constexpr size_t mostGaps = 1 << 16;
    const size_t lastPosition = values.rbegin()->first;
    gaps_ += std::min(lastPosition - (values.size() - 1), mostGaps + 1);
    if (gaps_ > mostGaps)
        throw SourceError(editor_[opening].at,
                          Tr::tr("On CUDA designators may skip at most %1 elements.").arg(mostGaps));
    Tokens ordered;
    for (size_t position = 0; position <= lastPosition; ++position) {
        const auto value = values.find(position);
        appendTokens(ordered, value == values.end() ? tokensAt("{}", editor_[opening].at)
                                                    : editor_.render(value->second));
        appendTokens(ordered, tokensAt(",", {}));
    }
    editor_.remove({opening + 1, closing});
    editor_.append(opening, ordered);
}

/// The position of the field or element that `.name =` or `[3] =` means.
size_t Rewriter::designatedPosition(const SyntaxNode& node, const CType& type) const
{
    const Token& sign = editor_[node.token];
    const QString& key = editor_[node.token + 1].text;
    bool isKnown = false;
    size_t position = 0;
    if (type.kind == CType::Kind::Record && sign.is(".")) {
        position = std::ranges::find(*type.fields, key, &CField::name) - type.fields->begin();
        isKnown = position < type.fields->size();
    } else if (type.kind == CType::Kind::Array && sign.is("[") && editor_[node.token + 2].is("]")) {
        position = key.toUInt(&isKnown, 0);
    }
    if (!isKnown || !editor_[node.token + (sign.is(".") ? 2 : 3)].is("="))
        throw SourceError(sign.at,
                          Tr::tr("On CUDA a designator must be one field's name or one plain number."));
    return position;
}

} // namespace lw
