#include "tests/native/native_fixture.h"

namespace lw {
namespace {

/// The body has `x` and `y`.
KernelSource overGrid(const QString& arguments, const QString& body, const QString& heading = {})
{
    return {
        "k.cl",
        QString("%1\nkernel void k(%2)\n{\n    int x = get_global_id(0), y = get_global_id(1);\n    %3\n}\n")
            .arg(heading, arguments, body)};
}

KernelSource sizeKernel(const QString& name)
{
    return sourceAt("tests/native/kernels/sizes/" + name);
}

KernelSource givenAsParameters(KernelSource source, const QStringList& names)
{
    for (const QString& name : names)
        source.bindings << name + "=parameter";
    return source;
}

Reference meanOver(const QRect& window)
{
    return [window](const Picture& in, int x, int y, int c) {
        double sum = 0;
        for (int v = window.top(); v <= window.bottom(); ++v) {
            for (int u = window.left(); u <= window.right(); ++u)
                sum += in(x + u, y + v, c);
        }
        return sum / window.width() / window.height();
    };
}

class NativeSizes : public NativeFixture {
protected:
    void expectResult(const KernelSource& source, const Values& values, QSize size,
                      const Reference& reference) const
    {
        SCOPED_TRACE(source.text.toStdString());
        const NativeRun outcome = run(Stack{{source, values}}, input);
        ASSERT_TRUE(outcome.reply.isDone()) << outcome.log();
        ASSERT_EQ(outcome.result.image.format.size, size);
        EXPECT_TRUE(matches(
            outcome.result, outcome.result,
            [&](auto&, int x, int y, int c) { return c == 3 ? 255 : reference(input, x, y, c); }, 4))
            << rolesOf(source).toStdString();
    }

    void expectRefusal(const KernelSource& source, const Values& values, const char* message) const
    {
        const NativeRun outcome = run(Stack{{source, values}}, input);
        EXPECT_FALSE(outcome.reply.isDone());
        EXPECT_THAT(outcome.log(), testing::HasSubstr(message)) << source.text.toStdString();
    }

