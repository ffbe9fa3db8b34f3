#include "gpu/inspect/lens_picture.h"
#include "gpu/library/parse.h"
#include "gpu/session/session.h"
#include "tests/presets/preset_fixture.h"
#include "tests/presets/preset_settings.h"

#include <QFileInfo>

namespace lw {
namespace {

/// Noise with a hole, specks and an edge that are fully transparent. Only the colours there depend on
/// `secret`, and a float image's include some that are not finite.
HostImage cutOut(const ImageFormat& format, quint32 seed, quint32 secret)
{
    const HostImage shown = reference::noise(format, seed);
    const HostImage hidden = reference::noise(format, secret);
    return reference::imageOf(format, [&](int x, int y) {
        if (x > 1 && std::hypot(x - 20, y - 12) > 6 && (7 * x + 3 * y + seed) % 11 != 0)
            return reference::pixelAt(shown, x, y);
        Pixel pixel = reference::pixelAt(hidden, x, y);
        if (format.depth == Depth::Float32 && pixel[3] < 0.3)
            pixel[x % 3] = std::array<double, 3>{NAN, INFINITY, -1e6}[y % 3];
        return Pixel{pixel[0], pixel[1], pixel[2], 0};
    });
}

bool needsOneSize(const Kernel& filter)
{
    return std::ranges::count(filter.parameters, Parameter::Size::MustMatch, &Parameter::size) > 0;
}

/// What holds for all presets, whatever they compute.
class EveryPreset : public PresetFixture {
protected:
    EveryPreset() { buildForAnyGroupSize(); }

    /// Further pictures have another size than the input's, where the preset takes that.
    void forEachPreset(QSize inputSize, const std::function<void(const Kernel&, const Step&)>& check)
    {
        for (const LibraryEntry& entry : libraryEntries()) {
            SCOPED_TRACE(entry.id.toStdString());
            Step step = presetStep(entry.id);
            const KernelPtr filter = parseKernel(step.source);
            for (const Parameter& parameter : filter->parameters) {
                if (parameter.isPicture())
                    step.images[parameter.name] = reference::noise(
                        {needsOneSize(*filter) ? inputSize : QSize(23, 31), Depth::Float32, true}, 9);
            }
            check(*filter, step);
        }
    }

    /// Gives false where the preset says that it cannot run in tiles.
    bool expectTiledEqualsWhole(const HostImage& image, const Step& step)
    {
        const HostImage whole = run(image, {step});
        const QMap<QString, double> outputs = reply.steps.back().outputs;
        Job job = jobFor(image, {step});
        job.memory = image.format.byteCount() + whole.format.byteCount() / 2;
        const HostImage tiled = attempt(job);
        if (tiled.isNull())
            return false;
        EXPECT_LE(reply.deviceBytes, job.memory);
        EXPECT_TRUE(std::ranges::equal(tiled.pixels->bytes(), whole.pixels->bytes()));
        EXPECT_EQ(reply.steps.back().outputs, outputs);
        return true;
    }

    /// Two runs whose images differ only under alpha 0 show and report the same.
    void expectHiddenColoursIgnored(Step step, Depth depth, QSize otherSize)
    {
        std::vector<HostImage> shown;
        std::vector<QMap<QString, double>> outputs;
        for (const quint32 secret : {3, 4}) {
            for (HostImage& other : step.images)
                other = cutOut({otherSize, depth, true}, 2, secret + 2);
            const HostImage result = run(cutOut({{37, 27}, depth, true}, 1, secret), {step});
            shown.push_back(
                reference::imageOf(result.format, reference::visible(reference::pictureOf(result))));
            outputs.push_back(reply.steps.back().outputs);
        }
        EXPECT_EQ(reference::largestError(shown[0], reference::pictureOf(shown[1])), 0);
        EXPECT_EQ(outputs[0], outputs[1]);
    }

    void expectHiddenColoursIgnoredByAll(Depth depth)
    {
        forEachPreset({37, 27}, [&](const Kernel& filter, Step step) {
            for (const Values& values : settingsOf(QFileInfo(step.source.path).baseName(), filter)) {
                SCOPED_TRACE((values.keys() + values.values()).join('=').toStdString());
                step.values = values;
                expectHiddenColoursIgnored(step, depth, {37, 27});
                if (!step.images.isEmpty() && !needsOneSize(filter))
                    expectHiddenColoursIgnored(step, depth, {23, 31});
            }
        });
    }

