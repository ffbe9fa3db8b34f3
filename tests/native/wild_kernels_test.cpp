#include "tests/native/native_fixture.h"

#include <QDir>

namespace lw {
namespace {

double flipped(const Picture& in, int x, int y, int c)
{
    return in(in.width() - 1 - x, y, c);
}
double upsideDown(const Picture& in, int x, int y, int c)
{
    return in(x, in.height() - 1 - y, c);
}
double turned(const Picture& in, int x, int y, int c)
{
    return flipped(in, x, in.height() - 1 - y, c);
}
double invertedInside(const Picture& in, int x, int y, int c)
{
    return in.contains(x - 1, y - 1) && in.contains(x + 1, y + 1) ? 255 - in(x, y, c) : 0;
}
double inverted(const Picture& in, int x, int y, int c)
{
    return 255 - in(x, y, c);
}
double squared(const Picture& in, int x, int y, int c)
{
    return in(x, y, c) * in(x, y, c) / 255;
}
double nextColour(const Picture& in, int x, int y, int c)
{
    return in(x, y, (c + 1) % 3);
}
double grey(const Picture& in, int x, int y, int)
{
    return 0.299 * in(x, y, 0) + 0.587 * in(x, y, 1) + 0.114 * in(x, y, 2);
}
double mosaic(const Picture& in, int x, int y, int c)
{
    return in(x - x % 4, y - y % 4, c);
}
double ramp(const Picture& in, int x, int y, int c)
{
    return c == 0 ? 255.0 * x / in.width() : c == 1 ? 255.0 * y / in.height() : 40;
}

double meanAround(const Picture& in, int x, int y, int c, int across, int down)
{
    double sum = 0;
    for (int j = -down; j <= down; ++j) {
        for (int i = -across; i <= across; ++i)
            sum += in(x + i, y + j, c);
    }
    return sum / (2 * across + 1) / (2 * down + 1);
}

double blurred(const Picture& in, int x, int y, int c)
{
    return meanAround(in, x, y, c, 1, 1);
}
double rowBlurred(const Picture& in, int x, int y, int c)
{
    return meanAround(in, x, y, c, 2, 0);
}
double blurredBetweenSides(const Picture& in, int x, int y, int c)
{
    return x == 0 || x == in.width() - 1 ? NAN : blurred(in, x, y, c);
}
double halfwayRight(const Picture& in, int x, int y, int c)
{
    return (in(x, y, c) + in(x + 1, y, c)) / 2;
}
double risingToTheRight(const Picture& in, int x, int y, int c)
{
    return in(x + 1, y, c) - in(x, y, c);
}
double withoutGreen(const Picture& in, int x, int y, int c)
{
    return c == 1 ? 0 : in(x, y, c);
}
double onlyBlue(const Picture& in, int x, int y, int c)
{
    return c == 2 ? in(x, y, c) : 0;
}
double aboveHundred(const Picture& in, int x, int y, int c)
{
    return in(x, y, c) > 100 ? 255 : 0;
}
double shifted(const Picture& in, int x, int y, int c)
{
    return in.contains(x - 3, y - 3) ? in(x - 3, y - 3, c) : 0;
}

double smoothedAlongRow(const Picture& in, int x, int y, int c)
{
    return in(x - 1, y, c) / 4 + in(x, y, c) / 2 + in(x + 1, y, c) / 4;
}
double slopesOfGreen(const Picture& in, int x, int y, int c)
{
    return c == 2 ? 0 : in(x + 1 - c, y + c, 1) - in(x, y, 1);
}

struct WildKernel {
    QString file;
    Reference reference;
    Values values;
    /// Of a .cu file, which most machines cannot run: what each argument must be bound as.
    QString binding;

