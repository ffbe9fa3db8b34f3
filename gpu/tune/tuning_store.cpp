#include "gpu/tune/tuning_store.h"

#include "gpu/base/strict_save_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace lw {
namespace {

constexpr int tuningFormatVersion = 1;

/// Paths have no part in it, so a kernel keeps its tuning when it is saved, moved or copied.
QString tuningFileOf(const Kernel& kernel, const DeviceInfo& device)
{
    const KernelSource& source = kernel.source;
    QStringList included;
    for (const QString& path : kernel.includedFiles())
        included << kernel.preprocessed.files[path];
    included.sort();
    const QStringList parts = {device.id, source.kernel, source.defines.join('\n'),
                               source.bindings.join('\n'), source.text};
    const QByteArray hash =
        QCryptographicHash::hash((parts + included).join(QChar(0)).toUtf8(), QCryptographicHash::Sha256);
    return tuningFolder() + '/' + hash.toHex().left(32) + ".json";
}

bool isOfferedBy(const Kernel& kernel, const Tuning& tuning)
{
    Tuning offered;
    for (const std::vector<Tuning>& axis : tuningAxes(kernel)) {
        for (const Tuning& choice : axis) {
            if (std::all_of(choice.keyBegin(), choice.keyEnd(), [&](const QString& name) {
                    return tuning.contains(name) && tuning[name] == choice[name];
                }))
                offered.insert(choice);
        }
    }
    return offered == tuning;
}

bool removeTuningFile(const QString& path)
{
    QFile file(path);
    if (!file.exists())
        return false;
    if (!file.remove())
        throw Error(Tr::tr("Cannot remove '%1': %2.").arg(path, file.errorString()));
    return true;
}

} // namespace

QString tuningFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/lampwork/tuning";
}

Tuning rememberedTuning(const Kernel& kernel, const DeviceInfo& device)
{
    constexpr qint64 mostBytes = 64 << 10;
    QFile file(tuningFileOf(kernel, device));
    if (!kernel.isRunnable() || !file.open(QIODevice::ReadOnly))
        return {};
    const QJsonObject stored = QJsonDocument::fromJson(file.read(mostBytes)).object();
    const QJsonObject values = stored["tuning"].toObject();
    Tuning tuning;
    for (const QString& name : values.keys())
        tuning[name] = values[name].toInt(std::numeric_limits<int>::min());
    return stored["version"] == tuningFormatVersion && isOfferedBy(kernel, tuning) ? tuning : Tuning();
}

void rememberTuning(const Kernel& kernel, const DeviceInfo& device, const Tuning& tuning)
{
    QJsonObject values;
    for (auto each = tuning.begin(); each != tuning.end(); ++each)
        values[each.key()] = *each;
    const QJsonObject stored = {
        {"version", tuningFormatVersion}, {"filter", kernel.name}, {"device", device.id}, {"tuning", values}};
    QDir().mkpath(tuningFolder());
    StrictSaveFile file(tuningFileOf(kernel, device));
    if (!file.open(QIODevice::WriteOnly) || file.write(QJsonDocument(stored).toJson()) < 0 || !file.commit())
        throw Error(
            Tr::tr("Cannot remember the tuning in '%1': %2.").arg(tuningFolder(), file.errorString()));
}

bool forgetTuning(const Kernel& kernel, const DeviceInfo& device)
{
    return removeTuningFile(tuningFileOf(kernel, device));
}

int forgetAllTunings()
{
    int count = 0;
    for (const QFileInfo& file : QDir(tuningFolder()).entryInfoList({"*.json"}, QDir::Files))
        count += removeTuningFile(file.filePath()) ? 1 : 0;
    return count;
}

} // namespace lw
