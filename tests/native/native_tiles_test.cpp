#include "gpu/run/transfer.h"
#include "tests/native/native_fixture.h"

#include <QRandomGenerator>

namespace lw {
namespace {

Step reachingStep(const QString& code, int reach, const QString& path = "kernel.cl")
{
    return {{path, "// @reach r\n" + code}, {{"r", QString::number(reach)}}};
}

/// Each of these uses its place, the image's size and the corners of its reach.
const QString bufferWithHelpers = R"(
    int row(void);
    int column() { return get_group_id(0) * get_local_size(0) + get_local_id(0); }
    int row(void) { return get_global_id(1); }
    __kernel void shift(__global const float4* const restrict in, __global float4 out[], int width, int height, int r) {
        int x = column(), y = row();
        out[y * width + x] = 0.4f * in[max(y - r, 0) * width + min(x + r, width - 1)] +
            0.3f * in[min(y + r, height - 1) * width + max(x - r, 0)] + (x + 2.0f * y) / (9 * get_global_size(1) + 9 * width); })";

const QString unguardedRun = R"(
    // @format gray32f
    __kernel void shift(__global const float* in, __global float* out, int width, int r) {
        int i = get_global_id(0);
        out[i] = 0.4f * in[i - r * width - r] + 0.4f * in[i + r * width + r] + 0.01f * (get_group_id(0) % 7); })";

const QString imagesWithHelpers = R"(
    const sampler_t zero = CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
    const sampler_t blend = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;
    float4 corners(int2 p, read_only image2d_t from, int r) {
        return read_imagef(from, zero, p + (int2)(r, -r)) +
            read_imagef((from), blend, convert_float2(p) + (float2)(0.3f - r, r + 0.8f)); }
    __kernel void shift(read_only image2d_t in, write_only image2d_t out, int r) {
        int2 p = (int2)(get_global_id(0), get_global_id(1));
        write_imagef(out, p, 0.3f * corners(p, in, r) + (p.x + 2.0f * p.y) / (9 * (get_image_width(in) + get_image_dim(out).y))); })";

const QString imagesInGroups = R"(
    // @group 4 2
    __kernel void shift(read_only image2d_t in, write_only image2d_t out, sampler_t edge, int r) {
        __local float4 held[8];
        int2 p = (int2)(get_global_id(0), get_global_id(1));
        int own = get_local_id(1) * 4 + get_local_id(0);
        held[own] = read_imagef(in, edge, p + r);
        barrier(CLK_LOCAL_MEM_FENCE);
        write_imagef(out, p, 0.7f * held[7 - own] + 0.1f * (get_group_id(0) + get_group_id(1)) / get_num_groups(1)); })";

const QString cudaWithHelpers = R"(
    __device__ int2 place() { return make_int2(blockIdx.x * blockDim.x + threadIdx.x, ::blockIdx.y * blockDim.y + threadIdx.y); }
    __global__ void shift(cudaTextureObject_t in, float* __restrict__ const out, int width, int height, int r) {
        const int2 p = place();
        if (p.x < width && p.y < height)
            out[p.y * width + p.x] = 0.7f * tex2D<float>(in, p.x + r + 0.5f, p.y - r + 0.5f) + 0.2f * blockIdx.y / gridDim.y; })";

Step pixelStepWithEdge(const QString& edge, int reach)
{
    return reachingStep(
        "// @edge " + edge +
            "\nfloat4 filter(Image src, int2 p, int r) { return read(src, p + (int2)(r, -r)); }",
        reach);
}

class NativeTiles : public NativeFixture {
protected:
    /// Gives the number of tiles.
    int expectSameWithin(quint64 memory, const Stack& stack, const Picture& input) const
    {
        const NativeRun tiled = runOn(deviceInfo(), stack, input, memory);
        EXPECT_TRUE(hasSameBits(tiled, run(stack, input)));
        EXPECT_LE(tiled.reply.deviceBytes, memory);
        EXPECT_THAT(tiled.log(), testing::Not(testing::HasSubstr("its reach is")));
        return tiled.reply.tiles;
    }

    QStringList reachingKernels() const
    {
        QStringList codes = {bufferWithHelpers, unguardedRun, imagesWithHelpers, imagesInGroups};
        return GetParam() == Backend::Cuda ? codes << cudaWithHelpers : codes;
    }

    static Step stepOf(const QString& code, int reach)
    {
        return reachingStep(code, reach, code == cudaWithHelpers ? "kernel.cu" : "kernel.cl");
    }

