#include "tests/native/native_fixture.h"

namespace lw {
namespace {

/// The body has `x`, `y`, and the pixel's index `i`.
QString pixelKernel(const QString& arguments, const QString& body, const QString& heading = {})
{
    return QString("%1\nkernel void k(%2, int width, int height)\n{\n    int x = get_global_id(0), y = "
                   "get_global_id(1), i = y * width + x;\n    %3\n}\n")
        .arg(heading, arguments, body);
}

/// Each image's layout with any unusual white; or the lines that are offered, each of which must settle it.
std::string layoutsOf(const QString& code, const QString& file = "k.cl")
{
    const KernelPtr kernel = parseKernel({file, code});
    QStringList words;
    for (const Question::Reading& each :
         kernel->question ? kernel->question->readings : std::vector<Question::Reading>()) {
        words << each.line;
        EXPECT_TRUE(parseKernel({file, each.line + "\n\n" + code})->isRunnable()) << each.line.toStdString();
    }
    if (!kernel->isRunnable())
        return (words.isEmpty() ? messagesOf(kernel->diagnostics) : words.join(" | ")).toStdString();
    for (const Argument* each : allArguments(*kernel)) {
        const PixelLayout& layout = each->layout;
        if (each->isImage() && each->role != Role::Scratch)
            words << layout.id() + (isFloating(layout.sample) && layout.white != 1
                                        ? QString("/%1").arg(layout.white)
                                        : "");
    }
    return words.join(' ').toStdString();
}

std::string layoutsBetween(const QString& from, const QString& to, const QString& body,
                           const QString& more = {})
{
    return layoutsOf(pixelKernel(QString("global const %1* a, global %2* b").arg(from, to) + more, body));
}

std::string rangesFor(const QString& from, const QString& to, const QString& value)
{
    return layoutsOf(pixelKernel(
        QString("global %1* a, global %2* b, float gain, int n, constant float* taps").arg(from, to),
        from + " v = a[i]; b[i] = " + value + ';',
        "constant float scale = 0.004f, fixed[] = {0.25f, 0.75f};"));
}

TEST(NativeSamplers, AreAskedAboutOnlyWhereTheyGoFarPastTheEdge)
{
    const auto readingsFor = [](const QString& place) {
        return layoutsOf(pixelKernel("read_only image2d_t a, sampler_t s, write_only image2d_t b, float t",
                                     "float2 uv = (float2)(x + 0.5f, y + 0.5f) / (float2)(width, height);"
                                     "write_imagef(b, (int2)(x, y), read_imagef(a, s, " +
                                         place + "));"));
    };
    for (const char* place : {"0.5f + (uv - 0.5f) * t + (uv.yx - 0.5f) * t", "3 * uv"})
        EXPECT_THAT(readingsFor(place), testing::HasSubstr("@sampler normalized repeat")) << place;
    for (const char* place : {"1 - uv", "uv + t"})
        EXPECT_EQ(readingsFor(place), "rgba32f rgba32f") << place;
}

TEST(NativeLayouts, FloatsRunTo255OnlyOnASureSign)
{
    for (const char* value : {"255 - v", "-v + 255.0f", "v > 128", "(int)v", "v > 100 ? v : 0"})
        EXPECT_EQ(rangesFor("float", "float", value), "gray32f/255 gray32f/255") << value;
    for (const char* value : {"1 - v", "(int)(v * 4) / 4.0f", "min(v * 255, 255.0f) / 255", "v / 256",
                              "v > gain", "v > 1.5f ? v : 0"})
        EXPECT_EQ(rangesFor("float", "float", value), "gray32f gray32f") << value;
    EXPECT_EQ(rangesFor("float", "float", "v * 255"), "gray32f gray32f/255");
}

TEST(NativeLayouts, ACapAt255AsksOnlyWhereTheRangeMatters)
{
    EXPECT_EQ(rangesFor("float", "float", "fmin(v, 255.0f)"), "gray32f/255 gray32f/255");
    EXPECT_EQ(rangesFor("float", "float", "fmin(v * gain, 255.0f)"), "gray32f gray32f");
    for (const char* value :
         {"fmin(v + 0.25f, 255.0f)", "fmin(sqrt(v), 255.0f)", "clamp(v + gain, 0.0f, 255.0f)"})
        EXPECT_EQ(rangesFor("float", "float", value),
                  "// @arg a @format gray32f 255 | // @arg a @format gray32f 1")
            << value;
    for (const char* value : {"fmin(255.0f, pow(v, gain))", "v > gain ? 255 : 0"})
        EXPECT_EQ(rangesFor("float", "float", value),
                  "// @arg a @format gray32f 1 | // @arg a @format gray32f 255")
            << value;
    EXPECT_EQ(layoutsOf(pixelKernel("global float* a, global float* b", "b[i] = fmin(a[i] + 9, 255.0f);",
                                    "// @arg a @format gray32f 255")),
              "gray32f/255 gray32f/255");
}

TEST(NativeLayouts, ScaleIsFollowedBetweenBytesAndFloats)
{
    for (const char* value : {"v * 0.5f", "v * fixed[0] + a[i + 1] * fixed[1]", "v * taps[0]",
                              "(v + a[i + 1]) / (float)(n + 1)", "v * exp(-v / 900.0f)"})
        EXPECT_EQ(rangesFor("uchar", "float", value), "gray8 gray32f/255") << value;
    for (const char* value :
         {"v / 255.0f", "v * scale", "v > 100", "native_divide(v, 255)", "v / 255.0f * gain"})
        EXPECT_EQ(rangesFor("uchar", "float", value), "gray8 gray32f") << value;
    for (const char* value : {"v + 0.5f", "v * fixed[0] + a[i + 1] * fixed[1]", "v * 2"})
        EXPECT_EQ(rangesFor("float", "uchar", value), "gray32f/255 gray8") << value;
    for (const char* value : {"v * 255", "v > 0.5f ? 255 : 0"})
        EXPECT_EQ(rangesFor("float", "uchar", value), "gray32f gray8") << value;
    EXPECT_EQ(rangesFor("uchar", "float", "v * gain"),
              "// @arg b @format gray32f 1 | // @arg b @format gray32f 255");
    EXPECT_EQ(rangesFor("float", "uchar", "v * gain"),
              "// @arg a @format gray32f 1 | // @arg a @format gray32f 255");
}

TEST(NativeLayouts, WeightsOutrankNames)
{
    for (const char* sum : {"0.114f * r + 0.587f * g + 0.299f * bl", "(29 * r + 150 * g + 77 * bl) >> 8",
                            "0.07f * r + 0.72f * g + 0.21f * bl"})
        EXPECT_EQ(layoutsBetween(
                      "uchar", "uchar",
                      QString("int r = a[3 * i], g = a[3 * i + 1], bl = a[3 * i + 2]; b[i] = %1;").arg(sum)),
                  "bgr8 luma8")
            << sum;
    EXPECT_EQ(layoutsBetween("float4", "float",
                             "float4 c = a[i]; b[i] = dot(c.xyz, (float3)(0.114f, 0.587f, 0.299f));"),
              "// @format rgba32f | // @format bgra32f");
}

TEST(NativeLayouts, NamesAloneAskIfTheOrderMatters)
{
    const QString body = "int %1 = a[3 * i], g = a[3 * i + 1], %2 = a[3 * i + 2]; b[3 * i] = %1 / 2; b[3 * i "
                         "+ 1] = g; b[3 * i + 2] = %2 / %3;";
    EXPECT_EQ(layoutsBetween("uchar", "uchar", body.arg("red", "blue", "3")), "rgb8 rgb8");
    EXPECT_EQ(layoutsBetween("uchar", "uchar", body.arg("p", "q", "3")), "rgb8 rgb8");
    EXPECT_EQ(layoutsBetween("uchar", "uchar", body.arg("blue", "red", "3")),
              "// @format bgr8 | // @format rgb8");
    EXPECT_EQ(layoutsBetween("uchar", "uchar", body.arg("blue", "red", "2")), "bgr8 bgr8");
    const QString lanes = "uchar4 p = a[i]; float blue = p.x, red = p.z; b[i] = (red + %1 * blue) / 3;";
    EXPECT_EQ(layoutsBetween("uchar4", "uchar", lanes.arg(1)), "rgba8 luma8");
    EXPECT_EQ(layoutsBetween("uchar4", "uchar", lanes.arg(2)), "// @format rgba8 | // @format bgra8");
}

TEST(NativeLayouts, ShiftsShowWhereRedIs)
{
    EXPECT_EQ(layoutsBetween("uchar", "uint", "b[i] = a[3 * i] << 16 | a[3 * i + 1] << 8 | a[3 * i + 2];"),
              "rgb8 bgra8");
    const auto packed = [](const QString& body) { return layoutsOf(pixelKernel("global uint* b", body)); };
    EXPECT_EQ(packed("int3 c = (int3)(x & 255, y & 255, 9); b[i] = c.z << 16 | c.y << 8 | c.x;"), "rgba8");
    EXPECT_EQ(packed("int p = x & 255, q = 9; b[i] = p << 16 | q;"), "// @format rgba8 | // @format bgra8");
    EXPECT_EQ(packed("int p = x & 255; b[i] = p << 16 | p << 8 | p;"), "rgba8");
}

TEST(NativeLayouts, ATableOfTheUsersMayHoldColours)
{
    const QString body = "b[i] = %1[(x + y) & 7];";
    EXPECT_EQ(layoutsOf(pixelKernel("global uint* b, constant uint* colorMap", body.arg("colorMap"))),
              "// @arg b @format rgba8 | // @arg b @format luma32i | // @arg b @format bgrx8");
    EXPECT_EQ(layoutsOf(pixelKernel("global uint* b, constant uint* t", body.arg("t"))),
              "// @arg b @format luma32i | // @arg b @format rgba8 | // @arg b @format bgrx8");
    EXPECT_EQ(layoutsBetween("uint", "uint", "b[i] = t[a[i]];", ", constant uint* t"), "gray32i gray32i");
    EXPECT_THAT(layoutsBetween("uchar", "uint", "b[i] = t[a[i]];", ", constant uint* t"),
                testing::HasSubstr("bgrx8"));
}

TEST(NativeLayouts, OnlyAnAlphaThatIsComputedMakesAPictureTransparent)
{
    const auto writesAlpha = [](const QString& change) {
        const KernelPtr kernel =
            parseKernel({"k.cl", pixelKernel("global const float4* a, global float4* b, float gain",
                                             "float4 c = a[i]; " + change + " b[i] = c;")});
        EXPECT_TRUE(kernel->isRunnable()) << change.toStdString();
        return kernel->writesAlpha;
    };
    for (const char* change :
         {"c.w = c.y;", "if (c.y > 0.8f && c.x < 0.1f) c.w = 0;", "c.w *= gain;", "c.w = (float)x / width;",
          "c.w = step(gain, distance(c.xyz, (float3)(0, 1, 0)));", "c.w = fabs(c.x - a[i + 1].x);"})
        EXPECT_TRUE(writesAlpha(change)) << change;
    for (const char* change :
         {"", "c.w = 0;", "c = 1 - c;", "c *= gain;", "c *= (float)x / width;", "c = c.x > 0.5f ? c : 0;",
          "c = (float4)(c.x + c.y) / 2;", "c = (c + a[i + 1]) * c.y;", "c *= gain; c.xyz = sqrt(c.xyz);",
          "c = (c.x + c.y) / 2 * (float4)(1.2f, 1, 0.8f, 0.9f);", "c *= (float)x / width; c.xy += 0.1f;",
          "c = (float4)(c.x * gain, c.y * gain, c.z * gain, c.w * gain);",
          "c = x < 100 ? (float4)(0) : (float4)(c.xyz, 1);"})
        EXPECT_FALSE(writesAlpha(change)) << change;
}

TEST(NativeLayouts, AFirstLaneThatLeadsTheOthersAsks)
{
    const auto layoutsFor = [](const QString& value) {
        return layoutsOf(
            pixelKernel("read_only image2d_t a, write_only image2d_t b",
                        "float4 c = read_imagef(a, (int2)(x, y)), d = read_imagef(a, (int2)(x + 1, y)); "
                        "write_imagef(b, (int2)(x, y), " +
                            value + ");"));
    };
    const std::string question = "// @format rgba32f | // @format gray32f";
    EXPECT_EQ(layoutsFor("d.x < c.x ? d : c"), question);
    EXPECT_EQ(layoutsOf(pixelKernel(
                  "read_only image2d_t a, write_only image2d_t b",
                  "write_imagef(b, (int2)(x, y), (float4)(read_imagef(a, (int2)(x, y)).x, 0, 0, 1));")),
              question);
    for (const char* value : {"fmin(c, d)", "d.x + d.y < c.x + c.y ? d : c", "(float4)(c.x, c.x, c.x, 1)"})
        EXPECT_EQ(layoutsFor(value), "rgba32f rgba32f") << value;
}

TEST(NativeLayouts, TwoChannelsAreGreyWithAlphaOrAField)
{
    EXPECT_EQ(layoutsBetween("uchar4", "uchar", "b[2 * i] = a[i].y; b[2 * i + 1] = a[i].w;"), "rgba8 graya8");
    EXPECT_EQ(layoutsBetween("float2", "float4", "b[i] = a[i].xxxy;"), "graya32f rgba32f");
    EXPECT_EQ(layoutsBetween("uchar2", "uchar2", "b[i] = (uchar2)(255 - a[i].x, a[i].y);"), "graya8 graya8");
    EXPECT_EQ(layoutsBetween("float2", "float", "b[i] = length(a[i]);"), "rg32f luma32f");
    EXPECT_EQ(layoutsBetween("uchar", "short2", "b[i] = (short2)(a[i + 1] - a[i], a[i + width] - a[i]);"),
              "luma8 rg16");
    EXPECT_EQ(layoutsOf("__global__ void k(cudaTextureObject_t in, float* out, int w) { int x = blockIdx.x, "
                        "y = blockIdx.y;"
                        "float2 v = tex2D<float2>(in, x, y); out[y * w + x] = v.x * v.y; }",
                        "k.cu"),
              "rg32f luma32f");
}

TEST(NativeLayouts, AChannelCountIsNotThatOfAGreyResult)
{
    EXPECT_EQ(layoutsOf("kernel void k(global uchar* a, global uchar* b, int cols, int channels, int step) {"
                        "int i = get_global_id(0), x = i % cols, y = i / cols, at = channels * x + step * y;"
                        "b[x + cols * y] = .11f * a[at] + .59f * a[at + 1] + .3f * a[at + 2]; }"),
              "bgr8 luma8");
}

TEST(NativeLayouts, ChromaIsFoundAfterPitchedRows)
{
    EXPECT_EQ(layoutsBetween("uchar", "uchar",
                             "b[i] = a[y * pitch + x] + a[(height + y / 2) * pitch + (x | 1)] - 128;",
                             ", int pitch"),
              "nv12 luma8");
}

TEST(NativeLayouts, TheFilesTablesAreWeightsOrColours)
{
    const auto withTable = [](const QString& table, const QString& to, const QString& body) {
        return layoutsOf(
            pixelKernel("global const uchar* a, global " + to + "* b", body, "constant " + table + ';'));
    };
    EXPECT_EQ(withTable("float t[] = {.0001f, .0005f, .001f, .002f, .9964f}", "float",
                        "float s = 0; for (int k = 0; k < 5; ++k) s += t[k] * a[i + k % 2]; b[i] = s;"),
              "gray8 gray32f/255");
    EXPECT_EQ(withTable("uint t[] = {0x0000FF, 0x00FF00}", "uint", "b[i] = t[a[i] / 128];"), "luma8 bgrx8");
    EXPECT_EQ(withTable("int t[] = {65536, 70000}", "int", "b[i] = (a[i] * t[x & 1] + t[0]) >> 16;"),
              "gray8 gray32i");
}

TEST(NativeLayouts, PackedVideoIsRefused)
{
    EXPECT_THAT(layoutsBetween("uchar", "uchar",
                               "int l = a[2 * i], u = a[i / 2 * 4 + 1] - 128; b[3 * i] = b[3 * i + 1] = l; "
                               "b[3 * i + 2] = l + u;"),
                testing::HasSubstr("4:2:2"));
}

TEST(NativeLayouts, ScratchIsLaidOutLikeAResult)
{
    const auto scratchOf = [](const QString& type, const QString& store) {
        const KernelPtr kernel = parseKernel(
            {"k.cl",
             pixelKernel(type + "* tmp, global const uchar* a, global uchar* out", store + " out[i] = a[i];",
                         "// @bind tmp=scratch\ntypedef struct { float u; int n; uchar c; } Odd;")});
        return kernel->passes.at(0).arguments.at(0).layout;
    };
    EXPECT_EQ(scratchOf("global float", "tmp[i] = a[i] * 0.5f;").white, 255);
    EXPECT_EQ(scratchOf("global float", "tmp[i] = a[i] / 255.0f;").white, 1);
    EXPECT_EQ(scratchOf("global Odd", "tmp[i].n = a[i];").bytesPerPixel(), 12);
    EXPECT_EQ(scratchOf("global int2", "tmp[i] = (int2)(x, y);").bytesPerPixel(), 8);
    EXPECT_EQ(scratchOf("global long", "tmp[i] = a[i];").bytesPerPixel(), 8);
    EXPECT_EQ(scratchOf("global float", "for (int k = 0; k < 9; ++k) tmp[9 * i + k] = a[i];").bytesPerPixel(),
              36);
}

class NativeLayoutRun : public NativeFixture {
protected:
    testing::AssertionResult gives(const QString& code, const Picture& input, const Reference& reference,
                                   int channels = 3, double tolerance = 1.001) const
    {
        const NativeRun outcome = run(code, input);
        if (!outcome.reply.isDone())
            return testing::AssertionFailure() << outcome.log();
        return matches(outcome.result, input, reference, channels, tolerance) << '\n' << code.toStdString();
    }
};

QString layoutKernel(const QString& name)
{
    return sourceAt("tests/native/kernels/" + name).text;
}

TEST_P(NativeLayoutRun, AFloatFileReachesAFloatBufferAsItIs)
{
    Picture input = Picture::random({13, 7}, false, Depth::Float32);
    for (size_t index = 0; index < size_t(13 * 7 * 4); ++index)
        input.image.samples<float>()[index] *= index % 4 == 3 ? 1 : 1800;
    const NativeRun outcome = run(layoutKernel("capped-floats.cl"), input);
    ASSERT_TRUE(outcome.reply.isDone()) << outcome.log();
    for (size_t index = 0; index < size_t(13 * 7 * 4); ++index)
        ASSERT_EQ(outcome.result.image.samples<float>()[index],
                  std::min(input.image.samples<float>()[index], 255.0F));
}

TEST_P(NativeLayoutRun, AComputedAlphaIsKeptForAnOpaqueInput)
{
    const QString code = pixelKernel("read_only image2d_t a, write_only image2d_t b",
                                     "float4 c = read_imagef(a, (int2)(x, y)); c.w = c.y > 0.5f ? 1.0f : "
                                     "0.0f; write_imagef(b, (int2)(x, y), c);");
    const Picture input = Picture::random({13, 7});
    EXPECT_TRUE(gives(
        code, input,
        [](auto& in, int x, int y, int c) { return c < 3                 ? in(x, y, c)
                                                   : in(x, y, 1) > 127.5 ? 255
                                                                         : 0; },
        4));
    EXPECT_TRUE(gives(
        "// @alpha keep\n" + code, input, [](auto& in, int x, int y, int c) { return in(x, y, c); }, 4));
}

TEST_P(NativeLayoutRun, GreyKeepsItsAlpha)
{
    EXPECT_TRUE(gives(
        layoutKernel("grey-with-alpha.cl"), Picture::random({13, 7}, true),
        [](auto& in, int x, int y, int c) { return in(x, y, c == 3 ? 3 : 1); }, 4));
}

/// Colours that are the same in each 2x2 pixels, so that halving the chroma loses nothing.
Picture blockyPicture(QSize size)
{
    Picture picture = Picture::random(size);
    const auto samples = picture.image.samples<quint8>();
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            for (int c = 0; c < 3; ++c)
                samples[4 * (y * size.width() + x) + c] = quint8(picture(x & ~1, y & ~1, c));
        }
    }
    return picture;
}

