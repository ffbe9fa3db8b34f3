#include "app/window/case_saving.h"

#include "app/cases/case_run.h"
#include "app/cases/lossless_image.h"
#include "app/window/kept_images.h"
#include "app/window/kernel_link.h"
#include "gpu/language/text_file.h"
#include "gpu/library/library.h"
#include "widgets/plain_text.h"

#include <QFileDialog>
#include <QTemporaryFile>

namespace lw {
namespace {

bool isOwnKernelFile(const QString& path)
{
    return QFileInfo(path).isAbsolute() && !isPresetPath(path);
}

Project recipeForCase(const StackEntries& entries, std::optional<Depth> depth)
{
    Project recipe{.depth = depth};
    for (const StackEntry& entry : runningEntries(entries)) {
        StoredStep& step = recipe.stack.emplace_back(entry.toStored());
        // Another machine lacks the user's library.
        if (isOwnKernelFile(entry.step.source.path))
            step.filter = entry.step.source.path;
        const Values inUse = entry.stepToRun().values;
        step.files.removeIf([&](Values::iterator each) { return !inUse.contains(each.key()); });
        step.setAside.clear();
        step.unknown = {};
    }
    return recipe;
}

bool fileHoldsPicture(const QString& path, const HostImage& image)
{
    try {
        const HostImage stored = loadImage(path).image;
        return stored.format == image.format && haveSameNumbers(stored, image);
    } catch (const Error&) {
        return false;
    }
}

/// The part of saving that runs off the UI thread.
struct CaseWriter {
    /// Its input is the document's path, and it expects nothing yet.
    TestCase testCase;
    Job job;
    std::optional<size_t> rowsStep;
    ImagesByPath homeless;
    Interruption interruption;
    FileProgress progress;
    KeptImages kept;

    QStringList write()
    {
        Worker worker;
        job = withPixels(job);
        const StackResults results = runForResults(worker, job, rowsStep, &interruption);
        if (!results.isDone())
            throw Error(CaseSaving::tr("There is no result, because a filter failed.") + "\n\n" +
                        results.failure().left(1000));
        const QStringList warnings = keepInputs();
        keepResults(results);
        tryOut(worker);
        writeTestCase(testCase);
        kept.confirm();
        return warnings;
    }

    QStringList keepInputs()
    {
        if (const ImageFormat blank{job.image.format.size};
            testCase.input.isEmpty() && job.image.format == blank &&
            haveSameNumbers(job.image, blankImage(blank.size)))
            testCase.size = blank.size;
        else if (testCase.input.isEmpty() || !fileHoldsPicture(testCase.input, job.image))
            homeless[QString()] = {job.image};
        const QStringList warnings = kept.write(homeless, *testCase.recipe, testCase.path, progress);
        testCase.input = kept.paths().value(QString(), testCase.input);
        for (StoredStep& step : testCase.recipe->stack) {
            for (QString& file : step.files)
                file = kept.paths().value(file, file);
        }
        return warnings;
    }

    void keepResults(const StackResults& results)
    {
        testCase.picture = kept.claim(testCase.path, "-expected", losslessSuffixFor(results.image.format));
        saveLosslessly(testCase.picture, results.image);
        if (!results.outputs.isEmpty())
            testCase.outputs = results.outputs;
        if (rowsStep) {
            testCase.rows = kept.claim(testCase.path, "-expected", "csv");
            writeTextFile(testCase.rows, {results.rows});
        }
    }

