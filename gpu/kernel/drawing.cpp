#include "gpu/kernel/drawing.h"

#include "gpu/base/spelling.h"
#include "gpu/kernel/parameter.h"

#include <QRect>

#include <cmath>

namespace lw {
namespace {

using ShapeKind = MaskShape::Kind;

const QStringList shapeNames = {"brush", "gradient", "ellipse", "brightness", "color"};

size_t numberCountOf(ShapeKind kind)
{
    return kind == ShapeKind::Brush ? 0 : kind == ShapeKind::Brightness ? 2 : 4;
}

/// A word, and the numbers after it.
using Phrase = std::pair<QString, std::vector<double>>;

std::vector<Phrase> phrasesOf(const QString& text)
{
    constexpr double farthest = 1e15;
    std::vector<Phrase> phrases;
    for (const QString& word : QString(text).replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts)) {
        const std::optional<Number> number = parseNumber(word.endsWith('%') ? word.chopped(1) : word);
        if (number && !phrases.empty() && std::abs(*number) < farthest)
            phrases.back().second.push_back(double(*number));
        else
            phrases.push_back({word.toLower().replace("colour", "color"), {}});
    }
    return phrases;
}

Error wrongCount(const QString& word, size_t count)
{
    return Error(Tr::tr("In a drawing, '%1' takes %n number(s).", nullptr, int(count)).arg(word));
}

Stroke strokeOf(const Phrase& phrase)
{
    const auto& [word, numbers] = phrase;
    if (numbers.size() < 3 || numbers.size() % 2 == 0 || numbers.front() <= 0)
        throw Error(
            Tr::tr("In a drawing, '%1' takes a radius above 0, and then x and y of each point.").arg(word));
    Stroke stroke{word == "erase", numbers.front()};
    for (size_t index = 1; index < numbers.size(); index += 2)
        stroke.points << QPointF(numbers[index], numbers[index + 1]);
    return stroke;
}

MaskShape shapeOf(const std::vector<Phrase>& phrases)
{
    const auto& [name, own] = phrases.front();
    if (!shapeNames.contains(name))
        throw Error(Tr::tr("A drawing's shape is one of %1, not '%2'.").arg(shapeNames.join(", "), name) +
                    suggestion(name, shapeNames));
    MaskShape shape{ShapeKind(shapeNames.indexOf(name))};
    shape.feather = shape.kind == ShapeKind::Gradient ? 100 : 0;
    for (const Phrase& phrase : std::span(phrases).subspan(1)) {
        const auto& [word, numbers] = phrase;
        if (word == "feather" && (numbers.size() != 1 || numbers[0] < 0 || numbers[0] > 100))
            throw Error(Tr::tr("In a drawing, 'feather' takes one number from 0 to 100."));
        if (word == "invert" && !numbers.empty())
            throw wrongCount(word, 0);
        if (word == "feather")
            shape.feather = numbers[0];
        else if (word == "invert")
            shape.isInverted = true;
        else if (shape.kind == ShapeKind::Brush && (word == "paint" || word == "erase"))
            shape.strokes.push_back(strokeOf(phrase));
        else
            throw Error(
                Tr::tr("'%1' means nothing in a drawing's %2. A ';' parts the shapes.").arg(word, name));
    }
    if (own.size() != numberCountOf(shape.kind))
        throw wrongCount(name, numberCountOf(shape.kind));
    std::ranges::copy(own, shape.numbers.begin());
    return shape;
}

/// The picture is cut into cells, each of which lists the marks that reach it. So a pixel's time does not
/// grow with strokes that lie elsewhere.
class MarkTable {
public:
    /// The ranges and the others follow, as MaskShape::Kind counts them.
    enum Action { Paint, Erase = 5, Invert, Fill };

    void add(int action, const MaskShape& shape, const std::array<double, 4>& numbers, double radius = 0,
             const QRectF& bounds = {0, 0, 100, 100})
    {
        const auto cellOf = [](double percent) {
            return int(std::clamp(percent * side / 100, 0.0, side - 1.0));
        };
        const Mark mark = {float(action),           float(radius / 100),     float(shape.feather / 100),
                           float(shape.isInverted), float(numbers[0] / 100), float(numbers[1] / 100),
                           float(numbers[2] / 100), float(numbers[3] / 100)};
        const QRect cells(QPoint(cellOf(bounds.left()), cellOf(bounds.top())),
                          QPoint(cellOf(bounds.right()), cellOf(bounds.bottom())));
        marks_.emplace_back(mark, cells);
        forEachCell(cells, [&](size_t cell) { ++counts_[cell]; });
        markCount_ += pixelCount(cells.size());
        if (markCount_ > mostMarks)
            throw Error(Tr::tr("The drawing has too many strokes."));
    }

