#include "app/export/kernel_files.h"

#include "app/export/cpp_writer.h"
#include "app/export/cuda_files.h"
#include "app/export/readable_source.h"
#include "gpu/kernel/built_ins.h"
#include "gpu/language/text_file.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace lw {
namespace {

void appendSource(Preprocessed& source, const Preprocessed& more)
{
    source.tokens.insert(source.tokens.end(), more.tokens.begin(), more.tokens.end());
    source.comments.insert(source.comments.end(), more.comments.begin(), more.comments.end());
    source.files.insert(more.files);
}

void removeCommentsIn(Preprocessed& source, TokenRange range)
{
    std::erase_if(source.comments, [&](const Comment& each) {
        return each.position >= range.begin && each.position < range.end;
    });
}

/// Puts back the names of depths and edges, which the preprocessor has turned into numbers.
Preprocessed withNamedConstants(Preprocessed prelude)
{
    static const QRegularExpression constant(R"(^LW_(U?INT[0-9]+|FLOAT32|GREY|REPEAT|MIRROR|WRAP|ZERO)\b)");
    for (Token& token : prelude.tokens) {
        if (token.kind != TokenKind::Number)
            continue;
        const QString line = prelude.files[token.at.file].section('\n', token.at.line - 1, token.at.line - 1);
        if (const QRegularExpressionMatch match = constant.match(line.mid(token.at.column - 1));
            match.hasMatch())
            token = {TokenKind::Identifier, match.captured(), token.at};
    }
    Preprocessed named = preprocess(
        "enum { LW_UINT8, LW_UINT16, LW_FLOAT32, LW_INT8, LW_INT16, LW_INT32, LW_UINT32, LW_GREY = 8 };\n"
        "enum { LW_REPEAT, LW_MIRROR, LW_WRAP, LW_ZERO };",
        ":/constants", {});
    appendSource(named, prelude);
    return named;
}

/// A prelude, without the functions that neither its own kernels nor `user` reach.
Preprocessed usedPartOf(Preprocessed prelude, TokenSpan user)
{
    if (prelude.tokens.empty())
        return prelude;
    // A pragma in front was added after the comments got their places.
    std::optional<Token> pragma;
    if (prelude.tokens.front().kind == TokenKind::Directive) {
        pragma = prelude.tokens.front();
        prelude.tokens.erase(prelude.tokens.begin());
    }
    const Outline outline = outlineOf(prelude, {}, Language::OpenClC);
    QSet<QString> used;
    for (const Token& token : user)
        used << token.text;
    // Those at the top are about the engine.
    removeCommentsIn(prelude, {0, 1});
    // C declares before it uses, so one walk backwards finds all.
    for (auto each = outline.declarations.rbegin(); each != outline.declarations.rend(); ++each) {
        if (each->kind != Declaration::Kind::Function || each->isKernel || used.contains(each->name)) {
            for (const Token& token : each->tokens.in(prelude.tokens))
                used << token.text;
            continue;
        }
        removeCommentsIn(prelude, each->tokens);
        prelude.tokens.erase(prelude.tokens.begin() + qsizetype(each->tokens.begin),
                             prelude.tokens.begin() + qsizetype(each->tokens.end));
    }
    prelude = withNamedConstants(prelude);
    if (pragma)
        prelude.tokens.insert(prelude.tokens.begin(),
                              {pragma->kind, pragma->text, prelude.tokens.front().at});
    return prelude;
}

/// The sections of that file which these tokens call.
QString openClInstructionsFor(TokenSpan tokens)
{
    QString text;
    const QStringList sections =
        readTextFile(":/kernels/prelude/opencl_instructions.cl").text.trimmed().split("\n\n// ").mid(1);
    for (const QString& section : sections) {
        if (std::ranges::any_of(tokens, [&](const Token& each) {
                return each.text.startsWith("lw_") && section.contains(' ' + each.text + '(');
            }))
            text += "// " + section + "\n\n";
    }
    return text;
}

QString withIncludesInlined(const Kernel& filter, const QString& path, QStringList& seen)
{
    static const QRegularExpression include(R"(^\s*#\s*include\s*["<](.+)[">])");
    static const QRegularExpression once(R"(^\s*#\s*pragma\s+once)");
    QStringList lines = filter.preprocessed.files.value(path).split('\n');
    lines.removeIf([](const QString& line) { return line.contains(once); });
    for (QString& line : lines) {
        const QString wanted = QFileInfo(include.match(line).captured(1)).fileName();
        for (const QString& file : filter.includedFiles()) {
            if (QFileInfo(file).fileName() != wanted || seen.contains(file))
                continue;
            seen << file;
            line = "// From " + asCommentText(wanted) + ":\n\n" + withIncludesInlined(filter, file, seen) +
                   "\n// The end of " + asCommentText(wanted) + '.';
            break;
        }
    }
    return lines.join('\n');
}

/// The author's own text and then the entries, if any compiler will read in it what Lampwork does.
std::optional<QString> verbatimText(const Kernel& filter, const QString& entryText, Tokens expected)
{
    static const QRegularExpression hazard(R"(^\s*#\s*(if|include|(define|undef)\s+()" +
                                               QStringList(renamedBuiltIns().keys()).join('|') + R"()\b))",
                                           QRegularExpression::MultilineOption);
    QStringList seen;
    const QString text = withIncludesInlined(filter, filter.source.path, seen).trimmed() + '\n' + entryText;
    expected.insert(expected.begin(), filter.tokens().begin(), filter.tokens().end());
    if (text.contains(hazard) || !std::ranges::equal(preprocess(text, filter.source.path, {}).tokens,
                                                     expected, {}, &Token::text, &Token::text))
        return std::nullopt;
    return text;
}

QString builtInMacrosFor(TokenSpan renamed)
{
    QString text = "\n// As macros these leave their names free for variables.\n";
    for (const auto& [name, parameters] : renamedBuiltIns().asKeyValueRange()) {
        if (std::ranges::find(renamed, "lw_" + name, &Token::text) != renamed.end())
            text += QString("#define %1(%2) lw_%1(%2)\n").arg(name, parameters);
    }
    return text;
}

/// Whether the program has the author's code unchanged, but for the names of built-in functions.
bool isAsWritten(const Tokens& code, const Kernel& author)
{
    return std::ranges::equal(code, author.tokens(), [](const Token& used, const Token& written) {
        return used.text == written.text || used.text == "lw_" + written.text;
    });
}

} // namespace

