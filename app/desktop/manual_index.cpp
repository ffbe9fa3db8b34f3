#include "app/desktop/manual_index.h"

#include "gpu/base/installation.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace lw {

ManualIndex::ManualIndex()
{
    QStringList pages = {frontPage};
    for (qsizetype index = 0; index < pages.size(); ++index) {
        pages << readPage(pages[index], {});
        pages.removeDuplicates();
    }
    std::stable_partition(sections_.begin(), sections_.end(),
                          [](const ManualSection& each) { return each.task.isEmpty(); });
}

QString ManualIndex::pathOf(const QString& page)
{
    return installedPath("share/lampwork/" + page);
}

QString ManualIndex::anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w\- ])",
                                                QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

QStringList ManualIndex::readPage(const QString& page, const QString& task)
{
    static const QRegularExpression headingLine("^#+ (.+)");
    static const QRegularExpression pageLink(R"(\]\(([^):#]+\.md)[)#])");
    QFile file(pathOf(page));
    if (std::ranges::count(sections_, page, &ManualSection::page) > 0 ||
        !file.open(QIODevice::ReadOnly | QIODevice::Text))
        return {};
    QString title;
    QString tableHeading;
    QStringList linked;
    QList<std::pair<QString, QString>> listed;
    bool isInCode = false;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n')) {
        isInCode = isInCode != line.startsWith("```");
        const QString heading = isInCode ? QString() : headingLine.match(line).captured(1).remove('`');
        if (!heading.isEmpty()) {
            const QString anchor = title.isEmpty() ? QString() : anchorOf(heading);
            title = title.isEmpty() ? heading : title;
            sections_ << ManualSection{page, title, heading, anchor, {}, task};
        } else if (!title.isEmpty()) {
            sections_.last().text += line + ' ';
        }
        if (!line.startsWith('|') || tableHeading.isEmpty())
            tableHeading = line.startsWith('|') ? line.section('|', 1, 1).trimmed() : QString();
        for (const QRegularExpressionMatch& link : pageLink.globalMatch(line)) {
            linked << QDir::cleanPath(page + "/../" + link.captured(1));
            // A table lists whole pages, in its first column.
            if (line.startsWith("| [") && link.captured().endsWith(')') &&
                link.capturedStart() < line.indexOf('|', 1))
                listed << std::pair(linked.last(), page == frontPage ? tableHeading : task);
        }
    }
    for (const auto& [other, itsTask] : std::as_const(listed))
        linked << readPage(other, itsTask);
    return linked;
}

QList<ManualSection> ManualIndex::search(const QStringList& words) const
{
    std::vector<std::pair<qsizetype, qsizetype>> found;
    for (qsizetype index = 0; index < sections_.size(); ++index) {
        const ManualSection& section = sections_[index];
        qsizetype total = 0;
        const auto counts = [&](const QString& word) {
            const qsizetype weight = 20 * section.heading.count(word, Qt::CaseInsensitive) +
                                     2 * section.pageTitle.count(word, Qt::CaseInsensitive) +
                                     section.text.count(word, Qt::CaseInsensitive);
            total += weight;
            return weight > 0;
        };
        if (std::all_of(words.begin(), words.end(), counts))
            found.emplace_back(-total, index);
    }
    std::sort(found.begin(), found.end());
    QList<ManualSection> best;
    for (const auto& each : found)
        best << sections_[each.second];
    return best;
}

} // namespace lw
