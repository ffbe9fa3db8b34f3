#include "app/window/debug_bar.h"
#include "gpu/debug/measured_reach.h"
#include "gpu/debug/pixel_marks.h"
#include "gpu/language/text_file.h"
#include "gpu/library/parse.h"
#include "tests/app/program_fixture.h"
#include "tests/app/window_fixture.h"
#include "tests/support/faulty_kernels.h"

#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QStandardPaths>

namespace lw::debugging_test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

#define LW_SKIP_WITHOUT_OCLGRIND()                                                                           \
    if (QStandardPaths::findExecutable("oclgrind").isEmpty())                                                \
    GTEST_SKIP() << "Oclgrind is not installed."

/// A kernel in which nothing is found goes on to the ordinary device, so a missed fault must not meet a GPU.
#define LW_SKIP_WITHOUT_OCLGRIND_AND_A_CPU()                                                                 \
    LW_SKIP_WITHOUT_OCLGRIND();                                                                              \
    if (cpuDeviceId().isEmpty())                                                                             \
    GTEST_SKIP() << "There is no CPU device."

class DebugCommand : public testing::Test, public ProgramRunner {
protected:
    void SetUp() override { LW_SKIP_WITHOUT_OCLGRIND_AND_A_CPU(); }

    static QString onCpu() { return " --device " + cpuDeviceId(); }

    /// A busy machine must not decide what is covered.
    int debug(const QByteArray& kernel, const QString& input = "in.png")
    {
        folder.store("k.cl", kernel);
        return lampwork("debug --timeout 100 -f k.cl " + input + onCpu());
    }
};

TEST_F(DebugCommand, FindsAReadOneRowPastTheEndInTheRealImagesNumbers)
{
    EXPECT_EQ(
        debug(R"(__kernel void below(__global const uchar4* in, __global uchar4* out, int width, int height)
{
    int x = get_global_id(0), y = get_global_id(1);
    if (x >= width || y >= height) return;
    out[y * width + x] = in[min(y + 1, height) * width + x];
})",
              "--size 640x480"),
        1);
    EXPECT_THAT(errors,
                HasSubstr("k.cl:5:26: error: Out-of-bounds read of 'in' at index 307808; the valid range is "
                          "0 to 307199. Work-item (608, 479) at pixel (608, 479), image 640x480."));
    EXPECT_THAT(output, HasSubstr("Findings: 1."));
}

TEST_F(DebugCommand, FindsOneElementTooManyInATableAndInAnArray)
{
    EXPECT_EQ(debug(R"(float4 filter(Image src, int2 p,
    __constant float* weights) // @count 3 @value 1
{
    float own[2] = {0, 0};
    if (p.x == 2 && p.y == 1) own[p.x] = 1;
    return own[0] + weights[p.x == 4 && p.y == 3 ? 3 : 0];
})"),
              1);
    EXPECT_THAT(errors,
                testing::ContainsRegex("k.cl:5:.* write to 'own' at index 2; the valid range is 0 to 1"));
    EXPECT_THAT(errors,
                testing::ContainsRegex("k.cl:6:.* read of 'weights' at index 3; the valid range is 0 to 2"));
    EXPECT_THAT(errors, HasSubstr("at pixel (4, 3)"));
}

TEST_F(DebugCommand, NamesANegativeIndexIntoAnArray)
{
    EXPECT_EQ(debug(R"(float4 filter(Image src, int2 p)
{
    float own[2] = {0, 0};
    return own[p.x == 2 && p.y == 1 ? 1 - p.x : 0];
})"),
              1);
    EXPECT_THAT(errors, HasSubstr("read of 'own' at index -1; the valid range is 0 to 1"));
}

TEST_F(DebugCommand, FindsARaceAndADivergentBarrier)
{
    EXPECT_EQ(debug(R"(// @group 4 4
float4 filter(Image src, int2 p, __local float4 tile[16])
{
    int item = get_local_id(1) * 4 + get_local_id(0);
    tile[item] = p.x;
    if (item < 5) barrier(CLK_LOCAL_MEM_FENCE);
    return 0;
})",
                    "--size 4x4"),
              1);
    EXPECT_THAT(errors, testing::ContainsRegex("k.cl:6:.*only 5 of the 16 work-items"));
    EXPECT_EQ(debug(R"(// @pass
void note(Image src, int2 p,
    __global int* last) // @buffer @count 2
{
    last[1] = p.x;
}
float4 filter(Image src, int2 p) { return 0; })",
                    "--size 4x4"),
              1);
    EXPECT_THAT(errors, testing::ContainsRegex("k.cl:5:.*Data race on 'last' at index 1"));
}

