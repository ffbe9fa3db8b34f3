#include "gpu/library/parse.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/worker_fixture.h"

namespace lw {
namespace {

const char* const countingFilter = R"(// @reach 1
    typedef struct { int2 at; float red; } Row;
    // @pass @group 4 2
    void tally(Image src, int2 p, __global uint* bright /* @output */,
               __global Row* rows) // @count csv * width * height @csv bright
    {
        if (all(p < size(src)) && read(src, p + 1).x > 0.5f) {
            uint place = atomic_inc(bright);
            if (place == 0) rows[0].red = 0.25f, rows[0].at = (int2)(3, -4);
        }
    }
    // @pass @items 3
    void spread(int2 p, __global const uint* bright, __global float* table) // @buffer @count 3
    { table[p.x] = (float)*bright / (1000 * (p.x + 1)); }
    float4 filter(Image src, int2 p, __global const float* table) { return read(src, p) * table[p.x % 3]; })";

class Passes : public InWorker {
protected:
    void expectSameInTiles(const HostImage& image, const Stack& stack, quint64 memory)
    {
        const HostImage whole = run(image, stack);
        const QMap<QString, double> outputs = reply.steps.back().outputs;
        Job job = jobFor(image, stack);
        job.memory = memory;
        const HostImage tiled = attempt(job);
        ASSERT_EQ(reply.failure(), "");
        EXPECT_GT(reply.tiles, 3);
        EXPECT_EQ(reply.steps.back().outputs, outputs);
        EXPECT_TRUE(std::ranges::equal(tiled.pixels->bytes(), whole.pixels->bytes()));
    }

    void expectRefusal(const QString& text, const char* words)
    {
        EXPECT_TRUE(attempt(input, {textStep(text)}).isNull());
        EXPECT_THAT(reply.failure().toStdString(), testing::HasSubstr(words));
    }

