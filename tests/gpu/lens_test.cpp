
#include "gpu/inspect/lens_limits.h"
#include "gpu/inspect/lens_picture.h"
#include "gpu/kernel/watch_place.h"
#include "gpu/kernel/watched_program.h"
#include "gpu/library/parse.h"
#include "tests/gpu/conformance.h"
#include "tests/support/planning.h"
#include "tests/support/worker_fixture.h"

namespace lw {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The body with an @ where the watch goes, and braces where it adds them.
std::string withWatchMarked(const QString& body, int line)
{
    const Tokens tokens = preprocess(body, "a.cl", {}).tokens;
    const WatchPlace place = watchPlaceIn(tokens, {0, tokens.size()}, line);
    QString text;
    for (size_t index = 0; index <= tokens.size(); ++index) {
        text += place.bareBody && place.bareBody->begin == index ? "{" : "";
        text += place.index == index ? "@" : "";
        text += place.bareBody && place.bareBody->end == index ? "}" : "";
        text += place.otherBranch && place.otherBranch->begin == index ? "{@" : "";
        text += place.otherBranch && place.otherBranch->end == index ? "}" : "";
        text += index < tokens.size() ? tokens[index].text : "";
    }
    return text.toStdString();
}

TEST(WatchPlaces, ShowWhatTheLineHasDone)
{
    EXPECT_EQ(withWatchMarked("a;\nb; c;\nd;", 2), "a;b;c;@d;");
    EXPECT_EQ(withWatchMarked("a;\n\nd;", 2), "a;@d;");
    EXPECT_EQ(withWatchMarked("a(1,\n2);\nd;", 1), "a(1,2);@d;");
    EXPECT_EQ(withWatchMarked("a;\nreturn b;", 2), "a;@returnb;");
    EXPECT_EQ(withWatchMarked("for (;;)\nb;\nc;", 1), "for(;;){@b;}c;");
    EXPECT_EQ(withWatchMarked("for (;;) b;\nc;", 1), "for(;;){b;@}c;");
    EXPECT_EQ(withWatchMarked("while (a) {\nb;\n}\nc;", 1), "while(a){@b;}c;");
    EXPECT_EQ(withWatchMarked("do {\nb;\n} while (a);\nc;", 3), "do{b;@}while(a);c;");
    EXPECT_EQ(withWatchMarked("if (a)\nb;\nelse\nc;", 1), "@if(a)b;elsec;");
    EXPECT_EQ(withWatchMarked("if (a)\nb;\nelse\nc;", 2), "if(a){b;@}elsec;");
    EXPECT_EQ(withWatchMarked("if (a) {\nb;\n} else if (c) {\nd;\n}", 3), "if(a){b;}else{@if(c){d;}}");
    EXPECT_EQ(withWatchMarked("if (a) b;\nc;", 1), "if(a)b;@c;");
    EXPECT_EQ(withWatchMarked("if (a) b;\nelse if (c) d;\nelse e;", 2), "if(a)b;elseif(c){d;@}else{@e;}");
    EXPECT_EQ(withWatchMarked("if (a) return;\nc;", 1), "@if(a)return;c;");
    EXPECT_EQ(withWatchMarked("switch (a) {\ncase 1:\nb;\ndefault: break;\n}", 4),
              "switch(a){case1:b;default:@break;}");
}

TEST(WatchPlaces, ExistForEveryLineOfEveryPreset)
{
    for (const LibraryEntry& entry : libraryEntries()) {
        const KernelPtr filter = parseKernel(loadKernelSource(entry.id));
        for (const Declaration& each : filter->outline.declarations) {
            if (each.kind != Declaration::Kind::Function)
                continue;
            for (int line = each.at.line; line <= filter->tokens()[each.body.end].at.line; ++line) {
                const size_t index = watchPlaceIn(filter->tokens(), each.body, line).index;
                ASSERT_TRUE(index >= each.body.begin && index <= each.body.end) << entry.id.toStdString();
                const QString before = filter->tokens()[index - 1].text;
                ASSERT_TRUE(QStringList({";", "{", "}", ")", "else", "do", ":"}).contains(before))
                    << entry.id.toStdString() << ':' << line;
            }
        }
    }
}

const QString summingFilter = R"(#define TWICE(a) (2 * (a))
float weight(int i) {
    float w = 0.5f * i;
    return w;
}
// @pass
float4 halved(Image src, int2 p) { return read(src, p) / 2; }
// @reach 2
float4 filter(Image halved, int2 p) {
    float sum = 0;
    for (int i = 0; i < 3; ++i)
        sum += weight(i) + p.x;
    if (p.y < 5)
        return (float4)(sum);
    return 4 * read(halved, p);
})";

const QString pairsInCuda = R"(template <int N> __device__ int times(int x) {
    return N * x;
}
extern "C" __global__ void pairs(const uchar4* in, uchar4* out, int width, int height) {
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height || times<1>(x) == 7) return;
    out[y * width + x] = in[y * width + x];
})";

