#include "gpu/device/compiler_log.h"

#include "gpu/language/translate/translator.h"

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

/// A message with the lines that follow it.
struct LogEntry {
    std::optional<Diagnostic> message;
    QStringList lines;
};

/// In NVRTC's name for what precedes the author's code, or in an OpenCL compiler's own header.
bool isInPrelude(const Diagnostic& message)
{
    return message.at.file == u"lampwork" || message.at.file.endsWith(".h");
}

std::vector<LogEntry> splitLog(const QString& log)
{
    static const QRegularExpression summary(R"(detected in the compilation of "|^Remark: The warnings can)"
                                            R"(|is a kernel, so overriding noinline)");
    std::vector<LogEntry> entries(1);
    for (const QString& line : log.trimmed().split('\n')) {
        if (std::optional<Diagnostic> message = readMessage(line))
            entries.push_back({std::move(message)});
        else if (line.contains(summary))
            continue;
        entries.back().lines << line;
    }
    return entries;
}

/// Moves an error inside a template of the prelude to the author's line that used the template.
void blameTheCaller(std::span<LogEntry> entries)
{
    static const QRegularExpression caller(R"re(at line (\d+) of "?(lw_file_\d+))re");
    Diagnostic* homeless = nullptr;
    for (auto& [message, lines] : entries) {
        if (message && message->severity != Severity::Note)
            homeless = isInPrelude(*message) ? &*message : nullptr;
        if (const QRegularExpressionMatch match = caller.match(lines.join(' ')); homeless && match.hasMatch())
            std::exchange(homeless, nullptr)->at = {match.captured(2), match.captured(1).toInt(), 1};
    }
}

/// NVIDIA's OpenCL only warns of a call to an unknown function, and fails later without a place.
void blameUnknownCalls(std::span<LogEntry> entries, const QString& log)
{
    static const QRegularExpression unknown("^implicit declaration of function ('.*')");
    for (auto& [message, lines] : entries) {
        const QRegularExpressionMatch match = unknown.match(message ? message->message : QString());
        if (message && match.hasMatch() && log.contains("Unresolved extern function " + match.captured(1)))
            message->severity = Severity::Error;
    }
}

/// Completes the message from its lines, and gives the number of them that it has used up.
qsizetype readDetails(Diagnostic& message, const QStringList& lines)
{
    static const QRegularExpression types(R"(^\s+((argument|operand) types are: .*))");
    static const QRegularExpression caretLine(R"(^[\s~|]*\^[\s~]*$)");
    constexpr int nvrtcIndent = 2;
    if (const QRegularExpressionMatch match = types.match(lines.value(1)); match.hasMatch())
        message.message += "; " + match.captured(1);
    const qsizetype caret = lines.indexOf(caretLine, 2);
    if (message.at.column == 0 && caret >= 0)
        message.at.column = std::max(int(lines[caret].indexOf('^')) - nvrtcIndent + 1, 1);
    return std::max<qsizetype>(caret + 1, 1);
}

} // namespace

CompilerMessages readCompilerLog(const QString& log, const EmittedSource& source,
                                 const QMap<QString, QString>& texts)
{
    static const QRegularExpression renamedBuiltIn(
        R"(\blw_(?=(read|sample|size|write|depth|read_codes|read_visible|read_weighed|write4)"
        R"(|luma|sample_cubic|read_codes4|begin_histogram|end_histogram|prefix_sum)\b))");
    const auto inAuthorsTerms = [&](const QString& text) {
        return withRealNames(inOpenClTerms(text).remove(renamedBuiltIn), source.files);
    };

    std::vector<LogEntry> entries = splitLog(log);
    blameTheCaller(entries);
    blameUnknownCalls(entries, log);
    CompilerMessages messages;
    QStringList shown;
    for (auto& [message, lines] : entries) {
        if (message && message->severity == Severity::Note && isInPrelude(*message))
            continue;
        if (!message) {
            shown << inAuthorsTerms(lines.join('\n'));
            continue;
        }
        lines.remove(0, readDetails(*message, lines));
        Location& at = message->at;
        // NVIDIA's OpenCL and Oclgrind count the lines of the text that they were given.
        if (at.file == u"<kernel>" || at.file == u"input.cl")
            followLineDirectives(at, source.text);
        at.file = withRealNames(at.file, source.files);
        at.column = source.authorsColumn(at, message->message);
        message->message = inAuthorsTerms(message->message);
        if (std::ranges::find(messages.diagnostics, *message) != messages.diagnostics.end())
            continue;
        messages.diagnostics.push_back(*message);

        shown << message->toString();
        // The compiler quotes what it was given, with macros expanded and comments gone.
        if (texts.contains(at.file)) {
            shown << texts[at.file].section('\n', at.line - 1, at.line - 1).replace('\t', ' ').remove('\r')
                  << QString(std::max(at.column - 1, 0), ' ') + '^';
        }
        if (!lines.isEmpty())
            shown << inAuthorsTerms(lines.join('\n'));
    }
    messages.log = shown.join('\n').trimmed();
    return messages;
}

} // namespace lw
