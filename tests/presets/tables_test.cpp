#include "tests/presets/preset_fixture.h"
#include "tests/support/scratch_folder.h"

#include <algorithm>

namespace lw {
namespace tables_reference {

using Rows = std::vector<std::vector<double>>;

QString textOf(const Rows& rows, QChar betweenRows = ';')
{
    QString text;
    for (const std::vector<double>& row : rows) {
        for (const double number : row)
            text += QString::number(number, 'g', 12) + ' ';
        text += betweenRows;
    }
    return text;
}

Definition ofEachPixel(const std::function<Pixel(const Pixel&)>& change)
{
    return [=](const Picture& source, QSize) { return [=](int x, int y) { return change(source(x, y)); }; };
}

/// As a Bézier curve through sorted points.
double monotoneSpline(const Rows& points, double x)
{
    const auto width = [&](size_t k) { return points[k + 1][0] - points[k][0]; };
    const auto secant = [&](size_t k) { return (points[k + 1][1] - points[k][1]) / width(k); };
    const auto slope = [&](size_t k) {
        if (k == 0 || k + 1 == points.size())
            return secant(k == 0 ? 0 : k - 1);
        const double a = 2 * width(k) + width(k - 1);
        const double b = width(k) + 2 * width(k - 1);
        return secant(k - 1) * secant(k) > 0 ? (a + b) / (a / secant(k - 1) + b / secant(k)) : 0;
    };
    for (size_t k = 0; k + 1 < points.size(); ++k) {
        if (const double t = std::max(x - points[k][0], 0.0) / width(k); t < 1) {
            return std::pow(1 - t, 3) * points[k][1] +
                   3 * (1 - t) * (1 - t) * t * (points[k][1] + slope(k) * width(k) / 3) +
                   3 * (1 - t) * t * t * (points[k + 1][1] - slope(k + 1) * width(k) / 3) +
                   t * t * t * points[k + 1][1];
        }
    }
    return points.back()[1];
}

Rows randomColors(int count)
{
    QRandomGenerator random(3);
    Rows rows;
    while (int(rows.size()) < count)
        rows.push_back({random.generateDouble(), random.generateDouble(), random.generateDouble()});
    return rows;
}

/// `place` runs from 0 to `side - 1` on each axis.
double lookUp(const Rows& table, int side, std::array<double, 3> place, int channel, bool isTrilinear)
{
    const std::array<int, 3> strides = {1, side, side * side};
    int index = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const int whole = std::min(int(place[axis]), side - 2);
        index += whole * strides[axis];
        place[axis] -= whole;
    }
    double sum = 0;
    if (isTrilinear) {
        for (int corner = 0; corner < 8; ++corner) {
            double weight = 1;
            int at = index;
            for (int axis = 0; axis < 3; ++axis) {
                const int isFar = corner >> axis & 1;
                weight *= isFar != 0 ? place[axis] : 1 - place[axis];
                at += isFar * strides[axis];
            }
            sum += weight * table[at][channel];
        }
        return sum;
    }
    std::array<int, 3> axes = {0, 1, 2};
    std::sort(axes.begin(), axes.end(), [&](int a, int b) { return place[a] > place[b]; });
    sum = table[index][channel];
    for (const int axis : axes) {
        sum += place[axis] * (table[index + strides[axis]][channel] - table[index][channel]);
        index += strides[axis];
    }
    return sum;
}

/// Lays the matrix over the picture with its element `anchor` on the pixel.
Picture correlate(const Picture& source, const Rows& matrix, QPoint anchor)
{
    return [=](int x, int y) {
        Pixel sum = {};
        for (int v = 0; v < int(matrix.size()); ++v) {
            for (int u = 0; u < int(matrix[v].size()); ++u) {
                const Pixel c = source(x + u - anchor.x(), y + v - anchor.y());
                for (int k = 0; k < 4; ++k)
                    sum[k] += matrix[v][u] * c[k];
            }
        }
        return sum;
    };
}

Definition convolveColors(const Rows& matrix, QPoint anchor, double divisor, double bias)
{
    return [=](const Picture& source, QSize) {
        return [=](int x, int y) {
            const Picture shown = [&](int u, int v) {
                return source(u, v)[3] > 0 ? source(u, v) : reference::visible(source)(x, y);
            };
            const Pixel sum = correlate(shown, matrix, anchor)(x, y);
            return reference::withColors(source(x, y),
                                         [&](int k, double) { return sum[k] / divisor + bias; });
        };
    };
}

} // namespace tables_reference

namespace {

class TablePresets : public PresetFixture {
protected:
    /// At one depth, for the variants of what `expectMatch` has covered.
    double errorAt16Bits(const Step& step, const Definition& definition)
    {
        const HostImage image = reference::noise({{33, 19}, Depth::UInt16, true});
        return reference::largestError(run(image, {step}),
                                       definition(reference::pictureOf(image), image.format.size));
    }

