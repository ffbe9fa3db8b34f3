#include "gpu/language/translate/built_ins.h"
#include "gpu/language/translate/reader.h"

namespace lw {
namespace {

/// Those before Storage name a type or none; those from it on only describe one.
enum class CWord { None, Statement, Arithmetic, TypeOf, Tag, Storage, Qualifier, Attribute };

CWord classifyCWord(const Token& token)
{
    static const QHash<QString, CWord> words = [] {
        const std::pair<CWord, QString> groups[] = {
            {CWord::Statement, "if else for while do switch case default break continue return goto sizeof"},
            {CWord::Arithmetic, "void bool _Bool char short int long float double signed unsigned"},
            {CWord::TypeOf, "__typeof__ __typeof"},
            {CWord::Tag, "struct union enum"},
            {CWord::Storage,
             "typedef static extern inline __inline __inline__ register auto kernel __kernel"},
            {CWord::Qualifier,
             "const volatile restrict __restrict __restrict__ global __global local __local "
             "constant __constant private __private read_only __read_only write_only "
             "__write_only read_write __read_write"},
            {CWord::Attribute, "__attribute__ __attribute"}};
        QHash<QString, CWord> all;
        for (const auto& [kind, list] : groups) {
            for (const QString& word : list.split(u' '))
                all.insert(word, kind);
        }
        return all;
    }();
    return words.value(token.text, CWord::None);
}

/// Qualifiers and attributes may be written with underscores around them.
QString withoutUnderscores(const Token& token)
{
    const QString word = token.text.mid(token.text.startsWith("__") ? 2 : 0);
    return word.endsWith("__") ? word.chopped(2) : word;
}

} // namespace

bool OpenClReader::isKeyword(const Token& token)
{
    return classifyCWord(token) != CWord::None;
}

bool OpenClReader::startsType(size_t ahead) const
{
    const Token& token = peek(ahead);
    if (!token.isIdentifier() || isKeyword(token))
        return classifyCWord(token) > CWord::Statement;
    const Symbol* symbol = lookUp(token.text);
    return symbol ? symbol->isTypeName : builtInType(token).has_value();
}

OpenClReader::Specifiers OpenClReader::readSpecifiers()
{
    Specifiers result{.source = {next_, next_}};
    CSpace space = CSpace::Private;
    std::optional<size_t> plainChar;
    std::optional<size_t> constantWord;
    bool hasType = false;
    bool hasSign = false;
    while (true) {
        const Token& token = peek();
        const CWord word = classifyCWord(token);
        if (word == CWord::Attribute) {
            readAttributes(result.attributes);
        } else if (word == CWord::Qualifier) {
            result.isConst = result.isConst || token.is("const");
            if (withoutUnderscores(token) == u"constant")
                constantWord = next_;
            readQualifier(space);
        } else if (word == CWord::Storage) {
            result.isTypedef = result.isTypedef || token.is("typedef");
            result.isKernel = result.isKernel || withoutUnderscores(token) == u"kernel";
            if (token.is("static") || token.is("extern"))
                result.linkage = next_;
            else if (!token.is("typedef"))
                editor_.remove(next_);
            ++next_;
        } else if (word == CWord::Arithmetic) {
            if (token.is("void"))
                result.type.kind = CType::Kind::Void;
            else if (token.is("char"))
                plainChar = next_;
            else if (token.is("_Bool"))
                editor_.replace(next_, "bool");
            result.type.spelling += token.text;
            hasSign = hasSign || token.text.endsWith("signed");
            ++next_;
        } else if (word == CWord::TypeOf) {
            result.type = readTypeOf();
        } else if (token.is("enum")) {
            readEnum(result);
        } else if (word == CWord::Tag) {
            result.type = readRecord();
        } else if (word == CWord::None && !hasType && startsType()) {
            const Symbol* symbol = lookUp(token.text);
            result.type = symbol ? symbol->type : builtInType(token).value_or(CType());
            if (!symbol) {
                outline_.needs.insert(token.text);
                result.type.spelling = token.text;
            }
            ++next_;
        } else {
            break;
        }
        hasType = hasType || word < CWord::Storage;
    }

    if (!hasType && peek().isIdentifier() && !isKeyword(peek()))
        throw SourceError(peek().at, Tr::tr("Unknown type name '%1'.").arg(peek().text));
    if (!hasType)
        refuse(Tr::tr("a type"));
    // OpenCL's char is signed. CUDA's is like the host's, which on Arm is not.
    if (plainChar && !hasSign)
        editor_.replace(*plainChar, "signed char");
    if (constantWord && !result.isConst)
        editor_.replace(*constantWord, "const");
    if (space != CSpace::Private)
        result.type.space = space;
    result.type.isConst = result.type.isConst || result.isConst || constantWord;
    result.source.end = next_;
    return result;
}

bool OpenClReader::readQualifier(CSpace& space)
{
    if (classifyCWord(peek()) != CWord::Qualifier)
        return false;
    const QString word = withoutUnderscores(peek());
    if (word == u"global")
        space = CSpace::Global;
    else if (word == u"local")
        space = CSpace::Local;
    else if (word == u"constant")
        space = CSpace::Constant;
    if (word != u"const" && word != u"volatile")
        editor_.replace(next_, word == u"restrict" ? "__restrict__" : "");
    ++next_;
    return true;
}

bool OpenClReader::readAttributes(Attributes& attributes)
{
    const size_t first = next_;
    Tokens kept;
    while (classifyCWord(peek()) == CWord::Attribute) {
        ++next_;
        expect("(");
        expect("(");
        while (!accept(")")) {
            if (!accept(","))
                readAttribute(attributes, kept);
        }
        expect(")");
    }
    if (next_ == first)
        return false;
    editor_.remove({first, next_});
    editor_.append(first, kept);
    return true;
}

/// Adds to `kept` what CUDA has to be told. Hints that change no result are dropped.
void OpenClReader::readAttribute(Attributes& attributes, Tokens& kept)
{
    if (!peek().isIdentifier())
        refuse(Tr::tr("an attribute"));
    const Token& name = editor_[next_++];
    const QString word = withoutUnderscores(name);
    if (word == u"ext_vector_type" || word == u"vector_size" || word == u"mode")
        throw SourceError(name.at, Tr::tr("The attribute '%1' is not available on CUDA.").arg(word));
    attributes.forbidsInlining = attributes.forbidsInlining || word == u"noinline";

    std::vector<Tokens> arguments;
    if ((word == u"reqd_work_group_size" || word == u"aligned" || word == u"opencl_unroll_hint") &&
        accept("(")) {
        do {
            const size_t first = readConditional().first;
            arguments.push_back(editor_.render({first, next_}));
        } while (accept(","));
        expect(")");
    } else if (peek().is("(")) {
        skipParentheses();
    }

    if (word == u"reqd_work_group_size") {
        attributes.groupSize = arguments;
    } else if (word == u"packed") {
        appendTokens(kept, tokensAt("__attribute__((packed))", name.at));
    } else if (word == u"aligned") {
        appendTokens(kept, tokensAt("__attribute__((aligned(", name.at));
        appendTokens(kept, arguments.empty() ? tokensAt("16", name.at) : arguments[0]);
        appendTokens(kept, tokensAt(")))", name.at));
    } else if (word == u"opencl_unroll_hint") {
        Token& pragma = kept.emplace_back(Token{TokenKind::Directive, "#pragma unroll", name.at});
        for (const Token& each : arguments.empty() ? Tokens() : arguments[0])
            pragma.text += u' ' + each.text;
    }
}

CType OpenClReader::readTypeOf()
{
    const Nesting nesting(*this);
    const size_t keyword = next_++;
    const size_t opening = expect("(");
    const bool isType = startsType();
    CType type = isType ? readTypeName() : readExpression().type;
    const size_t closing = expect(")");
    editor_.replace(keyword, helper("lw_object") + (isType ? "<" : "<decltype("));
    editor_.remove(opening);
    editor_.replace(closing, isType ? ">" : ")>");
    type.space = CSpace::Private;
    return type;
}

CType OpenClReader::readRecord()
{
    const Nesting nesting(*this);
    Attributes attributes;
    const size_t keyword = next_++;
    readAttributes(attributes);
    const QString tag = peek().is("{") ? QString() : "struct " + editor_[expectName()].text;
    const Symbol* known = peek().is("{") && !scopes_.back().contains(tag) ? nullptr : lookUp(tag);
    const CType type = known ? known->type
                             : CType{.kind = CType::Kind::Record,
                                     .fields = &fieldLists_.emplace_back(),
                                     .spelling = editor_[keyword].text};
    if (!known && !tag.isEmpty())
        declare(tag, type);
    if (!accept("{"))
        return type;

    std::vector<CField> fields;
    while (!accept("}")) {
        if (accept(";"))
            continue;
        const CType base = readSpecifiers().type;
        do {
            const Declarator field = readDeclarator(base, attributes);
            fields.push_back({field.name ? editor_[*field.name].text : QString(), field.type});
            if (accept(":"))
                readConditional();
        } while (accept(","));
        expect(";");
    }
    *type.fields = std::move(fields);
    // NVRTC ignores `packed` after the closing brace.
    if (const size_t first = next_; readAttributes(attributes)) {
        editor_.append(keyword, editor_.render({first, next_}));
        editor_.remove({first, next_});
    }
    return type;
}

/// In C an enumeration is an int with names; C++ would refuse to store numbers in it.
void OpenClReader::readEnum(const Specifiers& specifiers)
{
    const size_t keyword = next_++;
    if (!peek().is("{"))
        editor_.remove(expectName());
    if (!accept("{")) {
        editor_.replace(keyword, "int");
        return;
    }
    while (!peek().is("}")) {
        declare(editor_[expectName()].text, {});
        if (accept("="))
            readConditional();
        if (!accept(","))
            break;
    }
    const size_t closing = expect("}");
    if (keyword == specifiers.source.first + 1 && specifiers.isTypedef) {
        editor_.remove(keyword - 1);
        editor_.append(closing, "; typedef int");
    } else if (keyword == specifiers.source.first && !peek().is(";")) {
        editor_.append(closing, "; int");
    }
}

OpenClReader::Declarator OpenClReader::readDeclarator(const CType& base, Attributes& attributes)
{
    Declarator declarator{base};
    std::vector<CType> steps;
    readDerivations(steps, declarator, attributes);
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        declarator.type = derive(step->kind, declarator.type);
        declarator.type.fields = step->fields;
        if (step->kind == CType::Kind::Pointer)
            declarator.type.space = step->space;
    }
    return declarator;
}

