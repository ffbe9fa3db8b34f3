#include "widgets/editor/highlighter.h"

#include "gpu/language/pasted_space.h"

#include <algorithm>

namespace lw {
namespace {

class LineHighlighter {
public:
    LineHighlighter(const QByteArray& line, KernelLanguage language) : line(line), language(language) {}

    QByteArray run(bool startsInComment)
    {
        if (startsInComment)
            blockComment(0);
        while (position() < line.size())
            token();
        return styles;
    }

private:
    qsizetype position() const { return styles.size(); }
    char at(qsizetype index) const { return index >= 0 && index < line.size() ? line[index] : '\0'; }
    static bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }

    void paint(qsizetype end, CodeStyle style)
    {
        styles.append(std::min(end, line.size()) - position(), char(style));
    }

    qsizetype skipBlanks(qsizetype index) const
    {
        while (at(index) == ' ' || at(index) == '\t')
            ++index;
        return index;
    }

    qsizetype wordEnd(qsizetype index) const
    {
        while (isWordByte(at(index)))
            ++index;
        return index;
    }

    WordKind kindUpTo(qsizetype end) const
    {
        return wordKind(QString::fromUtf8(line.mid(position(), end - position())), language);
    }

    void token()
    {
        const qsizetype start = position();
        const char first = at(start);
        if (first == '/' && at(start + 1) == '/')
            lineComment();
        else if (first == '/' && at(start + 1) == '*')
            blockComment(start + 2);
        else if (first == '"' || first == '\'')
            quoted(first);
        else if (first == '#' && start == skipBlanks(0))
            paint(wordEnd(skipBlanks(start + 1)), CodeStyle::Directive);
        else if (isDigit(first) || (first == '.' && isDigit(at(start + 1))))
            number();
        else if (isWordByte(first))
            word();
        else
            paint(start + 1, CodeStyle::Plain);
    }

    void blockComment(qsizetype bodyStart)
    {
        const qsizetype close = line.indexOf("*/", bodyStart);
        paint(close < 0 ? line.size() : close + 2, CodeStyle::BlockComment);
    }

    /// Only known annotations stand out, so that a misspelt one shows.
    void lineComment()
    {
        CodeStyle style = CodeStyle::LineComment;
        while (position() < line.size()) {
            const qsizetype start = position();
            const bool mayBeAnnotation = at(start) == '@' && !isWordByte(at(start - 1));
            if (mayBeAnnotation && kindUpTo(wordEnd(start + 1)) == WordKind::Annotation) {
                paint(wordEnd(start + 1), CodeStyle::Annotation);
                style = CodeStyle::AnnotationValue;
                // There an @NAME is a step's result.
                if (line.mid(start, position() - start) == "@step")
                    paint(line.size(), style);
                continue;
            }
            if (mayBeAnnotation)
                style = CodeStyle::LineComment;
            paint(start + 1, style);
        }
    }

    void quoted(char quote)
    {
        qsizetype index = position() + 1;
        while (index < line.size() && at(index) != quote)
            index += at(index) == '\\' ? 2 : 1;
        paint(index + 1, CodeStyle::String);
    }

    void number()
    {
        qsizetype index = position();
        const auto isExponentSign = [&] {
            return (at(index) == '+' || at(index) == '-') && QByteArray("eEpP").contains(at(index - 1));
        };
        while (isWordByte(at(index)) || at(index) == '.' || isExponentSign())
            ++index;
        paint(index, CodeStyle::Number);
    }

    void word()
    {
        const qsizetype end = wordEnd(position());
        const WordKind kind = kindUpTo(end);
        CodeStyle style = CodeStyle::Plain;
        if (kind == WordKind::Keyword)
            style = CodeStyle::Keyword;
        else if (kind == WordKind::Type)
            style = CodeStyle::Type;
        else if (kind == WordKind::BuiltIn && !isUsersVariable(end))
            style = CodeStyle::BuiltIn;
        paint(end, style);
    }

    /// Variables may take a function's name, as `size` and `step` often do.
    bool isUsersVariable(qsizetype end) const
    {
        const Term* term = findTerm(QString::fromUtf8(line.mid(position(), end - position())), language);
        const char next = at(skipBlanks(end));
        return term && QByteArray(term->signature).contains('(') && next != '(' && next != '<';
    }

    const QByteArray& line;
    KernelLanguage language;
    QByteArray styles;
};

} // namespace

bool isWordByte(char byte)
{
    return uchar(byte) >= 0x80 || byte == '_' || QChar::isLetterOrNumber(uchar(byte));
}

QByteArray highlightLine(const QByteArray& line, bool startsInComment, KernelLanguage language)
{
    QByteArray plain = line;
    // Each byte has a style, so the length must stay.
    for (const QRegularExpressionMatch& space : pastedSpace().globalMatch(QString::fromUtf8(line))) {
        const QByteArray bytes = space.captured().toUtf8();
        plain.replace(bytes, QByteArray(bytes.size(), ' '));
    }
    return LineHighlighter(plain, language).run(startsInComment);
}

} // namespace lw
