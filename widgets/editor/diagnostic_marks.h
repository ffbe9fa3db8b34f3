#pragma once

#include "gpu/language/diagnostic.h"

#include <QStringList>

namespace lw {

class CodeEditor;

/// Squiggles and margin marks in one editor. They move with the text as it is edited.
class DiagnosticMarks {
public:
    explicit DiagnosticMarks(CodeEditor& editor);

    /// Replaces the earlier marks.
    void show(const Diagnostics& diagnostics);
    bool hasSquiggleAt(long position) const;
    QStringList messagesOnLine(int line) const;

private:
    struct Mark {
        int handle;
        QString message;
    };

    CodeEditor& editor;
    std::vector<Mark> marks;
};

} // namespace lw