/// Lists the steps from the name outward, as one reads them: "array of pointer to...".
void OpenClReader::readDerivations(std::vector<CType>& steps, Declarator& declarator, Attributes& attributes)
{
    const Nesting nesting(*this);
    readAttributes(attributes);
    if (accept("*")) {
        CType pointer{CType::Kind::Pointer};
        while (readQualifier(pointer.space) || readAttributes(attributes)) {
        }
        readDerivations(steps, declarator, attributes);
        steps.push_back(pointer);
        return;
    }
    if (peek().is("(") && !startsType(1) && !peek(1).is(")")) {
        ++next_;
        readDerivations(steps, declarator, attributes);
        expect(")");
    } else if (peek().isIdentifier()) {
        declarator.name = expectName();
    }

    while (peek().is("(") || peek().is("[")) {
        if (peek().is("(")) {
            steps.push_back({.kind = CType::Kind::Function, .fields = readParameters()});
            continue;
        }
        // C lets a parameter's brackets hold qualifiers.
        for (++next_; peek().is("static") || classifyCWord(peek()) == CWord::Qualifier; ++next_)
            editor_.remove(next_);
        if (!peek().is("]"))
            readAssignment();
        expect("]");
        steps.push_back({CType::Kind::Array});
    }
    readAttributes(attributes);
}

std::vector<CField>* OpenClReader::readParameters()
{
    std::vector<CField>& parameters = fieldLists_.emplace_back();
    expect("(");
    if (peek().is("void") && peek(1).is(")"))
        ++next_;
    if (accept(")"))
        return &parameters;
    do {
        Specifiers specifiers = readSpecifiers();
        auto [type, name] = readDeclarator(specifiers.type, specifiers.attributes);
        if (type.kind == CType::Kind::Array)
            type = derive(CType::Kind::Pointer, *type.target);
        parameters.push_back(
            {name ? editor_[*name].text : QString(), type, {specifiers.source.first, next_}});
    } while (accept(","));
    expect(")");
    return &parameters;
}

CType OpenClReader::readTypeName()
{
    Specifiers specifiers = readSpecifiers();
    return readDeclarator(specifiers.type, specifiers.attributes).type;
}

} // namespace lw
