#include "widgets/editor/code_editor.h"

#include "widgets/code_font.h"
#include "widgets/editor/editor_look.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <Qsci/qscicommandset.h>

#include <algorithm>

namespace lw {
namespace {

constexpr int lineNumberMargin = 1;

int chosenEditorPointSize = 0;

} // namespace

CodeEditor::CodeEditor(QWidget* parent) : QsciScintilla(parent)
{
    setObjectName("codeEditor");
    setAccessibleName(tr("Kernel source"));
    setFrameShape(NoFrame);
    setUtf8(true);
    setEolMode(EolUnix);
    setTabWidth(4);
    setBackspaceUnindents(true);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setCaretLineVisible(true);
    setCaretWidth(2);
    setExtraDescent(1);
    setMarginType(markMargin, SymbolMargin);
    setMarginMarkerMask(markMargin, ~SC_MASK_FOLDERS);
    setMarginWidth(markMargin, 16);
    setMarginType(lineNumberMargin, NumberMargin);
    setMarginMarkerMask(lineNumberMargin, 0);
    send(SCI_SETMARGINLEFT, 0, 4);
    trimKeyMap();
    applyPalette();

    connect(this, &CodeEditor::SCN_STYLENEEDED, this, &CodeEditor::highlightUpTo);
    connect(this, &CodeEditor::SCN_UPDATEUI, this, &CodeEditor::matchBrackets);
    connect(this, &CodeEditor::SCN_ZOOM, this, &CodeEditor::fitLineNumbers);
    connect(this, &CodeEditor::linesChanged, this, &CodeEditor::fitLineNumbers);
}

void CodeEditor::setPointSize(int size)
{
    if (std::exchange(chosenEditorPointSize, size) == size)
        return;
    for (QWidget* widget : QApplication::allWidgets()) {
        if (auto* editor = qobject_cast<CodeEditor*>(widget))
            editor->applyPalette();
    }
}

long CodeEditor::send(unsigned message, long first, long second) const
{
    return SendScintilla(message, static_cast<unsigned long>(first), second);
}

long CodeEditor::sendBytes(unsigned message, const QByteArray& bytes) const
{
    return SendScintilla(message, static_cast<uintptr_t>(bytes.size()), bytes.constData());
}

/// QScintilla claims every key that it has a command for, ahead of the window's shortcuts.
void CodeEditor::trimKeyMap()
{
    using Command = QsciCommand;
    for (const auto id : {Command::ZoomIn, Command::ZoomOut, Command::WordPartLeft,
                          Command::WordPartLeftExtend, Command::WordPartRight, Command::WordPartRightExtend,
                          Command::ParaUp, Command::ParaUpExtend, Command::ParaDown, Command::ParaDownExtend,
                          Command::LineCut, Command::LineCopy, Command::LineDelete, Command::LineTranspose,
                          Command::SelectionLowerCase, Command::SelectionUpperCase}) {
        standardCommands()->find(id)->setKey(0);
        standardCommands()->find(id)->setAlternateKey(0);
    }
    const auto bind = [&](Command::Command id, QKeyCombination key) {
        standardCommands()->find(id)->setKey(key.toCombined());
    };
    bind(Command::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    standardCommands()->find(Command::Redo)->setAlternateKey((Qt::CTRL | Qt::Key_Y).toCombined());
    bind(Command::MoveSelectedLinesUp, Qt::ALT | Qt::Key_Up);
    bind(Command::MoveSelectedLinesDown, Qt::ALT | Qt::Key_Down);
}

void CodeEditor::applyPalette()
{
    const QPalette colors = palette();
    const QColor ink = codeColor(CodeStyle::Plain, colors);
    const QColor accent = colors.color(QPalette::Active, QPalette::Highlight);
    QFont font = codeFont();
    if (chosenEditorPointSize > 0)
        font.setPointSize(chosenEditorPointSize);
    setFont(font);
    SendScintilla(SCI_STYLESETFORE, STYLE_DEFAULT, ink);
    SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, colors.color(QPalette::Active, QPalette::Base));
    send(SCI_STYLECLEARALL);
    for (int style = 0; style <= int(CodeStyle::AnnotationValue); ++style)
        SendScintilla(SCI_STYLESETFORE, style, codeColor(CodeStyle(style), colors));
    send(SCI_STYLESETBOLD, long(CodeStyle::Annotation), 1);

    setMarginsBackgroundColor(tintedBase(colors, ink, 0.04F));
    setMarginsForegroundColor(tintedBase(colors, ink, 0.55F));
    setCaretForegroundColor(ink);
    setCaretLineBackgroundColor(tintedBase(colors, ink, 0.05F));
    setSelectionBackgroundColor(tintedBase(colors, accent, 0.35F));
    resetSelectionForegroundColor();
    setMatchedBraceBackgroundColor(tintedBase(colors, accent, 0.3F));
    setUnmatchedBraceBackgroundColor(tintedBase(colors, severityColor(Severity::Error), 0.4F));
    fitLineNumbers();
}

void CodeEditor::fitLineNumbers()
{
    const qsizetype digits = std::max<qsizetype>(2, QString::number(lines()).size());
    setMarginWidth(lineNumberMargin, QString(digits + 1, '9'));
}

void CodeEditor::setLanguage(KernelLanguage language)
{
    currentLanguage = language;
    send(SCI_STARTSTYLING, 0);
    viewport()->update();
}

void CodeEditor::highlightUpTo(long position)
{
    const int lastLine = lineOf(position);
    for (int line = lineOf(send(SCI_GETENDSTYLED)); line <= lastLine; ++line) {
        const long start = lineStart(line);
        const bool isInComment =
            line > 0 && CodeStyle(send(SCI_GETSTYLEAT, start - 1)) == CodeStyle::BlockComment;
        send(SCI_STARTSTYLING, start);
        sendBytes(SCI_SETSTYLINGEX, highlightLine(text(line).toUtf8(), isInComment, currentLanguage));
    }
}

CodeStyle CodeEditor::styleAt(long position)
{
    highlightUpTo(position);
    return CodeStyle(send(SCI_GETSTYLEAT, position));
}

/// QScintilla's own matching would take `<` and `>` for brackets.
void CodeEditor::matchBrackets()
{
    for (const long position : {cursorPosition() - 1, cursorPosition()}) {
        if (!QByteArray("()[]{}").contains(byteAt(position)) || styleAt(position) != CodeStyle::Plain)
            continue;
        const long partner = send(SCI_BRACEMATCH, position);
        if (partner < 0)
            send(SCI_BRACEBADLIGHT, position);
        else
            send(SCI_BRACEHIGHLIGHT, position, partner);
        return;
    }
    send(SCI_BRACEHIGHLIGHT, -1, -1);
}

long CodeEditor::wordStart(long position) const
{
    while (isWordByte(byteAt(position - 1)))
        --position;
    return byteAt(position - 1) == '@' ? position - 1 : position;
}

long CodeEditor::wordEnd(long position) const
{
    if (byteAt(position) == '@')
        ++position;
    while (isWordByte(byteAt(position)))
        ++position;
    return position;
}

long CodeEditor::positionAt(int line, int column) const
{
    const int index = std::clamp(line, 1, lines()) - 1;
    if (column <= 0)
        return indentEnd(index);
    return std::min<long>(lineStart(index) + text(index).left(column - 1).toUtf8().size(), lineEnd(index));
}

void CodeEditor::goTo(int line, int column)
{
    const long position = positionAt(line, column);
    const long onScreen = send(SCI_LINESONSCREEN);
    const long fromTop = lineOf(position) - firstVisibleLine();
    if (fromTop < 0 || fromTop >= onScreen)
        setFirstVisibleLine(std::max(0L, lineOf(position) - onScreen / 2));
    send(SCI_GOTOPOS, position);
    send(SCI_CHOOSECARETX);
}

void CodeEditor::replaceRange(long start, long end, const QString& text)
{
    send(SCI_SETTARGETRANGE, start, end);
    sendBytes(SCI_REPLACETARGET, text.toUtf8());
}

void CodeEditor::load(const QString& text)
{
    replaceRange(0, length(), text);
    send(SCI_EMPTYUNDOBUFFER);
    setIndentationsUseTabs(text.count("\n\t") > text.count("\n  "));
}

void CodeEditor::replaceText(const QString& text)
{
    const int line = lineOf(cursorPosition());
    const long column = send(SCI_GETCOLUMN, cursorPosition());
    const int top = firstVisibleLine();
    const long left = send(SCI_GETXOFFSET);
    replaceRange(0, length(), text);
    send(SCI_SETEMPTYSELECTION, send(SCI_FINDCOLUMN, std::min(line, lines() - 1), column));
    setFirstVisibleLine(top);
    send(SCI_SETXOFFSET, left);
}

void CodeEditor::insertLine(int line, const QString& text)
{
    beginUndoAction();
    if (line >= lines()) {
        const bool endsInNewline = lineStart(lines() - 1) == length();
        replaceRange(length(), length(), (endsInNewline ? "" : "\n") + text + '\n');
    } else {
        line = std::max(line, 0);
        const bool isIndented = text.startsWith(' ') || text.startsWith('\t');
        replaceRange(lineStart(line), lineStart(line),
                     (isIndented ? QString() : indentText(line)) + text + '\n');
    }
    endUndoAction();
}

void CodeEditor::toggleComment()
{
    const long start = send(SCI_GETSELECTIONSTART);
    // A selection of whole lines ends at the start of the next.
    const int lastLine = lineOf(std::max(start, send(SCI_GETSELECTIONEND) - 1));
    QList<int> filledLines;
    bool areAllComments = true;
    long leastIndent = length();
    for (int line = lineOf(start); line <= lastLine; ++line) {
        const long code = indentEnd(line);
        if (code == lineEnd(line))
            continue;
        filledLines << line;
        areAllComments = areAllComments && byteAt(code) == '/' && byteAt(code + 1) == '/';
        leastIndent = std::min(leastIndent, code - lineStart(line));
    }
    beginUndoAction();
    for (const int line : filledLines) {
        const long at = areAllComments ? indentEnd(line) : lineStart(line) + leastIndent;
        if (areAllComments)
            replaceRange(at, at + (byteAt(at + 2) == ' ' ? 3 : 2), {});
        else
            replaceRange(at, at, "// ");
    }
    endUndoAction();
}

void CodeEditor::breakLine()
{
    const long position = send(SCI_GETSELECTIONSTART);
    const int line = lineOf(position);
    QString indent = indentText(line).left(position - lineStart(line));
    long last = position - 1;
    highlightUpTo(position);
    while (last >= lineStart(line) &&
           (byteAt(last) == ' ' || isCommentStyle(CodeStyle(send(SCI_GETSTYLEAT, last)))))
        --last;
    if (last >= lineStart(line) && byteAt(last) == '{' && byteAt(send(SCI_GETSELECTIONEND)) != '}')
        indent += indentationsUseTabs() ? QString('\t') : QString(tabWidth(), ' ');
    replaceSelectedText('\n' + indent);
    send(SCI_CHOOSECARETX);
}

void CodeEditor::alignClosingBrace()
{
    const long brace = cursorPosition() - 1;
    const int line = lineOf(brace);
    if (brace != indentEnd(line) || styleAt(brace) != CodeStyle::Plain)
        return;
    if (const long opening = send(SCI_BRACEMATCH, brace); opening >= 0)
        replaceRange(lineStart(line), brace, indentText(lineOf(opening)));
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    const Qt::KeyboardModifiers modifiers = event->modifiers() & ~Qt::KeypadModifier;
    const bool isChord = modifiers.testFlag(Qt::ControlModifier) && !modifiers.testFlag(Qt::AltModifier);
    // QScintilla would type the digit of an unclaimed Ctrl+1.
    if (isChord && !standardCommands()->boundTo(event->key() | modifiers.toInt())) {
        event->ignore();
        return;
    }
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        breakLine();
    else
        QsciScintilla::keyPressEvent(event);
    if (event->text() == "}")
        alignClosingBrace();
    if (event->key() == Qt::Key_Escape)
        emit escapePressed();
    emit keyHandled(isChord ? QString() : event->text());
}

void CodeEditor::changeEvent(QEvent* event)
{
    QsciScintilla::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || (event->type() == QEvent::EnabledChange && isEnabled()))
        applyPalette();
}

/// Dropped files are for the window to open.
void CodeEditor::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls())
        event->ignore();
    else
        QsciScintilla::dragEnterEvent(event);
}

} // namespace lw
