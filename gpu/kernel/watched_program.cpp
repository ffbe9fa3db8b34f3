#include "gpu/kernel/watched_program.h"

#include "gpu/kernel/watch_place.h"
#include "gpu/language/dctl/dctl.h"
#include "gpu/language/token_ranges.h"
#include "gpu/plan/program_editor.h"

#include <QFileInfo>

namespace lw {
namespace {

/// The two buffers are handed down from each kernel to the line.
class WatchWriter {
public:
    explicit WatchWriter(const ProgramSource& source)
        : editor_(source), space_(source.language == Language::OpenClC ? "__global" : "")
    {
    }

    void note(const Location& line, const Tokens& expression)
    {
        const Declaration& function = functionAt(line);
        const QSet<QString> carriers = editor_.withCallers({function.name});
        for (const Token& token : expression) {
            if (carriers.contains(token.text))
                throw Error(
                    Tr::tr("The expression cannot call '%1', which leads to its own line.").arg(token.text));
        }
        const WatchPlace place = watchPlaceIn(editor_.tokens(), function.body, line.line);
        insertNote(expression, place.index, place.bareBody);
        if (place.otherBranch)
            insertNote(expression, place.otherBranch->begin, place.otherBranch);
        editor_.handDown(carriers, QString("%1 int* lw_notes, %1 float4* lw_picture").arg(space_),
                         "lw_notes, lw_picture");
    }

    Tokens finish(Tokens prelude) const { return editor_.finish(std::move(prelude)); }

private:
    void insertNote(const Tokens& expression, size_t index, const std::optional<TokenRange>& bareBody)
    {
        const Location at{watchedExpressionFile, 1, 1};
        if (bareBody)
            editor_.insert(bareBody->begin, "{");
        editor_.insert(index, tokensAt("lw_note(lw_notes, lw_picture, (", at));
        editor_.insert(index, expression);
        editor_.insert(index, tokensAt("));", at));
        if (bareBody)
            editor_.insert(bareBody->end, "}");
    }

    const Declaration& functionAt(const Location& line) const
    {
        if (const Declaration* function = functionHolding(line, editor_.outline(), editor_.tokens()))
            return *function;
        throw Error(Tr::tr("Line %1 of %2 is in no function of this kernel.")
                        .arg(QString::number(line.line), QFileInfo(line.file).fileName()));
    }

    ProgramEditor editor_;
    QString space_;
};

void checkIsHarmless(const Tokens& expression)
{
    static const QStringList comparisons = {"==", "!=", "<=", ">="};
    QString open;
    for (const Token& token : expression) {
        if (token.is("++") || token.is("--") ||
            (token.kind == TokenKind::Punctuator && token.text.endsWith('=') &&
             !comparisons.contains(token.text)))
            throw Error(Tr::tr("'%1' would change a variable, and with it the picture.").arg(token.text));
        const bool closes = token.is(")") || token.is("]");
        if (token.is("(") || token.is("["))
            open += token.is("(") ? ')' : ']';
        else if (closes && open.endsWith(token.text))
            open.chop(1);
        else if (closes || token.is(";") || token.is("{") || token.is("}") ||
                 token.kind == TokenKind::Directive)
            throw Error(Tr::tr("The expression has a stray '%1'.").arg(token.text));
    }
    if (expression.empty() || !open.isEmpty())
        throw Error(Tr::tr("The expression is not complete."));
}

/// C's comma operator would drop all but the last.
void checkIsSingle(const Tokens& expression, Language language)
{
    const size_t end = expression.size();
    for (size_t index = 0; index < end;) {
        if (expression[index].is(","))
            throw Error(Tr::tr("Watch one expression at a time, or make a vector of several."));
        const bool mayBeTemplate = language == Language::CudaCpp && expression[index].is("<");
        const size_t past = mayBeTemplate ? pastAngles(expression, index, end) : end;
        const bool isTemplate = past < end && (expression[past].is("(") || expression[past].is("::"));
        index = isTemplate ? past : pastBrackets(expression, index, end);
    }
}

} // namespace

Tokens watchedExpressionOf(const Kernel& kernel, const QString& text)
{
    const KernelSource& source = kernel.source;
    const QString start = "lw_expression";
    const Preprocessed all = (isDctlPath(source.path) ? preprocessDctl : preprocess)(
        source.text + "\n\n" + start + ' ' + text.simplified() + '\n', source.path,
        {kernel.language, source.includeFolders, source.defines, source.includeTexts,
         lookupIn(kernel.preprocessed.compilersMacros)});
    for (const Diagnostic& each : all.diagnostics) {
        if (each.severity == Severity::Error)
            throw Error(each.message);
    }
    const auto marker = std::ranges::find(all.tokens, start, &Token::text);
    Tokens expression(marker == all.tokens.end() ? marker : marker + 1, all.tokens.end());
    for (Token& token : expression)
        token.at = {watchedExpressionFile, 1, 1};
    checkIsHarmless(expression);
    checkIsSingle(expression, kernel.language);
    return expression;
}

ProgramText watchedProgram(const ProgramText& text, const Location& line, const Tokens& expression)
{
    const ProgramSource source = text.joined();
    QStringList parts;
    if (source.language == Language::CudaCpp)
        parts << "LW_CUDA";
    else if (mentions(source.tokens, {"double", "double2", "double3", "double4"}))
        parts << "LW_DOUBLE";
    WatchWriter writer(source);
    writer.note(line, expression);
    return {.language = text.language,
            .code = {.tokens = writer.finish(preludeOf("watch.cl", parts).tokens), .files = text.code.files},
            .kernels = text.kernels};
}

} // namespace lw
