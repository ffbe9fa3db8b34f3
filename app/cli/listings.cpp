#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/stack_options.h"
#include "gpu/backends/backends.h"
#include "gpu/device/binary_cache.h"
#include "gpu/library/library.h"
#include "gpu/library/preset_words.h"
#include "gpu/library/step_binding.h"
#include "gpu/worker/worker.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>

namespace lw {
namespace {

QString kindId(const Parameter& parameter)
{
    static const QStringList ids = {"number", "toggle", "choice", "color",
                                    "point",  "length", "time",   "image"};
    return ids[int(parameter.kind)];
}

QStringList choiceNames(const Parameter& parameter)
{
    QStringList names;
    for (const Choice& choice : parameter.choices)
        names << choice.name;
    return names;
}

QJsonObject describeAsJson(const QString& id, const Kernel& filter)
{
    QJsonArray parameters;
    for (const Parameter& parameter : filter.parameters) {
        QJsonObject described{{"name", parameter.name},           {"kind", kindId(parameter)},
                              {"count", parameter.count},         {"type", scalarName(parameter.scalar)},
                              {"help", parameter.help},           {"default", parameter.defaultValue},
                              {"label", parameter.readableName()}};
        if (parameter.range)
            described["range"] =
                QJsonArray{double(parameter.range->lowest), double(parameter.range->highest)};
        if (parameter.slider)
            described["slider"] =
                QJsonArray{double(parameter.slider->lowest), double(parameter.slider->highest)};
        if (!parameter.choices.empty())
            described["choices"] = QJsonArray::fromStringList(choiceNames(parameter));
        parameters << described;
    }
    QJsonArray steps;
    for (const Step& part : filter.parts)
        steps << (filter.isPipeline ? part.name : QFileInfo(part.source.path).completeBaseName());
    QJsonObject whole{{"id", id},
                      {"steps", steps},
                      {"name", filter.name},
                      {"menu", filter.menu},
                      {"help", filter.help},
                      {"keywords", filter.keywords},
                      {"path", filter.source.path},
                      {"parameters", parameters}};
    if (!filter.binding.isEmpty())
        whole["binding"] = bindingAsJson(filter.binding);
    return whole;
}

QStringList describeAsRow(const Parameter& parameter, const PresetWords& words)
{
    QString allowed = parameter.choices.empty() ? kindId(parameter) : choiceNames(parameter).join('|');
    if (parameter.range) {
        allowed =
            Tr::tr("%1, %2 to %3")
                .arg(allowed, formatNumber(parameter.range->lowest), formatNumber(parameter.range->highest));
    }
    return {"  -p " + parameter.name + '=' + parameter.defaultValue, allowed, words(parameter.help)};
}

void printBinding(const Kernel& filter)
{
    for (const Step& part : filter.isPipeline ? filter.parts : Stack())
        printBinding(*parseKernel(part.source));
    if (!filter.traits.bindsArguments || filter.passes.empty())
        return;
    printLine('\n' + Tr::tr("'%1' is bound like this:").arg(filter.passes.front().function.name));
    QList<QStringList> rows;
    for (const Argument* each : allArguments(filter)) {
        const bool hasLayout = each->isImage() && !each->layout.followsImage;
        rows << QStringList{"  " + each->name(), roleId(each->role),
                            hasLayout ? each->layout.id() : QString()};
    }
    printTable(rows);
    for (const Diagnostic& note : filter.bindingNotes)
        printLine("  " + note.message);
}

} // namespace

bool listDevices(const Options& options)
{
    const SurveyResult survey = Worker().run({}, SurveyRequest());
    OutcomePrinter().print(survey);
    QJsonArray described;
    QList<QStringList> rows;
    bool hasGpu = false;
    for (const BackendStatus& status : survey.backends) {
        if (status.devices.empty())
            complain(Tr::tr("%1 is unavailable: %2").arg(backendName(status.backend), status.problem));
        for (const UnusableDevice& each :
             status.devices.empty() ? std::vector<UnusableDevice>() : status.unusable)
            complain(whyNot(each));
        for (const DeviceInfo& device : status.devices) {
            hasGpu = hasGpu || device.isGpu;
            described << QJsonObject{{"id", device.id},         {"backend", backendId(device.backend)},
                                     {"name", device.name},     {"type", device.isGpu ? "gpu" : "cpu"},
                                     {"driver", device.driver}, {"memory", qint64(device.memory)}};
            rows << QStringList{device.id, device.isGpu ? Tr::tr("GPU") : Tr::tr("CPU"),
                                QLocale().formattedDataSize(qint64(device.memory), 1), device.driver};
        }
    }
    if (rows.isEmpty() || (!hasGpu && !pciGpus().empty()))
        complain(Tr::tr("'lampwork doctor' says what to install."));
    if (options.json)
        printJson(QJsonDocument(described));
    else
        printTable(rows);
    return !rows.isEmpty();
}

bool listFilters(const Options& options)
{
    QStringList ids = options.operands;
    if (ids.isEmpty()) {
        for (const LibraryEntry& entry : libraryEntries())
            ids << entry.id;
    }
    QJsonArray described;
    QList<QStringList> rows;
    std::vector<KernelPtr> named;
    bool allWereRead = true;
    for (const QString& id : ids) {
        try {
            const KernelPtr filter = parseKernel(loadSource(id, options));
            described << describeAsJson(id, *filter);
            rows << QStringList{id, shownMenu(*filter), shownHelp(*filter)};
            if (options.operands.isEmpty())
                continue;
            named.push_back(filter);
            for (const Parameter& parameter : filter->parameters)
                rows << describeAsRow(parameter, PresetWords(filter->source.path));
        } catch (const UsageError&) {
            throw;
        } catch (const Error& error) {
            complain(error.message());
            allWereRead = false;
        }
    }
    if (options.json) {
        printJson(QJsonDocument(described));
        return allWereRead;
    }
    printTable(rows);
    for (const KernelPtr& filter : named) {
        printBinding(*filter);
        for (const Diagnostic& each : filter->diagnostics) {
            if (each.severity == Severity::Error && filter->traits.bindsArguments)
                complain(each.message);
        }
    }
    return allWereRead;
}

bool runCacheCommand(const Options& options)
{
    BinaryCache cache;
    const QString action = options.operands.value(0);
    if (!action.isEmpty() && action != "clear")
        throw UsageError(Tr::tr("'lampwork cache' takes 'clear' or nothing, not '%1'.").arg(action));
    if (action == "clear")
        cache.clear();
    const BinaryCache::Usage usage = cache.usage();
    if (options.json) {
        printJson(QJsonDocument(QJsonObject{{"folder", cache.folder()},
                                            {"entries", usage.entries},
                                            {"bytes", usage.bytes},
                                            {"limit", cache.limit()}}));
    } else {
        printLine(Tr::tr("%1: %n program(s), %2 of at most %3", nullptr, usage.entries)
                      .arg(cache.folder(), QLocale().formattedDataSize(usage.bytes, 1),
                           QLocale().formattedDataSize(cache.limit(), 0)));
    }
    if (action == "clear" && usage.entries > 0)
        throw Error(Tr::tr("Cannot remove the files in '%1'.").arg(cache.folder()));
    return true;
}

} // namespace lw
