#include "gpu/debug/unset_variables.h"

#include <QRegularExpression>

#include <cstdlib>
#include <utility>

namespace lw {

Diagnostic diagnosticNamingUnsetVariable(const Finding& finding, const Diagnostics& fromCompiler)
{
    static const QRegularExpression unset(R"(variable '(\w+)' is (used )?uninitialized)");
    const auto distance = [&](const Location& at) {
        return std::pair(at.line > finding.at.line, std::abs(at.line - finding.at.line));
    };
    QString name;
    Location use;
    for (auto each = fromCompiler.begin(); each != fromCompiler.end(); ++each) {
        const QRegularExpressionMatch match = unset.match(each->message);
        if (!match.hasMatch() || each->at.file != finding.at.file)
            continue;
        // For a variable that only some paths set, the warning is at the condition and its note at the use.
        const bool hasNote = each + 1 != fromCompiler.end() && each[1].message.contains("use occurs here");
        const Location& at = hasNote ? each[1].at : each->at;
        if (name.isEmpty() || distance(at) < distance(use)) {
            name = match.captured(1);
            use = at;
        }
    }
    if (finding.kind != Finding::Kind::Uninitialised || name.isEmpty())
        return {Severity::Error, finding.at, finding.message};
    const QString cause =
        Tr::tr("The compiler sees '%1' read on line %2 without having been set.").arg(name).arg(use.line);
    return {Severity::Error, finding.isPlacedRoughly ? use : finding.at, finding.message + ' ' + cause};
}

} // namespace lw
