#include "app/export/kernel_files.h"

#include "app/export/cuda_files.h"
#include "app/export/pixel_entries.h"
#include "app/export/readable_source.h"
#include "gpu/color/tone_curve.h"
#include "gpu/engine/native_program.h"
#include "gpu/engine/pixel_program.h"
#include "gpu/kernel/native/host_code.h"
#include "gpu/language/text_file.h"
#include "gpu/language/token_ranges.h"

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
    static const QRegularExpression constant(R"(^LW_(UINT8|UINT16|FLOAT32|REPEAT|MIRROR|WRAP|ZERO)\b)");
    for (Token& token : prelude.tokens) {
        if (token.kind != TokenKind::Number)
            continue;
        const QString line = prelude.files[token.at.file].section('\n', token.at.line - 1, token.at.line - 1);
        if (const QRegularExpressionMatch match = constant.match(line.mid(token.at.column - 1));
            match.hasMatch())
            token = {TokenKind::Identifier, match.captured(), token.at};
    }
    Preprocessed named = preprocess(
        "enum { LW_UINT8, LW_UINT16, LW_FLOAT32 };\nenum { LW_REPEAT, LW_MIRROR, LW_WRAP, LW_ZERO };",
        ":/constants", {});
    appendSource(named, prelude);
    return named;
}

/// A file of the prelude, without the functions that neither its own kernels nor `user` reach.
Preprocessed usedPartOf(const QString& name, const QStringList& defines, TokenSpan user)
{
    const QString path = ":/kernels/prelude/" + name;
    Preprocessed prelude = preprocess(readTextFile(path).text, path, {.defines = defines});
    const Outline outline = outlineOf(prelude, path, Language::OpenClC);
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
    return withNamedConstants(prelude);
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
    static const QRegularExpression hazard(
        R"(^\s*#\s*(if|include|(define|undef)\s+(read|sample|size|write|depth|read_codes|read_visible|read_weighed|write4)\b))",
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
    for (const QString call : {"read(image, p)", "sample(image, p)", "size(image)", "depth(image)",
                               "read_codes(image, p)", "read_visible(image, p)", "read_weighed(image, p)",
                               "write(output, p, c)", "write4(output, p, four)"}) {
        if (std::ranges::find(renamed, "lw_" + call.section('(', 0, 0), &Token::text) != renamed.end())
            text += QString("#define %1 lw_%1\n").arg(call);
    }
    return text;
}

QStringList preludeDefines(const ExportStep& step)
{
    const Kernel& filter = *step.filter;
    const auto callsOurs = [&](const char* function) {
        return mentions(filter.tokens(), {function}) && !filter.outline.findFunction(function);
    };
    QStringList defines = {"LW_INPUT_DEPTH=" + QString::number(int(step.input)), "LW_SAMPLE", "LW_CODES",
                           "LW_FOUR"};
    if (filter.inLinearLight)
        defines << "LW_TRANSFER_CURVE" << ToneCurve(step.encoding).preludeDefines();
    if (filter.edge == Edge::Repeat)
        defines << "LW_ONLY_REPEAT";
    if (callsOurs("read_raw") || callsOurs("write_raw"))
        defines << "LW_RAW";
    if (callsOurs("read_visible") || callsOurs("read_weighed"))
        defines << "LW_VISIBLE";
    if (callsOurs("sad4"))
        defines << "LW_SAD";
    return defines;
}

} // namespace

KernelFiles pixelKernelFiles(const ExportStep& step, const std::vector<PlannedPass>& passes)
{
    const Kernel& filter = *step.filter;
    const QString entryText = pixelEntries(step, passes);
    const Preprocessed entries = preprocess(entryText, "lw_entries", {});
    Preprocessed code = filter.preprocessed;
    code.tokens = withBuiltInsRenamed(filter, code.tokens);
    appendSource(code, entries);
    Preprocessed prelude = usedPartOf("whole_image.cl", preludeDefines(step), code.tokens);
    // The engine compiles such a filter without contraction, so that fusing it changes no bit.
    if (isFusable(filter))
        prelude.tokens.insert(prelude.tokens.begin(), {TokenKind::Directive, "#pragma OPENCL FP_CONTRACT OFF",
                                                       prelude.tokens.front().at});
    if (step.backend == Backend::Cuda) {
        appendSource(prelude, code);
        return translatedFiles(step.id, step.programName(), prelude);
    }

    const std::optional<QString> verbatim = verbatimText(filter, entryText, entries.tokens);
    return {"// The built-in functions that " + step.id + ".cl uses.\n\n" +
                openClInstructionsFor(prelude.tokens) + readableSource(prelude.tokens, prelude) +
                (verbatim ? builtInMacrosFor(code.tokens) : QString()),
            verbatim ? *verbatim : readableSource(code.tokens, code), verbatim.has_value()};
}

KernelFiles nativeKernelFiles(const ExportStep& step)
{
    const Kernel& filter = *step.filter;
    const ProgramSource program = nativeProgram(filter, {});
    Preprocessed code = filter.preprocessed;
    code.tokens = program.tokens;
    if (filter.language == Language::CudaCpp) {
        for (const TokenRange range : hostCodeOf(filter))
            removeCommentsIn(code, range);
        return cudaSourceFiles(step.id, step.programName(), code, program.kernels);
    }
    return step.backend == Backend::Cuda ? translatedFiles(step.id, step.programName(), code)
                                         : KernelFiles{{}, readableSource(code.tokens, code)};
}

KernelFiles repackKernelFiles(Backend backend, const ColorEncoding& encoding)
{
    const Preprocessed code = usedPartOf("repack.cl", ToneCurve(encoding).preludeDefines(), {});
    if (backend == Backend::Cuda)
        return translatedFiles("repack", "repackProgram", code);
    return {{}, openClInstructionsFor(code.tokens) + readableSource(code.tokens, code)};
}

} // namespace lw
