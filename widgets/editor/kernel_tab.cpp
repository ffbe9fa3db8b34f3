#include "widgets/editor/kernel_tab.h"

#include "gpu/language/dctl/dctl.h"
#include "gpu/language/language_signs.h"
#include "widgets/editor/call_tip.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/completion.h"
#include "widgets/editor/editor_dialogs.h"
#include "widgets/editor/editor_look.h"
#include "widgets/plain_text.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHelpEvent>
#include <QPainter>
#include <QPushButton>
#include <QToolTip>

namespace lw {
namespace {

/// Its tint is translucent, to suit light and dark palettes alike.
class AmberFrame : public QFrame {
public:
    using QFrame::QFrame;

protected:
    void paintEvent(QPaintEvent*) override
    {
        QColor tint = severityColor(Severity::Warning);
        tint.setAlpha(70);
        QPainter(this).fillRect(rect(), tint);
    }
};

} // namespace

KernelTab::KernelTab(const KernelText& kernel, KernelOrigin origin, TextFile storedFile)
    : filePath(kernel.path), kernelOrigin(origin), stored(std::move(storedFile)),
      storedBytes(stored.text.toUtf8().size()), codeEditor(new CodeEditor(this)), marks(*codeEditor),
      completion(new Completion(codeEditor))
{
    new CallTip(codeEditor);
    codeEditor->setLanguage(kernelLanguageOf(filePath));
    codeEditor->load(kernel.text);
    codeEditor->viewport()->installEventFilter(this);
    setFocusProxy(codeEditor);

    notice = createNotice();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(notice);
    layout->addWidget(createLanguageNotice());
    layout->addWidget(codeEditor, 1);
    resetNotice();

    connect(codeEditor, &CodeEditor::textChanged, this, &KernelTab::edited);
    connect(codeEditor, &CodeEditor::textChanged, this, &KernelTab::stateChanged);
}

QWidget* KernelTab::createNotice()
{
    auto* bar = new AmberFrame(this);
    bar->setObjectName("fileNotice");
    noticeText = new QLabel(bar);
    noticeText->setTextFormat(Qt::PlainText);
    noticeText->setWordWrap(true);
    noticeText->setMinimumWidth(1);
    noticeChoice = new QWidget(bar);
    auto* buttons = new QHBoxLayout(noticeChoice);
    buttons->setContentsMargins({});
    for (const bool takesFile : {true, false}) {
        auto* button = new QPushButton(takesFile ? tr("Reload") : tr("Keep Mine"), noticeChoice);
        button->setObjectName(takesFile ? "reloadFile" : "keepMine");
        connect(button, &QPushButton::clicked, this, [this, takesFile] {
            codeEditor->setFocus();
            resolveConflict(takesFile);
        });
        buttons->addWidget(button);
    }
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(8, 4, 4, 4);
    layout->addWidget(noticeText, 1);
    layout->addWidget(noticeChoice);
    bar->hide();
    return bar;
}

QWidget* KernelTab::createLanguageNotice()
{
    auto* bar = new AmberFrame(this);
    bar->setObjectName("languageNotice");
    languageText = new QLabel(bar);
    languageText->setWordWrap(true);
    languageText->setMinimumWidth(1);
    auto* button = new QPushButton(tr("Save As..."), bar);
    button->setObjectName("saveInLanguage");
    connect(button, &QPushButton::clicked, this, &KernelTab::saveAsWanted);
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(8, 4, 4, 4);
    layout->addWidget(languageText, 1);
    layout->addWidget(button);
    bar->hide();
    return bar;
}

QString KernelTab::foreignSuffix() const
{
    const QString text = codeEditor->text();
    if (showsDctl(text))
        return isDctlPath(filePath) ? QString() : ".dctl";
    const std::optional<LanguageSign> sign = languageShownBy(text);
    const Language own =
        codeEditor->language() == KernelLanguage::Cuda ? Language::CudaCpp : Language::OpenClC;
    if (!sign || (sign->language == own && !isDctlPath(filePath)))
        return {};
    return sign->language == Language::CudaCpp ? ".cu" : ".cl";
}

void KernelTab::offerOtherSuffix()
{
    const QString suffix = foreignSuffix();
    languageText->setText(
        suffix == ".dctl" ? tr("This is a DCTL. It runs from a file whose name ends in .dctl.")
        : suffix == ".cu" ? tr("This is CUDA C++. It runs from a file whose name ends in .cu.")
                          : tr("This is OpenCL C. It runs from a file whose name ends in .cl."));
    languageText->parentWidget()->setVisible(!suffix.isEmpty());
}

void KernelTab::rename(const QString& newPath, KernelOrigin newOrigin)
{
    beforeRename = beforeRename ? std::nullopt : std::optional(std::pair(filePath, kernelOrigin));
    filePath = newPath;
    kernelOrigin = newOrigin;
    codeEditor->setLanguage(kernelLanguageOf(filePath));
    emit stateChanged();
}

void KernelTab::showNotice(const QString& text, bool offersChoice)
{
    noticeText->setText(text);
    noticeChoice->setVisible(offersChoice);
    notice->show();
}

void KernelTab::resetNotice()
{
    if (stored.encoding.hasForeignBytes)
        showNotice(tr("This file is not UTF-8, and its other bytes are shown as %1. Convert it to UTF-8 "
                      "before you edit it here.")
                       .arg(QChar(QChar::ReplacementCharacter)),
                   false);
    else
        notice->hide();
}

KernelText KernelTab::kernel() const
{
    return {filePath, codeEditor->text()};
}

QString KernelTab::name() const
{
    return QFileInfo(filePath).fileName();
}

QString KernelTab::summary(bool isHeader) const
{
    const long cursor = codeEditor->cursorPosition();
    const int line = codeEditor->lineOf(cursor);
    const qsizetype column = codeEditor->text(codeEditor->lineStart(line), cursor).size();
    QStringList parts = {tr("Line %1, column %2").arg(line + 1).arg(column + 1)};
    if (isHeader)
        parts << tr("Header, used as saved");
    else
        parts << (codeEditor->language() == KernelLanguage::Cuda ? "CUDA"
                  : isDctlPath(filePath)                         ? "DCTL"
                                                                 : "OpenCL C");
    if (kernelOrigin == KernelOrigin::Preset)
        parts << tr("Copy of a preset");
    else if (stored.encoding.hasForeignBytes)
        parts << tr("Not UTF-8");
    else
        parts << QStringConverter::nameForEncoding(stored.encoding.charset);
    if (stored.encoding.lineEnding != "\n")
        parts << (stored.encoding.lineEnding == "\r" ? "CR" : "CRLF");
    return parts.join("  ·  ");
}

bool KernelTab::hasEdits() const
{
    return codeEditor->length() != storedBytes || codeEditor->text() != stored.text;
}

bool KernelTab::isModified() const
{
    return isFileLost || hasEdits();
}

bool KernelTab::isAt(const QString& otherPath) const
{
    if (otherPath == filePath)
        return true;
    const QFileInfo other(otherPath);
    return kernelOrigin != KernelOrigin::Unsaved && other.isAbsolute() && other.exists() &&
           other.canonicalFilePath() == QFileInfo(filePath).canonicalFilePath();
}

void KernelTab::showDiagnostics(const Diagnostics& diagnostics)
{
    Diagnostics own = diagnostics;
    std::erase_if(own, [this](const Diagnostic& each) { return !isAt(each.at.file); });
    marks.show(own);
}

void KernelTab::offerCompletions()
{
    codeEditor->setFocus();
    completion->offer();
}

void KernelTab::restore(const UnsavedKernel& lost)
{
    codeEditor->replaceText(lost.kernel.text);
    if (kernelOrigin != KernelOrigin::File)
        return;
    setStored({lost.storedText, stored.encoding});
    followFile();
}

void KernelTab::revert()
{
    codeEditor->replaceText(stored.text);
}

void KernelTab::setStored(const TextFile& file)
{
    stored = file;
    storedBytes = file.text.toUtf8().size();
    isFileLost = false;
    resetNotice();
    emit stateChanged();
}

std::optional<TextFile> KernelTab::readOrShowWhyNot()
{
    try {
        return readTextFile(filePath);
    } catch (const Error& error) {
        isFileLost = true;
        showNotice(tr("%1 Save to keep this text.").arg(error.message()), false);
        emit stateChanged();
        return {};
    }
}

void KernelTab::followFile()
{
    const std::optional<TextFile> file = readOrShowWhyNot();
    if (!file)
        return;
    if (file->text == stored.text || file->text == codeEditor->text())
        setStored(*file);
    else if (hasEdits())
        showNotice(tr("The file changed on disk, and you have unsaved edits."), true);
    else
        resolveConflict(true);
}

void KernelTab::resolveConflict(bool takesFile)
{
    const std::optional<TextFile> file = readOrShowWhyNot();
    if (!file)
        return;
    setStored(*file);
    if (takesFile) {
        revert();
        emit reloaded();
    }
}

bool KernelTab::wouldOverwriteOutsideChange() const
{
    try {
        const QString text = readTextFile(filePath).text;
        return text != stored.text && text != codeEditor->text();
    } catch (const Error&) {
        return QFileInfo(filePath).isFile();
    }
}

bool KernelTab::wouldReplaceCharactersOf(const QString& target) const
{
    const QString text = codeEditor->text();
    if (!showsForeignBytes(text))
        return false;
    try {
        // The file may have been converted since the text came from it, by way of a project or a journal.
        const TextFile old = readTextFile(target);
        return old.encoding.hasForeignBytes ? old.text != text || old.encoding != stored.encoding
                                            : !showsForeignBytes(old.text);
    } catch (const Error&) {
        return false;
    }
}

bool KernelTab::saveTo(const QString& target)
{
    if (isAt(target) && wouldOverwriteOutsideChange() &&
        !confirmAction(this, tr("Another program changed %1. Saving discards its changes.").arg(name()),
                       tr("Overwrite")))
        return false;

    TextFile file{codeEditor->text(), stored.encoding};
    try {
        writeTextFile(target, file);
        file.encoding.hasForeignBytes =
            file.encoding.hasForeignBytes && readTextFile(target).encoding.hasForeignBytes;
    } catch (const Error& error) {
        showError(this, error.message());
        return false;
    }
    filePath = target;
    kernelOrigin = KernelOrigin::File;
    beforeRename.reset();
    codeEditor->setLanguage(kernelLanguageOf(filePath));
    languageText->parentWidget()->hide();
    setStored(file);
    return true;
}

QString KernelTab::hoverText(const QPoint& point) const
{
    const long position = codeEditor->send(CodeEditor::SCI_CHARPOSITIONFROMPOINTCLOSE, point.x(), point.y());
    const bool isOnMargin = point.x() < codeEditor->marginWidth(CodeEditor::markMargin);
    if (isOnMargin || (position >= 0 && marks.hasSquiggleAt(position))) {
        const long nearest = codeEditor->send(CodeEditor::SCI_POSITIONFROMPOINT, point.x(), point.y());
        const QStringList messages = marks.messagesOnLine(codeEditor->lineOf(nearest));
        return messages.isEmpty() ? QString() : literalToolTip(messages.join('\n'));
    }
    if (position < 0)
        return {};
    const CodeStyle style = codeEditor->styleAt(position);
    if (style != CodeStyle::BuiltIn && style != CodeStyle::Type && style != CodeStyle::Annotation)
        return {};
    const QString word = codeEditor->text(codeEditor->wordStart(position), codeEditor->wordEnd(position));
    const Term* term = findTerm(word, codeEditor->language());
    return term ? "<p style='white-space:pre'>" + termAsHtml(*term) + "</p>" : QString();
}

bool KernelTab::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return false;
    const auto* help = static_cast<QHelpEvent*>(event);
    const QRect nearby(help->pos() - QPoint(8, 8), QSize(16, 16));
    QToolTip::showText(help->globalPos(), hoverText(help->pos()), codeEditor->viewport(), nearby);
    return true;
}

} // namespace lw
