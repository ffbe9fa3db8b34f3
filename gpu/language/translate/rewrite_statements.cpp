#include "gpu/language/source_limits.h"
#include "gpu/language/translate/built_ins.h"
#include "gpu/language/translate/rewriter.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace lw {

Rewriter::Rewriter(TokenEditor& editor, const SyntaxNode& program) : editor_(editor)
{
    for (size_t index = 0; index < editor_.size(); ++index) {
        if (editor_[index].isIdentifier() && isReservedByCpp(editor_[index].text))
            editor_.replace(index, "lw_name_" + editor_[index].text);
    }
    for (const SyntaxNode& each : program.children)
        statement(each);
}

void Rewriter::statement(const SyntaxNode& node)
{
    pragmasBefore(node.tokens.begin);
    const SyntaxNode* link = &node;
    Specifiers ignored;
    switch (node.kind) {
    case Kind::Block:
        block(node);
        return;
    case Kind::If:
        for (; link->kind == Kind::If; link = &link->children[2]) {
            expression(link->children[0]);
            statement(link->children[1]);
        }
        // What comes after an absent `else` is no part of this statement.
        if (link->kind != Kind::Nothing)
            statement(*link);
        return;
    case Kind::Loop:
        return loop(node);
    case Kind::Switch:
        expression(node.children[1]);
        return statement(node.children[0]);
    case Kind::Jump:
        if (node.text == u"return" && !returnType_)
            throw SourceError(editor_[node.token].at,
                              Tr::tr("On CUDA a statement expression cannot return."));
        convertTo(returnType_.value_or(CType()), node.children[0]);
        return;
    case Kind::Declaration:
        return declaration(node);
    case Kind::Attributes:
        return attributes(node, ignored);
    default:
        expression(node);
    }
}

/// Gives what it declares.
Rewriter::Symbols Rewriter::block(const SyntaxNode& node, CType* lastValue)
{
    const QScopedValueRollback restore(contraction_);
    scopes_.emplace_back();
    for (const SyntaxNode& each : node.children) {
        pragmasBefore(each.tokens.begin);
        if (lastValue && &each == &node.children.back())
            *lastValue = expression(each).type;
        else
            statement(each);
    }
    pragmasBefore(node.tokens.end - 1);
    Symbols locals = std::move(scopes_.back());
    scopes_.pop_back();
    return locals;
}

void Rewriter::loop(const SyntaxNode& node)
{
    const Symbols& counters = scopes_.emplace_back();
    if (node.children[3].kind != Kind::Nothing)
        statement(node.children[3]);
    expression(node.children[0]);
    expression(node.children[2]);
    if (const SyntaxNode& body = node.children[1]; body.kind == Kind::Block) {
        pragmasBefore(body.tokens.begin);
        const Symbols locals = block(body);
        // C lets the body declare the counter's name again, and C++ only a block within it.
        if (std::any_of(locals.keyBegin(), locals.keyEnd(),
                        [&](const QString& name) { return counters.contains(name); }))
            editor_.wrap(body.tokens, "{", "}", body.token);
    } else {
        statement(body);
    }
    scopes_.pop_back();
}

/// GNU's `({ ... })`, which macros use, becomes a lambda that is called at once.
CType Rewriter::blockAsValue(const SyntaxNode& node)
{
    const QScopedValueRollback restore(returnType_, std::optional<CType>());
    const Kind last = node.children.empty() ? Kind::Nothing : node.children.back().kind;
    const bool hasValue = last != Kind::Nothing && last < Kind::Declaration;
    CType type;
    block(node, hasValue ? &type : nullptr);
    if (hasValue)
        editor_.prepend(node.children.back().tokens.begin, "return", node.children.back().tokens.begin);
    editor_.replace(node.token - 1, "([&]");
    editor_.replace(node.tokens.end - (node.token - node.tokens.begin), "())");
    return type;
}

void Rewriter::pragmasBefore(size_t index)
{
    Tokens* directives = editor_.directivesBefore(index);
    if (!directives)
        return;
    for (const Token& each : *directives) {
        if (each.text.contains("FP_CONTRACT"))
            contraction_ = each.text.endsWith("OFF")  ? Contraction::Off
                           : each.text.endsWith("ON") ? Contraction::On
                                                      : Contraction::Default;
    }
    // The others mean nothing to CUDA, or something else.
    std::erase_if(*directives, [](const Token& each) {
        return !each.text.startsWith("#pragma unroll") && !each.text.startsWith("#pragma pack") &&
               each.text != u"#pragma nounroll";
    });
    for (Token& each : *directives)
        each.text.replace("nounroll", "unroll 1");
}

const Rewriter::Symbol* Rewriter::lookUp(const QString& name) const
{
    for (auto scope = scopes_.rbegin(); scope != scopes_.rend(); ++scope) {
        if (const auto found = scope->constFind(name); found != scope->constEnd())
            return &*found;
    }
    return nullptr;
}

void Rewriter::declare(const QString& name, const CType& type)
{
    Symbol& symbol = scopes_.back()[name];
    if (symbol.type.kind == CType::Kind::Function && symbol.overloads.size() < sourceLimit::nesting)
        symbol.overloads.push_back(symbol.type);
    symbol.type = type;
}

CType Rewriter::derive(CType::Kind kind, const CType& target)
{
    return {.kind = kind,
            .space = kind == CType::Kind::Array ? target.space : AddressSpace::Private,
            .target = &targets_.emplace_back(target)};
}

/// The name of something in the prelude, which no name in the program can hide.
QString Rewriter::helper(const QString& name)
{
    needs.insert(name);
    return "lw_cl::" + name;
}

} // namespace lw
