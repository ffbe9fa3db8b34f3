#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/report.h"
#include "app/compare/comparison.h"
#include "gpu/color/conversion.h"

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

void saveHeatMap(const Options& options, const HostImage& first, const HostImage& second,
                 const ImageDifference& difference)
{
    if (options.batch.output.isEmpty())
        return;
    for (const QString& warning :
         saveImage(options.batch.output, drawHeatMap(first, second, difference.largest), nullptr))
        complain("warning: " + warning);
}

LoadedImage afterWarnings(const LoadedImage& loaded)
{
    for (const QString& warning : loaded.warnings)
        complain("warning: " + warning);
    return loaded;
}

QJsonObject jsonOfDeviceRun(const DeviceRun& run)
{
    return {
        {"backend", backendId(run.device.backend)}, {"device", run.device.id}, {"ms", run.milliseconds()}};
}

void compareOnTwoDevices(const Options& options, const Job& job, Report& report)
{
    const SurveyResult survey = Worker().run({}, SurveyRequest());
    if (!survey.isDone())
        throw Error(survey.failure());
    const DevicePair devices = chooseDevicePair(options.deviceIds, options.device.backend, survey.backends);
    const Comparison comparison = compareDevices(job, devices, nullptr, options.timeoutSeconds);
    OutcomePrinter printer;
    for (const DeviceRun& run : comparison.runs)
        printer.print(run.reply, run.device.id);
    if (!comparison.difference)
        throw Error(
            Tr::tr("Nothing was compared, since %1 gave no result.").arg(comparison.runs.back().device.id));
    printTable(comparison.figures());
    saveHeatMap(options, comparison.runs[0].result, comparison.runs[1].result, *comparison.difference);
    QJsonObject json = comparison.difference->toJson(options.tolerance);
    json["devices"] = QJsonArray{jsonOfDeviceRun(comparison.runs[0]), jsonOfDeviceRun(comparison.runs[1])};
    report.add(comparison.runs.front().reply, options.operands.value(0));
    report.set("comparison", json);
    report.write();
    if (!comparison.difference->isWithin(options.tolerance))
        throw Error(Tr::tr("The results differ by more than the tolerance of %1.").arg(options.tolerance));
}

void compareWithReference(const Options& options, const Job& job, Report& report)
{
    const LoadOptions how{.raw = holdsImage(options.reference) ? RawFormat() : rawFormatOf(options)};
    const HostImage reference =
        onlyPictureOf(afterWarnings(loadImage(options.reference, nullptr, how)), options.reference);
    Worker worker;
    const ExportedImage result = resultToCompare(worker, job, nullptr, options.timeoutSeconds);
    OutcomePrinter().print(result);
    if (!result.isDone())
        throw Error(Tr::tr("Nothing was compared, since the stack gave no result."));
    const ImageDifference difference = measureDifference(result.image, reference);
    printTable(difference.figures());
    saveHeatMap(options, result.image, reference, difference);
    QJsonObject json = difference.toJson(options.tolerance);
    json["reference"] = options.reference;
    report.add(result, options.operands.value(0));
    report.set("comparison", json);
    report.write();
    if (difference.isWithin(options.tolerance))
        return;
    if (!areAlike(result.image.format.encoding, reference.format.encoding))
        complain(
            Tr::tr("The two have different colour encodings, and their numbers were compared as they are."));
    throw Error(Tr::tr("The result differs from the reference by more than the tolerance of %1.")
                    .arg(options.tolerance));
}

} // namespace

bool runCompare(const Options& options)
{
    const bool hasReference = !options.reference.isEmpty();
    if (!options.hasStack() && !hasReference)
        throw UsageError(Tr::tr("Name a filter to compare, with -f, or a picture, with --reference."));
    if (hasReference && options.deviceIds.size() > 1)
        throw UsageError(Tr::tr("With --reference the stack runs on one device, and --device names %1.")
                             .arg(options.deviceIds.size()));
    if (options.deviceIds.size() > 2)
        throw UsageError(
            Tr::tr("A comparison takes two devices, and --device names %1.").arg(options.deviceIds.size()));
    LoadedStack stack = loadStack(options);
    if (hasReference)
        stack.filesRead << options.reference;
    const std::optional<QSize> blank = blankSize(options, stack);
    if (options.operands.isEmpty() && !blank && (stack.steps.empty() || stack.kernels.front()->isRunnable()))
        throw UsageError(Tr::tr("Name an input image, or give --size."));
    checkHeatMapPath(options, stack);
    Report report(options, stack);
    const Job job{.device = options.device,
                  .image = options.operands.isEmpty() ? blankImage(blank.value_or(QSize(1, 1)))
                                                      : afterWarnings(loadInput(options)).image,
                  .stack = stack.steps,
                  .memory = options.memory,
                  .depth = stack.depth};
    if (hasReference)
        compareWithReference(options, job, report);
    else
        compareOnTwoDevices(options, job, report);
    return true;
}

} // namespace lw
