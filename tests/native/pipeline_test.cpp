#include "tests/native/native_fixture.h"
#include "tests/support/scratch_folder.h"

namespace lw {
namespace {

using testing::HasSubstr;

const QString gradients = R"(
__kernel void grad(__global const float* img, __global float* Ix, __global float* Iy, int width, int height) {
    int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
    if (x < 1 || y < 1 || x >= width - 1 || y >= height - 1) return;
    Ix[i] = img[i + 1] - img[i - 1];
    Iy[i] = img[i + width] - img[i - width];
}
__kernel void mixed(__global const float* Iy, __global const float* Ix, __global float* out, int width, float k) {
    int i = get_global_id(1) * width + get_global_id(0);
    out[i] = 0.5f + k * Ix[i] + 0.125f * Iy[i];
}
)";

const QString equalisation = R"(
__kernel void count(__global const uchar* src, __global uint* hist, int width, int height) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x < width && y < height) atomic_inc(&hist[src[y * width + x]]);
}
__kernel void scan(__global const uint* hist, __global uchar* curve, int numPixels) {
    __local uint sums[256];
    int i = get_local_id(0);
    sums[i] = hist[i];
    for (int gap = 1; gap < 256; gap *= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        uint before = i >= gap ? sums[i - gap] : 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        sums[i] += before;
    }
    curve[i] = sums[i] * 255 / numPixels;
}
__kernel void plainScan(__global const uint* hist, __global uchar* curve, int width, int height) {
    int i = get_global_id(0);
    uint sum = 0;
    if (i >= 256) return;
    for (int j = 0; j <= i; ++j) sum += hist[j];
    curve[i] = sum * 255 / (width * height);
}
__kernel void remap(__global const uchar* src, __global const uchar* curve, __global uchar* dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = curve[src[i]];
}
)";

double slope(const Picture& in, int x, int y, int channel, int across, int down)
{
    const bool isInside = x > 0 && y > 0 && x < in.width() - 1 && y < in.height() - 1;
    return isInside ? in(x + across, y + down, channel) - in(x - across, y - down, channel) : 0;
}

double mixedSlopes(const Picture& in, int x, int y, int channel)
{
    return 127.5 + 0.25 * slope(in, x, y, channel, 1, 0) + 0.125 * slope(in, x, y, channel, 0, 1);
}

double equalised(const Picture& in, int x, int y, int channel)
{
    int darker = 0;
    for (int index = 0; index < in.width() * in.height(); ++index)
        darker += in(index % in.width(), index / in.width(), channel) <= in(x, y, channel) ? 1 : 0;
    return std::floor(darker * 255.0 / (in.width() * in.height()));
}

Step kernelOf(const QString& text, const QString& name, const Values& values = {}, const QString& as = {})
{
    return {.source = {"kernels.cl", text, name}, .values = values, .name = as};
}

class NativePipelines : public NativeFixture {
protected:
    testing::AssertionResult gives(const Stack& stack, const Reference& reference, int channels = 3) const
    {
        const NativeRun done = run(stack, input);
        return done.reply.isDone() ? matches(done.result, input, reference, channels)
                                   : testing::AssertionFailure() << done.log();
    }
    std::string refusalOf(const Stack& stack) const
    {
        const NativeRun done = run(stack, input);
        return done.reply.isDone() ? "It ran." : done.log();
    }

    const Picture input = Picture::random({37, 23}, true);
};

TEST_P(NativePipelines, TwoOutputsPassByNameInAPipelineAndBetweenSteps)
{
    const Reference withAlpha = [](const Picture& in, int x, int y, int channel) {
        return channel == 3 ? in(x, y, 3) : mixedSlopes(in, x, y, channel);
    };
    EXPECT_TRUE(
        gives({kernelOf("// @pipeline grad mixed\n" + gradients, {}, {{"k", "0.25"}})}, withAlpha, 4));
    const Stack steps = {kernelOf(gradients, "grad"), kernelOf(gradients, "mixed", {{"k", "0.25"}})};
    EXPECT_TRUE(gives(steps, withAlpha, 4));
    const NativeRun done = run(steps, input);
    ASSERT_EQ(done.reply.steps.size(), 2);
    EXPECT_EQ(done.reply.steps[0].passes.at(0).name, "grad");
    EXPECT_EQ(done.reply.steps[1].passes.at(0).name, "mixed");
}

