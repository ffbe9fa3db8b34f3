#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

/// Qualifiers and attributes may be written with underscores around them.
QString withoutUnderscores(const QString& written)
{
    const QString word = written.mid(written.startsWith("__") ? 2 : 0);
    return word.endsWith("__") ? word.chopped(2) : word;
}

TypePtr typeOfBasicWords(const QStringList& words, Language language)
{
    QString name = "int";
    for (const QString& word : words) {
        if (word != u"int" && !word.endsWith("signed"))
            name = word == u"_Bool" ? "bool" : word;
    }
    const TypePtr type = builtInType((words.contains("unsigned") ? "u" : "") + name, language);
    return type ? type : unknownType(words.join(u' '));
}

} // namespace

/// Reads `(TYPE)`.
void Parser::typeNameInto(SyntaxNode& node)
{
    Variable variable;
    expect("(");
    addType(node, parameter(variable));
    expect(")");
    node.type = variable.type;
}

SyntaxNode Parser::specifiers(Variable& variable)
{
    SyntaxNode all = start(Kind::Specifiers);
    QStringList basicWords;
    for (;;) {
        qualifiersInto(all, variable);
        const Kind word = wordAt(next_);
        if (word == Kind::Basic) {
            basicWords << peek().text;
            add(all, take(Kind::Basic));
        } else if (word == Kind::Tagged) {
            add(all, tagged(variable.type));
        } else if (word == Kind::TypeOf) {
            const auto level = deeper();
            SyntaxNode node = take(Kind::TypeOf);
            opensTypeName() ? typeNameInto(node) : add(node, condition());
            variable.type = node.type ? node.type : unknownType(node.text);
            add(all, finish(node));
        } else if (!variable.type && basicWords.isEmpty() &&
                   (word == Kind::Name || (isCpp() && nextIs("::")))) {
            add(all, namedType(variable.type));
        } else {
            break;
        }
    }
    if (!basicWords.isEmpty())
        variable.type = typeOfBasicWords(basicWords, language_);
    if (!variable.type)
        refuse(Tr::tr("a type"));
    return finish(all);
}

void Parser::qualifiersInto(SyntaxNode& node, Variable& variable)
{
    for (Kind kind = wordAt(next_);
         kind == Kind::Storage || kind == Kind::Qualifier || kind == Kind::Attributes; kind = wordAt(next_)) {
        SyntaxNode part = kind == Kind::Attributes ? attributes() : take(kind);
        const QString& word = part.text = withoutUnderscores(part.text);
        variable.alignment = std::max(variable.alignment, int(part.number));
        variable.isConst = variable.isConst || word.startsWith("const") || word == u"read_only";
        variable.isWriteOnly = variable.isWriteOnly || word == u"write_only";
        if (word == u"global" && !isCpp())
            variable.space = AddressSpace::Global;
        else if (word == u"local" || word == u"shared")
            variable.space = AddressSpace::Local;
        else if (word == u"constant")
            variable.space = AddressSpace::Constant;
        else if (word == u"extern" && isCpp() && peek().kind == TokenKind::String)
            ++next_;
        add(node, std::move(part));
    }
}

/// There may be none.
SyntaxNode Parser::attributes()
{
    SyntaxNode all = start(Kind::Attributes);
    const auto addAttribute = [&] {
        if (!peek().isIdentifier())
            refuse(Tr::tr("an attribute"));
        SyntaxNode node = take(Kind::Attribute);
        const QString& word = node.text = withoutUnderscores(node.text);
        const bool aligns = word == u"aligned" || word == u"align" || word.endsWith("lignas");
        if (nextIs("(") && (aligns || word == u"reqd_work_group_size" || word == u"opencl_unroll_hint")) {
            ++next_;
            do
                add(node, givenValue());
            while (accept(","));
            expect(")");
        } else if (nextIs("(")) {
            next_ = pastBrackets(tokens_, next_, end_);
        }
        if (const double bytes = aligns && !node.children.empty() ? valueOf(node.children[0]) : 0;
            bytes <= 4096)
            all.number = std::max(all.number, bytes);
        add(all, finish(node));
    };
    while (wordAt(next_) == Kind::Attributes) {
        if (!accept("__attribute__") && !accept("__attribute")) {
            addAttribute();
            continue;
        }
        expect("(");
        expect("(");
        while (!accept(")")) {
            if (!accept(","))
                addAttribute();
        }
        expect(")");
    }
    return finish(all);
}

