#include "tests/native/native_fixture.h"

#include "gpu/library/parse.h"

namespace lw {
namespace {

using testing::HasSubstr;
using testing::Not;

using NativeRunning = NativeFixture;

TEST_P(NativeRunning, TheTemplatesBrighten)
{
    const Picture input = Picture::random({37, 23});
    for (const QString name : {"2-opencl-kernel.cl", "3-cuda-kernel.cu"}) {
        const KernelSource source = sourceAt("resources/templates/" + name);
        if (name.endsWith(".cu") && GetParam() != Backend::Cuda)
            continue;
        const NativeRun outcome = run(Stack{{source}}, input);
        ASSERT_TRUE(outcome.reply.isDone()) << outcome.log();
        EXPECT_TRUE(matches(outcome.result, input,
                            [](auto& in, int x, int y, int c) { return (in(x, y, c) + 255) / 2; }));
    }
}

QString overPixels(const QString& arguments, const QString& body)
{
    return QString("__kernel void k(%1)\n{\n    int i = get_global_id(0);\n    %2\n}\n").arg(arguments, body);
}

const QString halveAll =
    overPixels("__global const uchar4* in, __global uchar4* out", "out[i] = in[i] / (uchar)2;");

double unchanged(const Picture& in, int x, int y, int c)
{
    return in(x, y, c);
}

double halved(const Picture& in, int x, int y, int c)
{
    return in(x, y, c) / 2;
}

double halvedButAlpha(const Picture& in, int x, int y, int c)
{
    return in(x, y, c) / (c == 3 ? 1 : 2);
}

TEST_P(NativeRunning, AlphaIsIgnoredForAnOpaqueInputUnlessAskedFor)
{
    const Picture opaque = Picture::random({9, 7});
    const NativeRun ignored = run(halveAll, opaque);
    EXPECT_TRUE(matches(ignored.result, opaque, halvedButAlpha, 4));
    EXPECT_EQ(ignored.reply.diagnostics.size(), 1) << ignored.log();
    EXPECT_THAT(messagesOf(parseKernel({"kernel.cl", halveAll})->bindingNotes).toStdString(),
                HasSubstr("'// @alpha write'"));

    const NativeRun kept = run("// @alpha write\n" + halveAll, opaque);
    EXPECT_TRUE(kept.reply.format.hasAlpha);
    EXPECT_TRUE(matches(kept.result, opaque, halved, 4));

    const Picture translucent = Picture::random({9, 7}, true);
    EXPECT_TRUE(matches(run(halveAll, translucent).result, translucent, halved, 4));
}

TEST_P(NativeRunning, AlphaThatAKernelDoesNotWriteIsKept)
{
    const Picture input = Picture::random({9, 7}, true);
    for (const QString& code :
         {overPixels("__global float* in, __global float* out", "out[i] = in[i] / 2;"),
          overPixels("__global uchar4* in, __global uchar4* out", "out[i].xyz = in[i].xyz / (uchar)2;")})
        EXPECT_TRUE(matches(run(code, input).result, input, halvedButAlpha, 4)) << code.toStdString();
}

TEST_P(NativeRunning, DepthIsKeptWhereTheTypeAllowsAndOtherwiseWarnedOf)
{
    const QString withImages =
        "__kernel void k(read_only image2d_t a, write_only image2d_t b, sampler_t s) {"
        "int2 p = (int2)(get_global_id(0), get_global_id(1)); write_image%1(b, p, read_image%1(a, s, p)); }";
    const Picture deep = Picture::random({9, 7}, true, Depth::UInt16);
    for (const QString& code : {withImages.arg("f"), withImages.arg("ui"),
                                overPixels("__global ushort4* a, __global ushort4* b", "b[i] = a[i];")}) {
        const NativeRun outcome = run(code, deep);
        EXPECT_TRUE(matches(outcome.result, deep, unchanged, 4, 0)) << code.toStdString() << outcome.log();
        EXPECT_THAT(outcome.log(), Not(HasSubstr("depth is lost")));
    }
    const NativeRun narrowed = run(halveAll, deep);
    EXPECT_TRUE(matches(narrowed.result, deep, halved, 4));
    EXPECT_THAT(narrowed.log(), HasSubstr("warning: 'in' holds rgba8, so some of the image's depth is lost"));
}

TEST_P(NativeRunning, DoublesKeepTheDepth)
{
    if (!hasDoubles())
        GTEST_SKIP() << "This device has no doubles.";
    const Picture deep = Picture::random({9, 7}, true, Depth::UInt16);
    const NativeRun outcome = run(overPixels("__global double* a, __global double* b", "b[i] = a[i];"), deep);
    EXPECT_TRUE(matches(outcome.result, deep, unchanged, 4, 0)) << outcome.log();
    EXPECT_THAT(outcome.log(), Not(HasSubstr("depth is lost")));
}

TEST_P(NativeRunning, InAStackCodeValuesStayThoseOfTheFile)
{
    const Step add{{"add.cl", overPixels("__global int* in, __global int* out", "out[i] = in[i] + 20;")}};
    const Picture input = Picture::random({9, 7});
    const NativeRun outcome = run(Stack{{{"halve.cl", halveAll}}, add, add}, input);
    EXPECT_TRUE(matches(
        outcome.result, input, [](auto& in, int x, int y, int c) { return std::floor(in(x, y, c) / 2) + 40; },
        3, 0))
        << outcome.log();
}

TEST_P(NativeRunning, FloatsCanRunTo255)
{
    const QString code = overPixels("__global float* in, __global float* out", "out[i] = -in[i] + 255.0f;");
    const Picture input = Picture::random({9, 7});
    const QString indexed = overPixels("__global float* in, __global float* out",
                                       "float t[256]; t[255] = in[i]; out[i] = t[255];");
    EXPECT_TRUE(matches(run(indexed, input).result, input, unchanged));
    EXPECT_TRUE(matches(
        run("// @format gray32f 255\n" + code, input).result, input,
        [](auto& in, int x, int y, int c) { return 255 - in(x, y, c); }, 3, 0));
}

TEST_P(NativeRunning, AFloat3BufferFilledWithOnesGivesOnes)
{
    Stack stacks = {{{"ones.cl", overPixels("__global float3* out", "out[i] = (float3)(1.0f);")}}};
    if (GetParam() == Backend::Cuda)
        stacks.push_back({{"ones.cu", "__global__ void k(float3* out) { out[blockIdx.x * blockDim.x + "
                                      "threadIdx.x] = make_float3(1, 1, 1); }"}});
    const Picture input = Picture::random({9, 7});
    for (const Step& step : stacks)
        EXPECT_TRUE(matches(
            run(Stack{step}, input).result, input, [](auto&, int, int, int) { return 255; }, 4, 0));
}

TEST_P(NativeRunning, AFurtherImageMustFitUnlessItsSizeIsPassed)
{
    const Picture input = Picture::random({9, 7});
    const Picture small = Picture::random({4, 3}, false, Depth::UInt8, 2);
    const QString blind = overPixels("__global uchar4* a, __global uchar4* logo, __global uchar4* out",
                                     "out[i] = hadd(a[i], logo[i]);");
    EXPECT_THAT(run(Stack{{{"blind.cl", blind}, {}, {{"logo", small.image}}}}, input).log(),
                HasSubstr("'logo' is 4x3 and the input is 9x7"));

    const QString tiled = overPixels("__global uchar4* logo, int logoWidth, int logoHeight, __global uchar4* "
                                     "src, __global uchar4* out, int width",
                                     "int y = get_global_id(1); out[y * width + i] = hadd(src[y * width + "
                                     "i], logo[y % logoHeight * logoWidth + i % logoWidth]);");
    const NativeRun outcome = run(Stack{{{"tiled.cl", tiled}, {}, {{"logo", small.image}}}}, input);
    EXPECT_TRUE(matches(outcome.result, input, [&](auto& in, int x, int y, int c) {
        return (in(x, y, c) + small(x % 4, y % 3, c)) / 2;
    })) << outcome.log();
}

TEST_P(NativeRunning, ANewValueCompilesNothingUnlessItIsSpecialized)
{
    const QString code =
        overPixels("__global uchar* in, __global uchar* out, int divisor, int2 add /* @specialize */",
                   "out[i] = in[i] / divisor + add.y;");
    const Picture input = Picture::random({9, 7});
    run(code, input, {{"divisor", "3"}});
    const NativeRun again = run(code, input, {{"divisor", "2"}});
    EXPECT_EQ(again.reply.compiled, 0);
    EXPECT_TRUE(matches(again.result, input, halved));

    const NativeRun special = run(code, input, {{"divisor", "2"}, {"add", "0,30"}});
    EXPECT_EQ(special.reply.compiled, 1);
    EXPECT_TRUE(
        matches(special.result, input, [](auto& in, int x, int y, int c) { return in(x, y, c) / 2 + 30; }));
}

TEST_P(NativeRunning, ErrorsKeepTheAuthorsLineAndColumn)
{
    LW_SKIP_WITHOUT_COLUMNS(device().compiler());
    const NativeRun outcome = run("__kernel void k(__global uchar* out, bool b) { out[get_global_id(0) % "
                                  "get_global_size(0)] = missing; }",
                                  Picture::random({3, 3}));
    EXPECT_THAT(outcome.log(), HasSubstr("kernel.cl:1:93: error"));
}

TEST_P(NativeRunning, WhatWouldGiveAWrongPictureIsRefused)
{
    const QString buffers = "__global uchar* in, __global uchar* out";
    const QString y = "int y = get_global_id(1);";
    const std::vector<std::pair<QString, const char*>> cases = {
        {overPixels(buffers, y + "if (i < 64 && y < 48) out[y * 64 + i] = in[y * 64 + i];"),
         "has the size 64x48 written into its code, and the image is 29x7"},
        {overPixels(buffers, "if (i < 200) out[i] = in[i];"),
         "after 200 work-items, and this image needs 203"},
        {overPixels(buffers + ", int w, int h", y + "out[i * w + y] = in[y * w + i];"), "needs a square one"},
        {overPixels(buffers + ", int m, int n", "if (i < m * n) out[i] = in[i];"), "'// @bind m=width'"},
        {overPixels(buffers + ", __constant float* taps", "out[i] = in[i] * taps[0];"),
         "The table 'taps' is not set"},
        {overPixels(buffers + ", __local uchar* tile, int tileWidth",
                    "tile[tileWidth] = in[i]; out[i] = tile[0];"),
         "'tileWidth' seems to be a length"},
        {overPixels(buffers + ", int width, int height, int across",
                    "out[i] = in[i] + i % across + i / across;"),
         "'across' seems to be a length"},
        {overPixels(buffers + ", char imageSize", "if (i < imageSize) out[i] = in[i];"),
         "does not fit a 'char'"},
    };
    for (const auto& [code, message] : cases) {
        const NativeRun outcome = run(code, Picture::random({29, 7}));
        EXPECT_EQ(outcome.reply.status, Outcome::Status::Refused) << code.toStdString();
        EXPECT_THAT(outcome.log(), HasSubstr(message));
    }
}

TEST_P(NativeRunning, AKernelForSquaresRunsOnOne)
{
    const Picture input = Picture::random({13, 13});
    const QString code = overPixels("__global uchar* in, __global uchar* out, int w, int h",
                                    "int y = get_global_id(1); out[i * w + y] = in[y * w + i];");
    EXPECT_TRUE(
        matches(run(code, input).result, input, [](auto& in, int x, int y, int c) { return in(y, x, c); }));
}

TEST_P(NativeRunning, ASamplerOutlivesTheCallThatQueuedIt)
{
    const Stack stack = {{sourceAt("tests/native/kernels/image-one-channel.cl")}};
    const Picture input = Picture::random({301, 5});
    const auto halfwayRight = [](auto& in, int x, int y, int c) {
        return (in(x, y, c) + in(x + 1, y, c)) / 2;
    };
    for (int round = 0; round < 200; ++round)
        ASSERT_TRUE(matches(run(stack, input).result, input, halfwayRight));
}

TEST_P(NativeRunning, ItemsCanBeGiven)
{
    const Picture input = Picture::random({9, 7});
    const NativeRun outcome = run("// @items width * 2\n" + halveAll, input);
    EXPECT_TRUE(matches(outcome.result, input,
                        [](auto& in, int x, int y, int c) { return y < 2 ? halved(in, x, y, c) : 0; }));
}

TEST_P(NativeRunning, TheExamplesInTheReferenceRun)
{
    static const QRegularExpression block("```(c|cuda)\n(.*?)```",
                                          QRegularExpression::DotMatchesEverythingOption);
    const Picture input = Picture::random({37, 23});
    int examples = 0;
    for (auto each = block.globalMatch(sourceAt("docs/native-kernels.md").text); each.hasNext(); ++examples) {
        const QRegularExpressionMatch match = each.next();
        const KernelSource source{match.captured(1) == "c" ? "example.cl" : "example.cu", match.captured(2)};
        EXPECT_TRUE(parseKernel(source)->isRunnable()) << rolesOf(source).toStdString();
        if (match.captured(1) == "c" || GetParam() == Backend::Cuda) {
            const NativeRun outcome = run(Stack{{source}}, input);
            EXPECT_TRUE(outcome.reply.isDone()) << outcome.log();
        }
    }
    EXPECT_GT(examples, 1);
}

#ifdef LAMPWORK_HAS_CUDA
TEST(NativeCompiling, TheCudaTemplateCompiles)
{
    const Outcome reply =
        checkKernel(*openOfflineCudaCompiler(), sourceAt("resources/templates/3-cuda-kernel.cu"));
    EXPECT_TRUE(reply.isDone()) << messagesOf(reply.diagnostics).toStdString();
}

TEST(NativeCompiling, OurHeadersAgreeWithTheToolkits)
{
    const QString kernel = "__global__ void k(uint8_t* p, uint64_t n) { p[blockIdx.x * blockDim.x + "
                           "threadIdx.x] += min(n, uint64_t(UCHAR_MAX)); }";
    const std::unique_ptr<Compiler> compiler = openOfflineCudaCompiler();
    for (const QString header : {"cstdint", "cuda_fp16.h", "math_constants.h", "cooperative_groups.h"}) {
        const Outcome reply = checkKernel(*compiler, {"k.cu", "#include <" + header + ">\n" + kernel});
        if (reply.compilerLog.contains("open source file"))
            GTEST_SKIP() << "The toolkit's headers are not installed.";
        EXPECT_EQ(reply.compilerLog.toStdString(), "");
    }
}
#endif

LW_RUN_ON_EVERY_BACKEND(NativeRunning);

} // namespace
} // namespace lw
