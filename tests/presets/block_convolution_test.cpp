#include "tests/presets/preset_fixture.h"

namespace lw {
namespace {

/// A matrix that is large enough for blocks, with an even side and an odd one, and zeros in a corner.
struct LargeMatrix {
    static constexpr int width = 18;
    static constexpr int height = 15;

    double at(int u, int v) const { return u + v < 6 ? 0 : (u * 7 + v * v * 3) % 11 + (blurs ? 1 : -3); }

    QString text() const
    {
        QString rows;
        for (int index = 0; index < width * height; ++index)
            rows +=
                QString::number(at(index % width, index / width)) + (index % width == width - 1 ? ';' : ' ');
        return rows;
    }

    Step step() const
    {
        return presetStep("convolve", {{"matrix", text()}, {"flip", flips ? "true" : "false"}});
    }

    /// Divided by the weights' sum.
    Pixel sumOver(const Picture& source, int x, int y) const
    {
        Pixel sum = {};
        double total = 0;
        for (int index = 0; index < width * height; ++index) {
            const QPoint off =
                QPoint(index % width - width / 2, index / width - height / 2) * (flips ? -1 : 1);
            const double weight = at(index % width, index / width);
            const Pixel c = weight == 0 ? Pixel() : source(x + off.x(), y + off.y());
            for (int k = 0; k < 4; ++k)
                sum[k] += weight * c[k];
            total += weight;
        }
        return {sum[0] / total, sum[1] / total, sum[2] / total, sum[3] / total};
    }

    /// As the preset is defined.
    Picture over(const Picture& source) const
    {
        return [*this, source = reference::visible(source)](int x, int y) {
            const Pixel own = source(x, y);
            const Pixel sum = sumOver(
                [&](int u, int v) {
                    const Pixel c = source(u, v);
                    return blurs ? Pixel{c[0] * c[3], c[1] * c[3], c[2] * c[3], c[3]} : c[3] > 0 ? c : own;
                },
                x, y);
            return blurs ? reference::withColors(
                               sum, [&](int, double value) { return sum[3] > 0 ? value / sum[3] : 0; })
                         : Pixel{sum[0], sum[1], sum[2], own[3]};
        };
    }

    bool blurs = true;
    bool flips = false;
};

class BlockConvolutions : public PresetFixture {
protected:
    /// Three blocks by two.
    static constexpr QSize usualSize{101, 57};

    /// Its left part is transparent.
    static HostImage cutOut(const ImageFormat& format)
    {
        const Picture noise = reference::pictureOf(reference::noise(format));
        return reference::imageOf(format, [&](int x, int y) {
            Pixel c = noise(x, y);
            c[3] = format.hasAlpha && x < 58 + y / 4 ? 0 : c[3];
            return c;
        });
    }

