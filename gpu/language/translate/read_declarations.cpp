#include "gpu/language/translate/reader.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <map>

namespace lw {

void OpenClReader::readDeclaration()
{
    if (peek().is("_Static_assert")) {
        editor_.replace(next_++, "static_assert");
        expect("(");
        readExpression();
        expect(")");
        expect(";");
        return;
    }
    Specifiers specifiers = readSpecifiers();
    if (accept(";"))
        return;

    std::optional<QString> firstStorage;
    QString previousStorage;
    do {
        const size_t comma = next_ - 1;
        const auto [type, name] = readDeclarator(specifiers.type, specifiers.attributes);
        if (!name)
            refuse(Tr::tr("a name"));
        declare(editor_[*name].text, type, specifiers.isTypedef);

        const bool isFunction = type.kind == CType::Kind::Function && !specifiers.isTypedef;
        if (isFunction && specifiers.linkage)
            editor_.remove(*specifiers.linkage);
        const QString storage = storageOf(specifiers, type);
        if (!firstStorage) {
            firstStorage = storage;
        } else if (storage != previousStorage) {
            // In `__local int a[4], *p` only the array is shared, so it takes two declarations.
            constexpr size_t longestRepeatedType = 32;
            if (specifiers.source.end - specifiers.source.first > longestRepeatedType)
                throw SourceError(editor_[*name].at, Tr::tr("On CUDA this needs a declaration of its own."));
            editor_.replace(comma, "; " + storage);
            editor_.append(comma, editor_.render(specifiers.source));
        }
        previousStorage = storage;

        if (isFunction && scopes_.size() == 1 && peek().is("{")) {
            editor_.prepend(specifiers.source.first, storage, *name);
            readFunction(specifiers, *name, type);
            return;
        }
        if (accept("=")) {
            // The compiler works out constants itself, and could not if products were calls.
            const bool isConstant =
                scopes_.size() == 1 || type.space == CSpace::Constant || specifiers.linkage;
            const QScopedValueRollback restore(mayFuse_, mayFuse_ || isConstant);
            readInitializer(type);
        }
    } while (accept(","));
    expect(";");
    editor_.prepend(specifiers.source.first, firstStorage.value_or(QString()), specifiers.source.first);
}

/// What CUDA needs in front of the declaration.
QString OpenClReader::storageOf(const Specifiers& specifiers, const CType& type) const
{
    const bool isAtProgramScope = scopes_.size() == 1;
    if (specifiers.isTypedef)
        return {};
    if (type.kind == CType::Kind::Function && isAtProgramScope)
        return specifiers.attributes.forbidsInlining ? "__noinline__" : "__forceinline__";
    // Kernels cast their tiles to wider types, and neighbours can then be loaded together.
    if (type.space == CSpace::Local)
        return type.kind == CType::Kind::Array ? "__shared__ __align__(16)" : "__shared__";
    if (type.space == CSpace::Constant && type.kind == CType::Kind::Array)
        return isAtProgramScope || specifiers.linkage ? "__constant__" : "static __constant__";
    // One constant may be worked out from another, which in C++ takes more than `const`.
    const bool isConstant = type.space == CSpace::Constant || (isAtProgramScope && type.isConst);
    if (isConstant && !type.isAddress() && peek().is("="))
        return "constexpr";
    return {};
}

void OpenClReader::readFunction(const Specifiers& specifiers, size_t name, const CType& type)
{
    if (specifiers.isKernel)
        outline_.kernels.push_back({name, *type.fields, specifiers.attributes.groupSize});
    returnType_ = *type.target;
    scopes_.emplace_back();
    for (const CField& parameter : *type.fields) {
        if (specifiers.isKernel && parameter.name.isEmpty())
            throw SourceError(editor_[parameter.source.first].at, Tr::tr("This argument needs a name."));
        declare(parameter.name, parameter.type);
    }
    readBlock();
    scopes_.pop_back();
}

void OpenClReader::readInitializer(const CType& type)
{
    if (peek().is("{"))
        readInitializerList(type);
    else
        convertTo(type, readAssignment());
}

/// C++17 has no designators, so their values are put in order, with `{}` in the gaps.
void OpenClReader::readInitializerList(const CType& type)
{
    const Nesting nesting(*this);
    const size_t opening = expect("{");
    std::map<size_t, IndexRange> values;
    bool hasDesignators = false;
    for (size_t position = 0; !peek().is("}"); ++position) {
        if (peek().is(".") || peek().is("[")) {
            position = readDesignator(type);
            hasDesignators = true;
        }
        const size_t first = next_;
        if (type.kind == CType::Kind::Record && position < type.fields->size())
            readInitializer((*type.fields)[position].type);
        else
            readInitializer(type.kind == CType::Kind::Array ? *type.target : CType());
        values[position] = {first, next_};
        if (!accept(","))
            break;
    }
    const size_t closing = expect("}");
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
size_t OpenClReader::readDesignator(const CType& type)
{
    const Location at = peek().at;
    bool isKnown = false;
    size_t position = 0;
    if (type.kind == CType::Kind::Record && accept(".")) {
        const auto field = std::ranges::find(*type.fields, editor_[expectName()].text, &CField::name);
        position = field - type.fields->begin();
        isKnown = field != type.fields->end();
    } else if (type.kind == CType::Kind::Array && accept("[")) {
        position = editor_[next_++].text.toUInt(&isKnown, 0);
        isKnown = isKnown && accept("]");
    }
    if (!isKnown || !accept("="))
        throw SourceError(at, Tr::tr("On CUDA a designator must be one field's name or one plain number."));
    return position;
}

} // namespace lw
