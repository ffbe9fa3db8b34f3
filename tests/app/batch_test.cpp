#include "app/batch/output_plan.h"
#include "app/window/batch_dialog.h"
#include "tests/app/program_fixture.h"
#include "tests/support/user.h"

#include <QScopeGuard>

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
    EXPECT_EQ(json("r.json")["compiled"].toInt(), 3);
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
    EXPECT_EQ(planOutputs({.inputs = {".."}, .isRecursive = true, .inPlace = true}).files.size(), 4U);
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
