#pragma once

#include "gpu/base/error.h"

#include <QStringList>

namespace lw {

/// The files of a batch cannot be paired as asked.
class PlanError : public Error {
public:
    using Error::Error;
};

struct BatchFiles {
    /// Files and folders.
    QStringList inputs;
    /// A file, a folder, or a pattern with {name} and {ext}. Empty with `inPlace` for the inputs themselves.
    QString output;
    /// Outputs then keep the subfolders of their inputs.
    bool isRecursive = false;
    bool inPlace = false;
    bool skipsExisting = false;
    /// Every `shardCount`th file, starting with this one, which counts from 1.
    int shard = 1;
    int shardCount = 1;
    /// Kernels and further images, which no output may replace.
    QStringList alsoRead;
    /// Reports and the like, which may be none of the other files.
    QStringList alsoWritten;
    /// Each gives every output a CSV file, through csvPathFor().
    QStringList csvPatterns;
};

struct PlannedFile {
    /// Empty for a blank image.
    QString input;
    QString output;
};

struct OutputPlan {
    std::vector<PlannedFile> files;
    bool makesFolders = false;
    int existing = 0;
    /// About files that were found and cannot be read.
    QStringList problems;
};

/// Reads folders in the order of the names' bytes, which is the same on every machine. Throws PlanError
/// where two files would share an output or an output would replace an input, in any shard.
OutputPlan planOutputs(const BatchFiles& files);

/// `{name}` stands for that of the output.
QString csvPathFor(QString pattern, const PlannedFile& file);

/// Whether two paths are one file, even one that does not exist yet.
bool isSameFile(const QString& first, const QString& second);

} // namespace lw
