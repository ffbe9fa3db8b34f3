#pragma once

#include "app/compare/image_difference.h"
#include "app/project/project_file.h"
#include "app/project/step_results.h"
#include "gpu/device/device_info.h"

// Test cases as docs/testing-kernels.md describes them. Paths are absolute here, and relative in a file.
namespace lw {

constexpr const char* caseSuffix = "lwtest";

struct TestCase {
    /// Its own file, as the user named or would name it.
    QString path;
    /// The project or recipe that it belongs to. That gives the stack and the input where the case has none.
    QString project;
    std::optional<Project> recipe;
    QString input;
    /// Of a blank image, in place of an input.
    std::optional<QSize> size;
    /// Where it is for one only.
    std::optional<Backend> backend;

    /// What it expects. There is at least one of the three.
    QString picture;
    std::optional<NamedOutputs> outputs;
    QString rows;

    /// In code values.
    double tolerance = usualTolerance;
    /// For outputs and rows.
    std::optional<double> numberTolerance;
    bool rowsAreInOrder = false;

    /// Those that it reads, apart from what its kernels include, and apart from what it expects.
    QStringList sourceFiles() const;
};

/// Throws an Error that names the file, the place and the cause. A key that it does not know is one, since a
/// misspelt expectation would otherwise pass.
TestCase readTestCase(const QString& path);
/// Both replace the file in one step. The second leaves all its other keys as they are.
void writeTestCase(const TestCase& testCase);
void writeExpectedOutputs(const QString& path, const NamedOutputs& outputs);

/// The cases in a folder and below it, those there that name a project, or the file itself. They are sorted
/// by their paths. Throws an Error where there is none.
QStringList findTestCases(const QString& path);

} // namespace lw
