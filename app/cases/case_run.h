#pragma once

#include "app/cases/test_case.h"
#include "app/project/loaded_stack.h"
#include "gpu/worker/worker.h"

namespace lw {

/// What a stack gave.
struct StackResults : ExportedImage {
    /// By name. One whose name a later step has too is `N.NAME`, with the step's number from 1.
    NamedOutputs outputs;
    /// The text of a CSV file.
    QString rows;
};

/// Throws an Error only for a shortage of memory or disk.
StackResults runForResults(Worker& worker, Job job, std::optional<size_t> rowsStep,
                           const Interruption* interruption = nullptr, double timeoutSeconds = 0);

/// A case with its kernels and its input read.
class LoadedCase {
public:
    /// Throws an Error that names the cause.
    explicit LoadedCase(TestCase testCase);

    const TestCase& declared() const { return case_; }
    const LoadedStack& stack() const { return stack_; }
    /// Why it is not meant for that backend; empty where it is.
    QString whyNotOn(Backend backend) const;
    StackResults run(Worker& worker, const DeviceChoice& device, quint64 memory,
                     const Interruption* interruption = nullptr, double timeoutSeconds = 0) const;

private:
    TestCase case_;
    LoadedStack stack_;
    HostImage input_;
};

/// How results differ from what their case expects. Each list is empty where that part passes.
struct CaseMismatch {
    CaseMismatch(const TestCase& testCase, const StackResults& results);

    QStringList all() const { return picture + outputs + rows; }

    QStringList picture;
    QStringList outputs;
    QStringList rows;
    /// Both are set where the pictures could be compared.
    std::optional<ImageDifference> difference;
    HostImage expectedPicture;
};

/// Makes the case expect these results, in the parts that differ. Throws an Error.
void acceptResults(const TestCase& testCase, const StackResults& results, const CaseMismatch& mismatch);

} // namespace lw
