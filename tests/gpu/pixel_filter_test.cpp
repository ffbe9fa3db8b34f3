#include "tests/support/worker_fixture.h"

#include "gpu/library/parse.h"

namespace lw {
namespace {

using reference::largestError;
using reference::pixelAt;

class PixelFilters : public InWorker {
protected:
    const HostImage image = reference::noise({{21, 13}, Depth::UInt8, true});
};

TEST_P(PixelFilters, EdgeModes)
{
    const auto wrapped = [](int i, int n) { return (i % n + n) % n; };
    const auto mirrored = [&](int i, int n) {
        return std::min(wrapped(i, 2 * n), 2 * n - 1 - wrapped(i, 2 * n));
    };
    const std::map<QString, reference::Picture> outside = {
        {"repeat", reference::pictureOf(image)},
        {"wrap", [&](int x, int y) { return pixelAt(image, wrapped(x, 21), wrapped(y, 13)); }},
        {"mirror", [&](int x, int y) { return pixelAt(image, mirrored(x, 21), mirrored(y, 13)); }},
        {"zero", [&](int x, int y) {
             return QRect(0, 0, 21, 13).contains(x, y) ? pixelAt(image, x, y) : reference::Pixel();
         }}};
    for (const auto& mode : outside) {
        const HostImage result =
            run(image, {textStep("// @edge " + mode.first +
                                 "\n"
                                 "float4 filter(Image src, int2 p) { return read(src, 5 * p - 40); }")});
        EXPECT_EQ(largestError(result, [&](int x, int y) { return mode.second(5 * x - 40, 5 * y - 40); }), 0)
            << mode.first.toStdString();
    }
}

TEST_P(PixelFilters, SampleIsBilinearAboutIntegerCentres)
{
    const QString text = "float4 filter(Image src, int2 p, float size) { float2 read = (float2)(size, 0);\n"
                         "    return sample(src, convert_float2(p) + read); }";
    EXPECT_EQ(largestError(run(image, {textStep(text)}), reference::pictureOf(image)), 0);
    EXPECT_LT(largestError(run(image, {textStep(text, {{"size", "0.25"}})}),
                           [&](int x, int y) {
                               reference::Pixel mixed;
                               for (int k = 0; k < 4; ++k)
                                   mixed[k] =
                                       0.75 * pixelAt(image, x, y)[k] + 0.25 * pixelAt(image, x + 1, y)[k];
                               return mixed;
                           }),
              0.51);
    EXPECT_EQ(reply.compiled, 0);
}

TEST_P(PixelFilters, LinearLight)
{
    const Step halve =
        textStep("// @space linear\n"
                 "float4 filter(Image src, int2 p) { return read(src, p) * (float4)(0.5f, 0.5f, 0.5f, 1); }");
    EXPECT_LT(largestError(run(image, {halve}),
                           [&](int x, int y) {
                               return reference::withColors(pixelAt(image, x, y), [](int, double v) {
                                   const double light =
                                       (v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4)) / 2;
                                   return light <= 0.0031308 ? 12.92 * light
                                                             : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
                               });
                           }),
              0.51);
}

TEST_P(PixelFilters, AnOpaqueImageGainsAlphaOnlyOnRequest)
{
    const QString text = "float4 filter(Image src, int2 p) { return (float4)(1, 1, 1, 0.2f); }";
    const HostImage opaque = reference::noise({{5, 3}});
    const HostImage kept = run(opaque, {textStep(text)});
    EXPECT_FALSE(kept.format.hasAlpha);
    EXPECT_EQ(pixelAt(kept, 4, 2)[3], 1);
    const HostImage written = run(opaque, {textStep("// @alpha write\n" + text)});
    EXPECT_TRUE(written.format.hasAlpha);
    EXPECT_EQ(pixelAt(written, 4, 2)[3], 0.2);
}

TEST_P(PixelFilters, GroupsShareLocalMemory)
{
    const Step flipInGroups = textStep("// @group 4 2\n"
                                       "float4 filter(Image src, int2 p, __local float4 tile[2][4]) {\n"
                                       "    int x = get_local_id(0), y = get_local_id(1);\n"
                                       "    tile[y][x] = read(src, p);\n"
                                       "    barrier(CLK_LOCAL_MEM_FENCE);\n"
                                       "    return tile[1 - y][3 - x]; }");
    EXPECT_EQ(
        largestError(run(image, {flipInGroups}), [&](int x, int y) { return pixelAt(image, x ^ 3, y ^ 1); }),
        0);
}

TEST_P(PixelFilters, PixelsThatAPassLeavesOutAreZero)
{
    run(image, {presetStep("invert")});
    const Step sparse = textStep(
        "void filter(Image src, Output out, int2 p) { if (p.x == 3) write(out, p.yx, read(src, p)); }");
    EXPECT_EQ(largestError(
                  run(image, {sparse}),
                  [&](int x, int y) { return y == 3 && x < 13 ? pixelAt(image, 3, x) : reference::Pixel(); }),
              0);
}

TEST_P(PixelFilters, EveryKindOfArgumentArrives)
{
    Step step = textStep(R"(
        typedef enum { Low, High = 7 } Level;
        typedef struct { char tag; float3 tint; short steps[3]; } Inner;
        typedef struct { bool on; Inner inner; long big; } Outer;
        float4 filter(Image src, int2 p, Image other, Outer light, __constant Inner* held, bool flag, Level level,
                      uchar3 bytes, ulong huge, float matrix[2][2], __constant float* table,
                      int fixed) // @specialize
        {
            float values[] = {light.on, light.inner.tag, light.inner.tint.z, light.inner.steps[2], light.big >> 40,
                              held->tint.y, flag, level, bytes.z, huge & 255, matrix[1][0], table[2], fixed,
                              read(other, (int2)(1, 0)).y * size(other).x};
            return values[p.x];
        })",
                         {{"light.on", "true"},
                          {"light.inner.tag", "-3"},
                          {"light.inner.tint", "1,2,0.5"},
                          {"light.inner.steps", "4,5,-6"},
                          {"light.big", "2199023255552"},
                          {"held.tint", "0,9,0"},
                          {"flag", "on"},
                          {"level", "High"},
                          {"bytes", "1,2,200"},
                          {"huge", "18446744073709551613"},
                          {"matrix", "1,2,3,4"},
                          {"table", "5,6,8"},
                          {"fixed", "-11"}});
    step.images["other"] = reference::imageOf({{4, 1}, Depth::Float32}, [](int x, int) {
        return reference::Pixel{0, 3.0 * x, 0, 1};
    });
    const HostImage result = run(HostImage::allocate({{14, 1}, Depth::Float32}), {step});
    std::vector<double> values(14);
    for (int x = 0; x < 14; ++x)
        values[x] = pixelAt(result, x, 0)[0];
    EXPECT_THAT(values, testing::ElementsAre(1, -3, 0.5, -6, 2, 9, 1, 7, 200, 253, 3, 8, -11, 12));
}

