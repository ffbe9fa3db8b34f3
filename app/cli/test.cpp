#include "app/cases/case_run.h"
#include "app/cases/junit.h"
#include "app/cases/lossless_image.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "gpu/backends/backends.h"
#include "gpu/base/strict_save_file.h"
#include "gpu/language/text_file.h"

#include <QDir>
#include <QElapsedTimer>

#include <list>

namespace lw {
namespace {

/// A backend or a device that the cases run on.
struct TestTarget {
    explicit TestTarget(QString shownName) : name(std::move(shownName)) {}

    QString name;
    /// Nothing where the backend is absent.
    std::optional<DeviceInfo> device;
    QString absence;
    Worker worker;
};

class TestCommand {
public:
    explicit TestCommand(const Options& options) : options_(options) {}

    bool run()
    {
        findCases();
        checkJunitPath();
        chooseTargets();
        for (const QString& path : std::as_const(paths_))
            runCase(path);
        if (!options_.junit.isEmpty())
            writeTextFile(options_.junit, {junitXmlOf(records_)});
        return summarize();
    }

private:
    using Verdict = CaseRecord::Verdict;

    void findCases()
    {
        QSet<QByteArray> found;
        for (const QString& operand : options_.operands.isEmpty() ? QStringList(".") : options_.operands) {
            for (const QString& path : findTestCases(operand)) {
                if (!found.contains(identityOf(path)))
                    paths_ << path;
                found << identityOf(path);
            }
        }
        sources_ = found;
        for (const QString& path : std::as_const(paths_)) {
            try {
                const TestCase testCase = readTestCase(path);
                for (const QString& file : testCase.sourceFiles())
                    sources_ << identityOf(file);
                for (const QString& file : {testCase.picture, testCase.rows}) {
                    if (!file.isEmpty())
                        ++expectations_[identityOf(file)];
                }
            } catch (const Error&) { // Its turn will tell of that.
            }
        }
    }

    void refuseToReplace(const QString& path) const
    {
        if (sources_.contains(identityOf(path)) || expectations_.contains(identityOf(path)))
            throw UsageError(Tr::tr("'%1' belongs to a test case, and is not replaced.").arg(path));
    }

    void checkJunitPath() const
    {
        if (options_.junit.isEmpty())
            return;
        refuseToReplace(options_.junit);
        // As after `--junit *.lwtest`.
        if (QFile old(options_.junit); QFileInfo(old).isFile() && old.size() > 0 &&
                                       old.open(QIODevice::ReadOnly) &&
                                       !old.read(64).trimmed().startsWith('<'))
            throw UsageError(Tr::tr("'%1' is no report, and is not replaced.").arg(options_.junit));
        QDir().mkpath(QFileInfo(options_.junit).path());
        if (StrictSaveFile file(options_.junit); !file.open(QIODevice::WriteOnly))
            throw Error(Tr::tr("Cannot write the report '%1': %2").arg(options_.junit, file.errorString()));
    }

    void chooseTargets()
    {
        const std::vector<BackendStatus> backends = backendsOf(Worker().run({}, SurveyRequest()));
        QStringList ids = options_.deviceIds;
        ids.removeDuplicates();
        for (const QString& id : std::as_const(ids))
            targets_.emplace_back(id).device = chooseDevice({options_.device.backend, id}, backends);
        for (const BackendStatus& status : backends) {
            if (!ids.isEmpty() || options_.device.backend.value_or(status.backend) != status.backend)
                continue;
            TestTarget& target = targets_.emplace_back(backendId(status.backend));
            try {
                target.device = chooseDevice({status.backend}, backends);
                printLine(Tr::tr("%1: %2").arg(target.name, target.device->name));
            } catch (const Error& error) {
                // One that the user names is not to be skipped.
                if (options_.device.backend)
                    throw;
                target.absence = error.message();
                printLine(Tr::tr("%1: skipped. %2").arg(target.name, target.absence));
            }
        }
    }

    void runCase(const QString& path)
    {
        std::optional<LoadedCase> loaded;
        bool mayUpdate = options_.updates;
        for (TestTarget& target : targets_) {
            CaseRecord& record = records_.emplace_back(CaseRecord{path, target.name, Verdict::Skipped});
            if (!target.device) {
                record.reasons << target.absence;
                continue;
            }
            QElapsedTimer clock;
            clock.start();
            try {
                if (!loaded)
                    loaded.emplace(readTestCase(path));
                if (const QString reason = loaded->whyNotOn(target.device->backend); !reason.isEmpty())
                    record.reasons << reason;
                else
                    runOn(target, *loaded, std::exchange(mayUpdate, false), record);
            } catch (const Error& error) {
                record.verdict = Verdict::Broken;
                record.reasons << error.message();
            }
            record.seconds = double(clock.elapsed()) / 1000;
            if (record.verdict == Verdict::Updated)
                loaded.reset();
            print(record);
        }
    }

