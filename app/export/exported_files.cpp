#include "app/export/exported_files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lw {

ExportNames::Name ExportNames::claim(const QStringList& paths)
{
    static const QRegularExpression separators("[^a-z0-9]+");
    QStringList words;
    for (const QString& path : paths.mid(0, 3))
        words << QFileInfo(path).completeBaseName().toLower().split(separators, Qt::SkipEmptyParts);
    if (words.isEmpty() || words.front().front().isDigit() || words.last() == "prelude")
        words = QStringList("my") + words + QStringList("filter");
    Name name;
    for (int number = 1; name.id.isEmpty() || titles_.contains(name.title); ++number) {
        const QStringList numbered = number == 1 ? words : words + QStringList(QString::number(number));
        name = {numbered.join('_')};
        for (const QString& word : numbered)
            name.title += word.front().toUpper() + word.mid(1);
    }
    titles_ << name.title;
    return name;
}

} // namespace lw