TEST_P(NativePipelines, TheManualsExampleRuns)
{
    const QString text = sourceAt("docs/pipelines.md").text.section("```c\n", 1).section("```", 0, 0);
    EXPECT_TRUE(gives({kernelOf(text, {})}, [](const Picture& in, int x, int y, int channel) {
        return std::hypot(in(x + 1, y, channel) - in(x, y, channel),
                          in(x, y + 1, channel) - in(x, y, channel)) /
               2;
    }));
}

TEST_P(NativePipelines, AnImageThatIsNotSetComesFromAnotherFilesKernel)
{
    const Step other{{"other.cl", R"(
__kernel void added(__global const float* in, __global const float* Iy, __global float* out, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    out[i] = 0.5f + 0.25f * in[i] + 0.125f * Iy[i];
})"}};
    EXPECT_TRUE(gives({kernelOf(gradients, "grad"), other}, mixedSlopes));
}

TEST_P(NativePipelines, AnImageOfStructsIsHandedOn)
{
    const QString text = R"(// @pipeline describe pick
typedef struct { float weight; int level; short spare[3]; } Cell;
__kernel void describe(__global const uchar* src, __global uchar* dst, __global Cell* cells, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = 255 - src[i];
    cells[i].weight = 0.5f;
    cells[i].level = src[i];
}
__kernel void pick(__global const uchar* dst, __global const Cell* cells, __global uchar* out, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    out[i] = cells[i].weight * max(cells[i].level, (int)dst[i]);
})";
    EXPECT_TRUE(gives({kernelOf(text, {})}, [](const Picture& in, int x, int y, int channel) {
        return std::max(in(x, y, channel), 255 - in(x, y, channel)) / 2;
    }));
}

TEST_P(NativePipelines, AChainKeepsItsEdgesItsRangeAndAKernelThatReadsItsOwnResult)
{
    const QString text = R"(// @pipeline up up cap
__kernel void up(__global const float* in, __global float* out, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    out[i] = (in[i] + in[i - width]) / 2;
}
__kernel void cap(__global const float* in, __global uchar* out, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    out[i] = (uchar)in[i];
    if (out[i] > 200) out[i] = 200;
})";
    const auto once = [](const Picture& in, int x, int y, int channel) {
        return (in(x, std::max(y, 0), channel) + in(x, y - 1, channel)) / 2;
    };
    EXPECT_TRUE(gives({kernelOf(text, {})}, [&](const Picture& in, int x, int y, int channel) {
        return std::min(std::floor((once(in, x, y, channel) + once(in, x, y - 1, channel)) / 2), 200.0);
    }));
}

TEST_P(NativePipelines, TheCheckerKnowsTheLengthOfATableThatIsHandedOn)
{
    const QString text = R"(// @pipeline clear add show
// @arg sums @count 8
__kernel void clear(__global uint* sums) { if (get_global_id(0) < 8) sums[get_global_id(0)] = 1; }

__kernel void add(__global const uchar* src, __global uint* sums, int width) {
    atomic_add(sums + 9000 * get_global_id(0), src[get_global_id(1) * width + get_global_id(0)]);
}

__kernel void show(__global const uchar* src, __global const uint* sums, __global uchar* dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = sums[src[i] % 8];
})";
    // Planned only, since it must never run.
    EXPECT_THAT([&] { planFor(BoundGraph(parsedGraphOf(input.image, {kernelOf(text, {})}), {}), {3}); },
                testing::ThrowsMessage<SourceError>(HasSubstr("'sums'")));
}

TEST_P(NativePipelines, ATestThatOnlyGivesUpMakesNoPointerNull)
{
    EXPECT_THAT(refusalOf({kernelOf(R"(
__kernel void sum(__global const uchar* a, __global const uchar* b, __global uchar* out, int width) {
    if (!a || !b) return;
    int i = get_global_id(1) * width + get_global_id(0);
    out[i] = (a[i] + b[i]) / 2;
})",
                                    {})}),
                HasSubstr("'b' is not set"));
}