TEST_P(PixelFilters, ErrorsKeepTheAuthorsLineAndColumn)
{
    LW_SKIP_WITHOUT_COLUMNS(device().compiler());
    EXPECT_TRUE(attempt(image, {textStep("float4 filter(Image src, int2 p)\n{\n"
                                         "    return (float4)(1, 2, 3, 4) * read(src, p) + missing;\n}")})
                    .isNull());
    EXPECT_EQ(reply.status, Outcome::Status::Refused);
    EXPECT_THAT(reply.failure().toStdString(),
                testing::AllOf(testing::StartsWith("test.cl:3:50: error: "), testing::HasSubstr("missing")));
}

TEST_P(PixelFilters, PrintfReachesTheReply)
{
    run(image, {textStep("float4 filter(Image src, int2 p) { if (p.x == 7 && p.y == 2) printf(\"at %d\\n\", "
                         "p.x); return 0; }")});
    EXPECT_EQ(reply.printed, "at 7\n");
}

LW_RUN_ON_EVERY_BACKEND(PixelFilters);

TEST(PixelFilterSyntax, AnArgLineThatCannotCountGetsAWarning)
{
    const QString line = "// @arg a @default 2\n";
    const QString head = "float4 filter(int2 p,\n";
    const QString rest = "float a) { return a; }";
    EXPECT_TRUE(parseKernel({"test.cl", line + head + rest})->diagnostics.empty());
    const Diagnostics found = parseKernel({"test.cl", head + line + rest})->diagnostics;
    ASSERT_FALSE(found.empty());
    EXPECT_EQ(found[0].severity, Severity::Warning);
    EXPECT_EQ(found[0].at.line, 2);
}

TEST(PixelFilterSyntax, MistakesAreExplained)
{
    const std::vector<std::pair<const char*, const char*>> cases = {
        {"int helper() { return 1; }", "nothing to run"},
        {"float4 filter(Image src) { return 0; }", "needs an int2"},
        {"float filter(Image src, int2 p) { return 0; }", "must either return a float4"},
        {"// @lampwork 2\nfloat4 filter(int2 p) { return 0; }", "format 2"},
        {"// @edge clamp\nfloat4 filter(int2 p) { return 0; }", "one of repeat"},
        {"// @reach 3 * sigam\nfloat4 filter(int2 p, float sigma) { return 0; }", "Did you mean 'sigma'"},
        {"float4 filter(int2 p, float a /* @range 0 1 @default 2 */) { return 0; }", "out of range"},
        {"float4 filter(int2 p, float a /* @point */) { return 0; }", "does not suit"},
        {"float4 filter(int2 p, __local float* a) { return 0; }", "needs a size"},
        {"// @pass\nvoid fill(int2 p, __global int* a /* @buffer @count width */) {}\n"
         "float4 filter(int2 p, int* a) { return 0; }",
         "needs the same type"},
        {"typedef struct { float* data; } S; float4 filter(int2 p, S s) { return 0; }", "pointer inside"},
        {"float4 filter(int2 p, bool a[2] /* @point */) { return 0; }", "is a bool"},
        {"float4 filter(int2 p) { }", "never returns"},
        {"float4 filter(int2 p) { if (p.x) { return 0; }", "never closed"}};
    for (const auto& [text, words] : cases) {
        const Outcome reply{.diagnostics = parseKernel({"test.cl", text})->diagnostics};
        EXPECT_THAT(reply.failure().toStdString(), testing::HasSubstr(words)) << text;
    }
}

} // namespace
} // namespace lw
