#include "app/batch/output_plan.h"

#include "app/batch/file_record.h"
#include "app/batch/paths.h"
#include "app/batch/result_names.h"
#include "app/batch/stack_key.h"
#include "app/files/video/video_clip.h"

#include <QFileInfo>

namespace lw {
namespace {

/// Also by a path through a folder that is yet to be made.
bool isOccupied(const QString& path)
{
    return QFileInfo::exists(QFile::decodeName(identityOf(path)));
}

/// With those of a sequence's files.
QSet<QByteArray> identitiesOf(const QString& path)
{
    QSet<QByteArray> all = {identityOf(path)};
    for (const QString& file : namesSequence(path) ? filesOfSequence(path) : QStringList())
        all << identityOf(file);
    return all;
}

class OutputPlanner {
public:
    OutputPlanner(const BatchFiles& files, const Stack& stack, std::optional<Depth> depth)
        : files_(files), stack_(stack), depth_(depth),
          found_(files.inputs, files.isRecursive, resultFolderOf(files.output), files.readsRaw),
          plan_{.makesFolders = namesManyResults(files.output),
                .resumes = files.skipsExisting,
                .problems = found_.problems()}
    {
    }

    OutputPlan plan()
    {
        if (files_.inputs.isEmpty() && plan_.makesFolders)
            throw PlanError(Tr::tr("Without an input, the output must be a file."));
        const std::vector<PlannedFile> all = pairFiles();
        refuseClashes(all);
        plan_.hasVideo = std::ranges::any_of(all, [](const PlannedFile& file) {
            return writableVideoSuffixes().contains(QFileInfo(file.output).suffix(), Qt::CaseInsensitive);
        });
        // Shards are cut before existing files are left out, or a resumed run would deal the files anew.
        for (size_t index = files_.shard - 1; index < all.size(); index += files_.shardCount)
            addUnlessDone(all[index]);
        refuseToReplaceWhatIsInUse();
        for (const QString& path : files_.alsoWritten)
            refuseReplacing(path);
        for (const QString& path : std::as_const(plan_.unsettled))
            plan_.notes
                << Tr::tr("'%1' changed while the batch was saving it, and counts as done.").arg(path);
        if (found_.passedOver() > 0)
            plan_.notes << Tr::tr("Passed over %n other file(s).", nullptr, found_.passedOver());
        if (found_.holdsVideos())
            plan_.notes << Tr::tr(
                "A video is filtered only where it is named or opened, and not with its folder.");
        return plan_;
    }

private:
    bool mayReplace() const { return files_.inPlace || files_.overwrites; }

    /// One file alone is no batch, and leaves nothing beside it.
    bool keepsRecords() const
    {
        return files_.skipsExisting || found_.files().size() > 1 || !found_.files().front().isNamed;
    }

    /// Otherwise it counts as an input, and the batch is refused.
    bool mayBeEarlierResult(const FoundFile& file) const
    {
        return files_.skipsExisting || (!file.isNamed && (files_.overwrites || !files_.inPlace));
    }

    std::vector<PlannedFile> pairFiles()
    {
        const QStringList paths = resultPathsFor(found_.files(), files_.output, mayReplace());
        QSet<QByteArray> newFiles;
        for (qsizetype index = 0; index < paths.size(); ++index) {
            // What a link leads to is no result, but a file in its way.
            if (plan_.makesFolders && !QFileInfo(paths[index]).isSymLink() &&
                !isSameFile(paths[index], found_.files()[index].path))
                newFiles << identityOf(paths[index]);
        }
        std::vector<FoundFile> inputs;
        QStringList results;
        for (qsizetype index = 0; index < paths.size(); ++index) {
            const FoundFile& file = found_.files()[index];
            if (mayBeEarlierResult(file) && newFiles.contains(identityOf(file.path)) &&
                !QFileInfo(file.path).isSymLink())
                continue;
            inputs.push_back(file);
            results << paths[index];
        }
        if (const auto count = int(paths.size() - results.size()); count > 0)
            plan_.notes << Tr::tr("Took %n file(s) for earlier results, not for inputs.", nullptr, count);

        const QStringList tableNames = tableNamesFor(inputs, results);
        std::vector<PlannedFile> all;
        for (qsizetype index = 0; index < results.size(); ++index) {
            PlannedFile& file = all.emplace_back(PlannedFile{inputs[index].path, results[index]});
            file.namesOneFile = !namesSequence(files_.output) && !namesSequence(file.input);
            for (const Step& step : stack_)
                file.tables << asPath(QString(step.csvPath).replace("{name}", tableNames[index]));
        }
        return all;
    }