    /// As the window asks for them.
    void expectRectanglesOfTheWhole(const Stack& stack, const Picture& input, QRandomGenerator& random)
    {
        const NativeRun whole = run(stack, input);
        Evaluation tiled = evaluator().of(input.image, stack);
        ASSERT_FALSE(tiled.tileObstacle());
        for (int round = 0; round < 6; ++round) {
            const QPoint corner(random.bounded(input.width()), random.bounded(input.height()));
            const QRect area(corner, round < 2 ? corner
                                               : QPoint(random.bounded(corner.x(), input.width()),
                                                        random.bounded(corner.y(), input.height())));
            const DeviceImage part = tiled.tile(area);
            ASSERT_EQ(part.window, area);
            const NativeRun patched{whole.reply, {HostImage::allocate(input.image.format)}};
            std::ranges::copy(whole.result.image.pixels->bytes(),
                              patched.result.image.pixels->bytes().begin());
            std::vector<std::byte> packed(part.storedBytes());
            device().read(*part.buffer, 0, packed);
            evaluator().rig.pipeline.endPiece();
            scatter(packed, patched.result.image, area);
            EXPECT_TRUE(hasSameBits(patched, whole));
        }
    }

    Evaluator& evaluator() { return evaluator_ ? *evaluator_ : evaluator_.emplace(device()); }

private:
    std::optional<Evaluator> evaluator_;
};

TEST_P(NativeTiles, EqualTheWholeForSeededSizesBudgetsStacksAndRectangles)
{
    QRandomGenerator random(7);
    const QStringList codes = reachingKernels();
    const QStringList edges = {"repeat", "mirror", "wrap", "zero"};
    int tiledRuns = 0;
    for (int round = 0; round < 80; ++round) {
        const int width = round % 10 == 0 ? 1 : random.bounded(1, 70);
        const int height = round % 5 == 0 && round % 20 != 10 ? 1 : random.bounded(1, 400);
        Stack stack(random.bounded(1, 4));
        for (Step& step : stack)
            step = stepOf(codes[random.bounded(int(codes.size()))], random.bounded(4));
        // Only in the middle, where each edge mode needs just one program.
        if (stack.size() == 3 && round % 2 == 1)
            stack[1] = pixelStepWithEdge(edges[random.bounded(4)], random.bounded(4));
        const quint64 memory = (width + 24) * (3'000 + random.bounded(2'000)) * stack.size() +
                               30'000 * stack.size() * stack.size();
        SCOPED_TRACE(testing::Message()
                     << "round " << round << ": " << width << 'x' << height << " in " << memory);
        const Picture input = Picture::random({width, height}, true, Depth::Float32, round);
        tiledRuns += expectSameWithin(memory, stack, input) > 1 ? 1 : 0;
        expectRectanglesOfTheWhole(stack, input, random);
    }
    EXPECT_GT(tiledRuns, 20);
}

TEST_P(NativeTiles, CutAnImageThatPassesTheLimitsOfATextureEitherWay)
{
    const QSize limit = deviceInfo().largestTexture;
    const Step copy = reachingStep(R"(
        __kernel void shift(read_only image2d_t in, write_only image2d_t out, sampler_t edge, int r) {
            int2 p = (int2)(get_global_id(0), get_global_id(1));
            write_imagef(out, p, read_imagef(in, edge, p + r) + read_imagef(in, edge, p - r) * 0.5f); })",
                                   2);
    for (const QSize size : {QSize(limit.width() + 77, 3), QSize(3, limit.height() + 77)}) {
        const Picture input = Picture::random(size);
        const NativeRun outcome = run({copy}, input);
        ASSERT_TRUE(outcome.reply.isDone()) << outcome.log();
        EXPECT_EQ(outcome.reply.tiles, 2);
        EXPECT_TRUE(matches(outcome.result, input, [](const Picture& in, int x, int y, int c) {
            return in(x + 2, y + 2, c) + in(x - 2, y - 2, c) / 2;
        }));
    }
    Step withoutReach = copy;
    withoutReach.source.text.remove("// @reach r");
    EXPECT_THAT(run({withoutReach}, Picture::random({limit.width() + 1, 1})).log(),
                testing::HasSubstr("// @reach N"));
}

