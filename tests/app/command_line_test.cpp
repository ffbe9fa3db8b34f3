#include "tests/app/program_fixture.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringEncoder>

namespace lw {
namespace {

using testing::HasSubstr;

class CommandLine : public testing::Test, public ProgramRunner {};

class CommandLineOnDevice : public ProgramOnEveryBackend {};

TEST_P(CommandLineOnDevice, AppliesAStackAndReports)
{
    ASSERT_EQ(
        lampwork("apply in.png -o out.png -f gaussian -p sigma=1.5 -f invert --report r.json" + backend()), 0)
        << errors;
    EXPECT_EQ(output + errors, "");
    EXPECT_LT(errorOf("out.png", reference::invert(reference::gaussian(reference::pictureOf(input), 1.5))),
              0.51);
    const QJsonDocument report = json("r.json");
    EXPECT_EQ(report["backend"].toString(), backendId(GetParam()));
    EXPECT_EQ(report["tiles"].toInt(), 1);
    EXPECT_EQ(report["filters"].toArray().size(), 2);
    EXPECT_GT(report["filters"][1]["ms"].toDouble(), 0);
    EXPECT_TRUE(report["filters"][1]["outputs"].isObject());
}

TEST_P(CommandLineOnDevice, CompilesOnceForAllSizesAndValuesUntilAnIncludeChanges)
{
    folder.store("my lib/level.h", "#define LEVEL 0.2f");
    folder.store("fill.cl",
                 "#include <level.h>\nfloat4 filter(int2 p, float by) { return LEVEL * by * TIMES; }");
    const auto compiles = [&](const QString& more) {
        EXPECT_EQ(lampwork("apply -o out.png -f fill.cl -I \"my lib\" -DTIMES=2 --report r.json " + more +
                           backend()),
                  0)
            << errors;
        return json("r.json")["compiled"].toInt(-1);
    };
    EXPECT_EQ(compiles("--size 5x3 -p by=1"), 1);
    EXPECT_EQ(compiles("--size 301x7 -p by=2"), 0);
    EXPECT_LT(errorOf("out.png", [](int, int) { return reference::Pixel{0.8, 0.8, 0.8, 1}; }), 0.01);
    folder.store("my lib/level.h", "#define LEVEL 0.1f");
    EXPECT_EQ(compiles("--size 301x7 -p by=2"), 1);
    ASSERT_EQ(lampwork("cache clear"), 0);
    EXPECT_EQ(compiles("--size 301x7 -p by=2"), 1);
}

TEST_P(CommandLineOnDevice, KernelsAsPeopleSaveThemGiveTheSameResultInAnyLocale)
{
    environment.insert("LC_ALL", "de_DE.UTF-8");
    const QByteArray text = "float4 filter(Image src, int2 p, float by) // @range 0.5 1.5\r\n"
                            "{\tfloat4 c = read(src, p); return (float4)(1.25f * by - c.xyz, c.w); }";
    const QList<QByteArray> savings = {
        "\xEF\xBB\xBF" + text,
        "// Gr\xF6\xDF"
        "e\r\n" +
            text,
        "// \xB7\xB4\xC9\xAB\r\n" + text,
        QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(QString(text))};
    for (const QByteArray& bytes : savings) {
        folder.store("für mich/反色 1.cl", bytes);
        ASSERT_EQ(lampwork("apply in.png -o out.png -f \"für mich/反色 1.cl\" -p by=0.8" + backend()), 0)
            << errors;
        EXPECT_LT(errorOf("out.png", inverted), 0.01);
    }
}

TEST_P(CommandLineOnDevice, TheClassicFlashlightNeedsNoInput)
{
    ASSERT_EQ(lampwork("apply -f flashlight-classic -o out.png" + backend()), 0) << errors;
    EXPECT_EQ(loadImage(folder.filePath("out.png")).image.format.size, QSize(600, 600));
    EXPECT_LT(errorOf("out.png", reference::classicFlashlight(300, 300)), 0.51);
}

TEST_P(CommandLineOnDevice, ACrashingKernelLeavesTheOldOutput)
{
    LW_SKIP_UNLESS_ON_A_CPU();
    folder.store("wild.cl", wildWrite.toUtf8());
    folder.store("out.png", "old");
    expectFailure("apply in.png -o out.png -f wild.cl" + backend(), 1, "wild.cl");
    EXPECT_EQ(folder.bytesOf("out.png"), "old");
}

TEST_P(CommandLineOnDevice, BenchPrintsAndReportsTimes)
{
    ASSERT_EQ(lampwork("bench --size 64x64 -f invert --report r.json" + backend()), 0) << errors;
    EXPECT_THAT(output, testing::ContainsRegex("invert +[0-9.]+ +[0-9]+ +[0-9.]+%"));
    EXPECT_GT(json("r.json")["copy_ms"].toDouble(), 0);
}

TEST_P(CommandLineOnDevice, BenchComparesWithTheLastRunOfTheFileAtThatSize)
{
    const auto pass = [&](const QString& size) {
        EXPECT_EQ(lampwork("bench -f k.cl --report r.json --size " + size + backend()), 0) << errors;
        return json("r.json")["filters"][0]["passes"][0].toObject();
    };
    folder.store("k.cl", "float4 filter(Image src, int2 p) { return read(src, p); }");
    const QJsonObject first = pass("65x63");
    EXPECT_TRUE(first["earlier_ms"].isNull());
    EXPECT_THAT(output, testing::HasSubstr("k.cl: " + first["reason"].toString().toStdString()));
    EXPECT_THAT(first["limit"].toString().toStdString(), testing::MatchesRegex("[a-z]+"));

    folder.store("k.cl", "float4 filter(Image src, int2 p) { return read(src, p).zyxw; }");
    EXPECT_TRUE(pass("67x63")["earlier_ms"].isNull());
    EXPECT_EQ(pass("65x63")["earlier_ms"], first["ms"]);
}

LW_RUN_ON_EVERY_BACKEND(CommandLineOnDevice);

TEST_F(CommandLine, FoldersAndPatternsGoOnPastABadFile)
{
    const QByteArray png = folder.bytesOf("in.png");
    folder.store("photos/a {ext}.png", png);
    folder.store("photos/b.png", png.left(200));
    folder.store("photos/c.png", png);
    EXPECT_EQ(lampwork("apply photos -o new/deep/{name}-x.tif -f invert"), 1);
    EXPECT_THAT(errors, HasSubstr("b.png"));
    EXPECT_EQ(QDir(folder.filePath("new/deep")).entryList(QDir::Files),
              QStringList({"a {ext}-x.tif", "c-x.tif"}));
    EXPECT_LT(errorOf("new/deep/c-x.tif", inverted), 0.01);
    expectFailure("apply photos -o one.png -f invert", 2, "would both be written");
}

TEST_F(CommandLine, AnInputIsReplacedOnlyOnRequest)
{
    expectFailure("apply in.png -o ./ -f invert", 2, "--in-place");
    EXPECT_EQ(errorOf("in.png", reference::pictureOf(input)), 0);
    ASSERT_EQ(lampwork("apply in.png --in-place -f invert"), 0) << errors;
    EXPECT_LT(errorOf("in.png", inverted), 0.01);
}

TEST_F(CommandLine, BadFilesAreNamed)
{
    folder.store("empty.png", "");
    folder.store("cut.png", folder.bytesOf("in.png").left(1000));
    folder.store("words.png", "These are no pixels.");
    for (const char* name : {"missing.png", "empty.png", "cut.png", "words.png"})
        expectFailure(QString("apply %1 -o out.png -f invert").arg(name), 1, name);
    expectFailure("apply in.png -o nowhere/out.png -f invert", 1, "nowhere");
    expectFailure("apply in.png -o out.xyz -f invert", 1, "out.xyz");
    expectFailure("apply in.png -o out.png -f missing.cl", 1, "missing.cl");
    expectFailure("apply in.png -o out.png -f invert --report nowhere/r.json", 1, "r.json");
    expectFailure("in.png", 1, "no display");
}

TEST_F(CommandLine, WrongUsageIsExplained)
{
    expectFailure("apply in.png -o out.png -f gausian", 2, "Did you mean 'gaussian'");
    expectFailure("apply in.png -o out.png -f gaussian -p sigam=2", 2, "Did you mean 'sigma'");
    expectFailure("apply in.png -o out.png -f gaussian -p sigma=101", 2, "from 0 to 100");
    expectFailure("apply in.png -o out.png -f gaussian -p sigma=nan", 2, "takes a number");
    expectFailure("apply in.png -o out.png -f gaussian -p sigma", 2, "NAME=VALUE");
    expectFailure("apply in.png -f invert", 2, "-o");
    expectFailure("apply in.png -o out.png", 2, "-f");
    expectFailure("apply -o out.png -f invert", 2, "--size");
    expectFailure("apply in.png -o out.png -f invert --bakend cuda", 2, "Did you mean '--backend'");
    expectFailure("aply in.png", 2, "Did you mean 'apply'");
    expectFailure("devices -f invert", 2, "does not take -f");
}

TEST_F(CommandLine, AMissingBackendIsNeverReplaced)
{
    environment.insert("CUDA_VISIBLE_DEVICES", "-1");
    expectFailure("apply in.png -o out.png -f invert --backend cuda", 1, "CUDA is unavailable");
    expectFailure("apply in.png -o out.png -f invert --device nonesuch", 1, "lampwork: ");
    environment.insert("OCL_ICD_VENDORS", folder.path());
    expectFailure("apply in.png -o out.png -f invert", 1, "No OpenCL platform");
    expectFailure("devices", 1, "No OpenCL platform");
}

TEST_F(CommandLine, CheckPrintsPositionsAndNeedsNoCardForCuda)
{
    folder.store("bad.cl", "float4 filter(Image src, int2 p)\n{\n\treturn oops;\n}\n");
    expectFailure("check invert bad.cl --backend opencl", 1, "bad.cl:3:9: error: ");
#ifdef LAMPWORK_HAS_CUDA
    environment.insert("CUDA_VISIBLE_DEVICES", "-1");
    expectFailure("check bad.cl --backend cuda", 1, "bad.cl:3:");
    folder.store("far.cu", "__global__ void k(const uchar4* in, uchar4* out, int width, int down) {\n"
                           "int i = blockIdx.y * width + blockIdx.x; out[i] = in[i + down * width]; }");
    EXPECT_EQ(lampwork("check far.cu --size 301x77 -p down=1"), 0) << errors;
    EXPECT_THAT(errors, testing::HasSubstr("followed all of 'k' at 301x77"));
    expectFailure("check --size 301x77 -f far.cu -p down=900", 1, "'in' is read at row 976");
    EXPECT_EQ(lampwork("check gaussian " LAMPWORK_SOURCE_DIR
                       "/resources/templates/3-cuda-kernel.cu --backend cuda"),
              0)
        << errors;
#endif
}

TEST_F(CommandLine, ListsHaveIds)
{
    const auto ids = [&](const QString& command) {
        EXPECT_EQ(lampwork(command + " --json"), 0);
        QStringList found;
        for (const QJsonValueRef entry : QJsonDocument::fromJson(output.c_str()).array())
            found << entry.toObject()["id"].toString();
        return found;
    };
    environment.insert("XDG_DATA_HOME", folder.path());
    folder.store("lampwork/kernels/mine.cl", "float4 filter(Image src, int2 p) { return read(src, p); }");
    EXPECT_THAT(ids("filters"), testing::IsSupersetOf({"gaussian", "flashlight-classic", "user:mine"}));
    ASSERT_EQ(lampwork("apply in.png -o out.png -f user:mine --device " + ids("devices").value(0)), 0)
        << errors;
    EXPECT_EQ(errorOf("out.png", reference::pictureOf(input)), 0);
}

} // namespace
} // namespace lw
