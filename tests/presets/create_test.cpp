#include "tests/presets/effects.h"

#include <complex>
#include <map>

namespace lw::effects {
namespace {

class CreatePresets : public PresetFixture {};

using BlendMode = double (*)(double, double);

/// The W3C's "source over" with a blend mode, at an opacity of 0.75.
Picture composite(const Picture& base, const Picture& top, BlendMode mode)
{
    return [=](int x, int y) {
        const Pixel a = base(x, y);
        const Pixel b = top(x, y);
        const double cover = 0.75 * b[3];
        const double alpha = cover + a[3] - cover * a[3];
        Pixel result = withColors(a, [&](int k, double v) {
            const double sum =
                cover * (1 - a[3]) * b[k] + cover * a[3] * mode(v, b[k]) + (1 - cover) * a[3] * v;
            return alpha > 0 ? sum / alpha : v;
        });
        result[3] = alpha;
        return result;
    };
}

double perlinAt(double x, double y, quint32 seed)
{
    const auto fade = [](double t) { return 6 * std::pow(t, 5) - 15 * std::pow(t, 4) + 10 * std::pow(t, 3); };
    double sum = 0;
    for (const int row : {int(y), int(y) + 1}) {
        for (const int column : {int(x), int(x) + 1}) {
            const quint32 hash = hashOf(column, row, seed);
            const double ramp =
                ((hash & 65535) / 32767.5 - 1) * (x - column) + ((hash >> 16) / 32767.5 - 1) * (y - row);
            sum += ramp * fade(1 - std::abs(x - column)) * fade(1 - std::abs(y - row));
        }
    }
    return sum;
}

TEST_P(CreatePresets, BlendModes)
{
    const std::map<QString, BlendMode> modes = {
        {"normal", [](double, double b) { return b; }},
        {"multiply", [](double a, double b) { return a * b; }},
        {"screen", [](double a, double b) { return 1 - (1 - a) * (1 - b); }},
        {"overlay", [](double a, double b) { return a <= 0.5 ? 2 * a * b : 1 - 2 * (1 - a) * (1 - b); }},
        {"darken", [](double a, double b) { return std::min(a, b); }},
        {"lighten", [](double a, double b) { return std::max(a, b); }},
        {"add", [](double a, double b) { return a + b; }},
        {"subtract", [](double a, double b) { return a - b; }},
        {"difference", [](double a, double b) { return std::abs(a - b); }}};
    const HostImage image = reference::noise({{23, 11}, Depth::UInt8, true});
    const HostImage other = reference::noise({{23, 11}, Depth::UInt16, true}, 2);
    for (const auto& [name, mode] : modes) {
        Step step = presetStep("blend", {{"mode", name}, {"opacity", "0.75"}});
        step.images["other"] = other;
        const Picture expected = composite(reference::pictureOf(image), reference::pictureOf(other), mode);
        EXPECT_LT(reference::largestError(run(image, {step}), expected), 0.51) << name.toStdString();
    }
}

TEST_P(CreatePresets, BlendFitsAnotherSize)
{
    const HostImage other = reference::noise({{12, 7}, Depth::UInt16, true}, 2);
    const Picture top = reference::pictureOf(other);
    const std::map<QString, std::function<Pixel(int, int, QSize)>> fits = {
        {"stretch",
         [=](int x, int y, QSize size) {
             return bilinear(top, (x + 0.5) * 12 / size.width() - 0.5, (y + 0.5) * 7 / size.height() - 0.5);
         }},
        {"centre",
         [=](int x, int y, QSize size) {
             const QRect place((size.width() - 12) / 2, (size.height() - 7) / 2, 12, 7);
             return place.contains(x, y) ? top(x - place.x(), y - place.y()) : Pixel{};
         }},
        {"tile", [=](int x, int y, QSize) { return top(x % 12, y % 7); }}};
    for (const auto& fit : fits) {
        SCOPED_TRACE(fit.first.toStdString());
        Step step = presetStep("blend", {{"fit", fit.first}, {"opacity", "0.75"}});
        step.images["other"] = other;
        expectMatch(step, [&](const Picture& source, QSize size) {
            return composite(
                source, [&fit, size](int x, int y) { return fit.second(x, y, size); },
                [](double, double b) { return b; });
        });
    }
}

TEST_P(CreatePresets, Mandelbrot)
{
    // Few iterations, since floats and doubles part ways on the set's border.
    const Values values = {{"centre", "-0.5,0.25"}, {"zoom", "1.25"}, {"iterations", "12"}, {"phase", "0.1"}};
    expectMatch(presetStep("mandelbrot", values), [](const Picture&, QSize size) {
        return [=](int x, int y) {
            const double pitch = 2.0 / std::min(size.width(), size.height());
            const std::complex c(-0.5 + (x - (size.width() - 1) / 2.0) * pitch,
                                 0.25 - (y - (size.height() - 1) / 2.0) * pitch);
            std::complex<double> z;
            for (int n = 1; n <= 12; ++n) {
                z = z * z + c;
                if (std::abs(z) > 256) {
                    const double count = std::max(n - std::log2(std::log(std::abs(z)) / std::log(256)), 0.0);
                    return withColors({0.3, 0.2, 0.1, 1}, [&](int, double lag) {
                        return (1 - std::cos(radians(360 * (0.15 * std::sqrt(count) + 0.1 - lag)))) / 2;
                    });
                }
            }
            return grey(0, 1);
        };
    });
}

TEST_P(CreatePresets, Noise)
{
    expectMatch(presetStep("noise", {{"size", "11"}, {"octaves", "2"}, {"roughness", "0.75"}, {"seed", "5"}}),
                [](const Picture&, QSize) {
                    return [](int x, int y) {
                        const double u = (x + 0.5) / 11;
                        const double v = (y + 0.5) / 11;
                        const double sum = perlinAt(u, v, stir(15)) +
                                           0.75 * perlinAt(2 * u + 0.375, 2 * v + 0.375, stir(15) + 1);
                        return grey(unit(0.5 + 0.8 * sum / std::hypot(1, 0.75)), 1);
                    };
                });
    expectMatch(presetStep("noise", {{"kind", "white"}, {"color", "true"}, {"seed", "5"}}),
                [](const Picture&, QSize) {
                    return [](int x, int y) {
                        return withColors(
                            grey(0, 1), [&](int k, double) { return std::ldexp(hashOf(x, y, 15 + k), -32); });
                    };
                });
}

TEST_P(CreatePresets, Gradient)
{
    const Values ends = {
        {"start", "3,2"}, {"end", "40,21"}, {"start_color", "1,0.2,0,1"}, {"end_color", "0,0.4,1,0.25"}};
    for (const bool isRadial : {false, true}) {
        Step step = presetStep("gradient", ends);
        step.values.insert(
            {{"shape", isRadial ? "radial" : "linear"}, {"smooth", isRadial ? "true" : "false"}});
        expectMatch(step, [=](const Picture&, QSize) {
            return [=](int x, int y) {
                const std::complex<double> along =
                    std::complex<double>(x - 3, y - 2) / std::complex(37.0, 19.0);
                const double t = unit(isRadial ? std::abs(along) : along.real());
                const double share = isRadial ? 3 * t * t - 2 * t * t * t : t;
                Mean mean;
                mean.add({1, 0.2, 0, 1}, 1 - share);
                mean.add({0, 0.4, 1, 0.25}, share);
                return mean.value();
            };
        });
    }
}

/// Malvar, He and Cutler's masks, in sixteenths, each as its top left three by three.
double demosaiced(const Picture& mosaic, const std::function<QChar(int, int)>& site, int x, int y,
                  QChar color)
{
    using Mask = std::array<int, 9>;
    const Mask mask = site(x, y) == color       ? Mask{0, 0, 0, 0, 0, 0, 0, 0, 16}
                      : color == 'G'            ? Mask{0, 0, -2, 0, 0, 4, -2, 4, 8}
                      : site(x + 1, y) == color ? Mask{0, 0, 1, 0, -2, 0, -2, 8, 10}
                      : site(x, y + 1) == color ? Mask{0, 0, -2, 0, -2, 8, 1, 0, 10}
                                                : Mask{0, 0, -3, 0, 4, 0, -3, 0, 12};
    double sum = 0;
    for (int v = -2; v <= 2; ++v) {
        for (int u = -2; u <= 2; ++u)
            sum += mask.at(3 * (2 - std::abs(v)) + 2 - std::abs(u)) * luma(mosaic(x + u, y + v));
    }
    return sum / 16;
}

TEST_P(CreatePresets, Demosaic)
{
    for (const QString pattern : {"RGGB", "GRBG", "GBRG", "BGGR"}) {
        const auto site = [=](int x, int y) { return pattern[y % 2 * 2 + x % 2]; };
        const Step step = presetStep("demosaic", {{"pattern", pattern}});
        expectMatch(step, [=](const Picture& source, QSize size) {
            const auto fold = [](int i, int length) { return i < 0 ? -i : std::min(i, 2 * length - 2 - i); };
            const Picture mosaic = [=](int x, int y) {
                return reference::visible(source)(fold(x, size.width()), fold(y, size.height()));
            };
            return [=](int x, int y) {
                return withColors(source(x, y), [&](int k, double) {
                    return demosaiced(mosaic, site, x, y, QChar("RGB"[k]));
                });
            };
        });

        const Pixel orange = {1, 0.6, 0.2, 1};
        const HostImage sensed = reference::imageOf(reference::grayFormat({9, 7}), [&](int x, int y) {
            return grey(orange[QString("RGB").indexOf(site(x, y))], 1);
        });
        EXPECT_LT(reference::largestError(run(sensed, {step}), [&](int, int) { return orange; }), 0.01);
    }
}

LW_RUN_ON_EVERY_BACKEND(CreatePresets);

} // namespace
} // namespace lw::effects
