#pragma once

#include <QPointer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace lw {

class CodeEditor;

/// Finds and replaces in one editor at a time.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(QWidget* parent = nullptr);

    void setEditor(CodeEditor* newEditor);
    void showFind();
    void showReplace();
    void findNext();
    void findPrevious();
    void dismiss();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Match {
        long start;
        long end;
        bool operator==(const Match&) const = default;
    };

    QToolButton* addButton(const char* name, const QString& text, const QString& description);
    void open(bool canReplace);
    std::vector<Match> matches() const;
    Match selection() const;
    void selectMatch(long from, bool isForward);
    void searchAgain();
    void replaceOne();
    void replaceAll();

    QPointer<CodeEditor> editor;
    QLineEdit* pattern;
    QLineEdit* replacement;
    QLabel* outcome;
    QToolButton* matchCase;
    QToolButton* wholeWord;
    QWidget* replaceButtons;
};

} // namespace lw