    const HostImage input = reference::noise({{61, 43}, Depth::UInt8, true});
    const reference::Picture source = reference::pictureOf(input);
};

TEST_P(Passes, BuffersCoverTheWholeImageAlsoInTiles)
{
    int bright = 0;
    for (int index = 0; index < 61 * 43; ++index)
        bright += source(index % 61 + 1, index / 61 + 1)[0] > 0.5 ? 1 : 0;
    const ScratchFolder folder;
    Step step = textStep(countingFilter);
    step.csvPath = folder.filePath("rows.csv");
    const HostImage result = run(input, {step});
    EXPECT_EQ(reply.steps[0].outputs["bright"], bright);
    EXPECT_NEAR(reference::pixelAt(result, 5, 7)[1], source(5, 7)[1] * bright / 3000, 0.003);
    EXPECT_TRUE(folder.bytesOf("rows.csv").startsWith("at_0,at_1,red\n3,-4,0.25\n"));
    EXPECT_EQ(folder.bytesOf("rows.csv").count('\n'), bright + 1);

    expectSameInTiles(input, {textStep(countingFilter)}, 4'000);
    expectSameInTiles(input, {textStep(countingFilter), textStep(countingFilter)}, 20'000);
}

TEST_P(Passes, AResultMayHaveAnotherSize)
{
    const Step turn = textStep(
        "// @result input.y, 2 * input.x @from input.x - 1 - to.y / 2, to.x @reach 1\n"
        "float4 filter(Image src, int2 p) { return read(src, (int2)(size(src).x - 1 - p.y / 2, p.x)); }");
    const HostImage result = run(input, {turn});
    ASSERT_EQ(result.format.size, QSize(43, 122));
    EXPECT_EQ(reference::largestError(result, [&](int x, int y) { return source(60 - y / 2, x); }), 0);
    expectSameInTiles(input, {turn, turn}, 30'000);
    const HostImage frame = render(input, {turn}, {{43, 122}});
    EXPECT_EQ(reference::largestError(frame, reference::pictureOf(result)), 0);
    expectRefusal("// @result 1e7, 1\nfloat4 filter(int2 p) { return 0; }", "limit");
}

TEST_P(Passes, RunOnlyWhenAndAsOftenAsTheySay)
{
    const QString text = R"(
        // @pass @when turns == 0
        float4 none(Image src, int2 p, int turns) { return 1; }
        // @pass @when turns > 0 @repeat turns @while moved @store input
        float4 shift(Image shift, Image src, int2 p, int turns, __global uint* moved /* @buffer */, int done /* @value turn */)
        { if (done < 4) atomic_or(moved, 1u); return read(shift, p + (int2)(1, 0)); }
        // @when turns > 0
        float4 filter(Image shift, int2 p) { return read(shift, p); })";
    for (const auto& [turns, way] : {std::pair{"3", 3}, {"99", 5}})
        EXPECT_EQ(reference::largestError(run(input, {textStep(text, {{"turns", turns}})}),
                                          [&, by = way](int x, int y) { return source(x + by, y); }),
                  0);
    EXPECT_EQ(reference::pixelAt(run(input, {textStep(text)}), 9, 9)[0], 1);
    expectRefusal("// @pass @when 0\nfloat4 a(int2 p) { return 0; }\nfloat4 filter(Image a, int2 p) { return "
                  "read(a, p); }",
                  "does not run");
}

TEST_P(Passes, ABlockIsCoveredByOneGroupWithATunedConstant)
{
    Step step = textStep(R"(// @reach 0 @tune ITEMS 2 4 @group ITEMS 1 @block side, 1
        enum { ITEMS = 2 };
        void filter(Image src, Output out, int2 p, int side) {
            for (int x = get_local_id(0); x < side; x += ITEMS)
                write(out, p + (int2)(x, 0), (float4)(x, get_local_size(0), 0, 255) / 255); })",
                         {{"side", "7"}});
    step.source.tuning["ITEMS"] = 4;
    EXPECT_LT(reference::largestError(run(input, {step}),
                                      [](int x, int) {
                                          return reference::Pixel{x % 7 / 255.0, 4 / 255.0, 0, 1};
                                      }),
              0.01);
    expectSameInTiles(input, {step}, 2'000);
}

TEST_P(Passes, FusingChangesNoBit)
{
    const Step first = textStep(
        "// @reach 0\ntypedef struct { float by; } Gain; float helper(float v) { return v * 0.3f; }\n"
        "float4 filter(Image src, int2 p, Gain gain) { return read(src, p) * helper(gain.by); }",
        {{"gain.by", "2.3"}});
    const Step second =
        textStep("// @reach 0 @space linear\ntypedef struct { int by; } Gain; float helper(float v) { return "
                 "v + 0.1f; }\n"
                 "float4 filter(Image src, int2 p, Gain gain) { return read(src, p) + helper(gain.by); }");
    const Step apart =
        textStep("void filter(Image src, Output out, int2 p) { write(out, p, read(src, p)); }");
    for (const Depth depth : {Depth::UInt8, Depth::Float32}) {
        const HostImage image = reference::noise({{61, 43}, depth});
        const HostImage fused = run(image, {first, presetStep("vignette"), presetStep("invert"), second});
        EXPECT_TRUE(std::ranges::all_of(reply.steps, &StepReport::isFused));
        const HostImage single =
            run(image, {first, apart, presetStep("vignette"), apart, presetStep("invert"), apart, second});
        EXPECT_TRUE(std::ranges::none_of(reply.steps, &StepReport::isFused));
        EXPECT_TRUE(std::ranges::equal(fused.pixels->bytes(), single.pixels->bytes()));
    }
}

TEST_P(Passes, WhatOnlyClaimsToBeAPointFilterIsNotFused)
{
    const Step liar =
        textStep("// @reach 0\nfloat4 filter(Image src, int2 p) { p.x += 1; return read(src, p); }");
    const HostImage result = run(input, {presetStep("invert"), liar});
    EXPECT_LT(
        reference::largestError(result, [&](int x, int y) { return reference::invert(source)(x + 1, y); }),
        0.01);

    const Step clash = textStep("// @reach 0\n__constant float x = 1;\nfloat4 filter(Image src, int2 p) { "
                                "return read(src, p).x * x; }");
    EXPECT_NEAR(reference::pixelAt(run(input, {presetStep("invert"), clash}), 2, 2)[2], 1 - source(2, 2)[0],
                0.001);
    EXPECT_FALSE(hasErrors(reply.diagnostics));
}

LW_RUN_ON_EVERY_BACKEND(Passes);

TEST(PassAnnotations, HoldInEveryPassThatNamesTheArgument)
{
    const KernelPtr filter =
        parseKernel({"a.cl", "// @pass @when 0\nfloat4 early(int2 p,\nint n) // @value 3 @specialize\n"
                             "{ return n; }\nfloat4 filter(int2 p, int n) { return n; }"});
    ASSERT_TRUE(filter->isRunnable());
    EXPECT_TRUE(filter->passes.back().arguments.back().variable.annotations.has("specialize"));
}

TEST(PassAnnotations, LeaveAnotherToolsWordsAlone)
{
    const KernelPtr filter =
        parseKernel({"a.cl", "// @result The pixel, made darker.\nfloat4 filter(int2 p, float level) // "
                             "@output level @default 1\n{ return level; }"});
    EXPECT_TRUE(filter->isRunnable());
    EXPECT_TRUE(filter->result.empty());
    EXPECT_EQ(filter->parameters.size(), 1U);
}

} // namespace
} // namespace lw
