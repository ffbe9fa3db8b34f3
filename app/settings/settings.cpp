#include "app/settings/settings.h"

#include <QSettings>

#include <algorithm>

namespace lw {
namespace {

QStringList themeIds()
{
    return {"system", "light", "dark"};
}

} // namespace

Settings Settings::load()
{
    const QSettings stored;
    const auto number = [&](const char* key, int least, int most) {
        const int value = stored.value(key).toInt();
        return value >= least && value <= most ? value : 0;
    };
    Settings settings;
    settings.theme =
        ThemeChoice(std::max<qsizetype>(0, themeIds().indexOf(stored.value("appearance/theme").toString())));
    settings.editorPointSize = number("appearance/editorPointSize", smallestPointSize, largestPointSize);
    for (const Backend backend : {Backend::Cuda, Backend::OpenCl}) {
        if (stored.value("compute/backend").toString() == backendId(backend))
            settings.device.backend = backend;
    }
    settings.device.id = stored.value("compute/device").toString();
    settings.timeoutSeconds = number("compute/timeoutSeconds", 1, longestTimeout);
    settings.memoryMebibytes = number("compute/memoryMiB", 1, mostMebibytes);
    return settings;
}

void Settings::save() const
{
    storeSetting("appearance/theme", themeIds().at(qsizetype(theme)));
    storeSetting("appearance/editorPointSize", editorPointSize);
    storeSetting("compute/backend", device.backend ? backendId(*device.backend) : QString(""));
    storeSetting("compute/device", device.id);
    storeSetting("compute/timeoutSeconds", timeoutSeconds);
    storeSetting("compute/memoryMiB", memoryMebibytes);
}

void storeSetting(const QString& key, const QVariant& value)
{
    constexpr int formatVersion = 1;
    QSettings stored;
    if (stored.value(key) == value)
        return;
    stored.setValue("version", std::max(stored.value("version").toInt(), formatVersion));
    stored.setValue(key, value);
}

} // namespace lw
