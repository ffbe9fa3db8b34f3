#include "widgets/editor/completion.h"

#include "widgets/code_font.h"
#include "widgets/editor/code_editor.h"

#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QVBoxLayout>

#include <algorithm>

namespace lw {
namespace {

constexpr int completionPauseMs = 300;
constexpr int completionRows = 7;
constexpr int lettersBeforeCompletion = 2;

/// The user's own names, from near enough that a huge file does not slow typing.
QStringList namesNearCursor(const CodeEditor& editor)
{
    constexpr int reach = 300;
    static const QRegularExpression name(R"(//.*|\b([A-Za-z_]\w{2,}))");
    const int line = editor.lineOf(editor.cursorPosition());
    const QString text = editor.text(editor.lineStart(std::max(0, line - reach)),
                                     editor.lineEnd(std::min(editor.lines() - 1, line + reach)));
    QStringList names;
    for (auto matches = name.globalMatch(text); matches.hasNext();)
        names << matches.next().captured(1);
    return names;
}

/// Within a `@step` line, `@` starts the name of a result: the image's, or one of the lines above.
std::optional<QStringList> resultsBefore(const CodeEditor& editor, long position)
{
    static const QRegularExpression inStepLine(R"(//+\s*@step\s)");
    static const QRegularExpression naming(R"(--as[ =]+([\w-]+))",
                                           QRegularExpression::UseUnicodePropertiesOption);
    const long lineStart = editor.lineStart(editor.lineOf(position));
    if (!editor.text(lineStart, position).contains(inStepLine))
        return std::nullopt;
    QStringList names = {"@input"};
    for (const QRegularExpressionMatch& match : naming.globalMatch(editor.text(0, lineStart)))
        names << '@' + match.captured(1);
    return names;
}

} // namespace

Completion::Completion(CodeEditor* editor)
    : QFrame(editor), editor(editor), list(new QListWidget(this)), description(new QLabel(this))
{
    setObjectName("completion");
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setCursor(Qt::ArrowCursor);
    list->setObjectName("completionList");
    list->setAccessibleName(tr("Completions"));
    list->setFocusPolicy(Qt::NoFocus);
    list->setFrameShape(NoFrame);
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setFont(codeFont());
    description->setTextFormat(Qt::PlainText);
    description->setWordWrap(true);
    description->setMargin(4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(list);
    layout->addWidget(description);
    hide();

    pause.setSingleShot(true);
    pause.setInterval(completionPauseMs);
    connect(&pause, &QTimer::timeout, this, [this] { present(candidates(lettersBeforeCompletion)); });
    connect(editor, &CodeEditor::keyHandled, this, &Completion::followTyping);
    connect(editor, &CodeEditor::textChanged, list, [this] { list->setCurrentRow(-1); });
    connect(editor->verticalScrollBar(), &QScrollBar::valueChanged, this, &Completion::dismiss);
    connect(list, &QListWidget::itemClicked, this, &Completion::insertPicked);
    editor->installEventFilter(this);
    editor->viewport()->installEventFilter(this);
}

void Completion::offer()
{
    pause.stop();
    present(candidates(0));
    if (isHidden())
        return;
    list->setCurrentRow(0);
    describeAndPlace();
}

void Completion::followTyping(const QString& typedText)
{
    const bool extendsWord = !typedText.isEmpty() &&
                             (typedText == "@" || isWordByte(typedText.toUtf8().front())) &&
                             typedText.front().isPrint();
    if (!isHidden() && (extendsWord || typedText == "\b"))
        present(candidates(1));
    else if (extendsWord)
        pause.start();
    else
        dismiss();
}

QStringList Completion::candidates(qsizetype leastTyped) const
{
    const long cursor = editor->cursorPosition();
    const QString typed = editor->text(editor->wordStart(cursor), cursor);
    const bool isAnnotation = typed.startsWith('@');
    const CodeStyle style = editor->styleAt(std::max(0L, cursor - 1));
    const bool isProse = !typed.isEmpty() && (isCommentStyle(style) || style == CodeStyle::String);
    if (!isAnnotation && (isProse || typed.size() < leastTyped || isWordByte(editor->byteAt(cursor))))
        return {};
    QStringList words = resultsBefore(*editor, cursor).value_or(knownWords(editor->language()));
    // A finished word needs no list, which would only be in the way of the Down key.
    if (leastTyped > 0 && words.contains(typed))
        return {};
    words += namesNearCursor(*editor);
    words.removeIf([&](const QString& word) {
        return word == typed || !word.startsWith(typed) || word.startsWith('@') != isAnnotation;
    });
    words.removeDuplicates();
    words.sort(Qt::CaseInsensitive);
    return words;
}

void Completion::present(const QStringList& words)
{
    if (words.isEmpty()) {
        dismiss();
        return;
    }
    list->clear();
    list->addItems(words);
    list->setFixedHeight(std::min(list->count(), completionRows) * list->sizeHintForRow(0));
    describeAndPlace();
    show();
    raise();
}

void Completion::describeAndPlace()
{
    const QListWidgetItem* picked = list->currentItem();
    const Term* term = picked ? findTerm(picked->text(), editor->language()) : nullptr;
    if (term)
        description->setText(QString(term->signature) + '\n' + term->help());
    else
        description->setText(picked ? tr("Enter or Tab inserts it.") : tr("Press Down to pick one."));

    const int wide = std::min(editor->width(), fontMetrics().averageCharWidth() * 46);
    const int high = list->height() + description->heightForWidth(wide - 2 * frameWidth()) + 2 * frameWidth();
    const long start = editor->wordStart(editor->cursorPosition());
    const int x = editor->send(CodeEditor::SCI_POINTXFROMPOSITION, 0, start);
    const int lineTop = editor->send(CodeEditor::SCI_POINTYFROMPOSITION, 0, start);
    const int below = lineTop + editor->textHeight(0);
    const bool goesAbove = below + high > editor->height() && lineTop > editor->height() - below;
    setGeometry(std::clamp(x - 4, 0, editor->width() - wide), goesAbove ? lineTop - high : below, wide, high);
}

bool Completion::takeKey(const QKeyEvent& event)
{
    // A modifier on its own may be the start of a capital letter.
    if (event.key() == Qt::Key_Shift)
        return true;
    if (event.modifiers() & ~Qt::KeypadModifier)
        return false;
    const int row = list->currentRow();
    switch (event.key()) {
    case Qt::Key_Escape:
        dismiss();
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
        if (event.key() == Qt::Key_Up && row < 0)
            return false;
        list->setCurrentRow(std::clamp(row + (event.key() == Qt::Key_Up ? -1 : 1), 0, list->count() - 1));
        describeAndPlace();
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab:
        if (row >= 0)
            insertPicked();
        return row >= 0;
    default:
        return false;
    }
}

void Completion::insertPicked()
{
    const QListWidgetItem* picked = list->currentItem();
    if (!picked)
        return;
    const long cursor = editor->cursorPosition();
    editor->send(CodeEditor::SCI_SETSEL, editor->wordStart(cursor), cursor);
    editor->replaceSelectedText(picked->text());
    dismiss();
}

void Completion::dismiss()
{
    pause.stop();
    hide();
}

bool Completion::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut || type == QEvent::Hide ||
        (type == QEvent::MouseButtonPress && watched == editor->viewport()))
        dismiss();
    return type == QEvent::KeyPress && !isHidden() && takeKey(*static_cast<QKeyEvent*>(event));
}

} // namespace lw
