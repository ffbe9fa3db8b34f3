#pragma once

#include "app/batch/batch.h"
#include "app/batch/file_record.h"

namespace lw {

/// Saves a batch's results, and keeps the records by which it can be resumed.
class BatchOutputs {
public:
    explicit BatchOutputs(const Batch& batch) : batch_(batch) {}

    /// Ahead of all work, or resuming this batch would skip the files that an earlier one did.
    void prepareRecords() const;
    /// The worker writes them, before the result is saved.
    void prepareTables(const PlannedFile& file, Stack& stack) const;
    /// Warns and throws like saveImage().
    QStringList save(const LoadedImage& result, const PlannedFile& file) const;
    void makeFolderFor(const PlannedFile& file) const;
    /// Runs `write`, which replaces the output, and adds to its warnings.
    QStringList replace(const PlannedFile& file, const std::function<QStringList()>& write) const;
    void closeTableRecords(FileOutcome& outcome) const;
    void tidy() const;

private:
    FileRecord recordOf(const QString& path) const;

    const Batch& batch_;
};

} // namespace lw