SyntaxNode Parser::namedType(TypePtr& type)
{
    SyntaxNode node = start(Kind::TypeName);
    accept("::");
    do {
        node.text = expectName();
        if (isCpp() && nextIs("<")) {
            next_ = pastAngles(tokens_, next_, end_);
            node.text.clear();
        }
    } while (isCpp() && accept("::"));
    type = typeNamed(node.text);
    if (!type && !forgives())
        throw SourceError(tokens_[node.token].at, Tr::tr("Unknown type name '%1'.").arg(node.text));
    if (!type)
        type = unknownType(joinTokens(TokenRange{node.token, next_}.in(tokens_)));
    return finish(node);
}

SyntaxNode Parser::tagged(TypePtr& result)
{
    const auto level = deeper();
    SyntaxNode node = take(Kind::Tagged);
    const QString keyword = node.text;
    const bool isEnum = keyword == u"enum";
    Type type{isEnum ? Type::Kind::Number : keyword == u"union" ? Type::Kind::Unknown : Type::Kind::Struct};
    if (isEnum && isCpp() && !accept("class"))
        accept("struct");
    add(node, attributes());
    node.text = nextIs("{") || (isCpp() && nextIs(":")) ? QString() : expectName();
    if (!node.text.isEmpty())
        type.name = isCpp() ? node.text : keyword + ' ' + node.text;
    if (isCpp() && accept(":")) {
        Variable base;
        specifiers(base);
        type.scalar = base.type->scalar;
        type.kind = isEnum ? type.kind : Type::Kind::Unknown;
        next_ = findOutsideBrackets(tokens_, {next_, end_}, "{");
    }
    const QString tag = "struct " + node.text;
    if (!nextIs("{")) {
        result = typeNamed(tag) ? typeNamed(tag) : unknownType(type.name);
        return finish(node);
    }

    SyntaxNode list = take(Kind::List);
    isEnum ? enumeratorsInto(list, type) : membersInto(list, type);
    expect("}");
    add(node, finish(list));
    add(node, attributes());
    for (const SyntaxNode* given : {&node.children[0], &node.children[2]}) {
        type.alignment = std::max(type.alignment, int(given->number));
        type.isPacked = type.isPacked || std::ranges::count(given->children, "packed", &SyntaxNode::text) > 0;
    }
    if (keyword == u"union")
        type.fields.clear();
    result = finished(type);
    if (!node.text.isEmpty())
        declare(tag, {result});
    if (isCpp())
        declare(node.text, {result});
    return finish(node);
}

void Parser::membersInto(SyntaxNode& list, Type& type)
{
    const size_t first = next_;
    while (next_ < end_ && !nextIs("}")) {
        const size_t begin = next_;
        const size_t known = type.fields.size();
        if (nextIs(";") || peek().kind == TokenKind::Directive || (isCpp() && peek(1).is(":"))) {
            next_ += peek().isIdentifier() ? 2 : 1;
        } else if (isCpp() && (nextIs("friend") || nextIs("using") || nextIs("template"))) {
            skipStatement();
        } else if (!attempt([&] { add(list, declaration(type.fields, true)); })) {
            skipStatement();
            type.fields.resize(known);
            // Only a method leaves the layout as it is.
            if (findOutsideBrackets(tokens_, {begin, next_}, "(") == next_)
                type.kind = Type::Kind::Unknown;
        } else if (list.children.back().children.empty() && tokenAt(begin + 1).is("{") &&
                   !tokenAt(begin).is("enum")) {
            // An anonymous member.
            type.kind = Type::Kind::Unknown;
        }
    }
    attachComments(type.fields, {first, next_});
}

void Parser::enumeratorsInto(SyntaxNode& list, Type& type)
{
    double value = 0;
    for (bool hasMore = true; hasMore && !nextIs("}"); hasMore = accept(",")) {
        SyntaxNode node = start(Kind::Declare);
        node.text = expectName();
        const bool isGiven = accept("=");
        add(node, isGiven ? givenValue() : start(Kind::Nothing));
        value = isGiven ? valueOf(node.children[0]) : value;
        if (!std::isfinite(value))
            type.kind = Type::Kind::Unknown;
        type.enumerators.push_back({node.text, value});
        declare(node.text, {.value = value++});
        add(list, finish(node));
    }
}

} // namespace lw
