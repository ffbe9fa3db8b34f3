#include "widgets/editor/build_log.h"

#include "widgets/code_font.h"
#include "widgets/editor/editor_look.h"
#include "widgets/plain_text.h"

#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace lw {

BuildLog::BuildLog(QWidget* parent)
    : QWidget(parent), pages(new QTabWidget(this)), problemList(new QListWidget(this)),
      noProblems(new QLabel(tr("No problems"), problemList->viewport()))
{
    setObjectName("buildLog");
    setAccessibleName(tr("Build log"));
    problemList->setObjectName("problemList");
    problemList->setAccessibleName(tr("Problems"));
    problemList->setFrameShape(QFrame::NoFrame);
    problemList->setWordWrap(true);
    problemList->setTextElideMode(Qt::ElideNone);
    problemList->setResizeMode(QListView::Adjust);
    problemList->setSpacing(2);
    problemList->setIconSize({16, 16});
    problemList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    problemList->setVerticalScrollMode(QListView::ScrollPerPixel);
    noProblems->setObjectName("noProblems");
    noProblems->setForegroundRole(QPalette::PlaceholderText);
    (new QVBoxLayout(problemList->viewport()))->addWidget(noProblems, 0, Qt::AlignCenter);

    pages->setObjectName("buildLogPages");
    pages->setDocumentMode(true);
    pages->addTab(problemList, tr("Problems"));
    compilerText = addTextPage("compilerOutput", tr("Compiler Output"), tr("The compiler printed nothing."));
    kernelText = addTextPage("kernelOutput", tr("Kernel Output"), tr("What kernels printf() appears here."));

    auto* clear = new QToolButton(this);
    clear->setObjectName("clearKernelOutput");
    clear->setText(tr("Clear"));
    clear->setAutoRaise(true);
    pages->setCornerWidget(clear);
    clear->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(pages);

    connect(clear, &QToolButton::clicked, kernelText, &QPlainTextEdit::clear);
    connect(problemList, &QListWidget::itemClicked, this, &BuildLog::activate);
    connect(problemList, &QListWidget::itemActivated, this, &BuildLog::activate);
    connect(pages->tabBar(), &QTabBar::currentChanged, clear, [this, clear](int index) {
        const bool showsKernelOutput = pages->widget(index) == kernelText;
        clear->setVisible(showsKernelOutput);
        if (showsKernelOutput)
            markKernelOutput(false);
    });
}

BuildLog::~BuildLog()
{
    // Pages change as they are destroyed.
    pages->tabBar()->blockSignals(true);
}

void BuildLog::addBar(QWidget* bar)
{
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, bar);
}

QPlainTextEdit* BuildLog::addTextPage(const char* name, const QString& title, const QString& placeholder)
{
    auto* page = new QPlainTextEdit(this);
    page->setObjectName(name);
    page->setAccessibleName(title);
    page->setPlaceholderText(placeholder);
    page->setReadOnly(true);
    page->setUndoRedoEnabled(false);
    page->setFrameShape(QFrame::NoFrame);
    page->setLineWrapMode(QPlainTextEdit::NoWrap);
    page->setFont(codeFont());
    pages->addTab(page, title);
    return page;
}

void BuildLog::showBuild(const Diagnostics& diagnostics, const QString& compilerOutput)
{
    // The same build again leaves the selection and the scroll position alone.
    if (compilerOutput != compilerText->toPlainText())
        compilerText->setPlainText(compilerOutput);
    if (diagnostics == problems)
        return;
    problems = diagnostics;
    listProblems();
    // Notes may come before it.
    if (const auto error = std::ranges::find(problems, Severity::Error, &Diagnostic::severity);
        error != problems.end())
        problemList->scrollToItem(problemList->item(int(error - problems.begin())));

    const int count = std::count_if(problems.begin(), problems.end(),
                                    [](const Diagnostic& each) { return each.severity != Severity::Note; });
    pages->setTabText(pages->indexOf(problemList),
                      count > 0 ? tr("Problems (%1)").arg(count) : tr("Problems"));
    noProblems->setVisible(problems.empty());
}

void BuildLog::listProblems()
{
    const auto badge = [](Severity severity) {
        return QIcon(QPixmap::fromImage(severityBadge(severity, 32)));
    };
    const QIcon icons[] = {badge(Severity::Note), badge(Severity::Warning), badge(Severity::Error)};
    problemList->clear();
    for (const Diagnostic& problem : problems) {
        if (problemList->count() == maxListedProblems) {
            const int rest = int(problems.size()) - maxListedProblems;
            problemList->addItem(tr("%n more in the compiler's output", nullptr, rest));
            break;
        }
        QString place = QFileInfo(problem.at.file).fileName();
        if (problem.at.line > 0)
            place += ':' + QString::number(problem.at.line);
        const QString text = place.isEmpty() ? problem.message : place + "   " + problem.message;
        auto* item = new QListWidgetItem(icons[int(problem.severity)], text, problemList);
        item->setToolTip(literalToolTip(problem.toString()));
        item->setData(Qt::AccessibleTextRole, problem.toString());
    }
}

void BuildLog::activate(const QListWidgetItem* item)
{
    const int row = problemList->row(item);
    if (row < 0 || row >= maxListedProblems || problems[row].at.file.isEmpty())
        return;
    // A copy, since a receiver may show another build.
    const Location location = problems[row].at;
    emit locationActivated(location);
}

void BuildLog::appendKernelOutput(const QString& text)
{
    if (text.isEmpty())
        return;
    QScrollBar* scrollBar = kernelText->verticalScrollBar();
    const bool followsEnd = scrollBar->value() == scrollBar->maximum();
    QTextCursor cursor(kernelText->document());
    cursor.beginEditBlock();
    cursor.movePosition(QTextCursor::End);
    cursor.insertText(text.right(maxKernelOutputCharacters));
    if (const int excess = cursor.position() - maxKernelOutputCharacters; excess > 0) {
        cursor.setPosition(0);
        cursor.setPosition(excess, QTextCursor::KeepAnchor);
        cursor.removeSelectedText();
    }
    cursor.endEditBlock();
    if (followsEnd)
        scrollBar->setValue(scrollBar->maximum());
    markKernelOutput(pages->currentWidget() != kernelText);
}

void BuildLog::markKernelOutput(bool isUnread)
{
    pages->setTabText(pages->indexOf(kernelText), isUnread ? tr("Kernel Output (new)") : tr("Kernel Output"));
}

} // namespace lw
