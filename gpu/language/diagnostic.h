#pragma once

#include "gpu/base/error.h"

#include <vector>

namespace lw {

/// Lines and columns start at 1, and 0 means unknown. A column counts UTF-16 units; a tab is one.
struct Location {
    QString file;
    int line = 0;
    int column = 0;

    bool operator==(const Location&) const = default;
};

enum class Severity { Note, Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    Location at;
    QString message;

    /// FILE:LINE:COLUMN: error: TEXT, which editors and scripts read, so the words are never translated.
    QString toString() const;
    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

bool hasErrors(const Diagnostics& diagnostics);

/// Ends the reading of a source at a fault that leaves nothing sensible to go on with.
class SourceError : public Error {
public:
    SourceError(const Location& at, const QString& text)
        : Error(Diagnostic{Severity::Error, at, text}.toString()), diagnostic{Severity::Error, at, text}
    {
    }

    Diagnostic diagnostic;
};

} // namespace lw
