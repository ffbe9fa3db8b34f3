#include "widgets/editor/find_bar.h"

#include "widgets/editor/code_editor.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include <algorithm>

namespace lw {

FindBar::FindBar(QWidget* parent)
    : QWidget(parent), pattern(new QLineEdit(this)), replacement(new QLineEdit(this)),
      outcome(new QLabel(this)), matchCase(addButton("matchCase", tr("Aa"), tr("Match case"))),
      wholeWord(addButton("wholeWord", tr("Word"), tr("Whole words only"))), replaceButtons(new QWidget(this))
{
    setObjectName("findBar");
    pattern->setObjectName("findText");
    pattern->setPlaceholderText(tr("Find"));
    pattern->setAccessibleName(tr("Find"));
    replacement->setObjectName("replaceText");
    replacement->setPlaceholderText(tr("Replace with"));
    replacement->setAccessibleName(tr("Replace with"));
    outcome->setObjectName("findOutcome");
    outcome->setAlignment(Qt::AlignCenter);
    outcome->setMinimumWidth(fontMetrics().horizontalAdvance(tr("No matches")) + 8);
    matchCase->setCheckable(true);
    wholeWord->setCheckable(true);
    auto* previous = addButton("findPrevious", "↑", tr("Previous match (Shift+Enter)"));
    auto* next = addButton("findNext", "↓", tr("Next match (Enter)"));
    auto* close = addButton("closeFind", "×", tr("Close (Esc)"));
    auto* one = addButton("replaceOne", tr("Replace"), tr("Replace this match (Enter)"));
    auto* all = addButton("replaceAll", tr("Replace All"), tr("Replace every match"));

    auto* findRow = new QHBoxLayout;
    findRow->setSpacing(0);
    for (QWidget* each :
         std::initializer_list<QWidget*>{outcome, previous, next, matchCase, wholeWord, close})
        findRow->addWidget(each);
    auto* replaceRow = new QHBoxLayout(replaceButtons);
    replaceRow->setContentsMargins({});
    for (QToolButton* each : {one, all}) {
        each->setAutoRaise(false);
        replaceRow->addWidget(each);
    }
    replaceRow->addStretch();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 4, 4, 0);
    grid->setSpacing(4);
    grid->addWidget(pattern, 0, 0);
    grid->addLayout(findRow, 0, 1);
    grid->addWidget(replacement, 1, 0);
    grid->addWidget(replaceButtons, 1, 1);
    grid->setColumnStretch(0, 1);
    hide();

    connect(pattern, &QLineEdit::textEdited, this, &FindBar::searchAgain);
    connect(matchCase, &QToolButton::toggled, this, &FindBar::searchAgain);
    connect(wholeWord, &QToolButton::toggled, this, &FindBar::searchAgain);
    connect(previous, &QToolButton::clicked, this, &FindBar::findPrevious);
    connect(next, &QToolButton::clicked, this, &FindBar::findNext);
    connect(close, &QToolButton::clicked, this, &FindBar::dismiss);
    connect(one, &QToolButton::clicked, this, &FindBar::replaceOne);
    connect(all, &QToolButton::clicked, this, &FindBar::replaceAll);
}

QToolButton* FindBar::addButton(const char* name, const QString& text, const QString& description)
{
    auto* button = new QToolButton(this);
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(description);
    button->setAccessibleName(description);
    button->setAutoRaise(true);
    return button;
}

void FindBar::setEditor(CodeEditor* newEditor)
{
    editor = newEditor;
    outcome->clear();
    if (!editor)
        hide();
}

void FindBar::showFind()
{
    open(false);
}

void FindBar::showReplace()
{
    open(true);
}

void FindBar::open(bool canReplace)
{
    if (!editor)
        return;
    if (const QString selected = editor->selectedText(); !selected.isEmpty() && !selected.contains('\n'))
        pattern->setText(selected);
    replacement->setVisible(canReplace);
    replaceButtons->setVisible(canReplace);
    outcome->clear();
    show();
    pattern->selectAll();
    pattern->setFocus();
}

void FindBar::dismiss()
{
    if (editor)
        editor->setFocus();
    hide();
}

std::vector<FindBar::Match> FindBar::matches() const
{
    const QByteArray wanted = pattern->text().toUtf8();
    std::vector<Match> found;
    if (wanted.isEmpty())
        return found;
    editor->send(CodeEditor::SCI_SETSEARCHFLAGS,
                 (matchCase->isChecked() ? CodeEditor::SCFIND_MATCHCASE : 0) |
                     (wholeWord->isChecked() ? CodeEditor::SCFIND_WHOLEWORD : 0));
    for (long from = 0;; from = found.back().end) {
        editor->send(CodeEditor::SCI_SETTARGETRANGE, from, editor->length());
        const long start = editor->sendBytes(CodeEditor::SCI_SEARCHINTARGET, wanted);
        if (start < 0)
            return found;
        found.push_back({start, editor->send(CodeEditor::SCI_GETTARGETEND)});
    }
}

FindBar::Match FindBar::selection() const
{
    return {editor->send(CodeEditor::SCI_GETSELECTIONSTART), editor->send(CodeEditor::SCI_GETSELECTIONEND)};
}

void FindBar::selectMatch(long from, bool isForward)
{
    const std::vector<Match> found = matches();
    if (found.empty()) {
        outcome->setText(pattern->text().isEmpty() ? QString() : tr("No matches"));
        return;
    }
    const long count = std::ssize(found);
    const long before =
        std::count_if(found.begin(), found.end(), [&](Match each) { return each.start < from; });
    const long index = (isForward ? before : before + count - 1) % count;
    editor->send(CodeEditor::SCI_SETSEL, found[index].start, found[index].end);
    outcome->setText(tr("%1 of %2").arg(index + 1).arg(count));
}

void FindBar::searchAgain()
{
    if (editor)
        selectMatch(selection().start, true);
}

void FindBar::findNext()
{
    if (pattern->text().isEmpty())
        showFind();
    else if (editor)
        selectMatch(selection().end, true);
}

void FindBar::findPrevious()
{
    if (pattern->text().isEmpty())
        showFind();
    else if (editor)
        selectMatch(selection().start, false);
}

void FindBar::replaceOne()
{
    const std::vector<Match> found = matches();
    if (std::find(found.begin(), found.end(), selection()) != found.end())
        editor->replaceSelectedText(replacement->text());
    findNext();
}

void FindBar::replaceAll()
{
    const std::vector<Match> found = matches();
    editor->beginUndoAction();
    // From the end, so that the positions still to come stay true.
    for (auto match = found.rbegin(); match != found.rend(); ++match)
        editor->replaceRange(match->start, match->end, replacement->text());
    editor->endUndoAction();
    outcome->setText(found.empty() ? tr("No matches") : tr("%n replaced", nullptr, int(found.size())));
}

bool FindBar::event(QEvent* event)
{
    // Esc closes the bar even where the window has a shortcut for it.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QWidget::keyPressEvent(event);
    else if (replacement->hasFocus())
        replaceOne();
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        findPrevious();
    else
        findNext();
}

} // namespace lw
