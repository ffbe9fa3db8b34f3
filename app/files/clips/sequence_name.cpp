#include "app/files/clips/sequence_name.h"

#include "app/files/clip.h"
#include "app/files/video/video_clip.h"
#include "gpu/base/file_name.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace lw {

std::optional<SequenceName> SequenceName::of(const QString& path)
{
    // A width starts with a nought, so the `%20d` of a name from the web is none. Nor is `50%discount`.
    static const QRegularExpression place(R"(%(0\d{1,2})?d(?![^\W_]))");
    SequenceName name;
    name.folder_ = path.left(path.lastIndexOf('/') + 1);
    const QString file = path.mid(name.folder_.size());
    if (file.count(place) != 1 || QFileInfo::exists(asPath(path)) ||
        readableVideoSuffixes().contains(QFileInfo(file).suffix(), Qt::CaseInsensitive))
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

QString sequenceAround(const QString& file)
{
    static const QRegularExpression numbered(R"(\A(.*?)([0-9]{1,9})((?:[-_.][^/0-9]*)?\.\w+)\z)");
    const QRegularExpressionMatch match = numbered.match(file);
    if (!match.hasMatch() || namesSequence(file))
        return {};
    // A number without noughts before it may belong to a padded sequence or to a plain one.
    const QString padded =
        match.captured(1) + "%0" + QString::number(match.capturedLength(2)) + 'd' + match.captured(3);
    const QString plain = match.captured(1) + "%d" + match.captured(3);
    const QString best =
        !match.captured(2).startsWith('0') && filesOfSequence(plain).size() >= filesOfSequence(padded).size()
            ? plain
            : padded;
    return filesOfSequence(best).size() > 1 ? best : QString();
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
