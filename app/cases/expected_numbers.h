#pragma once

#include "app/cases/test_case.h"

// Holds a run's outputs and rows against a case's. Each gives a sentence for each way in which they differ.
namespace lw {

QStringList differencesOfOutputs(const NamedOutputs& found, const TestCase& testCase);

/// `found` is the text of a CSV file. Throws an Error where the case's file cannot be read.
QStringList differencesOfRows(const QString& found, const TestCase& testCase);

/// Of a CSV file that may be long. Throws like readTextFile().
QString readRowsText(const QString& path);

} // namespace lw
