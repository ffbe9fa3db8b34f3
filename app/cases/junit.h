#pragma once

#include <QStringList>

#include <vector>

namespace lw {

/// How one case ended on one backend or device.
struct CaseRecord {
    /// A failed case gave other results, and a broken one gave none.
    enum class Verdict { Passed, Updated, Failed, Broken, Skipped };

    QString name;
    QString target;
    Verdict verdict = Verdict::Passed;
    QStringList reasons;
    /// By kernels, with printf.
    QString printed;
    double seconds = 0;
};

/// A suite for each target.
QString junitXmlOf(const std::vector<CaseRecord>& records);

} // namespace lw
