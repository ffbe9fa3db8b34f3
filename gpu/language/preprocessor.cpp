#include "gpu/language/preprocessor.h"

#include "gpu/language/condition.h"
#include "gpu/language/macro_expander.h"
#include "gpu/language/source_limits.h"
#include "gpu/language/stand_in_headers.h"
#include "gpu/language/text_file.h"
#include "gpu/language/token_ranges.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>

namespace lw {
namespace {

struct HeaderName {
    QString name;
    bool isQuoted = false;
};

struct OpenConditional {
    Location at;
    bool isActive = false;
    /// No later branch can be taken.
    bool isSettled = false;
    bool hasElse = false;
};

struct OpenSourceFile {
    QString path;
    Lexer lexer;
    std::vector<OpenConditional> conditionals;

    bool isActive() const { return conditionals.empty() || conditionals.back().isActive; }
};

Macro macroOfOption(QString definition)
{
    const Location at{"-D " + definition};
    if (const qsizetype equals = definition.indexOf(u'='); equals >= 0)
        definition[equals] = u' ';
    else
        definition += " 1";
    return Macro::parse(lexemesAt(definition, at), at);
}

const std::vector<Macro>& parsedPredefinedMacros(Language language)
{
    const auto parse = [](Language which) {
        std::vector<Macro> macros;
        for (const QString& each : predefinedMacros(which))
            macros.emplace_back(macroOfOption(each)).isPredefined = true;
        return macros;
    };
    static const std::vector<Macro> ofOpenCl = parse(Language::OpenClC);
    static const std::vector<Macro> ofCuda = parse(Language::CudaCpp);
    return language == Language::OpenClC ? ofOpenCl : ofCuda;
}

void refuseForeignBytes(const QString& text, const Location& at)
{
    if (showsForeignBytes(text))
        throw SourceError(at, foreignBytesMessage());
}

/// A header that was skipped may have defined them. They then count as 0, as any unknown name does.
void dropArgumentsOfUnknownMacros(Lexemes& condition)
{
    for (size_t index = 1; index < condition.size(); ++index) {
        const Token& name = condition[index - 1];
        if (!condition[index].is("(") || !name.isIdentifier() ||
            mentions({&name, 1}, {"defined", "not", "and", "or"}))
            continue;
        if (const size_t end = closingParenthesis(condition, index); end < condition.size())
            condition.erase(condition.begin() + qsizetype(index), condition.begin() + qsizetype(end + 1));
    }
}

class Preprocessor : private LexemeSource {
public:
    Preprocessor(const PreprocessorOptions& options, Preprocessed& result)
        : options_(options), result_(result),
          compilersMacro_(options.compilersMacro ? options.compilersMacro
                                                 : lookupIn(assumedMacros(options.language)))
    {
    }

    void run(const QString& text, const QString& path)
    {
        for (const Macro& each : parsedPredefinedMacros(options_.language))
            macros_.define(each);
        for (const QString& each : options_.defines)
            macros_.define(macroOfOption(each));
        open(text, path, {path, 1, 1});
        while (std::optional<Lexeme> lexeme = macros_.next()) {
            if (lexeme->is("_Pragma"))
                lexeme = pragmaOperator(lexeme->at);
            // Not every compiler that the text goes on to knows these.
            else if (assumedMacros(options_.language).contains(lexeme->text))
                replaceByValue(*lexeme);
            if (lexeme)
                output(std::move(*lexeme));
        }
    }

private:
    static SourceError tooLong(const Location& at)
    {
        return {
            at,
            Tr::tr("The source and its includes have more than %1 characters.").arg(sourceLimit::characters)};
    }

    std::optional<QString> macroValue(const QString& name, const Location& at)
    {
        if (macros_.isDefined(name))
            return QString();
        if (undefined_.contains(name))
            return std::nullopt;
        if (const QMap<QString, QString>& standard = standardConstants(options_.language);
            standard.contains(name))
            return standard[name];
        if (!mayBeCompilersMacro(name))
            return std::nullopt;
        hasGuessed_ = !options_.compilersMacro;
        if (result_.compilersMacros.contains(name))
            return result_.compilersMacros[name];
        std::optional<QString> value;
        try {
            value = compilersMacro_(name);
        } catch (const Error& error) {
            throw SourceError(at, error.message());
        }
        if (value)
            result_.compilersMacros[name] = *value;
        else
            undefined_ << name;
        return value;
    }

