#include "app/tuning/tuning_search.h"
#include "gpu/library/parse.h"
#include "gpu/tune/tuning_store.h"
#include "tests/app/program_fixture.h"
#include "tests/app/window_fixture.h"

namespace lw {
namespace {

/// MODE 1 is many times as quick as 0. 2 is as quick but wrong, and 3 does not compile.
const QByteArray slowAsWritten = R"(// @tune MODE 0 2 3 1
enum { MODE = 0 };
typedef char fits[MODE == 3 ? -1 : 1];
// @group 8 8
float4 filter(Image src, int2 p)
{
    float busy = p.x;
    for (int turn = 0; turn < (MODE == 0 ? 6000 : 1); ++turn)
        busy = fma(busy, 0.5f, (float)p.y);
    return MODE == 2 || busy == -1 ? (float4)(0) : read(src, p);
}
)";

const Tuning quickMode = {{"MODE", 1}};

KernelPtr twoConstants()
{
    return parseKernel({"a.cl", "// @tune A 1 2 3\n// @tune B 1 2\nenum { A = 1, B = 1 };\n// @group 8 8\n"
                                "float4 filter(Image src, int2 p) { return A + B; }"});
}

Tuning winnerWith(const std::function<double(int a, int b)>& timeOf, const Tuning& objectedTo = {})
{
    const auto measure = [&](const Tuning& each) {
        return Trial{each, timeOf(each.value("A", 1), each.value("B", 1))};
    };
    return searchTunings(*twoConstants(),
                         {measure, [&](const Tuning& each) { return each == objectedTo ? "no" : ""; },
                          [](const Trial&, double) {}})
        .winner;
}

TEST(TuningSearch, SweepsAgainWhereOneConstantOpensTheWayForAnother)
{
    const auto timeOf = [](int a, int b) { return b == 1 ? 10.0 * a : 9.0 / a; };
    EXPECT_EQ(winnerWith(timeOf), (Tuning{{"A", 3}, {"B", 2}}));
    EXPECT_EQ(winnerWith(timeOf, {{"A", 3}, {"B", 2}}), (Tuning{{"A", 2}, {"B", 2}}));
}

TEST(TuningSearch, KeepsTheKernelAsWrittenAgainstSmallGainsAndLuck)
{
    EXPECT_EQ(winnerWith([](int a, int) { return a == 2 ? 9.8 : 10; }), Tuning());
    bool wasLucky = false;
    EXPECT_EQ(winnerWith([&](int a, int) { return a == 2 && !std::exchange(wasLucky, true) ? 5 : 10; }),
              Tuning());
}

TEST(TuningSpace, LeavesAloneAGroupThatIsFixedOrCanBeSeen)
{
    const auto isFree = [](const QString& text, const char* path = "a.cl") {
        const KernelPtr filter = parseKernel({path, text});
        EXPECT_TRUE(filter->isRunnable()) << text.toStdString();
        return !groupsToTry(*filter).empty();
    };
    const QString pixel = "float4 filter(Image src, int2 p) { return %1; }";
    EXPECT_TRUE(isFree(pixel.arg("read(src, p)")));
    EXPECT_FALSE(isFree("// @group 8 8\n" + pixel.arg("read(src, p)")));
    EXPECT_FALSE(isFree("int lane() { return get_local_id(0); }\n" + pixel.arg("lane()")));
    EXPECT_FALSE(isFree("float4 filter(Image src, int2 p, int n) // @value group.x\n{ return n; }"));
    EXPECT_TRUE(isFree("// @pass @group 8 8\nfloat4 first(Image src, int2 p) { return get_local_id(0); }\n"
                       "float4 filter(Image src, int2 p, Image first) { return read(first, p); }"));

    const QString cuda =
        "__global__ void k(const uchar4* in, uchar4* out, int width, int height) {\n"
        "int x = blockIdx.x * blockDim.x + threadIdx.x, y = threadIdx.y + blockDim.y * blockIdx.y;\n"
        "if (x < width && y < height) { out[y * width + x] = in[y * width + x]; %1 } }";
    EXPECT_TRUE(isFree(cuda.arg(""), "a.cu"));
    EXPECT_FALSE(isFree(cuda.arg("out[y * width + x].x = threadIdx.x;"), "a.cu"));
}

TEST(TuningStore, IsForOneTextAndDeviceAndMissesWhatIsDamaged)
{
    const KernelPtr filter = twoConstants();
    const DeviceInfo device{"one"};
    const Tuning tuning = {{"A", 3}};
    rememberTuning(*filter, device, tuning);
    EXPECT_EQ(rememberedTuning(*parseKernel({"moved.cl", filter->source.text}), device), tuning);
    EXPECT_EQ(rememberedTuning(*parseKernel({"a.cl", filter->source.text + "\nenum { C };"}), device),
              Tuning());
    EXPECT_EQ(rememberedTuning(*filter, {"two"}), Tuning());

    for (const char* text :
         {R"({"version": 1, "tuning": {"A": 3)", R"({"version": 2, "tuning": {"A": 3}})",
          R"({"version": 1, "tuning": {"A": 4}})", R"({"version": 1, "tuning": {"A": "3"}})",
          R"({"version": 1, "tuning": {"group.x": 8, "group.y": 8}})", ""}) {
        QFile file(QDir(tuningFolder()).entryInfoList(QDir::Files).front().filePath());
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(text);
        file.close();
        EXPECT_EQ(rememberedTuning(*filter, device), Tuning()) << text;
    }
    EXPECT_EQ(forgetAllTunings(), 1);
}

class TunedRuns : public InWorker {
protected:
    ~TunedRuns() override { forgetAllTunings(); }

