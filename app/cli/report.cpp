#include "app/cli/report.h"

#include "gpu/base/strict_save_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lw {
namespace {

Error cannotWriteReport(const QSaveFile& file)
{
    return Error(Tr::tr("Cannot write the report '%1': %2").arg(file.fileName(), file.errorString()));
}

void writeWhole(const QString& path, const QByteArray& bytes)
{
    StrictSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0 || !file.commit())
        throw cannotWriteReport(file);
}

QJsonObject outputsOf(const StepReport& step)
{
    QJsonObject outputs;
    for (auto each = step.outputs.begin(); each != step.outputs.end(); ++each)
        outputs[each.key()] = each.value();
    return outputs;
}

QJsonObject jsonOfAccount(const PassReport& pass, const PassAccount& account)
{
    const auto orNull = [](std::optional<double> value) { return value ? QJsonValue(*value) : QJsonValue(); };
    const auto fact = [](int value) { return value >= 0 ? QJsonValue(value) : QJsonValue(); };
    const PassLimits& limits = account.limits;
    return {{"limit", limitId(limits.limit)},
            {"reason", account.reason},
            {"reached", orNull(limits.reached)},
            {"memory_ms", orNull(limits.memoryMilliseconds)},
            {"cache_ms", orNull(limits.cacheMilliseconds)},
            {"arithmetic_ms", orNull(limits.arithmeticMilliseconds)},
            {"occupancy", orNull(limits.occupancy)},
            {"registers", fact(pass.facts.registers)},
            {"spilled_bytes", fact(pass.facts.spilledBytes)},
            {"earlier_ms", orNull(account.earlierMilliseconds)}};
}

QJsonObject overlapOf(const Timeline& timeline)
{
    const TimelineSummary summary = summarize(timeline);
    const auto [uploads, kernels, downloads] = summary.busyMilliseconds;
    return {{"schedule", scheduleId(timeline.schedule)},
            {"pieces", summary.pieces},
            {"ms", summary.milliseconds},
            {"upload_ms", uploads},
            {"kernels_ms", kernels},
            {"download_ms", downloads},
            {"hidden", summary.hiddenShare},
            {"limit", summary.limit ? laneId(*summary.limit) : "host"},
            {"gb_per_s", summary.gigabytesPerSecond}};
}

} // namespace

Report::Report(const Options& options, const LoadedStack& stack)
    : path_(options.report), tracePath_(options.trace), names_(stack.names), steps_(stack.steps.size()),
      images_(stack.steps.size()), tunings_(stack.steps.size())
{
    if (!path_.isEmpty() && !tracePath_.isEmpty() && isSameFile(path_, tracePath_))
        throw UsageError(Tr::tr("The report and the trace need a file each."));
    for (const QString& path : {path_, tracePath_}) {
        if (path.isEmpty())
            continue;
        for (const QString& input : options.operands + stack.filesRead) {
            if (isSameFile(path, input))
                throw UsageError(Tr::tr("The report would replace the input '%1'.").arg(input));
        }
        if (StrictSaveFile file(path); !file.open(QIODevice::WriteOnly))
            throw cannotWriteReport(file);
    }
}

void Report::addBuild(const Outcome& outcome)
{
    if (!outcome.device.id.isEmpty())
        device_ = outcome.device;
    compiled_ += outcome.compiled;
    buildMilliseconds_ += outcome.buildMilliseconds;
}

void Report::addRun(const RunOutcome& run, const QString& input)
{
    addBuild(run);
    tiles_ += run.tiles;
    for (size_t step = 0; step < std::min(tunings_.size(), run.tunings.size()); ++step) {
        for (auto each = run.tunings[step].begin(); each != run.tunings[step].end(); ++each)
            tunings_[step][each.key()] = *each;
    }
    deviceBytes_ = std::max(deviceBytes_, run.deviceBytes);
    for (size_t step = 0; step < std::min(steps_.size(), run.steps.size()); ++step) {
        steps_[step] += run.steps[step];
        if (!run.steps[step].outputs.isEmpty())
            images_[step] << QJsonObject{{"input", input}, {"outputs", outputsOf(run.steps[step])}};
    }
}

void Report::add(const ExportResult& result, const QString& input)
{
    addRun(result, input);
    addTimeline(0, result.timeline);
}

void Report::add(const StreamResult& result)
{
    addRun(result);
    for (size_t index = 0; index < result.timelines.size(); ++index)
        addTimeline(index, result.timelines[index]);
}

void Report::addTimeline(size_t index, const Timeline& timeline)
{
    if ((path_.isEmpty() && tracePath_.isEmpty()) || timeline.spans.empty())
        return;
    timelines_.resize(std::max(timelines_.size(), index + 1));
    timelines_[index].append(timeline);
}

void Report::write() const
{
    if (!path_.isEmpty())
        writeReport();
    if (!tracePath_.isEmpty())
        writeWhole(tracePath_, chromeTrace(timelines_));
}

void Report::writeReport() const
{
    QJsonArray overlap;
    for (const Timeline& timeline : timelines_)
        overlap << overlapOf(timeline);
    QJsonArray filters;
    for (size_t step = 0; step < steps_.size(); ++step) {
        QJsonArray passes;
        for (size_t index = 0; index < steps_[step].passes.size(); ++index) {
            const PassReport& pass = steps_[step].passes[index];
            QJsonObject entry =
                accounts_.empty() ? QJsonObject() : jsonOfAccount(pass, accounts_[step][index]);
            entry["name"] = pass.name;
            entry["ms"] = pass.milliseconds;
            passes << entry;
        }
        filters << QJsonObject{{"name", names_[qsizetype(step)]},
                               {"ms", steps_[step].milliseconds()},
                               {"outputs", outputsOf(steps_[step])},
                               {"images", images_[step]},
                               {"fused", steps_[step].isFused},
                               {"passes", passes},
                               {"tuning", tunings_[step]}};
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

    report["overlap"] = overlap;
    writeWhole(path_, QJsonDocument(report).toJson());
}

} // namespace lw
