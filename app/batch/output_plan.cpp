#include "app/batch/output_plan.h"

#include "app/files/image_file.h"

#include <QDir>
#include <QRegularExpression>

#include <filesystem>

namespace lw {
namespace {

struct FoundFile {
    QString path;
    /// Below the folder that was named, with a slash at its end; or empty.
    QString subfolder;
};

QString identityOf(const QString& path)
{
    const QFileInfo file(path);
    if (file.exists())
        return file.canonicalFilePath();
    const QString folder = file.dir().canonicalPath();
    return folder.isEmpty() ? QDir::cleanPath(file.absoluteFilePath()) : folder + '/' + file.fileName();
}

bool namesFolder(const QString& output)
{
    return output.endsWith('/') || QFileInfo(output).isDir();
}

bool namesMany(const QString& output)
{
    return namesFolder(output) || output.contains("{name}");
}

/// The folder below which all outputs lie.
QString rootOf(const QString& output)
{
    return namesFolder(output) ? output : QFileInfo(output.section('{', 0, 0) + 'x').path();
}

class FolderReader {
public:
    FolderReader(const BatchFiles& files, QStringList& problems)
        : isRecursive_(files.isRecursive),
          outputs_(files.output.isEmpty() ? QString() : identityOf(rootOf(files.output))), problems_(problems)
    {
    }

    /// Not with QDir, which passes over names that are no UTF-8 without a word.
    void read(const QString& folder, const QString& subfolder, std::vector<FoundFile>& found) const
    {
        std::error_code failure;
        std::vector<std::filesystem::directory_entry> entries;
        for (std::filesystem::directory_iterator each(QFile::encodeName(folder).toStdString(), failure), end;
             each != end; each.increment(failure))
            entries.push_back(*each);
        if (failure)
            problems_
                << Tr::tr("Cannot read the folder '%1': %2.").arg(folder, qt_error_string(failure.value()));
        std::sort(entries.begin(), entries.end());
        for (const std::filesystem::directory_entry& entry : entries) {
            const QByteArray bytes = QByteArray::fromStdString(entry.path().filename().string());
            const QString name = QFile::decodeName(bytes);
            const QString path = QDir(folder).filePath(name);
            const bool isFolder = entry.is_directory(failure);
            // The results of an earlier run are no inputs, and a link could lead in a circle.
            const bool isWanted =
                isFolder ? isRecursive_ && !entry.is_symlink(failure) && identityOf(path) != outputs_
                         : suffixes_.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
            if (!isWanted || name.startsWith('.'))
                continue;
            if (QFile::encodeName(name) != bytes)
                problems_ << Tr::tr("Cannot read '%1': its name is not UTF-8.").arg(path);
            else if (isFolder)
                read(path, subfolder + name + '/', found);
            else
                found.push_back({path, subfolder});
        }
    }

private:
    bool isRecursive_;
    QString outputs_;
    QStringList suffixes_ = readableSuffixes();
    QStringList& problems_;
};

std::vector<FoundFile> findInputs(const BatchFiles& files, QStringList& problems)
{
    const FolderReader reader(files, problems);
    std::vector<FoundFile> found;
    for (const QString& input : files.inputs) {
        const size_t before = found.size();
        if (QFileInfo(input).isDir())
            reader.read(input, {}, found);
        else
            found.push_back({input});
        if (found.size() == before)
            problems << Tr::tr("The folder '%1' holds no images.").arg(input);
    }
    if (files.inputs.isEmpty())
        found.emplace_back();
    return found;
}

QString outputFor(const FoundFile& input, const QString& output)
{
    if (output.isEmpty())
        return input.path;
    const QFileInfo file(input.path);
    const bool isFolder = namesFolder(output);
    const QString pattern = isFolder ? QDir(output).filePath("{name}.{ext}") : output;
    const bool keepsSuffix = !isFolder || writableSuffixes().contains(file.suffix(), Qt::CaseInsensitive);
    // In one sweep, since a file's own name may hold braces.
    static const QRegularExpression field(R"(\{(name|ext)\})");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : field.globalMatch(pattern)) {
        result += pattern.mid(done, match.capturedStart() - done);
        if (match.captured(1) == "name")
            result += input.subfolder + file.completeBaseName();
        else
            result += keepsSuffix ? file.suffix() : "png";
        done = match.capturedEnd();
    }
    return result + pattern.mid(done);
}

/// The reports, and the CSV files of the outputs that are to be made.
QStringList sideFilesOf(const OutputPlan& plan, const BatchFiles& files)
{
    QStringList paths = files.alsoWritten;
    paths.removeAll(QString());
    for (const QString& pattern : files.csvPatterns) {
        for (const PlannedFile& file : plan.files)
            paths << csvPathFor(pattern, file);
    }
    if (!files.csvPatterns.isEmpty() && paths.removeDuplicates() > 0)
        throw PlanError(Tr::tr("Two results would share a CSV file. Put {name} into what follows --csv."));
    return paths;
}

/// Gives the identities of all inputs and outputs.
QSet<QString> refuseClashes(const std::vector<PlannedFile>& planned, const BatchFiles& files)
{
    QSet<QString> read;
    for (const QString& path : files.alsoRead)
        read << identityOf(path);
    for (const PlannedFile& file : planned)
        read << identityOf(file.input);
    QHash<QString, QString> writtenFrom;
    for (const auto& [input, output] : planned) {
        const QString identity = identityOf(output);
        if (writtenFrom.contains(identity)) {
            throw PlanError(
                Tr::tr("'%1' and '%2' would both be written to '%3'. Name a folder/, or a pattern such as "
                       "out/{name}-{ext}.png.")
                    .arg(writtenFrom[identity], input, output));
        }
        if (read.contains(identity) && identity != identityOf(input))
            throw PlanError(Tr::tr("A result would replace the input '%1'.").arg(output));
        if (read.contains(identity) && !files.inPlace)
            throw PlanError(
                Tr::tr("'%1' is an input. Write elsewhere, or add --in-place to replace it.").arg(output));
        writtenFrom[identity] = input;
    }
    return read + QSet<QString>(writtenFrom.keyBegin(), writtenFrom.keyEnd());
}

} // namespace

OutputPlan planOutputs(const BatchFiles& files)
{
    OutputPlan plan{.makesFolders = namesMany(files.output)};
    if (files.inputs.isEmpty() && plan.makesFolders)
        throw PlanError(Tr::tr("Without an input, the output must be a file."));
    std::vector<PlannedFile> all;
    for (const FoundFile& input : findInputs(files, plan.problems))
        all.push_back({input.path, outputFor(input, files.output)});
    const QSet<QString> taken = refuseClashes(all, files);

    // Shards are cut before existing files are left out, or a resumed run would deal the files anew.
    for (size_t index = files.shard - 1; index < all.size(); index += files.shardCount) {
        if (files.skipsExisting && QFileInfo::exists(all[index].output))
            ++plan.existing;
        else
            plan.files.push_back(all[index]);
    }
    for (const QString& path : sideFilesOf(plan, files)) {
        if (taken.contains(identityOf(path)))
            throw PlanError(Tr::tr("'%1' is an input or an output already.").arg(path));
    }
    return plan;
}

QString csvPathFor(QString pattern, const PlannedFile& file)
{
    return pattern.replace("{name}", QFileInfo(file.output).completeBaseName());
}

bool isSameFile(const QString& first, const QString& second)
{
    return identityOf(first) == identityOf(second);
}

} // namespace lw
