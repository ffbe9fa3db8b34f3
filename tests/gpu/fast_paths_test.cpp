#include "gpu/library/parse.h"
#include "gpu/session/session.h"
#include "tests/support/worker_fixture.h"

namespace lw {
namespace {

using reference::Picture;
using reference::Pixel;
using testing::HasSubstr;

/// Runs in this process, as if the device were a GPU, so that a CPU takes a GPU's paths too.
class FastPaths : public OnEveryBackend {
protected:
    Session& session() const
    {
        // Never destroyed, since a driver may be gone by then, and so never a leak either.
        static auto& sessions = *new QMap<QString, Session*>;
        DeviceInfo info = deviceInfo();
        info.isGpu = true;
        Session*& kept = sessions[info.id];
        if (!kept)
            kept = new Session(*openDevice(info).release());
        return *kept;
    }

    HostImage run(const HostImage& image, const Stack& stack, quint64 memory = 0)
    {
        const Job job{{}, image, stack, memory};
        const ExportRequest request{roomForResult(job)};
        reply = session().serve(job, request);
        if (!reply.isDone())
            throw Error(reply.failure());
        return {reply.format, request.target};
    }

    QStringList passesRun() const
    {
        QStringList names;
        for (const PassReport& each : reply.steps.front().passes)
            names << each.name;
        return names;
    }

    static bool haveSameBits(const HostImage& one, const HostImage& other)
    {
        return std::ranges::equal(one.bytes(), other.bytes());
    }

