#include "app/export/cuda_files.h"

#include "app/export/cpp_writer.h"
#include "app/export/readable_source.h"
#include "gpu/language/stand_in_headers.h"
#include "gpu/language/token_ranges.h"
#include "gpu/language/translate/translator.h"

#include <QRegularExpression>

namespace lw {
namespace {

/// NVRTC is told that every function and texture reference is the device's, and nvcc has no such option.
Tokens withDeviceFunctions(Tokens tokens, Language language)
{
    const Outline outline = outlineOf({.tokens = tokens}, {}, language);
    for (auto each = outline.declarations.rbegin(); each != outline.declarations.rend(); ++each) {
        const bool isReference = std::ranges::any_of(each->variables, [](const Variable& variable) {
            return variable.type->name.startsWith("texture<") || variable.type->name.startsWith("surface<");
        });
        if ((each->kind == Declaration::Kind::Other && !isReference) ||
            mentions((isReference ? each->tokens : each->head()).in(tokens), {"__device__", "__global__"}))
            continue;
        const size_t first =
            each->templateParameters ? each->templateParameters->end + 1 : each->tokens.begin;
        tokens.insert(tokens.begin() + qsizetype(first),
                      {TokenKind::Identifier, "__device__", tokens[first].at});
    }
    return tokens;
}

QString symbolTable(const QString& program, const QList<std::pair<QString, QString>>& symbols)
{
    QString text = "\n#include \"support/program.h\"\n\nstatic const filters::Symbol lw_symbols[] = {\n";
    for (const auto& [name, code] : symbols)
        text += QString("    {\"%1\", (const void*)&%2},\n").arg(asCommentText(name), code);
    return text + QString("};\n\nnamespace filters {\nextern const Program %1 = {lw_symbols, %2};\n}\n")
                      .arg(program, QString::number(symbols.size()));
}

QString preludeForNvcc(QString prelude)
{
    static const QRegularExpression standardMacro(R"(^#define ((?!LW_|CLK_)\w+))",
                                                  QRegularExpression::MultilineOption);
    return prelude.replace("__forceinline__", "__device__ __forceinline__")
        .replace(standardMacro, "#undef \\1\n#define \\1");
}

/// Without `extern "C"`, since two filters may have kernels of one name.
QString entryText(const CudaTranslation::Entry& entry)
{
    const auto body = std::ranges::find(entry.code, "{", &Token::text);
    const TokenSpan head(entry.code.begin() + 2, body);
    const Tokens tokens(head.begin(), head.end());
    const size_t open = std::ranges::find(tokens, entry.symbol, &Token::text) - tokens.begin() + 1;
    QStringList parameters;
    for (const TokenRange range :
         splitOutsideBrackets(tokens, insideBrackets(tokens, open, tokens.size()), ","))
        parameters << spacedTokens(range.in(tokens));
    return '\n' + wrappedCall(spacedTokens(head.first(open)), parameters, 0) + "\n{\n    " +
           readableSource(tokensAt(spacedTokens(TokenSpan(body + 1, entry.code.end() - 1)), {}), {})
               .trimmed()
               .replace("\n", "\n    ") +
           "\n}\n";
}

} // namespace

KernelFiles translatedFiles(const QString& id, const QString& program, const Preprocessed& source,
                            const QStringList& ownFiles)
{
    const CudaTranslation translation = translateTokens(source.tokens);
    const Tokens tokens = withDeviceFunctions(translation.program, Language::CudaCpp);
    const auto isAuthors = [&](const Location& at) { return at.line > 0 && ownFiles.contains(at.file); };
    const auto authors = std::ranges::find_if(tokens, isAuthors, &Token::at);
    Preprocessed ours = source;
    Preprocessed theirs = source;
    std::erase_if(ours.comments, [&](const Comment& each) { return isAuthors(each.at); });
    std::erase_if(theirs.comments, [&](const Comment& each) { return !isAuthors(each.at); });

    const QString space = id + "_kernels::lw_cl";
    KernelFiles files;
    files.prelude = "// OpenCL C's types and the built-in functions that " + id +
                    ".cu uses.\n#pragma once\n\n#include <cfloat>\n#include <climits>\n#include <cmath>\n"
                    "#include <cstdio>\n#include <cstring>\n\n// Warnings about what is in order in C.\n"
                    "#pragma nv_diag_suppress 68,177,186,191,546,550,2361,2362\n\nnamespace " +
                    space + " {\n\n" + preludeForNvcc(translation.prelude) + "\nnamespace lw_program {\n\n" +
                    readableSource(TokenSpan(tokens.begin(), authors), ours) +
                    "\n} // namespace lw_program\n} // namespace " + space + '\n';
    files.kernels = "// Translated from OpenCL C, with its macros expanded: c.x is c.lane[0], and c.xyz is "
                    "c.lw_pick<0, 1, 2>().\n#include \"" +
                    id + "_prelude.cuh\"\n\nnamespace " + space + "::lw_program {\n\n" +
                    readableSource(TokenSpan(authors, tokens.end()), theirs) + "\nnamespace lw_entries {\n";
    QList<std::pair<QString, QString>> symbols;
    for (const CudaTranslation::Entry& entry : translation.entries) {
        files.kernels += entryText(entry);
        symbols.append({entry.kernel, space + "::lw_program::lw_entries::" + entry.symbol});
    }
    files.kernels += "\n} // namespace lw_entries\n} // namespace " + space + "::lw_program\n" +
                     symbolTable(program, symbols);
    return files;
}

KernelFiles cudaSourceFiles(const QString& id, const QString& program, const Preprocessed& source,
                            const QStringList& symbols)
{
    const StandInHeaders headers = standInHeadersFor(source.tokens);
    KernelFiles files;
    files.prelude =
        "// Stands in for the headers that " + id +
        ".cu named.\n#pragma once\n\n#include <algorithm>\n#include <cassert>\n#include <cfloat>\n"
        "#include <climits>\n#include <cmath>\n#include <cstdint>\n#include <cstdio>\n#include "
        "<cstring>\n#include <limits>\n#include <type_traits>\n\n"
        "typedef unsigned char uchar;\ntypedef unsigned short ushort;\ntypedef unsigned int uint;\n\n"
        "// Warnings about what is declared and not used.\n#pragma nv_diag_suppress 177,550\n" +
        headers.text;
    Tokens kept = headers.code;
    // NVRTC's `std` is nearly empty, and the real one has names such as `byte`, which authors define too.
    const QStringList usingStd = {"using", "namespace", "std", ";"};
    const auto isSpelt = [](const Token& token, const QString& text) { return token.text == text; };
    for (auto at = kept.begin();
         (at = std::search(at, kept.end(), usingStd.begin(), usingStd.end(), isSpelt)) != kept.end();)
        at = kept.erase(at, at + usingStd.size());
    QList<std::pair<QString, QString>> table;
    for (QString symbol : symbols) {
        symbol.remove(0, symbol.startsWith('&') ? 1 : 0);
        table.append({symbol, symbol});
    }
    files.kernels = "#include \"" + id + "_prelude.cuh\"\n\n" +
                    readableSource(withDeviceFunctions(kept, Language::CudaCpp), source) +
                    symbolTable(program, table);
    return files;
}

} // namespace lw
