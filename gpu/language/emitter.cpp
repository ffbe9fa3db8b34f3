#include "gpu/language/emitter.h"

#include "gpu/language/lexer.h"

#include <algorithm>

namespace lw {
namespace {

class PositionedWriter {
public:
    void write(const Token& token)
    {
        if (token.kind == TokenKind::Directive)
            writeDirective(token);
        else
            writeToken(token);
    }

    EmittedSource finish()
    {
        endLine();
        return std::move(source_);
    }

private:
    // Every return to a line pads it again, which would take space by the square of its length.
    static constexpr int lastPaddedColumn = 2000;
    static constexpr int largestPaddedText = 32 << 20;
    static constexpr int mostBlankLines = 8;

    void writeDirective(const Token& token)
    {
        endLine();
        if (token.at.line > 0)
            moveTo(token);
        append(token.text);
        endLine();
    }

    void writeToken(const Token& token)
    {
        const bool sharesPlace = previous_ && previous_->at == token.at;
        if (token.at.line > 0 && !sharesPlace)
            moveTo(token);
        else if (previous_)
            append(" ");
        source_.tokens.push_back({token, column_});
        append(token.text);
        previous_ = &token;
    }

    void moveTo(const Token& token)
    {
        const Location& at = token.at;
        const bool pads = at.column <= lastPaddedColumn && source_.text.size() < largestPaddedText;
        const int firstFreeColumn = column_ + (previous_ && wouldMerge(*previous_, token) ? 1 : 0);
        const bool isOnLine = line_ > 0 && at.file == file_ && at.line == line_;
        const bool isBelow =
            line_ > 0 && at.file == file_ && at.line > line_ && at.line - line_ <= mostBlankLines;

        if (isBelow) {
            while (line_ < at.line)
                newLine();
        } else if (!isOnLine || (pads && (at.column < firstFreeColumn || !columnIsCertain_))) {
            // Many built-ins are the compiler's own macros, and a directive would part them from their call.
            if (previous_ && previous_->isIdentifier() && token.is("("))
                return;
            restartAt(at);
        }
        const int column = pads ? at.column : column_ + 1;
        if (column > column_)
            append(QString(column - column_, u' '));
    }

    void restartAt(const Location& at)
    {
        endLine();
        if (!source_.files.contains(at.file))
            source_.files.append(at.file);
        source_.text += QString("#line %1 \"lw_file_%2\"\n").arg(at.line).arg(source_.files.indexOf(at.file));
        file_ = at.file;
        line_ = at.line;
    }

    void append(const QString& text)
    {
        source_.text += text;
        column_ += int(text.size());
        // Compilers disagree on the width of other letters, and a raw string may span lines.
        if (std::any_of(text.begin(), text.end(), [](QChar each) { return each < u' ' || each > u'~'; })) {
            columnIsCertain_ = false;
            line_ += line_ > 0 ? int(text.count(u'\n')) : 0;
        }
    }

    void endLine()
    {
        if (column_ > 1)
            newLine();
    }

    void newLine()
    {
        source_.text += u'\n';
        line_ += line_ > 0 ? 1 : 0;
        column_ = 1;
        columnIsCertain_ = true;
        previous_ = nullptr;
    }

    EmittedSource source_;
    QString file_;
    /// 0 before the first `#line`.
    int line_ = 0;
    int column_ = 1;
    bool columnIsCertain_ = true;
    /// On this line.
    const Token* previous_ = nullptr;
};

} // namespace

int EmittedSource::authorsColumn(const Location& reported, const QString& message) const
{
    // A line is written in several pieces, so more than one token may start at a column.
    int column = reported.column;
    int bestFit = -1;
    for (const auto& [token, written] : tokens) {
        if (written != reported.column || token.at.line != reported.line || token.at.file != reported.file)
            continue;
        const bool isQuoted =
            message.contains('\'' + token.text + '\'') || message.contains('"' + token.text + '"');
        const int fit = (isQuoted ? 2 : 0) + (token.at.column == written ? 1 : 0);
        if (fit > bestFit) {
            bestFit = fit;
            column = token.at.column;
        }
    }
    return column;
}

EmittedSource emitSource(TokenSpan tokens)
{
    PositionedWriter writer;
    for (const Token& token : tokens)
        writer.write(token);
    return writer.finish();
}

} // namespace lw
