#include "app/files/glass_ball.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lw {
namespace {

// Red, green, blue and a spare lane, in one register.
using Tint = float __attribute__((vector_size(16)));

constexpr Tint whiteGlass = {1, 0.98f, 0.95f};
constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

inline float unitClamp(float value)
{
    return value < 0 ? 0 : value > 1 ? 1 : value;
}

inline Tint mixTints(Tint from, Tint to, float amount)
{
    return from + (to - from) * unitClamp(amount);
}

/// std::floor is a call into the C library on a plain x86-64 build. This holds above -1024.
inline int quickFloor(float value)
{
    return int(value + 1024) - 1024;
}

/// The angle of a direction in turns, within a thousandth, in a fraction of std::atan2's time.
inline float turnsOf(float x, float y)
{
    const float ratio = (std::abs(y) - std::abs(x)) / (std::abs(y) + std::abs(x) + 1e-9f);
    const float quadrant = 0.125f + ratio * (0.15625f - 0.03125f * ratio * ratio);
    return std::copysign(x < 0 ? 0.5f - quadrant : quadrant, y);
}

/// Goes from 1 at whole numbers to 0 halfway between them.
inline float zigzag(float value)
{
    return std::abs(2 * (value - float(quickFloor(value))) - 1);
}

class GlassShader {
public:
    explicit GlassShader(const GlassBall& ball)
        : pattern_(ball.pattern), radius_(float(ball.radius)), cos_(std::cos(ball.turn)),
          sin_(std::sin(ball.turn)), detail_(std::clamp(radius_ / 110, 0.5f, 2.0f))
    {
        for (size_t i = 0; i < tints_.size(); ++i)
            tints_[i] = Tint{float(qRed(ball.colors[i])), float(qGreen(ball.colors[i])),
                             float(qBlue(ball.colors[i]))} /
                        255;
    }

    /// The premultiplied pixel at a point of the unit disc.
    QRgb pixel(float x, float y) const
    {
        const float squared = x * x + y * y;
        const float coverage = unitClamp((1 - squared) * radius_ / 2 + 0.5f);
        if (coverage == 0)
            return 0;
        const float z = std::sqrt(unitClamp(1 - squared));
        const Tint color = lit(glass(cos_ * x + sin_ * y, cos_ * y - sin_ * x, z), x, y, z);
        const Tint codes = (color < 1 ? color : 1) * (coverage * 255);
        return qRgba(int(codes[0]), int(codes[1]), int(codes[2]), int(coverage * 255));
    }

private:
    Tint glass(float x, float y, float z) const
    {
        // The pattern lies under a clear coat, which magnifies it.
        const float lens = 1 / (1 + 0.75f * z);
        if (pattern_ == GlassBall::Pattern::Flowers || pattern_ == GlassBall::Pattern::Eyes)
            return canes(x * lens, y * lens);
        // Tilted, so that one pole shows.
        const float height = 0.83f * y + 0.56f * z;
        const float longitude = turnsOf(x, 0.83f * z - 0.56f * y);
        if (pattern_ == GlassBall::Pattern::Swirl)
            return stripes((detail_ > 1 ? 3.0f : 2.0f) * longitude +
                           1.5f * height * (1 + 0.5f * height * height));
        const float comb = zigzag(longitude * (detail_ > 1 ? 12.0f : 7.0f));
        return stripes(height * 1.5f * detail_ + 0.75f * comb * comb * (1 - height * height));
    }

    /// Four shaded ribbons to each unit, with a white thread between them.
    Tint stripes(float position) const
    {
        const int ribbon = quickFloor(position * 4);
        const float across = position * 4 - float(ribbon);
        const Tint color = tints_[size_t(ribbon & 3)] * (1.14f - 0.36f * across);
        const float sharpness = radius_ / (12 * detail_);
        return mixTints(color, whiteGlass, (zigzag(across) - 0.9f) * sharpness * 0.5f + 0.5f);
    }

