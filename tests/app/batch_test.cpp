#include "app/batch/file_record.h"
#include "app/batch/stack_key.h"
#include "app/cli/stack_options.h"
#include "app/window/batch_dialog.h"
#include "tests/app/program_fixture.h"
#include "tests/support/user.h"

#include <QScopeGuard>

#include <csignal>
#include <filesystem>

namespace lw {
namespace {

class BatchOnDevice : public ProgramOnEveryBackend {};

TEST_P(BatchOnDevice, EachOfAHundredMixedImagesIsRight)
{
    QDir(folder.path()).mkdir("in");
    QRandomGenerator random(6);
    std::vector<HostImage> images;
    for (int index = 0; index < 100; ++index) {
        const ImageFormat format{
            {random.bounded(1, 90), random.bounded(1, 60)}, Depth(index % 3), index % 2 == 0, index % 5 == 0};
        const HostImage noise = reference::noise(format, index);
        images.push_back(reference::imageOf(format, [&](int x, int y) {
            const reference::Pixel c = reference::pixelAt(noise, x, y);
            return format.isGray ? reference::Pixel{c[0], c[0], c[0], c[3]} : c;
        }));
        saveImage(folder.filePath(QString("in/%1.tif").arg(index)), images.back(), nullptr);
    }
    ASSERT_EQ(lampwork("apply in -o out/ -f remove-white --report r.json" + backend()), 0) << errors;
    EXPECT_EQ(json("r.json")["compiled"].toInt(), 6) << "Three depths, in grey and in colour";
    for (int index = 0; index < 100; ++index) {
        const HostImage result = loadImage(folder.filePath(QString("out/%1.tif").arg(index))).image;
        EXPECT_EQ(result.format.isGray, images[index].format.isGray);
        EXPECT_LT(
            reference::largestError(result,
                                    [&](int x, int y) {
                                        const reference::Pixel c = reference::pixelAt(images[index], x, y);
                                        return c[0] + c[1] + c[2] == 3 ? reference::Pixel{0, 0, 0, c[3]} : c;
                                    }),
            0.01)
            << index;
    }
}

TEST_P(BatchOnDevice, AnImageOnDiskRunsInTilesWithinTheBudget)
{
    ASSERT_EQ(lampwork("apply --size 4500x4000 -o big.ppm -f flashlight-classic -p pos=4400,3900 --memory 8M "
                       "--report r.json" +
                       backend()),
              0)
        << errors;
    EXPECT_GT(json("r.json")["tiles"].toInt(), 16);
    EXPECT_LE(json("r.json")["device_bytes"].toInt(), 8 << 20);
    const HostImage result = loadImage(folder.filePath("big.ppm")).image;
    for (int y = 3600; y < 4000; ++y)
        ASSERT_LT(reference::errorAt(result, reference::classicFlashlight(4400, 3900), 4499, y), 0.51) << y;
    environment.insert("TMPDIR", folder.filePath("nowhere"));
    expectFailure("apply big.ppm -o more.ppm -f invert --memory 8M", 1, "nowhere");
}

LW_RUN_ON_EVERY_BACKEND(BatchOnDevice);

class Batches : public testing::Test, public ProgramRunner {
protected:
    Batches()
    {
        for (const char* name : {"a.png", "B.PNG", "deep/c.png", "deep/er/d.png", ".hidden.png"})
            folder.store(QString("photos/") + name, folder.bytesOf("in.png"));
    }

    QStringList filesIn(const QString& name) const
    {
        QStringList files;
        for (QDirIterator each(folder.filePath(name), QDir::Files | QDir::Hidden,
                               QDirIterator::Subdirectories);
             each.hasNext();)
            files << QDir(folder.filePath(name)).relativeFilePath(each.next());
        files.sort();
        return files;
    }

    void link(const QString& name, const QString& target) const
    {
        QDir().mkpath(QFileInfo(folder.filePath(name)).path());
        std::filesystem::create_symlink(target.toStdString(), folder.filePath(name).toStdString());
    }

