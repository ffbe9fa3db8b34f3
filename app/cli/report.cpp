#include "app/cli/report.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSaveFile>

namespace lw {
namespace {

Error cannotWriteReport(const QSaveFile& file)
{
    return Error(Tr::tr("Cannot write the report '%1': %2").arg(file.fileName(), file.errorString()));
}

} // namespace

Report::Report(const Options& options, const LoadedStack& stack) : path_(options.report), steps_(stack.size())
{
    for (const QString& input : options.operands + filesReadBy(stack)) {
        if (!path_.isEmpty() && isSameFile(path_, input))
            throw UsageError(Tr::tr("The report would replace the input '%1'.").arg(input));
    }
    for (const LoadedStep& loaded : stack)
        names_ << loaded.name;
    if (QSaveFile file(path_); !path_.isEmpty() && !file.open(QIODevice::WriteOnly))
        throw cannotWriteReport(file);
}

void Report::add(const Reply& reply)
{
    if (!reply.device.id.isEmpty())
        device_ = reply.device;
    compiled_ += reply.compiled;
    buildMilliseconds_ += reply.buildMilliseconds;
    tiles_ += reply.tiles;
    deviceBytes_ = std::max(deviceBytes_, reply.deviceBytes);
    for (size_t step = 0; step < std::min(steps_.size(), reply.steps.size()); ++step)
        steps_[step] += reply.steps[step];
}

void Report::write() const
{
    if (path_.isEmpty())
        return;
    QJsonArray filters;
    for (size_t step = 0; step < steps_.size(); ++step) {
        QJsonArray passes;
        for (const PassReport& pass : steps_[step].passes)
            passes << QJsonObject{{"name", pass.name}, {"ms", pass.milliseconds}};
        filters << QJsonObject{{"name", names_[qsizetype(step)]},
                               {"ms", steps_[step].milliseconds()},
                               {"outputs", QJsonObject()},
                               {"passes", passes}};
    }
    QJsonObject report = extras_;
    const bool hasDevice = !device_.name.isEmpty();
    report["version"] = 1;
    report["backend"] = hasDevice ? QJsonValue(backendId(device_.backend)) : QJsonValue();
    report["device"] = hasDevice ? QJsonValue(device_.id) : QJsonValue();
    report["compiled"] = compiled_;
    report["build_ms"] = buildMilliseconds_;
    report["tiles"] = tiles_;
    report["device_bytes"] = qint64(deviceBytes_);
    report["filters"] = filters;

    QSaveFile file(path_);
    if (!file.open(QIODevice::WriteOnly) || file.write(QJsonDocument(report).toJson()) < 0 || !file.commit())
        throw cannotWriteReport(file);
}

} // namespace lw
