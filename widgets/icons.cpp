#include "widgets/icons.h"

#include <QAction>
#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>
#include <QToolBar>
#include <QXmlStreamReader>

#include <cmath>

namespace lw {
namespace {

struct IconShape {
    /// Empty for a circle.
    QString path;
    QPointF centre;
    double radius = 0;
    bool isFilled = false;
};

const QHash<QString, QList<IconShape>>& iconSymbols()
{
    static const auto symbols = [] {
        QHash<QString, QList<IconShape>> found;
        QFile file(":/resources/icons/actions.svg");
        if (!file.open(QIODevice::ReadOnly))
            return found;
        QStringList names;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            const QXmlStreamAttributes given = xml.attributes();
            if (xml.name() == u"symbol") {
                names = given.value("class").toString().split(' ');
                continue;
            }
            for (const QString& name : std::as_const(names))
                found[name] << IconShape{given.value("d").toString(),
                                         {given.value("cx").toDouble(), given.value("cy").toDouble()},
                                         given.value("r").toDouble(),
                                         given.hasAttribute("fill")};
        }
        return found;
    }();
    return symbols;
}

/// From the symbols' 16 units to device pixels. An SVG renderer would smear a thin stroke over two pixels
/// at 150%; this rounds away from the middle, which keeps a symbol both sharp and symmetric.
struct IconGrid {
    explicit IconGrid(int pixels)
        : scale((pixels - 1) / 15.0), stroke(std::max(1, int(pixels / 16.0 + 0.4))),
          middle(std::floor((pixels - stroke) / 2.0) + stroke / 2.0)
    {
    }

    double length(double units) const { return std::round(units * scale * 0.98); }
    QPointF place(QPointF at) const { return {middle + length(at.x() - 8), middle + length(at.y() - 8)}; }

    double scale;
    int stroke;
    double middle;
};

QPainterPath outlineOf(const IconShape& shape, const IconGrid& grid)
{
    static const QRegularExpression command("([MLHVCZ])([^A-Z]*)");
    QPainterPath outline;
    if (shape.path.isEmpty()) {
        const double radius = std::max(grid.length(shape.radius), 0.3 * grid.scale);
        outline.addEllipse(grid.place(shape.centre), radius, radius);
    }
    QPointF at;
    for (const QRegularExpressionMatch& match : command.globalMatch(shape.path)) {
        const QStringList numbers = match.captured(2).split(' ');
        const auto point = [&](int index) {
            return QPointF(numbers.value(2 * index).toDouble(), numbers.value(2 * index + 1).toDouble());
        };
        const QString letter = match.captured(1);
        at = letter == "H"   ? QPointF(point(0).x(), at.y())
             : letter == "V" ? QPointF(at.x(), point(0).x())
                             : point(letter == "C" ? 2 : 0);
        if (letter == "M")
            outline.moveTo(grid.place(at));
        else if (letter == "C")
            outline.cubicTo(grid.place(point(0)), grid.place(point(1)), grid.place(at));
        else if (letter == "Z")
            outline.closeSubpath();
        else
            outline.lineTo(grid.place(at));
    }
    return outline;
}

class SymbolIconEngine : public QIconEngine {
public:
    explicit SymbolIconEngine(QList<IconShape> shapes) : shapes_(std::move(shapes)) {}

    QIconEngine* clone() const override { return new SymbolIconEngine(shapes_); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QColor ink = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::ButtonText);
        QPixmap picture(size);
        if (picture.isNull())
            return picture;
        picture.fill(Qt::transparent);
        const IconGrid grid(std::min(size.width(), size.height()));
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(ink, grid.stroke, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const IconShape& shape : std::as_const(shapes_)) {
            painter.setBrush(shape.isFilled ? QBrush(ink) : QBrush());
            painter.drawPath(outlineOf(shape, grid));
        }
        painter.end();
        return picture;
    }

private:
    QList<IconShape> shapes_;
};

} // namespace

QIcon actionIcon(const QString& name)
{
    return iconSymbols().contains(name) ? QIcon(new SymbolIconEngine(iconSymbols().value(name))) : QIcon();
}

void showAsIcons(QToolBar& bar, const QList<QAction*>& keepingWords)
{
    bar.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QAction* action : bar.actions()) {
        action->setPriority(action->icon().isNull() || keepingWords.contains(action) ? QAction::NormalPriority
                                                                                     : QAction::LowPriority);
        // In a menu the icon would take the place of the tick.
        action->setIconVisibleInMenu(!action->isCheckable());
    }
}

} // namespace lw
