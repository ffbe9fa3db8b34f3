#pragma once

#include "widgets/editor/highlighter.h"

#include <Qsci/qsciscintilla.h>

namespace lw {

/// The text area: colours, margins, keys and the editing commands. Positions count bytes of UTF-8 and
/// lines start at 0, as in Scintilla.
class CodeEditor : public QsciScintilla {
    Q_OBJECT

public:
    static constexpr int markMargin = 0;

    explicit CodeEditor(QWidget* parent = nullptr);

    /// Of every editor, open or to come. 0 for the system's.
    static void setPointSize(int size);

    KernelLanguage language() const { return currentLanguage; }
    void setLanguage(KernelLanguage language);

    /// Starts a new undo history, and takes up the text's own way of indenting.
    void load(const QString& text);
    /// One undo step, which leaves the cursor and the view where they are.
    void replaceText(const QString& text);
    /// The new line takes the indentation of the one that it pushes down, unless it has its own.
    void insertLine(int line, const QString& text);
    void toggleComment();
    /// Takes the line and column of a Location.
    void goTo(int line, int column);

    /// The position of a Location's line and column, or the nearest that exists.
    long positionAt(int line, int column) const;
    long cursorPosition() const { return send(SCI_GETCURRENTPOS); }
    int lineOf(long position) const { return send(SCI_LINEFROMPOSITION, position); }
    long lineStart(int line) const { return send(SCI_POSITIONFROMLINE, line); }
    long lineEnd(int line) const { return send(SCI_GETLINEENDPOSITION, line); }
    long indentEnd(int line) const { return send(SCI_GETLINEINDENTPOSITION, line); }
    long wordStart(long position) const;
    long wordEnd(long position) const;
    char byteAt(long position) const { return char(send(SCI_GETCHARAT, position)); }
    CodeStyle styleAt(long position);
    void replaceRange(long start, long end, const QString& text);

    /// SendScintilla without its ambiguous overloads.
    long send(unsigned message, long first = 0, long second = 0) const;
    long sendBytes(unsigned message, const QByteArray& bytes) const;

signals:
    /// After the key has had its effect.
    void keyHandled(const QString& typedText);
    void escapePressed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;

private:
    void trimKeyMap();
    void applyPalette();
    void fitLineNumbers();
    void highlightUpTo(long position);
    void matchBrackets();
    void breakLine();
    void alignClosingBrace();
    QString indentText(int line) const { return text(lineStart(line), indentEnd(line)); }

    KernelLanguage currentLanguage = KernelLanguage::OpenCL;
};

} // namespace lw
