#include "widgets/editor/diagnostic_marks.h"

#include "widgets/editor/code_editor.h"
#include "widgets/editor/editor_look.h"

#include <algorithm>

namespace lw {
namespace {

constexpr Severity markedSeverities[] = {Severity::Note, Severity::Warning, Severity::Error};

/// Serves as marker and as indicator. Higher numbers are drawn on top; those below 8 belong to lexers.
int markNumber(Severity severity)
{
    return 8 + int(severity);
}

} // namespace

DiagnosticMarks::DiagnosticMarks(CodeEditor& editor) : editor(editor)
{
    for (const Severity severity : markedSeverities) {
        const int number = markNumber(severity);
        const qreal ratio = editor.devicePixelRatioF();
        QImage badge = severityBadge(severity, qRound(13 * ratio));
        badge.setDevicePixelRatio(ratio);
        // Scintilla would centre it by its size in device pixels.
        editor.send(CodeEditor::SCI_RGBAIMAGESETSCALE, qRound(100 * ratio));
        editor.markerDefine(badge, number);
        editor.indicatorDefine(
            severity == Severity::Note ? CodeEditor::DotsIndicator : CodeEditor::SquiggleIndicator, number);
        editor.setIndicatorForegroundColor(severityColor(severity), number);
    }
}

void DiagnosticMarks::show(const Diagnostics& diagnostics)
{
    marks.clear();
    for (const Severity severity : markedSeverities) {
        editor.markerDeleteAll(markNumber(severity));
        editor.send(CodeEditor::SCI_SETINDICATORCURRENT, markNumber(severity));
        editor.send(CodeEditor::SCI_INDICATORCLEARRANGE, 0, editor.length());
    }
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.at.line <= 0)
            continue;
        long start = editor.positionAt(diagnostic.at.line, diagnostic.at.column);
        const int line = editor.lineOf(start);
        long end =
            diagnostic.at.column > 0 ? std::max(editor.wordEnd(start), start + 1) : editor.lineEnd(line);
        // A missing semicolon is reported just past the line's last character.
        if (end > editor.lineEnd(line)) {
            end = editor.lineEnd(line);
            start = std::max(editor.lineStart(line), std::min(editor.wordStart(end), end - 1));
        }
        editor.send(CodeEditor::SCI_SETINDICATORCURRENT, markNumber(diagnostic.severity));
        editor.send(CodeEditor::SCI_INDICATORFILLRANGE, start, end - start);
        marks.push_back({editor.markerAdd(line, markNumber(diagnostic.severity)), diagnostic.message});
    }
}

bool DiagnosticMarks::hasSquiggleAt(long position) const
{
    return editor.send(CodeEditor::SCI_INDICATORALLONFOR, position) != 0;
}

QStringList DiagnosticMarks::messagesOnLine(int line) const
{
    QStringList messages;
    for (const Mark& mark : marks) {
        if (editor.markerLine(mark.handle) == line)
            messages << mark.message;
    }
    return messages;
}

} // namespace lw
