#include "gpu/kernel/drawing.h"
#include "tests/support/worker_fixture.h"

#include <QLineF>
#include <QRandomGenerator>

namespace lw {
namespace {

double fadeOf(double at, double whole, double none)
{
    const double t = at <= whole ? 1 : at >= none ? 0 : (none - at) / (none - whole);
    return t * t * (3 - 2 * t);
}

double shareAlong(QPointF at, QPointF from, QPointF to)
{
    return from == to ? 0
                      : QPointF::dotProduct(at - from, to - from) / QPointF::dotProduct(to - from, to - from);
}

/// By the manual, with every shape asked for every pixel.
double maskAt(const Drawing& drawing, QPointF at, QSize size, const reference::Pixel& color)
{
    using enum MaskShape::Kind;
    const auto placeOf = [&](QPointF percent) {
        return QPointF(percent.x() * size.width(), percent.y() * size.height()) / 100;
    };
    double mask = !drawing.empty() && drawing.front().kind >= Brightness ? 1 : 0;
    for (const MaskShape& shape : drawing) {
        const double feather = shape.feather / 100;
        const auto within = [&](double away, double radius) {
            return fadeOf(away, radius - std::max(feather * radius, 1.0), radius);
        };
        for (const auto& [erases, radius, points] : shape.strokes) {
            double away = INFINITY;
            for (qsizetype index = 0; index < points.size(); ++index) {
                const QLineF line(placeOf(points[std::max<qsizetype>(index - 1, 0)]), placeOf(points[index]));
                away = std::min(
                    away, QLineF(at, line.pointAt(std::clamp(shareAlong(at, line.p1(), line.p2()), 0.0, 1.0)))
                              .length());
            }
            const double cover = within(away, radius / 100 * std::min(size.width(), size.height()));
            mask = erases ? std::min(mask, 1 - cover) : std::max(mask, cover);
        }
        const auto [a, b, c, d] = shape.numbers;
        const QPointF first = placeOf({a, b});
        const QPointF second = placeOf({c, d});
        double cover = mask;
        if (shape.kind == Gradient) {
            cover = fadeOf(shareAlong(at, first, second), 0.5 - feather / 2, 0.5 + feather / 2);
        } else if (shape.kind == Ellipse) {
            const double shorter = std::min(second.x(), second.y());
            cover = within(shorter * std::hypot((at - first).x() / second.x(), (at - first).y() / second.y()),
                           shorter);
        } else if (shape.kind == Brightness) {
            const double luma = 21.26 * color[0] + 71.52 * color[1] + 7.22 * color[2];
            cover = fadeOf(std::abs(luma - (a + b) / 2), (b - a) / 2, (b - a) * (0.5 + feather));
        } else if (shape.kind == Color) {
            cover = fadeOf(std::hypot(100 * color[0] - a, 100 * color[1] - b, 100 * color[2] - c), d,
                           d * (1 + 2 * feather));
        }
        cover = shape.isInverted ? 1 - cover : cover;
        mask = shape.kind == Brush ? cover : shape.kind >= Brightness ? mask * cover : std::max(mask, cover);
    }
    return mask;
}

Drawing seededDrawing(quint32 seed)
{
    QRandomGenerator random(seed);
    const auto percent = [&](int least, int most) { return random.bounded(100 * least, 100 * most) / 100.0; };
    Drawing drawing(size_t(random.bounded(1, 5)));
    for (MaskShape& shape : drawing) {
        shape = {.kind = MaskShape::Kind(random.bounded(5)),
                 .feather = percent(5, 100),
                 .isInverted = random.bounded(4) == 0};
        if (shape.kind == MaskShape::Kind::Brightness)
            shape.numbers = {percent(0, 40), percent(50, 100)};
        else if (shape.kind != MaskShape::Kind::Brush)
            shape.numbers = {percent(0, 100), percent(0, 100), percent(10, 60), percent(20, 60)};
        for (int count = shape.kind == MaskShape::Kind::Brush ? random.bounded(1, 6) : 0; count > 0;
             --count) {
            Stroke& stroke = shape.strokes.emplace_back(Stroke{random.bounded(3) == 0, percent(1, 20)});
            for (int points = random.bounded(1, 8); points > 0; --points)
                stroke.points << QPointF(percent(-10, 110), percent(-10, 110));
        }
    }
    return drawing;
}

TEST(Drawings, SeededOnesSurviveTheirText)
{
    for (quint32 seed = 0; seed < 300; ++seed)
        EXPECT_TRUE(parseDrawing(formatDrawing(seededDrawing(seed))) == seededDrawing(seed)) << seed;
    EXPECT_TRUE(parseDrawing("draw:\n Colour 1%, 2%, 3%, 4%;;") == parseDrawing("color 1 2 3 4 feather 0"));
}

TEST(Drawings, SlipsAreNamed)
{
    for (const auto& [text, cause] : {std::pair("draw: elipse 1 2 3 4", "'ellipse'?"),
                                      {"draw: ellipse 1 2 3", "takes 4 number"},
                                      {"draw: ellipse 1 2 3 4 gradient 1 2 3 4", "';' parts"},
                                      {"draw: brush paint 3 1", "x and y of each point"},
                                      {"draw: brightness 1 2 feather 101", "from 0 to 100"}}) {
        EXPECT_THAT([text = text] { parseDrawing(text); },
                    testing::ThrowsMessage<Error>(testing::HasSubstr(cause)));
    }
}

class DrawnMasks : public InWorker {};

TEST_P(DrawnMasks, SeededShapesMatchTheirDefinitionWholeAndInTiles)
{
    const HostImage image = reference::noise({{403, 231}, Depth::UInt16});
    const reference::Picture source = reference::pictureOf(image);
    for (quint32 seed = 0; seed < 16; ++seed) {
        const Drawing drawing = seededDrawing(seed);
        Job job = jobFor(image, {presetStep("invert", {{maskKey, formatDrawing(drawing)}})});
        const HostImage whole = attempt(job);
        ASSERT_EQ(reply.failure(), "");
        EXPECT_LT(
            reference::largestError(
                whole,
                [&](int x, int y) {
                    const double mask = maskAt(drawing, {x + 0.5, y + 0.5}, image.format.size, source(x, y));
                    return reference::withColors(
                        source(x, y), [&](int, double value) { return std::lerp(value, 1 - value, mask); });
                }),
            12)
            << formatDrawing(drawing).toStdString();
        job.memory = image.format.byteCount() * 2;
        const HostImage tiled = attempt(job);
        ASSERT_EQ(reply.failure(), "");
        EXPECT_GT(reply.tiles, 1);
        EXPECT_TRUE(std::ranges::equal(tiled.bytes(), whole.bytes())) << seed;
    }
}

TEST_P(DrawnMasks, AKernelsOwnPictureStartsEmptyAndIsAShareAlsoBesideWholeNumbers)
{
    Step step = textStep("// @tones all\nfloat4 filter(Image src, int2 p,\nImage where) // @drawn\n"
                         "{ return (float4)(read(where, p).xyz, 1); }");
    const HostImage image = reference::noise(reference::grayFormat({9, 9}, Depth::Int16));
    EXPECT_EQ(reference::pixelAt(run(image, {step}), 4, 4)[0], 0);
    step.values["where"] = "draw: ellipse 50 50 30 30";
    EXPECT_EQ(reference::pixelAt(run(image, {step}), 4, 4)[0], 32767);
}

LW_RUN_ON_EVERY_BACKEND(DrawnMasks);

TEST(Handles, OnesThatDoNotSuitAreOnlyWarnedOf)
{
    const KernelPtr kernel = parseKernel({"k.cl", R"(
        typedef struct {
            float2 pos; // @point @label The lamp
            float beamWidth; // @radius pos @default 1
        } Lamp;
        float4 filter(Image src, int2 p, Lamp lamp,
                      float soft_edge) // @radius of the blur @default 1
        { return read(src, p); })"});
    ASSERT_TRUE(kernel->isRunnable());
    EXPECT_EQ(kernel->parameters[0].readableName(), "The lamp");
    EXPECT_EQ(kernel->parameters[1].readableName(), "Beam width");
    EXPECT_EQ(kernel->parameters[1].partners, QStringList("lamp.pos"));
    EXPECT_EQ(kernel->parameters[1].handle, Parameter::Handle::Radius);
    EXPECT_EQ(kernel->parameters[2].readableName(), "Soft edge");
    EXPECT_EQ(kernel->parameters[2].handle, Parameter::Handle::None);
    ASSERT_EQ(kernel->diagnostics.size(), 1U);
    EXPECT_EQ(kernel->diagnostics.front().at.line, 7);
}

} // namespace
} // namespace lw
