#pragma once

#include <QFrame>
#include <QTimer>

class QKeyEvent;
class QLabel;
class QListWidget;

namespace lw {

class CodeEditor;

/// The list of words that complete the one at the cursor. Unlike Scintilla's, it appears only after a
/// pause and with nothing picked, and it is no window that could take keys: what is typed stays as typed.
class Completion : public QFrame {
    Q_OBJECT

public:
    explicit Completion(CodeEditor* editor);

    /// On the user's request: at once, and with the first entry picked.
    void offer();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followTyping(const QString& typedText);
    bool takeKey(const QKeyEvent& event);
    QStringList candidates(qsizetype leastTyped) const;
    void present(const QStringList& words);
    void describeAndPlace();
    void insertPicked();
    void dismiss();

    CodeEditor* editor;
    QListWidget* list;
    QLabel* description;
    QTimer pause;
};

} // namespace lw
