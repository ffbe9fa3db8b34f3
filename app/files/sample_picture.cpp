#include "app/files/sample_picture.h"

#include "app/files/glass_ball.h"

#include <QRandomGenerator>
#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <future>
#include <vector>

namespace lw {
namespace {

using GlassPalette = std::array<QRgb, 4>;

constexpr GlassPalette cobaltGlass = {0x1746c8, 0xf0384e, 0x14bcc4, 0xffb81c};
constexpr GlassPalette flameGlass = {0xe8281e, 0xffc21a, 0xb0124e, 0xff7a14};
constexpr GlassPalette lagoonGlass = {0x08aab8, 0x1440b4, 0x7ee6d2, 0x1888e6};
constexpr GlassPalette orchidGlass = {0x8a2cc8, 0xff5c9e, 0x4628b4, 0xffb43c};
constexpr GlassPalette meadowGlass = {0x22a846, 0xffdc28, 0x0a8078, 0xa8dc28};
constexpr GlassPalette amberGlass = {0xffa010, 0x12aac0, 0xe0283c, 0x2850d2};
constexpr GlassPalette roseGlass = {0xf03c82, 0xffc83c, 0x28bec8, 0x8c3cd2};
constexpr std::array beadPalettes = {lagoonGlass, amberGlass,  orchidGlass, meadowGlass,
                                     flameGlass,  cobaltGlass, roseGlass};

void paintLinen(QPainter& painter)
{
    QLinearGradient daylight(painter.window().topLeft(), painter.window().bottomRight());
    daylight.setStops({{0, 0xffefc8}, {0.38, 0xfff6ea}, {0.7, 0xd4f0ee}, {1, 0x9cd4ec}});
    painter.fillRect(painter.window(), daylight);

    QImage weave(192, 192, QImage::Format_ARGB32_Premultiplied);
    QRandomGenerator random(1);
    std::array<int, 192> threads = {};
    for (int& thread : threads)
        thread = random.bounded(9);
    for (int y = 0; y < weave.height(); ++y) {
        for (int x = 0; x < weave.width(); ++x) {
            const bool isWarp = (x / 3 + y / 3) % 2 == 0;
            const int across = isWarp ? x : y;
            const int shade = threads[size_t(across)] + (across % 3 == 0 ? 10 : 0) + random.bounded(4);
            weave.setPixel(x, y, qPremultiply(qRgba(90, 70, 60, shade)));
        }
    }
    painter.fillRect(painter.window(), weave);
}

/// A twisted rod, from which beads are wound.
void paintCane(QPainter& painter, QPointF tip, double degrees, const GlassPalette& colors)
{
    constexpr double length = 640;
    constexpr double half = 15;
    painter.save();
    painter.translate(tip);
    painter.rotate(degrees);
    painter.scale(1, -1);
    painter.setPen(Qt::NoPen);
    QColor shade = QColor(colors[0]).darker(150);
    shade.setAlpha(24);
    painter.setBrush(shade);
    for (const double spread : {-3, 1, 5})
        painter.drawRoundedRect(QRectF(4 - spread, -2 - spread, length, 2 * (half + spread)), half, half);

    const QRectF rod(0, -half, length, 2 * half);
    QLinearGradient twist(0, 0, 17, 17);
    twist.setSpread(QGradient::RepeatSpread);
    twist.setStops({{0, colors[0]},
                    {0.46, colors[0]},
                    {0.52, Qt::white},
                    {0.6, Qt::white},
                    {0.66, colors[1]},
                    {0.94, colors[1]},
                    {1, colors[0]}});
    QLinearGradient gloss(0, -half, 0, half);
    gloss.setStops({{0, QColor(20, 0, 40, 130)},
                    {0.16, QColor(255, 255, 255, 20)},
                    {0.27, QColor(255, 255, 255, 230)},
                    {0.4, QColor(255, 255, 255, 10)},
                    {0.7, QColor(20, 0, 40, 40)},
                    {0.88, QColor(255, 255, 255, 50)},
                    {1, QColor(20, 0, 40, 150)}});
    for (const QLinearGradient& layer : {twist, gloss}) {
        painter.setBrush(layer);
        painter.drawRoundedRect(rod, half, half);
    }
    painter.restore();
}

/// Beads that touch along a curve, with a small gold one between each two.
std::vector<GlassBall> necklaceBeads()
{
    using enum GlassBall::Pattern;
    constexpr std::array patterns = {Feather, Eyes, Swirl, Swirl, Flowers, Feather};
    constexpr GlassPalette gold = {0xe6a01e, 0xffd25a, 0xe6a01e, 0xffd25a};
    const auto curve = [](double x) {
        return QPointF(x, 700 + 190 * std::sin((x - 230) / 330) - x * x / 26000);
    };
    std::vector<GlassBall> beads;
    double x = -20;
    for (size_t i = 0; x < 1660; ++i) {
        const bool isSpacer = i % 2 == 1;
        const double radius = isSpacer ? 13 : 44 + 7 * double(i / 2 % 3);
        while (!beads.empty() &&
               QLineF(curve(x), beads.back().centre).length() < radius + beads.back().radius - 2)
            x += 0.5;
        beads.push_back({curve(x), radius, patterns[i / 2 % patterns.size()],
                         isSpacer ? gold : beadPalettes[i / 2 % beadPalettes.size()], 1.1f * float(i)});
    }
    return beads;
}

void scatterSeedBeads(QPainter& painter, const std::vector<GlassBall>& balls)
{
    std::vector<GlassBall> taken = balls;
    QRandomGenerator random(7);
    for (int attempt = 0; attempt < 230; ++attempt) {
        const double x = random.bounded(1600.0);
        const QPointF centre(x, random.bounded(1000.0));
        const QColor color(beadPalettes[size_t(attempt) % beadPalettes.size()][0]);
        const bool isUnderCanes = centre.x() < 470 && centre.y() < 340;
        if (isUnderCanes || std::any_of(taken.begin(), taken.end(), [&](const GlassBall& ball) {
                return QLineF(ball.centre, centre).length() < ball.radius + 16;
            }))
            continue;
        const double radius = 4.5 + random.bounded(2.0);
        taken.push_back({centre, radius});
        const auto ring = [&](QPointF offset, const QColor& pen, double width) {
            painter.setPen(QPen(pen, width * radius));
            painter.drawEllipse(centre + offset, radius, radius);
        };
        painter.setBrush(Qt::NoBrush);
        ring({2, 3}, QColor(color.red() / 2, color.green() / 2, color.blue() / 2, 60), 1.2);
        ring({0, 0}, color.darker(125), 1.1);
        ring({0, 0}, color.lighter(125), 0.5);
        painter.setPen(QPen(QColor(255, 255, 255, 230), 1.8, Qt::SolidLine, Qt::RoundCap));
        painter.drawArc(QRectF(centre, QSizeF(2, 2) * radius).translated(-radius, -radius), 105 * 16,
                        50 * 16);
    }
}

void paintStillLife(QPainter& painter)
{
    using enum GlassBall::Pattern;
    std::vector<GlassBall> balls = necklaceBeads();
    balls.insert(balls.end(), {{{800, 470}, 235, Flowers, cobaltGlass, 0.3f},
                               {{385, 390}, 165, Swirl, flameGlass, 2.5f},
                               {{1175, 270}, 145, Feather, lagoonGlass, 3.7f},
                               {{600, 130}, 80, Feather, meadowGlass, 0.9f},
                               {{1450, 850}, 118, Swirl, orchidGlass, 4.2f},
                               {{135, 850}, 100, Eyes, lagoonGlass, 0.5f},
                               {{925, 110}, 56, Eyes, roseGlass, 0.2f},
                               {{1130, 545}, 62, Swirl, amberGlass, 1.6f},
                               {{1440, 130}, 72, Flowers, flameGlass, 1.0f}});
    // Shading the glass is most of the work, so the large balls are shaded while the table is painted.
    std::vector<std::future<QImage>> images;
    images.reserve(balls.size());
    for (const GlassBall& ball : balls)
        images.push_back(std::async(ball.radius >= 100 ? std::launch::async : std::launch::deferred,
                                    &GlassBall::image, ball));

    paintLinen(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    scatterSeedBeads(painter, balls);
    paintCane(painter, {440, 70}, 187, cobaltGlass);
    paintCane(painter, {400, 140}, 176, roseGlass);
    paintCane(painter, {270, 215}, 166, meadowGlass);
    for (const GlassBall& ball : balls)
        ball.paintShadow(painter);
    for (std::future<QImage>& pending : images) {
        const QImage image = pending.get();
        painter.drawImage(image.offset(), image);
    }
}

} // namespace

HostImage samplePicture()
{
    HostImage picture = HostImage::allocate({.size = {1600, 1000}});
    const std::span<quint8> samples = picture.samples<quint8>();
    // QPainter is quickest in its own order of channels, so they are put right afterwards.
    QImage canvas(samples.data(), picture.format.size.width(), picture.format.size.height(),
                  QImage::Format_RGB32);
    QPainter painter(&canvas);
    paintStillLife(painter);
    painter.end();
    for (QRgb& pixel : picture.samples<QRgb>())
        pixel = qToLittleEndian(qRgb(qBlue(pixel), qGreen(pixel), qRed(pixel)));
    return picture;
}

} // namespace lw