TEST_F(DebugCommand, PlacesAnUninitialisedValueWhereItIsRead)
{
    EXPECT_EQ(debug("float4 filter(Image src, int2 p)\n{\n    float4 sum;\n    sum += read(src, p);\n    "
                    "return sum;\n}",
                    "--size 4x4"),
              1);
    EXPECT_THAT(errors, HasSubstr("k.cl:4:5: error: An uninitialised value goes into the result"));
    EXPECT_THAT(errors, HasSubstr("'sum' read on line 4"));
}

TEST_F(DebugCommand, NamesAVariableThatOnlySomePathsSetAndBlamesNoOtherFilter)
{
    folder.store("k.cl", R"(float4 filter(Image src, int2 p)
{
    float gain;
    if (p.x > 1) gain = 2;
    return read(src, p) * gain;
})");
    EXPECT_EQ(lampwork("debug --size 4x4 --timeout 100 -f invert -f k.cl -f sobel" + onCpu()), 1);
    EXPECT_THAT(errors, testing::ContainsRegex("k.cl:5:27: error: .*'gain'"));
    EXPECT_THAT(errors, Not(HasSubstr("sobel")));
    EXPECT_THAT(output, HasSubstr("k.cl: Findings: 1."));
    EXPECT_THAT(output, testing::ContainsRegex("presets were not checked.*: invert.cl, sobel.cl"));
}

TEST_F(DebugCommand, BuiltInsWithASecondResultAreCleanAndRight)
{
    // A wrong result reads past the table.
    EXPECT_EQ(debug(R"(float4 filter(Image src, int2 p, __constant float* one) // @count 1 @value 1
{
    float3 whole; float other; int2 power; int low, sign;
    bool ok = all(fract((float3)(-1.25f, 2.5f, INFINITY), &whole) == (float3)(0.75f, 0.5f, 0)) && whole.x == -2;
    ok = ok && modf(-1.25f, &other) == -0.25f && other == -1;
    ok = ok && sincos(fract(3.0f, &other), &other) == 0 && other == 1;
    ok = ok && all(frexp((float2)(12, 0), &power) == (float2)(0.75f, 0)) && all(power == (int2)(4, 0));
    ok = ok && remquo(-15.0f, 4.0f, &low) == 1 && low == -4;
    ok = ok && lgamma_r(-0.5f, &sign) > 1.26f && sign == -1;
    return one[!ok];
})",
                    "--size 2x2"),
              0)
        << errors;
    EXPECT_THAT(output, HasSubstr("No findings. Oclgrind covered every work-item of the 2x2 image.\n"));
}

TEST_F(DebugCommand, FindsAccessesOutsideAnImageUnlessTheSamplerGuardsThem)
{
    EXPECT_EQ(debug(R"(__constant sampler_t bare = CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;
__constant sampler_t clamps = CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
float4 at(__read_only image2d_t from, sampler_t how, float2 p) { return read_imagef(from, how, p); }
__kernel void k(__read_only image2d_t in, __write_only image2d_t out)
{
    int2 p = (int2)(get_global_id(0), get_global_id(1));
    float4 c = read_imagef(in, clamps, p + 9) + read_imagef(in, bare, p);
    c += read_imagef(in, bare, p + (int2)(0, 1));
    c += read_imagef(in, p - (int2)(1, 0));
    c += at(in, bare, convert_float2(p) - 0.5f);
    write_imagef(out, p, c);
    if (p.y == 3) write_imagef(out, p + (int2)(0, 1), c);
})",
                    "--size 6x4"),
              1);
    EXPECT_THAT(errors, HasSubstr("k.cl:8:10: error: Out-of-bounds read of 'in' at (0, 4); the valid range "
                                  "is (0, 0) to (5, 3). Work-item (0, 3)"));
    EXPECT_THAT(errors, HasSubstr("k.cl:9:10: error: Out-of-bounds read of 'in' at (-1, 0)"));
    EXPECT_THAT(errors, HasSubstr("k.cl:3:73: error: Out-of-bounds read of 'from' at (-1, -1)"));
    EXPECT_THAT(errors, HasSubstr("k.cl:12:19: error: Out-of-bounds write to 'out' at (0, 4)"));
    EXPECT_THAT(output, HasSubstr("Findings: 4."));
}

