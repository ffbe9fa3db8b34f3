#include "gpu/language/diagnostic.h"

#include <algorithm>

namespace lw {

QString Diagnostic::toString() const
{
    QString place = at.file;
    if (at.line > 0)
        place += QString(":%1:%2").arg(at.line).arg(std::max(at.column, 1));
    const char* word = severity == Severity::Error     ? "error"
                       : severity == Severity::Warning ? "warning"
                                                       : "note";
    return (place.isEmpty() ? QString() : place + ": ") + word + ": " + message;
}

bool hasErrors(const Diagnostics& diagnostics)
{
    return std::any_of(diagnostics.begin(), diagnostics.end(),
                       [](const Diagnostic& each) { return each.severity == Severity::Error; });
}

} // namespace lw
