#include "app/window/mask_link.h"

#include "gpu/base/samples.h"
#include "gpu/graph/graph.h"
#include "widgets/tools/line_tools.h"
#include "widgets/tools/mask_bar.h"
#include "widgets/tools/round_tools.h"
#include "widgets/viewport/viewport.h"

#include <cmath>

namespace lw {
namespace {

/// A thousandth of a percent is a tenth of a pixel at 10,000.
double tidyPercent(double percent)
{
    return std::round(1000 * percent) / 1000;
}

std::array<double, 4> numbersOfPair(QPointF first, QPointF second)
{
    return {tidyPercent(first.x()), tidyPercent(first.y()), tidyPercent(second.x()), tidyPercent(second.y())};
}

} // namespace

MaskLink::MaskLink(Document& document, SceneLink& sceneLink, Viewport& viewport, MaskBar& bar)
    : document_(document), sceneLink_(sceneLink), viewport_(viewport), bar_(bar),
      brush_(std::make_shared<BrushTool>()), line_(std::make_shared<LineTool>()),
      ellipse_(std::make_shared<EllipseTool>())
{
    bar.hide();
    brush_->painted = [this](const QPolygonF& stroke, bool isNew) { paint(stroke, isNew); };
    line_->moved = [this](const QLineF& moved) {
        const QLineF line = percentToPixels().inverted().map(moved);
        change(current_ < 0, [&](MaskShape& shape) { shape.numbers = numbersOfPair(line.p1(), line.p2()); });
    };
    ellipse_->moved = [this](const QRectF& moved, bool isNew) {
        const QRectF box = percentToPixels().inverted().mapRect(moved);
        change(isNew, [&](MaskShape& shape) {
            shape.numbers = numbersOfPair(box.center(), box.center() - box.topLeft());
        });
    };
    // Whoever edits a kernel wants to see its result and its errors.
    connect(&document, &Document::filterChanged, &bar, &MaskBar::stopShowingMask);
    connect(&document, &Document::changed, this, &MaskLink::followDocument);
    connect(&document, &Document::changed, this, &MaskLink::offerBrush);
    connect(&sceneLink, &SceneLink::updated, this, &MaskLink::update);
    connect(&viewport, &Viewport::cancelled, this, &MaskLink::stop);
    connect(&viewport.renderer(), &Renderer::frameReady, this, [this](const Frame& frame) {
        const bool isOfResult = viewport_.renderer().hasRunCurrentScene() && !sceneLink_.hasStandIn() &&
                                !sceneLink_.showsDifference();
        if (frame.texture != 0 && isOfResult && frame.range.levels.span() != 0)
            levels_ = frame.range.levels;
    });
    connect(&bar, &MaskBar::finished, this, &MaskLink::stop);
    connect(&bar, &MaskBar::toolChosen, this, &MaskLink::chooseTool);
    connect(&bar, &MaskBar::showingSwitched, this, &MaskLink::followDocument);
    connect(&bar, &MaskBar::shapeChosen, this, [this](int index) {
        current_ = index;
        update();
    });
    connect(&bar, &MaskBar::sizeChanged, this, [this] {
        if (bar_.kind() >= MaskShape::Kind::Brightness)
            change(false, [this](MaskShape& shape) { resizeRange(shape); });
        update();
    });
    connect(&bar, &MaskBar::styleChanged, this, [this] {
        change(false, [style = bar_.newShape()](MaskShape& shape) {
            shape.feather = style.feather;
            shape.isInverted = style.isInverted;
        });
    });
    connect(&bar, &MaskBar::removalWanted, this, [this] {
        Drawing shapes = drawing();
        shapes.erase(shapes.begin() + current_);
        current_ = int(shapes.size()) - 1;
        store(shapes);
    });
}

void MaskLink::start(const QString& key)
{
    const StackEntry* selected = document_.selected();
    if (!selected || !selected->runs() ||
        (key != maskKey && !findParameter(selected->parameters, key).isPicture()))
        return;
    if (key == maskKey && selected->resultSize() != selected->inputSize)
        return emit document_.notice(tr("A step that changes the picture's size takes no mask."));
    // Otherwise the next filter that is chosen would replace all that work.
    if (selected->isPreview)
        document_.apply();
    begin(key);
    viewport_.setFocus();
}

void MaskLink::begin(const QString& key)
{
    stepId_ = document_.selected()->id;
    key_ = key;
    bar_.chooseBrush();
    current_ = int(drawing().size()) - 1;
    followDocument();
    update();
}

/// A step that does nothing until something is drawn is ready for that as soon as it is selected.
void MaskLink::offerBrush()
{
    const StackEntry* selected = document_.selected();
    if (const int id = selected ? selected->id : 0;
        std::exchange(seenId_, id) == id || !selected || !selected->runs())
        return;
    const auto isDrawn = [&](const Parameter& each) {
        return isDrawing(each.defaultValue) &&
               isDrawing(selected->step.values.value(each.name, each.defaultValue));
    };
    if (const auto drawn = std::ranges::find_if(selected->parameters, isDrawn);
        drawn != selected->parameters.end())
        begin(drawn->name);
}

void MaskLink::stop()
{
    if (std::exchange(key_, {}).isEmpty())
        return;
    viewport_.renderer().setScope(this, std::nullopt);
    sceneLink_.setStandIn(std::nullopt);
    update();
}

Drawing MaskLink::drawing() const
{
    const QString value = document_.selected() ? document_.selected()->step.values.value(key_) : QString();
    try {
        return isDrawing(value) ? parseDrawing(value) : Drawing();
    } catch (const Error&) { // The log says what is wrong with it.
        return {};
    }
}

MaskShape* MaskLink::currentIn(Drawing& shapes) const
{
    return current_ >= 0 && current_ < int(shapes.size()) ? &shapes[size_t(current_)] : nullptr;
}

void MaskLink::change(bool addsShape, const std::function<void(MaskShape&)>& edit)
{
    if (key_.isEmpty())
        return;
    // A preview that was only looked at gives way to the next filter, but one that is drawn on must not.
    if (document_.selected()->isPreview)
        document_.apply();
    Drawing shapes = drawing();
    if (addsShape) {
        current_ = int(shapes.size());
        shapes.push_back(bar_.newShape());
    }
    if (MaskShape* shape = currentIn(shapes)) {
        edit(*shape);
        store(shapes);
    }
}

void MaskLink::store(const Drawing& shapes)
{
    if (shapes.empty() && key_ == maskKey)
        document_.step().resetValue(key_);
    else
        document_.step().setValue(key_, formatDrawing(shapes));
}

void MaskLink::followDocument()
{
    const StackEntry* selected = document_.selected();
    if (key_.isEmpty() || !selected || selected->id != stepId_ || !selected->runs() ||
        !(key_ == maskKey || std::ranges::count(selected->parameters, key_, &Parameter::name) > 0))
        return stop();
    const Drawing shapes = drawing();
    const Step tint{ownSource("tint.cl"),
                    {{"mask", formatDrawing(shapes)},
                     {"levels", formatNumber(levels_.black) + ',' + formatNumber(levels_.white)}}};
    sceneLink_.setStandIn(bar_.showsMask() ? std::optional(tint) : std::nullopt);
}

void MaskLink::update()
{
    bar_.setVisible(!key_.isEmpty());
    if (key_.isEmpty())
        return viewport_.setTools(Viewport::Rank::Mask, {});
    Drawing shapes = drawing();
    const MaskShape* shape = currentIn(shapes);
    // It may have been undone.
    current_ = shape ? current_ : -1;
    bar_.showDrawing(shapes, current_);
    const std::shared_ptr<Tool> tool = toolFor(shape);
    tool->toShown = sceneLink_.inputToShown();
    viewport_.setTools(Viewport::Rank::Mask, {tool});
}

std::shared_ptr<Tool> MaskLink::toolFor(const MaskShape* shape)
{
    const auto [a, b, c, d] = shape ? shape->numbers : std::array<double, 4>();
    const QSize size = document_.inputSize();
    switch (bar_.kind()) {
    case MaskShape::Kind::Brush:
        brush_->radius = bar_.size() / 100 * std::min(size.width(), size.height());
        brush_->hint = shape ? QString() : tr("Paint on the picture. The right button pans.");
        return brush_;
    case MaskShape::Kind::Gradient:
        line_->line = shape ? std::optional(percentToPixels().map(QLineF(a, b, c, d))) : std::nullopt;
        line_->hint = shape ? QString() : tr("Drag from where it is full to where it ends.");
        return line_;
    case MaskShape::Kind::Ellipse:
        ellipse_->box = shape ? std::optional(percentToPixels().mapRect(QRectF(a - c, b - d, 2 * c, 2 * d)))
                              : std::nullopt;
        ellipse_->hint = shape ? QString() : tr("Drag outwards from the centre.");
        return ellipse_;
    default:
        if (shape)
            bar_.showSize((shape->kind == MaskShape::Kind::Color ? d : (b - a) / 2) /
                          std::abs(levels_.span()));
        const std::shared_ptr<Tool> picker =
            sceneLink_.createPicker(this, [this](const std::array<double, 4>& pixel) { takeRange(pixel); });
        picker->hint = shape ? QString() : tr("Click a pixel of the kind to keep.");
        return picker;
    }
}

/// Only the last shape goes on, since a stroke in an earlier one would lie below the others.
void MaskLink::chooseTool()
{
    const Drawing shapes = drawing();
    current_ = !shapes.empty() && shapes.back().kind == bar_.kind() ? int(shapes.size()) - 1 : -1;
    update();
    viewport_.setFocus();
}

void MaskLink::paint(const QPolygonF& stroke, bool isNew)
{
    QPolygonF points = percentToPixels().inverted().map(stroke);
    for (QPointF& point : points)
        point = {tidyPercent(point.x()), tidyPercent(point.y())};
    change(current_ < 0, [&](MaskShape& shape) {
        if (isNew || shape.strokes.empty())
            shape.strokes.push_back({bar_.erases(), bar_.size()});
        shape.strokes.back().points = points;
    });
}

void MaskLink::takeRange(const std::array<double, 4>& pixel)
{
    const double red = 100 * pixel[0];
    const double green = 100 * pixel[1];
    const double blue = 100 * pixel[2];
    const double luma = lumaOfColor(red, green, blue);
    if (bar_.kind() < MaskShape::Kind::Brightness || !std::isfinite(luma))
        return;
    change(current_ < 0, [&](MaskShape& shape) {
        shape.numbers = shape.kind == MaskShape::Kind::Color ? std::array{red, green, blue, 0.0}
                                                             : std::array{luma, luma, 0.0, 0.0};
        resizeRange(shape);
    });
}

/// The size is a share of what the view spans, which for dim data is little.
void MaskLink::resizeRange(MaskShape& shape) const
{
    const double half = bar_.size() * std::abs(levels_.span());
    const double middle = (shape.numbers[0] + shape.numbers[1]) / 2;
    if (shape.kind == MaskShape::Kind::Color)
        shape.numbers[3] = half;
    else
        shape.numbers = {middle - half, middle + half};
}

QTransform MaskLink::percentToPixels() const
{
    return QTransform::fromScale(document_.inputSize().width() / 100.0,
                                 document_.inputSize().height() / 100.0);
}

} // namespace lw