TEST(HostPipelines, RunOnlyWhereItIsPlainWhatTheKernelsHandEachOther)
{
    const QString text = R"(
__global__ void a(const float* in, float* out, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) out[i] = in[i] / 2; }
__global__ void b(const float* in, float* out, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) out[i] = 1 - in[i]; }
void run(float* first, float* middle, float* last, float** all, int n) { a<<<n / 256, 256>>>(%1, n); b<<<n / 256, 256>>>(%2, n); })";
    const KernelPtr plain = parseKernel({"k.cu", text.arg("first, middle", "middle, last")});
    ASSERT_EQ(plain->parts.size(), 2) << messagesOf(plain->diagnostics).toStdString();
    EXPECT_EQ(plain->parts[1].from, "a.out");
    EXPECT_TRUE(parseKernel({"k.cu", text.arg("all[0], all[1]", "all[1], all[2]")})->needsKernelChoice);
    EXPECT_TRUE(parseKernel({"k.cu", text.arg("first, middle", "first, last")})->needsKernelChoice);
}

TEST_P(NativePipelines, AnArgumentOfAnyStepIsAPictureOrABufferOfAnother)
{
    const Step grad = kernelOf(gradients, "grad", {}, "g");
    Step lifted{
        .source = {"lift.cl", "float4 filter(Image src, int2 p) { return read(src, p) * 0.25f + 0.5f; }"},
        .from = "g.Iy"};
    EXPECT_TRUE(gives({grad, lifted}, [](const Picture& in, int x, int y, int channel) {
        return 127.5 + slope(in, x, y, channel, 0, 1) / 4;
    }));
    const QString renamed = QString(gradients).replace("Ix", "across").replace("Iy", "down");
    Step other{.source = {"other.cl", renamed, "mixed"},
               .values = {{"k", "0.25"}, {"across", "@g.Ix"}},
               .from = "g.Iy"};
    EXPECT_TRUE(gives({grad, other}, mixedSlopes));
    other.values["across"] = "@g.Iz";
    EXPECT_THAT(refusalOf({grad, other}), testing::AllOf(HasSubstr("Step 2"), HasSubstr("'@g.Iz'")));
    Step shown = grad;
    shown.shown = "Iy";
    EXPECT_TRUE(gives({shown}, [](const Picture& in, int x, int y, int channel) {
        return slope(in, x, y, channel, 0, 1);
    }));
}

TEST_P(NativePipelines, AHistogramIsScannedAndAppliedForEachColour)
{
    for (const char* scan : {"scan", "plainScan"}) {
        EXPECT_TRUE(gives({kernelOf(QString("// @pipeline count %1 remap\n").arg(scan) + equalisation, {})},
                          equalised))
            << scan;
        EXPECT_TRUE(gives(
            {kernelOf(equalisation, "count"), kernelOf(equalisation, scan), kernelOf(equalisation, "remap")},
            equalised))
            << scan;
    }
    EXPECT_THAT(refusalOf({kernelOf(equalisation, "count")}), HasSubstr("no later step takes"));
    EXPECT_THAT(refusalOf({kernelOf("// @pipeline count scam\n" + equalisation, {})}), HasSubstr("'scan'"));
}

TEST_P(NativePipelines, KernelsThatAllSayInAndOutAreAChainWhateverTheirMemory)
{
    const QString text = R"(// @pipeline widen tiled below narrow
__kernel void widen(__global const uchar* in, __global float* out, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    out[i] = in[i] - 300.0f;
}
__kernel void tiled(__global const float* in, __global float* out, int width) {
    __local float tile[16][16];
    int i = get_global_id(1) * width + get_global_id(0);
    tile[get_local_id(1)][get_local_id(0)] = in[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    out[i] = tile[get_local_id(1)][get_local_id(0)] + 100;
}
__kernel void below(__global const float* in, __global float* out, int width, int height) {
    int x = get_global_id(0), y = get_global_id(1);
    out[y * width + x] = in[min(y + 1, height - 1) * width + x];
}
__kernel void narrow(__global const float* in, __global uchar* out, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    out[i] = (uchar)(in[i] + 200);
})";
    EXPECT_TRUE(gives({kernelOf(text, {})},
                      [](const Picture& in, int x, int y, int channel) { return in(x, y + 1, channel); }));
}

