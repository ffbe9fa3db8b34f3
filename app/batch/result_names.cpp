#include "app/batch/result_names.h"

#include "app/batch/paths.h"
#include "app/files/video/video_clip.h"

#include <QDir>
#include <QRegularExpression>

namespace lw {
namespace {

/// Of several inputs that want one name, that with the strongest claim has it.
enum class NameClaim { ByContent, ByReadableSuffix, ByWritableSuffix };

std::vector<NameClaim> nameClaimsOf(const std::vector<FoundFile>& inputs)
{
    const QStringList readable = readableSuffixes();
    const QStringList writable = writableSuffixes() + writableVideoSuffixes();
    std::vector<NameClaim> claims;
    for (const FoundFile& input : inputs) {
        const QString suffix = QFileInfo(input.path).suffix().toLower();
        claims.push_back(writable.contains(suffix) || (input.isRaw && hasRawSuffix(input.path))
                             ? NameClaim::ByWritableSuffix
                         : readable.contains(suffix) ? NameClaim::ByReadableSuffix
                                                     : NameClaim::ByContent);
    }
    return claims;
}

/// The indices of the names that another input claims as strongly, or more so.
QSet<qsizetype> contestedNames(const QStringList& names, const std::vector<NameClaim>& claims)
{
    QHash<QString, std::vector<NameClaim>> claimsOn;
    for (qsizetype index = 0; index < names.size(); ++index)
        claimsOn[names[index]].push_back(claims[index]);
    QSet<qsizetype> contested;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const auto isAsStrong = [&](NameClaim claim) { return claim >= claims[index]; };
        if (std::ranges::count_if(claimsOn[names[index]], isAsStrong) > 1)
            contested << index;
    }
    return contested;
}

bool namesFolder(const QString& output)
{
    return output.endsWith('/') || QFileInfo(output).isDir();
}

/// In one sweep, since a file's own name may hold braces.
QString filledPattern(const QString& pattern, const QString& name, const FoundFile& input, NameClaim claim)
{
    const QString suffix = QFileInfo(input.path).suffix();
    static const QRegularExpression field(R"(\{(name|ext)\})");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : field.globalMatch(pattern)) {
        result += pattern.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        if (match.captured(1) == "name")
            result += name;
        else
            result += done < pattern.size() || claim == NameClaim::ByWritableSuffix   ? suffix
                      : input.isRaw                                                   ? "raw"
                      : readableVideoSuffixes().contains(suffix, Qt::CaseInsensitive) ? "mkv"
                                                                                      : "png";
    }
    return asPath(result + pattern.mid(done));
}

} // namespace

bool namesManyResults(const QString& output)
{
    return namesFolder(output) || output.contains("{name}");
}

QString resultFolderOf(const QString& output)
{
    return output.isEmpty() || namesFolder(output) ? output
                                                   : QFileInfo(output.section('{', 0, 0) + 'x').path();
}

QStringList resultPathsFor(const std::vector<FoundFile>& inputs, const QString& output, bool mayReplace)
{
    const QString pattern = namesFolder(output) ? QDir(output).filePath("{name}.{ext}") : output;
    const std::vector<NameClaim> claims = nameClaimsOf(inputs);
    QStringList results;
    QSet<QString> taken;
    for (const FoundFile& input : inputs) {
        const QFileInfo file(input.path);
        results << (output.isEmpty() ? input.path
                                     : filledPattern(pattern, input.subfolder + file.completeBaseName(),
                                                     input, claims[results.size()]));
    }
    if (!pattern.contains("{name}"))
        return results;
    // A file that would be its own result may be an earlier one, whose name has to stay the same.
    for (qsizetype index = 0; index < results.size(); ++index) {
        if (!isSameFile(results[index], inputs[index].path))
            taken << results[index];
    }
    const QSet<qsizetype> contested = contestedNames(results, claims);
    for (qsizetype index = 0; index < results.size(); ++index) {
        const FoundFile& input = inputs[index];
        if (input.isNamed || claims[index] == NameClaim::ByWritableSuffix)
            continue;
        const QFileInfo file(input.path);
        const QString namesake =
            file.path() + '/' + file.completeBaseName() + '.' + QFileInfo(results[index]).suffix();
        if (!contested.contains(index) && !(mayReplace && isSameFile(results[index], namesake)))
            continue;
        for (int number = 1; taken.contains(results[index]); ++number) {
            const QString name = file.fileName() + (number > 1 ? QString("-%1").arg(number) : QString());
            results[index] = filledPattern(pattern, input.subfolder + name, input, claims[index]);
        }
        taken << results[index];
    }
    return results;
}

QStringList tableNamesFor(const std::vector<FoundFile>& inputs, const QStringList& results)
{
    QStringList names;
    for (const FoundFile& input : inputs)
        names << input.subfolder + QFileInfo(results[names.size()]).completeBaseName();
    for (const qsizetype index : contestedNames(names, nameClaimsOf(inputs)))
        names[index] = inputs[index].subfolder + QFileInfo(results[index]).fileName();
    return names;
}

} // namespace lw
