#include "tests/native/native_fixture.h"

namespace lw {
namespace {

using testing::HasSubstr;

/// Each reads `far(x, y)` rows above its own. All their accesses lie within the image.
const std::pair<const char*, const char*> farReaders[] = {{"subscript.cl", R"(
        __kernel void f(__global const uchar4* in, __global uchar4* out, int width, int height) {
            int x = get_global_id(0), y = get_global_id(1);
            out[y * width + x] = in[(y - far(x, y)) * width + x].zyxw; })"},
                                                          {"pitched.cl", R"(
        // @format rgba8
        __kernel void f(__global const uchar* in, int in_pitch, __global uchar* out, int out_pitch, int width, int height) {
            int x = get_global_id(0), y = get_global_id(1);
            __global const uchar* row = in + y * in_pitch;
            row -= far(x, y) * in_pitch;
            uchar4 c = vload4(x, row) / (uchar)2 + *((__global const uchar4*)row + x) / (uchar)3;
            vstore4(c, 0, &out[y * out_pitch + 4 * x]); })"},
                                                          {"helpers.cl", R"(
        // @format rgba8
        typedef struct { uchar c[4]; } Pixel;
        inline __global const Pixel* rowOf(__global const Pixel* image, int y, int width) { return image + y * width; }
        uchar at(__global const Pixel* row, int x, int k) { return (row + x)->c[k]; }
        __kernel void f(__global const Pixel* in, __global Pixel* out, int width, int height) {
            int x = get_global_id(0), y = get_global_id(1);
            for (int k = 0; k < 4; ++k)
                out[y * width + x].c[k] = at(rowOf(in, y - far(x, y), width), x, k) ^ rowOf(in, y, width)[x].c[0]; })"},
                                                          {"table.cl", R"(
        float get(__global const float* numbers, int i);
        __kernel void f(__global const float* in, __global float* out, int width, int height,
                        __global const float* table) // @count 100 @value 1 - i / 99
        {
            int x = get_global_id(0), y = get_global_id(1);
            __global const float* first = 0;
            for (__global const float *p = in + x, *end = p + 1; p < end; ++p)
                first = x % 2 ? p : &in[x];
            out[y * width + x] = get(table, (int)(99 * get(first, (y - far(x, y)) * width)));
        }
        float get(__global const float* numbers, int i) { return numbers[i]; })"},
                                                          {"image.cl", R"(
        float4 at(read_only image2d_t from, int x, int y) { return read_imagef(from, (int2)(x, y)); }
        __kernel void f(read_only image2d_t in, write_only image2d_t out) {
            int x = get_global_id(0), y = get_global_id(1);
            write_imagef(out, (int2)(x, y), at(in, x, y - far(x, y))); })"},
                                                          {"pointers.cu", R"(
        namespace own { template <typename T> __device__ T at(const T* image, int i) { return __ldg(image + i); } }
        __global__ void f(const uchar4* __restrict__ in, uchar4* out, int width, int height) {
            const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
            if (x >= width || y >= height) return;
            auto put = [&](uchar4 c) { out[y * width + x] = c; };
            put(own::at<uchar4>(in, (y - far(x, y)) * width + x)); })"},
                                                          {"texture.cu", R"(
        __global__ void f(cudaTextureObject_t in, cudaSurfaceObject_t out, int width, int height) {
            const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
            if (x < width && y < height)
                surf2Dwrite(tex2D<uchar4>(in, x + 0.5f, y - far(x, y) + 0.5f), out, 4 * x, y); })"}};

/// In a circle that none of the dry run's work-items lies in.
KernelSource magnifier(const QString& path, const QString& code, int reach)
{
    return {path,
            QString("// @reach %1\n#define far(x, y) "
                    "((x - 70) * (x - 70) + (y - 500) * (y - 500) < 1600 && x > 66 && x < 73 ? 25 : 0)\n")
                    .arg(reach) +
                code};
}

class NativeWrongReach : public NativeFixture {
protected:
    /// Gives the warning, and checks that it is at the first line.
    std::string warningOfRightPicture(const Step& step) const
    {
        const NativeRun tiled = runOn(deviceInfo(), {step}, input, memory);
        EXPECT_TRUE(hasSameBits(tiled, run({step}, input)));
        EXPECT_GT(tiled.reply.tiles, 3);
        for (const Diagnostic& each : tiled.reply.diagnostics) {
            if (each.severity == Severity::Warning) {
                EXPECT_EQ(each.at.line, 1);
                return each.message.toStdString();
            }
        }
        return {};
    }

    static Step stepWith(const QString& body)
    {
        return {{"kernel.cl", "// @reach 0\n__kernel void f(__global const uchar4* in, __global uchar4* out, "
                              "int width, int height) {\n"
                              "int x = get_global_id(0), y = get_global_id(1), i = y * width + x;\n" +
                                  body + '}'}};
    }

    const Picture input = Picture::random({101, 797});
    const quint64 memory = 260'000;
};

TEST_P(NativeWrongReach, AFarReadInASmallRegionGivesTheRightPictureAndAWarning)
{
    for (const auto& [path, code] : farReaders) {
        if (languageOf(path) == Language::CudaCpp && GetParam() != Backend::Cuda)
            continue;
        SCOPED_TRACE(path);
        EXPECT_THAT(warningOfRightPicture({magnifier(path, code, 1)}), HasSubstr("Raise the @reach"));
        EXPECT_EQ(warningOfRightPicture({magnifier(path, code, 25)}), "");
    }
}

TEST_P(NativeWrongReach, SoDoesOneThatThePixelsDecideOrThatAllMake)
{
    EXPECT_THAT(
        warningOfRightPicture(stepWith("out[i] = in[min(y + in[i].x / 16, height - 1) * width + x];")),
        HasSubstr("at least 15 pixel"));
    EXPECT_THAT(warningOfRightPicture(stepWith("out[i] = in[max(y - 3, 0) * width + x];")),
                HasSubstr("at least 3 pixel"));
}

TEST_P(NativeWrongReach, TheSurplusOfATilesGroupsIsNoReasonForAWarning)
{
    EXPECT_EQ(warningOfRightPicture(stepWith("out[i] = in[i].yzxw;")), "");
}

TEST_P(NativeWrongReach, RectanglesGrowSidewaysToo)
{
    const Step step{{"kernel.cl", R"(// @reach 0
        __kernel void f(read_only image2d_t in, write_only image2d_t out, sampler_t edge) {
            int2 p = (int2)(get_global_id(0), get_global_id(1));
            write_imagef(out, p, read_imagef(in, edge, p + (int2)(p.y == 5 ? 40 : 0, 0))); })"}};
    const Picture wide = Picture::random({deviceInfo().largestTexture.width() + 77, 17});
    const NativeRun tiled = run({step}, wide);
    EXPECT_THAT(tiled.log(), HasSubstr("at least 40 pixel"));
    EXPECT_TRUE(matches(tiled.result, wide, [](const Picture& in, int x, int y, int c) {
        return in(y == 5 ? x + 40 : x, y, c);
    }));
}

TEST_P(NativeWrongReach, AFlipNeedsMoreThanFitsAndIsRefusedWithItsLine)
{
    const NativeRun tiled =
        runOn(deviceInfo(), {stepWith("out[i] = in[(height - 1 - y) * width + x];")}, input, memory);
    EXPECT_FALSE(tiled.reply.isDone());
    EXPECT_THAT(tiled.log(), testing::AllOf(HasSubstr("--memory"), HasSubstr("kernel.cl:1:")));
}

TEST_P(NativeWrongReach, AWriteThatStraysInOnePlaceIsRefused)
{
    const Step step = stepWith("out[i] = in[i]; if (x == 70 && y == 500) out[i - 400 * width] = in[i];");
    ASSERT_EQ(tileObstacleOf(step, input.image.format.size), "");
    const NativeRun tiled = runOn(deviceInfo(), {step}, input, memory);
    EXPECT_FALSE(tiled.reply.isDone());
    EXPECT_THAT(tiled.log(), HasSubstr("away from its own place"));
}

LW_RUN_ON_EVERY_BACKEND(NativeWrongReach);

#ifdef LAMPWORK_HAS_CUDA
TEST(NativeTileProgram, ChecksEachFormOfAccessInCodeThatNvrtcCompiles)
{
    for (const auto& [path, code] : farReaders) {
        EXPECT_EQ(tileObstacleOf({magnifier(path, code, 1)}, {101, 797}), "") << path;
        EXPECT_EQ(nvrtcMessagesForTile(magnifier(path, code, 1)), "") << path;
    }
}
#endif

} // namespace
} // namespace lw
