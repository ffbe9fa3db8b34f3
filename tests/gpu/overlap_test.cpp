#include "tests/support/worker_fixture.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lw {
namespace {

class Overlap : public InWorker {
protected:
    std::vector<Schedule> schedules() const
    {
        std::vector<Schedule> all = {Schedule::Serial, Schedule::Queues};
        if (deviceInfo().hasOutOfOrderQueue)
            all.push_back(Schedule::OutOfOrder);
        return all;
    }

    HostImage post(const HostImage& image, const Stack& filters, Schedule schedule = Schedule::Queues,
                   quint64 memory = 0)
    {
        HostImage result = HostImage::allocate(image.format);
        worker.post({{GetParam()}, image, filters, memory, schedule}, {result.pixels, true});
        return result;
    }

    static bool areEqual(const HostImage& first, const HostImage& second)
    {
        return std::ranges::equal(first.pixels->bytes(), second.pixels->bytes());
    }

    const Stack stack = {presetStep("gaussian", {{"sigma", "1.5"}}), presetStep("vignette")};
};

TEST_P(Overlap, EveryScheduleGivesTheSameBitsForTiles)
{
    const HostImage image = reference::noise({{611, 403}, Depth::UInt8, true});
    const HostImage whole = run(image, stack);
    for (const Schedule schedule : schedules()) {
        for (const quint64 memory : {300'000, 1'500'000}) {
            const HostImage tiled = post(image, stack, schedule, memory);
            const ExportResult result = worker.collect();
            reply = result;
            ASSERT_EQ(reply.failure(), "");
            EXPECT_TRUE(areEqual(tiled, whole)) << int(schedule) << ' ' << memory;
            EXPECT_GT(reply.tiles, 2);
            EXPECT_LE(reply.deviceBytes, memory);
            EXPECT_EQ(summarize(result.timeline).pieces, reply.tiles);
        }
    }
}

TEST_P(Overlap, ImagesPostedTogetherEachGetTheirOwnResult)
{
    QRandomGenerator random(8);
    std::vector<HostImage> images;
    std::vector<HostImage> expected;
    for (int index = 0; index < 12; ++index) {
        const QSize size =
            index % 4 > 0 ? QSize(301, 207) : QSize(random.bounded(1, 400), random.bounded(1, 300));
        expected.push_back(run(images.emplace_back(reference::noise({size}, index)), stack));
    }
    for (const Schedule schedule : schedules()) {
        std::vector<HostImage> results(images.size());
        std::ranges::transform(images, results.begin(),
                               [&](const HostImage& image) { return post(image, stack, schedule); });
        for (size_t index = 0; index < images.size(); ++index) {
            reply = worker.collect();
            EXPECT_EQ(reply.failure(), "");
            EXPECT_EQ(reply.steps.size(), 2U);
            EXPECT_TRUE(areEqual(results[index], expected[index])) << int(schedule) << ' ' << index;
        }
    }
}

TEST_P(Overlap, ARefusalAmongPostedImagesKeepsItsPlace)
{
    const HostImage image = reference::noise({{41, 27}});
    post(image, stack);
    post(image, {presetStep("gaussian", {{"sigma", "-1"}})});
    const HostImage last = post(image, {presetStep("invert")});
    EXPECT_TRUE(worker.collect().isDone());
    EXPECT_EQ(worker.collect().status, Outcome::Status::Refused);
    EXPECT_TRUE(worker.collect().isDone());
    EXPECT_LT(reference::largestError(last, reference::invert(reference::pictureOf(image))), 0.01);
}

TEST_P(Overlap, ACrashIsBlamedOnItsOwnImage)
{
    LW_SKIP_UNLESS_ON_A_CPU();
    const HostImage image = reference::noise({{41, 27}});
    std::vector<HostImage> results(4);
    for (int index = 0; index < 4; ++index)
        results[index] = post(image, {index == 2 ? textStep(wildWrite) : presetStep("invert")});
    for (int index = 0; index < 4; ++index) {
        EXPECT_EQ(worker.collect().status, index == 2 ? Outcome::Status::Faulted : Outcome::Status::Done);
        EXPECT_EQ(reference::largestError(results[index], reference::invert(reference::pictureOf(image))) <
                      0.01,
                  index != 2);
    }
}

TEST_P(Overlap, AStreamKeepsEachPiecesLanesInOrder)
{
    constexpr double clockStep = 0.01;
    const StreamResult stream = worker.run(jobFor(reference::noise({{320, 240}}), stack), StreamRequest{5});
    ASSERT_EQ(stream.failure(), "");
    ASSERT_EQ(stream.timelines.size(), schedules().size());
    EXPECT_TRUE(haveSameResult(stream.timelines));
    EXPECT_GT(stream.linkGigabytesPerSecond, 0);
    for (const Timeline& timeline : stream.timelines) {
        const std::vector<Span>& spans = timeline.spans;
        EXPECT_GT(summarize(timeline).pieces, 3);
        EXPECT_EQ(spans.front().lane, Lane::Upload);
        EXPECT_EQ(spans.back().lane, Lane::Download);
        for (size_t index = 1; index < spans.size(); ++index) {
            const bool mustFollow =
                timeline.schedule == Schedule::Serial || spans[index].piece == spans[index - 1].piece;
            EXPECT_TRUE(!mustFollow || spans[index].start > spans[index - 1].end - clockStep)
                << int(timeline.schedule) << ' ' << index;
        }
    }
}

TEST_P(Overlap, AMissingOutOfOrderQueueIsNamed)
{
    if (deviceInfo().hasOutOfOrderQueue)
        GTEST_SKIP() << "This device has one.";
    post(reference::noise({{4, 4}}), stack, Schedule::OutOfOrder);
    reply = worker.collect();
    EXPECT_THAT(reply.failure().toStdString(), testing::HasSubstr("no out-of-order queue"));
    EXPECT_TRUE(reply.failsForAnyImage);
}

LW_RUN_ON_EVERY_BACKEND(Overlap);

const Timeline twoPieces{Schedule::Queues,
                         {{Lane::Upload, 0, {}, 100, 102, 4'000'000},
                          {Lane::Kernels, 0, "a \"blur\"", 102, 105},
                          {Lane::Download, 0, {}, 105, 107, 4'000'000},
                          {Lane::Upload, 1, {}, 102, 104, 4'000'000},
                          {Lane::Kernels, 1, "a \"blur\"", 105, 108},
                          {Lane::Download, 1, {}, 108, 110, 4'000'000}}};

TEST(Timelines, SayWhatWasHiddenAndWhatLimits)
{
    const TimelineSummary summary = summarize(twoPieces);
    EXPECT_EQ(summary.milliseconds, 10);
    EXPECT_EQ(summary.hiddenShare, 0.5);
    EXPECT_EQ(summary.limit, Lane::Kernels);
    EXPECT_DOUBLE_EQ(summary.gigabytesPerSecond, 0.8);

    Timeline starved = twoPieces;
    starved.append({Schedule::Queues, {{Lane::Upload, 0, {}, 200, 202}}});
    EXPECT_EQ(summarize(starved).pieces, 3);
    EXPECT_EQ(summarize(starved).limit, std::nullopt);
}

TEST(Timelines, BecomeChromeTracesInMicroseconds)
{
    QJsonArray spans;
    for (const auto& event : QJsonDocument::fromJson(chromeTrace({twoPieces}))["traceEvents"].toArray()) {
        if (event.toObject()["ph"] == "X")
            spans << event;
    }
    ASSERT_EQ(spans.size(), 6);
    const QJsonObject second = spans.at(4).toObject();
    EXPECT_EQ(second["name"].toString(), "a \"blur\"");
    EXPECT_EQ(second["ts"].toDouble(), 5000);
    EXPECT_EQ(second["dur"].toDouble(), 3000);
    EXPECT_NE(second["tid"], spans.at(3).toObject()["tid"]);
}

} // namespace
} // namespace lw
