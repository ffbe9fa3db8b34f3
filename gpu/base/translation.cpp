#include "gpu/base/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace lw {
namespace {

QString languageOfTranslators;

void installCatalogue(const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

void installTranslations(const QString& language)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    languageOfTranslators = language;
    installCatalogue("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    // English has a catalogue too, for its plurals.
    installCatalogue("lampwork_" + language,
                     QCoreApplication::applicationDirPath() + "/../share/lampwork/translations");
}

QString installedLanguage()
{
    return languageOfTranslators;
}

} // namespace lw