    void refuseClashes(const std::vector<PlannedFile>& all) const
    {
        QSet<QByteArray> readByStack;
        for (const QString& path : files_.alsoRead)
            readByStack << identityOf(path);
        QSet<QByteArray> read = readByStack;
        for (const PlannedFile& file : all)
            read += identitiesOf(file.input);
        QHash<QByteArray, QString> writtenFrom;
        for (const PlannedFile& file : all) {
            const QByteArray identity = identityOf(file.output);
            if (writtenFrom.contains(identity)) {
                throw PlanError(
                    Tr::tr(
                        "'%1' and '%2' would both be written to '%3'. Name a folder/, or a pattern such as "
                        "out/{name}-{ext}.png.")
                        .arg(writtenFrom[identity], file.input, QFile::decodeName(identity)));
            }
            // A resumed batch would read another further image than the interrupted one.
            if (read.contains(identity) &&
                (identity != identityOf(file.input) || (readByStack.contains(identity) && keepsRecords())))
                throw PlanError(Tr::tr("A result would replace the input '%1'.").arg(file.output));
            if (!read.contains(identity) && !file.namesOneFile && identitiesOf(file.output).intersects(read))
                throw PlanError(Tr::tr("A result would replace the input '%1'.").arg(file.output));
            if (read.contains(identity) && !mayReplace())
                throw ReplacingRefused(Tr::tr("'%1' is an input, and would be replaced.").arg(file.output));
            writtenFrom[identity] = file.input;
        }
        refuseSideClashes(all, read + QSet<QByteArray>(writtenFrom.keyBegin(), writtenFrom.keyEnd()));
    }

    void refuseSideClashes(const std::vector<PlannedFile>& all, const QSet<QByteArray>& taken) const
    {
        QStringList paths = files_.alsoWritten;
        for (const PlannedFile& file : all)
            paths << file.tables;
        paths.removeAll(QString());
        QSet<QByteArray> written;
        for (const QString& path : std::as_const(paths)) {
            const QByteArray identity = identityOf(path);
            if (taken.contains(identity) || (written.contains(identity) && files_.alsoWritten.contains(path)))
                throw PlanError(Tr::tr("'%1' is an input or an output already.").arg(path));
            if (written.contains(identity))
                throw PlanError(
                    Tr::tr("Two results would share a CSV file. Put {name} into what follows --csv."));
            written << identity;
        }
    }

    void refuseToReplaceWhatIsInUse() const
    {
        QSet<QByteArray> inUse;
        for (const QString& path : files_.inUse)
            inUse += identitiesOf(path);
        for (const PlannedFile& file : plan_.files) {
            if (!inUse.isEmpty() && inUse.contains(identityOf(file.output)))
                throw PlanError(
                    Tr::tr("A result would replace '%1', which is open in a tab. Close that first.")
                        .arg(file.output));
        }
    }

    void refuseReplacing(const QString& path) const
    {
        if (path.isEmpty())
            return;
        if (!isUtf8Name(identityOf(path)))
            throw PlanError(Tr::tr("Cannot write '%1': it leads to a name that is not UTF-8.").arg(path));
        if (!mayReplace() && isOccupied(path) && found_.encloses(path))
            throw ReplacingRefused(
                Tr::tr("'%1' would be replaced, and is inside a folder that the batch reads.").arg(path));
    }

    FileRecord recordOf(const QString& path)
    {
        if (plan_.stackKey.isEmpty())
            plan_.stackKey = stackKeyOf(stack_, depth_);
        return {path, plan_.stackKey};
    }

    void addUnlessDone(PlannedFile file)
    {
        file.isRecorded = keepsRecords() && !file.input.isEmpty() && isSameFile(file.input, file.output);
        if (file.isRecorded) {
            const FileRecord record = recordOf(file.output);
            try {
                if (files_.skipsExisting && record.isDone()) {
                    ++plan_.existing;
                    if (record.wasCutShort())
                        plan_.unsettled << file.output;
                    return;
                }
            } catch (const Error& error) {
                plan_.problems << error.message();
                return;
            }
        } else if (files_.skipsExisting && isOccupied(file.output)) {
            ++plan_.existing;
            return;
        }
        refuseReplacing(file.output);
        for (const QString& table : std::as_const(file.tables)) {
            const bool isRecorded = !table.isEmpty() && !mayReplace() && found_.encloses(table);
            if (isRecorded)
                file.recordedTables << table;
            if (const bool isOwn = isRecorded && recordOf(table).isDone(); !(isOwn && files_.skipsExisting))
                refuseReplacing(table);
        }
        plan_.files.push_back(file);
    }

    const BatchFiles& files_;
    const Stack& stack_;
    std::optional<Depth> depth_;
    FoundInputs found_;
    OutputPlan plan_;
};

} // namespace

OutputPlan planOutputs(const BatchFiles& files, const Stack& stack, std::optional<Depth> depth)
{
    return OutputPlanner(files, stack, depth).plan();
}

} // namespace lw