    void replaceByValue(Token& name)
    {
        if (const QString value = macroValue(name.text, name.at).value_or(QString()); !value.isEmpty())
            name = {TokenKind::Number, value, name.at};
    }

    void open(const QString& text, const QString& path, const Location& at)
    {
        result_.files.insert(path, text);
        characters_ += text.size();
        if (characters_ > sourceLimit::characters)
            throw tooLong(at);
        files_.push_back({path, Lexer(text, path)});
    }

    void close()
    {
        const OpenSourceFile& file = files_.back();
        if (const std::optional<Diagnostic>& fault = file.lexer.fault())
            throw SourceError(fault->at, fault->message);
        if (!file.conditionals.empty())
            throw SourceError(file.conditionals.back().at, Tr::tr("This conditional has no #endif."));
        files_.pop_back();
    }

    void output(Token token)
    {
        if (token.kind == TokenKind::Punctuator) {
            refuseForeignBytes(token.text, token.at);
            if (token.text.contains(u'"') || token.text.contains(u'\''))
                throw SourceError(token.at, Tr::tr("The closing quote is missing."));
            // A compiler could take these for the start of a directive, a line splice or the end of the text.
            if (token.is("#") || token.is("##") || token.is("\\"))
                throw SourceError(token.at, Tr::tr("Stray '%1'.").arg(token.text));
            if (token.text[0] < u' ')
                throw SourceError(token.at,
                                  Tr::tr("Stray control character %1.").arg(int(token.text[0].unicode())));
        }
        if (result_.tokens.size() == sourceLimit::tokens)
            throw SourceError(token.at,
                              Tr::tr("The source has more than %1 tokens.").arg(sourceLimit::tokens));
        result_.tokens.push_back(std::move(token));
    }

    void warn(const Location& at, const QString& message)
    {
        if (result_.diagnostics.size() < sourceLimit::warnings)
            result_.diagnostics.push_back({Severity::Warning, at, message});
    }

    bool nextIsParenthesis() const override
    {
        return !files_.empty() && files_.back().lexer.nextIsParenthesis();
    }

    std::optional<Lexeme> nextLexeme() override
    {
        while (!files_.empty()) {
            OpenSourceFile& file = files_.back();
            size_t comment = result_.comments.size();
            std::optional<Lexeme> lexeme = file.lexer.next(file.isActive() ? &result_.comments : nullptr);
            for (; comment < result_.comments.size(); ++comment)
                result_.comments[comment].position = result_.tokens.size();

            if (!lexeme) {
                close();
            } else if (lexeme->startsLine && lexeme->is("#")) {
                if (std::optional<Lexeme> kept = directive(file.lexer.restOfLine(), lexeme->at))
                    return kept;
            } else if (file.isActive()) {
                return lexeme;
            }
        }
        return std::nullopt;
    }

    /// Carries out a directive, and returns what is left of it for the compiler.
    std::optional<Lexeme> directive(const Lexemes& line, const Location& at)
    {
        if (line.empty())
            return std::nullopt;
        const Lexeme& word = line[0];
        const LexemeSpan rest = LexemeSpan(line).subspan(1);
        if (conditional(word, rest, at) || !files_.back().isActive())
            return std::nullopt;
        if (word.is("include"))
            return include(rest, at);
        if (word.is("pragma"))
            return pragma(rest, at);
        // It may not hold for the device, whose own reading has the last word.
        if (word.is("error") && hasGuessed_)
            return std::nullopt;
        if (word.is("error"))
            throw SourceError(at, u'#' + spellLexemes(line));

        // #line and line markers are passed over: positions stay those that the editor shows.
        if (word.is("define"))
            define(rest, at);
        else if (word.is("undef"))
            undefine(macroName(rest, at));
        else if (word.is("warning"))
            warn(at, u'#' + spellLexemes(line));
        else if (!word.is("line") && word.kind != TokenKind::Number)
            throw SourceError(at, Tr::tr("Unknown directive '#%1'.").arg(word.text));
        return std::nullopt;
    }

    static QString macroName(LexemeSpan line, const Location& at)
    {
        if (line.empty() || !line[0].isIdentifier())
            throw SourceError(at, Tr::tr("Expected the name of a macro."));
        return line[0].text;
    }