    void runOn(TestTarget& target, const LoadedCase& loaded, bool mayUpdate, CaseRecord& record)
    {
        // Nobody is there to end an endless kernel.
        constexpr double usualTimeoutSeconds = 120;
        const StackResults results =
            loaded.run(target.worker, {target.device->backend, target.device->id}, options_.memory, nullptr,
                       options_.timeoutSeconds > 0 ? options_.timeoutSeconds : usualTimeoutSeconds);
        record.printed = results.printed;
        if (!results.isDone())
            throw Error(results.failure());
        const CaseMismatch mismatch(loaded.declared(), results);
        record.reasons = mismatch.all();
        record.verdict = record.reasons.isEmpty() ? Verdict::Passed : Verdict::Failed;
        if (record.verdict == Verdict::Passed)
            return;
        // A kernel that went wrong may have written over what the next case needs.
        target.worker.stop();
        try {
            if (mayUpdate) {
                update(loaded, results, mismatch);
                record.verdict = Verdict::Updated;
            } else if (!options_.batch.output.isEmpty()) {
                keepFailure(results, mismatch, record);
            }
        } catch (const Error& error) {
            record.reasons << error.message();
        }
    }

    void update(const LoadedCase& loaded, const StackResults& results, const CaseMismatch& mismatch)
    {
        const TestCase& testCase = loaded.declared();
        for (const QString& file : loaded.stack().filesRead)
            sources_ << identityOf(file);
        for (const QString& file : {mismatch.picture.isEmpty() ? QString() : testCase.picture,
                                    mismatch.rows.isEmpty() ? QString() : testCase.rows}) {
            if (file.isEmpty() || !QFileInfo::exists(file))
                continue;
            if (sources_.contains(identityOf(file)))
                throw Error(Tr::tr("'%1' was not updated, since a case also reads it.").arg(file));
            if (expectations_.value(identityOf(file)) > 1)
                throw Error(Tr::tr("'%1' was not updated, since several cases expect it. Update one of them "
                                   "alone.")
                                .arg(file));
        }
        acceptResults(testCase, results, mismatch);
    }

    void keepFailure(const StackResults& results, const CaseMismatch& mismatch, CaseRecord& record)
    {
        const QDir folder(options_.batch.output);
        if (!folder.mkpath("."))
            throw Error(Tr::tr("Cannot make the folder '%1'.").arg(folder.path()));
        const QString first =
            QFileInfo(record.name).completeBaseName() + '-' + QString(record.target).replace(':', '-');
        QString stem = first;
        for (int number = 2; keptStems_.contains(stem); ++number)
            stem = first + '-' + QString::number(number);
        keptStems_ << stem;
        const auto keep = [&](const QString& ending, const std::function<void(const QString&)>& write) {
            const QString path = folder.filePath(stem + '-' + ending);
            refuseToReplace(path);
            write(path);
            record.reasons << Tr::tr("Saved %1").arg(path);
        };
        if (!mismatch.picture.isEmpty())
            keep("actual." + losslessSuffixFor(results.image.format),
                 [&](const QString& path) { saveLosslessly(path, results.image); });
        if (!mismatch.picture.isEmpty() && mismatch.difference)
            keep("heat.png", [&](const QString& path) {
                saveImage(path,
                          drawHeatMap(results.image, mismatch.expectedPicture, mismatch.difference->largest),
                          nullptr, {.namesOneFile = true});
            });
        if (!mismatch.rows.isEmpty())
            keep("actual.csv", [&](const QString& path) { writeTextFile(path, {results.rows}); });
    }

    /// The first word is for scripts too, and so the same in every language.
    static void print(const CaseRecord& record)
    {
        static const QStringList words = {"PASS", "UPDATE", "FAIL", "ERROR", "SKIP"};
        const QString indent(7, ' ');
        printLine(words[int(record.verdict)].leftJustified(indent.size()) + record.name + " [" +
                  record.target + ']');
        QStringList lines = record.reasons;
        if (record.verdict != Verdict::Passed && !record.printed.isEmpty())
            lines << record.printed.trimmed();
        if (!lines.isEmpty())
            printLine(indent + lines.join('\n').replace('\n', '\n' + indent));
    }

    bool summarize() const
    {
        const auto count = [&](Verdict verdict) {
            return std::ranges::count(records_, verdict, &CaseRecord::verdict);
        };
        const auto failed = count(Verdict::Failed) + count(Verdict::Broken);
        const QString summary = Tr::tr("%1 passed, %2 failed, %3 skipped")
                                    .arg(count(Verdict::Passed))
                                    .arg(failed)
                                    .arg(count(Verdict::Skipped));
        printLine(options_.updates ? Tr::tr("%1, %2 updated").arg(summary).arg(count(Verdict::Updated))
                                   : summary);
        if (std::cmp_equal(count(Verdict::Skipped), records_.size()))
            throw Error(Tr::tr("No case was run, since there is no device for any."));
        return failed == 0;
    }

    const Options& options_;
    QStringList paths_;
    /// By identityOf(): the files that the cases read, and how many cases expect each of the others.
    QSet<QByteArray> sources_;
    QHash<QByteArray, int> expectations_;
    QSet<QString> keptStems_;
    std::list<TestTarget> targets_;
    std::vector<CaseRecord> records_;
};

} // namespace

bool runTest(const Options& options)
{
    return TestCommand(options).run();
}

} // namespace lw
