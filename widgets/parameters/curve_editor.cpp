#include "widgets/parameters/curve_editor.h"

#include "widgets/chart_colors.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace lw {
namespace {

/// The slopes of kernels/colour/curves.cl, which overshoot no point.
double slopeAt(const QPolygonF& points, qsizetype index)
{
    const QPointF before = points[index] - points[std::max<qsizetype>(index - 1, 0)];
    const QPointF after = points[std::min(index + 1, points.size() - 1)] - points[index];
    const auto steepness = [](QPointF step) { return step.x() > 1e-12 ? step.y() / step.x() : 0; };
    const double left = steepness(before);
    const double right = steepness(after);
    if (index == 0 || index == points.size() - 1)
        return left + right;
    const double share = (before.x() + 2 * after.x()) / (3 * (before.x() + after.x()));
    return left * right > 0 ? 1 / (share / left + (1 - share) / right) : 0;
}

} // namespace

CurveEditor::CurveEditor()
{
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::CrossCursor);
    setToolTip(tr("Click to add a point, and drag it. A right click or Delete removes it.\n"
                  "Space chooses the next point, and the arrow keys move it."));
}

bool CurveEditor::showRows(const Rows& rows)
{
    constexpr size_t mostPoints = 64;
    rows_ = rows;
    points_.clear();
    for (const std::vector<double>& row : rows)
        points_ << QPointF(row.front(), row.back()) / white_;
    std::ranges::stable_sort(points_, {}, &QPointF::x);
    current_ = std::min(current_, points_.size() - 1);
    update();
    return !rows.empty() && rows.size() <= mostPoints;
}

void CurveEditor::setWhite(double white)
{
    if (white > 0 && std::exchange(white_, white) != white)
        showRows(Rows(rows_));
}

void CurveEditor::showCounts(const std::vector<double>& counts)
{
    counts_ = counts;
    update();
}

QRectF CurveEditor::plot() const
{
    return rect().adjusted(5, 5, -5, -5);
}

QPointF CurveEditor::positionOf(QPointF point) const
{
    return plot().bottomLeft() + QPointF(point.x() * plot().width(), -point.y() * plot().height());
}

QPointF CurveEditor::pointAt(QPointF position) const
{
    const QPointF at = position - plot().bottomLeft();
    return {at.x() / plot().width(), -at.y() / plot().height()};
}

void CurveEditor::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), plotBackground);
    if (counts_.size() > 2) {
        // What is clipped would flatten the rest.
        const double peak = std::max(*std::max_element(counts_.begin() + 1, counts_.end() - 1), 1.0);
        QPolygonF hills = {positionOf({1, 0}), positionOf({0, 0})};
        for (size_t bin = 0; bin < counts_.size(); ++bin)
            hills << positionOf(
                {double(bin) / double(counts_.size() - 1), std::min(0.8 * counts_[bin] / peak, 1.0)});
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(70, 73, 80));
        painter.drawPolygon(hills);
    }
    painter.setPen(QColor(255, 255, 255, 30));
    for (int quarter = 0; quarter <= 4; ++quarter) {
        painter.drawLine(positionOf({quarter / 4.0, 0}), positionOf({quarter / 4.0, 1}));
        painter.drawLine(positionOf({0, quarter / 4.0}), positionOf({1, quarter / 4.0}));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawLine(positionOf({0, 0}), positionOf({1, 1}));
    if (points_.empty())
        return;

    QPainterPath curve(positionOf({0, points_.front().y()}));
    curve.lineTo(positionOf(points_.front()));
    for (qsizetype index = 1; index < points_.size(); ++index) {
        const double third = (points_[index].x() - points_[index - 1].x()) / 3;
        curve.cubicTo(positionOf(points_[index - 1] + third * QPointF(1, slopeAt(points_, index - 1))),
                      positionOf(points_[index] - third * QPointF(1, slopeAt(points_, index))),
                      positionOf(points_[index]));
    }
    curve.lineTo(positionOf({1, points_.back().y()}));
    painter.strokePath(curve, QPen(Qt::white, 1.5));
    painter.setPen(Qt::black);
    for (qsizetype index = 0; index < points_.size(); ++index) {
        painter.setBrush(index == current_ && hasFocus() ? QColor(255, 196, 64) : QColor(Qt::white));
        painter.drawEllipse(positionOf(points_[index]), 4, 4);
    }
}

void CurveEditor::mousePressEvent(QMouseEvent* event)
{
    constexpr double reach = 10;
    const auto distanceOf = [&](QPointF point) {
        return QLineF(positionOf(point), event->position()).length();
    };
    const auto nearest = std::ranges::min_element(std::as_const(points_), {}, distanceOf);
    current_ = nearest != points_.cend() && distanceOf(*nearest) < reach ? nearest - points_.cbegin() : -1;
    if (event->button() == Qt::RightButton) {
        removeCurrent();
    } else if (current_ < 0) {
        const QPointF point = pointAt(event->position());
        current_ =
            std::ranges::count_if(std::as_const(points_), [&](QPointF each) { return each.x() < point.x(); });
        points_.insert(current_, point);
        moveCurrent(point);
    }
    update();
}

void CurveEditor::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::LeftButton)
        moveCurrent(pointAt(event->position()));
}

void CurveEditor::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, QPointF> directions = {
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    if (event->key() == Qt::Key_Space && !points_.empty())
        current_ = (current_ + 1) % points_.size();
    else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        removeCurrent();
    else if (directions.contains(event->key()) && current_ >= 0)
        moveCurrent(points_[current_] + directions[event->key()] / 100);
    else
        TableEditor::keyPressEvent(event);
    update();
}

/// It stays between its neighbours.
void CurveEditor::moveCurrent(QPointF point)
{
    constexpr double gap = 0.004;
    if (current_ < 0)
        return;
    const double least = current_ > 0 ? points_[current_ - 1].x() + gap : 0;
    const double most = current_ + 1 < points_.size() ? points_[current_ + 1].x() - gap : 1;
    const auto tidy = [&](double share) {
        const double steps = white_ >= 255 ? white_ : 1000;
        return std::round(std::clamp(share, 0.0, 1.0) * steps) / steps;
    };
    points_[current_] = {tidy(std::max(std::min(point.x(), most), least)), tidy(point.y())};
    offer();
}

void CurveEditor::removeCurrent()
{
    if (current_ < 0 || points_.size() <= 2)
        return;
    points_.removeAt(std::exchange(current_, -1));
    offer();
}

void CurveEditor::offer()
{
    Rows rows;
    for (const QPointF& point : std::as_const(points_))
        rows.push_back({point.x() * white_, point.y() * white_});
    emit edited(rows);
}

} // namespace lw