TEST_F(DebugCommand, WhatComesFromAnImageIsNeverUninitialised)
{
    EXPECT_EQ(debug(R"(__constant sampler_t clamps = CLK_ADDRESS_CLAMP_TO_EDGE;
__kernel void k(__read_only image2d_t in, __write_only image2d_t out)
{
    int2 p = (int2)(get_global_id(0), get_global_id(1));
    if (p.x >= get_image_width(in) || p.y >= get_image_dim(out).y) return;
    write_imagef(out, p, sqrt(read_imagef(in, clamps, p + 1)));
})",
                    "--size 20x12"),
              0)
        << errors;
    EXPECT_THAT(output, HasSubstr("covered every work-item of the 20x12 image.\n"));
}

TEST_F(DebugCommand, FindsAReturnAtTheEdgeBeforeABarrier)
{
    EXPECT_EQ(debug(R"(// @group 4 4
__kernel void k(__global const float4* in, __global float4* out, int width, int height)
{
    int x = get_global_id(0), y = get_global_id(1);
    if (x >= width || y >= height) return;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[y * width + x] = in[y * width + x];
})",
                    "--size 6x5"),
              1);
    EXPECT_THAT(errors, HasSubstr("k.cl:6:5: error: Divergent barrier: only 2 of the 16"));
}

TEST_F(DebugCommand, SaysThatAFindingAroseOnlyOnTheCopy)
{
    EXPECT_EQ(debug(R"(float4 filter(Image src, int2 p, __constant float* one) // @count 1 @value 1
{ return one[size(src).x < 40]; })",
                    "--size 40x1"),
              1);
    EXPECT_THAT(errors,
                HasSubstr("arose on the small 37x1 copy, and not in what was run of the real 40x1 image"));
}

class DebugOnADevice : public ProgramOnEveryBackend {};

TEST_P(DebugOnADevice, ACrashThatOnlyTheOrdinaryDeviceMeetsIsAFinding)
{
    LW_SKIP_WITHOUT_OCLGRIND();
    LW_SKIP_UNLESS_ON_A_CPU();
    folder.store("k.cl", R"(float4 filter(Image src, int2 p, __constant float* one) // @count 1 @value 1
{ return p.x == 50 ? *(volatile __global float*)(size_t)p.y : one[0]; })");
    EXPECT_EQ(lampwork("debug --size 4x4 --timeout 100 -f k.cl" + backend()), 1);
    EXPECT_THAT(errors, HasSubstr("error: k.cl crashed"));
    EXPECT_THAT(output, Not(HasSubstr("No findings")));
}

LW_RUN_ON_EVERY_BACKEND(DebugOnADevice);

