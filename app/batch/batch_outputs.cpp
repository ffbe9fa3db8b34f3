#include "app/batch/batch_outputs.h"

#include <QDir>

namespace lw {

FileRecord BatchOutputs::recordOf(const QString& path) const
{
    return {path, batch_.plan.stackKey};
}

void BatchOutputs::prepareRecords() const
{
    for (const PlannedFile& file : batch_.plan.files) {
        if (file.isRecorded && !batch_.plan.resumes)
            recordOf(file.output).forget();
    }
    for (const QString& path : batch_.plan.unsettled)
        recordOf(path).settle();
}

void BatchOutputs::prepareTables(const PlannedFile& file, Stack& stack) const
{
    for (qsizetype index = 0; index < file.tables.size(); ++index) {
        const QString pattern = std::exchange(stack[index].csvPath, file.tables[index]);
        if (!pattern.isEmpty() && (batch_.plan.makesFolders || pattern.contains("{name}")))
            QDir().mkpath(QFileInfo(file.tables[index]).absolutePath());
    }
    for (const QString& table : file.recordedTables)
        recordOf(table).announceSave();
}

QStringList BatchOutputs::save(const LoadedImage& result, const PlannedFile& file) const
{
    makeFolderFor(file);
    return replace(
        file, [&] { return saveImage(file.output, result.image, result.metadata.get(), batch_.saving); });
}

void BatchOutputs::makeFolderFor(const PlannedFile& file) const
{
    if (batch_.plan.makesFolders)
        QDir().mkpath(QFileInfo(file.output).absolutePath());
}

QStringList BatchOutputs::replace(const PlannedFile& file, const std::function<QStringList()>& write) const
{
    if (!file.isRecorded)
        return write();
    FileRecord record = recordOf(file.output);
    record.announceSave();
    QStringList warnings;
    try {
        warnings = write();
    } catch (const Error&) {
        record.withdrawSave();
        throw;
    }
    try {
        record.confirmSave();
    } catch (const Error& error) {
        // The file is done, and the announcement is enough to tell.
        warnings << error.message();
    }
    return warnings;
}

void BatchOutputs::closeTableRecords(FileOutcome& outcome) const
{
    try {
        for (const QString& table : std::as_const(outcome.file.recordedTables)) {
            if (outcome.succeeded())
                recordOf(table).forget();
            else
                recordOf(table).settle();
        }
    } catch (const Error& error) {
        outcome.warnings << error.message();
    }
}

void BatchOutputs::tidy() const
{
    for (const PlannedFile& file : batch_.plan.files) {
        for (const QString& path : file.isRecorded ? QStringList(file.output) : file.recordedTables)
            FileRecord::tidyBeside(path);
    }
}

} // namespace lw