TEST_P(NativeTiles, CutAFurtherImageOfTheSameSizeAndKeepASmallOneWhole)
{
    Step step = reachingStep(R"(
        __kernel void blend(read_only image2d_t in, read_only image2d_t other, read_only image2d_t table,
                            write_only image2d_t out, sampler_t edge, int r) {
            int2 p = (int2)(get_global_id(0), get_global_id(1));
            float4 c = read_imagef(in, edge, p);
            write_imagef(out, p, read_imagef(other, edge, p + r) *
                                 read_imagef(table, edge, convert_int2(c.xy * get_image_width(table)))); })",
                             1);
    step.images = {{"other", Picture::random({190, 170}, false, Depth::UInt8, 2).image},
                   {"table", Picture::random({8, 8}, false, Depth::UInt8, 3).image}};
    EXPECT_GT(expectSameWithin(150'000, {step}, Picture::random({190, 170})), 4);
    EXPECT_GT(expectSameWithin(600'000, {step}, Picture::random({190, 170})), 1);
}

TEST_P(NativeTiles, AFailedAllocationIsRetriedWithSmallerOnes)
{
    // The plan takes this table for a small one.
    const Step step = reachingStep(R"(
        __kernel void scale(__global const uchar4* in, __global uchar4* out, int r,
                            __global const uchar* table) // @count 150000 @value i % 7
        { int i = get_global_id(0); out[i] = in[i] + table[in[i].x + r]; })",
                                   0);
    EXPECT_GT(expectSameWithin(220'000, {step}, Picture::random({60, 500})), 4);
}

LW_RUN_ON_EVERY_BACKEND(NativeTiles);

#ifdef LAMPWORK_HAS_CUDA
TEST(NativeTileProgram, CompilesThroughNvrtcWithoutWarnings)
{
    for (const QString& code : {bufferWithHelpers, unguardedRun, imagesWithHelpers, imagesInGroups})
        EXPECT_EQ(nvrtcMessagesForTile({"kernel.cl", code}), "");
    EXPECT_EQ(nvrtcMessagesForTile({"kernel.cu", cudaWithHelpers}), "");
    EXPECT_EQ(tileObstacleOf(reachingStep(cudaWithHelpers, 2, "kernel.cu"), {50, 300}), "");
}

TEST(NativeTileProgram, KeepsTheAuthorsLinesAndColumns)
{
    EXPECT_THAT(
        nvrtcMessagesForTile({"kernel.cl", "__kernel void f(__global float* a) {\n"
                                           "  a[get_global_id(0)] = a[get_global_id(0)] * missing; }"}),
        testing::HasSubstr("kernel.cl:2:47: error"));
}
#endif

std::string obstacleOfBody(const QString& body, int reach, QSize size = {300, 200})
{
    return tileObstacleOf(reachingStep("__kernel void f(__global const uchar4* in, __global uchar4* out, int "
                                       "width, int height, int r) {\n"
                                       "int x = get_global_id(0), y = get_global_id(1);\n" +
                                           body + '}',
                                       reach),
                          size);
}

TEST(NativeTileSurvey, RefusesWhatWouldLeaveASeam)
{
    const std::pair<const char*, const char*> cases[] = {
        {"out[y * width + x] = in[y * width + x] + in[in[y * width + x].x];", "does not follow from"},
        {"out[(height - 1 - y) * width + x] = in[y * width + x];", "away from its own place"},
        {"int to = y; if (in[y * width + x].x > 128) to = height - 1 - y; out[to * width + x] = in[y * width "
         "+ x];",
         "away from its own place"},
        {"out[y * width + x] = in[y * width + x]; if (y == 77) out[0] = 0;", "away from its own place"},
        {"out[y * width + x] = in[y * width + x]; out[y * width + x] += out[max(y - 1, 0) * width + x];",
         "that others write"},
        {"out[y * width + x] = in[y * width + x]; atomic_inc((__global int*)out + y * width + x);", "Atomic"},
    };
    for (const auto& [body, reason] : cases)
        EXPECT_THAT(obstacleOfBody(body, 5), testing::HasSubstr(reason)) << body;
}

TEST(NativeTileSurvey, JudgesByTheValuesOfTheParameters)
{
    const QString body = "int i = y * width + x; out[i] = in[i]; if (r == 3) out[i + width] = in[i];";
    EXPECT_EQ(obstacleOfBody(body, 1), "");
    EXPECT_THAT(obstacleOfBody(body, 3), testing::HasSubstr("away from its own place"));
}

TEST(NativeTileSurvey, RefusesAPointerThatATileCouldNotCheck)
{
    for (const QString more : {"__global const uchar4* both[2] = {in, in + width}; c = both[x & 1][i];",
                               "c = *(__global const uchar4*)((size_t)in + 4 * i);",
                               "__global const uchar4* p = in; if (x == 77) p = out; c = p[i];",
                               "__global const uchar4* p = in; c = (*&p)[i];"}) {
        EXPECT_THAT(obstacleOfBody("int i = y * width + x; uchar4 c;" + more + "out[i] = in[i] + c;", 1),
                    testing::HasSubstr("cannot be followed"))
            << more.toStdString();
    }
}

TEST(NativeTileSurvey, RefusesAnIndexThatOverflowsAndTakesAWideOne)
{
    const QString narrow = "out[y * width + x] = in[y * width + x];";
    EXPECT_EQ(obstacleOfBody(narrow, 0, {40'000, 50'000}), "");
    EXPECT_THAT(obstacleOfBody(narrow, 0, {60'000, 50'000}), testing::HasSubstr("(size_t)y * width"));
    EXPECT_EQ(obstacleOfBody("size_t i = (size_t)y * width + x; out[i] = in[i];", 0, {60'000, 50'000}), "");
    EXPECT_THAT(tileObstacleOf(reachingStep(unguardedRun, 0), {60'000, 50'000}),
                testing::HasSubstr("one dimension"));
}

} // namespace
} // namespace lw
