#include "gpu/language/translate/reader.h"

#include "gpu/language/source_limits.h"
#include "gpu/language/translate/built_ins.h"

namespace lw {

OpenClReader::Nesting::Nesting(OpenClReader& reader) : depth_(reader.depth_)
{
    if (++depth_ > sourceLimit::nesting)
        throw SourceError(reader.peek().at,
                          Tr::tr("The code is nested more than %1 deep.").arg(sourceLimit::nesting));
}

ProgramOutline OpenClReader::readProgram() &
{
    for (size_t index = 0; index < editor_.size(); ++index) {
        if (editor_[index].isIdentifier() && isReservedByCpp(editor_[index].text))
            editor_.replace(index, "lw_name_" + editor_[index].text);
    }
    while (next_ < editor_.size()) {
        readPragmas();
        if (!accept(";"))
            readDeclaration();
    }
    return std::move(outline_);
}

bool OpenClReader::accept(const char* spelling)
{
    const bool found = peek().is(spelling);
    next_ += found ? 1 : 0;
    return found;
}

size_t OpenClReader::expect(const char* spelling)
{
    if (accept(spelling))
        return next_ - 1;
    const QString quoted = QString("'%1'").arg(spelling);
    if (quoted != u"';'")
        refuse(quoted);
    // Where the semicolon belongs, and not on the next line, as OpenCL's compilers report it.
    const Token& last = editor_[next_ - 1];
    throw SourceError({last.at.file, last.at.line, last.at.column + int(last.text.size())},
                      Tr::tr("Expected ';' after '%1'.").arg(last.text));
}

size_t OpenClReader::expectName()
{
    if (!peek().isIdentifier() || isKeyword(peek()))
        refuse(Tr::tr("a name"));
    return next_++;
}

void OpenClReader::refuse(const QString& expected) const
{
    throw SourceError(peek().at, next_ < editor_.size()
                                     ? Tr::tr("Expected %1 before '%2'.").arg(expected, peek().text)
                                     : Tr::tr("Expected %1 at the end of the source.").arg(expected));
}

void OpenClReader::skipParentheses()
{
    expect("(");
    for (int depth = 1; depth > 0; ++next_) {
        if (next_ >= editor_.size())
            expect(")");
        depth += peek().is("(") ? 1 : peek().is(")") ? -1 : 0;
    }
}

const OpenClReader::Symbol* OpenClReader::lookUp(const QString& name) const
{
    for (auto scope = scopes_.rbegin(); scope != scopes_.rend(); ++scope) {
        if (const auto found = scope->constFind(name); found != scope->constEnd())
            return &*found;
    }
    return nullptr;
}

void OpenClReader::declare(const QString& name, const CType& type, bool isTypeName)
{
    Symbol& symbol = scopes_.back()[name];
    if (symbol.type.kind == CType::Kind::Function && symbol.overloads.size() < sourceLimit::nesting)
        symbol.overloads.push_back(symbol.type);
    symbol.type = type;
    symbol.isTypeName = isTypeName;
}

CType OpenClReader::derive(CType::Kind kind, const CType& target)
{
    return {.kind = kind,
            .space = kind == CType::Kind::Array ? target.space : CSpace::Private,
            .target = &targets_.emplace_back(target)};
}

/// The name of something in the prelude, which no name in the program can hide.
QString OpenClReader::helper(const QString& name)
{
    outline_.needs.insert(name);
    return "lw_cl::" + name;
}

void OpenClReader::readPragmas()
{
    Tokens* directives = editor_.directivesBefore(next_);
    if (!directives)
        return;
    for (const Token& each : *directives) {
        if (each.text.contains("FP_CONTRACT"))
            mayFuse_ = !each.text.endsWith("OFF");
    }
    // The others mean nothing to CUDA, or something else.
    std::erase_if(*directives, [](const Token& each) {
        return !each.text.startsWith("#pragma unroll") && !each.text.startsWith("#pragma pack") &&
               each.text != u"#pragma nounroll";
    });
    for (Token& each : *directives)
        each.text.replace("nounroll", "unroll 1");
}

} // namespace lw
