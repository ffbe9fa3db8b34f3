#include "app/cases/case_run.h"

#include "app/cases/expected_numbers.h"
#include "app/cases/lossless_image.h"
#include "app/compare/comparison.h"
#include "gpu/language/text_file.h"

#include <QTemporaryDir>

namespace lw {
namespace {

HostImage inputOfCase(const TestCase& testCase, const Kernel& first)
{
    if (testCase.size)
        return blankImage(*testCase.size);
    const Project source = testCase.input.isEmpty() && !testCase.project.isEmpty()
                               ? readProject(testCase.project)
                               : Project{.image = testCase.input};
    if (!source.image.isEmpty())
        return loadImage(source.image, nullptr, {.raw = source.raw}).image;
    // A kernel's own errors say more.
    if (!first.ownSize && first.isRunnable())
        throw Error(Tr::tr("The case has neither an \"input\" nor a \"size\"."));
    return blankImage(first.ownSize.value_or(QSize(1, 1)));
}

QStringList sentencesAbout(const ImageDifference& difference, double tolerance)
{
    QStringList sentences;
    if (!difference.isWithin(tolerance))
        sentences << Tr::tr("The picture differs by more than the tolerance of %1.").arg(tolerance);
    else if (difference.leftOutBands > 0)
        sentences << Tr::tr("The picture has another number of bands.");
    else
        return {};
    for (const QStringList& figure : difference.figures())
        sentences << Tr::tr("%1: %2").arg(figure[0], figure[1]);
    return sentences;
}

} // namespace

StackResults runForResults(Worker& worker, Job job, std::optional<size_t> rowsStep,
                           const Interruption* interruption, double timeoutSeconds)
{
    std::optional<QTemporaryDir> folder;
    if (rowsStep) {
        if (!folder.emplace().isValid())
            throw Error(folder->errorString());
        job.stack[*rowsStep].csvPath = folder->filePath("rows.csv");
    }
    StackResults results{resultToCompare(worker, job, interruption, timeoutSeconds)};
    results.outputs = namedOutputsOf(results.steps);
    if (rowsStep && results.isDone())
        results.rows = readRowsText(job.stack[*rowsStep].csvPath);
    return results;
}

LoadedCase::LoadedCase(TestCase testCase)
    : case_(std::move(testCase)), stack_(loadRecipe(case_.recipe ? case_.path : case_.project, {})),
      input_(inputOfCase(case_, *stack_.kernels.front()))
{
    if (!case_.rows.isEmpty() && !stepWithRows(stack_.kernels) &&
        std::ranges::all_of(stack_.kernels, &Kernel::isRunnable))
        throw Error(Tr::tr("The case expects rows, and no step lists any."));
}

QString LoadedCase::whyNotOn(Backend backend) const
{
    const auto isCuda = [](const KernelPtr& kernel) { return kernel->language == Language::CudaCpp; };
    const std::optional<Backend> only =
        !case_.backend && std::ranges::any_of(stack_.kernels, isCuda) ? Backend::Cuda : case_.backend;
    return only.value_or(backend) == backend ? QString()
                                             : Tr::tr("The case is for %1 only.").arg(backendName(*only));
}

StackResults LoadedCase::run(Worker& worker, const DeviceChoice& device, quint64 memory,
                             const Interruption* interruption, double timeoutSeconds) const
{
    return runForResults(
        worker,
        {.device = device, .image = input_, .stack = stack_.steps, .memory = memory, .depth = stack_.depth},
        case_.rows.isEmpty() ? std::nullopt : stepWithRows(stack_.kernels), interruption, timeoutSeconds);
}

CaseMismatch::CaseMismatch(const TestCase& testCase, const StackResults& results)
{
    try {
        if (!testCase.picture.isEmpty()) {
            expectedPicture = onlyPictureOf(loadImage(testCase.picture), testCase.picture);
            difference = measureDifference(results.image, expectedPicture);
            picture = sentencesAbout(*difference, testCase.tolerance);
        }
    } catch (const Error& error) {
        picture << error.message();
    }
    if (testCase.outputs)
        outputs = differencesOfOutputs(results.outputs, testCase);
    try {
        if (!testCase.rows.isEmpty())
            rows = differencesOfRows(results.rows, testCase);
    } catch (const Error& error) {
        rows << error.message();
    }
}

void acceptResults(const TestCase& testCase, const StackResults& results, const CaseMismatch& mismatch)
{
    if (!mismatch.outputs.isEmpty() && results.outputs.isEmpty())
        throw Error(Tr::tr("The case expects outputs, and no step has any."));
    const auto makeFolderOf = [](const QString& path) { QDir().mkpath(QFileInfo(path).path()); };
    if (!mismatch.picture.isEmpty()) {
        if (QFileInfo(testCase.picture).isFile() && holdsImage(testCase.picture))
            onlyPictureOf(loadImage(testCase.picture), testCase.picture);
        makeFolderOf(testCase.picture);
        saveLosslessly(testCase.picture, results.image);
    }
    if (!mismatch.rows.isEmpty()) {
        makeFolderOf(testCase.rows);
        writeTextFile(testCase.rows, {results.rows});
    }
    if (mismatch.outputs.isEmpty())
        return;
    // Its author may have left some out on purpose.
    NamedOutputs named = results.outputs;
    named.removeIf([&](NamedOutputs::iterator each) { return !testCase.outputs->contains(each.key()); });
    writeExpectedOutputs(testCase.path, named.isEmpty() ? results.outputs : named);
}

} // namespace lw