class MeasuredReach : public testing::Test {
protected:
    static ReachVerdict judge(const QString& kernel, QSize size = {96, 96})
    {
        const Job job{
            .device = {Backend::OpenCl}, .image = reference::noise({size}), .stack = {{{"k.cl", kernel}}}};
        return judgeReach(job, 0, *parseKernel(job.stack[0].source), {}, QDeadlineTimer(200'000));
    }
};

TEST_F(MeasuredReach, SeesTheWholeOfACell)
{
    EXPECT_EQ(
        judge("float4 filter(Image src, int2 p) { return read(src, (int2)(p.x & ~7, p.y)); }").lineToAdd,
        "// @reach 7");
}

TEST_F(MeasuredReach, OffersNoConstantForOneThatGrowsOrFollowsAParameter)
{
    const Diagnostic zoom = judge(R"(// @reach 4
float4 filter(Image src, int2 p) { return read(src, p + (size(src) / 2 - p) / 32); })",
                                  {1024, 96})
                                .diagnostic;
    EXPECT_EQ(zoom.severity, Severity::Warning);
    EXPECT_THAT(zoom.message.toStdString(),
                testing::ContainsRegex("reach is 1[56], .*grows with the image.*1024x96"));
    const Diagnostic twice = judge(R"(// @reach radius
float4 filter(Image src, int2 p, int radius) // @range 1 20 @default 3
{ return read(src, p + 2 * radius); })")
                                 .diagnostic;
    EXPECT_THAT(twice.message.toStdString(), HasSubstr("expression so that these values give at least 6"));
}

TEST_F(DebugCommand, WarnsOfAReachThatIsTooSmall)
{
    EXPECT_EQ(debug("// @reach 2\nfloat4 filter(Image src, int2 p) { return read(src, p + (int2)(1, -3)); }",
                    "--size 8x8"),
              0);
    EXPECT_THAT(errors, testing::ContainsRegex(
                            "k.cl:1:.*warning: The measured reach is 3, but the declared one is 2"));
    EXPECT_THAT(errors, HasSubstr("inputs tried"));
}

TEST_F(DebugCommand, PresetsPass)
{
    for (const char* preset : {"sobel", "convolve"}) {
        EXPECT_EQ(lampwork(QString("debug --size 6x5 --timeout 100 -f ") + preset), 0) << errors;
        EXPECT_THAT(errors, Not(HasSubstr("warning")));
        EXPECT_THAT(output, HasSubstr("No findings. Oclgrind covered every work-item of the 6x5 image"));
    }
}

TEST_F(DebugCommand, LeadsFromTheManualsHangToItsMendedLine)
{
    const QString page = readTextFile(LAMPWORK_SOURCE_DIR "/docs/debugging.md").text;
    QByteArray kernel = page.section("```c rowmax.cl\n", 1).section("```", 0, 0).toUtf8();
    EXPECT_EQ(debug(kernel, "--size 16x2"), 1);
    EXPECT_THAT(errors,
                HasSubstr(page.section("    rowmax.cl", 1).section(" The image", 0, 0).toStdString()));
    EXPECT_EQ(debug(kernel.replace("else while (done[0] < 16) ", ""), "--size 16x2"), 0) << errors;
}

TEST_F(DebugCommand, PlacesAnEndlessLoopAmongOthers)
{
    folder.store("k.cl", R"(float4 filter(Image src, int2 p)
{
    int n = 0;
    do ++n; while (n < 3);
    for (;;) if (++n > 600) break;
    while (p.x == 1) for (int i = 0; i < 2; ++i) n += i;
    return n;
})");
    expectFailure("debug --size 2x1 -f k.cl --timeout 4" + onCpu(), 1,
                  "k.cl:6:5: error: This loop may never end");
    EXPECT_THAT(errors, HasSubstr("at pixel (1, 0)"));
}

TEST_F(DebugCommand, NeverCallsCleanWhatItCouldNotCheck)
{
    EXPECT_EQ(debug("float4 filter(Image src, int2 p) { return missing; }"), 1);
    EXPECT_THAT(errors, HasSubstr("k.cl:1:43: error:"));
    expectFailure("debug in.png -f invert --timeout 0.01", 1, "did not finish");
    environment.insert("PATH", folder.path());
    expectFailure("debug in.png -f invert", 1, "apt-get install oclgrind");
}

TEST(PixelMarks, EdgesOfACopyStayEdgesAndOtherPixelsGoWhereTheyWereSampled)
{
    const auto placed = [](const QList<QRect>& pixels) {
        return pixelsInRealImage(pixels, {37, 19}, {640, 480});
    };
    EXPECT_EQ(placed({{35, 0, 1, 19}, {36, 0, 9, 19}}), QList{QRect(638, 0, 2, 480)});
    EXPECT_EQ(placed({{36, 0, 1, 19}, {0, 18, 37, 1}}),
              (QList{QRect(639, 0, 1, 479), QRect(0, 479, 640, 1)}));
    EXPECT_EQ(placed({{18, 9, 1, 1}, {40, 20, 1, 1}}), (QList{QRect(319, 239, 1, 1), QRect(639, 479, 1, 1)}));
    EXPECT_EQ(placed({{0, 0, 37, 19}}), QList{QRect(0, 0, 640, 480)});
}

TEST(PixelMarks, ACheckedRunMarksEveryPixelOfAFaultAndOfADivergentGroup)
{
    LW_SKIP_WITHOUT_OCLGRIND_AND_A_CPU();
    const auto marked = [](const QString& kernel, QSize size) {
        return makeCheckedRun({.device = {.id = cpuDeviceId()},
                               .image = reference::noise({size}),
                               .stack = {{{"k.cl", kernel}}}},
                              {}, 100)
            .pixels;
    };
    EXPECT_EQ(marked(R"(float4 filter(Image src, int2 p, __constant float* one) // @count 1 @value 1
{ return one[p.x == size(src).x - 1]; })",
                     {100, 6}),
              QList{QRect(99, 0, 1, 6)});
    EXPECT_EQ(marked(R"(// @group 4 4
float4 filter(Image src, int2 p) { if (p.x < 6) barrier(CLK_LOCAL_MEM_FENCE); return 0; })",
                     {12, 4}),
              QList{QRect(4, 0, 4, 4)});
}

