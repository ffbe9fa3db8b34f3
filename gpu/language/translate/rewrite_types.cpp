#include "gpu/language/translate/built_ins.h"
#include "gpu/language/translate/rewriter.h"

namespace lw {

Rewriter::Specifiers Rewriter::specifiersOf(const SyntaxNode& node)
{
    Specifiers found{.source = node.tokens};
    CType type;
    const auto find = [&](Kind kind, QStringView word) {
        const auto part = std::ranges::find_if(
            node.children, [&](const SyntaxNode& each) { return each.kind == kind && each.text == word; });
        return part == node.children.end() ? nullptr : &*part;
    };
    const bool hasSign = find(Kind::Basic, u"signed") || find(Kind::Basic, u"unsigned");
    for (const SyntaxNode& part : node.children) {
        if (part.kind == Kind::Basic) {
            type.kind = part.text == u"void" ? CType::Kind::Void : type.kind;
            type.spelling += part.text;
            // OpenCL's char is signed. CUDA's is like the host's, which on Arm is not.
            if (part.text == u"char" && !hasSign)
                editor_.replace(part.token, "signed char");
            else if (part.text == u"_Bool")
                editor_.replace(part.token, "bool");
        } else if (part.kind == Kind::TypeName) {
            const Symbol* symbol = lookUp(part.text);
            type = symbol ? symbol->type : translatedType(editor_[part.token]);
            if (!symbol)
                needs.insert(part.text);
        } else if (part.kind == Kind::TypeOf) {
            type = typeOf(part);
        } else if (part.kind != Kind::Tagged) {
            qualifier(part, found);
        } else if (editor_[part.token].is("enum")) {
            enumeration(part, found);
        } else {
            type = record(part);
        }
    }
    const SyntaxNode* constant = find(Kind::Qualifier, u"constant");
    const bool isConst = find(Kind::Qualifier, u"const") != nullptr;
    if (constant && !isConst)
        editor_.replace(constant->token, "const");
    type.isConst = type.isConst || isConst || constant;
    if (found.type.space != AddressSpace::Private)
        type.space = found.type.space;
    found.type = type;
    return found;
}

/// Also takes attributes and storage classes.
void Rewriter::qualifier(const SyntaxNode& node, Specifiers& found)
{
    if (node.kind == Kind::Attributes)
        return attributes(node, found);
    const QString& word = node.text;
    found.isTypedef = found.isTypedef || word == u"typedef";
    found.isKernel = found.isKernel || word == u"kernel";
    if (word == u"global" || word == u"local" || word == u"constant")
        found.type.space = word == u"global"  ? AddressSpace::Global
                           : word == u"local" ? AddressSpace::Local
                                              : AddressSpace::Constant;
    if (word == u"static" || word == u"extern")
        found.linkage = node.token;
    else if (word != u"const" && word != u"volatile" && word != u"typedef")
        editor_.replace(node.token, word == u"restrict" ? "__restrict__" : "");
}

/// Keeps what CUDA has to be told. Hints that change no result are dropped.
void Rewriter::attributes(const SyntaxNode& node, Specifiers& found)
{
    Tokens kept;
    for (const SyntaxNode& attribute : node.children) {
        const QString& word = attribute.text;
        const Location& at = editor_[attribute.token].at;
        if (word == u"ext_vector_type" || word == u"vector_size" || word == u"mode" || word == u"_Alignas")
            throw SourceError(at, Tr::tr("The attribute '%1' is not available on CUDA.").arg(word));
        std::vector<Tokens> arguments;
        for (const SyntaxNode& argument : attribute.children) {
            expression(argument);
            arguments.push_back(editor_.render(argument.tokens));
        }
        if (word == u"noinline") {
            found.forbidsInlining = true;
        } else if (word == u"reqd_work_group_size") {
            found.groupSize = arguments;
        } else if (word == u"packed") {
            appendTokens(kept, tokensAt("__attribute__((packed))", at));
        } else if (word == u"aligned") {
            appendTokens(kept, tokensAt("__attribute__((aligned(", at));
            appendTokens(kept, arguments.empty() ? tokensAt("16", at) : arguments[0]);
            appendTokens(kept, tokensAt(")))", at));
        } else if (word == u"opencl_unroll_hint") {
            Token& pragma = kept.emplace_back(Token{TokenKind::Directive, "#pragma unroll", at});
            for (const Token& each : arguments.empty() ? Tokens() : arguments[0])
                pragma.text += u' ' + each.text;
        }
    }
    editor_.remove(node.tokens);
    editor_.append(node.token, kept);
}

CType Rewriter::typeOf(const SyntaxNode& node)
{
    CType type = node.type ? typeName(node.typeSyntax[0]) : expression(node.children[0]).type;
    editor_.replace(node.token, helper("lw_object") + (node.type ? "<" : "<decltype("));
    editor_.remove(node.token + 1);
    editor_.replace(node.tokens.end - 1, node.type ? ">" : ")>");
    type.space = AddressSpace::Private;
    return type;
}

CType Rewriter::record(const SyntaxNode& node)
{
    Specifiers ignored;
    attributes(node.children[0], ignored);
    const bool hasBody = node.children.size() > 1;
    const QString tag = "struct " + node.text;
    const Symbol* known = hasBody && !scopes_.back().contains(tag) ? nullptr : lookUp(tag);
    const CType type = known ? known->type
                             : CType{.kind = CType::Kind::Record,
                                     .fields = &fieldLists_.emplace_back(),
                                     .spelling = editor_[node.token].text};
    if (!known && !node.text.isEmpty())
        declare(tag, type);
    if (!hasBody)
        return type;

    std::vector<CField> fields;
    for (const SyntaxNode& member : node.children[1].children) {
        Specifiers base = specifiersOf(member.typeSyntax[0]);
        if (member.children.empty())
            fields.push_back({{}, base.type});
        for (const SyntaxNode& field : member.children) {
            fields.push_back({field.text, declared(field, base)});
            expression(field.children[0]);
        }
    }
    *type.fields = std::move(fields);
    // NVRTC ignores `packed` after the closing brace.
    const SyntaxNode& after = node.children[2];
    attributes(after, ignored);
    editor_.append(node.token, editor_.render(after.tokens));
    editor_.remove(after.tokens);
    return type;
}

/// In C an enumeration is an int with names; C++ would refuse to store numbers in it.
void Rewriter::enumeration(const SyntaxNode& node, const Specifiers& found)
{
    Specifiers ignored;
    attributes(node.children[0], ignored);
    if (!node.text.isEmpty())
        editor_.remove(node.children[0].tokens.end);
    if (node.children.size() == 1)
        return editor_.replace(node.token, "int");
    for (const SyntaxNode& each : node.children[1].children) {
        declare(each.text, {});
        expression(each.children[0]);
    }
    attributes(node.children[2], ignored);
    const size_t closing = node.children[1].tokens.end - 1;
    if (node.token == found.source.begin + 1 && found.isTypedef) {
        editor_.remove(node.token - 1);
        editor_.append(closing, "; typedef int");
    } else if (node.token == found.source.begin && !editor_[closing + 1].is(";")) {
        editor_.append(closing, "; int");
    }
}

CType Rewriter::declared(const SyntaxNode& node, Specifiers& found)
{
    CType type = found.type;
    for (auto step = node.typeSyntax.rbegin(); step != node.typeSyntax.rend(); ++step) {
        if (step->kind == Kind::Attributes) {
            attributes(*step, found);
        } else if (step->kind == Kind::Pointer) {
            const CType target = std::exchange(found.type, derive(CType::Kind::Pointer, type));
            for (const SyntaxNode& each : step->children)
                qualifier(each, found);
            type = std::exchange(found.type, target);
        } else if (step->kind == Kind::Array) {
            type = derive(CType::Kind::Array, type);
            // C lets a parameter's brackets hold qualifiers.
            for (const SyntaxNode& each : step->children)
                each.kind > Kind::Specifiers ? editor_.remove(each.tokens) : void(expression(each));
        } else if (step->kind == Kind::Function) {
            type = derive(CType::Kind::Function, type);
            type.fields = &fieldLists_.emplace_back();
            for (const SyntaxNode& parameter : step->children) {
                const CType own = typeName(parameter);
                type.fields->push_back(
                    {parameter.text,
                     own.kind == CType::Kind::Array ? derive(CType::Kind::Pointer, *own.target) : own,
                     parameter.tokens});
            }
        }
    }
    return type;
}

CType Rewriter::typeName(const SyntaxNode& node)
{
    Specifiers found = specifiersOf(node.typeSyntax[0]);
    return declared(node, found);
}

} // namespace lw
