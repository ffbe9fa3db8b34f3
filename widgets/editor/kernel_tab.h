#pragma once

#include "gpu/language/text_file.h"
#include "gpu/language/token.h"
#include "widgets/editor/diagnostic_marks.h"
#include "widgets/editor/kernel_text.h"

#include <QWidget>

#include <optional>

class QLabel;

namespace lw {

class Completion;

/// One open kernel: its editor, and how its text relates to the file on disk.
class KernelTab : public QWidget {
    Q_OBJECT

public:
    /// `stored` is what the text is compared with to tell whether it is modified.
    KernelTab(const KernelText& kernel, KernelOrigin origin, TextFile stored);

    KernelText kernel() const;
    QString path() const { return filePath; }
    QString name() const;
    KernelOrigin origin() const { return kernelOrigin; }
    /// The cursor's place, the language and how the text is stored, for the status line.
    QString summary(bool isHeader) const;
    /// Whether closing the tab would lose text.
    bool isModified() const;
    /// Whether the text is at `otherPath`, also by way of a link.
    bool isAt(const QString& otherPath) const;

    CodeEditor* editor() const { return codeEditor; }
    void showDiagnostics(const Diagnostics& diagnostics);
    void offerCompletions();

    /// That of the language that the text is plainly in; empty if the tab's name has it.
    QString foreignSuffix() const;
    /// For a tab without a file, to take the other language or to go back.
    void rename(const QString& newPath, KernelOrigin newOrigin);
    /// What it was before it took the other language; nothing unless it has.
    std::optional<std::pair<QString, KernelOrigin>> formerName() const { return beforeRename; }
    bool hasEdits() const;
    /// Shows or withdraws the offer to save a file under the name that its language needs.
    void offerOtherSuffix();

    UnsavedKernel unsaved() const { return {kernel(), kernelOrigin, stored.text}; }
    /// As one undo step.
    void restore(const UnsavedKernel& lost);
    void revert();
    /// Takes the file's new text, or asks first if that would lose edits.
    void followFile();
    /// Whether saving there would put replacement characters in place of what the file has.
    bool wouldReplaceCharactersOf(const QString& target) const;
    /// Asks before it loses another program's changes. False if nothing was saved.
    bool saveTo(const QString& target);

signals:
    void edited();
    void reloaded();
    void saveAsWanted();
    /// The name, the origin or the modified state may have changed.
    void stateChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* createNotice();
    QWidget* createLanguageNotice();
    void showNotice(const QString& text, bool offersChoice);
    void resetNotice();
    std::optional<TextFile> readOrShowWhyNot();
    void setStored(const TextFile& file);
    void resolveConflict(bool takesFile);
    bool wouldOverwriteOutsideChange() const;
    QString hoverText(const QPoint& point) const;

    QString filePath;
    KernelOrigin kernelOrigin;
    TextFile stored;
    qsizetype storedBytes;
    bool isFileLost = false;
    std::optional<std::pair<QString, KernelOrigin>> beforeRename;

    CodeEditor* codeEditor;
    DiagnosticMarks marks;
    Completion* completion;
    QLabel* noticeText = nullptr;
    QWidget* noticeChoice = nullptr;
    QWidget* notice = nullptr;
    QLabel* languageText = nullptr;
};

} // namespace lw
