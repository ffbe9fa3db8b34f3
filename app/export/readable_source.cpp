#include "app/export/readable_source.h"

#include "gpu/language/lexer.h"

#include <QHash>

#include <algorithm>

namespace lw {
namespace {

constexpr int widestExportedLine = 110;

bool isAmong(const Token& token, std::initializer_list<const char*> spellings)
{
    return std::ranges::any_of(spellings, [&](const char* each) { return token.is(each); });
}

bool endsOperand(const Token& token)
{
    return token.kind == TokenKind::Punctuator
               ? isAmong(token, {")", "]"})
               : !isAmong(token, {"if", "for", "while", "switch", "return", "else", "case"});
}

/// The translator's own templates are the only ones that can be told from comparisons.
bool isTemplateBracket(TokenSpan tokens, size_t index)
{
    size_t open = index;
    while (tokens[index].is(">") && open > 0 && !isAmong(tokens[open], {"<", "(", ")", ";"}))
        --open;
    return open > 0 && tokens[open].is("<") && isAmong(tokens[open - 1], {"lw_pick", "lw_place"});
}

bool wantsSpaceBefore(TokenSpan tokens, size_t index)
{
    const Token& left = tokens[index - 1];
    const Token& right = tokens[index];
    if (wouldMerge(left, right))
        return true;
    if (isAmong(right, {")", "]", ",", ";", ".", "->", "}"}) ||
        isAmong(left, {"(", "[", ".", "->", "::", "!", "~", "{"}) || isTemplateBracket(tokens, index) ||
        isTemplateBracket(tokens, index - 1))
        return false;
    if (isAmong(right, {"(", "[", "++", "--", "::"}) && endsOperand(left))
        return false;
    const bool followsCast = left.is(")") && right.kind != TokenKind::Punctuator && index > 3 &&
                             tokens[index - 3].is("(") && tokens[index - 2].isIdentifier() &&
                             tokens[index - 4].kind == TokenKind::Punctuator;
    const bool isPrefix =
        isAmong(left, {"-", "+", "*", "&", "++", "--"}) && (index < 2 || !endsOperand(tokens[index - 2]));
    return !isPrefix && !followsCast;
}

class ReadableWriter {
public:
    explicit ReadableWriter(const Preprocessed& origin) : comments_(origin.comments)
    {
        for (auto file = origin.files.cbegin(); file != origin.files.cend(); ++file)
            lines_[file.key()] = file->split('\n');
    }

    QString write(TokenSpan tokens)
    {
        for (size_t begin = 0, end = 0; begin < tokens.size(); begin = end) {
            const Location& at = tokens[begin].at;
            const auto startsLine = [&](const Location& next) {
                return next.line > 0 && (next.file != at.file || next.line > at.line);
            };
            for (end = begin + 1; end < tokens.size() && !startsLine(tokens[end].at);)
                ++end;
            writeCommentsUpTo(at.file, at.line - 1);
            // What is left of a macro that stands for nothing.
            if (end - begin == 1 && tokens[begin].is(";") && parentheses_ == 0 && begin > 0 &&
                isAmong(tokens[begin - 1], {";", "{"}))
                continue;
            writeLine(tokens.subspan(begin, end - begin));
            writeCommentsUpTo(at.file, at.line);
        }
        return output_.join('\n') + '\n';
    }

private:
    QString lineOf(const QString& file, int line) const { return lines_.value(file).value(line - 1); }

    QString indentAt(const Location& at) const
    {
        const QString line = lineOf(at.file, at.line);
        return line.left(std::ranges::find_if(line, [](QChar each) { return !each.isSpace(); }) -
                         line.begin());
    }

    void keepBlankLineBefore(const Location& at)
    {
        const bool followsEnd = !output_.isEmpty() && output_.last() == "}";
        if ((followsEnd || lineOf(at.file, at.line - 1).trimmed().isEmpty()) && !output_.isEmpty() &&
            !output_.last().isEmpty())
            output_ << QString();
    }

    bool describesMacro(const Location& at) const
    {
        int line = at.line;
        while (lineOf(at.file, line).trimmed().startsWith("//"))
            ++line;
        return lineOf(at.file, line).trimmed().startsWith("#define");
    }

    void writeCommentsUpTo(const QString& file, int line)
    {
        size_t end = nextComment_;
        for (size_t index = nextComment_; index < comments_.size(); ++index) {
            if (comments_[index].at.file == file && comments_[index].at.line > line)
                break;
            end = comments_[index].at.file == file ? index + 1 : end;
        }
        for (; nextComment_ < end; ++nextComment_) {
            const auto& [text, at, position] = comments_[nextComment_];
            if (at.file == written_.file && at.line == written_.line && !output_.last().contains("//") &&
                !output_.last().startsWith('#')) {
                output_.last() += ' ' + text;
            } else if (!describesMacro(at)) {
                keepBlankLineBefore(at);
                output_ << QString(std::max(at.column - 1, 0), ' ') + text;
            }
        }
    }

