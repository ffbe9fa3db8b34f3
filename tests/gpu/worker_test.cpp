#include "tests/support/worker_fixture.h"

#include <csignal>
#include <sys/wait.h>

namespace lw {
namespace {

class Workers : public InWorker {
protected:
    void expectInvertWorks()
    {
        EXPECT_LT(reference::largestError(run(image, {presetStep("invert")}),
                                          reference::invert(reference::pictureOf(image))),
                  0.01);
    }

    const HostImage image = reference::noise({{65, 33}});
};

TEST_P(Workers, AFaultIsReportedAndTheNextJobWorks)
{
    LW_SKIP_UNLESS_ON_A_CPU();
    EXPECT_TRUE(attempt(image, {textStep(wildWrite)}).isNull());
    EXPECT_EQ(reply.status, Outcome::Status::Faulted);
    EXPECT_THAT(reply.failure().toStdString(), testing::HasSubstr("test.cl"));
    expectInvertWorks();
}

TEST_P(Workers, OneKilledFromOutsideIsReplacedWithoutCompilingAgain)
{
    expectInvertWorks();
    siginfo_t ending;
    ASSERT_EQ(kill(worker.processId(), SIGKILL), 0);
    ASSERT_EQ(waitid(P_PID, id_t(worker.processId()), &ending, WEXITED | WNOWAIT), 0);
    expectInvertWorks();
    EXPECT_EQ(reply.compiled, 0);
}

TEST_P(Workers, TheTimeoutEndsAnEndlessLoop)
{
    if (isRusticl())
        GTEST_SKIP() << "On rusticl this loop ends by itself.";
    if (deviceInfo().isGpu)
        GTEST_SKIP() << "A GPU may be driving the display, or be shared.";
    const Job job = jobFor(
        image,
        {textStep("float4 filter(Image src, int2 p) { volatile int on = 1; while (on) {} return 0; }")});
    EXPECT_THAT(worker.run(job, BenchRequest(), nullptr, 1.5).failure().toStdString(),
                testing::HasSubstr("timeout"));
    expectInvertWorks();
}

TEST_P(Workers, AFrameShowsTheViewWithTheOriginalLeftOfTheSplit)
{
    const reference::Picture before = reference::pictureOf(image);
    const reference::Picture after = reference::invert(before);
    const HostImage frame = render(image, {presetStep("invert")}, {{51, 37}, {7, 3}, 3, 20});
    EXPECT_LT(reference::largestError(
                  frame, [&](int x, int y) { return (x < 20 ? before : after)(7 + x / 3, 3 + y / 3); }),
              0.01);
}

TEST_P(Workers, TheFinestPatternShrinksToEvenGray)
{
    const HostImage stripes = reference::imageOf({{400, 200}}, [](int x, int) {
        return reference::Pixel{double(x % 2), double(x % 2), double(x % 2), 1};
    });
    for (const double zoom : {0.11, 0.23, 1.0 / 3, 0.47}) {
        const HostImage frame = render(stripes, {}, {{37, 15}, {20.3, 11}, zoom});
        EXPECT_LT(reference::largestError(frame,
                                          [](int, int) {
                                              return reference::Pixel{0.5, 0.5, 0.5, 1};
                                          }),
                  1)
            << zoom;
    }
}

TEST_P(Workers, DraftsScalePointsAndLengthsAndAreNeverExported)
{
    if (deviceInfo().isGpu)
        GTEST_SKIP() << "A GPU is fast enough to need no draft.";
    // A new engine has no timings yet, and expects a CPU to be slow.
    worker.stop();
    const auto white = [](int, int) { return reference::Pixel{1, 1, 1, 1}; };
    const HostImage large = reference::imageOf({{2000, 1000}}, white);
    const Stack stack = {
        presetStep("flashlight", {{"pos", "1504.5,304.5"}, {"radius", "800"}, {"ambient", "0"}})};
    const HostImage draft = render(large, stack, {{200, 100}, {}, 0.1}, true);
    EXPECT_TRUE(wasDraft);
    EXPECT_LT(reference::largestError(draft, reference::flashlight(white, 150, 30, 80, 0, {1, 1, 1})), 0.6);
    const HostImage full = run(large, stack);
    EXPECT_LT(
        reference::errorAt(full, reference::flashlight(white, 1504.5, 304.5, 800, 0, {1, 1, 1}), 1999, 1),
        0.51);
}

TEST_P(Workers, ADraftOfThePartInViewEqualsThatPartOfTheWhole)
{
    if (deviceInfo().isGpu)
        GTEST_SKIP() << "A GPU is fast enough to need no draft.";
    // A new engine has no timings yet, and expects a CPU to be slow.
    worker.stop();
    const HostImage large = reference::noise({{1501, 1001}});
    const Stack stack = {presetStep("gaussian", {{"sigma", "3"}})};
    const HostImage draft = render(large, stack, {{101, 53}, {901, 333}, 1}, true);
    EXPECT_TRUE(wasDraft);
    const HostImage whole = run(large, stack);
    EXPECT_EQ(reference::largestError(
                  draft, [&](int x, int y) { return reference::pixelAt(whole, 901 + x, 333 + y); }),
              0);
}

LW_RUN_ON_EVERY_BACKEND(Workers);

} // namespace
} // namespace lw