    KernelSource source() const { return sourceAt("tests/native/kernels/" + file); }
};

void PrintTo(const WildKernel& kernel, std::ostream* stream)
{
    *stream << kernel.file.toStdString();
}

const QString nineOnes = "1,1,1,1,1,1,1,1,1";

const std::vector<WildKernel> openClKernels = {
    {"aligned-rows.cl", flipped},
    {"block-per-item.cl", mosaic},
    {"border-beside-rows.cl", rowBlurred, {{"radius", "2"}}},
    {"border-of-real-radius.cl", blurred, {{"radius", "0.4"}}},
    {"capped-floats.cl", [](auto& in, int x, int y, int c) { return in(x, y, c); }},
    {"channel-in-third-dimension.cl", nextColour},
    {"channels-of-any-name.cl", grey},
    {"constant-palette.cl", [](auto&, int, int, int c) { return c == 0 ? 255 : 0; }},
    {"float3-pixels.cl", nextColour},
    {"floats-of-whole-numbers.cl", inverted},
    {"floats-up-to-255.cl", squared},
    {"four-per-item.cl", inverted},
    {"generator.cl", ramp},
    {"gradient-field.cl", slopesOfGreen},
    {"grey-with-alpha.cl", [](auto& in, int x, int y, int) { return in(x, y, 1); }},
    {"group-per-row.cl", flipped},
    {"image-blur.cl", blurred},
    {"image-codes.cl", inverted},
    {"image-first-lane.cl", blurred},
    {"image-lane-to-buffer.cl", inverted},
    {"image-normalized.cl", flipped},
    {"image-one-channel.cl", halfwayRight},
    {"image-signed-table.cl", blurred, {{"filter", nineOnes}, {"filterWidth", "3"}}},
    {"input-with-border.cl", blurred, {{"taps", "3"}}},
    {"integer-plane.cl", aboveHundred, {{"level", "100"}}},
    {"interior-by-launch-size.cl", invertedInside},
    {"interior.cl", invertedInside},
    {"item-per-column.cl", upsideDown},
    {"item-per-row.cl", flipped},
    {"item-per-sample.cl", flipped},
    {"launch-size-in-helper.cl", flipped},
    {"launch-size.cl", flipped},
    {"look-up-table.cl", inverted},
    {"mul24-of-sizes.cl", inverted},
    {"one-item-for-all.cl", upsideDown},
    {"packed-argb.cl", grey},
    {"planar.cl", nextColour},
    {"plane-from-index.cl", withoutGreen},
    {"plane-unguarded.cl", blurredBetweenSides},
    {"rotation.cl", turned, {{"cosine", "-1"}}},
    {"row-cache.cl", rowBlurred},
    {"rows-first.cl", flipped},
    {"run-in-place.cl", inverted},
    {"run-of-bytes.cl", withoutGreen},
    {"run-of-floats.cl", squared},
    {"run-with-coordinates.cl", blurred},
    {"run-with-neighbours.cl", blurredBetweenSides},
    {"scatter.cl", shifted, {{"dx", "3"}, {"downToo", "true"}}},
    {"several.cl:blurRow", rowBlurred},
    {"several.cl:keepFirst", onlyBlue},
    {"signed-result.cl", risingToTheRight},
    {"smaller-result.cl", blurred},
    {"step-and-offset.cl", grey},
    {"step-is-no-pitch.cl", mosaic, {{"step", "4"}}},
    {"struct-pixels.cl", grey, {{"info.weighted", "true"}}},
    {"tile-argument.cl", flipped},
    {"tile-early-return.cl", inverted},
    {"tile-of-constant-rows.cl", inverted},
    {"tile-turned.cl", turned},
    {"tile-unguarded.cl", blurred},
    {"tile-with-apron.cl", blurred},
    {"weights-through-local.cl", smoothedAlongRow, {{"taps", "0.25,0.5,0.25"}}},
};

template <int divisor>
double dividedBy(const Picture& in, int x, int y, int c)
{
    return std::floor(in(x, y, c) / divisor);
}
double slidLeft(const Picture& in, int x, int y, int c)
{
    return (in((x + 10) % in.width(), y, c) + in((x + 11) % in.width(), y, c)) / 2;
}
const Values countingCurve = {{"curve", "0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15"}};

const std::vector<WildKernel> cudaKernels = {
    {"auto-length.cu", dividedBy<16>, countingCurve, "input:gray8 output:gray8 width height parameter"},
    {"block-per-pixel.cu", ramp, {}, "output:rgba8"},
    {"block-per-row.cu", flipped, {}, "input:rgba8 output:rgba8 height width"},
    {"channels-argument.cu", blurred, {}, "input:rgb8 output:rgb8 width height channels parameter"},
    {"constant-memory.cu",
     blurred,
     {{"c_mask", nineOnes}},
     "input:gray32f output:gray32f parameter parameter width height"},
    {"dynamic-shared.cu", blurred, {}, "input:rgba32f output:rgba32f size"},
    {"grey-from-rgba.cu", grey, {}, "input:rgba8 output:luma8 height width"},
    {"grid-is-width.cu", flipped, {}, "output:rgba8 input:rgba8"},
    {"grid-stride.cu", inverted, {}, "count in-place:gray8"},
    {"host-sampler.cu", slidLeft, {}, "output:gray32f width height input:gray32f"},
    {"lambda.cu", flipped, {}, "input:rgb8 output:rgb8 width height"},
    {"linear-texture.cu", squared, {}, "input:gray32f output:gray32f count"},
    {"namespace-constant.cu", dividedBy<16>, countingCurve,
     "input:gray8 output:gray8 width height parameter"},
    {"pitched.cu", flipped, {}, "input:rgb32f pitch-bytes output:rgb8 pitch-bytes width height"},
    {"posix-type.cu", dividedBy<2>, {}, "input:gray8 output:gray8 width height"},
    {"separate-channels.cu", nextColour, {}, "input:red8 input:green8 input:blue8 output:rgba8 height width"},
    {"shared-with-apron.cu", blurred, {}, "input:gray8 output:gray8 width height"},
    {"surface-objects.cu", flipped, {}, "input:rgba8 output:rgba8 width height"},
    {"template-instance.cu", dividedBy<4>, {}, "input:gray8 output:gray8 width height"},
    {"template.cu", rowBlurred, {}, "input:gray32f output:gray32f width height pitch-elements"},
    {"template.cu:blurRow<unsigned char, 2>",
     rowBlurred,
     {},
     "input:gray8 output:gray8 width height pitch-bytes"},
    {"texture-object.cu", flipped, {}, "output:gray32f input:gray32f width height"},
    {"texture-reference.cu", flipped, {}, "output:rgba8 width height input:rgba32f"},
    {"whole-program.cu", grey, {}, "input:bgr8 output:luma8 width height pitch-bytes pitch-bytes"},
};

/// With what the refusal says. All others run in tiles.
const QMap<QString, std::string> wholeOnly = {
    {"host-sampler.cu", "normalized"},
    {"image-normalized.cl", "normalized"},
    {"item-per-column.cl", "goes down the whole image"},
    {"linear-texture.cu", "a pointer"},
    {"look-up-table.cl", "scratch memory"},
    {"one-item-for-all.cl", "does the whole image"},
    {"planar.cl", "planes"},
    {"plane-from-index.cl", "planes"},
    {"rotation.cl", "larger --reach"},
    {"scatter.cl", "away from its own place"},
    {"texture-object.cu", "normalized"},
    {"tile-turned.cl", "away from its own place"},
};

void expectTilesOrReason(const DeviceInfo& device, const WildKernel& kernel)
{
    const Stack stack = {{kernel.source(), kernel.values, {}, 3}};
    for (const QSize size : {QSize(53, 701), QSize(16, 2100)}) {
        const Picture input = Picture::random(size);
        const NativeRun tiled = runOn(device, stack, input, 280'000);
        if (wholeOnly.contains(kernel.file)) {
            EXPECT_FALSE(tiled.reply.isDone());
            EXPECT_THAT(tiled.log(), testing::HasSubstr(wholeOnly[kernel.file]));
        } else if (kernel.file == "tile-of-constant-rows.cl" && size.width() % 8 != 0) {
            // Its surplus work-items then read on into the next row.
            EXPECT_THAT(tiled.log(), testing::HasSubstr("that others write"));
        } else {
            EXPECT_TRUE(hasSameBits(tiled, runOn(device, stack, input))) << size.width() << " wide";
            EXPECT_GT(tiled.reply.tiles, 1);
        }
    }
}

std::string testNameOf(const WildKernel& kernel)
{
    return QString(kernel.file).replace(QRegularExpression("\\W+"), "_").toStdString();
}

class WildKernelRun : public testing::TestWithParam<std::tuple<WildKernel, Backend>> {};

TEST_P(WildKernelRun, MatchesItsReferenceWholeAndItselfInPartsAndTiles)
{
    const auto& [kernel, backend] = GetParam();
    const BackendStatus status = surveyBackend(backend);
    if (status.devices.empty())
        GTEST_SKIP() << status.problem.toStdString();
    for (const QSize size : {QSize(53, 37), QSize(7, 67), QSize(301, 5)}) {
        const Picture input = Picture::random(size);
        const NativeRun outcome = runOn(status.devices.front(), {{kernel.source(), kernel.values}}, input);
        ASSERT_TRUE(outcome.reply.isDone()) << outcome.log();
        const auto opaque = [&, &kernel = kernel](const Picture& in, int x, int y, int c) {
            return c == 3 ? 255 : kernel.reference(in, x, y, c);
        };
        EXPECT_TRUE(matches(outcome.result, input, opaque, 4)) << size.width() << " wide\n" << outcome.log();
        EXPECT_TRUE(size.width() == 53 || outcome.reply.compiled == 0);
        const NativeRun inParts =
            runOn(withWatchdog(status.devices.front()), {{kernel.source(), kernel.values}}, input);
        EXPECT_TRUE(hasSameBits(inParts, outcome));
    }
    expectTilesOrReason(status.devices.front(), kernel);

    const Picture input = Picture::random({53, 37});
    Step step{kernel.source(), kernel.values};
    const NativeRun inferred = runOn(status.devices.front(), {step}, input);
    step.source.keptBinding = parseKernel(step.source)->binding;
    EXPECT_TRUE(hasSameBits(runOn(status.devices.front(), {step}, input), inferred));
}

const auto nameOfRun = [](const auto& info) {
    return testNameOf(std::get<0>(info.param)) + "_on_" + backendName(std::get<1>(info.param)).toStdString();
};

INSTANTIATE_TEST_SUITE_P(OpenCl, WildKernelRun,
                         testing::Combine(testing::ValuesIn(openClKernels),
                                          testing::Values(Backend::Cuda, Backend::OpenCl)),
                         nameOfRun);
INSTANTIATE_TEST_SUITE_P(Cuda, WildKernelRun,
                         testing::Combine(testing::ValuesIn(cudaKernels), testing::Values(Backend::Cuda)),
                         nameOfRun);

class WildCudaKernel : public testing::TestWithParam<WildKernel> {};

TEST_P(WildCudaKernel, IsBound)
{
    EXPECT_EQ(rolesOf(GetParam().source()), GetParam().binding);
}

TEST_P(WildCudaKernel, PassesTheChecker)
{
    for (const QSize size : {QSize(53, 37), QSize(1921, 1083)})
        EXPECT_NO_THROW(
            planFor({parsedGraphOf({{size}}, {{GetParam().source(), GetParam().values}}), {}}, {1}));
}

TEST_P(WildCudaKernel, IsFoundFitForTilesOrSaysWhyNot)
{
    const std::string obstacle = tileObstacleOf({GetParam().source(), GetParam().values, {}, 3}, {53, 701});
    EXPECT_EQ(obstacle.empty(), !wholeOnly.contains(GetParam().file)) << obstacle;
    EXPECT_THAT(obstacle, testing::HasSubstr(wholeOnly.value(GetParam().file)));
}

INSTANTIATE_TEST_SUITE_P(Of, WildCudaKernel, testing::ValuesIn(cudaKernels),
                         [](const auto& info) { return testNameOf(info.param); });

#ifdef LAMPWORK_HAS_CUDA
TEST(WildKernels, AllCompileThroughNvrtcWithoutWarnings)
{
    const std::unique_ptr<Compiler> compiler = openOfflineCudaCompiler();
    for (const std::vector<WildKernel>* kernels : {&openClKernels, &cudaKernels}) {
        for (const WildKernel& kernel : *kernels) {
            const Outcome reply = checkKernel(*compiler, kernel.source());
            EXPECT_TRUE(reply.isDone()) << messagesOf(reply.diagnostics).toStdString();
            EXPECT_EQ(reply.compilerLog.trimmed(), "") << kernel.file.toStdString();
            if (!wholeOnly.contains(kernel.file)) {
                EXPECT_EQ(nvrtcMessagesForTile(kernel.source()), "") << kernel.file.toStdString();
            }
        }
    }
}
#endif

TEST(WildKernels, EveryFileHasAReference)
{
    QStringList listed;
    for (const std::vector<WildKernel>* kernels : {&openClKernels, &cudaKernels}) {
        for (const WildKernel& kernel : *kernels)
            listed << kernel.file.section(':', 0, 0);
    }
    EXPECT_THAT(QDir(LAMPWORK_SOURCE_DIR "/tests/native/kernels").entryList(QDir::Files),
                testing::IsSubsetOf(listed));
}

} // namespace
} // namespace lw