TEST(WatchedExpressions, MayHaveCommasAmongTemplateArguments)
{
    const KernelPtr native = parseKernel({"test.cu", pairsInCuda});
    EXPECT_EQ(watchedExpressionOf(*native, "f<1, 2>(x, y)").size(), 11U);
    EXPECT_THROW(watchedExpressionOf(*native, "x < 1, y > 2"), Error);
}

TEST(LensLimits, SayWhatAPictureLeavesOut)
{
    const KernelPtr bytes = parseKernel({"test.cl", R"(
        __kernel void k(__global const uchar* src, __global uchar* dst, int width, int height, int channels) {
            int i = get_global_id(0);
            if (i < width * height * channels) dst[i] = min(src[i] * 2, 255);
        })"});
    const KernelPtr rows = parseKernel({"test.cl", R"(
        __kernel void k(__global const float4* src, __global float4* dst, int width, int height) {
            int y = get_global_id(0);
            for (int x = 0; x < width; ++x) dst[y * width + x] = src[y * width + x];
        })"});
    EXPECT_THAT(whatIsPainted(*bytes, {"test.cl", 3}).toStdString(), HasSubstr("Only one"));
    EXPECT_THAT(whatIsPainted(*rows, {"test.cl", 4}).toStdString(), HasSubstr("all its pixels"));
    EXPECT_THAT(whichProblemsAreHidden(*bytes).toStdString(), HasSubstr("integers"));
    EXPECT_EQ(whichProblemsAreHidden(*rows), "");
    EXPECT_EQ(whichProblemsAreHidden(*parseKernel({"test.cl", summingFilter})), "");
}

class WatchedPrograms : public WithNvrtc {};

TEST_F(WatchedPrograms, CompileForCuda)
{
    const Step pixel{.source = {"test.cl", summingFilter},
                     .lens = {.expression = "sample(halved, (float2)(sum)).zy", .line = {"test.cl", 12}}};
    const Step native{.source = {"test.cu", pairsInCuda},
                      .lens = {.expression = "x > N", .line = {"test.cu", 2}}};
    for (const ProgramSource& source : {programOf(pixel, {{64, 64}}), programOf(native, {{64, 64}})}) {
        const Compilation result = nvrtc().compile(nvrtc().prepare(source).text, source.kernels);
        EXPECT_TRUE(result.binary);
        EXPECT_EQ(result.log, "");
    }
}

class Lenses : public InWorker {
protected:
    Examination examine(Step step, int line, const QString& expression, QPoint pixel, quint64 memory = 0)
    {
        step.lens = {Lens::Picture::Result, expression, {step.source.path, line}, pixel};
        Job job = jobFor(image, {step});
        job.memory = memory;
        const ExamineResult result = worker.run(job, ExamineRequest());
        reply = result;
        return result.examination;
    }

    std::vector<std::string> values(const Step& step, int line, const QString& expression, QPoint pixel,
                                    quint64 memory = 0)
    {
        std::vector<std::string> all;
        for (const Examination::Visit& visit : examine(step, line, expression, pixel, memory).visits)
            all.push_back(visit.lanes.join(' ').toStdString());
        EXPECT_EQ(reply.failure(), "");
        return all;
    }

    LensSummary look(const Step& step, const Lens& lens)
    {
        shown = render(image, seenThrough(lens, {step}, image.format), {image.format.size});
        return reply.steps.empty() ? LensSummary() : summaryOf(reply.steps.back(), image.format.size);
    }

    quint32 colorAt(int x, int y) const
    {
        const quint8* pixel = &shown.samples<quint8>()[4 * (y * image.format.size.width() + x)];
        return pixel[0] << 16 | pixel[1] << 8 | pixel[2];
    }

    HostImage image = reference::noise({{67, 45}});
    HostImage shown;
};

TEST_P(Lenses, FollowAPixelThroughPassesAndLoops)
{
    const Step step = textStep(summingFilter);
    const Examination seen = examine(step, 12, "(float2)(TWICE(i), sum)", {33, 20});
    ASSERT_EQ(seen.stages.size(), 4U) << reply.failure().toStdString();
    const double red = reference::pictureOf(image)(33, 20)[0];
    const std::array<double, 4> factors = {1, 0.5, 2, 2};
    for (size_t stage = 0; stage < factors.size(); ++stage)
        EXPECT_NEAR(seen.stages[stage].value[0], factors[stage] * red, 1e-6);
    EXPECT_EQ(seen.stages[1].pass, "halved");
    EXPECT_THAT(values(step, 12, "(float2)(TWICE(i), sum)", {33, 20}),
                ElementsAre("0 33", "2 66.5", "4 100.5"));
    EXPECT_THAT(values(step, 3, "w", {0, 0}), ElementsAre("0", "0.5", "1"));
    EXPECT_THAT(values(step, 14, "-(1L << 60) - p.y", {66, 4}), ElementsAre("-1152921504606846980"));
    EXPECT_THAT(values(step, 14, "-(1L << 60) - p.y", {66, 44}), ElementsAre());
}

TEST_P(Lenses, WorkInTiles)
{
    image = reference::noise({{1201, 903}});
    EXPECT_THAT(values(textStep(summingFilter), 12, "(float2)(TWICE(i), sum)", {1000, 800}, 4 << 20),
                ElementsAre("0 1000", "2 2000.5", "4 3001.5"));
}

TEST_P(Lenses, NameWhatIsWrongWithAnExpression)
{
    for (const auto& [line, expression, words] :
         std::vector<std::tuple<int, QString, std::string>>{{12, "missing", "missing"},
                                                            {12, "halved", "Only numbers"},
                                                            {12, "i++", "would change"},
                                                            {12, "i); sum", "stray"},
                                                            {12, "i, sum", "one expression"},
                                                            {3, "weight(1)", "own line"},
                                                            {1, "1", "in no function"}}) {
        examine(textStep(summingFilter), line, expression, {1, 1});
        EXPECT_THAT(lensFailureOf(reply).toStdString(), HasSubstr(words));
    }
}

TEST_P(Lenses, PaintAnExpression)
{
    const LensSummary summary =
        look(textStep(summingFilter), {Lens::Picture::Expression, "sum", {"test.cl", 14}});
    EXPECT_EQ(std::tuple(summary.lowest, summary.highest, summary.lanes), std::tuple(1.5F, 199.5F, 1));
    EXPECT_EQ(summary.counts[LensSummary::Blank], 67U * 40);
    EXPECT_EQ(colorAt(0, 4), LensSummary::ramp.front());
    EXPECT_EQ(colorAt(33, 4), LensSummary::ramp[2]);
    EXPECT_EQ(colorAt(66, 4), LensSummary::ramp.back());
    EXPECT_EQ(colorAt(66, 5), LensSummary::unreachedColor);
}

TEST_P(Lenses, MarkProblems)
{
    const LensSummary summary = look(textStep(R"(void filter(Image src, int2 p, Output out) {
        float v = p.y != 9 ? 1.0f : p.x == 1 ? NAN : p.x == 2 ? -INFINITY : p.x == 3 ? 1.01f : p.x == 4 ? -0.01f : 0.0f;
        if (p.y != 9 || p.x != 5) write(out, p, (float4)(0, v, 0, 1)); })"),
                                     {Lens::Picture::Problems});
    EXPECT_THAT(summary.counts, ElementsAre(1, 1, 1, 1, 1));
    EXPECT_EQ(summary.firstMark, QPoint(1, 9));
    for (int mark = 0; mark < LensSummary::MarkCount; ++mark)
        EXPECT_EQ(colorAt(mark + 1, 9), LensSummary::markColors[mark]);
    EXPECT_EQ(colorAt(6, 9), 0U);
}

TEST_P(Lenses, FindTheWorkItemsOfANativeKernel)
{
    const Step run = textStep(R"(__kernel void k(__global const uchar4* in, __global uchar4* out, int count) {
        int i = get_global_id(0);
        if (i < count && i != 100) out[i] = i % 2 ? in[i] : (uchar4)(0);
    })");
    EXPECT_THAT(values(run, 2, "i", {5, 3}), ElementsAre("206"));
    EXPECT_EQ(look(run, {Lens::Picture::Expression, "i", {"test.cl", 2}}).highest, 67 * 45 - 1);
    EXPECT_EQ(colorAt(66, 44), LensSummary::ramp.back());
    const LensSummary summary = look(run, {Lens::Picture::Problems});
    EXPECT_THAT(summary.counts, ElementsAre(0, 0, 0, 0, 1));
    EXPECT_EQ(summary.firstMark, QPoint(33, 1));

    const Step rows =
        textStep(R"(__kernel void k(__global const uchar4* in, __global uchar4* out, int width, int height) {
        int y = get_global_id(0);
        for (int x = 0; x < width; ++x) out[y * width + x] = in[y * width + x];
    })");
    const std::vector<std::string> turns = values(rows, 3, "(int2)(x, y)", {5, 3});
    ASSERT_EQ(turns.size(), 67U);
    EXPECT_EQ(turns.back(), "66 3");
}

TEST_P(Lenses, WatchCuda)
{
    if (GetParam() != Backend::Cuda)
        GTEST_SKIP() << "A .cu file runs on CUDA only.";
    const Step step{{"test.cu", pairsInCuda}};
    EXPECT_THAT(values(step, 2, "make_int2(N, x)", {40, 9}), ElementsAre("1 40"));
    EXPECT_EQ(look(step, {Lens::Picture::Problems}).counts[LensSummary::Blank], 45U);
    EXPECT_EQ(look(step, {Lens::Picture::Expression, "y / 2.0", {"test.cu", 7}}).highest, 22);
}

LW_RUN_ON_EVERY_BACKEND(Lenses);

} // namespace
} // namespace lw
