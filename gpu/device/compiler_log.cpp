#include "gpu/device/compiler_log.h"

#include <QRegularExpression>

#include <algorithm>

namespace lw {
namespace {

std::optional<Diagnostic> readMessage(const QString& line)
{
    static const QString word = R"((?:fatal |catastrophic )?(?<word>error|warning|note|remark)(?: #\S+)?)";
    static const QString place = R"((?<file>[^\s:]+):(?<line>\d+):(?<column>\d+))";
    static const std::array forms = {
        QRegularExpression('^' + place + ": " + word + ": (?<text>.*)"),
        QRegularExpression('^' + word + ": " + place + "(?: <[^>]*>)?: (?<text>.*)"),
        QRegularExpression(R"(^(?<file>.+?)\((?<line>\d+)\): )" + word + ": (?<text>.*)")};
    for (const QRegularExpression& form : forms) {
        if (const QRegularExpressionMatch match = form.match(line); match.hasMatch()) {
            const QString kind = match.captured("word");
            return Diagnostic{
                kind == "error"     ? Severity::Error
                : kind == "warning" ? Severity::Warning
                                    : Severity::Note,
                {match.captured("file"), match.captured("line").toInt(), match.captured("column").toInt()},
                match.captured("text")};
        }
    }
    return std::nullopt;
}

/// NVIDIA's OpenCL compiler ignores #line and counts the lines that it was given.
void followLineDirectives(Location& at, const QString& text)
{
    static const QRegularExpression directive(R"re(^#line (\d+)(?: "(.*)")?)re");
    const QStringList lines = text.split('\n');
    const int physical = std::exchange(at.line, 1);
    for (int index = 0; index + 1 < physical && index < lines.size(); ++index) {
        const QRegularExpressionMatch match = directive.match(lines[index]);
        at.line = match.hasMatch() ? match.captured(1).toInt() : at.line + 1;
        if (match.capturedLength(2) > 0)
            at.file = match.captured(2);
    }
}

QString withRealNames(const QString& text, const QStringList& files)
{
    static const QRegularExpression placeholder(R"(lw_file_(\d+))");
    QString named;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        named += text.mid(done, match.capturedStart() - done) + files.value(match.captured(1).toInt());
        done = match.capturedEnd();
    }
    return named + text.mid(done);
}

/// The line of the caret that belongs to the message on line `message`, or -1.
qsizetype findCaret(const QStringList& lines, qsizetype message)
{
    static const QRegularExpression caret(R"(^[\s~|]*\^[\s~]*$)");
    for (qsizetype index = message + 1; index < lines.size() && !readMessage(lines[index]); ++index) {
        if (index > message + 1 && lines[index].contains(caret))
            return index;
    }
    return -1;
}

} // namespace

CompilerMessages readCompilerLog(const QString& log, const EmittedSource& source,
                                 const QMap<QString, QString>& texts)
{
    constexpr int nvrtcIndent = 2;
    CompilerMessages messages;
    QStringList lines = log.trimmed().split('\n');
    for (qsizetype index = 0; index < lines.size(); ++index) {
        std::optional<Diagnostic> found = readMessage(lines[index]);
        const qsizetype caret = found ? findCaret(lines, index) : -1;
        lines[index] = withRealNames(lines[index], source.files);
        if (!found)
            continue;
        Location& at = found->at;
        if (at.column == 0 && caret >= 0)
            at.column = std::max(int(lines[caret].indexOf('^')) - nvrtcIndent + 1, 1);
        const bool countsPhysicalLines = at.file == "<kernel>";
        if (countsPhysicalLines)
            followLineDirectives(at, source.text);
        at.file = withRealNames(at.file, source.files);
        found->message = withRealNames(found->message, source.files);
        if (countsPhysicalLines)
            lines[index] = found->toString();
        // The compiler quotes what it was given, with macros expanded and comments gone.
        if (caret >= 0 && texts.contains(at.file)) {
            lines[caret - 1] = texts[at.file].section('\n', at.line - 1, at.line - 1).replace('\t', ' ');
            lines[caret] = QString(std::max(at.column - 1, 0), ' ') + '^';
        }
        if (std::find(messages.diagnostics.begin(), messages.diagnostics.end(), *found) ==
            messages.diagnostics.end())
            messages.diagnostics.push_back(*found);
    }
    messages.log = lines.join('\n');
    return messages;
}

} // namespace lw
