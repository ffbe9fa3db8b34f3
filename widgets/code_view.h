#pragma once

#include "widgets/code_font.h"

#include <QPlainTextEdit>

namespace lw {

/// Code to read and copy.
class CodeView : public QPlainTextEdit {
public:
    CodeView(const char* name, const QString& placeholder)
    {
        setObjectName(name);
        setReadOnly(true);
        setLineWrapMode(NoWrap);
        setFrameShape(NoFrame);
        setFont(codeFont());
        setPlaceholderText(placeholder);
    }

    /// The same text again keeps its scroll position and selection.
    void showCode(const QString& code)
    {
        if (code != toPlainText())
            setPlainText(code);
    }
};

} // namespace lw
