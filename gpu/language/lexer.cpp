#include "gpu/language/lexer.h"

#include "gpu/language/text_file.h"

#include <algorithm>

namespace lw {
namespace {

// The longest first.
constexpr QStringView longPunctuators[] = {u"<<=", u">>=", u"...", u"->*", u"->", u"++", u"--", u"<<", u">>",
                                           u"<=",  u">=",  u"==",  u"!=",  u"&&", u"||", u"+=", u"-=", u"*=",
                                           u"/=",  u"%=",  u"&=",  u"|=",  u"^=", u"##", u"::", u".*"};

bool isAsciiDigit(QChar character)
{
    return character >= u'0' && character <= u'9';
}

bool isWordCharacter(QChar character)
{
    return character.isLetterOrNumber() || character == u'_' || character == u'$';
}

bool isBlankCharacter(QChar character)
{
    return character.isSpace() || character == QChar::ByteOrderMark;
}

bool isExponentLetter(QChar character)
{
    return QStringView(u"eEpP").contains(character);
}

qsizetype punctuatorLength(QStringView text)
{
    if (text.size() < 2)
        return 1;
    for (const QStringView each : longPunctuators) {
        if (each[0] == text[0] && text.startsWith(each))
            return each.size();
    }
    return text[0].isHighSurrogate() && text[1].isLowSurrogate() ? 2 : 1;
}

} // namespace

Lexer::Lexer(const QString& text, QString file) : text_(text), file_(std::move(file))
{
    const bool hasForeignBytes = showsForeignBytes(text);
    QChar* kept = text_.data();
    qsizetype length = 0;
    for (qsizetype index = 0; index < text.size(); ++index) {
        // In GBK, Big5 and Shift JIS, the byte of a backslash is also the second half of some characters.
        const bool mayEndCharacter = hasForeignBytes && index > 0 && text[index - 1] > u'\x7f';
        if (text[index] == u'\\' && !mayEndCharacter) {
            // Like the compilers, forgive the blanks that editors leave after a backslash.
            qsizetype end = index + 1;
            while (end < text.size() && text[end] != u'\n' && text[end].isSpace())
                ++end;
            if (end < text.size() && text[end] == u'\n') {
                lineStarts_.push_back(length);
                index = end;
                continue;
            }
        }
        kept[length++] = text[index];
        if (text[index] == u'\n')
            lineStarts_.push_back(length);
    }
    text_.truncate(length);
}

std::optional<Lexeme> Lexer::next(std::vector<Comment>* comments)
{
    skipSpace(false, comments);
    if (offset_ >= text_.size())
        return std::nullopt;
    return readToken();
}

Lexemes Lexer::restOfLine()
{
    Lexemes line;
    while (true) {
        skipSpace(true, nullptr);
        if (offset_ >= text_.size() || charAt(offset_) == u'\n')
            return line;
        line.push_back(readToken());
    }
}

bool Lexer::nextIsParenthesis() const
{
    qsizetype offset = offset_;
    while (true) {
        const qsizetype end = isBlankCharacter(charAt(offset)) ? offset + 1 : endOfComment(offset);
        if (end <= offset)
            return charAt(offset) == u'(';
        offset = end;
    }
}

Location Lexer::locate(qsizetype offset)
{
    while (line_ + 1 < lineStarts_.size() && lineStarts_[line_ + 1] <= offset)
        ++line_;
    return {file_, int(line_) + 1, int(offset - lineStarts_[line_]) + 1};
}

qsizetype Lexer::endOfLine(qsizetype start) const
{
    const qsizetype end = text_.indexOf(u'\n', start);
    return end < 0 ? text_.size() : end;
}

/// `start` where no comment starts there, and -1 where it never ends.
qsizetype Lexer::endOfComment(qsizetype start) const
{
    if (charAt(start) != u'/')
        return start;
    if (charAt(start + 1) == u'/')
        return endOfLine(start);
    if (charAt(start + 1) != u'*')
        return start;
    const qsizetype close = text_.indexOf(u"*/", start + 2);
    return close < 0 ? -1 : close + 2;
}

void Lexer::skipSpace(bool stopAtLineEnd, std::vector<Comment>* comments)
{
    while (offset_ < text_.size()) {
        const QChar character = charAt(offset_);
        if (character == u'\n') {
            if (stopAtLineEnd)
                return;
            startsLine_ = true;
        }
        const bool isBlank = isBlankCharacter(character);
        qsizetype end = isBlank ? offset_ + 1 : endOfComment(offset_);
        if (end == offset_)
            return;
        if (end < 0) {
            fault_ = {Severity::Error, locate(offset_), Tr::tr("This comment has no closing */.")};
            end = text_.size();
        } else if (!isBlank) {
            readComment(end, comments);
        }
        offset_ = end;
        followsSpace_ = true;
    }
}

void Lexer::readComment(qsizetype end, std::vector<Comment>* comments)
{
    QStringView comment = QStringView(text_).mid(offset_, end - offset_);
    // One that was not taken for a splice. Whether it is one matters only if code comes next.
    if (end < text_.size() && comment.trimmed().endsWith(u'\\') && showsForeignBytes(text_)) {
        comment = comment.trimmed().chopped(1);
        const QStringView nextLine = QStringView(text_).mid(end + 1, endOfLine(end + 1) - end - 1).trimmed();
        if (!nextLine.isEmpty() && !nextLine.startsWith(u"//"))
            fault_ = {
                Severity::Error, locate(offset_),
                Tr::tr("This comment is not UTF-8, and ends in a byte that may be a backslash, which would "
                       "hide the next line. Save the file as UTF-8.")};
    }
    if (comments)
        comments->push_back({comment.toString(), locate(offset_)});
}

Lexeme Lexer::readToken()
{
    const qsizetype start = offset_;
    Lexeme lexeme;
    lexeme.at = locate(start);
    lexeme.startsLine = std::exchange(startsLine_, false);
    lexeme.followsSpace = std::exchange(followsSpace_, false);

    const QChar first = charAt(start);
    if (isAsciiDigit(first) || (first == u'.' && isAsciiDigit(charAt(start + 1)))) {
        lexeme.kind = TokenKind::Number;
        scanNumber();
    } else if (isWordCharacter(first)) {
        lexeme.kind = scanWord();
    } else if (first == u'"' || first == u'\'') {
        lexeme.kind = scanQuoted();
    } else {
        offset_ += punctuatorLength(QStringView(text_).mid(start));
    }
    lexeme.text = text_.mid(start, offset_ - start);
    return lexeme;
}

/// An identifier, or a literal with a prefix.
TokenKind Lexer::scanWord()
{
    const qsizetype start = offset_;
    while (isWordCharacter(charAt(offset_)))
        ++offset_;
    const QChar quote = charAt(offset_);
    if (quote != u'"' && quote != u'\'')
        return TokenKind::Identifier;

    QStringView prefix = QStringView(text_).mid(start, offset_ - start);
    const bool isRaw = prefix.endsWith(u'R');
    prefix.chop(isRaw ? 1 : 0);
    if (!prefix.isEmpty() && prefix != u"L" && prefix != u"u" && prefix != u"U" && prefix != u"u8")
        return TokenKind::Identifier;
    if (!isRaw)
        return scanQuoted();
    return quote == u'"' && scanRawString() ? TokenKind::String : TokenKind::Identifier;
}

void Lexer::scanNumber()
{
    for (++offset_;; ++offset_) {
        const QChar character = charAt(offset_);
        const bool isSign = (character == u'+' || character == u'-') && isExponentLetter(charAt(offset_ - 1));
        const bool isSeparator = character == u'\'' && isWordCharacter(charAt(offset_ + 1));
        if (!isWordCharacter(character) && character != u'.' && !isSign && !isSeparator)
            return;
    }
}

TokenKind Lexer::scanQuoted()
{
    const QChar quote = charAt(offset_);
    for (++offset_; offset_ < text_.size() && charAt(offset_) != u'\n'; ++offset_) {
        if (charAt(offset_) == quote) {
            ++offset_;
            return quote == u'"' ? TokenKind::String : TokenKind::Character;
        }
        if (charAt(offset_) == u'\\' && offset_ + 1 < text_.size() && charAt(offset_ + 1) != u'\n')
            ++offset_;
    }
    return TokenKind::Punctuator;
}

bool Lexer::scanRawString()
{
    constexpr int longestDelimiter = 16;
    const qsizetype length = QStringView(text_).mid(offset_ + 1, longestDelimiter + 1).indexOf(u'(');
    if (length < 0)
        return false;
    const QString delimiter = text_.mid(offset_ + 1, length);
    if (std::any_of(delimiter.begin(), delimiter.end(), isBlankCharacter))
        return false;
    const QString closing = u')' + delimiter + u'"';
    const qsizetype close = text_.indexOf(closing, offset_ + length + 2);
    if (close < 0)
        fault_ = {Severity::Error, locate(offset_), Tr::tr("This string has no closing %1.").arg(closing)};
    offset_ = close < 0 ? text_.size() : close + closing.size();
    return true;
}

Lexemes lexemesAt(const QString& line, const Location& at)
{
    Lexemes lexemes = Lexer(line, {}).restOfLine();
    for (Lexeme& each : lexemes)
        each.at = at;
    return lexemes;
}

Tokens tokensAt(const QString& code, const Location& at)
{
    Tokens tokens;
    Lexer lexer(code, {});
    while (std::optional<Lexeme> lexeme = lexer.next())
        tokens.push_back({lexeme->kind, std::move(lexeme->text), at});
    return tokens;
}

QString spellLexemes(LexemeSpan lexemes)
{
    QString text;
    for (const Lexeme& each : lexemes) {
        if (each.followsSpace && !text.isEmpty())
            text += u' ';
        text += each.text;
    }
    return text;
}

bool wouldMerge(const Token& left, const Token& right)
{
    if (left.text.isEmpty() || right.text.isEmpty())
        return false;
    const QChar first = right.text.front();
    if (left.kind != TokenKind::Punctuator) {
        if (right.kind != TokenKind::Punctuator)
            return true;
        const bool isSign = (first == u'+' || first == u'-') && isExponentLetter(left.text.back());
        return left.kind == TokenKind::Number && (first == u'.' || isSign);
    }
    if (right.kind != TokenKind::Punctuator)
        return left.is(".") && right.kind == TokenKind::Number;

    // Compilers also know comments and digraphs.
    static constexpr QStringView others[] = {u"//", u"/*", u"<:", u":>", u"<%", u"%>", u"%:", u"??"};
    const auto continuesLeft = [&](QStringView longer) {
        return longer.size() > left.text.size() && longer[left.text.size()] == first &&
               longer.startsWith(left.text);
    };
    return std::ranges::any_of(longPunctuators, continuesLeft) || std::ranges::any_of(others, continuesLeft);
}

} // namespace lw