KernelFiles kernelFilesOf(const ProgramText& text, const Kernel* author, Backend backend, const QString& id,
                          const QString& variable)
{
    if (text.language == Language::CudaCpp)
        return cudaSourceFiles(id, variable, text.code, text.kernels);
    Tokens unplaced = text.entries;
    for (Token& token : unplaced)
        token.at = {};
    const QString entryText =
        unplaced.empty() ? QString()
                         : "\n// The kernels that the host launches.\n" + readableSource(unplaced, {});
    const Preprocessed entries = preprocess(entryText, "lw_entries", {});
    Preprocessed code = text.code;
    appendSource(code, entries);
    Preprocessed prelude = usedPartOf(text.prelude, code.tokens);
    if (backend == Backend::Cuda) {
        const QStringList own =
            code.tokens.empty() ? QStringList(prelude.tokens.back().at.file) : code.files.keys();
        appendSource(prelude, code);
        return translatedFiles(id, variable, prelude, own);
    }

    const QString builtIns = prelude.tokens.empty() ? QString()
                                                    : openClInstructionsFor(prelude.tokens) +
                                                          readableSource(prelude.tokens, prelude);
    if (code.tokens.empty())
        return {{}, builtIns};
    const std::optional<QString> verbatim = author && isAsWritten(text.code.tokens, *author)
                                                ? verbatimText(*author, entryText, entries.tokens)
                                                : std::nullopt;
    return {builtIns.isEmpty() ? builtIns
                               : "// The built-in functions that " + id + ".cl uses.\n\n" + builtIns +
                                     (verbatim ? builtInMacrosFor(code.tokens) : QString()),
            verbatim ? *verbatim : readableSource(code.tokens, code), verbatim.has_value()};
}

} // namespace lw
