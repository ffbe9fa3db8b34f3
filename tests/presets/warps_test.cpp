#include "tests/presets/effects.h"

#include <QPolygonF>
#include <QTransform>

#include <complex>

namespace lw::effects {
namespace {

class WarpPresets : public PresetFixture {};

/// A float places a sample to some millionths of a pixel, and noise changes by 65535 within one.
constexpr double deepWarpTolerance = 4;

TEST_P(WarpPresets, Swirl)
{
    expectMatch(
        presetStep("swirl", {{"centre", "12.5,6"}, {"radius", "25"}, {"angle", "200"}}),
        [](const Picture& source, QSize) {
            return [=](int x, int y) {
                const std::complex arm(x - 12.5, y - 6.0);
                if (std::abs(arm) >= 25)
                    return source(x, y);
                const auto from = arm * std::polar(1.0, radians(200) * std::pow(1 - std::abs(arm) / 25, 2));
                return bilinear(source, 12.5 + from.real(), 6 + from.imag());
            };
        },
        0.52, deepWarpTolerance);
}

TEST_P(WarpPresets, LensDistortion)
{
    expectMatch(
        presetStep("lens-distortion", {{"k1", "0.3"}, {"k2", "-0.1"}, {"zoom", "1.1"}}),
        [](const Picture& source, QSize size) {
            return [=](int x, int y) {
                const QPointF middle = QPointF(size.width() - 1, size.height() - 1) / 2;
                const QPointF arm = QPointF(x, y) - middle;
                const double r = 2 * std::hypot(arm.x(), arm.y()) / std::hypot(size.width(), size.height());
                const QPointF from = middle + arm * (1 + 0.3 * r * r - 0.1 * std::pow(r, 4)) / 1.1;
                return bilinear(source, from.x(), from.y());
            };
        },
        0.52, deepWarpTolerance);
}

TEST_P(WarpPresets, DisplaceStretchesItsMapOverThePicture)
{
    for (const QSize mapSize : {QSize(67, 45), QSize(5, 4)}) {
        Step step = presetStep("displace", {{"across", "3"}, {"down", "-2"}});
        const HostImage map = step.images["map"] = reference::noise({mapSize, Depth::UInt16, true}, 5);
        const auto displaced = [=](const Picture& source, QSize size) {
            return [=](int x, int y) {
                const Pixel m =
                    bilinear(reference::pictureOf(map), (x + 0.5) * mapSize.width() / size.width() - 0.5,
                             (y + 0.5) * mapSize.height() / size.height() - 0.5);
                return bilinear(source, x + 3 * m[3] * (2 * m[0] - 1), y - 2 * m[3] * (2 * m[1] - 1));
            };
        };
        expectMatch(step, displaced, 0.55, 4 * deepWarpTolerance);
    }
}

TEST_P(WarpPresets, PerspectiveIsTheHomographyOfItsCorners)
{
    const Values corners = {{"top_left", "10%,20%"},
                            {"top_right", "80%,-5%"},
                            {"bottom_right", "105%,90%"},
                            {"bottom_left", "5%,70%"}};
    const auto rectified = [](const Picture& source, QSize size) {
        QTransform homography;
        EXPECT_TRUE(QTransform::squareToQuad(QPolygonF({{0.1, 0.2}, {0.8, -0.05}, {1.05, 0.9}, {0.05, 0.7}}),
                                             homography));
        return [=](int x, int y) {
            const QPointF from = homography.map(QPointF((x + 0.5) / size.width(), (y + 0.5) / size.height()));
            return bilinear(source, from.x() * size.width() - 0.5, from.y() * size.height() - 0.5);
        };
    };
    expectMatch(presetStep("perspective", corners), rectified, 0.55, 4 * deepWarpTolerance);
}

LW_RUN_ON_EVERY_BACKEND(WarpPresets);

} // namespace
} // namespace lw::effects