TEST_P(NativeLayoutRun, VideoLayoutsAreReadAndWritten)
{
    struct Video {
        std::string id;
        QString cb;
        QString cr;
    };
    const QString pair = "width * height + y / 2 * width + (x & ~1)";
    const QString single = "width * height + y / 2 * (width / 2) + x / 2";
    const QString second = single + " + width * height / 4";
    const auto same = [](auto& in, int x, int y, int c) { return in(x, y, c); };
    const Picture input = blockyPicture({13, 7});
    const QString arguments = "global const uchar* a, global uchar* b";
    for (const auto& [id, cb, cr] : {Video{"nv12", pair, pair + " + 1"}, Video{"nv21", pair + " + 1", pair},
                                     Video{"i420", single, second}, Video{"yv12", second, single}}) {
        for (const bool isLimited : {false, true}) {
            const std::string spelt = id + (isLimited ? "-limited" : "");
            const QString reader = pixelKernel(
                arguments,
                QString("float l = %1, u = (a[%2] - 128.0f) * %4, v = (a[%3] - 128.0f) * %4;"
                        "b[3 * i + 2] = convert_uchar_sat_rte(l + 1.402f * v);"
                        "b[3 * i + 1] = convert_uchar_sat_rte(l - 0.344f * u - 0.714f * v);"
                        "b[3 * i] = convert_uchar_sat_rte(l + 1.772f * u);")
                    .arg(isLimited ? "(a[i] - 16) * 1.1644f" : "a[i]", cb, cr, isLimited ? "1.1384f" : "1"));
            EXPECT_EQ(layoutsOf(reader), spelt + " bgr8");
            EXPECT_TRUE(gives(reader, input, same, 3, 2.001));
            const QString writer = pixelKernel(
                arguments,
                QString("float p = a[3 * i], q = a[3 * i + 2], l = 0.299f * p + 0.587f * a[3 * i + 1] + "
                        "0.114f * q;"
                        "b[i] = convert_uchar_sat_rte(%1); if (x % 2 == 0 && y % 2 == 0) {"
                        "b[%2] = convert_uchar_sat_rte(128 + (q - l) * 0.5643f * %4);"
                        "b[%3] = convert_uchar_sat_rte(128 + (p - l) * 0.7133f * %4); }")
                    .arg(isLimited ? "16 + l * 0.8588f" : "l", cb, cr, isLimited ? "0.8784f" : "1"));
            EXPECT_EQ(layoutsOf(writer), "rgb8 " + spelt);
            EXPECT_TRUE(gives(writer, input, same, 3, 2.001));
        }
    }
}