    /// From its files alone, and under another name, so that a case that is there is not yet replaced.
    void tryOut(Worker& worker)
    {
        QTemporaryFile file(QFileInfo(testCase.path).dir().filePath(".lampwork-case-XXXXXX"));
        if (!file.open())
            throw Error(Tr::tr("Cannot write '%1': %2.").arg(testCase.path, file.errorString()));
        TestCase trial = testCase;
        trial.path = file.fileName();
        writeTestCase(trial);
        const LoadedCase loaded(readTestCase(trial.path));
        const StackResults results = loaded.run(worker, job.device, job.memory, &interruption);
        const QStringList reasons = results.isDone() ? CaseMismatch(loaded.declared(), results).all()
                                                     : QStringList(results.failure());
        if (!reasons.isEmpty() || interruption.level() != Interruption::Level::None)
            throw Error(
                CaseSaving::tr("The case was not saved, since it fails when it is run from its files. A "
                               "kernel may have a race, or a file may have changed.") +
                "\n\n" + reasons.join('\n').left(1000));
    }
};

} // namespace

CaseSaving::CaseSaving(QWidget& window, Document& document, const SceneLink& link, ImageCommands& images,
                       KernelLink& kernels)
    : window_(window), document_(document), link_(link), images_(images), kernels_(kernels)
{
}

void CaseSaving::chooseAndSave(double tolerance)
{
    if (!images_.isComplete() || document_.running().empty())
        return;
    if (!isStill())
        return showError(&window_,
                         tr("A test case is one picture at the start of time, and this result depends "
                            "on the time or on other frames."));
    if (const QString path = choosePath(); !path.isEmpty() && saveKernels(path))
        save(path, tolerance);
}

bool CaseSaving::isStill() const
{
    const FrameJob wanted = link_.atFrame(link_.job());
    const TimeNeeds needs = timeNeedsOf(document_.stack());
    return needs.offsets.isEmpty() && (wanted.frame == 0 || !(needs.changes || needs.carriesState));
}

QString CaseSaving::choosePath()
{
    QString kernel = document_.running().back()->step.source.path;
    for (const StackEntry* entry : document_.running())
        kernel = isOwnKernelFile(entry->step.source.path) ? entry->step.source.path : kernel;
    const QString project = document_.contents().projectPath;
    const QString folder = !project.isEmpty()        ? QFileInfo(project).path()
                           : !lastFolder_.isEmpty()  ? lastFolder_
                           : isOwnKernelFile(kernel) ? QFileInfo(kernel).path()
                                                     : images_.startFolder();
    QFileDialog dialog(&window_, tr("Save as Test Case"), folder, tr("Test cases (*.%1)").arg(caseSuffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(caseSuffix);
    dialog.selectFile(
        QFileInfo(freePathIn(dialog.directory(), QFileInfo(kernel).completeBaseName(), caseSuffix))
            .fileName());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    lastFolder_ = QFileInfo(path).path();
    if (QFileInfo(path).suffix() == caseSuffix)
        return path;
    // Only by its suffix is it found in a folder.
    path += QString(".") + caseSuffix;
    const bool mayWrite =
        !QFileInfo::exists(path) ||
        confirmAction(&window_, tr("%1 exists already.").arg(QFileInfo(path).fileName()), tr("Replace"));
    return mayWrite ? path : QString();
}

bool CaseSaving::saveKernels(const QString& casePath)
{
    QMap<QString, QString> edited;
    QStringList replaced;
    for (const StackEntry* entry : document_.running()) {
        const KernelSource& source = entry->step.source;
        if (!entry->toStored().text || edited.contains(source.path))
            continue;
        edited[source.path] = source.text;
        if (isOwnKernelFile(source.path))
            replaced << source.path;
    }
    if (!replaced.isEmpty() &&
        !confirmAction(&window_,
                       tr("A test case runs a kernel's file, and these have edits that are not saved:") +
                           "\n\n" + replaced.join('\n'),
                       tr("Save and Go On")))
        return false;
    const QFileInfo file(casePath);
    return std::ranges::all_of(edited.keys(), [&](const QString& path) {
        return kernels_.saveKernel({path, edited[path]}, isOwnKernelFile(path)
                                                             ? path
                                                             : freePathIn(file.dir(), file.completeBaseName(),
                                                                          QFileInfo(path).suffix()));
    });
}

void CaseSaving::save(const QString& path, double tolerance)
{
    const auto writer = std::make_shared<CaseWriter>();
    writer->testCase = {.path = path,
                        .project = document_.contents().projectPath,
                        .recipe = recipeForCase(document_.entries(), document_.depth()),
                        .input = document_.contents().toProject().image,
                        .tolerance = tolerance};
    writer->job = link_.job();
    writer->homeless = goneFurtherImages(runningEntries(document_.entries()));
    std::vector<KernelPtr> kernels;
    std::ranges::transform(document_.running(), std::back_inserter(kernels), &StackEntry::filter);
    writer->rowsStep = stepWithRows(kernels);
    const auto cancel = [&] {
        writer->progress.cancel();
        writer->interruption.raise(Interruption::Level::Kill);
    };
    if (images_.write(
            path, [&] { return writer->interruption.progress(); }, cancel,
            [writer] { return writer->write(); }))
        emit images_.notice(tr("Saved %1. Run it with 'lampwork test'.").arg(QFileInfo(path).fileName()));
}

} // namespace lw