TEST_P(NativePipelines, TexturesPassWithoutLosingSignOrRange)
{
    const QString text = R"(// @pipeline split join
__kernel void split(__read_only image2d_t src, __write_only image2d_t low, __write_only image2d_t high) {
    int2 p = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(low, p, read_imagef(src, p) - 3);
    write_imagef(high, p, 2 * read_imagef(src, p) + 5);
}
__kernel void join(__read_only image2d_t high, __read_only image2d_t low, __write_only image2d_t dst) {
    int2 p = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(dst, p, read_imagef(high, p) - read_imagef(low, p) - 8);
})";
    EXPECT_TRUE(gives(
        {kernelOf(text, {})}, [](const Picture& in, int x, int y, int channel) { return in(x, y, channel); },
        4));
}

TEST_P(NativePipelines, ARepeatFeedsItsResultBackAndKeepsABorderThatItDoesNotWrite)
{
    const Reference shifted = [](const Picture& in, int x, int y, int channel) {
        return in(x + 5, y, channel);
    };
    EXPECT_TRUE(gives({kernelOf(R"(// @repeat 2 + 3
__kernel void shift(__global const float* in, __global float* out, int width) {
    int x = get_global_id(0), i = get_global_id(1) * width + x;
    if (x < width - 1) out[i] = in[i + 1];
})",
                                {})},
                      shifted));
    EXPECT_TRUE(gives({kernelOf(R"(// @repeat 5
__kernel void shift(__read_only image2d_t in, __write_only image2d_t out) {
    int2 p = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(out, p, read_imagef(in, (int2)(min(p.x + 1, get_image_width(in) - 1), p.y)));
})",
                                {})},
                      shifted));
}

TEST_P(NativePipelines, ARepeatEndsWhenItsFlagStaysClear)
{
    const Step spread = kernelOf(R"(// @while changed
__kernel void spread(__global const uchar* in, __global uchar* out, __global int* changed, int width) {
    int x = get_global_id(0), i = get_global_id(1) * width + x;
    out[i] = x > 0 ? max(in[i], in[i - 1]) : in[i];
    if (out[i] != in[i]) *changed = 1;
})",
                                 {});
    EXPECT_TRUE(gives({spread}, [](const Picture& in, int x, int y, int channel) {
        double most = 0;
        for (int left = 0; left <= x; ++left)
            most = std::max(most, in(left, y, channel));
        return most;
    }));
}

TEST_P(NativePipelines, AReductionGivesItsNumberAndItsRowsAndLeavesThePicture)
{
    const ScratchFolder folder;
    Step step = kernelOf(R"(
// @arg total @output
// @arg halves @csv 2
__kernel void measure(__global const uchar* src, __global uint* total, __global uint* halves, int width, int height) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x >= width || y >= height) return;
    atomic_add(total, src[y * width + x]);
    atomic_inc(halves + src[y * width + x] / 128);
})",
                         {});
    step.csvPath = folder.filePath("halves.csv");
    const NativeRun done = run({step}, input);
    ASSERT_TRUE(done.reply.isDone()) << done.log();
    EXPECT_TRUE(matches(
        done.result, input, [](const Picture& in, int x, int y, int channel) { return in(x, y, channel); }, 4,
        0));
    QString rows = "halves\n";
    for (int channel = 0; channel < 3; ++channel) {
        double total = 0;
        int bright = 0;
        for (int index = 0; index < 37 * 23; ++index) {
            total += input(index % 37, index / 37, channel);
            bright += input(index % 37, index / 37, channel) >= 128 ? 1 : 0;
        }
        EXPECT_EQ(done.reply.steps.at(0).outputs.value(QString("total.") + "rgb"[channel]), total);
        rows += QString("%1\n%2\n").arg(37 * 23 - bright).arg(bright);
    }
    EXPECT_EQ(readTextFile(step.csvPath).text, rows);
}