    void define(LexemeSpan line, const Location& at)
    {
        Macro macro = Macro::parse(line, at);
        const Macro* earlier = macros_.find(macro.name);
        if (earlier && !earlier->isPredefined && !earlier->meansTheSameAs(macro))
            warn(line[0].at, Tr::tr("Macro '%1' is defined again, differently.").arg(macro.name));
        macros_.define(std::move(macro));
    }

    void undefine(const QString& name)
    {
        macros_.undefine(name);
        undefined_ << name;
    }

    /// Returns false for a directive of another kind.
    bool conditional(const Lexeme& word, LexemeSpan rest, const Location& at)
    {
        OpenSourceFile& file = files_.back();
        if (word.is("if") || word.is("ifdef") || word.is("ifndef")) {
            if (file.conditionals.size() == sourceLimit::nesting)
                throw SourceError(
                    at, Tr::tr("Conditionals are nested more than %1 deep.").arg(sourceLimit::nesting));
            file.conditionals.push_back({.at = at, .isSettled = !file.isActive()});
        } else if (word.is("elif") || word.is("elifdef") || word.is("elifndef") || word.is("else") ||
                   word.is("endif")) {
            if (file.conditionals.empty())
                throw SourceError(at, Tr::tr("#%1 without #if.").arg(word.text));
        } else {
            return false;
        }

        if (word.is("endif")) {
            file.conditionals.pop_back();
            return true;
        }
        OpenConditional& innermost = file.conditionals.back();
        if (innermost.hasElse)
            throw SourceError(at, Tr::tr("#%1 after #else.").arg(word.text));
        innermost.hasElse = word.is("else");
        innermost.isActive = !innermost.isSettled && (innermost.hasElse || holds(word, rest, at));
        innermost.isSettled = innermost.isSettled || innermost.isActive;
        return true;
    }

    bool holds(const Lexeme& word, LexemeSpan rest, const Location& at)
    {
        refuseForeignBytes(spellLexemes(rest), at);
        if (word.text.endsWith("def"))
            return macroValue(macroName(rest, at), at).has_value() != word.text.endsWith("ndef");
        // Before expansion for the sake of <names>, and after it for macros that wrap the test.
        Lexemes expression = answerHasInclude(macros_.expand(answerHasInclude(rest), true));
        if (hasSkippedHeader_)
            dropArgumentsOfUnknownMacros(expression);
        return evaluateCondition(expression, at, [&](const QString& name) -> std::optional<QString> {
            // One that is left after expansion stands for itself, and counts as 0.
            return macros_.isDefined(name) ? "0" : macroValue(name, at);
        });
    }

    Lexemes answerHasInclude(LexemeSpan line)
    {
        Lexemes result;
        for (size_t index = 0; index < line.size(); ++index) {
            result.push_back(line[index]);
            if (!line[index].is("__has_include") || index + 1 == line.size() || !line[index + 1].is("("))
                continue;
            const size_t end = closingParenthesis(line, index + 1);
            const Location& at = line[index].at;
            if (end == line.size())
                throw SourceError(at, Tr::tr("The condition is incomplete."));
            const bool exists =
                !findHeader(headerName(line.subspan(index + 2, end - index - 2), at), at).isEmpty();
            result.back() = {{TokenKind::Number, exists ? "1" : "0", at}};
            index = end;
        }
        return result;
    }

    HeaderName headerName(LexemeSpan written, const Location& at)
    {
        const bool isLiteral = !written.empty() && !written[0].isIdentifier();
        QString text = isLiteral ? spellLexemes(written) : spellLexemes(macros_.expand(written));
        refuseForeignBytes(text, at);
        // Kernels written on Windows part their folders with backslashes.
        text.replace(u'\\', u'/');
        const bool isQuoted = text.startsWith(u'"');
        const qsizetype end = text.indexOf(isQuoted ? u'"' : u'>', 1);
        if (end < 2 || (!isQuoted && !text.startsWith(u'<')))
            throw SourceError(at, Tr::tr("Expected a file name in quotes or angle brackets."));
        return {text.mid(1, end - 1), isQuoted};
    }

    /// Empty where there is no such file.
    QString findHeader(const HeaderName& header, const Location& at)
    {
        if (++includes_ > sourceLimit::includes)
            throw SourceError(at, Tr::tr("The source has more than %1 includes.").arg(sourceLimit::includes));
        QStringList folders = options_.includeFolders;
        if (header.isQuoted || QDir::isAbsolutePath(header.name))
            folders.prepend(QFileInfo(files_.back().path).path());
        for (const QString& folder : folders) {
            const QString path = QDir::cleanPath(QDir(folder).filePath(header.name));
            if (options_.texts.contains(path) || QFileInfo(path).isFile())
                return path;
        }
        return {};
    }

