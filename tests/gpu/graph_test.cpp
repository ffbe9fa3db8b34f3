#include "tests/support/planning.h"
#include "tests/support/random_graphs.h"
#include "tests/support/scratch_folder.h"

namespace lw {
namespace {

using reference::Pixel;
using testing::HasSubstr;

Step namedStep(Step step, const QString& name, const QString& from = {})
{
    step.name = name;
    step.from = from;
    return step;
}

std::vector<op::Stage> stagesOf(const Plan& plan)
{
    std::vector<op::Stage> stages;
    for (const op::Operation& operation : plan.operations) {
        if (const auto* stage = std::get_if<op::Stage>(&operation.kind))
            stages.push_back(*stage);
    }
    return stages;
}

QStringList titlesOf(const Stack& stack, bool fuses)
{
    const Graph graph = parsedGraphOf({{{40, 30}}}, stack);
    QStringList titles;
    for (const op::Stage& stage : stagesOf(planFor({graph, {.fuses = fuses}}, {graph.last()})))
        titles << stage.title;
    return titles;
}

TEST(Plans, FuseWhatHasOneUserAndLeaveOutWhatHasNone)
{
    Step half = presetStep("invert");
    half.opacity = 0.5;
    EXPECT_EQ(titlesOf({presetStep("exposure"), presetStep("invert")}, true),
              QStringList("Exposure + Invert"));
    EXPECT_EQ(titlesOf({presetStep("exposure"), half}, true), (QStringList{"Exposure", "Invert + Mask"}));
    EXPECT_EQ(titlesOf({presetStep("exposure"), half}, false), (QStringList{"Exposure", "Invert", "Mask"}));
    EXPECT_EQ(titlesOf({presetStep("gaussian"), namedStep(presetStep("invert"), {}, inputName)}, true),
              QStringList("Invert"));
}

TEST(Plans, ATileLoadsWhatAllBranchesReachOnce)
{
    const Stack stack = {namedStep(presetStep("box", {{"radius", "7"}}), "wide"),
                         namedStep(presetStep("box", {{"radius", "2"}}), {}, inputName),
                         presetStep("blend", {{"other", "@wide"}})};
    Graph graph = parsedGraphOf({{{400, 300}}}, stack);
    for (Node& node : graph.nodes)
        node.hasProvenReach = true;
    const Plan plan = planFor({graph, {}}, {graph.last(), QRect(100, 3, 20, 10), true});
    std::vector<QRect> loaded;
    for (const op::Operation& operation : plan.operations) {
        if (const auto* load = std::get_if<op::Load>(&operation.kind))
            loaded.push_back(load->image.window().value());
    }
    EXPECT_EQ(loaded, std::vector{QRect(93, 0, 34, 20)});
    EXPECT_EQ(plan.result.part, QRect(100, 3, 20, 10));
}

class Graphs : public InWorker {
protected:
    std::string refusalOf(const Stack& stack)
    {
        EXPECT_TRUE(attempt(image, stack).isNull());
        return reply.failure().toStdString();
    }

