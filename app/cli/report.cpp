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

Report::Report(QString path, const LoadedStack& stack) : path_(std::move(path)), steps_(stack.size())
{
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
    tiles_ += reply.steps.empty() ? 0 : 1;
    for (size_t step = 0; step < std::min(steps_.size(), reply.steps.size()); ++step) {
        std::vector<PassReport>& sums = steps_[step].passes;
        const std::vector<PassReport>& passes = reply.steps[step].passes;
        sums.resize(std::max(sums.size(), passes.size()));
        for (size_t pass = 0; pass < passes.size(); ++pass) {
            sums[pass].name = passes[pass].name;
            sums[pass].milliseconds += passes[pass].milliseconds;
        }
    }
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
    report["filters"] = filters;

    QSaveFile file(path_);
    if (!file.open(QIODevice::WriteOnly) || file.write(QJsonDocument(report).toJson()) < 0 || !file.commit())
        throw cannotWriteReport(file);
}

} // namespace lw
