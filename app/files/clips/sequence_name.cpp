#include "app/files/clips/sequence_name.h"

#include "app/files/clip.h"
#include "gpu/base/file_name.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace lw {

std::optional<SequenceName> SequenceName::of(const QString& path)
{
    // A width starts with a nought, so the `%20d` of a name from the web is none.
    static const QRegularExpression place("%(0\\d{1,2})?d");
    SequenceName name;
    name.folder_ = path.left(path.lastIndexOf('/') + 1);
    const QString file = path.mid(name.folder_.size());
    if (file.count(place) != 1 || QFileInfo::exists(asPath(path)))
        return {};
    const QRegularExpressionMatch match = place.match(file);
    name.before_ = file.left(match.capturedStart());
    name.after_ = file.mid(match.capturedEnd());
    name.digits_ = match.captured(1).toInt();
    return name;
}

QString SequenceName::fileAt(int number) const
{
    return folder_ + before_ + QString::number(number).rightJustified(digits_, '0') + after_;
}

std::vector<int> SequenceName::numbers() const
{
    std::vector<int> found;
    for (QDirIterator files(asPath(folder_ + '.'), QDir::Files | QDir::Hidden | QDir::System);
         files.hasNext();) {
        files.next();
        const QString file = files.fileName();
        const int number = file.mid(before_.size(), file.size() - before_.size() - after_.size()).toInt();
        if (number >= 0 && folder_ + file == fileAt(number))
            found.push_back(number);
    }
    std::ranges::sort(found);
    return found;
}

bool namesSequence(const QString& path)
{
    return SequenceName::of(path).has_value();
}

QStringList filesOfSequence(const QString& pattern)
{
    QStringList files;
    if (const std::optional<SequenceName> name = SequenceName::of(pattern)) {
        for (const int number : name->numbers())
            files << name->fileAt(number);
    }
    return files;
}

} // namespace lw