class DebugButton : public WithWorkbench {};

TEST_P(DebugButton, LeadsFromTheManualsCrashToItsMendedLine)
{
    LW_SKIP_WITHOUT_OCLGRIND();
    LW_SKIP_UNLESS_ON_A_CPU();
    const QString page = readTextFile(LAMPWORK_SOURCE_DIR "/docs/debugging.md").text;
    const QString kernel = page.section("```c posterize.cl\n", 1).section("```", 0, 0);
    window = std::make_unique<MainWindow>(LoadedImage{reference::noise({{12, 9}})}, QString(),
                                          Stack{{{folder.store("posterize.cl", kernel.toUtf8()), kernel}}},
                                          DeviceChoice{GetParam()});
    showWindow(*window, window->viewport());
    ASSERT_EQ(frame.reply.status, Outcome::Status::Faulted);
    const auto awaitVerdict = [&] {
        ASSERT_TRUE(eventually([&] { return !child<QPushButton>("cancelDebugging")->isVisible(); }));
    };

    QSignalSpy marks(window->findChild<DebugBar*>(), &DebugBar::pixelsMarked);
    ASSERT_TRUE(child<QPushButton>("debugAfterCrash")->isVisible());
    QTest::mouseClick(child<QPushButton>("debugAfterCrash"), Qt::LeftButton);
    awaitVerdict();
    auto* problems = child<QListWidget>("problemList");
    EXPECT_FALSE(problems->findItems("Out-of-bounds read of 'steps'", Qt::MatchContains).isEmpty());
    EXPECT_NE(editor()->markersAtLine(6), 0U);

    ASSERT_EQ(marks.size(), 1);
    EXPECT_FALSE(marks[0][0].value<QList<QRect>>().isEmpty());

    retype("level - 16", "sub_sat(level, 16u)");
    ASSERT_EQ(marks.size(), 2);
    EXPECT_TRUE(marks[1][0].value<QList<QRect>>().isEmpty());
    EXPECT_EQ(problems->count(), 0);
    EXPECT_EQ(editor()->markersAtLine(6), 0U);
    trigger("debug");
    awaitVerdict();
    EXPECT_THAT(label("debugMessage").toStdString(), HasSubstr("No findings"));
    ASSERT_TRUE(child<QPushButton>("addReachLine")->isVisible());
    QTest::mouseClick(child<QPushButton>("addReachLine"), Qt::LeftButton);
    EXPECT_TRUE(editor()->text().startsWith("// @reach 0\n"));
}