    /// A pixel for each cell with the place of its marks and their number, and then two for each mark.
    HostImage image() const
    {
        constexpr int width = side * side;
        HostImage table = HostImage::allocate({QSize(width, int(2 + 2 * markCount_ / width)), Depth::Float32,
                                               true, false, ColorEncoding::linear()});
        const std::span<float> numbers = table.samples<float>();
        std::array<size_t, width> next = {};
        for (size_t cell = 0; cell < next.size(); ++cell) {
            next[cell] = cell == 0 ? width : next[cell - 1] + 2 * counts_[cell - 1];
            numbers[4 * cell] = float(next[cell]);
            numbers[4 * cell + 1] = float(counts_[cell]);
        }
        for (const std::pair<Mark, QRect>& each : marks_) {
            forEachCell(each.second, [&](size_t cell) {
                std::ranges::copy(each.first, &numbers[4 * std::exchange(next[cell], next[cell] + 2)]);
            });
        }
        return table;
    }

private:
    using Mark = std::array<float, 8>;
    static constexpr int side = 32;
    /// 64 MB.
    static constexpr size_t mostMarks = 1 << 21;

    static void forEachCell(const QRect& cells, const auto& visit)
    {
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            for (int x = cells.left(); x <= cells.right(); ++x)
                visit(size_t(y) * side + size_t(x));
        }
    }

    /// Each with the cells that it reaches.
    std::vector<std::pair<Mark, QRect>> marks_;
    std::array<size_t, size_t(side)* side> counts_ = {};
    size_t markCount_ = 0;
};

} // namespace

Drawing parseDrawing(const QString& value)
{
    Drawing drawing;
    for (const QString& part : value.mid(isDrawing(value) ? drawingPrefix.size() : 0).split(';')) {
        if (const std::vector<Phrase> phrases = phrasesOf(part); !phrases.empty())
            drawing.push_back(shapeOf(phrases));
    }
    return drawing;
}

QString formatDrawing(const Drawing& drawing)
{
    const auto spell = [](double number) { return QString::number(number, 'g', 7); };
    QStringList shapes;
    for (const MaskShape& shape : drawing) {
        QStringList words(shapeNames[int(shape.kind)]);
        for (const double number : std::span(shape.numbers).first(numberCountOf(shape.kind)))
            words << spell(number);
        words << "feather" << spell(shape.feather);
        if (shape.isInverted)
            words << "invert";
        for (const Stroke& stroke : shape.strokes) {
            words << (stroke.erases ? "erase" : "paint") << spell(stroke.radius);
            for (const QPointF& point : stroke.points)
                words << spell(point.x()) + ',' + spell(point.y());
        }
        shapes << words.join(' ');
    }
    return drawingPrefix + shapes.join("; ");
}

HostImage tableOfDrawing(const Drawing& drawing)
{
    MarkTable table;
    if (!drawing.empty() && drawing.front().kind >= ShapeKind::Brightness)
        table.add(MarkTable::Fill, {}, {});
    for (const MaskShape& shape : drawing) {
        for (const auto& [erases, radius, points] : shape.strokes) {
            for (qsizetype index = points.size() > 1 ? 1 : 0; index < points.size(); ++index) {
                const QPointF from = points[std::max<qsizetype>(index - 1, 0)];
                const QPointF to = points[index];
                table.add(erases ? MarkTable::Erase : MarkTable::Paint, shape,
                          {from.x(), from.y(), to.x(), to.y()}, radius,
                          QRectF(from, to).normalized().adjusted(-radius, -radius, radius, radius));
            }
        }
        if (shape.kind != ShapeKind::Brush)
            table.add(int(shape.kind), shape, shape.numbers);
        else if (shape.isInverted)
            table.add(MarkTable::Invert, shape, {});
    }
    return table.image();
}

} // namespace lw
