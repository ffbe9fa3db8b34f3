#include "gpu/inspect/watched_program.h"

#include "gpu/engine/program_store.h"
#include "gpu/filter/token_ranges.h"
#include "gpu/inspect/watch_place.h"

#include <QFileInfo>
#include <QSet>

#include <map>

namespace lw {
namespace {

/// OpenCL 1.2 has no global variables, so the two buffers are handed down from each kernel to the line.
class WatchWriter {
public:
    explicit WatchWriter(const ProgramSource& source)
        : tokens_(source.tokens), outline_(outlineOf({source.tokens}, {}, source.language)),
          space_(source.language == Language::OpenClC ? "__global" : "")
    {
    }

    void note(const Location& line, const Tokens& expression)
    {
        const Declaration& function = functionAt(line);
        findCallersOf(function);
        for (const Token& token : expression) {
            if (carriers_.contains(token.text))
                throw Error(
                    Tr::tr("The expression cannot call '%1', which leads to its own line.").arg(token.text));
        }
        const WatchPlace place = watchPlaceIn(tokens_, function.body, line.line);
        insertNote(expression, place.index, place.bareBody);
        if (place.otherBranch)
            insertNote(expression, place.otherBranch->begin, place.otherBranch);
        for (const Declaration& each : outline_.declarations) {
            if (each.kind != Declaration::Kind::Other && carriers_.contains(each.name))
                handDown(each);
        }
    }

    void appendTo(Tokens& result) const
    {
        for (size_t index = 0; index < tokens_.size(); ++index) {
            if (const auto found = insertions_.find(index); found != insertions_.end())
                result.insert(result.end(), found->second.begin(), found->second.end());
            if (!dropped_.contains(index))
                result.push_back(tokens_[index]);
        }
    }

private:
    void insertNote(const Tokens& expression, size_t index, const std::optional<TokenRange>& bareBody)
    {
        const Location at{watchedExpressionFile, 1, 1};
        if (bareBody)
            insert(bareBody->begin, tokensAt("{", {}));
        insert(index, tokensAt("lw_note(lw_notes, lw_picture, (", at));
        insert(index, expression);
        insert(index, tokensAt("));", at));
        if (bareBody)
            insert(bareBody->end, tokensAt("}", {}));
    }

    const Declaration& functionAt(const Location& line) const
    {
        if (const Declaration* function = functionHolding(line, outline_, tokens_))
            return *function;
        throw Error(Tr::tr("Line %1 of %2 is in no function of this kernel.")
                        .arg(QString::number(line.line), QFileInfo(line.file).fileName()));
    }

    void findCallersOf(const Declaration& function)
    {
        carriers_ = {function.name};
        for (qsizetype before = 0; std::exchange(before, carriers_.size()) != carriers_.size();) {
            for (const Declaration& each : outline_.declarations) {
                if (each.isKernel || !callsIn(each).empty())
                    carriers_ << each.name;
            }
        }
    }

    /// The opening parenthesis of each call of a carrier.
    std::vector<size_t> callsIn(const Declaration& function) const
    {
        std::vector<size_t> calls;
        for (size_t index = function.body.begin; index + 1 < function.body.end; ++index) {
            if (!carriers_.contains(tokens_[index].text) || tokens_[index - 1].is(".") ||
                tokens_[index - 1].is("->"))
                continue;
            const size_t open =
                tokens_[index + 1].is("<") ? pastAngles(tokens_, index + 1, function.body.end) : index + 1;
            if (tokens_[open].is("("))
                calls.push_back(open);
        }
        return calls;
    }

    void handDown(const Declaration& function)
    {
        const QString own = joinTokens(function.arguments.in(tokens_));
        if (own == "void")
            dropped_ << function.arguments.begin;
        insert(function.arguments.begin, tokensAt(QString("%1 int* lw_notes, %1 float4* lw_picture %2")
                                                      .arg(space_, own.isEmpty() || own == "void" ? "" : ","),
                                                  {}));
        for (const size_t open : callsIn(function))
            insert(
                open + 1,
                tokensAt(tokens_[open + 1].is(")") ? "lw_notes, lw_picture" : "lw_notes, lw_picture,", {}));
    }

    void insert(size_t before, const Tokens& tokens)
    {
        insertions_[before].insert(insertions_[before].end(), tokens.begin(), tokens.end());
    }

    const Tokens& tokens_;
    Outline outline_;
    QString space_;
    /// The functions that take the buffers.
    QSet<QString> carriers_;
    std::map<size_t, Tokens> insertions_;
    QSet<size_t> dropped_;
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

Tokens watchedExpressionOf(const Filter& filter, const QString& text)
{
    const FilterSource& source = filter.source;
    const QString start = "lw_expression";
    const Preprocessed all =
        preprocess(source.text + "\n\n" + start + ' ' + text.simplified() + '\n', source.path,
                   {filter.language, source.includeFolders, source.defines, source.includeTexts});
    for (const Diagnostic& each : all.diagnostics) {
        if (each.severity == Severity::Error)
            throw Error(each.message);
    }
    const auto marker = std::ranges::find(all.tokens, start, &Token::text);
    Tokens expression(marker == all.tokens.end() ? marker : marker + 1, all.tokens.end());
    for (Token& token : expression)
        token.at = {watchedExpressionFile, 1, 1};
    checkIsHarmless(expression);
    checkIsSingle(expression, filter.language);
    return expression;
}

ProgramSource watchedProgram(ProgramSource source, const Location& line, const Tokens& expression)
{
    QStringList parts;
    if (source.language == Language::CudaCpp)
        parts << "LW_CUDA";
    else if (mentions(source.tokens, {"double", "double2", "double3", "double4"}))
        parts << "LW_DOUBLE";
    Tokens tokens = preludeTokens("watch.cl", parts);
    WatchWriter writer(source);
    writer.note(line, expression);
    writer.appendTo(tokens);
    source.tokens = std::move(tokens);
    source.allowsQuickCompile = false;
    return source;
}

} // namespace lw