    std::optional<Lexeme> include(LexemeSpan line, const Location& at)
    {
        const HeaderName header = headerName(line, at);
        const QString path = findHeader(header, at);
        if (path.isEmpty())
            return missingHeader(header, at);
        if (includedOnce_.contains(identityOfHeader(path)))
            return std::nullopt;
        if (files_.size() > sourceLimit::includeDepth)
            throw SourceError(
                at, Tr::tr("Includes are nested more than %1 deep.").arg(sourceLimit::includeDepth));
        const QMap<QString, QString>& known = result_.files.contains(path) ? result_.files : options_.texts;
        open(known.contains(path) ? known.value(path) : readHeader(path, at), path, at);
        return std::nullopt;
    }

    static QString identityOfHeader(const QString& path)
    {
        return QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path;
    }

    static QString readHeader(const QString& path, const Location& at)
    {
        constexpr qint64 mostBytesPerCharacter = 4;
        if (QFileInfo(path).size() > mostBytesPerCharacter * sourceLimit::characters)
            throw tooLong(at);
        try {
            return readTextFile(path).text;
        } catch (const Error& error) {
            throw SourceError(at, error.message());
        }
    }

    std::optional<Lexeme> missingHeader(const HeaderName& header, const Location& at)
    {
        if (options_.language != Language::CudaCpp)
            throw SourceError(at, Tr::tr("Cannot find the include file '%1'.").arg(header.name));
        hasSkippedHeader_ = true;
        for (const QString& each : macrosOfHostHeader(header.name)) {
            Macro macro = macroOfOption(each);
            macro.isPredefined = true;
            if (!macros_.isDefined(macro.name))
                macros_.define(std::move(macro));
        }
        if (!header.isQuoted || isWellKnownHeader(header.name))
            return Lexeme{{TokenKind::Directive, "#include <" + header.name + ">", at}};
        warn(at, Tr::tr("Cannot find the include file '%1'; going on without it.").arg(header.name));
        return std::nullopt;
    }

    std::optional<Lexeme> pragma(LexemeSpan line, const Location& at)
    {
        if (line.empty())
            return std::nullopt;
        if (line[0].is("once")) {
            if (!at.file.isEmpty())
                includedOnce_.insert(identityOfHeader(at.file));
            return std::nullopt;
        }
        // Only a count is expanded: the name of an extension is a macro too, and has to stay.
        const QString text = line[0].is("unroll") ? "unroll " + spellLexemes(macros_.expand(line.subspan(1)))
                                                  : spellLexemes(line);
        return Lexeme{{TokenKind::Directive, "#pragma " + text.trimmed(), at}};
    }

    std::optional<Lexeme> pragmaOperator(const Location& at)
    {
        const std::optional<Lexeme> opening = macros_.next();
        const std::optional<Lexeme> string = macros_.next();
        const std::optional<Lexeme> closing = macros_.next();
        if (!opening || !string || !closing || !opening->is("(") || string->kind != TokenKind::String ||
            !closing->is(")"))
            throw SourceError(at, Tr::tr("_Pragma takes one string in parentheses."));
        QString text;
        for (qsizetype index = string->text.indexOf(u'"') + 1; index + 1 < string->text.size(); ++index) {
            const QStringView pair = QStringView(string->text).mid(index, 2);
            index += pair == u"\\\"" || pair == u"\\\\" ? 1 : 0;
            text += string->text[index];
        }
        return pragma(lexemesAt(text, at), at);
    }

    const PreprocessorOptions& options_;
    Preprocessed& result_;
    MacroLookup compilersMacro_;
    MacroExpander macros_{*this};
    QSet<QString> undefined_;
    /// It has assumed what a compiler defines.
    bool hasGuessed_ = false;
    bool hasSkippedHeader_ = false;
    std::vector<OpenSourceFile> files_;
    QSet<QString> includedOnce_;
    qsizetype characters_ = 0;
    int includes_ = 0;
};

} // namespace

Preprocessed preprocess(const QString& text, const QString& path, const PreprocessorOptions& options)
{
    Preprocessed result;
    try {
        Preprocessor(options, result).run(text, path);
    } catch (const SourceError& error) {
        result.diagnostics.push_back(error.diagnostic);
    }
    return result;
}

} // namespace lw