    const HostImage image = reference::noise({{41, 27}});
};

TEST_P(TunedRuns, ANativeKernelRunsInTheRememberedGroup)
{
    Step step =
        textStep("__kernel void k(__global const uchar4* in, __global uchar4* out, int width, int height) {\n"
                 "int x = get_global_id(0), y = get_global_id(1);\n"
                 "out[y * width + x] = (uchar4)(255) - in[y * width + x]; }");
    run(image, {step});
    const Tuning group = {{"group.x", 64}, {"group.y", 2}};
    rememberTuning(*parseKernel(step.source), reply.device, group);
    ++step.source.revision;
    EXPECT_LT(reference::largestError(run(image, {step}), reference::invert(reference::pictureOf(image))),
              0.01);
    EXPECT_EQ(reply.tunings.at(0), group);

    step.source.tuning = {{"group.x", 4096}, {"group.y", 4096}};
    EXPECT_TRUE(attempt(image, {step}).isNull());
    EXPECT_THAT(reply.failure().toStdString(), testing::HasSubstr("4096x4096"));
}

TEST_P(TunedRuns, AWinnerThatCannotRunGivesWayToTheKernelAsWritten)
{
    const Step step = textStep(slowAsWritten);
    rememberTuning(*parseKernel(step.source), deviceInfo(), {{"MODE", 3}});
    EXPECT_LT(reference::largestError(run(image, {step}), reference::pictureOf(image)), 0.01);
    EXPECT_EQ(reply.tunings.at(0), Tuning());
    EXPECT_TRUE(reply.diagnostics.empty());
}

LW_RUN_ON_EVERY_BACKEND(TunedRuns);

class TuneCommand : public ProgramOnEveryBackend {};

TEST_P(TuneCommand, RemembersTheQuickestThatIsRightUntilItIsForgotten)
{
    using testing::ContainsRegex;
    folder.store("k.cl", slowAsWritten);
    ASSERT_EQ(lampwork("tune in.png -f k.cl" + backend()), 0) << errors;
    EXPECT_THAT(output,
                testing::AllOf(ContainsRegex("MODE=2 [- ]+Skipped. The result differs"),
                               ContainsRegex("MODE=3 [- ]+Skipped"), ContainsRegex("Remembered[^=]*MODE=1")));
    const auto tuningOfApply = [&] {
        EXPECT_EQ(lampwork("apply in.png -o out.png -f k.cl --report r.json" + backend()), 0) << errors;
        return json("r.json")["filters"][0]["tuning"].toObject();
    };
    EXPECT_EQ(tuningOfApply(), QJsonObject({{"MODE", 1}}));
    ASSERT_EQ(lampwork("bench in.png -f k.cl" + backend()), 0) << errors;
    EXPECT_THAT(output, testing::HasSubstr("MODE=1"));

    ASSERT_EQ(lampwork("tune --forget -f k.cl" + backend()), 0) << errors;
    EXPECT_EQ(tuningOfApply(), QJsonObject());
    expectFailure("tune in.png", 2, "-f");
    folder.store("bad.cl", "float4 filter(Image src, int2 p) { return oops; }");
    expectFailure("tune in.png -f bad.cl" + backend(), 1, "oops");
}

LW_RUN_ON_EVERY_BACKEND(TuneCommand);

class TuneButton : public WithWorkbench {};

TEST_P(TuneButton, CancelsTunesAndForgets)
{
    start({{{folder.store("k.cl", slowAsWritten), slowAsWritten}}});
    const auto remembered = [&] { return rememberedTuning(*window->document().filter(), deviceInfo()); };
    answer([&](QWidget*) {
        auto* close = child<QPushButton>("closeTuning");
        const auto awaitEnd = [&] { EXPECT_TRUE(eventually([&] { return close->text() == "Close"; })); };
        close->click();
        awaitEnd();
        EXPECT_THAT(label("tuneVerdict").toStdString(), testing::HasSubstr("cancelled"));

        child<QPushButton>("tuneAgain")->click();
        awaitEnd();
        EXPECT_EQ(child<QTreeWidget>("tuneTrials")->topLevelItemCount(), 4);
        EXPECT_EQ(remembered(), quickMode);
        settle();
        EXPECT_EQ(frame.reply.tunings, std::vector{quickMode});
        child<QPushButton>("forgetTuning")->click();
        close->click();
    });
    trigger("tune");
    EXPECT_EQ(remembered(), Tuning());
    settle();
    EXPECT_EQ(frame.reply.tunings, std::vector{Tuning()});
}

LW_RUN_ON_EVERY_BACKEND(TuneButton);

} // namespace
} // namespace lw
