#include "tests/translations/catalogue.h"

#include "gpu/base/error.h"

#include <QFile>
#include <QFileInfo>
#include <QMap>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace lw {
namespace {

struct CatalogueMessage {
    QString context;
    QString source;
    /// One, or one for each plural form.
    QStringList translations;
    bool isFinished = true;
};

/// By context, source and disambiguation.
QMap<QString, CatalogueMessage> readCatalogue(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(path + ": " + file.errorString());
    QMap<QString, CatalogueMessage> messages;
    QString context;
    QString source;
    QString key;
    bool hasPlurals = false;
    QXmlStreamReader xml(&file);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QString element = xml.name().toString();
        if (element == "name") {
            context = xml.readElementText();
        } else if (element == "message") {
            hasPlurals = xml.attributes().hasAttribute("numerus");
        } else if (element == "source") {
            source = xml.readElementText();
            key = QString("%1: \"%2\"").arg(context, source);
        } else if (element == "comment") {
            key += " (" + xml.readElementText() + ')';
        } else if (element == "translation") {
            messages[key] = {context, source, {}, !xml.attributes().hasAttribute("type")};
            if (!hasPlurals)
                messages[key].translations << xml.readElementText();
        } else if (element == "numerusform") {
            messages[key].translations << xml.readElementText();
        }
    }
    if (xml.hasError())
        throw Error(QString("%1:%2: %3").arg(path).arg(xml.lineNumber()).arg(xml.errorString()));
    return messages;
}

/// What a translation must keep: placeholders, flags, annotations, file patterns and a title's mark.
QStringList fixedPartsOf(const QString& text)
{
    static const QRegularExpression part(R"(%L?(\d\d?|n)|--[a-z]+(-[a-z]+)*|@[a-z]+|\*\.\w+|;;|\[\*\])");
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text))
        parts << match.captured();
    parts.removeDuplicates();
    parts.sort();
    return parts;
}

qsizetype mnemonicsIn(QString text)
{
    static const QRegularExpression mnemonic("&[A-Za-z0-9]");
    return text.remove("&&").count(mnemonic);
}

QString faultOf(const CatalogueMessage& message)
{
    if (message.context == "Tr")
        return "lupdate has lost the namespace here, so write lw::Tr::tr";
    if (!message.isFinished || message.translations.isEmpty() || message.translations.contains(""))
        return "untranslated";
    for (const QString& translation : message.translations) {
        if (fixedPartsOf(translation) != fixedPartsOf(message.source))
            return "placeholders differ";
        if (mnemonicsIn(translation) != mnemonicsIn(message.source))
            return "mnemonics differ";
    }
    return {};
}

} // namespace

QStringList catalogueFaults(const QString& path, const QString& updatedCopy)
{
    const QMap<QString, CatalogueMessage> held = readCatalogue(path);
    const QMap<QString, CatalogueMessage> wanted = readCatalogue(updatedCopy);
    QStringList faults;
    const auto add = [&](const QString& fault, const QString& key) {
        if (!fault.isEmpty())
            faults << QString("%1: %2: %3").arg(QFileInfo(path).fileName(), fault, key);
    };
    for (auto each = wanted.begin(); each != wanted.end(); ++each)
        add(faultOf(*each), each.key());
    for (auto each = held.begin(); each != held.end(); ++each)
        add(wanted.contains(each.key()) ? "" : "stale", each.key());
    return faults;
}

} // namespace lw
