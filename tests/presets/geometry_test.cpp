#include "tests/presets/preset_fixture.h"

#include <complex>
#include <numbers>

namespace lw {
namespace geometry_reference {

struct Curve {
    int radius;
    std::function<double(double)> at;
};

double sinc(double x)
{
    return x == 0 ? 1 : std::sin(std::numbers::pi * x) / (std::numbers::pi * x);
}

Curve curveNamed(const QString& method)
{
    if (method == "bilinear")
        return {1, [](double t) { return 1 - t; }};
    if (method == "lanczos")
        return {3, [](double t) { return sinc(t) * sinc(t / 3); }};
    return {2, [](double t) {
                return t < 1 ? 1.5 * t * t * t - 2.5 * t * t + 1 : -0.5 * t * t * t + 2.5 * t * t - 4 * t + 2;
            }};
}

/// The whole window at once, with the curve widened by `stretch`.
Pixel resample(const Picture& source, QPointF at, const Curve& curve, QSizeF stretch = {1, 1})
{
    const QSizeF reach = stretch * curve.radius;
    Pixel sum = {};
    double total = 0;
    for (int y = int(std::ceil(at.y() - reach.height())); y < at.y() + reach.height(); ++y) {
        for (int x = int(std::ceil(at.x() - reach.width())); x < at.x() + reach.width(); ++x) {
            const double weight = curve.at(std::abs(x - at.x()) / stretch.width()) *
                                  curve.at(std::abs(y - at.y()) / stretch.height());
            const Pixel c = source(x, y);
            for (int k = 0; k < 4; ++k)
                sum[k] += weight * c[3] * (k < 3 ? c[k] : 1);
            total += weight;
        }
    }
    if (sum[3] / total <= 1e-6)
        return {};
    return {sum[0] / sum[3], sum[1] / sum[3], sum[2] / sum[3], std::min(sum[3] / total, 1.0)};
}

Picture resize(const Picture& source, QSize from, QSize to, const QString& method)
{
    const QSizeF ratio(double(from.width()) / to.width(), double(from.height()) / to.height());
    return [=](int x, int y) {
        if (method == "nearest")
            return source((2 * x + 1) * from.width() / (2 * to.width()),
                          (2 * y + 1) * from.height() / (2 * to.height()));
        return resample(source, {(x + 0.5) * ratio.width() - 0.5, (y + 0.5) * ratio.height() - 0.5},
                        curveNamed(method), ratio.expandedTo({1, 1}));
    };
}

Picture rotate(const HostImage& image, QSize to, double degrees, const QString& method, Pixel background)
{
    const QSize from = image.format.size;
    const Picture framed = [=](int x, int y) {
        return QRect({}, from).contains(x, y) ? reference::pixelAt(image, x, y) : background;
    };
    return [=](int x, int y) {
        const std::complex<double> offset =
            std::complex(x - (to.width() - 1) / 2.0, y - (to.height() - 1) / 2.0) *
            std::polar(1.0, -degrees * std::numbers::pi / 180);
        const QPointF at(offset.real() + (from.width() - 1) / 2.0, offset.imag() + (from.height() - 1) / 2.0);
        return method == "nearest" ? framed(qRound(at.x()), qRound(at.y()))
                                   : resample(framed, at, curveNamed(method));
    };
}

Picture throughCurve(const Picture& source, double (*curve)(double))
{
    return [=](int x, int y) {
        return reference::withColors(source(x, y), [&](int, double value) { return curve(value); });
    };
}

double decode(double v)
{
    return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4);
}

double encode(double v)
{
    return v <= 0.0031308 ? v * 12.92 : 1.055 * std::pow(v, 1 / 2.4) - 0.055;
}

} // namespace geometry_reference

namespace {

class GeometryPresets : public PresetFixture {
protected:
    /// Negative weights can leave almost no alpha to divide by, so a nearly hidden pixel gets more room.
    void expectResult(const HostImage& image, const Step& step, QSize size, const Picture& expected)
    {
        SCOPED_TRACE(QStringList(step.values.values()).join(' ').toStdString());
        const HostImage result = run(image, {step});
        EXPECT_THAT(reply.diagnostics, testing::IsEmpty());
        EXPECT_EQ(result.format.depth, image.format.depth);
        ASSERT_EQ(result.format.size, size);
        double worst = 0;
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width(); ++x) {
                const Pixel wanted = expected(x, y);
                const double error = reference::errorAt(
                    result, [&](int, int) { return wanted; }, x, y);
                worst =
                    std::max(worst, error * (wanted[3] > 0 ? std::min(100 * wanted[3] * wanted[3], 1.0) : 1));
            }
        }
        EXPECT_LT(worst, image.format.depth == Depth::UInt8 ? 0.51 : 0.7)
            << image.format.size.width() << 'x' << image.format.size.height();
    }

    void expectResized(const HostImage& image, Values values, QSize size, const QString& method)
    {
        values["method"] = method;
        expectResult(
            image, presetStep("resize", values), size,
            geometry_reference::resize(reference::pictureOf(image), image.format.size, size, method));
    }

    const HostImage bytes = reference::noise({{67, 45}, Depth::UInt8, true});
};

TEST_P(GeometryPresets, ResizeHalvesAtEveryDepth)
{
    for (const ImageFormat& format : oddFormats()) {
        expectResized(reference::noise(format), {},
                      {(format.size.width() + 1) / 2, (format.size.height() + 1) / 2}, "lanczos");
    }
}

