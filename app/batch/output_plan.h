#pragma once

#include "gpu/base/error.h"
#include "gpu/kernel/kernel.h"

#include <QStringList>

namespace lw {

/// The files of a batch cannot be paired as asked.
class PlanError : public Error {
public:
    using Error::Error;
};

/// A file would be replaced, which takes the user's word. The message leaves open how to give it.
class ReplacingRefused : public PlanError {
public:
    using PlanError::PlanError;
};

struct BatchFiles {
    /// Files and folders.
    QStringList inputs;
    /// A file, a folder, or a pattern with {name} and {ext}. Empty with `inPlace` for the inputs themselves.
    QString output;
    /// Outputs then keep the subfolders of their inputs.
    bool isRecursive = false;
    /// The inputs' size and layout are given, so folders yield their raw frames too.
    bool readsRaw = false;
    /// Either lets files in the folders that are read be replaced, and an input by its own result.
    bool inPlace = false;
    bool overwrites = false;
    bool skipsExisting = false;
    /// Every `shardCount`th file, starting with this one, which counts from 1.
    int shard = 1;
    int shardCount = 1;
    /// Kernels and further images, which no output may replace.
    QStringList alsoRead;
    /// Sources of which a window holds only a part. No result may replace one.
    QStringList inUse;
    /// Reports and the like, which may be none of the other files.
    QStringList alsoWritten;
};

struct PlannedFile {
    /// Empty for a blank image.
    QString input;
    QString output;
    /// For each step, the path of its CSV file, or nothing.
    QStringList tables;
    /// The output replaces the input, so only a FileRecord tells whether it is done.
    bool isRecorded = false;
    /// Those inside a folder that is read. Until the output is there, a FileRecord lets a resumed batch
    /// replace them.
    QStringList recordedTables;
    /// As in SaveOptions. A `%d` that the output has from its input's own name stands for no number.
    bool namesOneFile = false;
};

struct OutputPlan {
    std::vector<PlannedFile> files;
    bool makesFolders = false;
    /// Some result is a video, be it of another shard or done already.
    bool hasVideo = false;
    /// Otherwise what the records say of this stack is void.
    bool resumes = false;
    /// For the records; empty where there are none.
    QString stackKey;
    /// Left out because they are done.
    int existing = 0;
    /// Those of them whose record was cut short.
    QStringList unsettled;
    /// About files that were found and cannot be read.
    QStringList problems;
    /// About files that are left out for a good reason.
    QStringList notes;
};

/// Writes nothing. Throws PlanError where two files would share an output or an output would replace
/// another input, in any shard, and ReplacingRefused.
OutputPlan planOutputs(const BatchFiles& files, const Stack& stack, std::optional<Depth> depth = {});

} // namespace lw