    QString gapBefore(TokenSpan tokens, size_t index) const
    {
        const Token& left = tokens[index - 1];
        const Token& right = tokens[index];
        const QString line = lineOf(left.at.file, left.at.line);
        const qsizetype width = right.at.column - left.at.column - left.text.size();
        if (left.at.line > 0 && left.at.line == right.at.line && width >= 0) {
            QString gap(width, ' ');
            if (line.mid(left.at.column - 1).startsWith(left.text + gap + right.text) &&
                (width > 0 || !wouldMerge(left, right)))
                return gap;
        }
        return wantsSpaceBefore(tokens, index) ? " " : "";
    }

    void writeLine(TokenSpan tokens)
    {
        written_ = tokens.front().at;
        keepBlankLineBefore(written_);
        const QString indent = indentAt(written_);
        QString whole = indent + tokens.front().text;
        for (size_t index = 1; index < tokens.size(); ++index)
            whole += gapBefore(tokens, index) + tokens[index].text;
        const bool hasOwnLines = std::ranges::any_of(tokens, [](const Token& each) {
            return each.kind == TokenKind::Directive || (each.at.line == 0 && each.is(";"));
        });
        if (hasOwnLines || whole.size() > widestExportedLine) {
            writeStatements(tokens, indent);
            return;
        }
        output_ << whole;
        for (const Token& token : tokens)
            countParenthesis(token);
    }

    void countParenthesis(const Token& token) { parentheses_ += token.is("(") ? 1 : token.is(")") ? -1 : 0; }

    void writeStatements(TokenSpan tokens, const QString& indent)
    {
        // For each open brace, whether it starts a block rather than a list.
        std::vector<bool> braces;
        bool startsLine = true;
        for (size_t index = 0; index < tokens.size(); ++index) {
            const Token& token = tokens[index];
            const bool isDirective = token.kind == TokenKind::Directive;
            const bool closesBlock = token.is("}") && (braces.empty() || braces.back());
            if (token.is("}") && !braces.empty())
                braces.pop_back();
            const QString margin = indent + QString(4 * std::ranges::count(braces, true), ' ');
            if (startsLine || closesBlock || isDirective)
                output_ << margin + token.text;
            else if (const QString gap = gapBefore(tokens, index);
                     !gap.isEmpty() && output_.last().size() + token.text.size() >
                                           widestExportedLine - (tokens[index - 1].is(",") ? 25 : 5))
                output_ << margin + "    " + token.text;
            else
                output_.last() += gap + token.text;
            if (token.is("{"))
                braces.push_back(startsLine || isAmong(tokens[index - 1], {")", "else", "do"}));
            countParenthesis(token);
            const bool goesOn =
                index + 1 < tokens.size() && isAmong(tokens[index + 1], {";", ")", ",", "else"});
            startsLine = isDirective || (closesBlock && !goesOn) || (token.is("{") && braces.back()) ||
                         (token.is(";") && parentheses_ == 0);
        }
    }

    const std::vector<Comment>& comments_;
    size_t nextComment_ = 0;
    QHash<QString, QStringList> lines_;
    QStringList output_;
    /// Of the last line of tokens.
    Location written_;
    int parentheses_ = 0;
};

} // namespace

QString readableSource(TokenSpan tokens, const Preprocessed& origin)
{
    return ReadableWriter(origin).write(tokens);
}

QString spacedTokens(TokenSpan tokens)
{
    QString text;
    for (size_t index = 0; index < tokens.size(); ++index)
        text += (index > 0 && wantsSpaceBefore(tokens, index) ? " " : "") + tokens[index].text;
    return text;
}

QString wrappedCall(const QString& head, const QStringList& arguments, int indent)
{
    const qsizetype margin = head.size() < 40 ? head.size() + 1 : 4;
    QString text = head + '(';
    qsizetype column = indent + text.size();
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const bool wraps = index > 0 && column + arguments[index].size() + 4 > widestExportedLine;
        const QString gap = wraps ? ",\n" + QString(margin, ' ') : index > 0 ? ", " : "";
        column = (wraps ? indent + margin : column + gap.size()) + arguments[index].size();
        text += gap + arguments[index];
    }
    return text + ')';
}

} // namespace lw
