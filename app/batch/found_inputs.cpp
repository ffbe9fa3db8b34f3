#include "app/batch/found_inputs.h"

#include "app/batch/paths.h"
#include "app/files/video/video_clip.h"
#include "gpu/base/error.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <filesystem>

namespace lw {

FoundInputs::FoundInputs(const QStringList& inputs, bool isRecursive, const QString& resultFolder,
                         bool readsRaw)
    : isRecursive_(isRecursive), readsRaw_(readsRaw), resultFolder_(identityOf(resultFolder)),
      readable_(readableSuffixes()), writable_(writableSuffixes())
{
    for (const QString& input : inputs) {
        if (!QFileInfo(input).isDir()) {
            files_.push_back({.path = input, .isNamed = true, .isRaw = isRaw(input)});
            continue;
        }
        const size_t before = files_.size();
        folders_ << identityOf(input);
        readFolder(input, {});
        if (files_.size() == before)
            problems_ << Tr::tr("The folder '%1' holds no images.").arg(input);
    }
    if (inputs.isEmpty())
        files_.push_back({.isNamed = true});
}

bool FoundInputs::encloses(const QString& path) const
{
    if (folders_.isEmpty())
        return false;
    const QByteArray identity = identityOf(path);
    if (linked_.contains(identity))
        return true;
    for (QFileInfo place : {QFileInfo(QFile::decodeName(identity)), QFileInfo(path)}) {
        do {
            place.setFile(place.absolutePath());
            if (folders_.contains(identityOf(place.filePath())))
                return true;
        } while (isRecursive_ && !place.isRoot());
    }
    return false;
}

/// Not with QDir, which passes over names that are no UTF-8 without a word.
void FoundInputs::readFolder(const QString& folder, const QString& subfolder)
{
    std::error_code failure;
    std::vector<std::filesystem::directory_entry> entries;
    for (std::filesystem::directory_iterator each(QFile::encodeName(folder).toStdString(), failure), end;
         each != end; each.increment(failure))
        entries.push_back(*each);
    if (failure)
        problems_ << Tr::tr("Cannot read the folder '%1': %2.").arg(folder, qt_error_string(failure.value()));
    std::sort(entries.begin(), entries.end());
    for (const std::filesystem::directory_entry& entry : entries) {
        const QByteArray bytes = QByteArray::fromStdString(entry.path().string());
        const QString path = QFile::decodeName(bytes);
        const QString name = path.section('/', -1);
        const bool isFolder = entry.is_directory(failure);
        const bool isLink = entry.is_symlink(failure);
        if (isLink)
            linked_ << identityOf(path);
        // The results of an earlier run are no inputs, and a link could lead in a circle.
        if (name.startsWith('.') ||
            (isFolder && (!isRecursive_ || isLink || identityOf(path) == resultFolder_)))
            continue;
        if (!isFolder && !isImage(path)) {
            ++passedOver_;
            holdsVideos_ = holdsVideos_ || (entry.is_regular_file(failure) && looksLikeVideo(path));
        } else if (!isUtf8Name(bytes)) {
            problems_ << Tr::tr("Cannot read '%1': its name is not UTF-8.").arg(path);
        } else if (isFolder) {
            readFolder(path, subfolder + name + '/');
        } else {
            files_.push_back({.path = path, .subfolder = subfolder, .isRaw = isRaw(path)});
        }
    }
}

bool FoundInputs::isRaw(const QString& path) const
{
    return readsRaw_ && !readable_.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

bool FoundInputs::isImage(const QString& path) const
{
    const QFileInfo file(path);
    // Among photos, nobody expects one to be encoded anew. It has to be named.
    if (readableVideoSuffixes().contains(file.suffix(), Qt::CaseInsensitive))
        return false;
    if (readable_.contains(file.suffix(), Qt::CaseInsensitive) || (readsRaw_ && hasRawSuffix(path)))
        return true;
    // A file that only its content shows to be an image would be taken for raw frames.
    if (readsRaw_)
        return false;
    // QSaveFile's name for a file that is not whole yet, which a killed save leaves behind.
    static const QRegularExpression unfinished(R"(\.(\w+)\.[A-Za-z]{6}$)");
    return !writable_.contains(unfinished.match(path).captured(1), Qt::CaseInsensitive) && file.isFile() &&
           !looksLikeVideo(path) && holdsImage(path);
}

} // namespace lw
