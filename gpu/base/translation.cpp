#include "gpu/base/translation.h"

#include "gpu/base/installation.h"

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
    languageOfTranslators = language;
    // In a library only the workers have an application to translate for.
    if (!QCoreApplication::instance())
        return;
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    installCatalogue("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    // English has a catalogue too, for its plurals.
    installCatalogue("lampwork_" + language, installedPath("share/lampwork/translations"));
}

QString installedLanguage()
{
    return languageOfTranslators;
}

} // namespace lw