    ExportResult reply;
};

QString rampedBlur(const QString& heading, const QString& pixel)
{
    return heading + R"( @reach radius
        // @pass @separable weights
        float4 soft(Image src, int2 p, int radius,
                    __constant float* weights) // @count 2 * radius + 1 @value i + 1 @normalize
        { return )" +
           pixel + R"(; }
        float4 filter(Image soft, int2 p) { return read(soft, p); })";
}

/// `outside` gives the place that stands for one beyond a side, or -1 for zeros.
Picture rampedReference(const Picture& source, QSize size, int radius,
                        const std::function<int(int, int)>& outside)
{
    return [=](int x, int y) {
        Pixel sum = {};
        const double total = (2 * radius + 1) * (radius + 1);
        for (int v = 0; v <= 2 * radius; ++v) {
            for (int u = 0; u <= 2 * radius; ++u) {
                const QPoint at(outside(x + u - radius, size.width()),
                                outside(y + v - radius, size.height()));
                const Pixel pixel = at.x() < 0 || at.y() < 0 ? Pixel() : source(at.x(), at.y());
                for (size_t channel = 0; channel < 4; ++channel)
                    sum[channel] += (u + 1) * (v + 1) / total / total * pixel[channel];
            }
        }
        return sum;
    };
}

TEST_P(FastPaths, ASeparablePassConvolvesWhatItReturnsUpToTheEdge)
{
    const HostImage image = reference::noise({{201, 19}, Depth::UInt16, true});
    const Picture shaded = [&](int x, int y) {
        return reference::withColors(reference::pixelAt(image, x, y),
                                     [&](int, double v) { return v * x / 256 + 0.125; });
    };
    const QString pixel = "(float4)(read(src, p).xyz * p.x / 256 + 0.125f, read(src, p).w)";
    const std::pair<QString, std::function<int(int, int)>> edges[] = {
        {"//", [](int at, int side) { return std::clamp(at, 0, side - 1); }},
        {"// @edge zero", [](int at, int side) { return at < side ? at : -1; }}};
    for (const auto& [heading, outside] : edges) {
        for (const int radius : {2, 13}) {
            const HostImage result =
                run(image, {textStep(rampedBlur(heading, pixel), {{"radius", QString::number(radius)}})});
            EXPECT_EQ(passesRun().size(), radius == 2 ? 1 : 2);
            EXPECT_LT(
                reference::largestError(result, rampedReference(shaded, image.format.size, radius, outside)),
                0.7)
                << heading.toStdString() << radius;
        }
    }
}

TEST_P(FastPaths, ALaterPassMayReadASeparableOneAnywhere)
{
    const HostImage image = reference::noise(reference::grayFormat({67, 45}));
    const Step step = textStep(R"(// @reach 5
        // @pass @gaussian 1
        float4 soft(Image src, int2 p) { return read(src, p); }
        float4 filter(Image soft, int2 p) { return read(soft, p + (int2)(2, 0)); })");
    const Picture blurred = reference::gaussian(reference::pictureOf(image), 1);
    EXPECT_LT(reference::largestError(run(image, {step}),
                                      [&](int x, int y) { return blurred(std::min(x + 2, 66), y); }),
              0.51);
    EXPECT_EQ(passesRun(), (QStringList{"soft: narrow grey", "filter"}));
}

TEST_P(FastPaths, ARoughGaussianKeepsWithinOneCodeBesideHolesAndInTiles)
{
    const HostImage noise = reference::noise({{1301, 203}, Depth::UInt8, true});
    const HostImage image = reference::imageOf(noise.format, [&](int x, int y) {
        const double bar = x / 13 % 2;
        Pixel pixel =
            x < 600 ? Pixel{bar, double(y > 100), double(x % 2), 1} : reference::pixelAt(noise, x, y);
        pixel[3] = x > 450 && x < 800 && y > 30 ? 0 : pixel[3];
        return pixel;
    });
    for (const double sigma : {8.0, 27.0}) {
        const Stack stack = {presetStep("gaussian", {{"sigma", QString::number(sigma)}})};
        const HostImage whole = run(image, stack);
        EXPECT_TRUE(passesRun().contains("soft: coarse"));
        const Picture exact = reference::gaussian(reference::pictureOf(image), sigma);
        for (int x = 0; x <= 1300; x += 25) {
            for (const int y : {0, 41, 101, 202})
                EXPECT_LT(reference::errorAt(whole, exact, x, y), 1.2) << sigma << " at " << x << ',' << y;
        }
        EXPECT_TRUE(haveSameBits(run(image, stack, 3'000'000), whole)) << sigma;
        EXPECT_GT(reply.tiles, 1);
    }
    run(reference::noise({{33, 19}, Depth::UInt16}), {presetStep("gaussian", {{"sigma", "8"}})});
    EXPECT_FALSE(passesRun().contains("soft: coarse"));
}

TEST_P(FastPaths, ARoughGaussianFindsAnyRowThatIsBarelyFaint)
{
    for (int top = 20; top < 26; ++top) {
        const HostImage image = reference::imageOf({{9, 64}, Depth::UInt8, true}, [&](int, int y) {
            return Pixel{top % 2 * 1.0, 0.2, 0.8, y >= top && y < top + 14 ? 0 : 0.96};
        });
        EXPECT_LT(reference::largestError(run(image, {presetStep("gaussian", {{"sigma", "8"}})}),
                                          reference::gaussian(reference::pictureOf(image), 8)),
                  1.2)
            << top;
    }
}

TEST_P(FastPaths, AnImageWhoseSizeFollowsADragKeepsItsMemory)
{
    BufferPool pool(device());
    pool.measureRoom();
    pool.setLimit(0);
    const auto bytesFor = [&](int side) {
        const size_t bytes = pool.takeImage({{side, side}}).buffer->size;
        pool.endJob();
        pool.endJob();
        return bytes;
    };
    EXPECT_EQ(bytesFor(100), 40'000U);
    EXPECT_EQ(bytesFor(98), 40'000U);
    const size_t grown = bytesFor(102);
    EXPECT_EQ(bytesFor(106), grown);
    // Where memory is short, none is wasted.
    pool.setLimit(200'000);
    EXPECT_EQ(bytesFor(104), 104U * 104 * 4);
}

TEST_P(FastPaths, ALaterStepGetsTheExactGaussian)
{
    const HostImage bars = reference::imageOf({{97, 41}}, [](int x, int) {
        const double bar = x / 13 % 2;
        return Pixel{bar, bar, bar, 1};
    });
    const Picture exact = reference::gaussian(reference::pictureOf(bars), 12);
    const HostImage steep = run(
        bars,
        {presetStep("gaussian", {{"sigma", "12"}}),
         textStep("float4 filter(Image src, int2 p) { return (float4)(20 * read(src, p).xyz - 9, 1); }")});
    const Picture expected = [&](int x, int y) {
        return reference::withColors(exact(x, y), [](int, double value) { return 20 * value - 9; });
    };
    for (int x = 0; x < 97; ++x)
        EXPECT_LT(reference::errorAt(steep, expected, x, 20), 0.55) << x;
}

TEST(SeparablePasses, SlipsAreNamed)
{
    const auto complaintOf = [](const QString& text) {
        const Diagnostics all = parseKernel({"slip.cl", text})->diagnostics;
        return all.empty() ? std::string() : all.front().message.toStdString();
    };
    const QString soft = "\nfloat4 soft(Image src, int2 p) { return read(src, p); }\n";
    const QString last = "\nfloat4 filter(Image soft, int2 p) { return read(soft, p); }";
    EXPECT_EQ(complaintOf("// @pass @gaussian 3" + soft + last), "");
    EXPECT_THAT(complaintOf("// @gaussian 3" + soft + last), HasSubstr("together with @pass"));
    EXPECT_THAT(complaintOf("// @gaussian 3" + last), HasSubstr("cannot stand on 'filter'"));
    EXPECT_THAT(complaintOf("// @pass @gaussian 9 @roughly" + soft + last), HasSubstr("@roughly 1"));
    EXPECT_THAT(complaintOf("// @pass\nvoid count(Image src, int2 p, __local uint bins[4],\n"
                            "__global uint* totals) // @buffer @count 4\n"
                            "{ end_histogram(bins, 4, totals); }" +
                            last),
                HasSubstr("Give 'totals' that type"));
}

TEST_P(FastPaths, AnEditedRoughGaussianTilesAsThePresetDoes)
{
    const HostImage image = reference::noise({{1001, 303}, Depth::UInt8, true});
    const Stack stack = {textStep(presetStep("gaussian").source.text + "// Edited.", {{"sigma", "9"}})};
    const HostImage whole = run(image, stack);
    EXPECT_TRUE(haveSameBits(run(image, stack, 3'000'000), whole));
    EXPECT_GT(reply.tiles, 1);
}

TEST_P(FastPaths, AnAuthorsNamesMeanNothingToASeparablePass)
{
    const HostImage image = reference::noise({{67, 45}});
    const Step step = textStep(R"(enum { red, grey, inspected };
        // @pass @gaussian i
        float4 soft(Image src, int2 p, float i) { return read(src, p); }
        float4 filter(Image soft, int2 p) { return read(soft, p) * (get_global_id(0) == p.x ? 1.0f : 0.0f); })",
                               {{"i", "1.5"}});
    EXPECT_LT(reference::largestError(run(image, {step}),
                                      reference::gaussian(reference::pictureOf(image), 1.5, true)),
              0.51);
}

/// Colour shows such a call without any harm, since it makes the result leave its one channel.
TEST_P(FastPaths, NoFilterIsCalledForAPixelOutsideTheImage)
{
    const HostImage image = reference::noise(reference::grayFormat({83, 61}));
    const QString filter =
        "float4 filter(Image %1, int2 p) { return any(p >= size(%1)) ? (float4)(1, 0, 0, 1) : read(%1, p); }";
    const QString blur = "// @pass @gaussian 2\nfloat4 soft(Image src, int2 p) { return read(src, p); }";
    for (const Stack& stack :
         {Stack{presetStep("gaussian", {{"sigma", "2"}}), textStep("// @reach 0\n" + filter.arg("src"))},
          Stack{textStep(blur + filter.arg("soft"))}}) {
        EXPECT_EQ(run(image, stack).format.channels, 1);
        EXPECT_EQ(passesRun().size(), 1);
    }
}

TEST_P(FastPaths, PointFiltersRunInTheStoresOfAnyFilterAndChangeNoBit)
{
    const Step last =
        textStep("// @reach 0\nfloat4 filter(Image src, int2 p, __constant float w[2]) // @default 0.7 0.1\n"
                 "{ return read(src, p) * w[0] + w[1] * p.x / 64; }");
    for (const Depth depth : {Depth::UInt8, Depth::Float32}) {
        const HostImage image = reference::noise({{203, 21}, depth, true});
        for (const Step& first : {presetStep("gaussian", {{"sigma", "1.5"}}), presetStep("crop"),
                                  presetStep("unsharp", {{"sigma", "5"}}), presetStep("sobel")}) {
            const HostImage fused = run(image, {first, presetStep("exposure"), last});
            EXPECT_TRUE(std::ranges::all_of(reply.steps, &StepReport::isFused));
            // A second user keeps a result out of the next step's launch.
            Step kept = first;
            kept.name = "kept";
            Step end = textStep("float4 filter(Image src, int2 p, Image other) { return read(src, p); }",
                                {{"other", "@kept"}});
            const HostImage alone = run(image, {kept, presetStep("exposure"), last, end});
            EXPECT_FALSE(reply.steps.front().isFused);
            EXPECT_TRUE(haveSameBits(fused, alone)) << first.source.path.toStdString();
        }
    }
}

TEST_P(FastPaths, AHastenedFilterGivesTheSameBitsWhateverItsReachClaims)
{
    const QString code = R"(
        // @pass
        float4 src(Image input, int2 p) { return read(input, p - (int2)(1, 0)) * 0.3f + read(input, p + (int2)(1, 0)) * 0.7f; }
        float4 filter(Image src, int2 p, int r) {
            float4 own = read(src, p), sum = 0.3f * own + 0.3f * read(src, p + (int2)(0, 1));
            for (int y = -r; y <= r; ++y)
                for (int x = -r; x <= r; ++x) {
                    float4 c = read(src, p + (int2)(x, y));
                    float share = exp(-(x * x + y * y) / 7.0f - dot(c - own, c - own));
                    sum += share * c - 0.1f * c;
                }
            return sum * 0.1f;
        })";
    const HostImage image = reference::noise({{131, 77}, Depth::Float32, true});
    for (const char* heading : {"// @reach r + 1", "// @reach 1 @edge zero"}) {
        const Stack stack = {textStep(heading + code, {{"r", "2"}})};
        const HostImage general = run(image, stack);
        const ProfileResult profile = session().serve({{}, image, stack}, ProfileRequest());
        EXPECT_THAT(profile.generatedSource.toStdString(), HasSubstr("lw_with_near")) << heading;
        EXPECT_TRUE(haveSameBits(run(image, stack), general)) << heading;
        EXPECT_THAT(reply.diagnostics, testing::Each(testing::Field(&Diagnostic::severity, Severity::Note)));
    }
}

TEST_P(FastPaths, AHastenedFilterSharesTheExtremesOfRows)
{
    const Step step = textStep(R"(// @reach r
        float4 filter(Image src, int2 p, int r) {
            const int side = 2 * r + 1;
            float4 most = 0;
            float least = 2, spare = 0;
            for (int y = 0; y < side; ++y)
                for (int x = 0; x < side; ++x) {
                    float4 c = read(src, p + (int2)(x, y) - r);
                    most = fmax(most, c);
                    least = min(c.x, least);
                    spare = fmax(spare, c.y - spare);
                }
            return (float4)(most.xy, least, spare);
        })",
                               {{"r", "2"}});
    const HostImage image = reference::noise({{131, 77}, Depth::Float32, true});
    const std::string source =
        session().serve({{}, image, {step}}, ProfileRequest()).generatedSource.toStdString();
    EXPECT_THAT(source, testing::AllOf(HasSubstr("lw_part_most"), HasSubstr("lw_part_least"),
                                       testing::Not(HasSubstr("lw_part_spare"))));
    const Picture expected = [&](int x, int y) {
        Pixel found = {0, 0, 2, 0};
        for (int index = 0; index < 25; ++index) {
            const Pixel c = reference::pictureOf(image)(x + index % 5 - 2, y + index / 5 - 2);
            found = {std::max(found[0], c[0]), std::max(found[1], c[1]), std::min(found[2], c[0]),
                     std::max(found[3], c[1] - found[3])};
        }
        return found;
    };
    EXPECT_LT(reference::largestError(run(image, {step}), expected), 0.1);
}

TEST_P(FastPaths, AnEvenNumberOfWeightsIsRefused)
{
    const QString even = rampedBlur("//", "read(src, p)").replace("2 * radius + 1", "4");
    EXPECT_THAT(
        [&] {
            run(reference::noise({{9, 7}}), {textStep(even)});
        },
        testing::ThrowsMessage<Error>(HasSubstr("odd number")));
}

LW_RUN_ON_EVERY_BACKEND(FastPaths);

TEST(SeparablePasses, AreRefusedAtTheAuthorsLineWhereTheyCannotBe)
{
    const auto errorOf = [](const QString& heading) {
        const KernelPtr kernel =
            parseKernel({"k.cl", "// @pass " + heading +
                                     "\nfloat4 a(Image src, int2 p) { return read(src, p); }\n"
                                     "float4 filter(Image a, int2 p) { return read(a, p); }"});
        return kernel->isRunnable() ? std::string() : kernel->diagnostics.back().toString().toStdString();
    };
    EXPECT_EQ(errorOf("@gaussian 2"), "");
    EXPECT_THAT(errorOf("@gaussian 2\nfloat4 b(int2 p) { return get_global_id(0); } // @pass"),
                HasSubstr("no work-item"));
    for (const auto& [heading, words] : {std::pair("@gaussian sgima", "Unknown name 'sgima'"),
                                         {"@gaussian 2 @roughly fast", "Unknown name 'fast'"},
                                         {"@gaussian 2 @group 8 8", "no group"},
                                         {"@separable weights", "__constant or __global pointer"},
                                         {"@roughly 1", "with @gaussian"}})
        EXPECT_THAT(errorOf(heading), testing::AllOf(testing::StartsWith("k.cl:1:"), HasSubstr(words)));
}

} // namespace
} // namespace lw