TEST_P(NativeLayoutRun, ABlockMayWriteItsChromaFirst)
{
    const QString code = pixelKernel(
        "global const uchar4* a, global uchar* b",
        "x *= 2; y *= 2; if (x >= width || y >= height) return;"
        "global uchar* uv = b + width * height + y / 2 * width + x; uv[0] = uv[1] = 128;"
        "for (int k = 0; k < 4; ++k) { int p = (y + k / 2) * width + x + k % 2; b[p] = a[p].y; }");
    EXPECT_TRUE(
        gives(code, Picture::random({13, 7}), [](auto& in, int x, int y, int) { return in(x, y, 1); }));
}

TEST_P(NativeLayoutRun, AVideoLayoutCanBeStated)
{
    const QString code = pixelKernel("global const uchar* a, global uchar* b", "b[i] = a[i];",
                                     "// @arg a @format nv12-limited");
    EXPECT_TRUE(gives(code, Picture::random({13, 7}), [](auto& in, int x, int y, int) {
        return 16 + (0.299 * in(x, y, 0) + 0.587 * in(x, y, 1) + 0.114 * in(x, y, 2)) * 219 / 255;
    }));
    EXPECT_THAT(tileObstacleOf({{"k.cl", code}, {}, {}, 1}, {54, 700}), testing::HasSubstr("planes"));
}

LW_RUN_ON_EVERY_BACKEND(NativeLayoutRun);

} // namespace
} // namespace lw