TEST_P(NativePipelines, APointerThatTheCodeTestsIsNullUnlessItIsGiven)
{
    const QString text = R"(
__kernel void dim(__global const float* mask, __global const float4* src, __global float4* dst, __constant float* gain) {
    int n = get_global_id(0);
    float share = mask ? mask[n] : 0.5f;
    if (gain != 0) share *= gain[1];
    dst[n] = (float4)(src[n].xyz * share, src[n].w);
})";
    EXPECT_TRUE(gives({kernelOf(text, {})},
                      [](const Picture& in, int x, int y, int channel) { return in(x, y, channel) / 2; }));
    EXPECT_TRUE(gives({kernelOf(text, {}, {{"mask", "@input"}, {"gain", "1,0.5"}})},
                      [](const Picture& in, int x, int y, int channel) {
                          return in(x, y, channel) *
                                 (0.2126 * in(x, y, 0) + 0.7152 * in(x, y, 1) + 0.0722 * in(x, y, 2)) / 510;
                      }));
}

TEST_P(NativePipelines, AMinimumStartsHighAndAMaximumAtZero)
{
    const QString text = R"(// @pipeline extremes stretch
__kernel void extremes(__global const uchar* img, __global int* range, int n) {
    int i = get_global_id(0);
    if (i < n) { atomic_min(range, 40 + img[i] / 2); atomic_max(range + 1, 40 + img[i] / 2); }
}
__kernel void stretch(__global const uchar* img, __global const int* range, __global uchar* out, int n) {
    int i = get_global_id(0);
    if (i < n) out[i] = (40 + img[i] / 2 - range[0]) * 255 / max(range[1] - range[0], 1);
})";
    EXPECT_TRUE(gives({kernelOf(text, {})}, [](const Picture& in, int x, int y, int channel) {
        std::vector<int> halves(size_t(in.width()) * in.height());
        for (int index = 0; index < int(halves.size()); ++index)
            halves[index] = int(in(index % in.width(), index / in.width(), channel)) / 2;
        const auto [least, most] = std::ranges::minmax(halves);
        return (halves[y * in.width() + x] - least) * 255.0 / (most - least);
    }));
}

TEST_P(NativePipelines, APyramidComesBackToAnOddSize)
{
    const QString text = R"(// @pipeline down up detail
__kernel void down(__global const float* img, __global float* small, int w, int h) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x < w / 2 && y < h / 2) small[y * (w / 2) + x] = img[2 * y * w + 2 * x];
}
__kernel void up(__global const float* small, __global float* big, int w, int h) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x < w && y < h) big[y * w + x] = small[min(y / 2, h / 2 - 1) * (w / 2) + min(x / 2, w / 2 - 1)];
}
__kernel void detail(__global const float* img, __global const float* big, __global float* out, int w, int h) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x < w && y < h) out[y * w + x] = (img[y * w + x] - big[y * w + x]) / 2 + 0.5f;
})";
    EXPECT_TRUE(gives({kernelOf(text, {})}, [](const Picture& in, int x, int y, int channel) {
        return (in(x, y, channel) - in(std::min(x / 2, 17) * 2, std::min(y / 2, 10) * 2, channel)) / 2 +
               127.5;
    }));
}

TEST_P(NativePipelines, ATableIsShownAsBarsForEachColour)
{
    Step shown = kernelOf(R"(// @arg thirds @count 3 @buffer
__kernel void count(__global const uchar* src, __global uint* thirds, int n) {
    if (get_global_id(0) < n) atomic_inc(thirds + (src[get_global_id(0)] > 60) + (src[get_global_id(0)] > 100));
})",
                          {});
    shown.shown = "thirds";
    EXPECT_TRUE(gives({shown}, [](const Picture& in, int x, int y, int channel) {
        std::array<double, 3> counts = {};
        for (int index = 0; index < in.width() * in.height(); ++index) {
            const double code = in(index % in.width(), index / in.width(), channel);
            ++counts[code > 100 ? 2 : code > 60 ? 1 : 0];
        }
        return counts[x * 3 / in.width()] / std::ranges::max(counts) >= 1 - (y + 0.5) / in.height() ? 255 : 0;
    }));
}

LW_RUN_ON_EVERY_BACKEND(NativePipelines);

} // namespace
} // namespace lw
