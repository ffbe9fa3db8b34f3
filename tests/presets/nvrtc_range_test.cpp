// All that Lampwork ships compiles at both ends of the range of NVRTCs and cards. The real engine makes the
// programs, over the stand-in driver. LAMPWORK_NVRTC_SWEEP=1 tries every variant, which takes many minutes.

#include "gpu/color/profiles.h"
#include "gpu/graph/graph.h"
#include "gpu/inspect/lens_picture.h"
#include "gpu/library/parse.h"
#include "tests/presets/preset_settings.h"
#include "tests/support/stand_in_cuda.h"
#include "tests/support/worker_fixture.h"

#include <set>

namespace lw::nvrtc_range_test {
namespace {

struct Toolchain {
    /// Otherwise the one that the build found.
    bool isOldest = false;
    int architecture = 0;
};

void PrintTo(const Toolchain& toolchain, std::ostream* stream)
{
    *stream << (toolchain.isOldest ? "Nvrtc11_7" : "NewNvrtc") << "_sm_" << toolchain.architecture;
}

constexpr std::array depths = {Depth::UInt8, Depth::UInt16, Depth::Float32};
constexpr QSize imageSize(67, 45);

class NvrtcRange : public testing::TestWithParam<Toolchain>, public StandInCuda {
protected:
    void SetUp() override
    {
        LW_SKIP_WITHOUT_STAND_IN_CUDA();
        if (GetParam().isOldest) {
            LW_SKIP_WITHOUT_OLD_NVRTC();
            setVariable("CUDA_HOME", oldNvrtcHome());
            setCards({{.architecture = GetParam().architecture, .sharedMemory = 48 << 10}});
            return;
        }
        setCards({{.architecture = GetParam().architecture}});
        run(ExportRequest(), {imageSize}, {presetStep("invert")});
        if (!binaries_.empty() && std::get<bool>(*binaries_.begin()))
            GTEST_SKIP() << "No NVRTC that is installed knows this card.";
    }

    void TearDown() override
    {
        if (IsSkipped())
            return;
        ASSERT_EQ(binaries_.size(), 1U);
        const auto [version, architecture, isPtx] = *binaries_.begin();
        EXPECT_EQ(architecture, GetParam().architecture);
        EXPECT_FALSE(isPtx);
        EXPECT_TRUE(GetParam().isOldest ? version == 11070 : version >= 12080) << version;
        std::printf("NVRTC %d.%d compiled %d programs.\n", version / 1000, version % 1000 / 10, compiled_);
    }

    /// Expects that it runs without a word from the compiler.
    template <typename Kind>
    typename Kind::Result run(Kind request, const ImageFormat& format, const Stack& stack, quint64 memory = 0)
    {
        if (image_.isNull() || image_.format != format)
            image_ = HostImage::allocate(format);
        const Job job{{Backend::Cuda, cardId}, image_, stack, memory};
        if constexpr (std::is_same_v<Kind, ExportRequest>)
            request.target = roomForResult(job);
        auto reply = worker_.run(job, request);
        EXPECT_EQ(reply.failure(), "") << "depth " << int(format.depth);
        EXPECT_EQ(reply.compilerLog.trimmed(), "") << "depth " << int(format.depth);
        compiled_ += reply.compiled;
        for (const LoggedLaunch& each : launches()) {
            launched << each.kernel;
            binaries_.emplace(each.compilerVersion, each.architecture, each.isPtx);
        }
        forgetLaunches();
        return reply;
    }

    static RenderRequest frame()
    {
        const View view{imageSize, {}, 0.5};
        return {view, false, {SharedMemory::create(view.frameBytes())}};
    }

    /// With its further images, and a place for any table that it writes.
    Step stepOf(const QString& preset, const Values& values, Depth depth) const
    {
        Step step = presetStep(preset, values);
        const KernelPtr filter = parseKernel(step.source);
        for (const Parameter& parameter : filter->parameters) {
            if (parameter.isPicture())
                step.images[parameter.name] = HostImage::allocate({imageSize, depth, true});
        }
        if (step.source.text.contains("@csv"))
            step.csvPath = folder_.filePath("rows.csv");
        return step;
    }

    void inspect(const ImageFormat& format, Step step)
    {
        const RunOutcome seen = run(frame(), format, seenThrough({Lens::Picture::Problems}, {step}, format));
        ASSERT_FALSE(seen.steps.empty());
        const KernelPtr filter = parseKernel(step.source);
        if (!filter->parts.empty())
            return;
        const Pass* last = &filter->passes.back();
        for (const Pass& pass : filter->passes)
            last = pass.function.name == seen.steps.front().passes.back().name ? &pass : last;
        const Lens watch{Lens::Picture::Expression, "NAN", last->function.at};
        run(frame(), format, seenThrough(watch, {step}, format));
        step.lens = {Lens::Picture::Result, watch.expression, watch.line, QPoint(1, 2)};
        run(ExamineRequest(), format, {step});
    }