    /// Gives the exit status. The script's $0 is the program.
    int shell(const QString& script)
    {
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.start("bash", {"-c", script, QCoreApplication::applicationDirPath() + "/lampwork"});
        EXPECT_TRUE(process.waitForFinished(120'000));
        errors = process.readAllStandardError().toStdString();
        return process.exitCode();
    }

    bool isInverted(const QString& name) const { return errorOf(name, inverted) < 0.01; }
    bool isOriginal(const QString& name) const { return errorOf(name, reference::pictureOf(input)) < 0.01; }
};

TEST_F(Batches, ShardsSplitATreeAndResumeTheSameWay)
{
    const QString command =
        "apply photos -o photos/out/{name}.tif -f invert --recursive --skip-existing --shard ";
    ASSERT_EQ(lampwork(command + "1/2"), 0) << errors;
    EXPECT_EQ(errors, "[1/2] photos/out/B.tif\n[2/2] photos/out/deep/c.tif\n");
    folder.store("photos/out/a.tif", "done before");
    ASSERT_EQ(lampwork(command + "2/2"), 0) << errors;
    EXPECT_EQ(filesIn("photos/out"), QStringList({"B.tif", "a.tif", "deep/c.tif", "deep/er/d.tif"}));
    EXPECT_EQ(folder.bytesOf("photos/out/a.tif"), "done before");
    EXPECT_LT(errorOf("photos/out/deep/er/d.tif", inverted), 0.01);
    expectFailure(command + "0/2", 2, "from 1 to N");
}

TEST_F(Batches, ACsvFileMayBeNoOtherFile)
{
    const QString command = "apply photos -o out/ -f select-pixels --csv ";
    expectFailure(command + "rows.csv", 2, "would share a CSV file");
    expectFailure(command + "out/{name}.png", 2, "'out/a.png' is an input or an output already");
    ASSERT_EQ(lampwork(command + "photos/{name}.csv"), 0) << errors;
    EXPECT_THAT(filesIn("photos"), testing::IsSupersetOf({"B.csv", "a.csv"}));
}

TEST_F(Batches, InPlaceIncludesTheCurrentFolder)
{
    const QString before = QDir::currentPath();
    const auto goBack = qScopeGuard([&] { QDir::setCurrent(before); });
    ASSERT_TRUE(QDir::setCurrent(folder.filePath("photos/deep")));
    EXPECT_EQ(planOutputs({.inputs = {".."}, .isRecursive = true, .inPlace = true}, {}).files.size(), 4U);
}

TEST_F(Batches, EveryFileThatFailsIsNamed)
{
    saveImage(folder.filePath("photos/0-tiny.png"), reference::noise({{1, 1}}), nullptr);
    std::filesystem::copy_file(folder.filePath("in.png").toStdString(),
                               folder.path().toStdString() + "/photos/caf\xe9.png");
    EXPECT_EQ(lampwork("apply photos -o out/ -f flashlight -p radius=50%"), 1);
    EXPECT_THAT(errors, testing::AllOf(testing::HasSubstr("0-tiny.png"), testing::HasSubstr("not UTF-8")));
    EXPECT_EQ(filesIn("out"), QStringList({"B.PNG", "a.png"}));
    std::filesystem::remove_all(folder.filePath("photos").toStdString());
}

TEST_F(Batches, NothingThatIsReadGetsReplaced)
{
    folder.store("two.cl", "float4 filter(Image src, Image other, int2 p) { return read(other, p); }");
    expectFailure("apply in.png -o out.png -f invert --report in.png", 2, "in.png");
    expectFailure("apply in.png -o out.png -f invert --report out.png", 2, "out.png");
    expectFailure("apply in.png -o photos/a.png -f two.cl -p other=photos/a.png", 2, "a.png");
    expectFailure("check two.cl --report two.cl", 2, "two.cl");
}

TEST_F(Batches, QualityAndCompressionAreOptions)
{
    const auto sizeWith = [&](const QString& output, const QString& option) {
        EXPECT_EQ(lampwork("apply --size 200x200 -f flashlight-classic -o " + output + ' ' + option), 0)
            << errors;
        return folder.bytesOf(output).size();
    };
    EXPECT_LT(sizeWith("a.jpg", "--quality 20"), sizeWith("a.jpg", ""));
    EXPECT_LT(sizeWith("a.webp", "--quality 20"), sizeWith("a.webp", ""));
    for (const char* name : {"a.png", "a.tif"}) {
        EXPECT_GT(sizeWith(name, "--compression 0"), 2 * sizeWith(name, "--compression 9"));
        EXPECT_LT(errorOf(name, reference::classicFlashlight(100, 100)), 0.51);
    }
}

TEST_F(Batches, MetadataAndBackgroundAreOptions)
{
    const auto savingWith = [](const QStringList& options) {
        return parseOptions(QStringList("apply") + options).saving;
    };
    EXPECT_EQ(savingWith({}).metadata, KeptMetadata::Usual);
    EXPECT_EQ(savingWith({"--metadata", "all"}).metadata, KeptMetadata::All);
    EXPECT_EQ(savingWith({"--metadata", "none"}).metadata, KeptMetadata::None);
    EXPECT_THROW(savingWith({"--metadata", "some"}), UsageError);
    for (const char* yellow : {"#ffff00", "#FF0", "yellow", "1,1,0"})
        EXPECT_THAT(savingWith({"--background", yellow}).background, testing::ElementsAre(1, 1, 0)) << yellow;
    for (const char* wrong : {"", "255,0,0", "1,1", "#ffff00ff", "transparent", "nan,0,0"})
        EXPECT_THROW(savingWith({"--background", wrong}), UsageError) << wrong;
}

TEST_F(Batches, NoFileInAFolderThatIsReadGetsReplacedUnasked)
{
    folder.store("photos/best/a.png", "mine");
    folder.store("photos/a.csv", "mine");
    folder.store("elsewhere/a.csv", "mine");
    link("door", "photos/best");
    link("linked/a.png", "../photos/a.csv");
    link("photos/notes", "../elsewhere/a.csv");
    const QStringList before = filesIn(".");
    for (const QString rest :
         {"--recursive -o photos/best/", "--recursive -o door/", "--recursive -o new/../photos/best/",
          "-o linked/", "-o out/ --csv photos/{name}.csv", "-o out/ --csv photos/{name}.csv --skip-existing",
          "-o out/ --csv elsewhere/{name}.csv", "-o out/ --report photos/a.csv"})
        expectFailure("apply photos -f select-pixels " + rest, 2, "--overwrite");
    EXPECT_EQ(filesIn("."), before);
    for (const char* name : {"photos/best/a.png", "photos/a.csv", "elsewhere/a.csv"})
        EXPECT_EQ(folder.bytesOf(name), "mine");

    ASSERT_EQ(lampwork("apply photos --recursive -o photos/best/ -f invert --overwrite"), 0) << errors;
    EXPECT_TRUE(isInverted("photos/best/a.png"));
    EXPECT_EQ(lampwork("apply photos -o photos/best/ -f invert"), 0) << "A subfolder that is not read";
}

TEST_F(Batches, TwoLinksToOneMissingFileAreRefused)
{
    link("out/a.png", "../target.png");
    link("out/B.PNG", "../step.png");
    link("step.png", "target.png");
    expectFailure("apply photos -o out/ -f invert", 2, "would both be written");
}

TEST_F(Batches, EarlierResultsAreNoInputs)
{
    const QString rest = " -o photos/{name}-x.{ext} -f invert ";
    ASSERT_EQ(lampwork("apply photos" + rest + "--shard 1/2"), 0) << errors;
    expectFailure("apply photos" + rest, 2, "--overwrite");
    for (const char* option : {"--shard 2/2", "--skip-existing", "--overwrite"})
        ASSERT_EQ(lampwork("apply photos" + rest + option), 0) << errors;
    ASSERT_EQ(lampwork("apply photos/a.png photos/a-x.png" + rest + "--skip-existing"), 0) << errors;
    EXPECT_EQ(QDir(folder.filePath("photos")).entryList(QDir::Files, QDir::Name),
              QStringList({"B-x.PNG", "B.PNG", "a-x.png", "a.png"}));
    EXPECT_TRUE(isInverted("photos/a-x.png"));
}

TEST_F(Batches, AFolderGivesItsImagesByContent)
{
    for (const char* name : {"a.one", "a.two", "bare", "a.png.XyZabc"})
        folder.store(QString("photos/") + name, folder.bytesOf("in.png"));
    folder.store("photos/notes.txt", "no pixels");
    ASSERT_EQ(lampwork("apply photos -o out/ -f invert"), 0) << errors;
    EXPECT_THAT(errors, testing::HasSubstr("Passed over 2 other file"));
    EXPECT_EQ(filesIn("out"), QStringList({"B.PNG", "a.one.png", "a.png", "a.two.png", "bare.png"}));

    EXPECT_EQ(lampwork("apply photos --in-place -f invert"), 1);
    EXPECT_THAT(errors, testing::HasSubstr("'one' is not a format that can be written"));
    EXPECT_TRUE(isInverted("photos/a.png"));
    EXPECT_TRUE(isOriginal("photos/a.one"));
}

TEST_F(Batches, DistinctNamesStayTheSameBesideTheirResults)
{
    for (const char* name : {"mixed/a.one", "mixed/a.two"})
        folder.store(name, folder.bytesOf("in.png"));
    for (int run = 0; run < 2; ++run) {
        ASSERT_EQ(lampwork("apply mixed -o mixed/ -f invert --skip-existing"), 0) << errors;
        EXPECT_EQ(filesIn("mixed"), QStringList({"a.one", "a.one.png", "a.two", "a.two.png"}));
    }
}

TEST_F(Batches, AnOriginalIsNotTakenForTheResultOfItsNamesake)
{
    folder.store("pair/a.png", folder.bytesOf("in.png"));
    saveImage(folder.filePath("other.png"), reference::noise({{3, 3}}), nullptr);
    folder.store("pair/a.one", folder.bytesOf("other.png"));
    for (int run = 0; run < 2; ++run) {
        ASSERT_EQ(lampwork("apply pair -o pair/ -f invert --overwrite --skip-existing"), 0) << errors;
        EXPECT_EQ(filesIn("pair").filter(".png"), QStringList({"a.one.png", "a.png"}));
        ASSERT_EQ(loadImage(folder.filePath("pair/a.png")).image.format.size, input.format.size);
        EXPECT_TRUE(isInverted("pair/a.png"));
    }
}

TEST_F(Batches, EachResultHasItsTable)
{
    folder.store("photos/deep/a.png", folder.bytesOf("in.png"));
    saveImage(folder.filePath("photos/deep/c.tif"), input, nullptr);
    ASSERT_EQ(lampwork("apply photos --recursive -o new/ -f select-pixels --csv new/{name}.csv"), 0)
        << errors;
    EXPECT_EQ(filesIn("new").filter(".csv"), QStringList({"B.csv", "a.csv", "deep/a.csv", "deep/c.png.csv",
                                                          "deep/c.tif.csv", "deep/er/d.csv"}));
    EXPECT_TRUE(folder.bytesOf("new/deep/a.csv").startsWith("x,y,"));
}

TEST_F(Batches, AResumedBatchReplacesTheTableOfAResultThatIsMissing)
{
    const QString command = "apply photos -o out/ -f select-pixels --csv photos/{name}.csv";
    folder.store("out", "in the folder's way");
    ASSERT_EQ(lampwork(command), 1);
    ASSERT_TRUE(QFile::exists(folder.filePath("photos/a.csv")));
    QFile::remove(folder.filePath("out"));
    ASSERT_EQ(lampwork(command + " --skip-existing"), 0) << errors;
    EXPECT_EQ(filesIn("out"), QStringList({"B.PNG", "a.png"}));
    EXPECT_FALSE(QFile::exists(folder.filePath("photos/.lampwork-batch")));
}

TEST_F(Batches, ANameWithAColonIsThatVeryFile)
{
    folder.store("./:in.png", folder.bytesOf("in.png"));
    folder.store("./:one.txt", "1");
    folder.store("./:two.cl", "float4 filter(Image src, Image other, int2 p) { return read(other, p); }");
    folder.store("./:look.lwrecipe", R"({"format": "lampwork-recipe", "version": 1,
        "stack": [{"filter": ":two.cl", "files": {"other": ":out.png"}}]})");
    ASSERT_EQ(lampwork("apply :in.png -o :out.png -f :two.cl -p other=:in.png "
                       "-f invert --report :r.json --trace :t.json"),
              0)
        << errors;
    EXPECT_TRUE(isInverted("./:out.png"));
    EXPECT_EQ(lampwork("apply :in.png -o same.png -f convolve -p matrix=:one.txt"), 0) << errors;
    ASSERT_EQ(lampwork("apply . -o {name}.tif --recipe :look.lwrecipe"), 0) << errors;
    EXPECT_TRUE(isInverted("./:in.tif"));
    EXPECT_THAT(folder.names(), testing::IsSupersetOf({":r.json", ":t.json"}));
}

TEST_F(Batches, ANameThatIsNotUtf8NeverBecomesAnother)
{
    ASSERT_EQ(shell(R"(ln -s $'caf\xe9.png' link.png)"), 0);
    const QStringList before = folder.names();
    for (const QString rest :
         {R"(-o $'caf\xe9.png')", R"(-o a.png --report $'caf\xe9.json')", "-o link.png"}) {
        EXPECT_EQ(shell(R"("$0" apply in.png -f invert )" + rest), 2);
        EXPECT_THAT(errors, testing::HasSubstr("not UTF-8"));
    }
    EXPECT_EQ(folder.names(), before);
}

TEST_F(Batches, AKilledBatchInPlaceFiltersEachFileOnce)
{
    folder.store("count.cl", "float4 filter(Image src, int2 p) { return read(src, p) + 1.0f / 255; }");
    constexpr int fileCount = 60;
    for (int index = 0; index < fileCount; ++index)
        saveImage(folder.store(QString("many/%1.png").arg(index), {}), blankImage({31, 17}), nullptr);
    const QString command = "apply many --in-place -f count.cl";
    const auto stopAfterAFile = [&](const QString& arguments, int signal) {
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.setReadChannel(QProcess::StandardError);
        process.start(QCoreApplication::applicationDirPath() + "/lampwork",
                      QProcess::splitCommand(arguments));
        while (!process.readAll().contains('[') && process.waitForReadyRead(120'000)) {
        }
        if (process.state() == QProcess::Running)
            kill(pid_t(process.processId()), signal);
        process.waitForFinished(120'000);
    };
    // The second round is a new batch with the same stack, beside the records of the first.
    for (int round = 1; round <= 2; ++round) {
        stopAfterAFile(command, SIGINT);
        for (int kills = 0; kills < 3; ++kills)
            stopAfterAFile(command + " --skip-existing", SIGKILL);
        for (const char* shard : {"2/3", "1/1", "1/1"})
            ASSERT_EQ(lampwork(command + " --skip-existing --shard " + shard), 0) << errors;
        for (int index = 0; index < fileCount; ++index) {
            const HostImage result = loadImage(folder.filePath(QString("many/%1.png").arg(index))).image;
            ASSERT_EQ(result.samples<quint8>()[0], round) << index;
        }
    }
}

TEST_F(Batches, InPlaceSkipsOnlyWhatThisStackHasFiltered)
{
    const QString command = "apply photos --in-place --skip-existing -f invert";
    ASSERT_EQ(lampwork(command), 0) << errors;
    folder.store("photos/a.png", folder.bytesOf("in.png"));
    ASSERT_EQ(lampwork(command), 0) << errors;
    EXPECT_THAT(errors, testing::HasSubstr("Skipped 1 file"));
    EXPECT_TRUE(isInverted("photos/a.png") && isInverted("photos/B.PNG"));

    ASSERT_EQ(lampwork(command + " -f invert -f invert"), 0) << errors;
    EXPECT_TRUE(isOriginal("photos/a.png"));
    ASSERT_TRUE(QDir(folder.path()).rename("photos", "moved"));
    ASSERT_EQ(lampwork("apply moved -o moved/ --overwrite --skip-existing -f invert"), 0) << errors;
    EXPECT_TRUE(isOriginal("moved/a.png"));
    expectFailure("apply moved --in-place -f blend -p other=moved/a.png", 2, "would replace the input");
}

TEST_F(Batches, OneFileAloneLeavesNoRecord)
{
    const QStringList before = folder.names();
    ASSERT_EQ(lampwork("apply in.png --in-place -f invert"), 0) << errors;
    EXPECT_EQ(folder.names(), before);
}

TEST(FileRecords, TellTheTruthAtEveryMomentOfASave)
{
    const ScratchFolder folder;
    const QString path = folder.store("a.png", "original");
    const auto isDone = [&] { return FileRecord(path, "stack").isDone(); };
    FileRecord record(path, "stack");
    record.announceSave();
    EXPECT_FALSE(isDone());
    record.withdrawSave();
    FileRecord::tidyBeside(path);
    EXPECT_EQ(folder.names(), QStringList("a.png"));

    record.announceSave();
    folder.store("a.png", "filtered");
    EXPECT_TRUE(isDone());
    EXPECT_FALSE(FileRecord(path, "another stack").isDone());
    FileRecord(path, "stack").settle();
    EXPECT_TRUE(isDone());
    folder.store("a.png", "replaced");
    EXPECT_FALSE(isDone());

    const QDir records(folder.filePath(".lampwork-batch"));
    folder.store(".lampwork-batch/" + records.entryList(QDir::Files).front(), R"({"version": 2})");
    EXPECT_THROW(isDone(), Error);
    FileRecord(path, "stack").forget();
    EXPECT_FALSE(isDone());
}

TEST(StackKeys, FollowWhatAStackDoes)
{
    const auto gaussian = [](const QString& sigma) {
        Step step = presetStep("gaussian");
        step.values["sigma"] = sigma;
        return stackKeyOf({step});
    };
    EXPECT_EQ(gaussian("3"), gaussian("3.0"));
    EXPECT_NE(gaussian("3"), gaussian("4"));

    Step own{{.path = "own.cl", .text = "float4 filter(Image src, Image other, int2 p) { return GAIN; }"}};
    QSet<QString> keys;
    for (const char* define : {"GAIN=1", "GAIN=2"}) {
        for (const int seed : {1, 2}) {
            own.source.defines = QStringList(define);
            own.images["other"] = reference::noise({{5, 3}}, seed);
            keys << stackKeyOf({own});
        }
    }
    EXPECT_EQ(keys.size(), 4);
}

TEST_F(Batches, TheDialogReplacesFilesOnlyOnRequestAndSavesAsAsked)
{
    BatchDialog dialog({.stack = {presetStep("invert")}}, {"Invert"}, folder.filePath("photos"), nullptr);
    const auto run = [&] {
        auto* start = dialog.findChild<QPushButton*>("startBatch");
        start->click();
        EXPECT_TRUE(QTest::qWaitFor([&] { return start->isEnabled(); }, 60'000));
        return dialog.findChild<QPlainTextEdit*>("batchMessages")->toPlainText().toStdString();
    };
    dialog.findChild<QLineEdit*>("batchOutput")->setText(folder.filePath("photos"));
    EXPECT_THAT(run(), testing::HasSubstr("Nothing was written"));
    EXPECT_TRUE(isOriginal("photos/a.png"));
    dialog.findChild<QCheckBox*>("batchOverwrite")->click();
    dialog.protect({folder.filePath("photos/a.png")});
    EXPECT_THAT(run(), testing::HasSubstr("is open in a tab"));
    EXPECT_TRUE(isOriginal("photos/a.png"));
    dialog.protect({});
    EXPECT_THAT(run(), testing::HasSubstr("Written: 2."));
    EXPECT_THAT(run(), testing::HasSubstr("Written: 0. Failed: 0. There already: 2."));
    EXPECT_TRUE(isInverted("photos/a.png"));

    dialog.findChild<QLineEdit*>("batchOutput")->setText(folder.filePath("out"));
    dialog.findChild<QComboBox*>("batchFormat")->setCurrentText("webp");
    dialog.findChild<QCheckBox*>("saveUsualQuality")->click();
    EXPECT_THAT(run(), testing::HasSubstr("Written: 2."));
    EXPECT_TRUE(folder.bytesOf("out/a.webp").contains("VP8 ")) << "The lossy kind";
}

TEST_F(Batches, TheDialogRunsTheSameBatch)
{
    folder.store("photos/bad.png", "no pixels");
    BatchDialog dialog({.stack = {presetStep("invert")}}, {"Invert"}, folder.filePath("photos"), nullptr);
    auto* start = dialog.findChild<QPushButton*>("startBatch");
    EXPECT_FALSE(start->isEnabled());
    dialog.findChild<QLineEdit*>("batchOutput")->setText(folder.filePath("out"));
    start->click();
    ASSERT_TRUE(QTest::qWaitFor([&] { return start->isEnabled(); }, 60'000));
    EXPECT_THAT(dialog.findChild<QPlainTextEdit*>("batchMessages")->toPlainText().toStdString(),
                testing::AllOf(testing::HasSubstr("bad.png"), testing::HasSubstr("Written: 2. Failed: 1.")));
    EXPECT_LT(errorOf("out/a.png", inverted), 0.01);
}

} // namespace
} // namespace lw
