#pragma once

#include "gpu/kernel/kernel.h"

// Filters that are made of others: files of comments alone, with a `// @step` line for each.
namespace lw {

/// What the reading of one composite has met so far.
struct Nesting {
    /// The files that the one in hand is a part of, outermost first.
    QStringList outerPaths;
    /// Those with code of their own.
    int steps = 0;
};

using PartParser = std::function<KernelPtr(const KernelSource&)>;

bool isComposite(const Preprocessed& source);

/// Those that are no `@step` lines, in which `@NAME` is no annotation.
std::vector<Comment> commentsBesideSteps(const Preprocessed& source);

/// For a file that has code, and so is no composite.
Diagnostics findStraySteps(const Preprocessed& source);

/// Fills in the parts and the parameters, and lists the parts' files as its includes. Throws SourceError.
void readComposite(Kernel& kernel, Nesting& nesting, const PartParser& parsePart);

/// Whether a `@step` line can hold this value of a table, which takes numbers there and never a file.
bool isInlineTable(const QString& value);

/// The line, without its end, that readComposite() takes for these words.
QString stepLineOf(QStringList words);

} // namespace lw
