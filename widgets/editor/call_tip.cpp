#include "widgets/editor/call_tip.h"

#include "widgets/editor/code_editor.h"

#include <QKeyEvent>
#include <QScrollBar>

#include <algorithm>

namespace lw {

QString termAsHtml(const Term& term, int boldArgument)
{
    QString signature = QString(term.signature).toHtmlEscaped();
    const qsizetype open = signature.indexOf('(');
    QStringList arguments = signature.mid(open + 1).chopped(1).split(',');
    if (open >= 0 && boldArgument >= 0 && boldArgument < arguments.size()) {
        arguments[boldArgument] = "<b>" + arguments[boldArgument] + "</b>";
        signature = signature.left(open + 1) + arguments.join(',') + ')';
    }
    return "<code>" + signature + "</code><br>" + term.help().toHtmlEscaped();
}

CallTip::CallTip(CodeEditor* editor) : QLabel(editor), editor(editor)
{
    setObjectName("callTip");
    setTextFormat(Qt::RichText);
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setMargin(3);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(editor, &CodeEditor::keyHandled, this, &CallTip::followTyping);
    connect(editor->verticalScrollBar(), &QScrollBar::valueChanged, this, &CallTip::hide);
    editor->installEventFilter(this);
    editor->viewport()->installEventFilter(this);
}

CallTip::Call CallTip::enclosingCall() const
{
    constexpr long reach = 1000;
    const long cursor = editor->cursorPosition();
    int depth = 0;
    int argument = 0;
    for (long position = cursor - 1; position >= std::max(0L, cursor - reach); --position) {
        const char byte = editor->byteAt(position);
        if (!QByteArray("(),;{}").contains(byte) || editor->styleAt(position) != CodeStyle::Plain)
            continue;
        if (byte == ')') {
            ++depth;
        } else if (byte == ',') {
            argument += depth == 0;
        } else if (byte != '(') {
            break;
        } else if (depth > 0) {
            --depth;
        } else if (const Term* term =
                       findTerm(editor->text(editor->wordStart(position), position), editor->language())) {
            return {term, argument};
        } else {
            argument = 0;
        }
    }
    return {};
}

CallTip::Call CallTip::precedingAnnotation() const
{
    const long cursor = editor->cursorPosition();
    const QString before = editor->text(editor->lineStart(editor->lineOf(cursor)), cursor);
    const qsizetype at = before.lastIndexOf('@');
    const qsizetype end = before.indexOf(' ', at);
    return {at < 0 || end < 0 ? nullptr : findTerm(before.mid(at, end - at), editor->language())};
}

void CallTip::followTyping(const QString& typedText)
{
    const long cursor = editor->cursorPosition();
    const bool isInComment = cursor > 0 && isCommentStyle(editor->styleAt(cursor - 1));
    const bool startsArgument = isInComment ? typedText == " " : typedText == "(" || typedText == ",";
    if (isHidden() && !startsArgument)
        return;
    const Call call = isInComment ? precedingAnnotation() : enclosingCall();
    if (!call.term) {
        hide();
        return;
    }
    setText(termAsHtml(*call.term, call.argument));
    setWordWrap(false);
    const int wide = std::min(sizeHint().width(), editor->width());
    setWordWrap(true);
    const int high = heightForWidth(wide);
    const int x = editor->send(CodeEditor::SCI_POINTXFROMPOSITION, 0, cursor);
    const int lineTop = editor->send(CodeEditor::SCI_POINTYFROMPOSITION, 0, cursor);
    setGeometry(std::clamp(isHidden() ? x - wide / 3 : this->x(), 0, editor->width() - wide),
                lineTop >= high ? lineTop - high : lineTop + editor->textHeight(0), wide, high);
    show();
}

bool CallTip::eventFilter(QObject*, QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool isEscape = type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (isEscape || type == QEvent::FocusOut || type == QEvent::MouseButtonPress)
        hide();
    return false;
}

} // namespace lw