    QSet<QString> launched;
    const bool isSweep = qEnvironmentVariableIsSet("LAMPWORK_NVRTC_SWEEP");

private:
    ScratchFolder folder_;
    Worker worker_;
    HostImage image_;
    int compiled_ = 0;
    /// The version of NVRTC, the architecture, and whether it is PTX.
    std::set<std::tuple<int, int, bool>> binaries_;
};

/// Each has its defaults at one depth, and then whatever reaches its other passes.
TEST_P(NvrtcRange, EveryPassOfEveryPresetCompiles)
{
    bool takesFloats = false;
    for (const LibraryEntry& entry : libraryEntries()) {
        SCOPED_TRACE(entry.id.toStdString());
        const KernelPtr filter = parseKernel(presetStep(entry.id).source);
        launched.clear();
        const auto missingPasses = [&] {
            QStringList names;
            for (const Pass& pass : filter->passes) {
                if (!pass.runsOnlyIfInspected && !launched.contains("lw_run_" + pass.function.name))
                    names << pass.function.name;
            }
            return names.join(' ');
        };
        takesFloats = !takesFloats;
        auto usualFirst = depths;
        if (GetParam().isOldest)
            std::swap(usualFirst[0], usualFirst[takesFloats ? 2 : 1]);
        for (const Depth depth : usualFirst) {
            const bool isUsual = depth == usualFirst[0];
            for (const Values& values : settingsOf(entry.id, *filter)) {
                SCOPED_TRACE((values.keys() + values.values()).join('=').toStdString());
                const Step step = stepOf(entry.id, values, depth);
                if (isSweep || (isUsual && values.isEmpty()) || !missingPasses().isEmpty())
                    run(ExportRequest(), {imageSize, depth, depth != Depth::UInt8}, {step});
                if (isSweep || missingPasses().contains("grey"))
                    run(ExportRequest(), reference::grayFormat(imageSize, depth), {step});
                if (isSweep)
                    run(ExportRequest(), {imageSize, depth, depth == Depth::UInt8}, {step});
                if (isSweep && values.isEmpty())
                    inspect({imageSize, depth, true}, step);
            }
        }
        // That one runs on a CPU only.
        EXPECT_EQ(missingPasses(), entry.id == "resize" ? "blocks" : "");
    }
}

TEST_P(NvrtcRange, TheInspectorAndTheEnginesOwnProgramsCompile)
{
    const ImageFormat bytes{imageSize};
    run(frame(), bytes, {presetStep("invert")});
    run(ScopeRequest(), bytes, {presetStep("invert")});
    RenderRequest mapped = frame();
    mapped.view.range = {.mode = ViewRange::Mode::Fitted, .map = ViewRange::Map::Heat};
    run(mapped, bytes, {presetStep("invert", {{maskKey, "draw: ellipse 50 50 20 20"}})});
    run(frame(), bytes,
        {{ownSource("tint.cl"), {{"mask", "draw:"}}}, {ownSource("compare.cl"), {{"pinned", "@input"}}}});
    const RunOutcome fused = run(ExportRequest(), bytes, {presetStep("exposure"), presetStep("invert")});
    EXPECT_TRUE(fused.steps.at(0).isFused);
    for (const ToneCurve& curve : {ToneCurve::ofGamma(1.8), ToneCurve::ofCicp(16)})
        run(frame(), {imageSize, Depth::UInt16, true, false, encodingOf(Primaries(), curve)},
            {presetStep("exposure")});
    for (const char* preset : {"invert", "gaussian"})
        inspect(bytes, presetStep(preset));

    for (const char* name : {"2-opencl-kernel.cl", "3-cuda-kernel.cu"}) {
        Step step = presetStep(LAMPWORK_SOURCE_DIR "/resources/templates/" + QString(name));
        inspect(bytes, step);
        step.reach = 1;
        EXPECT_GT(run(ExportRequest(), {{300, 300}, Depth::UInt16}, {step}, 1 << 20).tiles, 1);
    }
    EXPECT_THAT(launched, testing::IsSupersetOf({"lw_resample", "lw_histogram", "lw_gather", "lw_extremes",
                                                 "lw_pack", "lw_unpack", "lw_mark_unwritten"}));
}

TEST_P(NvrtcRange, TheStandInHeadersCompile)
{
    const Step step{{"headers.cu", R"(#include <cuda_runtime.h>
        #include <helper_math.h>
        texture<float4, 2, cudaReadModeElementType> source;
        surface<void, 2> target;
        __constant__ const float ends[] = {INFINITY, NAN};
        __global__ void k(int width, int height)
        {
            int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
            float4 color = lerp(tex2D(source, x, y), make_float4(ends[x & 1]), 0.5f);
            if (x < width && y < height) surf2Dwrite(color, target, std::min(x, width) * sizeof color, y);
        })"}};
    run(ExportRequest(), {imageSize}, {step});
}

INSTANTIATE_TEST_SUITE_P(With, NvrtcRange, testing::Values(Toolchain{true, 50}, Toolchain{false, 120}),
                         testing::PrintToStringParamName());

} // namespace
} // namespace lw::nvrtc_range_test
