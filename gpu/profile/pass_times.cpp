#include "gpu/profile/pass_times.h"

#include "gpu/base/strict_save_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace lw {
namespace {

constexpr int timesFormatVersion = 1;

QString kernelKey(const Step& step)
{
    return QFileInfo(step.source.path).absoluteFilePath() + ':' + step.source.kernel;
}

QString timesFileOf(const Stack& stack, const DeviceInfo& device, const ImageFormat& format)
{
    QStringList parts = {device.id};
    for (const int number : {format.size.width(), format.size.height(), int(format.depth), format.channels,
                             int(format.hasAlpha)})
        parts << QString::number(number);
    std::ranges::transform(stack, std::back_inserter(parts), kernelKey);
    const QByteArray hash = QCryptographicHash::hash(parts.join('\n').toUtf8(), QCryptographicHash::Sha256);
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/lampwork/times/" +
           hash.toHex().left(32) + ".json";
}

PassTimes readTimes(const QString& path)
{
    constexpr qint64 mostBytes = 1 << 20;
    QFile file(path);
    const QJsonObject stored =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.read(mostBytes) : QByteArray())
            .object();
    const QJsonObject passes =
        stored["version"] == timesFormatVersion ? stored["passes"].toObject() : QJsonObject();
    PassTimes times;
    for (const QString& key : passes.keys())
        times[key] = {passes[key]["ms"].toDouble(), passes[key]["spread_ms"].toDouble()};
    return times;
}

} // namespace

QString passKey(const Stack& stack, size_t step, const QString& pass)
{
    const QString kernel = kernelKey(stack[step]);
    const auto earlierUses = std::ranges::count(std::span(stack).first(step), kernel, kernelKey);
    return QStringList{kernel, QString::number(earlierUses), pass}.join(':');
}

PassTimes timesOf(const Stack& stack, const std::vector<StepReport>& steps)
{
    PassTimes times;
    for (size_t step = 0; step < std::min(stack.size(), steps.size()); ++step) {
        times[passKey(stack, step, {})] = {steps[step].milliseconds()};
        for (const PassReport& pass : steps[step].passes)
            times[passKey(stack, step, pass.name)] = {pass.milliseconds, pass.spreadMilliseconds};
    }
    return times;
}

PassTimes exchangeStoredTimes(const Stack& stack, const DeviceInfo& device, const ImageFormat& format,
                              const PassTimes& times)
{
    const QString path = timesFileOf(stack, device, format);
    PassTimes earlier = readTimes(path);
    QJsonObject passes;
    for (auto each = times.begin(); each != times.end(); ++each)
        passes[each.key()] = QJsonObject{{"ms", each->milliseconds}, {"spread_ms", each->spreadMilliseconds}};
    const QJsonObject stored = {{"version", timesFormatVersion}, {"passes", passes}};
    QDir().mkpath(QFileInfo(path).path());
    if (StrictSaveFile file(path);
        file.open(QIODevice::WriteOnly) && file.write(QJsonDocument(stored).toJson()) > 0)
        file.commit();
    return earlier;
}

} // namespace lw
