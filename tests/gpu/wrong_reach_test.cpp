#include "tests/support/worker_fixture.h"

namespace lw {
namespace {

using testing::HasSubstr;

class WrongReach : public InWorker {
protected:
    /// Gives the warning, and checks that it is at the first line.
    std::string warningOfRightPicture(const Step& step, quint64 memory = 120'000)
    {
        const HostImage whole = run(image, {step});
        Job job = jobFor(image, {step});
        job.memory = memory;
        const HostImage tiled = attempt(job);
        EXPECT_GT(reply.tiles, 3);
        EXPECT_TRUE(!tiled.isNull() && std::ranges::equal(tiled.bytes(), whole.bytes()))
            << reply.failure().toStdString();
        for (const Diagnostic& each : reply.diagnostics) {
            if (each.severity == Severity::Warning) {
                EXPECT_EQ(each.at.line, 1);
                return each.message.toStdString();
            }
        }
        return {};
    }

    const HostImage image = reference::noise({{101, 397}});
};

TEST_P(WrongReach, ANeighbourOfAPointFilterIsFoundAndNamed)
{
    for (const QString edge : {"repeat", "wrap", "mirror", "zero"}) {
        const Step step =
            textStep("// @reach 0 @edge " + edge +
                     "\nfloat4 filter(Image src, int2 p) { return read(src, p + (int2)(0, 3)); }");
        EXPECT_THAT(warningOfRightPicture(step), HasSubstr("at least 3 pixel")) << edge.toStdString();
    }
}

TEST_P(WrongReach, AlsoWhereOnlyAFewPixelsInALateTileReadFar)
{
    const Step step = textStep("// @reach 1\nfloat4 filter(Image src, int2 p) {\n"
                               "    return read(src, p.x == 77 && p.y > 330 ? p - (int2)(0, 25) : p + 1); }");
    EXPECT_THAT(warningOfRightPicture(step), HasSubstr("Raise the @reach"));
}

TEST_P(WrongReach, PassesThatEachKeepToItMayStillPassItTogether)
{
    const auto twoPasses = [](int reach) {
        return textStep(
            QString("// @reach %1\n// @pass\nfloat4 first(Image src, int2 p) { return read(src, p - 2); }\n"
                    "float4 filter(Image first, int2 p) { return read(first, p - 2); }")
                .arg(reach));
    };
    EXPECT_THAT(warningOfRightPicture(twoPasses(2)), HasSubstr("at least 4 pixel"));
    EXPECT_EQ(warningOfRightPicture(twoPasses(4)), "");
}

TEST_P(WrongReach, AGroupThatSharesItsPixelsIsNeverCutShort)
{
    const Step step = textStep(R"(// @reach 0
        // @group 4 8
        float4 filter(Image src, int2 p, __local float4 tile[32]) {
            int item = get_local_id(1) * 4 + get_local_id(0);
            tile[item] = read(src, p);
            barrier(CLK_LOCAL_MEM_FENCE);
            return tile[31 - item]; })");
    EXPECT_EQ(warningOfRightPicture(step), "");
}

TEST_P(WrongReach, ASecondImageAndAPassThatCountsAreWatchedToo)
{
    Step other = textStep("// @reach 0\nfloat4 filter(Image src, int2 p, Image other) { return read(src, p) "
                          "* read(other, p + 2); }");
    other.images["other"] = reference::noise(image.format, 5);
    EXPECT_THAT(warningOfRightPicture(other), HasSubstr("at least 2 pixel"));
    const Step counting = textStep(R"(// @reach 0
        // @pass
        void count(Image src, int2 p, __global uint* rising) // @buffer
        { if (read(src, p + (int2)(0, 1)).x > read(src, p).x) atomic_inc(rising); }
        float4 filter(Image src, int2 p, __global const uint* rising) { return (*rising % 256) / 255.0f; })");
    EXPECT_THAT(warningOfRightPicture(counting), HasSubstr("at least 1 pixel"));
}

TEST_P(WrongReach, WhatNeedsMoreThanFitsIsRefusedWithItsLine)
{
    Job job = jobFor(
        image,
        {textStep("// @reach 0\nfloat4 filter(Image src, int2 p) { return read(src, size(src) - 1 - p); }")});
    job.memory = 120'000;
    EXPECT_TRUE(attempt(job).isNull());
    EXPECT_THAT(reply.failure().toStdString(), HasSubstr("--memory"));
    EXPECT_EQ(reply.diagnostics.front().at.line, 1);
}

LW_RUN_ON_EVERY_BACKEND(WrongReach);

} // namespace
} // namespace lw
