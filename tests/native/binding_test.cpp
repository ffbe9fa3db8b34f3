#include "gpu/kernel/native/native_program.h"
#include "gpu/library/parse.h"
#include "tests/native/native_fixture.h"

#include <QDir>
#include <QElapsedTimer>

namespace lw {
namespace {

using testing::HasSubstr;

/// The body has `x` and `y`.
KernelSource gridKernel(const QString& arguments, const QString& body, const QString& heading = {})
{
    return {
        "k.cl",
        QString("%1\nkernel void k(%2)\n{\n    int x = get_global_id(0), y = get_global_id(1);\n    %3\n}\n")
            .arg(heading, arguments, body)};
}

std::string bound(const KernelSource& source)
{
    return rolesOf(source).toStdString();
}

const QString twoPlanes = "global uchar* a, global uchar* b, int width";
const QString copyPlane = "b[y * width + x] = a[y * width + x];";

TEST(NativeBinding, SizesAreKnownInTheUsualSpellings)
{
    const auto roleOf = [](const QString& name) {
        return rolesOf(gridKernel("write_only image2d_t dst, int " + name,
                                  "write_imagef(dst, (int2)(x, y), " + name + ");"))
            .section(' ', 1);
    };
    for (const char* name : {"w", "W", "cols", "numCols", "ncols", "imageW", "img_width", "uiWidth",
                             "dst_cols", "oldiw", "nx", "sizeX", "IMAGEWIDTH"})
        EXPECT_EQ(roleOf(name), "width") << name;
    for (const char* name : {"h", "rows", "num_rows", "iDevImageHeight", "srcH", "ny", "outHeight"})
        EXPECT_EQ(roleOf(name), "height") << name;
    for (const char* name : {"filterWidth", "kw", "tileHeight", "blockSize", "size", "stride", "offset",
                             "glow", "thresh", "lineWidth", "windowWidth", "w1", "dst_x"})
        EXPECT_EQ(roleOf(name), "parameter") << name;
}

TEST(NativeBinding, WhatTheBodyDoesOutranksNames)
{
    EXPECT_EQ(bound(gridKernel("global uchar* out, global uchar* in, int width",
                               "in[y * width + x] = out[y * width + x];")),
              "input:gray8 output:gray8 width");
    EXPECT_EQ(bound(gridKernel("global uchar* a, int numRows, int numCols",
                               "if (x < numCols && y < numRows) a[x * numRows + y] /= 2;")),
              "in-place:gray8 width height");
    EXPECT_EQ(bound(gridKernel("global float* a, int p, int q, int r, int s",
                               "if (x < q && y < p) a[y * r + x] += s;")),
              "in-place:gray32f height width pitch-elements parameter");
}

TEST(NativeBinding, ATableIsToldFromAnImage)
{
    const QString arguments = "global float* t, " + twoPlanes;
    EXPECT_EQ(bound(gridKernel(arguments, "b[y * width + x] = a[y * width + x] * t[y % 4 * 4 + x % 4];")),
              "parameter input:gray8 output:gray8 width");
    EXPECT_EQ(bound(gridKernel(arguments, "b[y * width + x] = a[y * width + x] * t[y * width + x];")),
              "input:gray32f image:gray8 output:gray8 width");
}

TEST(NativeBinding, IntegersArePixelsOnlyWhereTheirBytesAreUsed)
{
    const auto layoutsFor = [](const QString& value) {
        return bound(gridKernel("global uint* a, global uint* b, int width",
                                "uint p = a[y * width + x]; b[y * width + x] = " + value + ';'));
    };
    EXPECT_EQ(layoutsFor("(p * 200) >> 8"), "input:gray32i output:gray32i width");
    EXPECT_EQ(layoutsFor("~p"), "input:rgba8 output:rgba8 width");
    EXPECT_EQ(layoutsFor("p ^ 0xFFFFFF"), "input:rgba8 output:rgba8 width");
    EXPECT_EQ(layoutsFor("as_uint(as_uchar4(p).zyxw)"), "input:rgba8 output:rgba8 width");
    EXPECT_EQ(layoutsFor("(p >> 8) & 255"), "input:rgba8 output:luma32i width");
    EXPECT_EQ(layoutsFor("p * 0x010101"), "input:luma32i output:rgba8 width");
}

TEST(NativeBinding, AnImageIsAPlaneOnlyIfItsOtherLanesGoUnused)
{
    const auto isPlane = [](const QString& change) {
        const KernelPtr filter = parseKernel(gridKernel("read_only image2d_t a, write_only image2d_t b",
                                                        "float4 c = read_imagef(a, (int2)(x, y)), r; " +
                                                            change + " write_imagef(b, (int2)(x, y), r);"));
        return filter->passes.at(0).arguments.at(1).layout.isPlane();
    };
    EXPECT_TRUE(isPlane("r.x = 1 - c.x;"));
    EXPECT_TRUE(isPlane("r = (float4)(c.x > 0.5f ? 1 : 0, 0, 0, 1);"));
    EXPECT_FALSE(isPlane("r = (float4)(c.x, c.x, c.x, 1);"));
    EXPECT_FALSE(isPlane("r = (float4)(c.x - c.y, 0, 0, 0);"));
    EXPECT_FALSE(isPlane("r = (float4)(length(c), 0, 0, 0);"));
    EXPECT_FALSE(isPlane("r = c; r.x = 1 - c.x;"));
}

TEST(NativeBinding, AResultThatIsOverwrittenFirstIsNoInput)
{
    EXPECT_EQ(bound(gridKernel(twoPlanes, copyPlane + "b[y * width + x] /= 2;")),
              "input:gray8 output:gray8 width");
    EXPECT_EQ(bound(gridKernel(twoPlanes, "b[y * width + x] += a[y * width + x];")),
              "image:gray8 in-place:gray8 width");
}

TEST(NativeBinding, TheSideOfABlockIsNoChannelCount)
{
    EXPECT_EQ(bound(gridKernel(twoPlanes + ", int side",
                               "for (int j = 0; j < side; j++) for (int i = 0; i < side; i++) "
                               "b[(y * side + j) * width + x * side + i] = a[(y * width + x) * side];")),
              "input:gray8 output:gray8 width parameter");
}

TEST(NativeBinding, AnOffsetOfRowsIsNoPitch)
{
    EXPECT_EQ(bound(gridKernel(twoPlanes + ", int extra, int down",
                               "b[y * width + x] = a[(y + down) * (width + extra) + x];")),
              "input:gray8 output:gray8 width parameter parameter");
}

TEST(NativeBinding, TheRowOfALocalTileMustBeSet)
{
    const KernelPtr filter = parseKernel(gridKernel(
        twoPlanes + ", int tw, int r",
        "local uchar t[999]; t[(get_local_id(1) + r) * tw + get_local_id(0)] = 0; barrier(0);" + copyPlane));
    EXPECT_TRUE(filter->passes.at(0).arguments.at(3).isLength);
    EXPECT_FALSE(filter->passes.at(0).arguments.at(4).isLength);
}

TEST(NativeBinding, AFloatTextureThatFillsBytesRunsTo255)
{
    const auto whiteFor = [](const QString& gain) {
        return parseKernel(
                   {"k.cu", "__global__ void k(cudaTextureObject_t in, unsigned char* out, int w) {"
                            "int x = blockIdx.x, y = blockIdx.y; out[y * w + x] = tex2D<float>(in, x, y)" +
                                gain + ";}"})
            ->passes.at(0)
            .arguments.at(0)
            .layout.white;
    };
    EXPECT_EQ(whiteFor(""), 255);
    EXPECT_EQ(whiteFor(" * 255"), 1);
}

TEST(NativeBinding, ChannelsAreKnownWithoutACapital)
{
    EXPECT_EQ(
        bound(gridKernel("global uchar* inRchannel, global uchar* inGchannel, global uchar* inBchannel, "
                         "global uchar* out",
                         "out[x] = inRchannel[x] + inGchannel[x] + inBchannel[x];")),
        "input:red8 input:green8 input:blue8 output:luma8");
}

TEST(NativeBinding, TheFilesFormatSparesAGreyResult)
{
    EXPECT_EQ(bound(gridKernel("global uchar* a, global float* b, int width",
                               "b[y * width + x] = a[3 * (y * width + x)];", "// @format bgr8")),
              "input:bgr8 output:luma32f width");
}

TEST(NativeBinding, AmbiguityNamesALineThatSettlesIt)
{
    const std::vector<KernelSource> sources = {
        gridKernel(twoPlanes + ", global uchar* c", "c[y * width + x] = " + copyPlane),
        gridKernel(twoPlanes, "b[(y * width + x) * 2] = a[y * width + x];"),
        gridKernel(twoPlanes, "b[y * (width + 2) + x] = a[y * (width + 2) + x];"),
        gridKernel(twoPlanes + ", int taps", "b[y * (width + taps) + x] = a[y * (width + taps) + x];"),
        {"k.cl", gridKernel(twoPlanes, copyPlane).text + "kernel void other() {}"},
        {"k.cu", "template <typename T, int N> __global__ void k(T* a) { a[blockIdx.x * blockDim.x + "
                 "threadIdx.x] *= N; }"},
    };
    for (KernelSource source : sources) {
        const KernelPtr filter = parseKernel(source);
        ASSERT_FALSE(filter->isRunnable()) << source.text.toStdString();
        const QString line = QRegularExpression(R"((// @[^']*?)(?:'|    \())")
                                 .match(filter->diagnostics.back().message)
                                 .captured(1);
        source.text.prepend(line + "\n\n");
        EXPECT_TRUE(parseKernel(source)->isRunnable()) << source.text.toStdString() << bound(source);
    }
}

TEST(NativeBinding, FaultsAreExplained)
{
    const std::vector<std::pair<KernelSource, const char*>> cases = {
        {gridKernel(twoPlanes, copyPlane, "// @bind widht=height"),
         "k.cl:1:4: error: 'k' has no argument 'widht'. Did you mean"},
        {gridKernel(twoPlanes, copyPlane, "// @bind a=inptu"), "There is no role 'inptu'"},
        {gridKernel(twoPlanes, copyPlane, "// @bind width=output"), "'width' cannot be the output"},
        {gridKernel(twoPlanes, copyPlane, "// @format yuv420"), "@format takes a layout"},
        {gridKernel(twoPlanes, copyPlane, "// @kernel j"), "There is no kernel 'j'"},
        {gridKernel("global float* a", "a[x] = 0;", "// @arg a @format rgba8"), "which cannot be rgba8"},
        {gridKernel("global uchar* a, global int* out", "atomic_inc(out + a[x]);"), "'k' writes no image"},
        {gridKernel("write_only image2d_t b, sampler_t s", "write_imagef(b, (int2)(x, y), 0);",
                    "// @sampler repeat"),
         "add 'normalized'"},
        {gridKernel("Picture p", "p.data[x] = 0;", "typedef struct { global uchar* data; } Picture;"),
         "make it a kernel argument of its own"},
        {{"k.cu", "__global__ void k(cv::cuda::PtrStepSz<uchar3> image) { image(0, threadIdx.x).x = 0; }"},
         "Take 'T* image, int width, int height' in its place"},
        {{"k.cu", "__global__ void k(float** rows) { rows[blockIdx.x][threadIdx.x] = 0; }"},
         "Take 'T* rows,"},
        {{"k.cu", "__global__ void k(byte* a) { a[threadIdx.x] = 0; }"}, "'typedef unsigned char byte;'"},
    };
    for (const auto& [source, message] : cases) {
        EXPECT_FALSE(parseKernel(source)->isRunnable()) << source.text.toStdString();
        EXPECT_THAT(bound(source), HasSubstr(message));
    }
}

TEST(NativeBinding, TheCallersBindingsOutrankTheFiles)
{
    KernelSource source = gridKernel(twoPlanes + ", global uchar* c, int level",
                                     "c[y * width + x] = " + copyPlane, "// @bind b=output level=height");
    EXPECT_EQ(bound(source), "input:gray8 output:gray8 width scratch height");
    source.bindings = {"b=scratch", "c=output", "level=parameter"};
    EXPECT_EQ(bound(source), "input:gray8 scratch width output:gray8 parameter");
}

TEST(NativeBinding, AGeneratorHasASizeOfItsOwn)
{
    EXPECT_EQ(parseKernel(gridKernel("global uchar4* out, int width", "out[y * width + x] = x;"))->ownSize,
              QSize(512, 512));
    EXPECT_EQ(parseKernel(gridKernel("global uchar4* out", "if (y < 600) out[y * 800 + x] = x;"))->ownSize,
              QSize(800, 600));
    EXPECT_FALSE(parseKernel(gridKernel(twoPlanes, copyPlane))->ownSize);
}

TEST(NativeBinding, GroupsFitTheLocalArrays)
{
    const auto groupFor = [](const QString& bounds) {
        const QString body = "local uchar t%1; t[get_local_id(1) + 2][get_local_id(0) + 2] = 0; barrier(0);";
        return parseKernel(gridKernel(twoPlanes, body.arg(bounds) + copyPlane))->passes.at(0).group;
    };
    EXPECT_EQ(groupFor("[18][18]"), QSize(16, 16));
    EXPECT_EQ(groupFor("[34][34]"), QSize(32, 32));
    EXPECT_EQ(groupFor("[8 + 2][32 + 2]"), QSize(32, 8));
    EXPECT_EQ(groupFor("[20 + 2][20 + 2]"), QSize(20, 20));
}

TEST(NativeBinding, EachDefaultIsNamed)
{
    const std::string log =
        messagesOf(parseKernel(sourceAt("tests/native/kernels/run-of-floats.cl"))->bindingNotes)
            .toStdString();
    for (const char* words : {"'input' is taken as gray32f", "from 0 to 1", "once for each colour channel",
                              "width x height work-items"})
        EXPECT_THAT(log, HasSubstr(words));
}

/// Brackets stay balanced, or the analysis would never be reached.
TEST(NativeBinding, HalfTypedKernelsNeitherCrashNorThrow)
{
    std::mt19937 generator(7);
    int runnable = 0;
    for (const QString& name : QDir(LAMPWORK_SOURCE_DIR "/tests/native/kernels").entryList(QDir::Files)) {
        const KernelSource whole = sourceAt("tests/native/kernels/" + name);
        const Tokens tokens = parseKernel(whole)->tokens();
        for (int round = 0; round < qEnvironmentVariableIntValue("LAMPWORK_FUZZ_ROUNDS") + 12; ++round) {
            QStringList words;
            for (const Token& token : tokens)
                words << (token.kind == TokenKind::Directive ? "" : token.text);
            for (int edit = 0; edit <= round % 4; ++edit) {
                QString& word = words[qsizetype(generator() % words.size())];
                const QString other =
                    generator() % 3 == 0 ? "" : words[qsizetype(generator() % words.size())];
                if (!QString("()[]{}").contains(word) &&
                    (other.isEmpty() || !QString("()[]{}").contains(other)))
                    word = other;
            }
            const KernelPtr filter = parseKernel({whole.path, words.join(' ')});
            runnable += filter->isRunnable() ? 1 : 0;
            if (filter->traits.bindsArguments || !filter->isRunnable())
                nativeProgram(*filter, {});
        }
    }
    EXPECT_GT(runnable, 100);
}

TEST(NativeBinding, HostileKernelsTakeLittleTime)
{
    QString calls = "int f0(int v) { return v; }";
    QString nesting;
    for (int level = 1; level < 60; ++level) {
        calls += QString("int f%1(int v) { return f%2(v) + f%2(v + 1) + f%1(v); }").arg(level).arg(level - 1);
        nesting += QString("U v%1 = {v%2, v%2};").arg(level).arg(level - 1);
    }
    for (const QString& body :
         {QString("for (;;) ").repeated(5000) + ';', "x = x" + QString(" + x").repeated(20000) + ';',
          "x = " + QString("- ").repeated(20000) + "x;", QString("x = ").repeated(20000) + "x;",
          QString("if (a[x]) x++; else ").repeated(3000) + ';', QString("x = f59(x);"), nesting,
          QString("while (1) for (;;) do x += a[x] / 0 << 999; while (1);")}) {
        QElapsedTimer timer;
        timer.start();
        parseKernel(gridKernel(twoPlanes, body + copyPlane, calls));
        EXPECT_LT(timer.elapsed(), 5000) << body.left(40).toStdString();
    }
}

} // namespace
} // namespace lw