    /// Slices of cane, packed like a honeycomb.
    Tint canes(float x, float y) const
    {
        constexpr float rowStep = 0.866f;
        const float cells = 0.9f + 1.15f * detail_;
        const int row = quickFloor(y * cells / rowStep + 0.5f);
        const float shifted = x * cells + 0.5f * float(row);
        const int column = quickFloor(shifted + 0.5f);
        const float dx = shifted - float(column);
        const float dy = y * cells - rowStep * float(row);
        const float distance = std::sqrt(dx * dx + dy * dy);
        const auto within = [&](float edge) { return (edge - distance) * radius_ / cells + 0.5f; };
        const int kind = column + row + 300;
        const Tint main = tints_[size_t(1 + kind % 3)];
        const Tint heart = tints_[size_t(1 + (kind + 1) % 3)];

        if (pattern_ == GlassBall::Pattern::Eyes) {
            const Tint ring = mixTints(tints_[0], whiteGlass, within(0.39f));
            return mixTints(mixTints(ring, main, within(0.29f)), tints_[0] * 0.35f, within(0.12f));
        }
        const float gap = zigzag(turnsOf(dx, dy) * float(6 + 2 * (kind % 3)) + 0.37f * float(column));
        Tint color = mixTints(tints_[0], whiteGlass, within(0.425f));
        color = mixTints(color, main * (0.55f + 1.3f * distance), within(0.4f));
        color =
            mixTints(color, whiteGlass * (0.8f + 0.8f * distance), within(0.33f - 0.2f * gap * gap * gap));
        return mixTints(color, heart * (1.15f - 2 * distance), within(0.1f));
    }

    Tint lit(Tint color, float x, float y, float z) const
    {
        // Glass gathers light on the side away from the window, and is deepest in colour at its rim.
        const float gathered = unitClamp(1 - 1.5f * ((x - 0.34f) * (x - 0.34f) + (y - 0.46f) * (y - 0.46f)));
        const float rim = (1 - z) * (1 - z);
        color = mixTints(color, color * tints_[0] * 0.62f, 1.55f * rim + 0.2f * (1 - gathered));
        color =
            color * (0.86f + 0.34f * gathered * gathered) + Tint{0.1f, 0.08f, 0.03f} * gathered * gathered;

        // A window of three panes, which the ball's surface bends.
        const float inverse = 1 / (0.5f + z - 0.45f * x - 0.55f * y);
        const float u = std::abs((x + 0.12f * y) * inverse + 0.25f);
        const float v = (y + 0.2f * x) * inverse + 0.315f;
        const float inPane =
            std::min({0.135f - u, 0.06f - std::abs(v) - 1.3f * u * u, std::abs(u - 0.045f) - 0.004f});
        const float window = unitClamp(inPane * radius_ * 1.2f + 0.5f) * (0.74f - 4.0f * v);
        const float sheen = unitClamp(1 - 2.6f * ((x + 0.36f) * (x + 0.36f) + (y + 0.48f) * (y + 0.48f)));
        const float table =
            unitClamp((0.42f - z) * 9) * unitClamp(z * 6) * unitClamp(0.5f * x + 0.8f * y - 0.25f);
        return mixTints(color, Tint{1, 1, 1}, window + 0.24f * sheen * sheen + 0.62f * table);
    }

    GlassBall::Pattern pattern_;
    float radius_;
    float cos_;
    float sin_;
    /// Larger balls have room for a finer pattern.
    float detail_;
    std::array<Tint, 4> tints_;
};

void paintSoftSpot(QPainter& painter, QPointF centre, double radius, QColor color, double solidPart)
{
    QRadialGradient gradient(centre, radius);
    const float alpha = color.alphaF();
    for (const float step : {0.0f, 0.25f, 0.5f, 0.75f, 1.0f}) {
        color.setAlphaF(alpha * (1 + std::cos(step * fullTurn / 2)) / 2);
        gradient.setColorAt(solidPart + (1 - solidPart) * step, color);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(gradient);
    painter.drawEllipse(centre, radius, radius);
}

} // namespace

void GlassBall::paintShadow(QPainter& painter) const
{
    const QPointF away = QPointF(0.62, 0.78) * radius;
    QColor shade = QColor(colors[0]).darker(170);
    shade.setAlpha(150);
    paintSoftSpot(painter, centre + 0.42 * away, 1.22 * radius, shade, 0.5);
    QColor glow = QColor(colors[0]).lighter(175);
    glow.setAlpha(225);
    paintSoftSpot(painter, centre + 1.02 * away, 0.42 * radius, glow, 0.1);
    paintSoftSpot(painter, centre + 1.06 * away, 0.2 * radius, QColor(255, 252, 235, 235), 0.05);
}

QImage GlassBall::image() const
{
    const GlassShader shader(*this);
    const QPointF reach(radius + 1, radius + 1);
    const QRect area = QRectF(centre - reach, centre + reach).toAlignedRect();
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    const QPointF corner = area.topLeft() - centre;
    const double step = 1 / radius;
    for (int y = 0; y < area.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < area.width(); ++x)
            row[x] = shader.pixel(float((corner.x() + x) * step), float((corner.y() + y) * step));
    }
    image.setOffset(area.topLeft());
    return image;
}

} // namespace lw