    void expectTiledEqualsWhole(const HostImage& image, const Step& step)
    {
        const HostImage whole = run(image, {step});
        Job job = jobFor(image, {step});
        job.memory = 2'500'000;
        const HostImage tiled = attempt(job);
        ASSERT_EQ(reply.failure(), "");
        EXPECT_LE(reply.deviceBytes, job.memory);
        EXPECT_TRUE(std::ranges::equal(tiled.bytes(), whole.bytes()));
    }
};

TEST_P(BlockConvolutions, ALargeMatrixKeepsToTheDefinition)
{
    for (const ImageFormat& format : {ImageFormat{usualSize, Depth::UInt8, true},
                                      {{3, 1}, Depth::UInt8},
                                      {usualSize, Depth::Float32, true},
                                      reference::grayFormat(usualSize, Depth::UInt16)}) {
        const HostImage image = cutOut(format);
        for (const LargeMatrix matrix : {LargeMatrix{true, false}, {false, true}}) {
            const HostImage result = run(image, {matrix.step()});
            EXPECT_EQ(result.format.channels, format.channels);
            EXPECT_LT(reference::largestError(result, matrix.over(reference::pictureOf(image))),
                      format.depth == Depth::UInt8 ? 0.51 : 0.7)
                << "depth " << int(format.depth) << ", blurs " << matrix.blurs;
            EXPECT_THAT(reply.steps.back().passes,
                        testing::Contains(testing::Field(&PassReport::name, "summed: VkFFT")));
        }
    }
}

TEST_P(BlockConvolutions, WildPixelsSpoilOnlyWhatTheyAreWeighedInto)
{
    const HostImage image = reference::noise({usualSize, Depth::Float32, true});
    const auto sampleAt = [&](int x, int y, int k) -> float& {
        return image.samples<float>()[4 * (y * usualSize.width() + x) + k];
    };
    sampleAt(20, 20, 0) = NAN;
    sampleAt(90, 56, 2) = INFINITY;
    sampleAt(70, 10, 1) = 1e9;
    for (const LargeMatrix matrix : {LargeMatrix{true}, {false}}) {
        const Picture actual = reference::pictureOf(run(image, {matrix.step()}));
        const Picture expected = matrix.over(reference::pictureOf(image));
        int wrong = 0;
        for (int index = 0; index < usualSize.width() * usualSize.height(); ++index) {
            const Pixel is = actual(index % usualSize.width(), index / usualSize.width());
            const Pixel should = expected(index % usualSize.width(), index / usualSize.width());
            // Errors go with a pixel's largest channel.
            const double tolerance = 1e-5 * std::fmax(std::abs(should[1]), 1);
            for (int k = 0; k < 4; ++k)
                wrong += std::isfinite(should[k]) ? !(std::abs(is[k] - should[k]) < tolerance)
                                                  : std::isfinite(is[k]);
        }
        EXPECT_EQ(wrong, 0);
    }
}

TEST_P(BlockConvolutions, TiledEqualsWhole)
{
    const HostImage image = reference::noise({{404, 391}, Depth::Float32, true});
    image.samples<float>()[4 * (404 * 200 + 210)] = NAN;
    expectTiledEqualsWhole(image, LargeMatrix{false, true}.step());
    EXPECT_THAT(reply.diagnostics, testing::IsEmpty());
}

TEST_P(BlockConvolutions, AnAuthorsPassMirrorsAndSurvivesAWrongReach)
{
    const LargeMatrix matrix;
    const QString text = R"(// @edge mirror
        // @reach %1
        // @pass @convolve weights
        float4 sums(Image src, int2 p,
                    Image weights) // @matrix
        { return read(src, p + (int2)(0, 2)); }
        float4 filter(Image sums, int2 p) { return read(sums, p - (int2)(3, 0)); })";
    const HostImage image = reference::noise({{404, 391}, Depth::Float32, true});
    expectTiledEqualsWhole(image, textStep(text.arg(14), {{"weights", matrix.text()}}));
    EXPECT_THAT(reply.diagnostics, testing::IsEmpty());
    const Step understated = textStep(text.arg(0), {{"weights", matrix.text()}});
    expectTiledEqualsWhole(image, understated);

    const auto mirrored = [](int at, int length) {
        return at < 0 ? -1 - at : std::min(at, 2 * length - 1 - at);
    };
    const Picture returned = [&](int x, int y) {
        return reference::pixelAt(image, mirrored(x, 404), mirrored(mirrored(y, 391) + 2, 391));
    };
    const Picture actual = reference::pictureOf(run(image, {understated}));
    for (const QPoint p : {QPoint(3, 0), {403, 390}, {200, 100}}) {
        const Pixel sum = matrix.sumOver(returned, p.x() - 3, p.y());
        EXPECT_NEAR(actual(p.x(), p.y())[0] / actual(p.x(), p.y())[3], sum[0] / sum[3], 1e-5);
    }
}

LW_RUN_ON_EVERY_BACKEND(BlockConvolutions);

} // namespace
} // namespace lw
