#pragma once

#include <QList>
#include <QStringList>

namespace lw {

struct UiLanguage {
    /// `en`, `de` or `zh_CN`.
    QString code;
    /// In the language itself, so that it can be found from any other.
    QString name;
};

QList<UiLanguage> uiLanguages();

/// The code that the settings hold, or an empty one for following the system.
QString chosenLanguage();
/// Takes effect at the next start.
void setChosenLanguage(const QString& code);

/// The first of these locales, such as `de-AT`, that we have a language for, or else English.
QString languageForLocales(const QStringList& locales);

/// By LAMPWORK_LANGUAGE, or else the settings, or else the system.
QString wantedLanguage();

} // namespace lw
