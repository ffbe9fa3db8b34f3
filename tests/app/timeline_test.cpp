#include "tests/app/program_fixture.h"
#include "tests/app/window_fixture.h"

namespace lw {
namespace {

int countSpans(const QByteArray& trace, const QString& lane)
{
    const QJsonArray events = QJsonDocument::fromJson(trace)["traceEvents"].toArray();
    return int(std::count_if(events.begin(), events.end(),
                             [&](const QJsonValue& each) { return each["cat"] == lane; }));
}

class TracedCommands : public ProgramOnEveryBackend {};

TEST_P(TracedCommands, ApplyTracesEveryImageOfABatch)
{
    QFile::copy(folder.filePath("in.png"), folder.filePath("twin.png"));
    ASSERT_EQ(
        lampwork("apply in.png twin.png -o out/ -f invert --schedule serial --trace t.json --report r.json" +
                 backend()),
        0)
        << errors;
    EXPECT_LT(errorOf("out/twin.png", inverted), 0.01);
    for (const char* lane : {"upload", "kernels", "download"})
        EXPECT_EQ(countSpans(folder.bytesOf("t.json"), lane), 2) << lane;
    EXPECT_EQ(json("r.json")["overlap"][0]["schedule"].toString(), "serial");
    expectFailure("apply in.png -o o.png -f invert --schedule fast", 2, "out-of-order");
    expectFailure("apply in.png -o o.png -f invert --trace in.png", 2, "in.png");
}

TEST_P(TracedCommands, BenchComparesSchedules)
{
    ASSERT_EQ(lampwork("bench in.png -f invert --frames 4 --report r.json" + backend()), 0) << errors;
    EXPECT_THAT(output, testing::AllOf(testing::HasSubstr("serial"), testing::HasSubstr("queues")));
    EXPECT_EQ(json("r.json")["overlap"][1]["pieces"].toInt(), 4);
}

LW_RUN_ON_EVERY_BACKEND(TracedCommands);

class LongWork : public WithWorkbench {};

TEST_P(LongWork, TheTimelineComparesSchedulesAndSavesATrace)
{
    start({presetStep("invert")});
    child<QPushButton>("measureTimeline")->click();
    ASSERT_TRUE(eventually([&] { return child<QPushButton>("saveTrace")->isEnabled(); }));
    auto* schedules = child<QTabBar>("schedules");
    EXPECT_EQ(schedules->count(), deviceInfo().hasOutOfOrderQueue ? 3 : 2);
    EXPECT_THAT(label("timelineVerdict").toStdString(), testing::HasSubstr("limit"));
    answerFileName(folder.filePath("t.json"));
    child<QPushButton>("saveTrace")->click();
    EXPECT_GE(countSpans(folder.bytesOf("t.json"), "upload"), 4 * schedules->count());
    activate();
    EXPECT_LT(errorFrom(inverted), 0.6);
}

TEST_P(LongWork, ShowsItsProgressAndStaysStopped)
{
    if (deviceInfo().isGpu)
        GTEST_SKIP() << "A GPU finishes before progress is shown.";
    start();
    window->sceneLink().setMemory(32 << 20);
    window->document().setImage({HostImage::allocate({{4000, 3000}})}, {});
    window->document().preview(presetStep("gaussian", {{"sigma", "20"}, {"linear", "true"}}));
    auto* progress = child<QProgressBar>("workProgress");
    ASSERT_TRUE(eventually([&] { return progress->isVisible() && progress->value() > 0; }));
    child<QToolButton>("stop")->click();
    settle();
    EXPECT_TRUE(frame.isStale);
    EXPECT_FALSE(progress->isVisible());
}

LW_RUN_ON_EVERY_BACKEND(LongWork);

} // namespace
} // namespace lw