    /// With every range at one of its ends, the result is finite.
    void expectDefinedAtEnds(const Kernel& filter, Step step, bool atHighest)
    {
        for (const Parameter& parameter : filter.parameters) {
            const std::optional<Range> range = parameter.usualRange();
            if (range && parameter.kind != Parameter::Kind::Choice)
                step.values[parameter.name] = formatValue(
                    parameter, Numbers(parameter.count, atHighest ? range->highest : range->lowest));
        }
        // The largest result would take gigabytes.
        if (atHighest && !filter.result.empty())
            step.values.removeIf(
                [](const auto& each) { return each.key() == "width" || each.key() == "height"; });
        const ImageFormat tiny{{5, 3}, Depth::Float32, true};
        for (HostImage& other : step.images)
            other = needsOneSize(filter) ? reference::noise(tiny, 9) : other;
        const HostImage result = attempt(reference::noise(tiny), {step});
        ASSERT_EQ(reply.failure(), "") << atHighest;
        EXPECT_TRUE(std::ranges::all_of(result.samples<float>(), [](float value) {
            return std::isfinite(value);
        })) << atHighest;
    }
};

/// One test, so that each preset is compiled once.
TEST_P(EveryPreset, GivesTheSameBitsWhenLaunchedInParts)
{
    const std::unique_ptr<Device> device = openDevice(withWatchdog(deviceInfo()));
    Session session(*device);
    const HostImage image = reference::noise({{1031, 67}, Depth::UInt8, true});
    forEachPreset(image.format.size, [&](const Kernel&, const Step& step) {
        const HostImage whole = run(image, {step});
        const Job job = jobFor(image, {step});
        const ExportRequest request{roomForResult(job)};
        const ExportResult own = session.serve(job, request);
        ASSERT_EQ(own.failure(), "");
        EXPECT_TRUE(std::ranges::equal(HostImage{own.format, request.target}.bytes(), whole.bytes()));
        EXPECT_EQ(own.steps.back().outputs, reply.steps.back().outputs);
    });
}

TEST_P(EveryPreset, TilesAndSurvivesRangeEndsAndNonNumbers)
{
    const HostImage image = reference::noise({{1201, 21}, Depth::Float32, true});
    const std::span<float> samples = image.samples<float>();
    samples[4 * (1201 * 10 + 600)] = NAN;
    samples[4 * (1201 * 2 + 9) + 1] = INFINITY;
    samples[4 * (1201 * 20 + 900) + 3] = -INFINITY;
    QStringList untiled;
    forEachPreset(image.format.size, [&](const Kernel& filter, const Step& step) {
        if (!expectTiledEqualsWhole(image, step))
            untiled << QFileInfo(step.source.path).baseName();
        for (const bool atHighest : {false, true})
            expectDefinedAtEnds(filter, step, atHighest);
    });
    EXPECT_EQ(untiled, QStringList({"canny", "deconvolve", "inpaint", "local-laplacian", "optical-flow",
                                    "reaction-diffusion", "spectrum"}));
}

/// These read past a tile's margin for pixels that nobody wants, or with weights of 0.
TEST_P(EveryPreset, ThoseThatWorkInBlocksTileBothWays)
{
    const HostImage image = reference::noise({{404, 391}, Depth::UInt8, true});
    for (const Step& step :
         {presetStep("lens-blur"), presetStep("motion-blur", {{"angle", "70"}}), presetStep("pixelate"),
          presetStep("convolve"), presetStep("median", {{"radius", "4"}}),
          presetStep("nl-means", {{"search", "2"}}), presetStep("bilateral", {{"radius", "2"}}),
          presetStep("resize"), asOnGpu(presetStep("resize")), presetStep("rotate"), presetStep("equalize"),
          presetStep("clahe")}) {
        SCOPED_TRACE(step.source.path.toStdString());
        Job job = jobFor(image, {step});
        job.memory = 400'000;
        const HostImage whole = run(image, {step});
        const HostImage tiled = attempt(job);
        ASSERT_EQ(reply.failure(), "");
        EXPECT_TRUE(std::ranges::equal(tiled.bytes(), whole.bytes()));
        EXPECT_THAT(reply.diagnostics, testing::IsEmpty());
    }
}

TEST_P(EveryPreset, NeverShowsAHiddenColourAt8Bits)
{
    expectHiddenColoursIgnoredByAll(Depth::UInt8);
}

TEST_P(EveryPreset, NeverShowsAHiddenColourInFloats)
{
    expectHiddenColoursIgnoredByAll(Depth::Float32);
}

TEST_P(EveryPreset, CanBeInspected)
{
    if (!deviceInfo().isGpu)
        GTEST_SKIP() << "Compiling every preset twice more takes minutes on a CPU device.";
    const HostImage image = reference::noise({{67, 45}});
    forEachPreset(image.format.size, [&](const Kernel& filter, Step step) {
        render(image, seenThrough({Lens::Picture::Problems}, {step}, image.format), {image.format.size});
        ASSERT_EQ(reply.steps.size(), 2U);
        EXPECT_EQ(summaryOf(reply.steps.back(), image.format.size).counts[LensSummary::Blank], 0U);
        if (!filter.parts.empty())
            return;
        const Pass* last = &filter.passes.back();
        for (const Pass& pass : filter.passes)
            last = pass.function.name == reply.steps.front().passes.back().name ? &pass : last;
        step.lens = {Lens::Picture::Result, "7", last->function.at, QPoint(1, 2)};
        const ExamineResult seen = worker.run(jobFor(image, {step}), ExamineRequest());
        EXPECT_EQ(seen.failure(), "");
        EXPECT_GT(seen.examination.visitCount, 0U);
    });
}

LW_RUN_ON_EVERY_BACKEND(EveryPreset);

} // namespace
} // namespace lw
