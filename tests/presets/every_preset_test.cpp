#include "gpu/inspect/lens_picture.h"
#include "tests/presets/preset_fixture.h"

#include <QFileInfo>

namespace lw {
namespace {

/// What holds for all presets, whatever they compute.
class EveryPreset : public PresetFixture {
protected:
    void forEachPreset(const std::function<void(const Filter&, const Step&)>& check)
    {
        for (const LibraryEntry& entry : libraryEntries()) {
            SCOPED_TRACE(entry.id.toStdString());
            Step step = presetStep(entry.id);
            const FilterPtr filter = parseFilter(step.source);
            for (const Parameter& parameter : filter->parameters) {
                if (parameter.isPicture())
                    step.images[parameter.name] = reference::noise({{23, 31}, Depth::Float32, true}, 9);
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
        const HostImage tiled = exportImage(
            job, [&](const Job& task) { return worker.run(task); }, reply);
        if (tiled.isNull())
            return false;
        EXPECT_LE(reply.deviceBytes, job.memory);
        EXPECT_TRUE(std::ranges::equal(tiled.pixels->bytes(), whole.pixels->bytes()));
        EXPECT_EQ(reply.steps.back().outputs, outputs);
        return true;
    }

    /// With every range at one of its ends, the result is finite.
    void expectDefinedAtEnds(const Filter& filter, Step step, bool atHighest)
    {
        for (const Parameter& parameter : filter.parameters) {
            if (parameter.range && parameter.kind != Parameter::Kind::Choice)
                step.values[parameter.name] =
                    formatValue(parameter, Numbers(parameter.count, atHighest ? parameter.range->highest
                                                                              : parameter.range->lowest));
        }
        // The largest result would take gigabytes.
        if (atHighest && !filter.result.empty())
            step.values.removeIf(
                [](const auto& each) { return each.key() == "width" || each.key() == "height"; });
        const HostImage result = attempt(reference::noise({{5, 3}, Depth::Float32, true}), {step});
        ASSERT_EQ(reply.failure(), "") << atHighest;
        EXPECT_TRUE(std::ranges::all_of(result.samples<float>(), [](float value) {
            return std::isfinite(value);
        })) << atHighest;
    }
};

/// One test, so that each preset is compiled once.
TEST_P(EveryPreset, TilesAndSurvivesRangeEndsAndNonNumbers)
{
    const HostImage image = reference::noise({{1201, 21}, Depth::Float32, true});
    const std::span<float> samples = image.samples<float>();
    samples[4 * (1201 * 10 + 600)] = NAN;
    samples[4 * (1201 * 2 + 9) + 1] = INFINITY;
    samples[4 * (1201 * 20 + 900) + 3] = -INFINITY;
    QStringList untiled;
    forEachPreset([&](const Filter& filter, const Step& step) {
        if (!expectTiledEqualsWhole(image, step))
            untiled << QFileInfo(step.source.path).baseName();
        for (const bool atHighest : {false, true})
            expectDefinedAtEnds(filter, step, atHighest);
    });
    EXPECT_EQ(untiled, QStringList{"canny"});
}

TEST_P(EveryPreset, CanBeInspected)
{
    if (!deviceInfo().isGpu)
        GTEST_SKIP() << "Compiling every preset twice more takes minutes on a CPU device.";
    const HostImage image = reference::noise({{67, 45}});
    forEachPreset([&](const Filter& filter, Step step) {
        render(image, seenThrough({Lens::Picture::Problems}, {step}, image.format), {image.format.size});
        ASSERT_EQ(reply.steps.size(), 2U);
        EXPECT_EQ(summaryOf(reply.steps.back(), image.format.size).counts[LensSummary::Blank], 0U);
        const Pass* last = &filter.passes.back();
        for (const Pass& pass : filter.passes)
            last = pass.function.name == reply.steps.front().passes.back().name ? &pass : last;
        step.lens = {Lens::Picture::Result, "7", last->function.at, QPoint(1, 2)};
        Job job = jobFor(image, {step});
        job.task = ExamineTask();
        reply = worker.run(job);
        EXPECT_EQ(reply.failure(), "");
        EXPECT_GT(reply.examination.visitCount, 0U);
    });
}

LW_RUN_ON_EVERY_BACKEND(EveryPreset);

} // namespace
} // namespace lw