TEST_P(DebugButton, ChecksTheFrameInViewWithItsState)
{
    LW_SKIP_WITHOUT_OCLGRIND();
    // Each digit counts the frames in another way. The race that they lead to harms no device.
    const QString kernel = R"(
        __kernel void count(__global const uchar4* src, __global uchar4* dst,
                            __global const uchar4* last, // @previous
                            __global uchar4* seen,       // @previous
                            __global uint* runs,         // @previous @count 1
                            __global uint* winner,       // @count 1
                            int before,                  // @value frame
                            int width, int height)
        {
            int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
            if (x >= width || y >= height)
                return;
            if (i == 1 || (i == 0 && 1000 * before + 100 * last[i].x + 10 * seen[i].x + (*runs)++ == 3333))
                *winner = i;
            seen[i].x += 1;
            dst[i] = (uchar4)(last[i].x + 1, 0, src[i].z, 255);
        })";
    window = std::make_unique<MainWindow>(LoadedImage{reference::noise({{40, 20}})}, QString(),
                                          Stack{{{folder.store("count.cl", kernel.toUtf8()), kernel}}},
                                          DeviceChoice{GetParam()});
    showWindow(*window, window->viewport());
    Player& player = window->sceneLink().player();
    player.seek(3);
    ASSERT_TRUE(eventually([&] { return player.isSettled(); }));
    trigger("debug");
    ASSERT_TRUE(eventually([&] { return !child<QPushButton>("cancelDebugging")->isVisible(); }));
    EXPECT_THAT(label("debugMessage").toStdString(),
                AllOf(HasSubstr("This is frame 3, with"), Not(HasSubstr("zeros"))));
    EXPECT_FALSE(child<QListWidget>("problemList")->findItems("'winner'", Qt::MatchContains).isEmpty());
}

TEST(CheckedFrames, ACudaKernelIsCheckedWithItsState)
{
    if (surveyBackend(Backend::Cuda).devices.empty() ||
        QStandardPaths::findExecutable("compute-sanitizer").isEmpty())
        GTEST_SKIP() << "There is no NVIDIA GPU with compute-sanitizer.";
    // The race, which harms no device, arises only where the state has counted three frames.
    const QString kernel = R"(
        __global__ void count(const uchar4* src, uchar4* dst, int width, int height,
                              uchar4* seen) // @previous
        {
            __shared__ volatile int winner;
            int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y, i = y * width + x;
            if (x >= width || y >= height)
                return;
            if (seen[i].x++ == 3)
                winner = i;
            dst[i] = src[i];
        })";
    const HostImage input = reference::noise({{40, 20}});
    for (const int frame : {2, 3}) {
        const Job job = {.device = {Backend::Cuda},
                         .image = input,
                         .stack = stackAt({{{"count.cu", kernel}}}, {.frame = frame})};
        const CheckedRun run = checkFrame({job, {{input}, {}, {.duration = 1}}, frame}, Interruption());
        EXPECT_EQ(run.findings.size(), frame == 3 ? 1U : 0U) << run.diagnostics.front().message.toStdString();
        EXPECT_THAT(run.diagnostics.back().message.toStdString(), HasSubstr(", with"));
    }
}

TEST_F(DebugCommand, AFrameThatCannotBeReachedGivesWayToTheOneThatFails)
{
    const Step step = textStep(R"(
        float4 filter(Image src, int2 p,
                      Image last,          // @previous
                      __constant float* t) // @count 2 - frame @value 1
        { return read(last, p) + t[0]; })");
    const Job job = {.device = {.id = cpuDeviceId()}, .image = input, .stack = stackAt({step}, {.frame = 5})};
    const CheckedRun run = checkFrame({job, {{input}, {}, {.duration = 1}}, 5}, Interruption());
    EXPECT_THAT(run.diagnostics.back().message.toStdString(), HasSubstr("This is frame 2, since"));
}

TEST_P(DebugButton, IsOfferedAfterATimeout)
{
    LW_SKIP_UNLESS_ON_A_CPU();
    const QString kernel = "float4 filter(Image src, int2 p) { for (volatile int on = 1; on;) {} return 0; }";
    window = std::make_unique<MainWindow>(LoadedImage{reference::noise({{4, 4}})}, QString(),
                                          Stack{{{folder.store("spin.cl", kernel.toUtf8()), kernel}}},
                                          DeviceChoice{GetParam()});
    window->viewport().renderer().setTimeout(0.5);
    showWindow(*window, window->viewport());
    EXPECT_THAT(frame.reply.failure().toStdString(), HasSubstr("timeout"));
    EXPECT_TRUE(child<QPushButton>("debugAfterCrash")->isVisible());
}

LW_RUN_ON_EVERY_BACKEND(DebugButton);

} // namespace
} // namespace lw::debugging_test
