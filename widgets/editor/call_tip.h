#pragma once

#include <QLabel>

namespace lw {

class CodeEditor;
struct Term;

/// A term's signature and help as HTML, with one of its arguments in bold.
QString termAsHtml(const Term& term, int boldArgument = -1);

/// Shows the signature of the built-in or annotation whose arguments are being typed.
class CallTip : public QLabel {
    Q_OBJECT

public:
    explicit CallTip(CodeEditor* editor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Call {
        const Term* term = nullptr;
        int argument = -1;
    };

    void followTyping(const QString& typedText);
    Call enclosingCall() const;
    Call precedingAnnotation() const;

    CodeEditor* editor;
};

} // namespace lw
