#include "app/desktop/manual_index.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace lw {

ManualIndex::ManualIndex()
{
    QStringList pages = {frontPage};
    for (qsizetype index = 0; index < pages.size(); ++index) {
        pages << readPage(pages[index]);
        pages.removeDuplicates();
    }
}

QString ManualIndex::pathOf(const QString& page)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/lampwork/" + page);
}

QString ManualIndex::anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w\- ])",
                                                QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

QStringList ManualIndex::readPage(const QString& page)
{
    static const QRegularExpression headingLine("^#+ (.+)");
    static const QRegularExpression pageLink(R"(\]\(([^):#]+\.md)[)#])");
    QFile file(pathOf(page));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        return {};
    QString title;
    QStringList inTables;
    QStringList inProse;
    bool isInCode = false;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n')) {
        isInCode = isInCode != line.startsWith("```");
        const QString heading = isInCode ? QString() : headingLine.match(line).captured(1).remove('`');
        if (!heading.isEmpty()) {
            const QString anchor = title.isEmpty() ? QString() : anchorOf(heading);
            title = title.isEmpty() ? heading : title;
            sections_ << ManualSection{page, title, heading, anchor, {}};
        } else if (!title.isEmpty()) {
            sections_.last().text += line + ' ';
        }
        for (const QRegularExpressionMatch& link : pageLink.globalMatch(line))
            (line.startsWith('|') ? inTables : inProse) << QDir::cleanPath(page + "/../" + link.captured(1));
    }
    return inTables + inProse;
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
