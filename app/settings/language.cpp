#include "app/settings/language.h"

#include <QLocale>
#include <QSettings>

#include <algorithm>

namespace lw {

QList<UiLanguage> uiLanguages()
{
    return {{"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}};
}

QString chosenLanguage()
{
    const QString code = QSettings().value("language").toString();
    const QList<UiLanguage> known = uiLanguages();
    const auto isChosen = [&](const UiLanguage& each) { return each.code == code; };
    return std::any_of(known.begin(), known.end(), isChosen) ? code : QString();
}

void setChosenLanguage(const QString& code)
{
    constexpr int settingsVersion = 1;
    QSettings settings;
    settings.setValue("version", std::max(settings.value("version").toInt(), settingsVersion));
    settings.setValue("language", code);
}

QString languageForLocales(const QStringList& locales)
{
    for (const QString& name : locales) {
        const QLocale wanted(name);
        for (const UiLanguage& each : uiLanguages()) {
            const QLocale ours(each.code);
            if (wanted.language() == ours.language() && wanted.script() == ours.script())
                return each.code;
        }
    }
    return "en";
}

QString wantedLanguage()
{
    for (const QString& code : {qEnvironmentVariable("LAMPWORK_LANGUAGE"), chosenLanguage()}) {
        if (!code.isEmpty())
            return languageForLocales({code});
    }
    return languageForLocales(QLocale::system().uiLanguages());
}

} // namespace lw
