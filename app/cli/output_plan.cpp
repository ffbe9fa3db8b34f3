#include "app/cli/output_plan.h"

#include "app/files/image_file.h"

#include <QDir>
#include <QRegularExpression>

namespace lw {
namespace {

QStringList expandFolders(const QStringList& operands)
{
    QStringList patterns;
    for (const QString& suffix : readableSuffixes())
        patterns << "*." + suffix;
    QStringList inputs;
    for (const QString& operand : operands) {
        if (!QFileInfo(operand).isDir()) {
            inputs << operand;
            continue;
        }
        const QFileInfoList found = QDir(operand).entryInfoList(patterns, QDir::Files, QDir::Name);
        if (found.isEmpty())
            throw Error(Tr::tr("The folder '%1' holds no images.").arg(operand));
        for (const QFileInfo& file : found)
            inputs << file.filePath();
    }
    return inputs;
}

bool namesFolder(const QString& output)
{
    return output.endsWith('/') || QFileInfo(output).isDir();
}

QString outputFor(const QString& input, const QString& output)
{
    if (output.isEmpty())
        return input;
    const QFileInfo file(input);
    const QString pattern = namesFolder(output) ? QDir(output).filePath("{name}.{ext}") : output;
    // In one sweep, since a file's own name may hold braces.
    static const QRegularExpression field(R"(\{(name|ext)\})");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : field.globalMatch(pattern)) {
        result += pattern.mid(done, match.capturedStart() - done);
        result += match.captured(1) == "name" ? file.completeBaseName() : file.suffix();
        done = match.capturedEnd();
    }
    return result + pattern.mid(done);
}

/// The same for two spellings of one file, even of one that does not exist yet.
QString identityOf(const QString& path)
{
    const QFileInfo file(path);
    if (file.exists())
        return file.canonicalFilePath();
    const QString folder = file.dir().canonicalPath();
    return folder.isEmpty() ? QDir::cleanPath(file.absoluteFilePath()) : folder + '/' + file.fileName();
}

} // namespace

bool namesManyOutputs(const QString& output)
{
    return namesFolder(output) || output.contains("{name}");
}

std::vector<PlannedFile> planOutputs(const Options& options)
{
    if (options.output.isEmpty() && (!options.inPlace || options.operands.isEmpty()))
        throw UsageError(Tr::tr("Say where the result goes, with -o."));
    if (options.operands.isEmpty()) {
        if (namesManyOutputs(options.output))
            throw UsageError(Tr::tr("Without an input, -o must name a file."));
        return {{{}, options.output}};
    }

    const QStringList inputs = expandFolders(options.operands);
    QHash<QString, QString> readFrom;
    for (const QString& input : inputs)
        readFrom[identityOf(input)] = input;
    QHash<QString, QString> writtenFrom;
    std::vector<PlannedFile> plan;
    for (const QString& input : inputs) {
        const QString output = outputFor(input, options.output);
        const QString identity = identityOf(output);
        if (writtenFrom.contains(identity)) {
            throw UsageError(
                Tr::tr("'%1' and '%2' would both be written to '%3'. Give -o a folder/, or a pattern "
                       "such as out/{name}-{ext}.png.")
                    .arg(writtenFrom[identity], input, output));
        }
        if (readFrom.contains(identity) && identity != identityOf(input))
            throw UsageError(Tr::tr("The result of '%1' would replace the input '%2'.").arg(input, output));
        if (readFrom.contains(identity) && !options.inPlace)
            throw UsageError(Tr::tr("'%1' is an input. Add --in-place to replace it.").arg(output));
        writtenFrom[identity] = input;
        plan.push_back({input, output});
    }
    return plan;
}

} // namespace lw