    QString savedCube(const QString& text) const { return folder.store("look.cube", text.toUtf8()); }

    ScratchFolder folder;
};

TEST_P(TablePresets, Curves)
{
    using namespace tables_reference;
    const Rows points = {{0.1, 0.05}, {0.2, 0.6}, {0.5, 0.62}, {0.6, 0.9}, {0.7, 0.9}, {0.95, 0.3}};
    const Rows shuffled = {points[3], points[0], points[5], points[2], points[1], points[4]};
    expectMatch(presetStep("curves", {{"points", textOf(shuffled)}}), ofEachPixel([&](const Pixel& c) {
                    return reference::withColors(
                        c, [&](int, double value) { return monotoneSpline(points, value); });
                }));

    EXPECT_LT(errorAt16Bits(
                  presetStep("curves", {{"points", "0 255; 255 0"}, {"white", "255"}, {"channel", "green"}}),
                  ofEachPixel([](const Pixel& c) {
                      return Pixel{c[0], 1 - c[1], c[2], c[3]};
                  })),
              0.51);
}

TEST_P(TablePresets, CurvesTakeOnePointOrAStep)
{
    using tables_reference::ofEachPixel;
    EXPECT_LT(errorAt16Bits(presetStep("curves", {{"points", "0.3 0.6"}}), ofEachPixel([](const Pixel& c) {
                                return Pixel{0.6, 0.6, 0.6, c[3]};
                            })),
              0.51);
    EXPECT_LT(errorAt16Bits(presetStep("curves", {{"points", "0 0; 0.5 0; 0.5 1; 1 1"}}),
                            ofEachPixel([](const Pixel& c) {
                                return reference::withColors(c, [](int, double v) { return std::round(v); });
                            })),
              0.51);
}

TEST_P(TablePresets, Lut3d)
{
    using namespace tables_reference;
    const Rows table = randomColors(4 * 4 * 4);
    const Pixel low = {0.1, 0, -1};
    const Pixel high = {0.9, 1, 2};
    const QString path =
        savedCube("LUT_3D_SIZE 4\nDOMAIN_MIN 0.1 0 -1\nDOMAIN_MAX 0.9 1 2\n" + textOf(table, '\n'));
    const auto graded = [&](bool isTrilinear, double amount) {
        return ofEachPixel([&, isTrilinear, amount](const Pixel& c) {
            std::array<double, 3> place = {};
            for (int k = 0; k < 3; ++k)
                place[k] = 3 * std::clamp((c[k] - low[k]) / (high[k] - low[k]), 0.0, 1.0);
            return reference::withColors(c, [&](int k, double value) {
                return std::lerp(value, lookUp(table, 4, place, k, isTrilinear), amount);
            });
        });
    };
    expectMatch(presetStep("lut3d", {{"lut", path}}), graded(false, 1));
    EXPECT_LT(
        errorAt16Bits(presetStep("lut3d", {{"lut", path}, {"interpolation", "trilinear"}, {"amount", "0.7"}}),
                      graded(true, 0.7)),
        0.7);
}

TEST_P(TablePresets, Lut3dTakesA1dTable)
{
    using namespace tables_reference;
    const Rows table = randomColors(5);
    const QString path = savedCube("LUT_1D_SIZE 5\n" + textOf(table, '\n'));
    EXPECT_LT(errorAt16Bits(presetStep("lut3d", {{"lut", path}}), ofEachPixel([&](const Pixel& c) {
                                return reference::withColors(c, [&](int k, double value) {
                                    const int row = std::min(int(4 * value), 3);
                                    return std::lerp(table[row][k], table[row + 1][k], 4 * value - row);
                                });
                            })),
              0.7);
}

TEST_P(TablePresets, Lut3dTakesAShaperAndRanges)
{
    using namespace tables_reference;
    const Rows shaper = randomColors(8);
    const Rows table = randomColors(3 * 3 * 3);
    for (const bool isVideo : {false, true}) {
        const QString text =
            "LUT_1D_SIZE 8\nLUT_1D_INPUT_RANGE -0.5 2\nLUT_3D_SIZE 3\nLUT_3D_INPUT_RANGE 0.1 0.8\n" +
            QString(isVideo ? "LUT_IN_VIDEO_RANGE\nLUT_OUT_VIDEO_RANGE\n" : "") + textOf(shaper, '\n') +
            textOf(table, '\n');
        const Definition graded = ofEachPixel([&](const Pixel& c) {
            std::array<double, 3> place = {};
            for (int k = 0; k < 3; ++k) {
                const double at = 7 * ((isVideo ? (64 + 876 * c[k]) / 1023 : c[k]) + 0.5) / 2.5;
                const double shaped = std::lerp(shaper[int(at)][k], shaper[int(at) + 1][k], at - int(at));
                place[k] = 2 * std::clamp((shaped - 0.1) / 0.7, 0.0, 1.0);
            }
            return reference::withColors(c, [&](int k, double) {
                const double value = lookUp(table, 3, place, k, false);
                return isVideo ? (1023 * value - 64) / 876 : value;
            });
        });
        EXPECT_LT(errorAt16Bits(presetStep("lut3d", {{"lut", savedCube(text)}}), graded), 0.7) << isVideo;
    }
}

TEST_P(TablePresets, Lut3dTakesVideoRangeAtEitherEnd)
{
    const HostImage ramp = reference::imageOf({{1, 1}, Depth::Float32}, [](int, int) {
        return Pixel{0, 0.5, 1, 1};
    });
    const auto through = [&](const QString& keyword) {
        const QString path = savedCube("LUT_1D_SIZE 2\n" + keyword + "\n0 0 0\n1 1 1\n");
        return reference::pixelAt(run(ramp, {presetStep("lut3d", {{"lut", path}})}), 0, 0);
    };
    const auto near = [](const Pixel& expected) {
        return testing::Pointwise(testing::DoubleNear(1e-6), expected);
    };
    EXPECT_THAT(through("LUT_IN_VIDEO_RANGE"), near({64 / 1023.0, 502 / 1023.0, 940 / 1023.0, 1}));
    EXPECT_THAT(through("LUT_OUT_VIDEO_RANGE"), near({-64 / 876.0, 447.5 / 876, 959 / 876.0, 1}));
}

TEST_P(TablePresets, Convolve)
{
    using namespace tables_reference;
    const Rows matrix = {{1, -2, 0, 0.5}, {3, 1, -1, 1.5}};
    expectMatch(presetStep("convolve", {{"matrix", textOf(matrix)}, {"bias", "0.1"}}),
                convolveColors(matrix, {2, 1}, 4, 0.1));
    EXPECT_LT(
        errorAt16Bits(
            presetStep("convolve", {{"matrix", textOf(matrix)}, {"flip", "true"}, {"normalize", "false"}}),
            convolveColors({{1.5, -1, 1, 3}, {0.5, 0, -2, 1}}, {1, 0}, 1, 0)),
        0.7);
}

TEST_P(TablePresets, ConvolveByASmallMatrix)
{
    using namespace tables_reference;
    const Rows square = {{1, -2, 0}, {3, 1, -1}, {0.5, 2, -0.5}};
    expectMatch(presetStep("convolve", {{"matrix", textOf(square)}, {"bias", "0.1"}}),
                convolveColors(square, {1, 1}, 4, 0.1));
    const QString even = textOf({{1, -2}, {3, 2}});
    EXPECT_LT(errorAt16Bits(presetStep("convolve", {{"matrix", even}}),
                            convolveColors({{1, -2}, {3, 2}}, {1, 1}, 4, 0)),
              0.7);
    EXPECT_LT(errorAt16Bits(presetStep("convolve", {{"matrix", even}, {"flip", "true"}}),
                            convolveColors({{2, 3}, {-2, 1}}, {0, 0}, 4, 0)),
              0.7);
}

TEST_P(TablePresets, ConvolveDoesNotDivideByASumOfZero)
{
    const tables_reference::Rows matrix = {{0.1, 0.2, 0.3, 0.3, -0.9}};
    EXPECT_LT(errorAt16Bits(presetStep("convolve", {{"matrix", tables_reference::textOf(matrix)}}),
                            tables_reference::convolveColors(matrix, {2, 0}, 1, 0)),
              0.7);
}

TEST_P(TablePresets, ConvolveWeighsABlurByAlpha)
{
    const tables_reference::Rows matrix = {{1, 2, 0}, {2, 4, 2}, {1, 3, 1}};
    const Definition blur = [&](const Picture& source, QSize) {
        const Picture premultiplied = [=](int x, int y) {
            const Pixel c = source(x, y);
            return reference::withColors(c, [&](int, double value) { return value * c[3]; });
        };
        return [sums = tables_reference::correlate(premultiplied, matrix, {1, 1})](int x, int y) {
            const Pixel sum = sums(x, y);
            return Pixel{sum[0] / sum[3], sum[1] / sum[3], sum[2] / sum[3], sum[3] / 16};
        };
    };
    EXPECT_LT(errorAt16Bits(presetStep("convolve", {{"matrix", tables_reference::textOf(matrix)}}), blur),
              0.7);
}

LW_RUN_ON_EVERY_BACKEND(TablePresets);

} // namespace
} // namespace lw