    const HostImage image = reference::noise({{37, 23}, Depth::Float32, true}, 1);
    const reference::Picture picture = reference::pictureOf(image);
};

TEST_P(Graphs, ABranchRejoinsThroughAnImageParameter)
{
    const Step minus = textStep(
        "float4 filter(Image src, int2 p, Image other) { return read(src, p) - read(other, p + 1); }",
        {{"other", "@soft"}});
    const HostImage result = run(
        image, {namedStep(presetStep("box", {{"radius", "1"}}), "soft"), namedStep(minus, {}, inputName)});
    const reference::Picture soft = reference::box(picture, 1);
    EXPECT_LT(reference::largestError(result,
                                      [&](int x, int y) {
                                          Pixel pixel = picture(x, y);
                                          for (int k = 0; k < 4; ++k)
                                              pixel[k] -= soft(std::min(x + 1, 36), std::min(y + 1, 22))[k];
                                          return pixel;
                                      }),
              0.5);
}

TEST_P(Graphs, AMaskAndAnOpacityMixTheResultWithTheInput)
{
    const HostImage mask = reference::noise({{37, 23}, Depth::UInt8, true}, 2);
    const auto mixedBy = [&](const reference::Picture& weights) {
        return [=, this](int x, int y) {
            const Pixel m = weights(x, y);
            const double share = 0.75 * (0.2126 * m[0] + 0.7152 * m[1] + 0.0722 * m[2]) * m[3];
            return reference::withColors(picture(x, y),
                                         [&](int, double value) { return value + (1 - 2 * value) * share; });
        };
    };
    Step step = presetStep("invert", {{maskKey, "mask.png"}});
    step.images[maskKey] = mask;
    step.opacity = 0.75;
    EXPECT_LT(reference::largestError(run(image, {step}), mixedBy(reference::pictureOf(mask))), 0.1);
    step.values[maskKey] = "@input";
    EXPECT_LT(reference::largestError(run(image, {step}), mixedBy(picture)), 0.1);
    step.opacity = 0;
    EXPECT_TRUE(std::ranges::equal(run(image, {step}).bytes(), image.bytes()));
}

TEST_P(Graphs, BadLinksAndSizesNameTheStep)
{
    const Step invert = presetStep("invert");
    EXPECT_THAT(refusalOf({invert, namedStep(invert, {}, "sfot")}),
                HasSubstr("Step 2 (invert) uses '@sfot'"));
    EXPECT_THAT(refusalOf({namedStep(invert, {}, "b"), namedStep(invert, "b")}), HasSubstr("made by step 2"));
    EXPECT_THAT(refusalOf({namedStep(invert, "a"), namedStep(invert, "a")}),
                HasSubstr("Step 2 (invert) cannot be called"));
    EXPECT_THAT(refusalOf({namedStep(invert, "a"), presetStep("gaussian", {{"sigma", "@a"}})}),
                HasSubstr("takes no picture"));
    const Step small = namedStep(presetStep("crop"), "small");
    EXPECT_THAT(refusalOf({small, namedStep(presetStep("invert", {{maskKey, "@small"}}), {}, inputName)}),
                HasSubstr("Step 2 (invert): Its mask is 18x18"));
    EXPECT_THAT(refusalOf({presetStep("crop", {{maskKey, "@input"}})}),
                HasSubstr("Step 1 (crop) changes the size"));
}

TEST_P(Graphs, AnEditRerunsOnlyWhatDependsOnIt)
{
    Stack stack = {namedStep(presetStep("exposure"), "left"),
                   namedStep(presetStep("vignette"), {}, inputName), presetStep("invert"),
                   presetStep("blend", {{"other", "@left"}})};
    const auto stepsThatRun = [&] {
        render(image, stack, {{37, 23}});
        std::string ran;
        for (const StepReport& step : reply.steps)
            ran += step.passes.empty() ? '-' : 'x';
        return ran;
    };
    EXPECT_EQ(stepsThatRun(), "xxxx");
    EXPECT_EQ(stepsThatRun(), "");
    stack[0].values["stops"] = "0.3";
    EXPECT_EQ(stepsThatRun(), "x--x");
    stack[1].values["strength"] = "0.3";
    EXPECT_EQ(stepsThatRun(), "-xxx");
    stack[2].opacity = 0.5;
    EXPECT_EQ(stepsThatRun(), "--xx");
}

TEST_P(Graphs, AStepThatNothingUsesStillGivesItsOutputs)
{
    const Step count = textStep("// @reach 0\n// @pass\nvoid count(Image src, int2 p, __global uint* all) // "
                                "@output\n{ atomic_inc(all); }\n"
                                "float4 filter(Image src, int2 p) { return 0; }");
    Job job = jobFor(image, {count, namedStep(presetStep("invert"), {}, inputName)});
    for (const quint64 memory : {0, 9'000}) {
        job.memory = memory;
        ASSERT_FALSE(attempt(job).isNull()) << reply.failure().toStdString();
        EXPECT_EQ(reply.steps.at(0).outputs.value("all"), 37 * 23);
    }
    EXPECT_GT(reply.tiles, 1);
}

TEST_P(Graphs, ABranchOfAnotherSizeIsMadeOnceForAllTiles)
{
    const HostImage photo = reference::noise({{203, 131}});
    const Stack stack = {namedStep(presetStep("resize", {{"factor", "0.1"}, {"method", "Nearest"}}), "small"),
                         namedStep(presetStep("blend", {{"other", "@small"}}), {}, inputName)};
    Job job = jobFor(photo, stack);
    job.memory = 60'000;
    const HostImage tiled = attempt(job);
    ASSERT_EQ(reply.failure(), "");
    EXPECT_TRUE(std::ranges::equal(tiled.bytes(), run(photo, stack).bytes()));
    job.stack = {stack.front(), presetStep("blend", {{"other", "@input"}})};
    EXPECT_TRUE(attempt(job).isNull());
    EXPECT_THAT(reply.failure().toStdString(), HasSubstr("Step 2 (blend) needs all of a picture"));
}

TEST_P(Graphs, AFrameThatRecallsAStepStillShowsItsOutputs)
{
    Stack stack = {presetStep("otsu"), presetStep("exposure")};
    render(image, stack, {{37, 23}});
    const QMap<QString, double> outputs = reply.steps.at(0).outputs;
    stack[1].values["stops"] = "2";
    render(image, stack, {{37, 23}});
    EXPECT_TRUE(reply.steps.at(0).passes.empty());
    EXPECT_FALSE(outputs.isEmpty());
    EXPECT_EQ(reply.steps.at(0).outputs, outputs);
}

TEST_P(Graphs, ATableThatChangedOnDiskIsNotRecalled)
{
    const ScratchFolder folder;
    const Stack stack = {textStep("float4 filter(Image src, int2 p, Image level) // @matrix\n{ return "
                                  "(float4)(read(level, p).xxx, 1); }",
                                  {{"level", folder.store("level.txt", "0.2")}})};
    EXPECT_EQ(render(image, stack, {{1, 1}}).samples<quint8>()[0], 51);
    folder.store("level.txt", "0.40");
    EXPECT_EQ(render(image, stack, {{1, 1}}).samples<quint8>()[0], 102);
}

TEST_P(Graphs, BeforeLinesUpWithAfter)
{
    const HostImage photo = reference::noise({{90, 70}});
    const Step crop = presetStep("crop", {{"x", "11"}, {"y", "6"}, {"width", "40"}, {"height", "30"}});
    const Step twice = presetStep("resize", {{"width", "80"}, {"height", "60"}, {"method", "Nearest"}});
    const Step quarterTurn = presetStep("rotate", {{"angle", "90"}});
    for (const Stack& stack : {Stack{crop}, Stack{crop, twice}, Stack{crop, quarterTurn}}) {
        const HostImage after = render(photo, stack, {{28, 26}, {1, 2}, 1, 0});
        for (const quint64 memory : {0, 22'000}) {
            Job job = jobFor(photo, stack);
            job.memory = memory;
            const HostImage before = HostImage::allocate(after.format);
            ASSERT_EQ(
                worker.run(job, RenderRequest{{{28, 26}, {1, 2}, 1, 28}, false, {before.pixels}}).failure(),
                "");
            EXPECT_TRUE(std::ranges::equal(before.bytes(), after.bytes()))
                << stack.size() << " in " << memory;
        }
    }
}

/// An export fuses, and the window keeps each result apart.
TEST_P(Graphs, WholeTiledFusedAndCachedRunsAgreeOnSeededGraphs)
{
    // A preset's histogram would take more memory than these tiles get.
    const Step gathering = textStep(R"(// @reach 0
        // @pass
        void count(Image src, int2 p, __global uint* bright) // @buffer
        { if (read(src, p).y > 0.5f) atomic_inc(bright); }
        float4 filter(Image src, int2 p, __global const uint* bright) { return read(src, p) * (0.5f + *bright % 64 / 128.0f); })");
    QRandomGenerator random(15);
    int tiledRuns = 0;
    int fusedRuns = 0;
    for (int round = 0; round < 16; ++round) {
        const QSize size(random.bounded(50, 130), random.bounded(40, 110));
        const HostImage input = reference::noise(
            round % 3 == 2 ? reference::grayFormat(size, Depth::UInt8) : ImageFormat{size}, round);
        Stack stack = randomGraph(random, gathering, reference::noise({size}, 99));
        SCOPED_TRACE(testing::Message() << "round " << round << ": " << optionsOf(stack).toStdString());
        const HostImage whole = run(input, stack);
        fusedRuns += std::ranges::any_of(reply.steps, &StepReport::isFused) ? 1 : 0;
        const auto expectWhole = [&](const HostImage& other, const char* what) {
            ASSERT_FALSE(other.isNull()) << what << reply.failure().toStdString();
            EXPECT_EQ(reference::largestError(other, reference::pictureOf(whole)), 0) << what;
        };

        Job job = jobFor(input, stack);
        job.memory = (input.format.channels == 1 ? 8'000 : 22'000) * stack.size() * stack.size();
        expectWhole(attempt(job), "in tiles");
        tiledRuns += reply.tiles > 1 ? 1 : 0;

        Stack edited = stack;
        edited[random.bounded(int(stack.size()))].opacity = 0.25;
        render(input, edited, {size});
        expectWhole(render(input, stack, {size}), "after an edit");
    }
    // A GPU's blurs need less memory, and so fewer tiles.
    EXPECT_GT(tiledRuns, deviceInfo().isGpu ? 4 : 7);
    EXPECT_GT(fusedRuns, 1);
}

LW_RUN_ON_EVERY_BACKEND(Graphs);

} // namespace
} // namespace lw
