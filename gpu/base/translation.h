#pragma once

#include <QString>

namespace lw {

/// Makes tr() speak `en`, `de` or `zh_CN`, in place of any earlier language, for as long as the
/// application object lives. What has no catalogue stays in English.
void installTranslations(const QString& language);

/// That of the last installTranslations(), or empty. Workers are started in it.
QString installedLanguage();

} // namespace lw
