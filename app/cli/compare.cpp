#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/report.h"
#include "app/compare/comparison.h"

namespace lw {
namespace {

void checkHeatMapPath(const Options& options, const LoadedStack& stack)
{
    const QString& path = options.batch.output;
    if (path.isEmpty())
        return;
    for (const QString& other : options.operands + stack.filesRead + QStringList(options.report)) {
        if (!other.isEmpty() && isSameFile(path, other))
            throw UsageError(Tr::tr("The heat map would replace '%1'.").arg(other));
    }
    try {
        checkOutputPath(path);
    } catch (const Error& error) {
        throw UsageError(error.message());
    }
}

QJsonObject comparisonAsJson(const Comparison& comparison, double tolerance)
{
    const ImageDifference& difference = *comparison.difference;
    QJsonArray devices;
    for (const DeviceRun& run : comparison.runs)
        devices << QJsonObject{{"backend", backendId(run.device.backend)},
                               {"device", run.device.id},
                               {"ms", run.milliseconds()}};
    return {{"largest", difference.largest},
            {"largest_at", QJsonArray{difference.largestAt.x(), difference.largestAt.y()}},
            {"mean", difference.mean},
            {"pixels", qint64(difference.pixels)},
            {"differing_pixels", qint64(difference.differingPixels)},
            {"not_finite_pixels", qint64(difference.notFinitePixels)},
            {"tolerance", tolerance},
            {"within_tolerance", difference.isWithin(tolerance)},
            {"devices", devices}};
}

} // namespace

bool runCompare(const Options& options)
{
    if (!options.hasStack())
        throw UsageError(Tr::tr("Name a filter to compare, with -f."));
    if (options.deviceIds.size() > 2)
        throw UsageError(
            Tr::tr("A comparison takes two devices, and --device names %1.").arg(options.deviceIds.size()));
    const LoadedStack stack = loadStack(options);
    const std::optional<QSize> blank = blankSize(options, stack);
    if (options.operands.isEmpty() && !blank && stack.kernels.front()->isRunnable())
        throw UsageError(Tr::tr("Name an input image, or give --size."));
    checkHeatMapPath(options, stack);
    Report report(options, stack);
    const SurveyResult survey = Worker().run({}, SurveyRequest());
    if (!survey.isDone())
        throw Error(survey.failure());
    const DevicePair devices = chooseDevicePair(options.deviceIds, options.device.backend, survey.backends);
    const HostImage image = options.operands.isEmpty() ? blankImage(blank.value_or(QSize(1, 1)))
                                                       : loadImage(options.operands.front()).image;

    const Comparison comparison =
        compareDevices({.image = image, .stack = stack.steps, .memory = options.memory, .depth = stack.depth},
                       devices, nullptr, options.timeoutSeconds);
    OutcomePrinter printer;
    for (const DeviceRun& run : comparison.runs)
        printer.print(run.reply, run.device.id);
    if (!comparison.difference)
        throw Error(
            Tr::tr("Nothing was compared, since %1 gave no result.").arg(comparison.runs.back().device.id));
    printTable(comparison.figures());
    if (!options.batch.output.isEmpty()) {
        for (const QString& warning : saveImage(options.batch.output, comparison.heatMap(), nullptr))
            complain("warning: " + warning);
    }
    report.add(comparison.runs.front().reply, options.operands.value(0));
    report.set("comparison", comparisonAsJson(comparison, options.tolerance));
    report.write();
    if (!comparison.difference->isWithin(options.tolerance))
        throw Error(Tr::tr("The results differ by more than the tolerance of %1.").arg(options.tolerance));
    return true;
}

} // namespace lw