    const QSize whole{53, 37};
    const Picture input = Picture::random(whole);
    const QString pixels = "global const float4* a, global float4* b, ";
    const QString planes = "global const float* a, global float* b, ";
    const QString textures = "read_only image2d_t a, write_only image2d_t b";
    const Reference same = [](auto& in, int x, int y, int c) { return in(x, y, c); };
};

TEST_P(NativeSizes, TheLengthOfARowIsNoNumberOfChannels)
{
    expectResult(
        givenAsParameters(overGrid("global const uchar* a, int sw, int sh, global uchar* b, int dw, int dh",
                                   "if (x >= dw || y >= dh) return;"
                                   "for (int c = 0; c < 3; ++c)"
                                   "b[(y * dw + x) * 3 + c] = a[(y * sh / dh * sw + x * sw / dw) * 3 + c];"),
                          {"dw", "dh"}),
        {{"dw", "80"}, {"dh", "21"}}, {80, 21},
        [](auto& in, int x, int y, int c) { return in(x * 53 / 80, y * 37 / 21, c); });
}

TEST_P(NativeSizes, TheCodeRoundsHalfOfAnOddSide)
{
    expectResult(overGrid(pixels + "int w, int h",
                          "if (x < w / 2 && y < h / 2) b[y * (w / 2) + x] = a[2 * (y * w + x)];",
                          "// @result width / 2, height / 2"),
                 {}, {26, 18}, [](auto& in, int x, int y, int c) { return in(2 * x, 2 * y, c); });
}

TEST_P(NativeSizes, SixteenSamplesInOneLoadAreNoPixel)
{
    expectResult({"k.cl",
                  "kernel void k(global const uchar* a, global uchar* b, int n) { int i = get_global_id(0);"
                  "if (16 * i < n) vstore16((uchar16)255 - vload16(i, a), i, b); }"},
                 {}, whole, [](auto& in, int x, int y, int c) { return 255 - in(x, y, c); });
}

TEST_P(NativeSizes, ThoseOfAWindowOrACellAreParameters)
{
    expectResult(sizeKernel("window-size.cl"), {{"size_x", "3"}, {"size_y", "5"}}, whole,
                 meanOver({-1, -2, 3, 5}));
    expectResult(overGrid(pixels + "int n, int w, int h", "b[y * n + x] = a[y / h * h * n + x / w * w];"),
                 {{"w", "4"}, {"h", "3"}}, whole,
                 [](auto& in, int x, int y, int c) { return in(x / 4 * 4, y / 3 * 3, c); });
}

TEST_P(NativeSizes, WindowsThatRunPastTheEndGetAnApron)
{
    expectResult(sizeKernel("apron.cl"), {{"margin", "2"}}, whole, [](auto& in, int x, int y, int c) {
        return (in(x - 2, y - 2, c) + in(x + 2, y - 2, c) + in(x - 2, y + 2, c) + in(x + 2, y + 2, c)) / 4;
    });
    expectResult(sizeKernel("apron-rows.cl"), {{"taps", "5"}}, whole, meanOver({0, -2, 1, 5}));
    const QString sum = "float s = 0; for (int v = 0; v < m.y; ++v) for (int u = 0; u < m.x; ++u) s += a[(y "
                        "+ v) * p + x + u];";
    expectResult(overGrid(planes + "int p, int q, int2 m", sum + "b[y * q + x] = s / (m.x * m.y);"),
                 {{"m", "7,3"}}, whole, meanOver({-3, -1, 7, 3}));
    expectResult(overGrid(planes + "int p, uint2 size, int2 m",
                          "y = x / size.x; x = x % size.x;" + sum + "b[get_global_id(0)] = s / (m.x * m.y);"),
                 {{"m", "3,5"}}, whole, meanOver({-1, -2, 3, 5}));
}

TEST_P(NativeSizes, AResultWithOtherRowsLosesOrGainsABorder)
{
    expectResult(overGrid(planes + "int w, int n", "float s = 0; for (int v = 0; v < n; ++v) for (int u = 0; "
                                                   "u < n; ++u) s += a[(y + v) * w + x + u];"
                                                   "b[y * (w - n + 1) + x] = s / (n * n);"),
                 {{"n", "3"}}, {51, 35}, meanOver({0, 0, 3, 3}));
    expectResult(overGrid(planes + "int w, int h",
                          "b[y * (w + 4) + x] = a[clamp(y - 2, 0, h - 1) * w + clamp(x - 2, 0, w - 1)];"),
                 {}, {57, 41}, [](auto& in, int x, int y, int c) { return in(x - 2, y - 2, c); });
}

TEST_P(NativeSizes, TurnsSwapTheSides)
{
    const QSize turned = whole.transposed();
    const Reference clockwise = [](auto& in, int x, int y, int c) { return in(y, in.height() - 1 - x, c); };
    const Reference transposed = [](auto& in, int x, int y, int c) { return in(y, x, c); };
    expectResult(sizeKernel("turn-if-asked.cl"), {{"degrees", "90"}}, turned, clockwise);
    expectResult(sizeKernel("turn-if-asked.cl"), {}, whole, same);
    expectResult(overGrid(textures, "write_imagef(b, (int2)(x, y), read_imagef(a, (int2)(y, x)));"), {},
                 turned, transposed);
    expectResult(overGrid(planes + "int width, int height",
                          "if (x < width && y < height) b[x * height + height - 1 - y] = a[y * width + x];"),
                 {}, turned, clockwise);
    for (const QString sides : {"int w, int h", "int p, int q"}) {
        const QString names = sides.endsWith('h') ? "" : "int w = p, h = q;";
        expectResult(overGrid(planes + sides, names + "if (x < w && y < h) b[y * w + x] = a[x * h + y];"), {},
                     turned, transposed);
        expectResult(overGrid(pixels + sides, names + "if (x < w * h) b[x % w * h + x / w] = a[x];"), {},
                     turned, transposed);
    }
    expectResult(
        overGrid(
            planes + "int w, int h",
            "local float t[16][16]; int u = get_local_id(0), v = get_local_id(1); t[v][u] = a[y * w + x];"
            "barrier(CLK_LOCAL_MEM_FENCE); b[(x - u + v) * h + y - v + u] = t[u][v];"),
        {}, turned, transposed);
}

TEST_P(NativeSizes, HalvingAndDoublingAreSeen)
{
    const Reference everyOther = [](auto& in, int x, int y, int c) { return in(2 * x, 2 * y, c); };
    const Reference doubled = [](auto& in, int x, int y, int c) { return in(x / 2, y / 2, c); };
    const QSize half(26, 18);
    expectResult(overGrid(textures, "write_imagef(b, (int2)(x, y), read_imagef(a, (int2)(2 * x, 2 * y)));"),
                 {}, half, everyOther);
    expectResult(overGrid(planes + "int w, int h",
                          "if (x < w / 2 && y < h / 2) b[y * (w / 2) + x] = a[2 * y * w + 2 * x];"),
                 {}, half, everyOther);
    expectResult(
        overGrid(planes + "int w, int h", "if (x < w && y < h) b[y * w + x] = a[4 * y * w + 2 * x];"), {},
        half, everyOther);
    expectResult(overGrid(pixels + "int w", "b[y * w + x] = a[2 * y * w + 2 * x];"), {}, half, everyOther);
    expectResult(overGrid(planes + "int srcW, int dstW, int dstH",
                          "if (x < dstW && y < dstH) b[y * dstW + x] = a[2 * y * srcW + 2 * x];"),
                 {}, half, everyOther);
    expectResult(overGrid(planes + "int w, int f", "b[y * (w / f) + x] = a[y * f * w + x * f];"),
                 {{"f", "3"}}, {17, 12}, [](auto& in, int x, int y, int c) { return in(3 * x, 3 * y, c); });
    expectResult(
        overGrid(planes + "int w, int h", "if (x < w && y < h) b[y * w + x] = a[y / 2 * (w / 2) + x / 2];"),
        {}, whole * 2, doubled);
    expectResult(
        overGrid(planes + "int w",
                 "for (int k = 0; k < 4; ++k) b[(2 * y + k / 2) * 2 * w + 2 * x + k % 2] = a[y * w + x];"),
        {}, whole * 2, doubled);
}

TEST_P(NativeSizes, AZoomInAnOlderProjectKeepsItsFrame)
{
    const Reference doubled = [](auto& in, int x, int y, int c) { return in(x / 2, y / 2, c); };
    KernelSource source =
        overGrid(textures, "write_imagef(b, (int2)(x, y), read_imagef(a, (int2)(x / 2, y / 2)));");
    expectResult(source, {}, whole * 2, doubled);
    source.neverAsks = true;
    expectResult(source, {}, whole, doubled);
}

TEST_P(NativeSizes, TheLaunchNeedNotCoverRowsThatAreOnlyShared)
{
    const Picture large = Picture::random({302, 202});
    const NativeRun outcome = run(Stack{{sizeKernel("top-left-part.cl")}}, large);
    ASSERT_TRUE(outcome.reply.isDone()) << outcome.log();
    EXPECT_EQ(outcome.result.image.format.size, QSize(151, 101));
    EXPECT_TRUE(
        matches(outcome.result, outcome.result, [&](auto&, int x, int y, int c) { return large(x, y, c); }));
}

TEST_P(NativeSizes, TheResultsOwnSidesAreParameters)
{
    const Values part = {{"left", "10"}, {"top", "5"}, {"dst_width", "31"}, {"dst_height", "17"}};
    const Reference cut = [](auto& in, int x, int y, int c) { return in(x + 10, y + 5, c); };
    expectResult(sizeKernel("cut-out.cl"), part, {31, 17}, cut);
    expectResult(givenAsParameters(sizeKernel("cut-out.cl"), part.keys()), part, {31, 17}, cut);
    expectResult(sizeKernel("cut-out.cl"), {}, whole, same);
    const Reference stretched = [](auto& in, int x, int y, int c) { return in(x * 53 / 71, y * 37 / 19, c); };
    const Values size = {{"r", "71"}, {"s", "19"}};
    expectResult(
        givenAsParameters(overGrid(planes + "int p, int q, int r, int s",
                                   "if (x < r && y < s) b[y * r + x] = a[y * q / s * p + x * p / r];"),
                          size.keys()),
        size, {71, 19}, stretched);
}

TEST_P(NativeSizes, AResultCanBeGivenItsSize)
{
    expectResult(sizeKernel("top-left-part.cl"), {}, {27, 19}, same);
    expectResult(overGrid(textures + ", sampler_t s",
                          "write_imagef(b, (int2)(x, y), read_imagef(a, s, (int2)(x - 3, y)));",
                          "// @result width + 6, height"),
                 {}, {59, 37}, [](auto& in, int x, int y, int c) { return in(x - 3, y, c); });
}

TEST_P(NativeSizes, ARowLengthThatIsSetMustBeTheImages)
{
    const Reference mirrored = [](auto& in, int x, int y, int c) { return in(52 - x, y, c); };
    expectResult(sizeKernel("width-in-table.cl"), {{"settings", "53"}}, whole, mirrored);
    expectRefusal(sizeKernel("width-in-table.cl"), {{"settings", "64"}},
                  "'settings[0]' is the length of a row, so for this image it must be 53");
    const KernelSource given = givenAsParameters(
        overGrid(planes + "int width, int height",
                 "if (x < width && y < height) b[y * width + x] = a[y * width + width - 1 - x];"),
        {"width", "height"});
    expectResult(given, {{"width", "53"}, {"height", "37"}}, whole, mirrored);
    expectRefusal(given, {{"width", "40"}, {"height", "37"}}, "must be 53, not 40");
}

TEST_P(NativeSizes, ConstantsInOneDimensionFixTheSize)
{
    expectRefusal(sizeKernel("constant-size.cl"), {}, "has the size 64x64 written into its code");
    expectRefusal(
        overGrid(planes + "int n", "if (x < n) b[x] = a[x - 641] + a[x - 639] + a[x + 639] + a[x + 641];"),
        {}, "has the size 640x37");
    const Picture square = Picture::random({64, 64});
    EXPECT_TRUE(matches(run(Stack{{sizeKernel("constant-size.cl")}}, square).result, square,
                        [](auto& in, int x, int y, int c) { return in(x, y + 1, c); }));
}

TEST_P(NativeSizes, AKernelThatShowsItsSizeIsToldTheTrueOne)
{
    expectResult(sizeKernel("strides-by-launch.cl"), {}, whole, [](auto& in, int x, int y, int c) {
        return (in(x, y, c) + (in.contains(x, y + 1) ? in(x, y + 1, c) : 0)) / 2;
    });
    expectResult(sizeKernel("tile-with-marks.cl"), {}, whole, [](auto& in, int x, int y, int c) {
        return x == 26 || x >= 49 ? (c == 0 ? 255 : 0) : in(x, y, c);
    });
}

LW_RUN_ON_EVERY_BACKEND(NativeSizes);

} // namespace
} // namespace lw