TEST_P(GeometryPresets, ResizeByEachMethodAndMeasure)
{
    expectResized(bytes, {{"width", "134"}}, {134, 90}, "lanczos");
    expectResized(bytes, {{"height", "15"}}, {22, 15}, "bilinear");
    expectResized(bytes, {{"width", "20"}, {"height", "131"}}, {20, 131}, "bicubic");
    expectResized(bytes, {{"factor", "1.7"}}, {114, 77}, "nearest");
    expectResized(bytes, {{"factor", "0.001"}}, {1, 1}, "lanczos");
}

TEST_P(GeometryPresets, ResizeInBands)
{
    for (const Depth depth : {Depth::UInt8, Depth::Float32}) {
        const HostImage image = reference::noise({{601, 23}, depth, true});
        for (const QSize size : {QSize(301, 11), QSize(43, 5), QSize(1300, 30)}) {
            const Values values = {{"width", QString::number(size.width())},
                                   {"height", QString::number(size.height())}};
            expectResult(
                image, asOnGpu(presetStep("resize", values)), size,
                geometry_reference::resize(reference::pictureOf(image), image.format.size, size, "lanczos"));
        }
    }
}

/// This takes two passes on every device.
TEST_P(GeometryPresets, ResizeShrinksFar)
{
    expectResized(reference::noise({{515, 9}, Depth::UInt8, true}), {{"width", "9"}, {"height", "14"}},
                  {9, 14}, "lanczos");
}

TEST_P(GeometryPresets, ResizeInLinearLight)
{
    using namespace geometry_reference;
    const Picture light = throughCurve(reference::pictureOf(bytes), decode);
    expectResult(bytes, presetStep("resize", {{"linear", "true"}}), {34, 23},
                 throughCurve(resize(light, {67, 45}, {34, 23}, "lanczos"), encode));
}

TEST_P(GeometryPresets, RotateAtEveryDepth)
{
    for (const ImageFormat& format : oddFormats()) {
        const HostImage image = reference::noise(format);
        const Values values = {{"angle", "-1.5"}, {"expand", "false"}, {"background", "1,0.5,0,1"}};
        expectResult(image, presetStep("rotate", values), format.size,
                     geometry_reference::rotate(image, format.size, -1.5, "bicubic", {1, 0.5, 0, 1}));
    }
}

TEST_P(GeometryPresets, RotateGrowsAClearCanvas)
{
    const HostImage opaque = reference::noise({{67, 45}, Depth::UInt8});
    for (const char* method : {"nearest", "bilinear"}) {
        expectResult(opaque, presetStep("rotate", {{"angle", "125"}, {"method", method}}), {76, 81},
                     geometry_reference::rotate(opaque, {76, 81}, 125, method, {}));
    }
}

TEST_P(GeometryPresets, StraightenStartsLevelAndLeavesNoCornerEmpty)
{
    const HostImage image = reference::noise({{67, 45}, Depth::UInt8});
    EXPECT_TRUE(std::ranges::equal(run(image, {presetStep("straighten")}).bytes(), image.bytes()));
    for (const auto& [angle, size] : {std::pair(-7, QSize(51, 34)), {40, QSize(35, 23)}}) {
        const HostImage result = run(image, {presetStep("straighten", {{"angle", QString::number(angle)}})});
        ASSERT_EQ(result.format.size, size);
        EXPECT_FALSE(result.format.hasAlpha);
        // No such background may show.
        EXPECT_LT(reference::largestError(
                      result, geometry_reference::rotate(image, size, angle, "bicubic", {99, 99, 99, 1})),
                  0.52);
    }
}

TEST_P(GeometryPresets, QuarterTurnsOnlyMovePixels)
{
    const HostImage image = reference::noise({{6, 3}, Depth::Float32});
    const Picture source = reference::pictureOf(image);
    const auto expectMoved = [&](const Values& values, QSize size, const Picture& expected) {
        const HostImage result = run(image, {presetStep("rotate", values)});
        EXPECT_EQ(result.format.size, size);
        EXPECT_EQ(result.format.hasAlpha, values.contains("expand"));
        EXPECT_EQ(reference::largestError(result, expected), 0);
    };
    expectMoved({{"angle", "90"}}, {3, 6}, [&](int x, int y) { return source(y, 2 - x); });
    expectMoved({{"angle", "-90"}}, {3, 6}, [&](int x, int y) { return source(5 - y, x); });
    expectMoved({{"angle", "180"}}, {6, 3}, [&](int x, int y) { return source(5 - x, 2 - y); });
    expectMoved({{"angle", "360"}}, {6, 3}, source);
    expectMoved({{"angle", "90"}, {"expand", "false"}}, {6, 3},
                [&](int x, int y) { return x >= 1 && x <= 3 ? source(y + 1, 3 - x) : Pixel{}; });
}

TEST_P(GeometryPresets, Crop)
{
    const auto expectCropped = [&](const HostImage& image, const Values& values, QRect kept) {
        const HostImage result = run(image, {presetStep("crop", values)});
        EXPECT_EQ(result.format.size, kept.size());
        const Picture moved = [&](int x, int y) {
            return reference::pixelAt(image, kept.x() + x, kept.y() + y);
        };
        EXPECT_EQ(reference::largestError(result, moved), 0);
    };
    const Values inner = {{"x", "5"}, {"y", "0"}, {"width", "21"}, {"height", "7"}};
    for (const Depth depth : {Depth::UInt8, Depth::UInt16, Depth::Float32})
        expectCropped(reference::noise({{33, 19}, depth, true}), inner, {5, 0, 21, 7});
    expectCropped(bytes, {}, {15, 4, 36, 36});
    expectCropped(bytes, {{"x", "60"}, {"y", "999"}}, {60, 44, 7, 1});
}

LW_RUN_ON_EVERY_BACKEND(GeometryPresets);

} // namespace
} // namespace lw
