#pragma once

#include "gpu/base/error.h"
#include "gpu/language/diagnostic.h"

#include <QList>
#include <QRect>

#include <algorithm>
#include <vector>

namespace lw {

struct Finding {
    enum class Kind { BadRead, BadWrite, Race, Uninitialised, Divergence, Other };

    Kind kind = Kind::Other;
    Location at;
    QString message;
    /// The tool gave a place in Lampwork's own code, so `at` is only where the value left the author's.
    bool isPlacedRoughly = false;

    /// Of the stack.
    int step = 0;
    /// Wherever it occurred, in an image of `pixelsOf`. They may overlap, and lie outside it.
    QList<QRect> pixels;
    QSize pixelsOf;

    bool isSameFaultAs(const Finding& other) const { return kind == other.kind && at == other.at; }
};

inline void addNewFindings(std::vector<Finding>& known, const std::vector<Finding>& found)
{
    for (const Finding& finding : found) {
        if (std::ranges::none_of(known, [&](const Finding& each) { return each.isSameFaultAs(finding); }))
            known.push_back(finding);
    }
}

/// A kernel may be sound on the real image, and rely on a size that the copy lacks.
inline void noteFoundOnCopy(Finding& finding, const QString& copySize, const QString& realSize)
{
    if (finding.kind != Finding::Kind::BadRead && finding.kind != Finding::Kind::BadWrite)
        return;
    finding.message +=
        ' ' + Tr::tr("This arose on the small %1 copy, and not in what was run of the real %2 image. "
                     "If the kernel or its values need a larger image than the copy, it may not occur there.")
                  .arg(copySize, realSize);
}

inline QString countOfFindings(const std::vector<Finding>& findings)
{
    return findings.empty() ? Tr::tr("No findings.") : Tr::tr("Findings: %1.").arg(findings.size());
}

} // namespace lw
